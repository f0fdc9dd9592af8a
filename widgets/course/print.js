// A button that prints the page. print.css lays the page out for paper.

import { button, h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";

export default widget((root) => () => {
  const print = button("Print this sheet", () => window.print(), { kind: "primary" });
  redraw(root, h(".et-course-print", print));
});
