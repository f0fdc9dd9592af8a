"""Two choices, each played out on the same deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from euchre_tutor.ai import result_of, win_chance
from euchre_tutor.ai.average import Average
from euchre_tutor.ai.threads import Progress, with_progress
from euchre_tutor.coach.choosers import action_from
from euchre_tutor.coach.frames import frame
from euchre_tutor.coach.trials.situation import OutOfReach, Situation
from euchre_tutor.engine import Action, Card, Deal, EuchreError, Rules, Seat, View

if TYPE_CHECKING:
    from pandas import DataFrame

# An action as text, or a function that picks an action or a card from what South can see.
Choice = str | Action | Callable[[View], str | Action | Card]

# With fewer, a margin from the normal curve would promise more than it can keep.
FEWEST_DEALS = 30


class Result(NamedTuple):
    """How North-South fared: their points less the opponents', their tricks, their chance of the game."""

    points: Average
    tricks: Average
    win_chance: Average


@dataclass(frozen=True)
class Finding:
    """What a trial measured. `gap` is above zero where the first choice, or the saying, does better."""

    deals: int
    unit: str
    gap: Average
    figures: dict[str, Average]


@dataclass(frozen=True)
class Comparison:
    """`gap` is first less second, deal by deal, which cancels most of the luck of the cards."""

    names: tuple[str, str]
    score: tuple[int, int]
    deals: int
    first: Result
    second: Result
    gap: Result

    def finding(self) -> Finding:
        """In points at 0–0. At any other score points can mislead, so in the chance to win the game."""
        unit = "win_chance" if any(self.score) else "points"
        first, second, gap = (getattr(result, unit) for result in (self.first, self.second, self.gap))
        return Finding(self.deals, unit, gap, dict(zip(self.names, (first, second), strict=True)))

    def to_frame(self) -> "DataFrame":
        """A row for each choice, and one for the gap between them."""
        rows = []
        for name, result in zip((*self.names, "gap"), (self.first, self.second, self.gap), strict=True):
            row: dict[str, object] = {"choice": name}
            for unit, (mean, margin) in result._asdict().items():
                row |= {unit: mean, f"{unit}_margin": margin}
            rows.append(row)
        return frame(rows)

    def __repr__(self) -> str:
        mean, margin = self.gap.points
        first, second = self.names
        return f"<{first} against {second}: {mean:+.2f} ± {margin:.2f} points over {self.deals:,} deals>"


def compare(
    situation: Situation,
    first: Choice,
    second: Choice,
    deals: int = 1000,
    seed: int = 1,
    progress: Progress | None = None,
) -> Comparison:
    """Make each choice in the same deals, and let every seat play on from its own cards, as in a hint.

    Only deals that reach a turn with both choices open are used.
    """
    is_open = can_choose(*(Action.parse(choice) for choice in (first, second) if not callable(choice)))
    is_wanted = situation.when or (lambda _: True)
    matches = replace(situation, when=lambda view: is_open(view) and is_wanted(view)).deals(deals, seed)
    if deals < FEWEST_DEALS:
        raise EuchreError(f"A comparison needs at least {FEWEST_DEALS} deals to give an honest margin.")
    firsts, seconds = [], []
    names = (_name(first, "first choice"), _name(second, "second choice"))
    try:
        for deal in with_progress(matches, deals, progress):
            firsts.append(_outcome(situation, deal, first))
            seconds.append(_outcome(situation, deal, second))
    except OutOfReach:
        raise OutOfReach(" with “{}” and “{}” both open".format(*names)) from None
    gaps = [
        [one - other for one, other in zip(*outcomes, strict=True)]
        for outcomes in zip(firsts, seconds, strict=True)
    ]
    return Comparison(names, situation.score, deals, _result(firsts), _result(seconds), _result(gaps))


def can_choose(*choices: Choice) -> Callable[[View], bool]:
    """A test for `Situation.when`, which finds the first turn in a deal at which both choices are open."""

    def is_open(view: View, choice: Choice) -> bool:
        try:
            picked = choice(view) if callable(choice) else Action.parse(choice)
        except IndexError:  # a habit, with no such card in the hand
            return False
        return any(picked in (action, action.card) for action in view.legal_actions())

    return lambda view: all(is_open(view, choice) for choice in choices)


def _name(choice: Choice, unnamed: str) -> str:
    name = getattr(choice, "__name__", "<lambda>") if callable(choice) else str(choice)
    return unnamed if name == "<lambda>" else name.replace("_", " ")


def _result(outcomes: Sequence[Sequence[float]]) -> Result:
    return Result(*map(Average.of, zip(*outcomes, strict=True)))


def _outcome(situation: Situation, deal: Deal, choice: Choice) -> tuple[float, float, float]:
    if callable(choice):
        view = deal.view(Seat.S, score=situation.score)
        if (picked := choice(view)) is None:
            raise EuchreError(
                "compare calls a function once a deal, at the one turn that the situation describes, so it must "
                "choose there. To play whole hands with a function that may return None, use match."
            )
        choice = action_from(picked, view)
    tricks, (ours, theirs) = result_of(deal.apply(choice), situation.players, situation.score, Seat.S)
    score = (situation.score[0] + ours, situation.score[1] + theirs)
    return (
        ours - theirs,
        tricks[0],
        _win_chance(situation.rules, score, deal.dealer.left, int(ours != theirs)),
    )


@cache
def _win_chance(rules: Rules, score: tuple[int, int], dealer: Seat, hands_played: int) -> float:
    return win_chance(rules, score, dealer, hands_played)
