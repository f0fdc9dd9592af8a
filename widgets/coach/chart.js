// The bidding chart: what it is for, the sheet itself, and printing it.

import { button, h, region } from "../common/dom.js";
import { drawConditions, rulesForm } from "../common/fields.js";
import { widget } from "../common/widget.js";
import { drawFigures } from "../felt/advice.js";
import { cellOpener, drawGrid, nestedPanel } from "./grid.js";
import { drawProblem, printer, progressBar } from "./parts.js";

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

export default widget((root, python) => {
  const [table, sheet, status] = ["div", ".et-stack", ".et-stack"].map(region);
  const rules = rulesForm(python.send);
  const form = h(".et-panel.et-stack", table.element, rules.element);
  const panel = nestedPanel(python);
  const open = cellOpener(python, panel);
  const bar = progressBar(python, "Making the chart");
  let latest = {};
  const print = printer(
    () => [h("h1", "Bidding chart"), sheet.element.cloneNode(true)],
    () => latest.form && latest.sheet,
    python,
  );

  async function drill() {
    const opened = await python.send("open_drill");
    if (opened) panel.show(opened.inner, "Back to the chart");
  }

  function drawStatus([hasSheet, isMaking, problem, hasForm]) {
    if (problem) return drawProblem(problem);
    if (hasSheet)
      return h(".et-row", button("Drill the count", drill, { kind: "primary" }), button("Print", print));
    if (isMaking)
      return h(".et-row", { role: "status" }, "Fitting a count to the tutor, and testing it…", bar(true));
    const make = button("Make this chart", () => python.send("make"), { kind: "primary" });
    return hasForm && h(".et-row", make, "It takes about a minute, and is kept.");
  }

  root.append(h(".et-coach.et-stack", form, status.element, sheet.element, panel.element));
  python.send("begin");
  return (state) => {
    if (state.sheet?.about !== latest.sheet?.about) panel.clear();
    bar(state.busy);
    latest = state;
    form.hidden = !state.form;
    table.draw(state.form && { ...state.form, rules: null }, (fields) => drawConditions(fields, python.send));
    if (state.form) rules.draw(state.form.rules);
    status.draw([Boolean(state.sheet), state.busy, state.problem, Boolean(state.form)], drawStatus);
    sheet.draw(state.sheet, (shown) => drawSheet(shown, open));
  };
});
