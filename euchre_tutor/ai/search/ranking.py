"""The search: try every choice in the same likely layouts, and take the one that wins the game most often."""

import numpy as np

from ...engine import Action, EuchreError, Phase, View
from ...engine.compiled.codes import encode
from ...engine.compiled.state import Array
from ...engine.errors import quoted, whole_number
from ..people import POINTS_PER_AGGRESSION, boldness
from ..styles import Players, checked_aggression
from ..winning import MOST_POINTS, POINTS
from .belief import MOST_LAYOUTS, too_few
from .estimates import Estimates, Sample, holdings_from, options_from, pass_outcomes
from .lines import Rollouts
from .valuation import Valuation

HINT_LAYOUTS = {1: 64, 2: 96, 3: 128, 4: 256, 5: 640, 6: 1536}
PLAYER_LAYOUTS = (128, 384, 1024)  # at most, for levels 4, 5 and 6

# All in points, or what a point is worth at the score.
_TRICK_WORTH = 0.01  # settles choices that score alike
_POINTS_WORTH = 0.02  # likewise, when the game is all but decided
_MODEL_ERROR_BID, _MODEL_ERROR_CARD = 0.08, 0.03  # how far the network's gaps are taken to be off
_OBVIOUS, _NEGLIGIBLE = 0.3, 0.015

_BEYOND_NOISE, _CLEAR = 1.9, 2.0  # standard errors


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise EuchreError(f"Advice needs one player's view, such as deal.view('S'), not {quoted(view)}.")
    if view.turn is None:
        raise EuchreError("This hand is over, so there is nothing to decide.")
    if view.turn != view.seat:
        raise EuchreError(f"It is {view.turn.label}'s turn, not {view.seat.label}'s.")
    if not view.knows_hand:
        raise EuchreError(
            f"Some of {view.seat.label}'s cards at this point are not known, so there is no advice."
        )


def _points_short(view: View) -> list[int]:
    """How far each team is from the end, with two points for each hand left where hands are counted."""
    if view.rules.hands_to_play:
        return [2 * (view.rules.hands_to_play - view.hands_played)]
    return [view.rules.points_to_win - points for points in view.score]


class _Search(Valuation):
    def __init__(self, view: View, players: Players, seed: int | None, aggression: float) -> None:
        check_turn(view)
        super().__init__(view, players, seed)
        self._worth = self.chances / max(self.point_value, 1e-6) + _POINTS_WORTH * np.array(POINTS)
        # Near the end of a game one result can outweigh all others, and the network knows such scores less well.
        self._stakes = 3.0 if min(_points_short(view)) <= view.rules.loner_points else 1.0
        bold = np.array([boldness(encode(alike[0], view.upcard.index)[0]) for alike in self.lines.actions])
        self._lean = POINTS_PER_AGGRESSION * checked_aggression(aggression) * bold - self.lines.style_costs

    def obvious_line(self) -> int | None:
        """The network's choice, where it is so far ahead that no search would change it."""
        merit = self._lean - self.lines.model_gaps
        return int(np.argmax(merit)) if np.sum(merit > merit.max() - _OBVIOUS * self._stakes) == 1 else None

    def _values(self, rollouts: Rollouts) -> Array:
        points, tricks = rollouts.results["points"], rollouts.results["tricks"]
        return np.asarray(self._worth[points + MOST_POINTS] + _TRICK_WORTH * tricks)

    def ranking(self, rollouts: Rollouts) -> tuple[list[int], bool]:
        """The lines from best to worst, and whether the best is clear."""
        sample, values = Sample(rollouts.weights), self._values(rollouts)
        model = int(np.argmin(self.lines.model_gaps))
        means, errors = sample.mean(values), sample.gap_errors(values, model, 2.0)
        # The network's own gaps count as evidence too: much beside a noisy gap, little beside a precise one.
        doubt = _MODEL_ERROR_CARD if self.view.phase is Phase.PLAY else _MODEL_ERROR_BID
        doubt = (doubt + self.lines.model_gaps / 2) * self._stakes
        trust = errors * errors / (errors * errors + doubt * doubt)
        merit = (1 - trust) * (means - means[model]) - trust * self.lines.model_gaps + self._lean
        best, leader = int(np.argmax(merit)), int(np.argmax(means + self._lean))
        errors = sample.gap_errors(values, best, 2.0)
        # It may settle a near-tie, but never overrule a gap that is beyond the margin.
        if (means + self._lean)[leader] - (means + self._lean)[best] > _BEYOND_NOISE * errors[leader]:
            best, errors = leader, sample.gap_errors(values, leader, 2.0)
        clear = bool(np.all(merit[best] - merit + _NEGLIGIBLE >= _CLEAR * errors))
        rest = sorted(
            set(range(len(merit))) - {best}, key=lambda line: (-means[line], -self._lean[line], line)
        )
        return [best, *rest], clear


def search(
    view: View,
    level: int = 6,
    players: Players = "expert",
    seed: int | None = 1,
    aggression: float = 0,
    layouts: int | None = None,
) -> Estimates:
    """Estimates for every legal action. The level sets how many layouts are tried, unless `layouts` does."""
    level = whole_number(level, "The level", 1, 6)
    layouts = HINT_LAYOUTS[level] if layouts is None else whole_number(layouts, "layouts", 1, MOST_LAYOUTS)
    job = _Search(view, players, seed, aggression)
    rollouts = job.lines.try_in(job.belief, layouts)
    sample, (order, _) = Sample(rollouts.weights), job.ranking(rollouts)
    options = options_from(view, job.lines.actions, order, sample, rollouts.results, job.chances)
    holdings = holdings_from(view, sample, rollouts.hands, job.belief.uniform_hands())
    after_pass = pass_outcomes(job.lines.actions, rollouts.weights, rollouts.results, job.chances)
    rough = too_few(sample.effective_size, layouts)
    return Estimates(options, holdings, sample.size, job.point_value, rough, after_pass)


def searched_choice(view: View, level: int, seed: int, aggression: float) -> Action:
    """A computer player's search, which stops as soon as its choice is clear."""
    job = _Search(view, "expert", seed, aggression)
    if (obvious := job.obvious_line()) is not None:
        return job.lines.actions[obvious][0]
    batches, drawn = [], 0
    for total in PLAYER_LAYOUTS[: level - 3]:
        batches.append(job.lines.try_in(job.belief, total - drawn))
        so_far = Rollouts(*map(np.concatenate, zip(*batches, strict=True)))
        drawn, (order, clear) = total, job.ranking(so_far)
        if clear:
            break
    return job.lines.actions[order[0]][0]
