// The cards in the middle of the table.

import { cardName, drawCard } from "../common/cards.js";
import { h } from "../common/dom.js";
import { glideAway, glideFrom } from "./motion.js";
import { NAMES } from "./seats.js";

export function playedCard({ seat, card, badge }) {
  return drawCard(card, {
    badge,
    class: `tb-from-${seat}`,
    "aria-label": `${NAMES[seat]}: ${cardName(card)}`,
  });
}

/** `placeOf(seat)` is where that player's cards are on the screen. */
export function trickArea(placeOf) {
  const element = h(".tb-trick", { role: "group", "aria-label": "This trick" });
  const cards = new Map();
  let taker = null;

  function remove(card, glide) {
    const leaving = cards.get(card);
    cards.delete(card);
    leaving.removeAttribute("data-card");
    if (taker) glideAway(leaving, placeOf(taker), glide);
    else leaving.remove();
  }

  function draw({ plays, winner, finished }, before, glide) {
    // An undo takes cards back, and they must not fly to the winner of a trick that no longer is.
    if (plays.some(({ card }) => cards.has(card))) taker = null;
    for (const card of cards.keys()) if (!plays.some((play) => play.card === card)) remove(card, glide);
    for (const play of plays) {
      if (!cards.has(play.card)) {
        cards.set(play.card, element.appendChild(playedCard(play)));
        glideFrom(cards.get(play.card), before.get(play.card) ?? placeOf(play.seat), glide);
      }
      cards
        .get(play.card)
        .classList.toggle("tb-winning", play.seat === winner && (finished || plays.length > 1));
    }
    element.classList.toggle("tb-finished", finished);
    taker = finished ? winner : null;
  }

  return { element, draw };
}
