// One exercise: the question, its scene, the answers to press, and the reply.

import { cardButton, drawCard, withSuits } from "../common/cards.js";
import { button, h, redraw } from "../common/dom.js";
import { widget } from "../common/widget.js";
import { drawAdvice } from "../felt/advice.js";
import { drawFelt } from "../felt/felt.js";
import { drawEarlier } from "../felt/trick.js";

function verdict(reply) {
  return reply.is_right ? "Yes. " : "Not quite. ";
}

function drawReply(reply) {
  const tone = reply.is_right ? "right" : "wrong";
  return [
    h(
      `p.et-note.et-course-reply.et-course-${tone}`,
      h("b", verdict(reply)),
      withSuits(reply.advice?.text || reply.text),
    ),
    reply.advice && drawAdvice({ ...reply.advice, headline: "", text: "" }),
  ];
}

export default widget((root, python) => (state) => {
  const { step, steps, tried, reply } = state;
  const answer = (choice) => () => python.send("answer", { step, choice });
  const asAnswer = (choice) => ({
    "data-answer": choice,
    class: choice in tried && (tried[choice] ? "et-course-hit" : "et-course-miss"),
  });
  const show = ({ card, badge }) =>
    state.answers.includes(card) && !(state.guided && state.answered && !tried[card])
      ? cardButton(card, answer(card), { badge, ...asAnswer(card) })
      : drawCard(card, { badge });
  const row = ([caption, cards]) =>
    h(".et-course-cards", { role: "group", "aria-label": caption }, caption, h("div", cards.map(show)));
  const onward =
    step + 1 < steps
      ? button("Next", () => python.send("go_on", { step }), { kind: "primary" })
      : steps > 1 && button("Start again", () => python.send("restart"));
  const hadFocus = root.contains(document.activeElement);

  redraw(
    root,
    h(
      ".et-panel.et-stack.et-course-exercise",
      { role: "group", "aria-label": "Exercise" },
      h(
        "span.et-eyebrow.et-course-label",
        state.guided ? h("span.et-message", `Step ${step + 1} of ${steps}`) : "Try it",
        state.solved && " · ✓ Solved",
      ),
      h("p.et-course-prompt", { tabindex: -1 }, withSuits(state.prompt)),
      state.scene && [drawEarlier(state.scene), drawFelt(state.scene, { show, still: !state.guided })],
      state.rows.length > 0 && h(".et-course-rows", state.rows.map(row)),
      state.buttons.length > 0 &&
        h(
          ".et-row",
          state.buttons.map(([choice, label]) => button(label, answer(choice), asAnswer(choice))),
        ),
      reply && h(".et-stack.et-message", drawReply(reply), state.answered && onward && h(".et-row", onward)),
    ),
  );
  // The button that was pressed may be gone, and the keyboard must not be sent back to the top of the page.
  if (hadFocus && !root.contains(document.activeElement)) {
    root.querySelector(".et-course-prompt").focus({ preventScroll: true });
  }
  if (reply) python.announce(verdict(reply) + reply.text);
});
