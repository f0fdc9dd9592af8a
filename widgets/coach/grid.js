// A grid of gains over passing (euchre_tutor/present/grids.py), and what opens beneath one.

import { withSuits } from "../common/cards.js";
import { button, ESCAPE, h, redraw } from "../common/dom.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** `open(row, column)` is called for a pressed cell. The grid is one stop for Tab, and the arrows move within it. */
export function drawGrid({ title, corner, rows, columns, cells, here }, open) {
  const places = cells.flatMap((line, row) => line.flatMap((cell, column) => (cell ? [[row, column]] : [])));
  const stop = String(places.find((place) => String(place) === String(here)) ?? places[0]);
  function move(event, row, column) {
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined) return;
    event.preventDefault();
    const away = ([r, c]) => (down ? (c === column) * (r - row) * down : (r === row) * (c - column) * across);
    const [next] = places.filter((place) => away(place) > 0).sort((one, other) => away(one) - away(other));
    table.querySelector(`[data-place="${next}"]`)?.focus();
  }
  const drawCell = (cell, row, column) =>
    h(
      `button.et-gain.et-shade${cell.shade}`,
      {
        type: "button",
        tabindex: stop === String([row, column]) ? 0 : -1,
        "data-place": [row, column],
        "data-key": `${title} ${[row, column]}`,
        "aria-label": `${rows[row]}, ${columns[column]}: ${cell.words}`,
        "aria-current": String(here) === String([row, column]) ? "true" : null,
        onclick: () => open(row, column),
        onkeydown: (event) => move(event, row, column),
      },
      cell.figure,
      cell.sign && h("small", cell.sign),
    );
  const line = (name, row) =>
    h(
      "tr",
      h("th", { scope: "row" }, withSuits(name)),
      cells[row].map((cell, column) => h("td", cell && drawCell(cell, row, column))),
    );
  const headings = columns.map((name) => h("th", { scope: "col" }, withSuits(name)));
  const table = h(
    "table.et-grid",
    { class: columns.length > 7 && "et-grid-wide" },
    h("caption", title),
    h("thead", h("tr", h("td", corner), headings)),
    h("tbody", rows.map(line)),
  );
  return table;
}

/** A place for another widget, which Python nests in this one. `show(inner, ...parts)` puts parts above it. */
export function nestedPanel(python, onClose = () => {}) {
  const element = h(".et-stack.et-nested", { hidden: true, tabindex: -1 });
  let nested = null;
  let opener = null;
  function clear() {
    nested?.remove();
    nested = null;
    element.hidden = true;
    redraw(element);
  }
  function close() {
    clear();
    onClose();
    opener?.focus();
  }
  function show(inner, back, ...parts) {
    if (!element.contains(document.activeElement)) opener = document.activeElement;
    clear();
    const holder = h("div");
    element.hidden = false;
    redraw(element, h(".et-row", button(back, close, ESCAPE), parts), holder);
    nested = python.nest(holder, inner);
    element.focus({ preventScroll: true });
    nested.shown.then(() => element.scrollIntoView({ block: "start" }));
  }
  python.onClose(clear);
  return { element, show, clear };
}

/** Opens the hands of a cell in the analyzer, with a button for each if it has several. */
export function cellOpener(python, panel) {
  return async function open(grid, row, column, example = 0) {
    const opened = await python.send("open_cell", { grid, row, column, example });
    if (!opened) return;
    const choices = opened.examples.map((cards, index) =>
      button(cards, () => open(grid, row, column, index), { "aria-pressed": index === example }),
    );
    panel.show(opened.inner, "Back to the grid", choices.length > 1 && choices);
  };
}
