// The foot of a lesson: exercises solved, and whether the lesson counts as finished.

import { button, h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";

export default widget((root, python) => ({ solved, total, finished }) => {
  redraw(
    root,
    h(
      ".et-panel.et-row.et-course-tally",
      { class: finished && "et-course-right", role: "status" },
      h("span", finished && h("b", "✓ Lesson finished. "), `Exercises solved: ${solved} of ${total}.`),
      !finished && button("Mark as finished", () => python.send("finish")),
    ),
  );
});
