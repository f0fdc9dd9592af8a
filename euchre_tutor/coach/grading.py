"""What a choice lost against the best one, and the word for it."""

from dataclasses import dataclass
from enum import StrEnum

from euchre_tutor.coach.hints import Hint
from euchre_tutor.engine import Action, EuchreError
from euchre_tutor.engine.errors import quoted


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
    def sign(self) -> str:
        """The annotator's sign, as in chess."""
        return ("", "", "?!", "?", "??")[self.severity]

    mark = sign  # its name in the first releases

    @property
    def is_error(self) -> bool:
        return self.severity >= Grade.DUBIOUS.severity


COST_KEY = "An error's cost is the chance to win that it gives up, counted in points at that score."

# The least cost of each grade of error.
_FLOORS = {Grade.BLUNDER: 0.40, Grade.MISTAKE: 0.15, Grade.DUBIOUS: 0.04}
_VERDICTS = {Grade.DUBIOUS: "Dubious", Grade.MISTAKE: "A mistake", Grade.BLUNDER: "A blunder"}


@dataclass(frozen=True)
class Judgement:
    """One action, graded.

    `cost` is the one measure that a player is shown: the chance to win that an error gave up, in points at
    this score, and 0 for any other choice. `points_lost` and `win_chance_lost` are the gaps as measured.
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
        if self.grade is Grade.FINE:
            return "Fine: it is too close to the best choice to count as an error."
        return f"{_VERDICTS[self.grade]}: it costs {self.cost:.2f} points at this score."


def grade(hint: Hint, action: Action | str) -> Judgement:
    """Judge an action. It is an error if noise cannot explain its loss, and its cost says how bad a one."""
    if not isinstance(hint, Hint):
        raise EuchreError(f"An action is graded against a hint, not against {quoted(hint)}.")
    best, chosen = hint.options[0], hint.option(action)
    gap, margin = hint.loss(chosen)
    if gap <= 0:
        return Judgement(chosen.action, Grade.BEST, 0.0, 0.0, 0.0)
    cost = gap if gap - margin >= _FLOORS[Grade.DUBIOUS] else 0.0
    return Judgement(
        chosen.action,
        # Rounded as it is shown, so that one figure never has two grades.
        next((word for word, floor in _FLOORS.items() if round(cost, 2) >= floor), Grade.FINE),
        points_lost=max(0.0, best.points - chosen.points),
        win_chance_lost=max(0.0, best.win_chance - chosen.win_chance),
        cost=cost,
    )
