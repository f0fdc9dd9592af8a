import { h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";
import { finishedBar, lessonLink, numbered } from "./lessons.js";

export default widget((root) => ({ lessons, extras }) => {
  redraw(
    root,
    h(
      ".et-stack.et-home",
      finishedBar(lessons.filter((lesson) => lesson.finished).length, lessons.length),
      h("ol.et-list.et-lessons", numbered(lessons)),
      h("h2", "Along the way"),
      h(
        "ul.et-list.et-lessons",
        extras.map((page) => lessonLink(page, "♠")),
      ),
    ),
  );
});
