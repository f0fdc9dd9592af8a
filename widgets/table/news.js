// What a screen reader is told when the state changes.

import { cardName, SUIT_SYMBOLS } from "../common/cards.js";

function spoken(text) {
  const letter = (symbol) => Object.keys(SUIT_SYMBOLS).find((suit) => SUIT_SYMBOLS[suit] === symbol);
  return text.replace(/(10|[2789JQKA])([♣♠♦♥])/g, (_, rank, symbol) => cardName(rank + letter(symbol)));
}

export function news(before, state) {
  const lines = [];
  if (state.version !== before.version) {
    const continues = before.story.every((line, index) => line === state.story[index]);
    lines.push(...state.story.slice(continues ? before.story.length : -1));
    if (state.result)
      lines.push(
        `${state.result.headline}. ${state.result.why}`,
        `We have ${state.score[0]}, they have ${state.score[1]}.`,
      );
    else if (state.legal.length) lines.push(state.prompt);
  }
  if (state.hint && !before.hint) lines.push(`Hint: ${state.hint.label}. ${state.hint.reason ?? ""}`);
  if (state.analysis && !before.analysis)
    lines.push(`Bid analysis ready. Best: ${state.analysis.options[0].label}.`);
  if (state.objection && !before.objection)
    lines.push(`The tutor prefers: ${state.objection.better}. ${state.objection.cost}`);
  return lines.map(spoken);
}
