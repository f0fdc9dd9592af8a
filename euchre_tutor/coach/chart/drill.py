"""Practice at the count, on hands near its thresholds."""

from dataclasses import dataclass
from itertools import islice

from euchre_tutor.coach.chart.system import BiddingChart
from euchre_tutor.coach.drills import Drill
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import hint
from euchre_tutor.coach.playbook.count import TURNS, Count
from euchre_tutor.coach.themes import Theme
from euchre_tutor.engine import Action, EuchreError
from euchre_tutor.engine.dealing import derived

THEME = Theme("chart", "The bidding count", "bidding-chart.ipynb")
# How near its threshold a count must be. A threshold lies between its own figure and the one below.
NEAR = 2.5
_HANDS_A_TURN, _TURNS_TRIED = 30, 40


@dataclass(frozen=True, repr=False)
class CountDrill(Drill):
    count: Count

    @property
    def question(self) -> str:
        return "Count the hand. What do you bid?"

    def feedback(self, action: Action | str) -> str:
        return f"{super().feedback(action)} {self.count.working(self.view)}"


def count_drill(chart: BiddingChart, seed: int) -> CountDrill:
    """A hand just over or under a threshold, where the tutor bids as the count does and finds the rest wrong."""
    count, conditions = chart.count, chart.conditions
    # The seed settles the side, lest "pass" be a good guess.
    is_over, is_loner = derived(seed, "side") % 2, conditions.rules.loners and derived(seed, "alone") % 4 == 0
    for attempt in range(_TURNS_TRIED):
        turn = TURNS[derived(seed, attempt) % len(TURNS)]
        for view in islice(conditions.views(turn, f"drill {seed} {attempt}"), _HANDS_A_TURN):
            spare = count.spare(view, is_loner)[0] + 0.5
            if abs(spare) < NEAR and (spare > 0) == is_over:
                advice, bid = hint(view, players=conditions.players), count.bid(view)
                others = (action for action in view.legal_actions() if action.kind != bid.kind or is_loner)
                if advice.best == bid and all(grade(advice, a).grade.is_error for a in others if a != bid):
                    return CountDrill(THEME, advice, count)
    raise EuchreError("No clear-cut hand turned up near this chart's thresholds.")
