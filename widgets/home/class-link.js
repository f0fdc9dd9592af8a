// The way to a teacher's pages, and the form that makes one game's link for a whole class.

import { button, h, redraw } from "../common/dom.js";
import { labelled } from "../common/fields.js";
import { drawLink } from "../common/link.js";

const LEVELS = ["easy", "knows the basics", "club player", "strong", "stronger", "strongest"];
const CLUB_LEVEL = 3;

/** Returns the form, and a function that fills in its choice of rules. */
export function classLinkForm(python) {
  const rules = h("select.et-input");
  const level = h(
    "select.et-input",
    LEVELS.map((name, i) =>
      h("option", { value: i + 1, selected: i + 1 === CLUB_LEVEL }, `Level ${i + 1}: ${name}`),
    ),
  );
  const aids = h(
    "select.et-input",
    h("option", "Allowed"),
    h("option", { value: "off" }, "Off (competitive)"),
  );
  const result = h(".et-stack");

  async function make() {
    const choices = { rules: rules.value, level: Number(level.value), competitive: aids.value === "off" };
    const address = await python.send("class_link", choices);
    if (!address) return;
    redraw(result, drawLink("Class link", address));
    result.querySelector("input").select();
  }

  const form = h(
    "details.et-panel.et-class",
    h("summary", "Teaching a class? Set work, and see what they get wrong"),
    h(
      ".et-stack",
      h(
        "p",
        "An assignment is one link, with lessons, positions and duplicate hands. Pupils hand in a short code.",
      ),
      h(
        ".et-row",
        h("a.et-button.et-primary", { href: "teach.ipynb" }, "Set an assignment"),
        h("a.et-button", { href: "class.ipynb" }, "Your class: results and handouts"),
        h("a.et-button", { href: "assignment.ipynb" }, "Pupils: paste a link"),
      ),
      h(
        "p",
        "Or just play. All who open a class link get the same cards against the same players, so they can compare notes.",
      ),
      h(
        ".et-row.et-form",
        // A link on show must not seem to follow choices made after it.
        { onchange: () => redraw(result) },
        labelled("Rules", rules),
        labelled("Computer players", level),
        labelled("Hints and undo", aids),
        button("Make a class link", make),
      ),
      result,
    ),
  );

  function offerRules(choices) {
    const chosen = rules.value;
    redraw(
      rules,
      choices.map(({ name, label }) => h("option", { value: name, selected: name === chosen }, label)),
    );
  }
  return { form, offerRules };
}
