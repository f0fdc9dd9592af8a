// The foot of a lesson: exercises solved, and whether the lesson counts as finished.

import { button, h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";

/** A lesson opened from homework leads back to it, from its head as well as from here. */
function wayBack({ title, name, href }, python) {
  const link = (selector) => h(selector, { href }, h("span", "← Back to ", h("bdi", title)));
  const page = document.querySelector(".tutor-page #rendered_cells");
  if (page && !page.querySelector(".et-course-back")) {
    const head = h("p.et-course-back.jp-RenderedHTMLCommon", link("a"), " · Homework of ", h("bdi", name));
    // The next lesson is this pupil's too.
    for (const other of page.querySelectorAll(".jp-RenderedMarkdown a"))
      if (other.origin === location.origin && !other.search) other.search = location.search;
    page.prepend(head);
    python.onClose(() => head.remove());
  }
  return link("a.et-button");
}

export default widget((root, python) => ({ solved, total, finished, back }) => {
  // A lesson can be marked as finished with nothing solved.
  const count = (solved > 0 || !finished) && `Exercises solved: ${solved} of ${total}.`;
  redraw(
    root,
    h(
      ".et-panel.et-row.et-spread.et-course-tally",
      { class: finished && "et-course-right", role: "status" },
      h("span", finished && h("b", "✓ Lesson finished. "), count),
      !finished && button("Mark as finished", () => python.send("finish")),
      back && wayBack(back, python),
    ),
  );
});
