// A small card table, seen from one chair. It draws what euchre_tutor/ui/coaching/state.py describes.

import { cardButton, cardSymbol, drawCard, drawSuit, SUIT_NAMES, withSuits } from "../common/cards.js";
import { button, h } from "../common/dom.js";

const PLACES = ["near", "left", "far", "right"];

function plate(seat) {
  return h(
    ".et-mini-plate",
    { class: [seat.turn && "et-mini-turn"] },
    h("b.et-mini-name", { title: seat.name }, seat.name),
    seat.dealer && h("span.et-mini-tag", "dealer"),
    seat.maker && h("span.et-mini-tag", "maker"),
    (seat.said || seat.out) && h("span.et-mini-said", seat.out ? "sits out" : seat.said),
  );
}

function unknownCards(seat) {
  return Array.from({ length: seat.unknown }, () => drawCard(null, { "aria-label": "Unknown card" }));
}

function ownHand(seat, { choices = [], choose, badges = {} }) {
  const byCard = new Map(choices.filter(({ card }) => card).map(({ card, action }) => [card, action]));
  const cards = seat.hand.map((card) => {
    if (!byCard.size) return drawCard(card, { badge: badges[card] });
    const action = byCard.get(card);
    return cardButton(card, () => action && choose(action), { "aria-disabled": !action });
  });
  const style = { "--held": Math.max(cards.length + seat.unknown, 1) };
  return h(
    ".et-mini-hand",
    { role: "group", "aria-label": `${seat.name}: hand`, style },
    cards,
    unknownCards(seat),
  );
}

function openHand(seat) {
  const cards = seat.hand.map((card) => h("span", withSuits(cardSymbol(card))));
  const unknown = Array.from({ length: seat.unknown }, () => h("span", { title: "Not in the record" }, "?"));
  return cards.length + unknown.length > 0 && h(".et-mini-open", cards, unknown);
}

function middle({ seats, playing, upcard, turnedDown }) {
  if (playing) {
    const draw = ({ card, led }, at) =>
      drawCard(card, { class: `et-mini-${PLACES[at]}`, badge: led && "led" });
    const cards = seats.map((seat, at) => seat.card && draw(seat, at));
    return h(".et-mini-trick", { role: "group", "aria-label": "This trick" }, cards);
  }
  const card = drawCard(upcard, { class: [turnedDown && "et-mini-down"] });
  return h(".et-mini-upcard", card, h("span", turnedDown ? "turned down" : "upcard"));
}

function facts({ score, trump, tricks, playing, upcard, turnedDown }) {
  const fact = (...words) => h("span", words);
  return h(
    ".et-mini-facts",
    fact("We ", h("b", score[0]), ", they ", h("b", score[1])),
    trump && fact("Trump ", trump === "NT" ? h("b", SUIT_NAMES.NT) : drawSuit(trump)),
    playing && fact("Tricks ", h("b", tricks.join("–"))),
    playing && fact(withSuits(cardSymbol(upcard)), turnedDown ? " turned down" : " was up"),
  );
}

/** The tricks already played, and the viewer's discard: what a player at the table could remember. */
export function drawEarlier({ earlier, discards }) {
  const rows = earlier.map(({ plays, winner }) =>
    h(
      "li",
      withSuits(plays.map((play) => play.join("\u00a0")).join(", ")),
      h("span.et-muted", ` · ${winner}\u00a0won`),
    ),
  );
  return [
    discards.length > 0 && h("p.et-small", "You discarded ", withSuits(discards.join(" and ")), "."),
    rows.length > 0 && h("ol.et-earlier", { "aria-label": "Earlier tricks" }, rows),
  ];
}

/** Options: `choices` and `choose(action)` let cards be pressed; `badges` tags cards in the hand. */
export function drawPosition(position, options = {}) {
  const [own, ...others] = position.seats;
  return h(
    ".et-mini",
    facts(position),
    h(
      ".et-mini-felt",
      others.map((seat, at) =>
        h(`.et-mini-seat.et-mini-${PLACES[at + 1]}`, plate(seat), seat.hand && openHand(seat)),
      ),
      middle(position),
      h(".et-mini-seat.et-mini-near", plate(own), ownHand(own, options)),
    ),
  );
}

/** Buttons for the choices that are not made by pressing a card. */
export function drawChoices(choices, choose) {
  const buttons = choices
    .filter(({ card }) => !card)
    .map(({ action, label }) =>
      button(h("span", withSuits(label)), () => choose(action), { "data-key": action }),
    );
  return buttons.length > 0 && h(".et-row", buttons);
}

/** Tags for the hand: the card that was chosen and the best one, from actions such as "play JH". */
export function markCards(chosen, advice) {
  const card = (action) => action.split(" ")[1];
  return { [card(chosen)]: "chosen", [card(advice.options[0].action)]: "best" };
}
