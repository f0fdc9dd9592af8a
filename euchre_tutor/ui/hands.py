"""How a hand is shown: its order where no setting decides it, and the tags on its cards."""

from collections.abc import Iterable

from euchre_tutor.engine import Card, Suit


def in_order(cards: Iterable[Card], trump: Suit | None) -> list[Card]:
    """Trumps first, then black and red suits in turn, each from the top."""
    played_in = trump or Suit.NT
    order = [played_in, Suit.S, Suit.H, Suit.C, Suit.D]
    return sorted(cards, key=lambda card: (order.index(card.suit_in(played_in)), -card.power(played_in)))


def bower_tag(card: Card, trump: Suit | None) -> str | None:
    if trump is None:
        return None
    return "Right" if card.is_right(trump) else "Left" if card.is_left(trump) else None
