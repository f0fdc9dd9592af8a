"""Bid analysis: a hint, with how the answer changes at another kind of table and in the other seats."""

from collections.abc import Iterable
from functools import cached_property

from euchre_tutor.ai import Players, players_by_seat
from euchre_tutor.ai.search.ranking import HINT_LAYOUTS
from euchre_tutor.ai.threads import search_many
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.wording import doing, joined, sentence
from euchre_tutor.engine import Card, Cards, EuchreError, Phase, Rules, Seat, View
from euchre_tutor.engine.errors import whole_number
from euchre_tutor.engine.game import check_unfinished

DEALER_FOR = {1: Seat.E, 2: Seat.N, 3: Seat.W, 4: Seat.S}  # by South's position


class BidAnalysis(Hint):
    """A hint on a bid. The comparisons each run searches of their own, when they are first asked for."""

    @property
    def _effort(self) -> int | None:
        """The layouts for a comparison: after a longer search, as many as it had."""
        return self.layouts if self.layouts > 2 * HINT_LAYOUTS[self.level] else None

    @property
    def position(self) -> int:
        return self.view.seat.position(self.view.dealer)

    @property
    def close_note(self) -> str | None:
        """A sentence, when the call is too close to tell."""
        if not self.equals:
            return None
        bids = joined(doing(action, self.view) for action in (self.best, *self.equals))
        return f"Too close to call: this search cannot tell {bids} apart."

    @cached_property
    def other_table(self) -> Hint:
        """The same decision among club players if this one is among experts, and otherwise among experts."""
        among_experts = players_by_seat(self.players) == players_by_seat("expert")
        return hint(
            self.view, self.level, "club" if among_experts else "expert", self.seed, layouts=self._effort
        )

    @property
    def table_note(self) -> str | None:
        """A sentence, when the advice depends on who else is at the table."""
        other = self.other_table
        if other.best == self.best:
            return None
        how = "clearly better than" if self.best in other.worse else "about as good as"
        table = "experts" if other.players == "expert" else "club players"
        return sentence(
            f"the advice differs at a table of {table}: there it is {doing(other.best, self.view)}, "
            f"which is {how} {doing(self.best, self.view)}"
        )

    @cached_property
    def seats(self) -> dict[int, Hint]:
        """The advice for the same cards in each position, once everyone before has passed."""
        if self.view.phase not in (Phase.ROUND_1, Phase.ROUND_2):
            return {self.position: self}
        return dict(zip(DEALER_FOR, search_many(self._in_seat, DEALER_FOR), strict=True))

    def _in_seat(self, position: int) -> Hint:
        view, team = self.view, self.view.seat.team
        if position == self.position:
            return self
        us, them = view.score[team], view.score[1 - team]
        moved = bid_view(
            view.hand, view.upcard, position, view.round, us, them, view.rules, view.hands_played
        )
        return hint(moved, self.level, self.players, self.seed, layouts=self._effort)


def bid_view(
    hand: str | Iterable[Card | str],
    upcard: Card | str,
    position: int = 1,
    round: int = 1,
    us: int = 0,
    them: int = 0,
    rules: Rules | str | None = None,
    hands_played: int = 0,
) -> View:
    """South's view with these cards, when everyone before has passed."""
    position = whole_number(position, "The position (1 is left of the dealer, 4 the dealer)", 1, 4)
    round = whole_number(round, "The round of bidding", 1, 2)
    cards = Cards.parse(hand)

    def after(actions: list[str]) -> View:
        return View.from_history(
            cards,
            seat=Seat.S,
            dealer=DEALER_FOR[position],
            upcard=upcard,
            actions=actions,
            rules=rules,
            score=(us, them),
            hands_played=hands_played,
        )

    start = after([])
    check_unfinished(start.rules, start.score, hands_played)
    declined = ["decline"] if start.phase is Phase.MISDEAL else []
    if not start.upcard.is_benny:
        return after(declined + ["pass"] * (4 * (round - 1) + position - 1))
    if (position, round) != (4, 1):
        raise EuchreError(
            "With the Benny turned up there is no bidding: the dealer (position 4) names trump."
        )
    return after(declined)


def analyze_view(view: View, level: int = 6, players: Players = "expert", seed: int = 1) -> BidAnalysis:
    """Analyze the bid that the viewer faces."""
    return BidAnalysis._search(view, level, players, seed)


def analyze_bid(
    hand: str | Iterable[Card | str],
    upcard: Card | str,
    position: int = 1,
    round: int = 1,
    us: int = 0,
    them: int = 0,
    rules: Rules | str | None = None,
    seed: int = 1,
    players: Players = "expert",
    level: int = 6,
    hands_played: int = 0,
) -> BidAnalysis:
    """Compare every bid and the pass. Position 1 is left of the dealer and 4 is the dealer."""
    view = bid_view(hand, upcard, position, round, us, them, rules, hands_played)
    return analyze_view(view, level, players, seed)
