"""What each choice is worth: the one way from a view, and a model of the players, to played-out layouts."""

from collections.abc import Sequence

import numpy as np

from ...engine import Action, View
from ...engine.compiled.state import Array
from ..styles import Players
from ..winning import MOST_POINTS, POINTS, win_chance
from .belief import Belief
from .estimates import Sample
from .lines import Lines


def win_chances(view: View) -> Array:
    """The viewer's chance to win the game after each net score of this hand."""
    team, chances = view.seat.team, []
    for points in POINTS:
        score = list(view.score)
        score[team if points > 0 else 1 - team] += abs(points)
        chance = win_chance(
            view.rules, (score[0], score[1]), view.dealer.left, view.hands_played + (1 if points else 0)
        )
        chances.append(1 - chance if team else chance)
    return np.array(chances)


class Valuation:
    """Some actions, or all of them, to be played in the same likely layouts."""

    def __init__(self, view: View, players: Players, seed: int | None, among: Sequence[Action] = ()) -> None:
        self.view, self.lines, self.chances = view, Lines(view, among), win_chances(view)
        self.belief = Belief(view, players, seed)
        self.point_value = float(self.chances[MOST_POINTS + 2] - self.chances[MOST_POINTS - 2]) / 4


def evaluate(
    view: View, actions: Sequence[Action], players: Players, layouts: int, seed: int
) -> dict[Action, float]:
    """A few actions searched alone, for a fraction of a hint's time. Gaps are in points at this score."""
    job = Valuation(view, players, seed, actions)
    scale = job.chances / job.point_value if job.point_value > 0 else np.array(POINTS, np.float64)
    played = job.lines.try_in(job.belief, layouts)
    means = Sample(played.weights).mean(scale[played.results["points"] + MOST_POINTS]).tolist()
    return {action: mean for alike, mean in zip(job.lines.actions, means, strict=True) for action in alike}
