"""Two choices played out in the same new layouts, each of which can be looked at."""

from ...engine import Action, Deal, View
from ...engine.compiled.state import Array
from ...engine.deal import layout_as_deal
from ...engine.dealing import derived
from ..styles import Players
from ..winning import MOST_POINTS
from .estimates import Option, Sample, options_from
from .valuation import Valuation


class Duel(Valuation):
    """`rollouts` has a column for each action, and `wins` the chance to win the game after each result."""

    def __init__(
        self, view: View, actions: tuple[Action, Action], players: Players, seed: int | None, layouts: int
    ) -> None:
        super().__init__(view, players, seed if seed is None else derived(seed, "duel"), actions)
        self.actions = actions
        self.rollouts = self.lines.try_in(self.belief, layouts)
        self.wins: Array = self.chances[self.rollouts.results["points"] + MOST_POINTS]

    def options(self, among: Array) -> tuple[Option, ...]:
        """The estimates for both actions in some of the layouts."""
        sample, results = Sample(self.rollouts.weights[among]), self.rollouts.results[among]
        return options_from(self.view, self.lines.actions, [0, 1], sample, results, self.chances)

    def deal(self, layout: int) -> Deal:
        """One layout at the view's point."""
        deal = layout_as_deal(self.belief.evidence, self.view.rules, int(self.rollouts.keys[layout]))
        assert deal is not None, "a layout that was played out fits the view"
        return deal

    def played(self, layout: int, line: int) -> Deal:
        """One layout as it was played to the end after one of the actions."""
        start = self.deal(layout).apply(self.actions[line])
        return self.lines.replay(self.belief, int(self.rollouts.keys[layout]), line, start)
