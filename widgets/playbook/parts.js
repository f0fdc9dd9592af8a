// A playbook's numbers and rules, to change. euchre_tutor/present/playbooks.py describes them.

import { withSuits } from "../common/cards.js";
import { button, h } from "../common/dom.js";
import { drawTick } from "../common/fields.js";
import { drawFelt } from "../felt/felt.js";

function drawNumber({ key, label, why, value }, python) {
  const step = (sign, by, words) =>
    button(sign, () => python.send("set_number", { key, by }), {
      "aria-label": `${words}: ${label}`,
      "data-key": `${key} ${by}`,
    });
  return h(
    ".et-row.et-part",
    h("span", label, h("small.et-muted", why)),
    step("−", -1, "Less"),
    h("b", String(value).replace("-", "−")),
    step("+", 1, "More"),
  );
}

/** `opened` has the rules whose hands are on show, which stay so when the list is drawn again. */
function drawRule({ key, sentence, why, on, worth, rate, hands }, canMove, opened, python) {
  const words = h("span", withSuits(sentence), h("small.et-muted", why));
  const up = button("↑", () => python.send("move_up", { key }), {
    "aria-label": `Try earlier: ${sentence}`,
    "data-key": `${key} up`,
  });
  const drawHand = ({ caption, scene }) =>
    h(".et-stack", h("p", withSuits(caption)), drawFelt(scene, { still: true }));
  function ontoggle({ target }) {
    opened[target.open ? "add" : "delete"](key);
    if (target.open && target.childElementCount === 1)
      target.append(h("p", rate), h(".et-columns", hands.map(drawHand)));
  }
  return h(
    "div",
    h(
      ".et-row.et-part",
      drawTick(words, on, () => python.send("switch", { key }), { "data-key": key }),
      canMove && up,
    ),
    h(
      "details.et-small",
      { ontoggle, open: Boolean(worth) && opened.has(key), class: !worth && "et-unmeasured" },
      h("summary", `${on ? "Worth" : "Would add"} ${worth ?? "…"}`),
    ),
  );
}

export function drawParts({ numbers, groups }, opened, python) {
  const drawGroup = ({ heading, canOrder, rules }) => [
    h("h3", heading),
    rules.map((rule) =>
      drawRule(rule, canOrder && rule.on && rule !== rules.find(({ on }) => on), opened, python),
    ),
  ];
  return [h("h3", "The count"), numbers.map((number) => drawNumber(number, python)), groups.map(drawGroup)];
}
