"""A kind of position, and the dealing of many hands in which South meets it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count as counting

from euchre_tutor.ai import Players, play_out
from euchre_tutor.coach.bids import DEALER_FOR
from euchre_tutor.engine import Action, Card, Cards, Deal, EuchreError, Kind, Phase, Rules, Seat, View
from euchre_tutor.engine.actions import action_list
from euchre_tutor.engine.errors import whole_number

MOST_DEALS = 100_000
# This many deals in a row without a match, and the situation is taken to be out of reach.
PATIENCE = 5_000


class OutOfReach(EuchreError):
    def __init__(self, more: str = "") -> None:
        super().__init__(
            f"None of {PATIENCE:,} deals met those conditions{more}. Check that the bids fit the position and the "
            "cards, or ask for less."
        )


@dataclass(frozen=True, kw_only=True)
class Situation:
    """Conditions on a deal. Whatever is left open is dealt at random.

    position: South's seat, from 1 (left of the dealer) to 4 (the dealer).
    holding: cards that South is dealt, or a test of South's hand and the upcard.
    bids: the bidding so far. A deal counts only if the computer players really bid it that way, so
        their passes mean something. South's own bids are taken as given once the whole hand is,
        or if South `insists`.
    maker, trick: who has made trump, and the trick (from 1) that South is about to play to.
    when: any other test, of South's view.

    A deal stops at South's first choice after `bids` that meets the other conditions.
    """

    position: int | None = None
    holding: str | Callable[[Cards, Card], bool] = ""
    upcard: str | None = None
    bids: Sequence[str] = ()
    maker: str | None = None
    trick: int | None = None
    when: Callable[[View], bool] | None = None
    score: tuple[int, int] = (0, 0)
    rules: Rules = field(default_factory=Rules)
    players: Players = "expert"
    insists: bool = False

    def __post_init__(self) -> None:
        if self.position is not None and self.position not in DEALER_FOR:
            raise EuchreError(
                f"The position is 1 (left of the dealer) to 4 (the dealer), not {self.position!r}."
            )
        object.__setattr__(self, "bids", tuple(str(Action.parse(bid)) for bid in action_list(self.bids)))
        if self.maker is not None:
            object.__setattr__(self, "maker", Seat.parse(self.maker))
        if self.trick is not None:
            whole_number(self.trick, "The trick", 1, self.rules.hand_size)
        # One deal now, so that a mistyped card or score is refused here and not in the middle of a run.
        self._dealt(0).view(Seat.S, score=self.score)

    def deals(self, count: int, seed: int = 1) -> Iterator[Deal]:
        """`count` deals that meet the conditions, each stopped with South to choose."""
        count = whole_number(count, "The number of deals", 1, MOST_DEALS)
        return self._matches(count, whole_number(seed, "A seed", 0, 2**31 - 1))

    def played_out(self, deal: Deal) -> Deal:
        """The deal finished by the players whom a hint for South assumes."""
        return play_out(deal, self.players, self.score, Seat.S)

    def _matches(self, count: int, seed: int) -> Iterator[Deal]:
        bids = [Action.parse(bid) for bid in self.bids]
        numbers = counting(seed << 32)
        for _ in range(count):
            tries = (self._match(self._dealt(next(numbers)), bids) for _ in range(PATIENCE))
            found = next((deal for deal in tries if deal is not None), None)
            if found is None:
                raise OutOfReach
            yield found

    def _dealt(self, number: int) -> Deal:
        dealer = DEALER_FOR[self.position or number % 4 + 1]
        hands = {} if callable(self.holding) or not self.holding else {Seat.S: self.holding}
        return Deal.around(hands, upcard=self.upcard, dealer=dealer, rules=self.rules, seed=number)

    def _match(self, deal: Deal, bids: Sequence[Action]) -> Deal | None:
        if callable(self.holding) and not self.holding(deal.hand(Seat.S), deal.upcard):
            return None
        bid = self._after_bids(deal, bids)
        return None if bid is None else self._first_choice(bid)

    def _after_bids(self, deal: Deal, bids: Sequence[Action]) -> Deal | None:
        whole_hand = not callable(self.holding) and len(Cards.parse(self.holding)) == self.rules.hand_size
        chosen: Sequence[Action] = ()
        for bid in bids:
            while deal.phase is Phase.MISDEAL and bid.kind not in (Kind.MISDEAL, Kind.DECLINE):
                deal = deal.apply("decline")
            done = len(deal.actions)
            if (whole_hand or self.insists) and deal.turn is Seat.S and bid in deal.legal_actions():
                chosen = ()
            else:
                chosen = chosen or self.played_out(deal).actions
                if done >= len(chosen) or chosen[done] != bid:
                    return None
            deal = deal.apply(bid)
        return deal

    def _first_choice(self, deal: Deal) -> Deal | None:
        if self._is_wanted(deal):
            return deal
        played = self.played_out(deal)
        turns = [at for at, move in enumerate(played.history) if move.seat is Seat.S]
        # Rebuilding a position is the slow part, so what the history alone rules out goes first.
        if self.maker not in (None, played.maker):
            return None
        if self.trick is not None:
            turns = [at for at in turns if played.history[at].action.kind is Kind.PLAY][
                self.trick - 1 : self.trick
            ]
        return next(filter(self._is_wanted, (played.at(at) for at in turns if at > len(deal.history))), None)

    def _is_wanted(self, deal: Deal) -> bool:
        if deal.turn is not Seat.S or deal.phase is Phase.MISDEAL or len(deal.legal_actions()) < 2:
            return False
        if self.maker not in (None, deal.maker):
            return False
        if self.trick is not None and (deal.phase is not Phase.PLAY or sum(deal.tricks) + 1 != self.trick):
            return False
        return self.when is None or bool(self.when(deal.view(Seat.S, score=self.score)))
