// The choices that are made by a button and not by pressing a card.

import { drawSuit, SUIT_NAMES } from "../common/cards.js";
import { button, ESCAPE, h } from "../common/dom.js";
import { highlightsOf } from "./highlights.js";

function callLabel({ suit, alone }) {
  return [drawSuit(suit), alone ? "alone" : suit !== "NT" && h("span.tb-suit-name", SUIT_NAMES[suit])];
}

/** A button for some actions, with the points that the best of them is worth if they are shown. */
function worthButton(face, actions, advice, press, attributes) {
  const { estimate, states } = highlightsOf(advice, (action) => actions.includes(action));
  return button([face, estimate && h("span.tb-worth", { "aria-hidden": true }, estimate.points)], press, {
    "aria-description": estimate && `${estimate.points} points`,
    class: [states.suggested && "tb-suggested", states.equal && "tb-equal"],
    ...attributes,
  });
}

export function choiceRows(offers, { advice, picked, choose, pick }) {
  const unders = offers.filter(({ cards }) => cards.length > 1);
  if (picked) {
    const chosen = unders.find(({ cards }) => cards.toSorted().join() === picked.toSorted().join());
    const swap = (event) => chosen && choose(chosen.action, event);
    return [
      button("Swap these three", swap, { "aria-disabled": !chosen }),
      button("Cancel", () => pick(null), ESCAPE),
    ];
  }
  const draw = ({ action, label, ...offer }) => {
    const face = h("span.tb-choice", { "aria-hidden": true }, offer.suit ? callLabel(offer) : label);
    const press = (event) => choose(action, event);
    const keys = { "data-key": action, "data-action": action };
    return worthButton([h("span.et-unseen", label), face], [action], advice, press, keys);
  };
  const calls = offers.filter(({ suit }) => suit);
  const side = (alone) => h("div", calls.filter((call) => call.alone === alone).map(draw));
  const ready = unders.length === 1 ? unders[0] : unders.find(({ action }) => action === advice?.best);
  const ways = unders.map(({ action }) => action);
  return [
    offers.filter(({ suit, cards }) => !suit && cards.length === 0).map(draw),
    calls.length > 0 && h(".tb-calls", side(false), side(true)),
    ways.length > 0 &&
      worthButton("Go under", ways, advice, () => pick(ready?.cards ?? []), { "data-key": "under" }),
  ];
}
