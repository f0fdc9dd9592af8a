"""A search's figures for one decision, and which gaps in them are real. Reasons are made from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from euchre_tutor.ai import Option, Players
from euchre_tutor.ai.search.estimates import PassOutcome
from euchre_tutor.engine import Action, Card, EuchreError, Seat, View

# A long search can prove a gap too small to be worth a player's thought. In points.
NEGLIGIBLE = 0.01


@dataclass(frozen=True, repr=False)
class Assessment:
    view: View
    options: tuple[Option, ...]
    holdings: Mapping[Card, Mapping[Seat, float]]
    layouts: int
    point_value: float
    level: int
    players: Players
    seed: int
    aggression: float = 0
    rough: bool = False
    after_pass: tuple[PassOutcome, ...] = field(default=(), compare=False)

    @property
    def best(self) -> Action:
        return self.options[0].action

    def option(self, action: Action | str) -> Option:
        """The estimates for one legal action."""
        wanted = Action.parse(action)
        for option in self.options:
            if option.action == wanted:
                return option
        choices = ", ".join(str(option.action) for option in self.options)
        raise EuchreError(f"You cannot {wanted} here. The choices are: {choices}.")

    def loss(self, option: Option) -> tuple[float, float]:
        """How far an option trails the best and the margin of that gap, in points at this score."""
        best = self.options[0]
        if self.point_value <= 0:
            return best.points - option.points, option.points_margin
        return (best.win_chance - option.win_chance) / self.point_value, option.win_margin / self.point_value

    def _beyond_noise(self, sign: int) -> tuple[Action, ...]:
        losses = ((*self.loss(option), option.action) for option in self.options[1:])
        return tuple(action for gap, margin, action in losses if sign * gap > max(margin, NEGLIGIBLE))

    @cached_property
    def worse(self) -> tuple[Action, ...]:
        """The actions that trail the best by more than noise, the nearest first."""
        return self._beyond_noise(1)

    @cached_property
    def overruled(self) -> tuple[Action, ...]:
        """The actions with clearly better numbers that `aggression` has passed over."""
        return self._beyond_noise(-1) if self.aggression else ()

    @property
    def equals(self) -> tuple[Action, ...]:
        """The other actions that the search cannot tell from the best."""
        return tuple(o.action for o in self.options[1:] if o.action not in self.worse + self.overruled)

    @property
    def too_close(self) -> bool:
        return bool(self.equals)

    @property
    def rough_note(self) -> str | None:
        """A sentence, when the numbers rest on too few deals."""
        if not self.rough:
            return None
        return "These numbers are rough: very few deals of the unseen cards fit what the others have done."
