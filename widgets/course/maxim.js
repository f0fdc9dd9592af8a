// A saying's verdict, once the reader has guessed: each trial's gap with its error bar, and again on new deals.

import { button, h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";

const GUESSES = ["True", "It depends", "False"];
const TONES = { 1: "et-course-for", 0: "et-course-even", "-1": "et-course-against" };

function across(place) {
  return `${50 + 50 * place}%`;
}

function bar({ summary, details, sign, low, middle, high }, lead) {
  return h(
    `.et-course-finding.${TONES[sign]}`,
    h(
      ".et-course-scale",
      { "aria-hidden": true },
      h("span.et-course-whiskers", { style: { left: across(low), right: across(-high) } }),
      h("span.et-course-dot", { style: { left: across(middle) } }),
    ),
    h("p", lead, h("b", summary), " ", h("span.et-muted", details)),
  );
}

function drawVerdict({ verdict, stored, fresh, notes, percent }, guess, python) {
  const running = percent !== null;
  return [
    h("span.et-eyebrow.et-course-label", { role: "status" }, `Verdict: ${verdict}`),
    h("p.et-muted", `Your guess: ${guess.toLowerCase()}.`),
    stored.map((found, index) =>
      h(
        "div",
        h("p.et-course-prompt", found.title),
        bar(found),
        fresh[index] && bar(fresh[index], "On new deals: "),
        notes[index] && h("p.et-muted", notes[index]),
      ),
    ),
    h(
      ".et-row",
      button("Try it on new deals", () => python.send("rerun"), { "aria-disabled": running }),
      running && h("progress", { max: 100, value: percent, "aria-label": "Dealing" }),
    ),
  ];
}

export default widget((root, python) => {
  let guess;
  function draw(state) {
    const offer = (words) =>
      button(words, () => {
        guess = words;
        draw(state);
        root.querySelector("button").focus({ preventScroll: true });
      });
    const asking = () => [h("p.et-course-prompt", "What is your guess?"), h(".et-row", GUESSES.map(offer))];
    redraw(
      root,
      h(".et-panel.et-stack.et-course-maxim", guess ? drawVerdict(state, guess, python) : asking()),
    );
  }
  return draw;
});
