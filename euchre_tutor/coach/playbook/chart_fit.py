"""The whole-number weights and thresholds that lose least on a sample of hands.

Losses are whole thousandths of a point, so that every machine finds the same count.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import isqrt
from typing import NamedTuple

import numpy as np

from euchre_tutor.coach.playbook.count import (
    ALONE,
    PASS,
    TERMS,
    Count,
    Thresholds,
    candidates,
    column_for,
    without_bidding,
)
from euchre_tutor.engine import Action, View
from euchre_tutor.engine.compiled.state import Array

_HEAVIEST, _USUAL, _NEVER = 10, 10, 99
# What a change of weight must save, in thousandths of a point, times the root of the hands. Less may well be noise.
_WORTH_A_CHANGE = 28


class Judged(NamedTuple):
    """A hand, and the points that each action gives up with it."""

    view: View
    losses: Mapping[Action, float]


class _Hands:
    """One turn's hands, bid as `Count.bid` would. Arrays run by hand, then by candidate suit."""

    def __init__(self, hands: Sequence[Judged]) -> None:
        suits = [candidates(hand.view) for hand in hands]
        self.column, self.is_stuck = column_for(hands[0].view), PASS not in hands[0].losses
        self.calls = list(dict.fromkeys(suit.call for suit in suits[0]))
        self.call_of = np.array([self.calls.index(suit.call) for suit in suits[0]])
        self.terms = np.array([[[s.terms.get(name, 0) for name in TERMS] for s in row] for row in suits])
        rows = []
        for (view, losses), row in zip(hands, suits, strict=True):
            passing = losses.get(without_bidding(view), 0.0)
            bids = [[losses.get(suit.bid(alone), passing) for suit in row] for alone in (False, True)]
            rows.append([[passing] * len(row), *bids])
        self.passing, self.bidding, self.alone = (
            np.rint(1000 * np.array(rows)).astype(np.int64).swapaxes(0, 1)
        )

    def _losses(self, weights: Array, limits: Array) -> Array:
        """The total under each row of `limits`, which has a threshold for each call and then one for loners."""
        hands, strength = np.arange(len(self.terms)), self.terms @ weights[ALONE]
        strongest = strength.argmax(axis=1)
        spare = self.terms @ weights[self.column] - limits[:, None, self.call_of]
        bids = self.is_stuck | (spare.max(axis=2) >= 0)
        plain = np.where(bids, self.bidding[hands, spare.argmax(axis=2)], self.passing[:, 0])
        goes_alone = strength.max(axis=1) >= limits[:, -1:]
        return np.asarray(np.where(goes_alone, self.alone[hands, strongest], plain).sum(axis=1))

    def tuned(self, weights: Array, start: Array | None = None) -> tuple[int, Array]:
        """The least loss under these weights, with its thresholds. They are sought near `start`, if there is one."""
        limits = np.full(len(self.calls) + 1, _USUAL if self.is_stuck else _NEVER) if start is None else start
        # A stuck dealer's first threshold stays put, for the others to be measured from.
        places = list(reversed(range(self.is_stuck, len(limits))))
        for place in places * (3 if start is None else 1):
            values = np.arange(45) if start is None else limits[place] + np.arange(-3, 4)
            trials = np.tile(limits, (len(values) + 1, 1))
            trials[:, place] = [_NEVER, *values]
            losses = self._losses(weights, trials)
            ties = np.flatnonzero(losses == losses.min())
            limits = trials[0 if ties[0] == 0 else ties[len(ties) // 2]]
        return int(losses.min()), limits

    def thresholds(self, weights: Array) -> Thresholds:
        *calls, alone = self.tuned(weights)[1].tolist()
        return Thresholds(
            calls={call: least for call, least in zip(self.calls, calls, strict=True) if least < _NEVER},
            alone=alone if alone < _NEVER else None,
        )


def fitted(by_turn: Sequence[Sequence[Judged]], meanwhile: Callable[[], object] = lambda: None) -> Count:
    """Change one weight at a time by one, with the thresholds following, while that loses less."""
    turns, starts = [_Hands(hands) for hands in by_turn], [term.start for term in TERMS.values()]
    weights = np.array([[weight or 0 for weight in start] for start in starts]).T
    occurs = np.zeros(weights.shape, bool)
    for turn in turns:
        occurs[[turn.column, ALONE]] |= turn.terms.any(axis=(0, 1))
    free = [(column, term) for term, column in np.argwhere(occurs.T) if starts[term][column] is not None]
    best, improved = [turn.tuned(weights) for turn in turns], True
    enough = _WORTH_A_CHANGE * isqrt(sum(map(len, by_turn)))
    while improved:
        improved = False
        for place, step in product(free, (-1, 1)):
            meanwhile()
            trial = weights.copy()
            trial[place] += step
            tuned = [turn.tuned(trial, limits) for turn, (_, limits) in zip(turns, best, strict=True)]
            saved = sum(loss for loss, _ in best) - sum(loss for loss, _ in tuned)
            if saved > enough and abs(trial[place]) <= _HEAVIEST:
                weights, best, improved = trial, tuned, True
    columns = tuple(
        {name: weight for name, weight in zip(TERMS, column, strict=True) if weight}
        for column in (weights * occurs).tolist()
    )
    return Count(weights=columns, thresholds=tuple(turn.thresholds(weights) for turn in turns))
