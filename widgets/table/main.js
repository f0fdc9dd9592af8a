// The table: draws each state from Python, and sets the pace by asking for one computer move at a time.

import { button, ESCAPE, h, redraw, region } from "../common/dom.js";
import { widget } from "../common/widget.js";
import { feltArea } from "../felt/felt.js";
import { timing } from "../felt/motion.js";
import {
  analysisPanel,
  counterPanel,
  gamePanel,
  hintPanel,
  holdingsPanel,
  objectionPanel,
  storyPanel,
} from "./aids.js";
import { commandsFor } from "./commands.js";
import { news } from "./news.js";
import { result } from "./result.js";
import { menu, toolbar } from "./toolbar.js";

// Asking again for a slow move costs nothing, and is how a kernel that died while thinking gets noticed.
const ASK_AGAIN_MS = 4000;

function status(state, ui) {
  if (ui.sent || state.computer_to_act || (state.hand_over && ui.reading)) return "waiting";
  if (state.hand_over) return state.game_over ? "game-over" : "hand-over";
  return state.objection ? "objection" : state.held ? "waiting" : "yours";
}

function sideArea(commands) {
  const parts = Array.from({ length: 7 }, () => region("div"));
  const [objection, hint, analysis, counter, holdings, game, story] = parts;
  function draw(state) {
    const { advice, thinking } = state;
    const wasClosed = !analysis.element.firstChild;
    objection.draw(state.objection, (facts) => objectionPanel(facts, commands.answer));
    hint.draw({ advice, thinking, hasAnalysis: Boolean(state.analysis) }, hintPanel);
    analysis.draw(state.analysis, analysisPanel);
    // On a phone it opens below the fold, and the click would seem to have done nothing.
    if (wasClosed && state.analysis) analysis.element.scrollIntoView({ block: "nearest" });
    counter.draw(state.counter, counterPanel);
    holdings.draw(state.holdings, holdingsPanel);
    const { away, house_rules, aids_used, competitive, game_over } = state;
    game.draw({ away, house_rules, aids: competitive || game_over ? aids_used : null }, gamePanel);
    story.draw(!competitive && state.story, storyPanel);
  }
  const panels = parts.map((part) => part.element);
  return { draw, element: h(".tb-side", panels) };
}

/** What the felt shows of a state: a finished trick while it is read or looked back at, and what to say. */
function onFelt(state, { reading, peeking }) {
  const last = (reading || peeking) && state.earlier.at(-1);
  const scene = { ...state, trick: last || state.trick, choices: state.held ? [] : state.choices };
  if (last && peeking) return [scene, `Last trick: ${state.seats[last.winner].name} took it.`];
  return [scene, last && !state.legal.length ? state.story.at(-1) : state.prompt];
}

/** New words that end below the fold are brought up, if the felt is in view and as far as it stays so. */
function showWords(words, said, felt) {
  const { top, bottom } = felt.getBoundingClientRect();
  if (!words || words.textContent === said || top < 0 || bottom > innerHeight) return;
  for (const part of [words, felt]) part.scrollIntoView({ block: "nearest" });
}

