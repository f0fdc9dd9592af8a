"""Facts about the unseen cards that a player could name, each of which can be tested on many layouts at once."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from euchre_tutor.coach.reasons.strength import SUITS
from euchre_tutor.coach.wording import one_of
from euchre_tutor.engine import Action, Card, Cards, Kind, Phase, Seat, Suit, View
from euchre_tutor.engine.compiled.state import Array

_ALL = 99
_LENGTHS = [
    ("no trumps", 0, 0),
    ("a trump", 1, _ALL),
    ("exactly one trump", 1, 1),
    ("at most one trump", 0, 1),
    ("two or more trumps", 2, _ALL),
    ("at most two trumps", 0, 2),
    ("three or more trumps", 3, _ALL),
]
_BITS_IN_A_BYTE = np.array([byte.bit_count() for byte in range(256)], np.int8)


def _count(masks: Array) -> Array:
    return np.asarray(_BITS_IN_A_BYTE[masks.reshape(-1, 1).view(np.uint8)].sum(axis=1))


@dataclass(frozen=True)
class Fact:
    """That one of `seats` holds from `least` to `most` of `cards`, or with `denied` that none of them does.

    With `void`, the same player must also hold none of those cards.
    """

    who: str
    what: str
    seats: tuple[Seat, ...]
    cards: int
    least: int = 1
    most: int = _ALL
    void: int = 0
    denied: bool = False

    def holds_in(self, hands: Array) -> Array:
        """For each row of four hands."""
        found = np.zeros(len(hands), bool)
        for seat in self.seats:
            held = _count(hands[:, seat.index] & self.cards)
            found |= (self.least <= held) & (held <= self.most) & (hands[:, seat.index] & self.void == 0)
        return ~found if self.denied else found


class UnseenFacts:
    """The facts for one choice between two actions, the plainest first. In the bidding, trump is the bid's suit."""

    def __init__(self, view: View, best: Action, rival: Action) -> None:
        self.view, self.unseen = view, view.unseen
        self.trump: Suit = view.trump or best.suit or rival.suit or view.upcard.suit or Suit.NT
        self.at_stake = [
            *best.cards,
            *rival.cards,
            *(card for seat, card in view.trick.plays if seat == view.trick.winner),
        ]
        self.passing = Action(Kind.PASS) in (best, rival)
        self.partner = view.seat.partner
        self.seats = [seat for seat in Seat if seat != view.seat and seat not in view.sitting_out]
        self.opponents = tuple(seat for seat in self.seats if seat != self.partner)

    def facts(self) -> Iterator[Fact]:
        for seat in self.seats:
            yield from self._about("partner" if seat == self.partner else seat.label, (seat,))
        if len(self.opponents) > 1:
            for fact in self._about("an opponent", self.opponents):
                if fact.least == 1 and fact.most == _ALL:
                    yield fact
                    yield Fact(
                        "neither opponent", fact.what, fact.seats, fact.cards, void=fact.void, denied=True
                    )
        for card in self._notable():
            yield Fact(self._name(card), "is out of play", tuple(self.seats), 1 << card.index, denied=True)

    def in_words(self, facts: Iterable[Fact]) -> str:
        """ "when West has the left bower and no clubs", "when partner has A♣ and East has no trumps"."""
        first, *rest = sorted(facts, key=lambda fact: (fact.denied, fact.most == 0))
        words = f"{first.who} {first.what}"
        for fact in rest:
            same = fact.seats == first.seats and len(fact.seats) == 1
            has = fact.what.startswith("has ") and first.what.startswith("has ")
            if has and first.denied and fact.denied and first.seats == fact.seats:
                words += f" or {fact.what.removeprefix('has ')}"
                continue
            words += (
                f" and {fact.what.removeprefix('has ' if has else '') if same else f'{fact.who} {fact.what}'}"
            )
        supposed = self.view.maker is None and ("trump" in words or "bower" in words)
        return f"when, with {self.trump.label} as trump, {words}" if supposed else f"when {words}"

    def _about(self, who: str, seats: tuple[Seat, ...]) -> Iterator[Fact]:
        def fact(what: str, cards: Iterable[Card], least: int = 1, most: int = _ALL, void: int = 0) -> Fact:
            return Fact(who, what, seats, Cards(cards).mask, least, most, void)

        trumps = self._suit(self.trump)
        besides = (
            " besides the upcard" if self.view.phase is Phase.ROUND_1 and self.view.dealer in seats else ""
        )
        for card in self._notable():
            for_later = self.passing and card.rank == "J" and card not in trumps
            why = f" (high if {'red' if card.suit in (Suit.D, Suit.H) else 'black'} is called)"
            yield fact(f"has {self._name(card)}{why if for_later else ''}", [card])
            if card in trumps:
                yield fact(f"does not have {self._name(card)}", [card], 0, 0)
        for words, least, most in _LENGTHS:
            yield fact(f"has {words}{besides}", trumps, least, most)
        bowers = [card for card in trumps if card.rank == "J"]
        yield fact("has a bower", bowers)
        yield fact("has no bower", bowers, 0, 0)
        if self.view.maker is not None:
            yield from (fact(*parts) for parts in self._in_the_play())

    def _in_the_play(self) -> Iterator[tuple[str, list[Card], int, int, int]]:
        for suit in SUITS:
            if suit != self.trump:
                cards = self._suit(suit)
                yield f"has no {suit.label}", cards, 0, 0, 0
                yield f"has a {one_of(suit)}", cards, 1, _ALL, 0
                yield f"has two or more {suit.label}", cards, 2, _ALL, 0
                yield f"can trump {suit.label}", self._suit(self.trump), 1, _ALL, Cards(cards).mask
        for card in self.at_stake if self.view.phase is Phase.PLAY else ():
            suit = card.suit_in(self.trump)
            higher = [other for other in self._suit(suit) if other.beats(card, self.trump)]
            noun = "trump" if suit == self.trump else one_of(suit)
            yield f"has a {noun} above {card.symbol}", higher, 1, _ALL, 0
            yield f"has no {noun} above {card.symbol}", higher, 0, 0, 0

    def _suit(self, suit: Suit) -> list[Card]:
        """The unseen cards of a suit, highest first."""
        cards = (card for card in self.unseen if card.suit_in(self.trump) == suit)
        return sorted(cards, key=lambda card: card.power(self.trump), reverse=True)

    def _notable(self) -> list[Card]:
        """The top trumps, the top of each side suit, and in the bidding every jack."""
        tops = [card for suit in SUITS for card in self._suit(suit)[: 3 if suit == self.trump else 1]]
        return tops + [c for c in self.unseen if c.rank == "J" and c not in tops and self.view.maker is None]

    def _name(self, card: Card) -> str:
        if card.is_right(self.trump) or card.is_left(self.trump):
            return f"the {'right' if card.is_right(self.trump) else 'left'} bower"
        return card.symbol
