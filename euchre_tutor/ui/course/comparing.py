"""`compare` as a user meets it: with a progress bar, and a result that draws itself."""

from dataclasses import dataclass

from euchre_tutor.coach.trials import comparison
from euchre_tutor.coach.trials.comparison import Choice
from euchre_tutor.coach.trials.situation import Situation
from euchre_tutor.ui.pictures.findings import comparison_svg
from euchre_tutor.ui.waiting import progress_bar


@dataclass(frozen=True, repr=False)
class DrawnComparison(comparison.Comparison):
    def _repr_svg_(self) -> str:
        return comparison_svg(self)


def compare(
    situation: Situation, first: Choice, second: Choice, deals: int = 1000, seed: int = 1
) -> DrawnComparison:
    """Deal hands that fit a situation, and play each of them out after both choices.

    A choice is an action as text ("order"), or a function from South's view to an action or a card. It is made
    once a deal, and the computer plays the rest. To play whole hands by a function, use `match`.
    """
    with progress_bar("Dealing") as progress:
        return DrawnComparison(**vars(comparison.compare(situation, first, second, deals, seed, progress)))
