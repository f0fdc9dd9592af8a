"""A hand as a bidder sizes it up, with a given suit as trump."""

from collections import Counter
from collections.abc import Iterable, Sequence

from euchre_tutor.coach.wording import counted, joined
from euchre_tutor.engine import Card, Suit

SUITS = (Suit.C, Suit.S, Suit.D, Suit.H)


def after_discard(cards: Sequence[Card], trump: Suit) -> list[Card]:
    """Keep trumps and aces, and make a void if one card does it."""
    lengths = Counter(card.suit_in(trump) for card in cards)

    def worth(card: Card) -> tuple[bool, bool, bool, int, int]:
        suit = card.suit_in(trump)
        return suit == trump, card.rank == "A", lengths[suit] > 1, card.power(trump), card.index

    return sorted(cards, key=worth)[1:]


class Strength:
    def __init__(self, cards: Iterable[Card], trump: Suit, picked_up: Card | None = None) -> None:
        self._dealt, self.trump = tuple(cards), trump
        self.cards = tuple(after_discard([*self._dealt, picked_up], trump)) if picked_up else self._dealt
        self.trumps = [card for card in self.cards if card.suit_in(trump) == trump]
        self.has_benny = any(card.is_benny for card in self.trumps)
        self.has_right = any(card.is_right(trump) for card in self.trumps)
        self.has_left = any(card.is_left(trump) for card in self.trumps)
        self.bowers = self.has_benny + self.has_right + self.has_left
        self.aces = [card for card in self.cards if card.rank == "A" and card not in self.trumps]

    @property
    def count(self) -> int:
        """A club player's rough count, only for telling a better suit from a worse one."""
        return 4 * len(self.trumps) + 2 * self.bowers + self.has_right + 2 * len(self.aces)

    @property
    def workers(self) -> int:
        """The trumps and side aces: the cards that can expect to win a trick."""
        return len(self.trumps) + len(self.aces)

    def is_worth(self, tricks: int) -> bool:
        """Whether a club player would bid on it, needing this many tricks."""
        if self.trump is Suit.NT:
            return len(self.aces) >= tricks - 1
        spare = len(self.trumps) - tricks
        return spare >= 0 or (spare == -1 and self.bowers + len(self.aces) >= 2)

    @property
    def shape(self) -> str:
        """A clause on voids, which count only with trumps to use on them. A dealer's discard can make one."""
        dealt, left = (
            len({card.suit_in(self.trump) for card in cards} - {self.trump})
            for cards in (self._dealt, self.cards)
        )
        after = " after your discard" if left < dealt else ""
        if len(self.trumps) < 2 or left not in (1, 2):
            return ""
        return f", in only two suits{after}" if left == 1 else f", plus a void{after}"

    @property
    def in_trumps(self) -> str:
        """How many trumps, and which bowers."""
        tops = ["the Benny"] if self.has_benny else []
        if self.has_right and self.has_left:
            tops.append("both bowers")
        elif self.has_right or self.has_left:
            tops.append(f"the {'right' if self.has_right else 'left'} bower")
        among = "with " if len(self.trumps) > self.bowers else ""
        detail = f" ({among + joined(tops) if tops else 'no bower'})" if self.trumps else ""
        return f"{counted(len(self.trumps), 'trump')}{detail}"

    def __str__(self) -> str:
        if self.trump is Suit.NT:
            return counted(len(self.aces), "ace")
        return f"{self.in_trumps} and {counted(len(self.aces), 'side ace')}"
