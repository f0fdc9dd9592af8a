"""The chart as a user meets it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from euchre_tutor.coach.bids import bid_view
from euchre_tutor.coach.chart.count import COLUMNS, TERMS, TURNS, BiddingTurn, Call, Count
from euchre_tutor.coach.chart.derive import ChartData
from euchre_tutor.coach.chart.hands import Conditions
from euchre_tutor.coach.chart.kinds import KINDS, TITLES, examples
from euchre_tutor.coach.grids import Grid
from euchre_tutor.coach.trials.comparison import Average
from euchre_tutor.engine import Action, Card, Pictured, View

_EXAMPLES = 3
_CALLS = {
    Call.ORDER: "Round 1: bid",
    Call.NEXT: "Round 2: next",
    Call.CROSS: "Round 2: cross",
    Call.NO_TRUMP: "Round 2: no-trump",
}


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
        """The count as a table with its headings."""
        columns = [at for at, weights in enumerate(self.count.weights) if weights]
        columns = columns if self.conditions.rules.loners else columns[:-1]
        rows = [
            [term.label, *(_signed(self.count.weights[column].get(name, 0)) for column in columns)]
            for name, term in TERMS.items()
        ]
        return [["Count", *(COLUMNS[at] for at in columns)], *(row for row in rows if any(row[1:]))]

    @property
    def threshold_rows(self) -> list[list[str]]:
        rules, rows = self.conditions.rules, [["You need", *(turn.seat for turn in TURNS[:4])]]
        for round, calls in (
            (1, [Call.ORDER]),
            (2, [Call.NEXT, Call.CROSS, *[Call.NO_TRUMP] * rules.no_trump]),
        ):
            needs = [self.count.at(BiddingTurn(round, position)) for position in (1, 2, 3, 4)]
            for call in calls:
                least = [str(need.calls.get(call, "never")) for need in needs]
                rows.append(
                    [_CALLS[call], *least[:3], "stuck" if round == 2 and rules.stick_the_dealer else least[3]]
                )
            if rules.loners:
                rows.append(
                    [f"Round {round}: alone", *("never" if n.alone is None else str(n.alone) for n in needs)]
                )
        return rows

    @property
    def cost_rows(self) -> list[list[str]]:
        figures = [f"{mean:.3f} ± {margin:.3f}".replace("-", "−") for mean, margin in self.figures.costs]
        return [["Cost", *(s.seat for s in TURNS[:4])], ["Round 1", *figures[:4]], ["Round 2", *figures[4:]]]

    @property
    def instructions(self) -> list[str]:
        rules = self.conditions.rules
        notes = [
            "Add up your column, and bid if it reaches your seat's figure. In round 2, take the suit furthest above."
        ]
        if rules.loners:
            notes.append("Go alone if the Alone column reaches its figure.")
        notes.append(
            "Whoever would pick up the upcard counts it, and leaves out the discard unless it is a jack."
        )
        notes.append("A king whose ace was turned down counts as an ace.")
        if "suit stopped" in self.count.weights[1]:
            notes.append("You stop a suit with its right bower, its left and another trump, or three trumps.")
        if rules.stick_the_dealer:
            needs = self.count.at(TURNS[-1]).calls
            handicaps = {
                call: needs[Call.CROSS] - needs[call]
                for call in needs
                if call is not Call.CROSS and Call.CROSS in needs
            }
            added = " and ".join(f"{_signed(more)} for {call}" for call, more in handicaps.items() if more)
            notes.append(
                f"A stuck dealer calls the suit that counts most in round 2{added and f', with {added}'}."
            )
            if rules.no_trump and Call.NO_TRUMP not in needs:
                notes.append("That is never no-trump.")
        if rules.going_under:
            notes.append("With no bid, go under if you may.")
        return notes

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


def _signed(weight: int) -> str:
    return f"{weight:+}".replace("-", "−") if weight else ""
