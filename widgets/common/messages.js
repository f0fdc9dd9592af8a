// What a widget says back, kept where the user is looking: the notice above it, and messages among its parts.

import { button, h, onSingleClick, redraw } from "./dom.js";

/** `watch` takes the widget's root, and gives the function to call after each drawing of it. */
export function messages() {
  const element = h(".et-notice-place", { role: "alert" });
  let shown = {};

  /** A notice goes when a control is next used, and returns if the fault does. One with an `undo` stays. */
  function notice(text, undo) {
    shown = { text, undo };
    const buttons = [
      undo && button("Undo", onSingleClick(undo)),
      button(
        "Dismiss",
        onSingleClick(() => notice(null)),
        { kind: "quiet" },
      ),
    ];
    redraw(
      element,
      text && h(".et-panel.et-row.et-notice", { class: undo && "et-undoable" }, h("span", text), buttons),
    );
    // In an editor it cannot stick to the top of the window.
    if (text && element.parentElement.contains(document.activeElement))
      element.scrollIntoView({ block: "nearest" });
  }

  function watch(root) {
    let isAsked = false;
    let seen = [];
    function used({ type, target, detail }) {
      const isPress = type === "click" && target.closest("button") && detail < 2;
      if (type === "click" && !isPress) return;
      // Nothing may scroll away from under someone who is typing.
      isAsked = type !== "input";
      if (shown.text && !shown.undo) notice(null);
    }
    for (const type of ["click", "input", "change", "drop"]) root.addEventListener(type, used, true);
    return () => {
      const said = [...root.querySelectorAll(".et-message")];
      const fresh = said.filter(({ textContent }) => !seen.includes(textContent));
      seen = said.map(({ textContent }) => textContent);
      if (!isAsked || fresh.length === 0) return;
      isAsked = false;
      for (const message of fresh.reverse()) message.scrollIntoView({ block: "nearest" });
    };
  }
  return { element, notice, watch, withdraw: (text) => shown.text === text && notice(null) };
}
