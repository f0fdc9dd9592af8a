// Drawing cards. A card is its text form: "10H", "JD", "JOKER", "2S".

import { h, svg } from "./dom.js";
import SUIT_PATHS from "./suits.json" with { type: "json" };

export const SUIT_NAMES = { C: "clubs", S: "spades", D: "diamonds", H: "hearts", NT: "no-trump" };
export const SUIT_SYMBOLS = { C: "♣", S: "♠", D: "♦", H: "♥" };
const RANK_NAMES = {
  2: "Two",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  10: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
  A: "Ace",
};

// Court figures, as [paint, outline] from back to front.
const ROBE = ["suit", "M27 134c0-24 13-33 33-33s33 9 33 33z"];
const FACE = ["skin", "M46 70h28v16a14 15 0 0 1-28 0z"];
const EYES = ["ink", "M52 81a1.8 1.8 0 1 0 4 0a1.8 1.8 0 1 0-4 0M64 81a1.8 1.8 0 1 0 4 0a1.8 1.8 0 1 0-4 0"];
const SMILE = ["ink", "M55 91q5 3 10 0q-5 6-10 0z"];
const FIGURES = {
  J: [
    ["gold", "M66 62c2-15 12-24 25-25c0 13-7 23-20 28z"],
    ["hair", "M43 70h34l3 23q-20 7-40 0z"],
    ROBE,
    ["gold", "M43 104l17-5l17 5l-8 10l-9-8l-9 8z"],
    FACE,
    EYES,
    SMILE,
    ["suit", "M39 73c-3-21 38-23 43-4l-2 4z"],
  ],
  Q: [
    ["hair", "M44 68h32c8 12 3 24 11 40H33c8-16 3-28 11-40z"],
    ROBE,
    ["skin", "M49 102l11-5l11 5q-11 15-22 0z"],
    FACE,
    EYES,
    SMILE,
    ["gold", "M44 73l-4-17q9 3 12 9q2-10 8-16q6 6 8 16q3-6 12-9l-4 17z"],
  ],
  K: [
    ["hair", "M43 70h34l4 27H39z"],
    ROBE,
    ["gold", "M37 107l11-5l6 32H44zM83 107l-11-5l-6 32h10z"],
    FACE,
    ["hair", "M45 86q7 5 15 1q8 4 15-1q0 19-15 26q-15-7-15-26z"],
    ["skin", "M55 93h10q-5 5-10 0z"],
    EYES,
    ["gold", "M43 73l-3-24l11 10l9-14l9 14l11-10l-3 24z"],
  ],
  JOKER: [
    ROBE,
    ["gold", "M40 104l20-6l20 6l-3 12l-10-7l-7 12l-7-12l-10 7z"],
    FACE,
    EYES,
    SMILE,
    ["suit", "M45 73q-3-12-13-8q6-17 21-4q0-14 7-20q7 6 7 20q15-13 21 4q-10-4-13 8z"],
    [
      "gold",
      "M28 67a4 4 0 1 0 8 0a4 4 0 1 0-8 0M56 40a4 4 0 1 0 8 0a4 4 0 1 0-8 0M84 67a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    ],
  ],
};
const STAR = "M50 2l13 33l35 2l-27 23l9 35l-30-19l-30 19l9-35L2 37l35-2z";

function split(card) {
  return card === "JOKER" ? [card, "JOKER"] : [card.slice(0, -1), card.slice(-1)];
}

function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg("path.et-paint-suit", { d: SUIT_PATHS[suit] ?? STAR, transform });
}

/** "Jack of hearts" */
export function cardName(card) {
  const [rank, suit] = split(card);
  return card === "JOKER" ? "Joker" : `${RANK_NAMES[rank]} of ${SUIT_NAMES[suit]}`;
}

/** "J♥" */
export function cardSymbol(card) {
  const [rank, suit] = split(card);
  return card === "JOKER" ? "Joker" : rank + SUIT_SYMBOLS[suit];
}

function face(card) {
  const [rank, suit] = split(card);
  const joker = card === "JOKER";
  const squeezed = rank === "10" ? { textLength: 40, lengthAdjust: "spacingAndGlyphs", x: 4 } : {};
  return svg(
    `svg.et-face.et-suit-${suit}`,
    { viewBox: "0 0 100 140", "aria-hidden": true },
    FIGURES[rank]?.map(([paint, d]) => svg(`path.et-paint-${paint}`, { d })) ?? pip(suit, 33, 72, 60),
    svg(
      "text.et-paint-suit",
      { x: 7, y: joker ? 26 : 37, "font-size": joker ? 22 : 40, ...squeezed },
      joker ? "JOKER" : rank,
    ),
    pip(suit, 6, joker ? 32 : 44, 27),
  );
}

function contents(card, badge) {
  return [card ? face(card) : h("span.et-back"), badge && h("span.et-badge", { "aria-hidden": true }, badge)];
}

/** A card to look at; null is face down. Its width is the CSS variable --et-card. `badge` is a short tag. */
export function drawCard(card, { badge, ...attributes } = {}) {
  const name = card ? cardName(card) : "Face-down card";
  return h(
    "span.et-card",
    { role: "img", "aria-label": name, "data-card": card, ...attributes },
    contents(card, badge),
  );
}

/** A card to press. Give it aria-pressed to show it picked, and aria-disabled to dim it. */
export function cardButton(card, onclick, { badge, ...attributes } = {}) {
  const own = { type: "button", "data-card": card, "data-key": card, onclick };
  return h(
    "button.et-card",
    { ...own, ...attributes },
    contents(card, badge),
    h("span.et-unseen", cardName(card)),
  );
}

/** A suit's sign at the size of the text around it. */
export function drawSuit(suit) {
  if (suit === "NT") return h("b", "NT");
  const attributes = { viewBox: "0 0 100 100", role: "img", "aria-label": SUIT_NAMES[suit] };
  return svg(`svg.et-pip.et-suit-${suit}`, attributes, pip(suit, 0, 0, 100));
}

/** A sentence, with the cards in it ("J♥") in their colours. */
export function withSuits(text) {
  return text.split(/((?:10|[2789JQKA])?[♣♠♦♥])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const suit = Object.keys(SUIT_SYMBOLS).find((key) => part.endsWith(SUIT_SYMBOLS[key]));
    return h(`span.et-named.et-suit-${suit}`, part);
  });
}
