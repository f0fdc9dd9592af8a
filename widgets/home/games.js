// The saved games that Play does not resume, a pupil's assignments, and how safe the saves are.

import { button, h, removeButton, when } from "../common/dom.js";

const KINDS = {
  own: "Your earlier game",
  imported: "Imported game",
  class: "Class game",
  visit: "Shared hand",
};

function drawGame({ id, kind, href, score, over, time }, python) {
  const remove = removeButton("Remove", () => python.send("remove_game", { game: id }));
  return h(
    "li.et-panel.et-row",
    h("span", h("b", KINDS[kind]), h("span.et-muted", `You ${score[0]}, them ${score[1]} · ${when(time)}`)),
    h("a.et-button", { href }, over ? "See the result" : "Resume"),
    remove,
  );
}

function drawList(title, rows) {
  return rows.length > 0 && h("section.et-stack", h("h2", title), h("ul.et-list.et-stack.et-games", rows));
}

export function otherGames({ others }, python) {
  const rows = others.map((game) => drawGame(game, python));
  return drawList("Your other games", rows);
}

export function assignments(state) {
  const rows = state.assignments.map(({ title, href, done, of }) =>
    h(
      "li.et-panel.et-row",
      h("span", h("b", h("bdi", title)), h("span.et-muted", `${done} of ${of} done`)),
      h("a.et-button", { href }, done < of ? "Carry on" : "Open"),
    ),
  );
  return drawList("Your assignments", rows);
}

export function savesWarning({ warning }, python) {
  return (
    warning &&
    h(
      ".et-row.et-saves",
      h("p.et-muted", warning),
      button("Export your progress", () => python.send("export")),
    )
  );
}
