"""What a player can do, and its text form."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Cards, Suit, plain
from .errors import EuchreError, quoted
from .seats import Seat

_LABELS = {
    "pass": "Pass",
    "order": "Order it up",
    "misdeal": "Claim a misdeal",
    "ask": "Ask for partner's best",
    "defend alone": "Defend alone",
    "decline": "Decline",
    "claim": "Claim the rest",
}
_CARDS_NEEDED = {"play": 1, "discard": 1, "give": 1, "under": 3}
_SYNONYMS = {
    "order it up": "order",
    "order up": "order",
    "pick it up": "order",
    "pick up": "order",
    "assist": "order",
    "turn it down": "pass",
    "go under": "under",
    "lead": "play",
}
_VERB = re.compile(rf"({'|'.join([*_SYNONYMS, *_LABELS, *_CARDS_NEEDED, 'call'])})\b ?(.*)")


@dataclass(frozen=True, repr=False)
class Action:
    """One decision. A discard, gift or swap that the viewer did not see has no cards."""

    kind: str
    cards: Cards = Cards()  # noqa: RUF009 (a tuple)
    suit: Suit | None = None
    alone: bool = False

    def __post_init__(self) -> None:
        in_order = sorted(self.cards, key=lambda card: (card.index % 8, card.index))
        object.__setattr__(self, "cards", Cards(in_order))

    @classmethod
    def parse(cls, action: object) -> Action:
        """An action from text such as "order alone", "call H" or "play J♥"."""
        if isinstance(action, Action):
            return action
        match = _VERB.fullmatch(" ".join(plain(action, "an action").split()))
        kind, rest = (_SYNONYMS.get(match[1], match[1]), match[2]) if match else ("", "")
        if kind in _CARDS_NEEDED:
            cards = Cards.parse(rest)
            if len(cards) != _CARDS_NEEDED[kind] and (cards or kind == "play"):
                needed = "exactly three cards" if kind == "under" else "one card"
                raise EuchreError(f"'{kind}' takes {needed}, not {len(cards)}.")
            return cls(kind, cards)
        suit = rest.removesuffix("alone").strip(" ,")
        if kind == "call" and suit:
            return cls(kind, suit=Suit.parse(suit), alone=rest.endswith("alone"))
        if kind in _LABELS and (not rest or (kind == "order" and not suit)):
            return cls(kind, alone=bool(rest))
        raise EuchreError(
            f"{quoted(action)} is not an action. Actions look like 'pass', 'order', 'order alone', 'call H',"
            " 'discard 9C' and 'play JH'."
        )

    @property
    def card(self) -> Card | None:
        """The card played, discarded or given."""
        return self.cards[0] if len(self.cards) == 1 else None

    @property
    def is_hidden(self) -> bool:
        return self.kind in _CARDS_NEEDED and not self.cards

    @property
    def label(self) -> str:
        """As a player would say it."""
        if self.kind in _CARDS_NEEDED:
            verb = "Go under" + " with" * bool(self.cards) if self.kind == "under" else self.kind.title()
            return f"{verb} {self.cards.symbols}".strip()
        return (f"Call {self.suit.label}" if self.suit else _LABELS[self.kind]) + " alone" * self.alone

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, str(self.cards), self.suit, "alone" * self.alone)))

    def __repr__(self) -> str:
        return f"Action.parse('{self}')"


class Move(NamedTuple):
    """One entry of a hand's history. `drawn` holds the cards got by going under, where known."""

    seat: Seat
    action: Action
    drawn: Cards = Cards()


def action_list(actions: object) -> list[object]:
    """Actions given as a list, or as one text with commas, semicolons or line breaks between them."""
    if isinstance(actions, str):
        return [text for text in re.split(r"[,;\n]", plain(actions, "a list of actions")) if text.strip()]
    if not isinstance(actions, Iterable):
        raise EuchreError(f"{quoted(actions)} is not a list of actions.")
    return list(actions)
