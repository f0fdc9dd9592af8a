// The analyzer's question: the cards, the seat, the score and the rules.

import { cardButton } from "../common/cards.js";
import { button, h, redraw, region } from "../common/dom.js";
import { drawConditions, drawPlayers, drawSwitch, labelled, PLAIN, rulesForm } from "../common/fields.js";

const ROUNDS = [
  [1, "Round 1"],
  [2, "Round 2"],
];

/** Cards in rows by suit, with a Benny in a row of its own. */
export function bySuit(cards, drawOne) {
  const rows = new Map();
  for (const card of cards) {
    const suit = card === "2S" ? "benny" : card.at(-1);
    rows.set(suit, [...(rows.get(suit) ?? []), card]);
  }
  return h(
    ".et-deck",
    [...rows.values()].map((row) => h("div", row.map(drawOne))),
  );
}

function nextPick({ hand, upcard, size }) {
  if (hand.length < size) return `Or pick them: ${size - hand.length} to go`;
  return upcard.length ? "Pick other cards" : "Now pick the upcard";
}

/** Each card is redrawn only when it changes: leaving a text box for the deck must not lose the click. */
function cardPicker(python) {
  const deck = region("div");
  const places = new Map();
  const place = (card) => places.set(card, region("span")).get(card).element;
  function draw({ deck: cards, picked }) {
    deck.draw(cards, () => bySuit(cards, place));
    for (const card of cards) {
      const isUp = picked.upcard.includes(card);
      const look = { "aria-pressed": isUp || picked.hand.includes(card), badge: isUp && "up" };
      places.get(card).draw(look, () => cardButton(card, () => python.send("pick", { card }), look));
    }
  }
  return { element: deck.element, draw };
}

function drawScene({ position, round, positions, tab, ...conditions }, python) {
  const change = (name) => (value) => python.send("set_scene", { name, value });
  if (tab === "write") return drawPlayers(conditions.players[0], python.send);
  return [
    drawSwitch("Your seat", positions, position, change("position")),
    tab === "hand" && drawSwitch("Round", ROUNDS, round, change("round")),
    drawConditions(conditions, python.send),
  ];
}

/** Returns the form's element and the function that updates it. The text boxes are never redrawn.
 * `writing` takes the place of the cards when a whole hand is being written out. */
export function analyzerForm(python, writing) {
  const box = (placeholder) => h("input.et-input", { type: "text", placeholder, maxlength: 200, ...PLAIN });
  const [hand, upcard] = [box("JS AS 9S AH 10D"), box("KS")];
  const deck = cardPicker(python);
  const [scene, others, rules] = [region(".et-stack"), region(".et-stack"), rulesForm(python.send)];
  const apart = h("details", h("summary", "Describe each player"), others.element);
  const pickerTitle = h("summary");
  const picker = h("details", { open: true }, pickerTitle, deck.element);
  let latest = null;

  function sendTyped(event) {
    event.preventDefault();
    const isNew = hand.value !== latest.form.hand || upcard.value !== latest.form.upcard;
    if (isNew || event.type === "submit")
      python.send("type_cards", { hand: hand.value, upcard: upcard.value });
  }

  const typed = h(
    "form.et-typed",
    { onsubmit: sendTyped, onchange: sendTyped },
    labelled("Your cards", hand),
    labelled("Upcard", upcard),
    h("button", { type: "submit", hidden: true }),
  );
  const clear = button("Clear the cards", () => {
    picker.open = true;
    python.send("type_cards", { hand: "", upcard: "" });
  });
  const element = h(".et-panel.et-stack", writing, typed, picker, scene.element, apart, rules.element, clear);

  function update(state) {
    for (const [name, input] of Object.entries({ hand, upcard })) {
      if (state.form[name] !== latest?.form[name]) input.value = state.form[name];
    }
    // In a single column the deck would push the answer off the screen.
    const isNarrow = element.offsetWidth === element.parentElement.offsetWidth;
    if (state.story && !latest?.story && isNarrow) picker.open = false;
    if (!state.players[0].value && latest?.players[0].value !== null) apart.open = true;
    latest = state;
    writing.hidden = state.tab !== "write";
    for (const part of [typed, picker, clear]) part.hidden = !writing.hidden;
    redraw(pickerTitle, nextPick(state.picked));
    deck.draw(state);
    const { form, positions, tab, score, topScore, players } = state;
    const facts = { position: form.position, round: form.round, positions, tab, score, topScore, players };
    scene.draw(facts, () => drawScene(facts, python));
    others.draw(state.players.slice(1), (fields) => fields.map((field) => drawPlayers(field, python.send)));
    rules.draw(state.rules);
  }

  return [element, update];
}
