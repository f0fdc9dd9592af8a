"""The chart as a user meets it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from euchre_tutor.ai.average import Average
from euchre_tutor.coach.bids import bid_view
from euchre_tutor.coach.chart.derive import ChartData
from euchre_tutor.coach.chart.hands import Conditions
from euchre_tutor.coach.chart.kinds import KINDS, TITLES, examples
from euchre_tutor.coach.grids import Grid
from euchre_tutor.coach.playbook import tables
from euchre_tutor.coach.playbook.count import TURNS, BiddingTurn, Call, Count
from euchre_tutor.engine import Action, Card, Pictured, View

_EXAMPLES = 3


@dataclass(frozen=True, repr=False)
class BiddingChart(Pictured):
    """A count for one table's rules, players and score, with what it costs against the tutor."""

    conditions: Conditions
    figures: ChartData

    @property
    def count(self) -> Count:
        return self.figures.count

    @property
    def costs(self) -> dict[BiddingTurn, Average]:
        """The points that a decision by the count gives up, by (round, position), on hands it was not fitted to."""
        return dict(zip(TURNS, self.figures.costs, strict=True))

    def advise(
        self, hand: str | Iterable[Card | str], upcard: Card | str, position: int = 1, round: int = 1
    ) -> Action:
        """The bid by the count alone. Position 1 is left of the dealer and 4 is the dealer."""
        return self.count.bid(self._view(hand, upcard, position, round))

    def working(
        self, hand: str | Iterable[Card | str], upcard: Card | str, position: int = 1, round: int = 1
    ) -> str:
        """The sums behind `advise`."""
        return self.count.working(self._view(hand, upcard, position, round))

    def _view(self, hand: str | Iterable[Card | str], upcard: Card | str, position: int, round: int) -> View:
        conditions = self.conditions
        return bid_view(hand, upcard, position, round, conditions.us, conditions.them, conditions.rules)

    @property
    def weight_rows(self) -> list[list[str]]:
        return tables.weight_rows(self.count, self.conditions.rules)

    @property
    def threshold_rows(self) -> list[list[str]]:
        return tables.threshold_rows(self.count, self.conditions.rules)

    @property
    def cost_rows(self) -> list[list[str]]:
        figures = [f"{mean:.3f} ± {margin:.3f}".replace("-", "−") for mean, margin in self.figures.costs]
        return [
            ["Cost", *(s.seat for s in TURNS[:4])],
            ["Round 1", *figures[:4]],
            ["Round 2", *figures[4:]],
        ]

    @property
    def instructions(self) -> list[str]:
        rules = self.conditions.rules
        under = ["With no bid, go under if you may."] if rules.going_under else []
        return [*tables.instructions(self.count, rules), *under]

    @property
    def cost_note(self) -> str:
        return (
            "The points that a decision by this count gives up against the full tutor, "
            f"on {self.figures.measured} hands for each seat and round that it was not fitted to."
        )

    @property
    def grids(self) -> list[Grid]:
        """Kinds of hand by seat: one grid for round 1, one for next and one for crossing."""
        return [self._grid(call) for call in TITLES]

    def _grid(self, call: Call) -> Grid:
        cells = self.figures.gains[call]
        seats = [turn.seat for turn in TURNS[:4]][: 4 if any(row[3] for row in cells) else 3]
        labels = [kind.label(self.conditions.rules.hand_size) for kind in KINDS]
        rows = [row[: len(seats)] for row in cells]
        return Grid(
            TITLES[call],
            "Trumps",
            labels,
            seats,
            rows,
            partial(self._examples, call),
            self.conditions.players,
        )

    def _examples(self, call: Call, row: int, column: int) -> list[View]:
        return [
            view for view, _ in islice(examples(self.conditions, KINDS[row], call, column + 1), _EXAMPLES)
        ]

    def __repr__(self) -> str:
        return f"<BiddingChart for {self.conditions.rules!r} at {self.conditions.us}–{self.conditions.them}>"
