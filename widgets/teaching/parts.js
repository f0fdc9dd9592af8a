// What the teacher's and the pupil's pages share.

import { button, download, h } from "../common/dom.js";
import { drawLink } from "../common/link.js";

// Squares to a side, above which a phone's screen has under three pixels for each.
const DENSE = 110;

export function section(title, ...children) {
  return h("section.et-panel.et-stack", { "aria-label": title }, h("h2", title), children);
}

/** Phones that cannot do it get no button. */
export function fullScreenButton(element) {
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen());
  return document.fullscreenEnabled && button("Full screen", toggle);
}

/** `shared` is what euchre_tutor/ui/teaching/sharing.py gives. */
export function drawShared(label, { link, qr, squares, note }) {
  const picture = h("img.et-qr", { src: qr, alt: `${label}, as a QR code`, style: { "--squares": squares } });
  const frame = h(".et-qr-frame", picture);
  const save = button("Save the picture", () =>
    download("euchre-qr.svg", decodeURIComponent(qr.slice(qr.indexOf(",") + 1)), "image/svg+xml"),
  );
  return h(
    ".et-stack",
    drawLink(label, link),
    note && h("p.et-note", note),
    frame,
    squares > DENSE &&
      h(
        "p.et-small.et-muted",
        "This code is dense. Show it large and scan it from close by, or send the link.",
      ),
    h(".et-row", fullScreenButton(frame), save),
  );
}

/** Saves may have changed in another tab, so Python is asked again whenever this one comes back. */
export function begin(python) {
  const ask = () => document.hidden || python.send("begin");
  document.addEventListener("visibilitychange", ask);
  python.onClose(() => document.removeEventListener("visibilitychange", ask));
  python.send("begin");
}

/** So that a reload comes back to what is on show. An editor's address is its own. */
export function keepInAddress(query) {
  if (document.body.matches(".tutor-page") && query !== location.search)
    history.replaceState(history.state, "", location.pathname + query);
}

export function fileName(title, ending) {
  return `${title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "euchre"}.${ending}`;
}
