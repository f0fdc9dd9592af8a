// The button, in the analyzer and the review, that adds a decision to the assignment being put together.

import { plural } from "../coach/parts.js";
import { button, h, redraw, region } from "../common/dom.js";
import { connectionOf } from "../common/widget.js";

function drawButton(place) {
  const said = h("span.et-small", { role: "status" });
  async function add({ target }) {
    const draft = await connectionOf(target).python.send("add_to_assignment", { place });
    if (draft)
      redraw(
        said,
        h("a", { href: draft.page }, `Your next assignment has ${plural(draft.count, "position")}`),
      );
  }
  return h(".et-row", button("Add to an assignment", add, { kind: "quiet" }), said);
}

const shown = region("div");

/** `place` is the one given to AdvisingWidget.advise. What the button has said lasts as long as the `advice`. */
export function assignButton(place, advice) {
  shown.draw([place, advice.text, advice.options], () => drawButton(place));
  return shown.element;
}
