// The viewer's cards. Each keeps its button from one scene to the next, so that focus and clicks survive.

import { cardButton, drawCard } from "../common/cards.js";
import { h, redraw } from "../common/dom.js";
import { highlightsOf } from "./highlights.js";
import { glideFrom } from "./motion.js";

const BADGES = { Right: "right bower", Left: "left bower", Benny: "the highest trump" };

function isMadeWith(action, card) {
  return action.split(" ").slice(1).includes(card);
}

function describe({ badge, from_partner, drawn }, { estimate, states: { suggested, chosen } }) {
  const figures = estimate && `${estimate.tricks} tricks, ${estimate.points} points`;
  return [
    BADGES[badge],
    from_partner && "from partner",
    drawn && "drawn from the kitty",
    suggested && "suggested",
    chosen && "chosen",
    figures,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Without `press(card, offer, event)` the cards are only looked at. */
export function handArea(press, show) {
  const element = h(".tb-hand", { role: "group" });
  const slots = new Map();

  element.addEventListener("keydown", (event) => {
    const buttons = [...element.querySelectorAll("button")];
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  });

  function slotFor({ card, badge }, key) {
    if (!slots.has(key)) {
      const onclick = (event) => press(card, slots.get(key).offer, event);
      const own = card && press ? cardButton(card, onclick, { badge }) : drawCard(card, { badge });
      const face = (card && show?.({ card, badge })) || own;
      const tag = h(".tb-estimate", { "aria-hidden": true });
      slots.set(key, { face, tag, element: h(".tb-slot", tag, face) });
    }
    return slots.get(key);
  }

  function draw(seat, { offers, advice, picked, raised, before, origin, glide }) {
    const cards = [...seat.cards, ...Array(seat.hidden).fill({ card: null })];
    const keys = cards.map(({ card, badge }, index) => `${card ?? index} ${badge}`);
    const moved = keys.some((key, index) => element.children[index] !== slots.get(key)?.element);
    const mine = offers.filter(({ card, cards: named }) => seat.turn && (picked ? named.length > 1 : card));
    for (const [key, slot] of slots) {
      if (keys.includes(key)) continue;
      slot.element.remove();
      slots.delete(key);
    }
    cards.forEach((held, index) => {
      const slot = slotFor(held, keys[index]);
      const { face, tag, element: place } = slot;
      const highlights = highlightsOf(advice, (action) => isMadeWith(action, held.card));
      slot.offer = mine.find((offer) => offer.cards.includes(held.card));
      if (element.children[index] !== place) element.insertBefore(place, element.children[index] ?? null);
      if (press && held.card) face.ariaDisabled = !slot.offer;
      face.ariaPressed = picked?.includes(held.card) ?? null;
      face.ariaDescription = describe(held, highlights) || null;
      const states = {
        barred: mine.length > 0 && !slot.offer,
        passed: held.from_partner || held.drawn,
        drawn: held.drawn,
        raised: raised && isMadeWith(raised, held.card),
        ...highlights.states,
      };
      for (const [name, on] of Object.entries(states)) place.classList.toggle(`tb-${name}`, Boolean(on));
      // Three cards go under together, and their figure is on the button.
      const figures = !highlights.estimate?.action.startsWith("under") && highlights.estimate;
      redraw(
        tag,
        figures && [h("b", figures.tricks), h("span.tb-unit", "tricks"), h("span.tb-points", figures.points)],
      );
    });
    element.ariaLabel = seat.name === "You" ? "Your hand" : `${seat.name}: hand`;
    element.classList.toggle("tb-out", seat.out && mine.length === 0);
    if (!moved) return;
    cards.forEach(({ card }, index) => {
      const from = before.get(card);
      glideFrom(slots.get(keys[index]).face, from ?? origin, glide, from ? 0 : 1 + (index * glide) / 5);
    });
  }

  return { element, draw };
}
