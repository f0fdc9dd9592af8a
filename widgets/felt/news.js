// What a screen reader is told when the state changes.

import { cardName, SUIT_SYMBOLS } from "../common/cards.js";

const TITLES = { advice: "Hint: ", analysis: "Bid analysis ready. Best: ", objection: "" };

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
        `${state.result.headline}. ${state.outcome}`,
        `We have ${state.score[0]}, they have ${state.score[1]}.`,
      );
    else if (state.legal.length) lines.push(state.prompt);
  }
  for (const [name, title] of Object.entries(TITLES)) {
    const { headline, text } = state[name] ?? {};
    if (headline && headline !== before[name]?.headline) lines.push(`${title}${headline}. ${text}`);
  }
  return lines.map(spoken);
}
