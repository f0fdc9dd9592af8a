// How advice highlights the cards and buttons of the felt.

/** What the advice says of the actions that `matches` picks out: the best one's figures, and how to show them. */
export function highlightsOf(advice, matches) {
  const { best, equals = [], chosen, options } = advice ?? {};
  const among = (...actions) => actions.some((action) => action && matches(action));
  return {
    estimate: options?.rows.find(({ action }) => matches(action)),
    states: { suggested: among(best), equal: among(...equals), chosen: among(chosen) },
  };
}
