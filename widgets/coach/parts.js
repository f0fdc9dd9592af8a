// The small pieces that the coach's pages share.

import { localWarning } from "../common/address.js";
import { withSuits } from "../common/cards.js";
import { button, h, redraw } from "../common/dom.js";

/** A chart that Python drew. It is parsed as XML, in which a player's words could only be text. */
export function drawChart(source) {
  return h(".et-chart", new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

export function drawGrade(grade, ...words) {
  return h(`span.et-grade.et-grade-${grade}`, words.length ? words : grade);
}

export function drawProblem(text) {
  return text && h("p.et-note.et-problem.et-message", { role: "alert" }, withSuits(text));
}

/** A button that asks Python for a link, and shows and copies it. `opens` says what the link does. */
export function drawShare(python, label, opens) {
  const place = h(".et-stack");
  async function share() {
    const link = await python.send("share");
    if (!link) return;
    const box = h("input.et-input", { readonly: true, value: link, "aria-label": `Link to this ${label}` });
    const status = h("p.et-small.et-muted", { role: "status" }, "Copy this link.");
    const warning = localWarning(link);
    redraw(place, box, status, warning && h("p.et-small.et-muted", warning));
    box.select();
    // Only secure pages have a clipboard; elsewhere the selected text will do.
    navigator.clipboard?.writeText(link).then(
      () => redraw(status, `Copied. It opens ${opens}, with these rules.`),
      () => box.select(),
    );
  }
  return h(".et-stack", h("div", button(`Share this ${label}`, share)), place);
}

export function drawWaiting(text) {
  return h("p.et-waiting", { role: "status" }, text);
}

/** A bar that follows `Widget.progress_reporter`. The function gives it while busy, and otherwise empties it. */
export function progressBar(python, label) {
  const bar = h("progress", { max: 1, value: 0, "aria-label": label });
  python.on("progress", ({ done }) => bar.setAttribute("value", done));
  return (isBusy) => (isBusy ? bar : bar.setAttribute("value", 0));
}

/** Buttons of which one is pressed. `entries` are [value, label]. */
export function drawSwitch(name, entries, current, choose) {
  const buttons = entries.map(([value, label]) =>
    button(label, () => choose(value), { "aria-pressed": value === current, "data-key": `${name}-${value}` }),
  );
  return h(".et-switch", { role: "group", "aria-label": name }, buttons);
}

export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
