"""Shuffling by seed, and checking cards that were dealt by hand."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping

from .cards import Card, Cards
from .errors import EuchreError, plural, quoted, whole_number
from .rules import Rules, from_deck
from .seats import SEATS, Seat


def seed_or_random(seed: object) -> int:
    return secrets.randbits(63) if seed is None else whole_number(seed, "A seed", 0, 2**63 - 1)


def derived(seed: int, purpose: object) -> int:
    """A new seed from an old one. It rests on SHA-256 alone, so a seed's deal can never change."""
    return int.from_bytes(hashlib.sha256(f"{seed}/{purpose}".encode()).digest()[:8], "big") >> 1


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    return sorted(cards, key=lambda card: derived(seed, card.index))


def dealer_or_random(dealer: object, seed: int) -> Seat:
    return SEATS[derived(seed, "dealer") % 4] if dealer is None else Seat.parse(dealer)


def cards_by_seat(hands: object, rules: Rules) -> dict[Seat, Cards]:
    if not isinstance(hands, Mapping):
        raise EuchreError(f"Give the cards by seat, like {{'S': 'JH JD AH KS 9C'}}, not as {quoted(hands)}.")
    by_seat = {Seat.parse(seat): from_deck(cards, rules) for seat, cards in hands.items()}
    if len(by_seat) < len(hands):
        raise EuchreError("A seat is given twice.")
    return by_seat


def checked_hands(hands: object, upcard: object, rules: Rules, whole: bool) -> tuple[list[int], Card]:
    """Each seat's mask, and the upcard. With `whole`, every hand that is given must be complete."""
    by_seat = cards_by_seat(hands, rules)
    if upcard is None:
        raise EuchreError("The upcard is missing: say which card was turned up.")
    (turned_up,) = from_deck(Card.parse(upcard), rules)
    places = {turned_up: "the upcard"}
    for seat, cards in by_seat.items():
        if len(cards) > rules.hand_size or (whole and len(cards) < rules.hand_size):
            number = plural(len(cards), "card")
            raise EuchreError(f"A hand has {rules.hand_size} cards, but {seat.label}'s has {number}.")
        for card in cards:
            if card in places:
                raise EuchreError(f"{card.symbol} cannot be both {places[card]} and in {seat.label}'s hand.")
            places[card] = f"in {seat.label}'s hand"
    return [by_seat.get(seat, Cards()).mask for seat in SEATS], turned_up
