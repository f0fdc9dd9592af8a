// The settings. A switch acts at once. Rules wait, since they can clash and they start a new game.

import { button, h, region } from "../common/dom.js";
import { drawField, drawRules, drawSwitch } from "../common/fields.js";

const TABS = ["Aids", "Players", "Rules", "Display"].map((tab) => [tab, tab]);

/** Returns the sheet: its `parts`, `draw(state)`, and `mayClose()`, which asks first about rules not in use. */
export function settingsSheet(python, close) {
  const [bar, body, foot] = [region("div"), region(".tb-form"), region(".et-panel.et-row.tb-form-foot")];
  foot.element.ariaLive = "polite";
  const ui = { tab: "Aids", asking: null, said: "", changes: 0 };
  let state = null;

  function update(changes) {
    Object.assign(ui, changes);
    draw(state);
  }

  // A refused change publishes nothing, so counting the changes is what puts its field back.
  async function change(type, fields, done = "") {
    const said = await python.ask(type, fields).then(
      () => done,
      (error) => error.message,
    );
    if (ui.asking === "leave" && said === done && !fields) close();
    else update({ said, asking: null, changes: ui.changes + (said !== done) });
  }

  function fields({ tabs, rules }) {
    if (ui.tab === "Rules") return drawRules(rules, change);
    return tabs[ui.tab].map(({ name, seat, ...field }) =>
      drawField(field, (value) =>
        name === "playbook"
          ? change("set_playbook", { seat, name: value })
          : change(seat ? "set_skill" : "switch", { name, seat, value }),
      ),
    );
  }

  /** What the foot of the form says, and then its buttons. */
  function offer({ form, lose_game }) {
    const ask = (asking) => () => update({ asking, said: "" });
    const apply = () => change("apply_rules", undefined, "A new game is dealt, by these rules.");
    const discard = ["Discard these rules", () => change("draft_rules")];
    if (ui.asking === "reset") {
      const cost = lose_game && form.reset_deals ? " That ends the game you are playing." : "";
      const reset = () =>
        change("reset_settings", undefined, "The settings and rules are the defaults again.");
      return [`Reset every setting and rule?${cost}`, ["Reset", reset], ["Cancel", ask(null)]];
    }
    if (!form.pending) return [ui.said, ["Reset to defaults", ask("reset")]];
    const leaving = ui.asking === "leave" ? "Before you go back: " : "";
    if (form.rules.clash) return [leaving + form.rules.clash, discard];
    if (form.question && ui.asking)
      return [`${leaving}New rules need a new game. ${form.question[0]}`, [form.question[1], apply], discard];
    return [
      leaving + (ui.said || "These rules are not in use yet."),
      ["Play by these rules", form.question ? ask("end") : apply],
      discard,
    ];
  }

  function draw(latest) {
    state = latest;
    const { form } = state;
    if (!form) return;
    bar.draw(ui.tab, () => drawSwitch("Tabs", TABS, ui.tab, (tab) => update({ tab })));
    body.draw([ui.tab, ui.changes, form.tabs[ui.tab] ?? form.rules], () => fields(form));
    const [text, ...buttons] = offer(state);
    foot.draw([text, ui.asking, buttons], () => [
      h("p", text),
      buttons.map(([label, press]) => button(label, press)),
    ]);
  }

  function mayClose() {
    if (!state.form?.pending) return true;
    update({ asking: "leave", said: "" });
    foot.element.querySelector("button").focus();
    return false;
  }

  return { parts: [bar, body, foot].map((part) => part.element), draw, mayClose };
}
