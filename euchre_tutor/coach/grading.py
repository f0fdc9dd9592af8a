"""What a choice lost against the best one, and the word for it."""

from dataclasses import dataclass
from enum import StrEnum

from euchre_tutor.coach.hints import Hint
from euchre_tutor.engine import Action


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    DUBIOUS = "dubious"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def severity(self) -> int:
        """0 for the best choice, up to 4 for a blunder."""
        return list(Grade).index(self)

    @property
    def mark(self) -> str:
        """The annotator's sign, as in chess."""
        return ("", "", "?!", "?", "??")[self.severity]

    @property
    def is_error(self) -> bool:
        return self in _FLOORS


# The least loss that earns each grade, in points, after its margin has been taken off.
_FLOORS = {Grade.BLUNDER: 0.40, Grade.MISTAKE: 0.15, Grade.DUBIOUS: 0.04}
_VERDICTS = {
    Grade.FINE: "Fine",
    Grade.DUBIOUS: "Dubious",
    Grade.MISTAKE: "A mistake",
    Grade.BLUNDER: "A blunder",
}


@dataclass(frozen=True)
class Judgement:
    """One action, graded.

    `points_lost` and `win_chance_lost` are the gaps as measured. `cost` is the lost chance of winning, in
    points at this score, and is 0 where the gap may be noise.
    """

    action: Action
    grade: Grade
    points_lost: float
    win_chance_lost: float
    cost: float

    @property
    def summary(self) -> str:
        if self.grade is Grade.BEST:
            return "The best choice."
        if not self.cost:
            return "Fine: it is too close to the best choice to tell them apart."
        losses = []
        if self.points_lost >= 0.005:
            losses.append(f"{self.points_lost:.2f} points")
        if self.win_chance_lost >= 0.0005:
            losses.append(f"{self.win_chance_lost:.1%} in the chance to win the game")
        return f"{_VERDICTS[self.grade]}: it costs {' and '.join(losses) or 'very little at this score'}."


def grade(hint: Hint, action: Action | str) -> Judgement:
    """Judge an action by the part of its loss that noise cannot explain."""
    best, chosen = hint.options[0], hint.option(action)
    gap, margin = hint.loss(chosen)
    if gap <= 0:
        return Judgement(chosen.action, Grade.BEST, 0.0, 0.0, 0.0)
    return Judgement(
        chosen.action,
        next((word for word, floor in _FLOORS.items() if gap - margin >= floor), Grade.FINE),
        points_lost=max(0.0, best.points - chosen.points),
        win_chance_lost=max(0.0, best.win_chance - chosen.win_chance),
        cost=gap if chosen.action in hint.worse else 0.0,
    )
