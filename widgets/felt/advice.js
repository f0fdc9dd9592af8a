// Advice (euchre_tutor/present/advice.py): its words and its table of options.

import { withSuits } from "../common/cards.js";
import { button, h } from "../common/dom.js";
import { connectionOf } from "../common/widget.js";
import { showMeButton } from "./example.js";

/** A table of figures. `dress(text)` gives a cell's attributes. */
export function drawFigures({ columns, rows, key }, dress = () => ({})) {
  const cell = (text) => {
    const [figure, margin] = text.split(" ±");
    return h("td", dress(text), withSuits(figure), margin && h("small.et-remark", `±${margin}`));
  };
  const row = ({ label, cells, remark, highlighted }) =>
    h(
      "tr",
      { class: highlighted && "et-best" },
      h("th", { scope: "row" }, withSuits(label), remark && h("small.et-remark", remark)),
      cells.map(cell),
    );
  const headings = columns.map((name) => h("th", { scope: "col" }, withSuits(name)));
  return [
    h("table.et-figures", h("thead", h("tr", headings)), h("tbody", rows.map(row))),
    key && h("details.et-small.et-muted", h("summary", "What the numbers mean"), key),
  ];
}

/** It opens beside the game. JupyterLab would lose the section in a new window, so it opens a tab of its own. */
function lessonLink(title, href) {
  const [, path, id] = href.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree\/([^#]+)(#.*)?$/) ?? [];
  const inLab = path && {
    "data-commandlinker-command": "rendermime:handle-local-link",
    "data-commandlinker-args": JSON.stringify({ path: decodeURIComponent(path), id }),
  };
  return h("a", { href, target: "_blank", ...inLab }, title);
}

/** The headline, the plain words with their example and lesson, the figures and the notes, whichever there are. */
export function drawWords({ headline, text, example, lesson, figures, notes }) {
  const further = [example && showMeButton(example), lesson && lessonLink(...lesson)].filter(Boolean);
  return [
    (headline || text) &&
      h(".et-stack.et-words", headline && h("h3", withSuits(headline)), text && h("p", withSuits(text))),
    further.length > 0 && h(".et-row.et-further", further),
    figures && h("p.et-small.et-grounds", withSuits(figures)),
    ...notes.map((note) => h("p.et-note", withSuits(note))),
  ].filter(Boolean);
}

/** The table, under a button for a longer search on a close call. `widget` sends that request on to Python. */
export function drawOptions({ options, longer, searching }) {
  const search = ({ target }) => connectionOf(target).python.send("search_longer", { place: longer });
  const attributes = { "aria-disabled": searching, "data-key": "longer" };
  return [
    longer && h("div", button(searching ? "Searching…" : "Search longer", search, attributes)),
    options && h(".et-options", drawFigures(options)),
  ];
}

export function drawAdvice(advice) {
  return [drawWords(advice), drawOptions(advice)];
}
