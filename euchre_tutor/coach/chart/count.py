"""A count that a player can do in their head, and the bid that it gives.

It has a column of weights for each round and one for going alone. They differ because a bid is weighed against
passing, where aces and jacks defend just as well, while a loner needs every one of them. A dealer whose pass
would end the hand has nothing to defend, and so has a column too.
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from euchre_tutor.coach.reasons.strength import after_discard
from euchre_tutor.engine import Action, Card, Kind, Phase, Suit, View
from euchre_tutor.records.packing import Model

SUITS = (Suit.C, Suit.S, Suit.D, Suit.H)
PASS = Action(Kind.PASS)
COLUMNS = ("Round 1", "Round 2", "Dealer's round 2", "Alone")
LAST_WORD, ALONE = 2, 3


class Term(NamedTuple):
    """Something to count. `start` has the weights that a fit sets out from, and None where it never counts."""

    label: str
    start: tuple[int | None, ...]


TERMS = {
    "Benny": Term("The Benny", (3, 6, 10, 10)),
    "right bower": Term("Right bower", (8, 9, 10, 9)),
    "left bower": Term("Left bower", (4, 6, 7, 7)),
    "ace of trump": Term("Ace of trump", (4, 4, 6, 6)),
    "other trump": Term("Each other trump", (4, 5, 4, 4)),
    "three trumps": Term("Three trumps or more", (2, None, None, None)),
    "side ace": Term("Each side ace", (1, 2, 3, 3)),
    "side jack": Term("Each side jack", (-2, -2, None, None)),
    "void": Term("Each void, with two trumps or more", (1, 2, 2, 1)),
    "weak suit": Term("Each side suit held with no ace or king", (None, None, -1, -3)),
    "low card": Term("Each side card below the jack", (None, None, None, -1)),
    "card of next": Term("Each side card of next", (-1, None, None, None)),
    "jack given away": Term("A jack up, going to an opponent", (-3, None, None, -4)),
    "dead card": Term("Each side card of the suit turned down, bar its ace", (None, 1, None, None)),
    "suit stopped": Term("Each other suit that you stop", (None, -1, None, None)),
    "left in next": Term("In next, the left bower again", (None, 1, None, None)),
    "dead bower": Term("In next, a jack turned down", (None, 2, 2, 3)),
    "no-trump ace": Term("In no-trump, only aces count: each", (None, 6, 7, 6)),
}


class Call(StrEnum):
    """The kinds of bid that have thresholds of their own."""

    ORDER = "order"
    NEXT = "next"
    CROSS = "cross"
    NO_TRUMP = "no-trump"


class BiddingTurn(NamedTuple):
    """Position 1 is left of the dealer."""

    round: int
    position: int

    @classmethod
    def of(cls, view: View) -> "BiddingTurn":
        return cls(view.round, view.seat.position(view.dealer))

    @property
    def seat(self) -> str:
        return "Dealer" if self.position == 4 else f"Seat {self.position}"


TURNS = tuple(BiddingTurn(round, position) for round in (1, 2) for position in (1, 2, 3, 4))


class Candidate(NamedTuple):
    """A suit that might be made trump, and how many of each of `TERMS` the hand then has."""

    suit: Suit
    call: Call
    terms: dict[str, int]

    def bid(self, alone: bool = False) -> Action:
        if self.call is Call.ORDER:
            return Action(Kind.ORDER, alone=alone)
        return Action(Kind.CALL, suit=self.suit, alone=alone)


def candidates(view: View) -> list[Candidate]:
    """The upcard's suit in round 1. Later, next comes first, so that it wins a tie."""
    turned = view.upcard.suit
    if turned is None:
        calls = dict.fromkeys(SUITS, Call.CROSS)
    elif view.phase is Phase.ROUND_1:
        calls = {turned: Call.ORDER}
    else:
        calls = {turned.next: Call.NEXT} | {s: Call.CROSS for s in SUITS if s.is_red != turned.is_red}
        calls |= {Suit.NT: Call.NO_TRUMP} if view.rules.no_trump else {}
    return [Candidate(suit, call, _terms(view, suit)) for suit, call in calls.items()]


def _terms(view: View, trump: Suit) -> dict[str, int]:
    cards, upcard = list(view.hand), view.upcard
    if trump is Suit.NT:
        return {"no-trump ace": sum(card.rank == "A" for card in cards)}
    taker = view.taker_if_ordered(alone=False) if view.phase is Phase.ROUND_1 else None
    if taker == view.seat or (upcard.is_benny and cards):
        cards = after_discard([*cards, upcard], trump)
    side = [card for card in cards if card.suit_in(trump) != trump]
    trumps = Counter(_trump_name(card, trump) for card in cards if card not in side)
    ranks, suits = Counter(card.rank for card in side), Counter(card.suit for card in side)
    dead = upcard.suit if view.turned_down else None
    promoted = upcard.rank == "A" and any(card.suit == dead and card.rank == "K" for card in side)
    return {
        **trumps,
        "three trumps": int(trumps.total() > 2),
        "side ace": ranks["A"] + promoted,
        "void": (trumps.total() > 1) * (3 - len(suits)),
        # Even one that would be discarded: after a pass it may be a bower.
        "side jack": sum(card.rank == "J" and card.suit_in(trump) != trump for card in view.hand),
        "low card": sum(rank.isdigit() for rank in ranks.elements()),
        "weak suit": len(suits) - len({card.suit for card in side if card.rank in ("A", "K")}),
        "card of next": suits[trump.next],
        "jack given away": int(upcard.rank == "J" and taker is not None and taker.team != view.seat.team),
        "dead card": sum(card.suit == dead and card.rank != "A" for card in side),
        "left in next": trumps["left bower"] * (dead == trump.next),
        "suit stopped": sum(_stops(cards, suit) for suit in SUITS if dead and suit not in (trump, dead)),
        "dead bower": int(view.turned_down and upcard.is_left(trump)),
    }


