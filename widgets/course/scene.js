// Draws what an exercise asks about: a few facts, the table, the tricks so far, and rows of cards.

import { drawCard, withSuits } from "../common/cards.js";
import { h } from "../common/dom.js";

function seat({ seat, name, card, said, deals }, show) {
  return h(
    `.et-course-seat.et-course-${seat}`,
    h(
      ".et-course-player",
      h("b", name),
      deals && h("span.et-course-dealer", "Dealer"),
      said.length > 0 && h("span.et-course-said", said.join(" · ")),
    ),
    card && show({ card }),
  );
}

function upcard({ card, down }) {
  return h(
    ".et-course-upcard",
    drawCard(card, { class: down && "et-course-down" }),
    h("span", down ? "Turned down" : "Upcard"),
  );
}

function pastTrick({ plays, winner }) {
  return h("li", withSuits(plays.join(", ")), h("span.et-muted", ` — won by ${winner}`));
}

/** `show({card, badge})` draws one card, as a button if it is one of the answers. */
export function drawScene(scene, show) {
  const rows = scene.rows.map(({ caption, cards }) =>
    h(
      ".et-course-cards",
      { role: "group", "aria-label": caption },
      h("span", caption),
      h("div", cards.map(show)),
    ),
  );
  const table =
    scene.seats.length > 0 &&
    h(
      ".et-course-table",
      scene.seats.map((one) => seat(one, show)),
      scene.upcard && upcard(scene.upcard),
    );
  return [
    scene.facts.length > 0 &&
      h(
        ".et-row",
        scene.facts.map((fact) => h("span.et-course-fact", withSuits(fact))),
      ),
    scene.past.length > 0 &&
      h("ol.et-course-past", { "aria-label": "Tricks so far" }, scene.past.map(pastTrick)),
    (table || rows.length > 0) && h(".et-course-felt", table, rows),
  ];
}
