"""One deal of an EGN file, played through the engine, which works out who held what."""

from collections.abc import Iterable

from euchre_tutor.engine import Card, Cards, Deal, EuchreError, HistoryError, Phase, Rules, Seat, Suit
from euchre_tutor.records.egn import cards
from euchre_tutor.records.egn.document import DealRecord, Exchange

SEATS = tuple(Seat)


class Replay:
    """Errors leave out the deal's number, which the caller knows."""

    def __init__(self, record: DealRecord, rules: Rules, names: dict[Seat, str]) -> None:
        self.start, self.bidding, self.play = record.initial_state, record.bidding, record.play
        self.rules, self.names = rules, names
        self.dealer = SEATS[self.start.dealer]
        self.trump = self._trump()
        upcard = cards.resolve(self.start.up_card, self.trump)
        if upcard is None:
            raise EuchreError(f"the upcard is unknown ({self.start.up_card}), which is not supported")
        self.upcard = upcard
        self.exchanges = list(self.bidding.card_exchanges or [])
        self.discard = self._known([self.bidding.discard or cards.UNKNOWN])
        self._has_lone_defender = self.bidding.alone_defender not in (None, -1)
        self.hands = self._hands()
        self.drawn: dict[Seat, Cards] = {}
        self.actions: list[str] = []
        if len({phase.type for phase in record.phases}) < len(record.phases):
            raise EuchreError("it has the same phase twice")

    def deal(self) -> Deal:
        self._bid()
        deal = self._exchange()
        if self.exchanges:
            raise EuchreError("it has cardExchanges that are neither going under nor partner's best")
        if self._has_lone_defender and deal.alone and deal.lone_defender is None:
            raise EuchreError("its aloneDefender could not have defended alone under this ruleset")
        tricks = [trick for trick in self.play.tricks if trick]
        if tricks:
            self._play(tricks, deal)
        return self._so_far()

    def _who(self, seat: Seat) -> str:
        return seat.label if self.names[seat] == seat.label else f"{self.names[seat]} ({seat.label})"

    def _trump(self) -> Suit | None:
        call = next((call for call in self.bidding.calls if call != "Pass"), None)
        if call not in ("Order", "x"):
            return Suit.parse("NT" if call == "n" else call) if call else None
        seen = [self.start.up_card, *(card for trick in self.play.tricks for card in trick)]
        seen += [card for hand in self.start.player_cards or [] for card in hand]
        if call == "Order" and self.start.up_card[1:] in ("s", "h", "d", "c"):
            return Suit.parse(self.start.up_card[1])
        if call == "x" and not any(card[1:] == "t" or card in ("R", "L") for card in seen):
            raise EuchreError("the suit called is unknown (x), which is not supported")
        return cards.stand_in_trump(seen)

    def _known(self, texts: Iterable[str]) -> list[Card]:
        return [card for text in texts if (card := cards.resolve(text, self.trump))]

    def _hands(self) -> dict[Seat, Cards]:
        hands = dict(zip(SEATS, map(self._known, self.start.player_cards or []), strict=False))
        if self.upcard in (held := hands.get(self.dealer, [])):
            # The dealer's hand was noted after picking up.
            hands[self.dealer] = [card for card in dict.fromkeys(held + self.discard) if card != self.upcard]
        return {seat: Cards(hand) for seat, hand in hands.items() if hand}

    def _take_exchange(self, sender: Seat | None, receiver: Seat) -> Exchange | None:
        """From nobody is from the kitty; from oneself is cards put down."""
        wanted = (None if sender is None else SEATS.index(sender), SEATS.index(receiver))
        for exchange in self.exchanges:
            if (exchange.sender, exchange.receiver) == wanted:
                self.exchanges.remove(exchange)
                return exchange
        return None

    def _put_down(self, seat: Seat) -> list[Card]:
        exchange = self._take_exchange(seat, seat)
        return self._known(exchange.cards) if exchange else []

    def _add(self, kind: str, shown: Iterable[Card] = ()) -> None:
        self.actions.append(" ".join([kind, *map(str, shown)]))

    def _bid(self) -> None:
        alone = " alone" if self.bidding.is_alone or self.play.is_alone else ""
        calls = self.bidding.calls
        if self.upcard.is_benny and calls[:3] == ["Pass"] * 3:
            calls = calls[3:]  # A Benny leaves no auction; the passes only bring the turn to the dealer.
        seat = self.dealer
        for number, call in enumerate(calls):
            seat = seat.left
            if call == "Order":
                forced = self.rules.canadian_loner and seat == self.dealer.partner
                self._add(f"order{' alone' if forced else alone}")
            elif call != "Pass":
                self._add(f"call {self.trump}{alone}")
            elif number < len(SEATS) and (exchange := self._take_exchange(None, seat)):
                self.drawn[seat] = Cards(self._known(exchange.cards))
                buried = self._put_down(seat)
                self._add("under", buried if len(buried) == 3 else [])
            else:
                self._add("pass")

    def _exchange(self) -> Deal:
        """Everything between the bidding and the opening lead, which EGN gives in no order."""
        given = None
        while (seat := (deal := self._so_far()).turn) is not None:
            if not (any(self.play.tricks) or self.discard or self.exchanges or self._has_lone_defender):
                break  # The record stops here.
            if deal.phase is Phase.DISCARD:
                self._add("discard", (self._put_down(seat) if deal.asked else []) or self.discard)
                self.discard = []
            elif deal.phase is Phase.ASK:
                given = self._take_exchange(seat.partner, seat)
                self._add("ask" if given else "decline")
            elif deal.phase is Phase.GIVE and given:
                self._add("give", self._known(given.cards))
            elif deal.phase is Phase.DEFEND:
                self._add("defend alone" if self.bidding.alone_defender == SEATS.index(seat) else "decline")
            else:
                break
        return deal

    def _play(self, tricks: list[list[str]], deal: Deal) -> None:
        if deal.phase is not Phase.PLAY or deal.turn is None:
            raise EuchreError("it has tricks, but nobody made trump")
        if self.play.initial_lead is not None and SEATS[self.play.initial_lead] != deal.turn:
            leader = self._who(SEATS[self.play.initial_lead])
            raise EuchreError(f"its initialLead is {leader}, but by its rules {self._who(deal.turn)} leads")
        size = len(SEATS) - len(deal.sitting_out)
        for number, trick in enumerate(tricks, 1):
            played = self._known(trick)
            if len(played) < len(trick):
                self._so_far()  # An earlier impossible play is the one to report.
                raise EuchreError(f"trick {number} has an unknown card (X or x), which is not supported")
            if len(trick) > size or (len(trick) < size and number < len(tricks)):
                self._so_far()
                raise EuchreError(
                    f"trick {number} has {len(trick)} cards, but {size} players are in the hand"
                )
            self.actions += [f"play {card}" for card in played]

    def _so_far(self) -> Deal:
        try:
            return Deal.from_record(
                self.actions,
                upcard=self.upcard,
                dealer=self.dealer,
                rules=self.rules,
                hands=self.hands,
                drawn=self.drawn,
            )
        except HistoryError as error:
            kind, _, rest = self.actions[error.index].partition(" ")
            who = "nobody can" if error.seat is None else f"{self._who(error.seat)} cannot"
            if kind == "play":
                step = f"in trick {error.trick}, {who} play {Card.parse(rest).symbol}"
            else:
                step = f"in the bidding, {who} {self.actions[error.index]}"
            raise EuchreError(f"{step}. {error}") from error