def _trump_name(card: Card, trump: Suit) -> str:
    if card.rank == "J":
        return "right bower" if card.suit == trump else "left bower"
    return "Benny" if card.is_benny else "ace of trump" if card.rank == "A" else "other trump"


def _stops(cards: Sequence[Card], trump: Suit) -> bool:
    """A sure trick on defence: the right bower, the left with a guard, or three trumps."""
    trumps = [card for card in cards if card.suit_in(trump) == trump]
    return any(
        card.is_benny or card.is_right(trump) or len(trumps) > 2 - card.is_left(trump) for card in trumps
    )


def column_for(view: View) -> int:
    """The one of `COLUMNS` that weighs a bid against passing."""
    ends_the_hand = BiddingTurn.of(view) == TURNS[-1] and not view.rules.stick_the_dealer
    return LAST_WORD if ends_the_hand else view.round - 1


def without_bidding(view: View) -> Action:
    """What is left to a hand that makes no bid: going under where it may, with the least cards, or passing."""
    under = [action for action in view.legal_actions() if action.kind is Kind.UNDER]
    return min(under, key=lambda a: sum(card.power(view.upcard.suit) for card in a.cards), default=PASS)


class Thresholds(Model):
    """The least count for each kind of call at one turn, and for going alone. What is left out is never bid.

    A stuck dealer calls the suit that comes nearest, so only the gaps between those thresholds matter.
    """

    calls: dict[Call, int]
    alone: int | None


class Count(Model):
    """The weights of each of `COLUMNS`, and the thresholds of each of `TURNS`."""

    weights: tuple[dict[str, int], ...]
    thresholds: tuple[Thresholds, ...]

    def of(self, candidate: Candidate, column: int) -> int:
        return sum(self.weights[column].get(name, 0) * number for name, number in candidate.terms.items())

    def at(self, turn: BiddingTurn) -> Thresholds:
        return self.thresholds[TURNS.index(turn)]

    def spare(self, view: View, alone: bool) -> tuple[float, Candidate]:
        """The best suit to bid, or to go alone in, and how far its count is above the threshold."""
        needs, suits = self.at(BiddingTurn.of(view)), candidates(view)
        if alone:
            suit = max(suits, key=lambda suit: self.of(suit, ALONE))
            allowed = needs.alone is not None and suit.bid(alone) in view.legal_actions()
            return (self.of(suit, ALONE) - (needs.alone or 0) if allowed else -float("inf")), suit
        calls = {Call.CROSS: 0} if view.upcard.is_benny else needs.calls
        spares = [self.of(suit, column_for(view)) - calls.get(suit.call, float("inf")) for suit in suits]
        return max(spares), suits[spares.index(max(spares))]

    def bid(self, view: View) -> Action:
        """Go alone if that count allows. If not, bid by the round's count, which also picks a stuck dealer's suit."""
        legal, (spare, suit) = view.legal_actions(), self.spare(view, alone=True)
        if spare >= 0:
            return suit.bid(alone=True)
        spare, suit = self.spare(view, alone=False)
        bids = (spare >= 0 and suit.bid() in legal) or PASS not in legal
        return suit.bid() if bids else without_bidding(view)

    def working(self, view: View) -> str:
        """The sums behind `bid`, in a sentence or two."""
        needs, legal = self.at(BiddingTurn.of(view)), view.legal_actions()
        (lone_spare, strongest), (_, suit) = self.spare(view, alone=True), self.spare(view, alone=False)
        if lone_spare >= 0:
            return f"{self._sum(strongest, ALONE)}, and going alone takes {needs.alone}."
        text = self._sum(suit, column_for(view))
        if PASS not in legal:
            text = f"You must call, and {suit.suit.label} come nearest to a bid. {text}."
        elif suit.bid() not in legal or suit.call not in needs.calls:
            text = f"{text}, but in this seat the chart never bids it with a partner."
        else:
            doing = {Call.ORDER: "a bid", Call.CROSS: "crossing"}.get(suit.call, suit.call)
            text = f"{text}, and {doing} takes {needs.calls[suit.call]} in this seat."
        if lone_spare > -float("inf") and (self.bid(view).makes_trump or suit.bid() not in legal):
            text += f" Alone it counts {self.of(suit, ALONE)}, short of {needs.alone}."
        return text

    def _sum(self, suit: Candidate, column: int) -> str:
        points = {name: self.weights[column].get(name, 0) * suit.terms.get(name, 0) for name in TERMS}
        parts = [
            f"{name}{f' ×{suit.terms[name]}' * (suit.terms[name] > 1)} {worth:+}"
            for name, worth in points.items()
            if worth
        ]
        detail = f" ({', '.join(parts)})" if parts else ""
        total = re.sub(r"-(?=\d)", "−", f"{self.of(suit, column)}{detail}")
        return f"{'Alone in' if column == ALONE else 'In'} {suit.suit.label} the hand counts {total}"
