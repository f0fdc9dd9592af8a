// Labelled fields, and the forms that pages share. euchre_tutor/ui/forms.py describes them and answers them.

import { button, h, region } from "./dom.js";

/** The attributes of a box whose text a phone must not correct. */
export const PLAIN = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

export function labelled(label, control) {
  return h("label.et-labelled", h("span", label), control);
}

/** A form of one box. `action` names its button. */
export function drawAsk(label, action, submit, attributes) {
  const input = h("input.et-input", { required: true, ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.value);
  };
  return h(
    "form.et-row.et-form",
    { onsubmit },
    labelled(label, input),
    h("button.et-button.et-primary", action),
  );
}

export function drawTick(label, checked, choose, attributes) {
  const onchange = (event) => choose(event.target.checked);
  return h("label.et-tick", h("input", { type: "checkbox", checked, onchange, ...attributes }), label);
}

/** Buttons of which one is pressed. `entries` are [value, label]. */
export function drawSwitch(name, entries, current, choose) {
  const buttons = entries.map(([value, label]) =>
    button(label, () => choose(value), { "aria-pressed": value === current, "data-key": `${name}-${value}` }),
  );
  return h(".et-switch", { role: "group", "aria-label": name }, buttons);
}

export function drawSelect(label, entries, current, choose, attributes = {}) {
  const options = entries.map(([value, text]) => h("option", { selected: value === current }, text));
  const onchange = (event) => choose(entries[event.target.selectedIndex][0]);
  const select = h(
    "select.et-input",
    { onchange, "data-key": label, "aria-label": label, ...attributes },
    options,
  );
  return labelled(label, select);
}

/** A list, or without `choices` a tick box, above its explanation or the reason that it clashes. */
export function drawField({ label, help, choices, value, disabled, clash }, choose) {
  const control = choices.length
    ? drawSelect(label, choices, value, choose, { disabled, "aria-invalid": Boolean(clash) })
    : drawTick(label, value, choose, { disabled, "data-key": label });
  return h(".et-stack.et-setting", { class: clash && "et-clash" }, control, h("small", clash || help));
}

/** A list of what people call the rules, in which choosing a name leads to its field. */
function drawFinder(options) {
  const names = options
    .flatMap(({ label, nicknames }) => nicknames.map((name) => [label, `${capital(name)}: ${label}`]))
    .sort(([, one], [, other]) => one.localeCompare(other));
  const find = (label) => {
    finder.querySelector("select").selectedIndex = 0;
    finder.parentElement.querySelector(`[data-key="${CSS.escape(label)}"]`)?.focus();
  };
  const help = "Your table may know a rule by another name.";
  const finder = drawField(
    { label: "Find a rule", help, choices: [[null, "Choose a name"], ...names], value: null },
    find,
  );
  return finder;
}

function capital(name) {
  return name[0].toUpperCase() + name.slice(1);
}

export function drawRules({ presets, preset, options }, send) {
  const choices = presets.map((name) => [name, capital(name)]);
  if (!preset) choices.unshift([null, "Your own"]);
  const help = "A starting point. Change any rule below.";
  return [
    drawField(
      { label: "Preset", help, choices, value: preset },
      (name) => name && send("set_preset", { name }),
    ),
    drawFinder(options),
    options.map((option) => drawField(option, (value) => send("set_rule", { name: option.name, value }))),
  ];
}

/** The rules, folded under their name. */
export function rulesForm(send, selector = ".et-stack") {
  const [title, fields] = [h("summary"), region(selector)];
  function draw(rules, name = rules.preset ?? "house rules") {
    title.textContent = `Rules: ${name}`;
    fields.draw(rules, () => drawRules(rules, send));
  }
  return { element: h("details", title, fields.element), draw };
}

export function drawPlayers({ seat, label, choices, value }, send) {
  return drawSelect(label, choices, value, (players) => send("set_players", { players, seat }));
}

export function drawConditions({ score, topScore, players }, send) {
  const length = Math.max(topScore, score.us, score.them) + 1;
  const scores = Array.from({ length }, (_, points) => [points, String(points)]);
  const field = (label, name) =>
    drawSelect(label, scores, score[name], (value) => send("set_score", { name, value }));
  return h(
    ".et-conditions",
    field("Our score", "us"),
    field("Their score", "them"),
    drawPlayers(players[0], send),
  );
}
