"""A rating: the cost of a player's decisions, placed among the computer levels' (docs/coach.md has the method)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil, sqrt
from statistics import fmean, variance

from euchre_tutor.ai.average import Z_95
from euchre_tutor.coach.scale import CLUB, LEVEL_NAMES, Discipline, stored
from euchre_tutor.engine.errors import plural

# The cost of each unaided decision in one hand.
RatedHand = Mapping[Discipline, Sequence[float]]

HANDS_RATED = 400
_FEWEST_DECISIONS = 30


@dataclass(frozen=True)
class Standing:
    """Points lost a decision, with their 95% interval, and `level_rates`: the same for levels 1 to 6."""

    title: str
    decisions: int
    rate: float
    interval: tuple[float, float]
    level_rates: tuple[float, ...]
    hands_needed: int
    # Rates over the earlier and the later half of the hands, once each half has enough, and whether they differ.
    change: tuple[float, float, bool] | None

    def place(self, rate: float) -> float:
        """Where a rate lies on the scale, as a level from 0.5 to 6.5."""
        ends = (self.level_rates[0] + (self.level_rates[0] - self.level_rates[1]) / 2, *self.level_rates, 0.0)
        levels = (0.5, *range(1, len(self.level_rates) + 1), len(self.level_rates) + 0.5)
        for at, (worse, better) in enumerate(pairwise(ends)):
            if better <= rate < worse:
                return levels[at] + (levels[at + 1] - levels[at]) * (worse - rate) / (worse - better)
        return levels[0]

    def name(self, rate: float) -> str:
        return LEVEL_NAMES[min(int(self.place(rate) + 0.5), len(LEVEL_NAMES)) - 1]

    @property
    def level(self) -> str | None:
        """The nearest level's name, once there are enough decisions for it to mean anything."""
        return None if self.hands_needed else self.name(self.rate)

    @property
    def summary(self) -> str:
        wait = f"About {plural(self.hands_needed, 'more unaided hand')} before it means anything."
        if not self.decisions:
            return wait
        (low, high), count = self.interval, plural(self.decisions, "decision")
        figure = f"{self.rate:.3f} points a decision ({low:.3f} to {high:.3f}) over {count}."
        if self.hands_needed:
            return f"{figure} {wait}"
        worst, best = self.name(high), self.name(low)
        return figure if worst == best else f"{figure} That could be anything from {worst} to {best}."

    @property
    def change_note(self) -> str | None:
        if self.change is None:
            return None if self.hands_needed else "It is too early to tell whether that is changing."
        before, after, is_real = self.change
        went = f"from {before:.3f} in the earlier half of your hands to {after:.3f} in the later"
        if not is_real:
            return f"No real change: luck could explain going {went}."
        return f"A real {'improvement' if after < before else 'slip'}, {went}."


def rating(hands: Sequence[RatedHand]) -> list[Standing]:
    """Overall and then each part, from hands in the order played."""
    return [
        _standing("Overall", hands, list(Discipline)),
        *(_standing(p.title(), hands, [p]) for p in Discipline),
    ]


def _costs(hands: Sequence[RatedHand], parts: Sequence[Discipline]) -> list[float]:
    return [cost for hand in hands for part in parts for cost in hand.get(part, ())]


def _standing(title: str, hands: Sequence[RatedHand], parts: Sequence[Discipline]) -> Standing:
    known, recent = stored().parts, hands[-HANDS_RATED:]
    costs, usual = _costs(recent, parts), [known[part].in_a_hand for part in parts]
    # The levels are given the player's own mix of decisions, of which aids may have taken out one part.
    mix = [len(_costs(recent, [part])) for part in parts] if costs else usual
    rates = [
        fmean([known[part].rates[level].mean for part in parts], mix) for level in range(len(LEVEL_NAMES))
    ]
    scale = tuple(accumulate(rates, min))
    # Enough to tell a club player from the next level up.
    spread = fmean([known[part].variance for part in parts], mix)
    enough = max(_FEWEST_DECISIONS, ceil(Z_95**2 * spread / (scale[CLUB] - scale[CLUB + 1]) ** 2))
    a_hand = sum(number for number, share in zip(usual, mix, strict=True) if share)
    needed, rate = max(0, ceil((enough - len(costs)) / a_hand)), fmean(costs or [0])
    change = _change(_costs(hands[-2 * HANDS_RATED :], parts), enough)
    return Standing(title, len(costs), rate, _interval(costs, spread / scale[CLUB]), scale, needed, change)


def _interval(costs: Sequence[float], an_error: float) -> tuple[float, float]:
    """Most costs are 0 and a few are large, so this is Fay and Feuer's gamma interval, not the normal one.

    It leaves room for one more error, of a club player's typical size, or a clean run would have no margin at all.
    """
    total, squares, count = sum(costs), sum(cost * cost for cost in costs), max(1, len(costs))

    def quantile(mean: float, spread: float, z: float) -> float:
        ninth = spread / (9 * mean * mean)  # Wilson and Hilferty's approximation
        return mean * max(0.0, 1 - ninth + z * sqrt(ninth)) ** 3

    low = quantile(total, squares, -Z_95) if total else 0.0
    return low / count, quantile(total + an_error, squares + an_error**2, Z_95) / count


def _change(costs: Sequence[float], enough: int) -> tuple[float, float, bool] | None:
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    if len(earlier) < enough:
        return None
    margin = Z_95 * sqrt(variance(costs) * (1 / len(earlier) + 1 / len(later)))
    return fmean(earlier), fmean(later), abs(fmean(later) - fmean(earlier)) > margin
