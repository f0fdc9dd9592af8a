// The bidding chart: what it is for, the sheet itself, and printing it.

import { button, h, region } from "../common/dom.js";
import { drawRules, drawSelect, scoresTo } from "../common/fields.js";
import { widget } from "../common/widget.js";
import { drawFigures } from "../felt/advice.js";
import { cellOpener, drawGrid, nestedPanel } from "./grid.js";
import { drawProblem } from "./parts.js";

function drawSheet({ about, weights, thresholds, instructions, costs, cost_note, grids, key }, open) {
  const small = (text) => h("p.et-small.et-muted", text);
  return [
    h("h2", about),
    h(
      ".et-chart-count",
      h(".et-options", drawFigures(weights)),
      h(
        ".et-stack",
        h(".et-options", drawFigures(thresholds)),
        h("p", instructions.join(" ")),
        h(".et-options", drawFigures(costs)),
        small(cost_note),
      ),
    ),
    h("p.et-small.et-muted", key, h("span.et-on-screen", " Press a cell for examples.")),
    h(
      ".et-chart-grids",
      grids.map((grid, number) => drawGrid(grid, (row, column) => open(number, row, column))),
    ),
  ];
}

function drawTable({ players, topScore, us, them }, python) {
  const score = (label, name, value) =>
    drawSelect(label, scoresTo(topScore, us, them), value, (value) =>
      python.send("set_score", { name, value }),
    );
  const seat = (players) => python.send("set_players", { players });
  return [
    score("Our score", "us", us),
    score("Their score", "them", them),
    drawSelect(players.label, players.choices, players.value, seat),
  ];
}

/** Only a copy of the sheet is printed, so that a notebook's panels and cells stay off the paper. */
function printer(sheet, isWholePage, python) {
  let copy = null;
  let isAsked = false;
  const listeners = {
    beforeprint() {
      if (copy || !(isAsked || isWholePage())) return;
      copy = h(".et.et-printout", h(".et-coach.et-paper", h("h1", "Bidding chart"), sheet.cloneNode(true)));
      document.body.append(copy);
    },
    afterprint() {
      copy?.remove();
      [copy, isAsked] = [null, false];
    },
  };
  for (const pair of Object.entries(listeners)) {
    window.addEventListener(...pair);
    python.onClose(() => window.removeEventListener(...pair));
  }
  return () => {
    isAsked = true;
    window.print();
  };
}

export default widget((root, python) => {
  const [table, rules, sheet, status] = [".et-chart-fields", ".et-stack", ".et-stack", ".et-stack"].map(
    region,
  );
  const rulesTitle = h("summary");
  const form = h(".et-panel.et-stack", table.element, h("details", rulesTitle, rules.element));
  const panel = nestedPanel(python);
  const open = cellOpener(python, panel);
  const bar = h("progress", { max: 1, "aria-label": "Making the chart" });
  let latest = {};
  const print = printer(sheet.element, () => latest.form && latest.sheet, python);

  async function drill() {
    const opened = await python.send("open_drill");
    if (opened) panel.show(opened.inner, "Back to the chart");
  }

  function drawStatus([hasSheet, isMaking, problem, hasForm]) {
    if (problem) return drawProblem(problem);
    if (hasSheet)
      return h(".et-row", button("Drill the count", drill, { kind: "primary" }), button("Print", print));
    if (isMaking)
      return h(".et-row", { role: "status" }, "Fitting a count to the tutor, and testing it…", bar);
    const make = button("Make this chart", () => python.send("make"), { kind: "primary" });
    return hasForm && h(".et-row", make, "It takes about a minute, and is kept.");
  }

  root.append(h(".et-coach.et-stack", form, status.element, sheet.element, panel.element));
  python.on("progress", ({ done }) => bar.setAttribute("value", done));
  python.send("begin");
  return (state) => {
    if (state.sheet?.about !== latest.sheet?.about) panel.clear();
    if (state.done === null) bar.setAttribute("value", 0);
    latest = state;
    form.hidden = !state.form;
    table.draw(state.form && { ...state.form, rules: null }, (fields) => drawTable(fields, python));
    rulesTitle.textContent = `Rules: ${state.form?.rules?.preset ?? "house rules"}`;
    rules.draw(state.form?.rules, (draft) =>
      drawRules(
        draft,
        (name) => python.send("set_preset", { name }),
        (name, value) => python.send("set_rule", { name, value }),
      ),
    );
    status.draw([Boolean(state.sheet), state.done !== null, state.problem, Boolean(state.form)], drawStatus);
    sheet.draw(state.sheet, (shown) => drawSheet(shown, open));
  };
});
