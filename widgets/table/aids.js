// The panels beside the felt: the tutor's advice, the card counter, and who holds what.

import { cardName, cardSymbol, drawSuit, withSuits } from "../common/cards.js";
import { button, h } from "../common/dom.js";
import { drawAdvice, drawAnalysis, drawFigures } from "../felt/advice.js";

const LIES = { out: "still out", yours: "yours", played: "played", dead: "out of play" };

const AWAY = {
  class: "A class game. Your own game is kept as it was.",
  visit: "A shared hand, which will not count as a game won or lost. Your own game is kept as it was.",
};

function panel(title, kind, ...children) {
  return h(
    `.et-panel.et-stack.${kind}`,
    { role: "group", "aria-label": title },
    h(".et-eyebrow", title),
    children,
  );
}

export function objectionPanel(objection, answer) {
  const buttons = h(
    ".et-row",
    button("Take it back", () => answer(false), { kind: "primary" }),
    button("Play it anyway", () => answer(true)),
  );
  return panel("The tutor disagrees", "tb-objection", buttons, drawAdvice(objection));
}

/** An open analysis has the table of options already. */
export function hintPanel({ advice, thinking, hasAnalysis }) {
  const parts = [
    advice && drawAdvice(hasAnalysis ? { ...advice, options: null, longer: null } : advice),
    thinking && h("p.et-muted", "Thinking…"),
  ];
  return parts.flat(2).some(Boolean) && panel("The tutor", "tb-advice", parts);
}

export function analysisPanel(analysis) {
  return panel("Bid analysis", "tb-analysis", drawAnalysis(analysis));
}

export function counterPanel(suits) {
  const chip = (suit, card, lies) => {
    const text =
      card === "JOKER" ? "★" : card.endsWith(suit) && card !== "2S" ? card.slice(0, -1) : cardSymbol(card);
    const name = `${cardName(card)}: ${LIES[lies]}`;
    return h(`span.tb-count.tb-is-${lies}`, { role: "img", "aria-label": name, title: name }, text);
  };
  const row = ({ suit, cards, void: voids }) =>
    h(
      ".tb-count-row",
      h("span.tb-count-suit", suit !== "NT" && drawSuit(suit)),
      h(
        `.et-row.tb-counts.et-suit-${suit}`,
        cards.map((counted) => chip(suit, ...counted)),
        voids.length > 0 && h("small.tb-void", `Void: ${voids.join(", ")}`),
      ),
    );
  const key = Object.entries(LIES).map(([lies, text]) => h(`span.tb-count.tb-is-${lies}`, text));
  return panel("Card counter", "tb-counter", suits.map(row), h(".et-row.tb-counts.tb-key", key));
}

export function holdingsPanel({ figures, note }) {
  const shade = (text) => ({ style: { "--percent": text.match(/\d+/)[0] } });
  const table = figures && drawFigures(figures, shade);
  return panel("Who holds what", "tb-holdings", table, note && h("small.et-muted", note));
}

export function storyPanel(story) {
  const lines = h(
    "div",
    story.map((line) => h("p", withSuits(line))),
  );
  return panel("This hand", "tb-story", h(".tb-log", { tabindex: 0 }, lines));
}

export function gamePanel({ away, house_rules, aids }) {
  const lines = [
    away && AWAY[away],
    house_rules.length > 0 && `House rules. ${house_rules.join(". ")}.`,
    aids?.length > 0 && `Aids used: ${aids.join(", ")}.`,
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    panel(
      "This game",
      "tb-game",
      lines.map((line) => h("p", line)),
    )
  );
}
