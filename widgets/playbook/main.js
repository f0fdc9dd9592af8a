// The playbook's page: the card first, and a tap away what each part is worth and how to change it.

import { drawProblem, drawShare, drawWaiting, printer, progressBar } from "../coach/parts.js";
import { withSuits } from "../common/cards.js";
import { button, h, region } from "../common/dom.js";
import { drawSwitch, rulesForm } from "../common/fields.js";
import { widget } from "../common/widget.js";
import { drawFigures } from "../felt/advice.js";
import { drawParts } from "./parts.js";

const NAMES = [
  ["pocket", "Pocket"],
  ["club", "Club"],
  ["full", "Full"],
];

function drawCard({ title, about, isPocket, sections }) {
  const section = ({ heading, tables, lines }) => [
    h("h3", heading),
    tables.length > 0 &&
      h(
        ".et-chart-count",
        tables.map((table) => h(".et-options", drawFigures(table))),
      ),
    h(
      "ul",
      lines.map((line) => h("li", withSuits(line))),
    ),
  ];
  return h(
    ".et-panel.et-playbook",
    { class: isPocket && "et-pocket" },
    h("h2", title, about && h("small.et-muted", ` ${about}`)),
    sections.map(section),
  );
}

export default widget((root, python) => {
  const [tabs, card, worth, buttons, sent, parts] = Array.from({ length: 6 }, () => region(".et-stack"));
  const rules = rulesForm(python.send);
  const bar = progressBar(python, "Playing the deals");
  const ontoggle = () => python.send("explore", { shown: explore.open });
  const explore = h(
    "details.et-explore",
    { ontoggle },
    h("summary", "Why each rule, and making it your own"),
    parts.element,
  );
  const chart = h("a", "The bidding chart, with a grid of hands by seat");
  const glossary = h("a", "The glossary has the other words.");
  const words = h(
    "p.et-small.et-muted",
    "Seat 1 is on the dealer's left, and seat 4 deals. Next is the other suit of the upcard's colour. ",
    "A side card is any that is not trump, and a singleton your only card of its suit. ",
    glossary,
  );
  let latest = {};
  const print = printer(
    () => card.element.cloneNode(true),
    () => latest.card && latest.query !== null,
    python,
  );
  worth.element.classList.add("et-worth");
  worth.element.setAttribute("role", "status");
  const opened = new Set();

  function drawWorth({ worth, fitting, busy, problem }) {
    const waiting = fitting && `Fitting it to your rules takes about ${fitting}…`;
    return [
      drawProblem(problem),
      worth && h("p", worth.gain ?? worth.over),
      (waiting || busy) && h(".et-row", drawWaiting(waiting || "Playing 20,000 deals…"), bar(true)),
    ];
  }

  // On the static site Python may be busy measuring, and answer some seconds later.
  function keep({ currentTarget }) {
    currentTarget.textContent = "Saving…";
    python.send("keep");
  }

  const drawButtons = ({ isKept }) =>
    h(
      ".et-row",
      button(isKept ? "This is your playbook" : "Make it mine", (event) => isKept || keep(event), {
        kind: isKept ? undefined : "primary",
        "aria-disabled": isKept,
        "data-key": "keep",
      }),
      button("Print", print),
    );

  const areas = [tabs.element, card.element, buttons.element, worth.element, words];
  root.append(h(".et-coach.et-stack.et-playbook-page", areas, explore, rules.element, sent.element, chart));
  python.send("begin");

  return (state) => {
    if (state.query !== null && latest.card && state.query !== latest.query)
      history.replaceState(history.state, "", location.pathname + state.query);
    latest = state;
    const { chosen, hasOwn, isKept, fitting, busy, problem } = state;
    const names = [...NAMES, ...(hasOwn ? [["own", "Mine"]] : [])];
    tabs.draw([chosen, hasOwn], () =>
      drawSwitch("Playbook", names, chosen, (name) => python.send("choose", { name })),
    );
    card.draw(state.card, drawCard);
    buttons.draw(state.card && { isKept, timesKept: state.timesKept }, drawButtons);
    bar(busy || fitting);
    worth.draw({ worth: state.worth, fitting, busy, problem }, drawWorth);
    sent.draw(state.card, () => drawShare(python, "playbook", "this playbook"));
    parts.draw(state.parts, (shown) => drawParts(shown, opened, python));
    explore.hidden = !state.card;
    chart.href = `${state.pages}bidding-chart.ipynb`;
    glossary.href = `${state.pages}glossary.ipynb`;
    rules.draw(state.rules);
  };
});