function setUp(root, python) {
  const ui = {
    sent: null,
    complaint: null,
    reading: false,
    peeking: false,
    more: false,
    leaving: false,
  };
  const table = { state: null, ui, update, openSheet, closeSheet };
  const commands = commandsFor(table, python);
  const felt = feltArea({ choose: commands.act, refuse: commands.refuse });
  const overlay = region(".tb-overlay");
  felt.cloth.append(overlay.element);
  const side = sideArea(commands);
  const [tools, extras] = [region(".tb-tools"), region(".tb-extras")];
  const play = h(".tb-play", felt.element, tools.element, extras.element, side.element);
  const sheet = h(".tb-sheet.et-stack", { hidden: true, tabindex: -1, role: "group" });
  let timer = null;
  let opened = null;

  /** Put the keyboard on whatever the learner must deal with next. */
  function focus() {
    const wanted = [
      ":is(.tb-objection, .tb-overlay, .tb-choices) button",
      '.tb-hand [aria-disabled="false"]',
    ];
    const next = wanted.map((selector) => play.querySelector(selector)).find(Boolean);
    (next ?? felt.element).focus({ preventScroll: true });
  }

  function update(changes) {
    Object.assign(ui, changes);
    const { state } = table;
    const { can, hands_shown, competitive, away, lose_game } = state;
    const focused = document.activeElement;
    const hadFocus = play.contains(focused);
    root.classList.toggle("tb-compact", state.compact);
    root.classList.toggle("tb-competitive", competitive);
    root.dataset.state = status(state, ui);
    root.dataset.version = state.version;
    const [scene, prompt] = onFelt(state, ui);
    const { glide } = timing(state.speed);
    felt.draw(scene, {
      advice: state.advice,
      prompt,
      complaint: ui.complaint,
      raised: ui.sent ?? state.held,
      glide,
    });
    overlay.draw(state.result && !ui.reading && !ui.peeking && [state.result, can], () =>
      result(state, commands),
    );
    root.classList.toggle("tb-opened", ui.more);
    const said = side.element.querySelector(".et-words")?.textContent;
    side.draw(state);
    if (!state.analysis) showWords(side.element.querySelector(".et-words"), said, felt.element);
    opened?.draw?.(state);
    tools.draw({ can, lastTrick: state.earlier.length > 0, peeking: ui.peeking, more: ui.more }, (facts) =>
      toolbar(facts, commands),
    );
    const aids = { counter: Boolean(state.counter), holdings: Boolean(state.holdings) };
    extras.element.classList.toggle("tb-shown", ui.more || ui.leaving);
    extras.draw({ can, hands_shown, competitive, away, lose_game, leaving: ui.leaving, ...aids }, (facts) =>
      menu(facts, commands),
    );
    // The table never takes the focus from elsewhere on the page; it only keeps what it was given.
    const lost = !play.contains(document.activeElement) || document.activeElement === felt.element;
    if (hadFocus && ui.leaving && lost) extras.element.querySelector("button:last-of-type").focus();
    else if (hadFocus && (lost || (state.objection && felt.element.contains(focused)))) focus();
  }

  function later(wait, action) {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  }

  function step() {
    if (!table.state.computer_to_act || !sheet.hidden) return;
    python.send("step", { version: table.state.version });
    later(ASK_AGAIN_MS, step);
  }

  function carryOn() {
    const { think, read } = timing(table.state.speed);
    if (!ui.reading) return later(think, step);
    later(read, () => {
      update({ reading: false });
      later(think * 0.7, step);
    });
  }

  function closeSheet() {
    opened?.remove?.();
    opened = null;
    python.send("close_sheet");
    [sheet.hidden, play.hidden] = [true, false];
    redraw(sheet);
    update({ more: false });
    focus();
    carryOn();
  }

  /** `content` has `parts`, and may have `draw(state)`, `mayClose()` and `remove()`. */
  function openSheet(title, content) {
    opened = content;
    const leave = () => content.mayClose?.() === false || closeSheet();
    const back = button("Back to the table", leave, ESCAPE);
    redraw(sheet, h(".tb-sheet-head", h("strong", title), back), content.parts);
    content.draw?.(table.state);
    sheet.setAttribute("aria-label", title);
    [sheet.hidden, play.hidden] = [false, true];
    sheet.focus({ preventScroll: true });
    back.scrollIntoView({ block: "nearest" });
  }

  root.className = "et-table";
  root.append(h(".et-panel.tb-loading", "Shuffling…"));
  // A key held down would otherwise play a whole hand, as the focus moves from card to card.
  play.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  python.onClose(() => {
    clearTimeout(timer);
    opened?.remove?.();
  });
  python.send("watch");

  return (state) => {
    if (!state.seats) return;
    const before = table.state;
    table.state = state;
    if (!before) redraw(root, play, sheet);
    else for (const line of news(before, state)) python.announce(line);
    // The address follows the game, so that a reload comes back to it.
    if (before && state.query !== before.query)
      history.replaceState(history.state, "", location.pathname + state.query);
    if (state.version === before?.version) return update({});
    const justTaken = before?.trick.plays.length > 0 && state.earlier.length > before.earlier.length;
    update({ reading: justTaken && state.trick.plays.length === 0, complaint: null, peeking: false });
    carryOn();
  };
}

export default widget(setUp);
