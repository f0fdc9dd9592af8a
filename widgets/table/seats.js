// The four players and the two boards in the corners of the felt.

import { drawCard, drawSuit, SUIT_NAMES, withSuits } from "../common/cards.js";
import { h } from "../common/dom.js";

export const NAMES = { S: "You", W: "West", N: "North", E: "East" };

export function plate(seat, { bid, asides, tricks, dealer, turn, maker, playing }) {
  const won = `${tricks} ${tricks === 1 ? "trick" : "tricks"}`;
  return [
    h(
      ".tb-plate",
      { class: turn && "tb-turn" },
      h("span.tb-name", NAMES[seat], seat === "N" && h("small", "partner")),
      playing && h("span.tb-won", { role: "img", "aria-label": won, title: won }, tricks),
    ),
    h(
      ".tb-says",
      dealer && h("span.tb-dealer", "Dealer"),
      bid && h("span.tb-bid", { class: maker && "tb-made" }, withSuits(bid)),
      asides.map((aside) => h("span.tb-aside", aside)),
    ),
  ];
}

export function heldCards({ holds, cards }) {
  if (cards)
    return h(
      ".tb-open",
      cards.map(({ card }) => drawCard(card)),
    );
  const backs = Array.from({ length: holds }, (_, index) =>
    drawCard(null, { style: { "--turn": index - (holds - 1) / 2 } }),
  );
  return h(".tb-fan", { role: "img", "aria-label": `${holds} cards` }, backs);
}

export function scoreBoard({ score, goal }) {
  const side = (name, points) => h("div", h("span", name), " ", h("b", points));
  return [h(".tb-sides", side("We", score[0]), side("They", score[1])), h("small", goal)];
}

export function trumpBoard({ trump, maker, alone, upcard, turned_down, taker }) {
  const fate = turned_down
    ? "turned down"
    : taker
      ? `to ${taker === "S" ? "you" : NAMES[taker]}`
      : "turned up";
  const made = trump && [
    h("span.tb-trump-sign", { "aria-hidden": true }, drawSuit(trump)),
    h(
      "div",
      h("b", SUIT_NAMES[trump]),
      " ",
      h("span", `${maker === "S" ? "by you" : `by ${NAMES[maker]}`}`, alone && h("em", " alone")),
    ),
  ];
  return [
    h(".tb-trump", made ?? h("span", "Bidding")),
    h("small", h("span.tb-chip", withSuits(upcard)), " ", h("span.tb-fate", fate)),
  ];
}
