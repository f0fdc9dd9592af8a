"""What a player can do, and its text form."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from .cards import Card, Cards, Suit, plain
from .errors import EuchreError, quoted
from .seats import Seat


class Kind(StrEnum):
    """What sort of action it is. The value begins the action's text form."""

    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    UNDER = "under"
    MISDEAL = "misdeal"
    DISCARD = "discard"
    ASK = "ask"
    GIVE = "give"
    DEFEND_ALONE = "defend alone"
    DECLINE = "decline"
    PLAY = "play"
    CLAIM = "claim"

    def __repr__(self) -> str:
        return repr(self.value)


class Tense(IntEnum):
    """As in: you pass, West passes, West passed, passing."""

    DO = 0
    DOES = 1
    DID = 2
    DOING = 3


def _forms(verb: str, rest: str = "") -> tuple[str, ...]:
    return tuple(f"{form} {rest}".strip() for form in verb.split())


PHRASES = {
    Kind.PASS: _forms("pass passes passed passing"),
    Kind.ORDER: _forms("order orders ordered ordering", "it up"),
    Kind.CALL: _forms("call calls called calling"),
    Kind.UNDER: _forms("go goes went going", "under"),
    Kind.MISDEAL: _forms("claim claims claimed claiming", "a misdeal"),
    Kind.DISCARD: _forms("discard discards discarded discarding"),
    Kind.ASK: _forms("ask asks asked asking", "for partner's best"),
    Kind.GIVE: _forms("give gives gave giving"),
    Kind.DEFEND_ALONE: _forms("defend defends defended defending", "alone"),
    Kind.DECLINE: _forms("decline declines declined declining"),
    Kind.PLAY: _forms("play plays played playing"),
    Kind.CLAIM: _forms("claim claims claimed claiming", "the rest"),
}
DEALERS_ORDER = _forms("pick picks picked picking", "it up")


_CARDS_NEEDED = {Kind.PLAY: 1, Kind.DISCARD: 1, Kind.GIVE: 1, Kind.UNDER: 3}
_SPELLINGS = {
    "order it up": Kind.ORDER,
    "order up": Kind.ORDER,
    "pick it up": Kind.ORDER,
    "pick up": Kind.ORDER,
    "assist": Kind.ORDER,
    "turn it down": Kind.PASS,
    "go under": Kind.UNDER,
    "lead": Kind.PLAY,
} | {kind.value: kind for kind in Kind}
_VERB = re.compile(rf"({'|'.join(_SPELLINGS)})\b ?(.*)")


def _not_an_action(text: object) -> EuchreError:
    return EuchreError(
        f"{quoted(text)} is not an action. Actions look like 'pass', 'order', 'order alone', 'call H',"
        " 'discard 9C' and 'play JH'."
    )


@dataclass(frozen=True, init=False, repr=False)
class Action:
    """One decision. A discard, gift or swap that the viewer did not see has no cards."""

    kind: Kind
    cards: Cards
    suit: Suit | None
    alone: bool

    def __init__(self, kind: str, cards: object = (), suit: str | None = None, alone: bool = False) -> None:
        if not isinstance(kind, str) or kind not in _SPELLINGS:
            raise _not_an_action(kind)
        kind, cards = _SPELLINGS[kind], Cards.parse(cards)
        needed = _CARDS_NEEDED.get(kind, 0)
        if len(cards) != needed and (cards or kind is Kind.PLAY):
            number = {0: "no card", 1: "one card", 3: "exactly three cards"}[needed]
            raise EuchreError(f"'{kind}' takes {number}, not {len(cards)}.")
        if (suit is None) == (kind is Kind.CALL):
            raise EuchreError(f"'{kind}' takes no suit." if suit else "'call' needs a suit, as in 'call H'.")
        if alone and kind not in (Kind.ORDER, Kind.CALL):
            raise EuchreError(f"'{kind}' cannot be done alone: only an order or a call can.")
        in_order = Cards(sorted(cards, key=lambda card: (card.index % 8, card.index)))
        named = suit if suit is None or isinstance(suit, Suit) else Suit.parse(suit)
        vars(self).update(kind=kind, cards=in_order, suit=named, alone=bool(alone))

    @classmethod
    def parse(cls, action: object) -> Action:
        """An action from text such as "order alone", "call H" or "play J♥"."""
        if isinstance(action, Action):
            return action
        if match := _VERB.fullmatch(" ".join(plain(action, "an action").split())):
            kind, rest = _SPELLINGS[match[1]], match[2]
            suit = rest.removesuffix("alone").strip(" ,")
            if kind in _CARDS_NEEDED:
                return cls(kind, rest)
            if kind is Kind.CALL:
                return cls(kind, suit=suit or None, alone=rest.endswith("alone"))
            if not rest or (kind is Kind.ORDER and not suit):
                return cls(kind, alone=bool(rest))
        raise _not_an_action(action)

    @property
    def card(self) -> Card | None:
        """The card played, discarded or given."""
        return self.cards[0] if len(self.cards) == 1 else None

    @property
    def is_hidden(self) -> bool:
        return self.kind in _CARDS_NEEDED and not self.cards

    @property
    def makes_trump(self) -> bool:
        return self.kind in (Kind.ORDER, Kind.CALL)

    @property
    def label(self) -> str:
        """As on a button."""
        words = self.phrase()
        return words[0].upper() + words[1:]

    def phrase(self, tense: Tense = Tense.DO, by_dealer: bool = False) -> str:
        """As a player would say it, to follow a name: "calls hearts alone". The dealer picks it up."""
        verb = DEALERS_ORDER if by_dealer and self.kind is Kind.ORDER else PHRASES[self.kind]
        if self.kind is Kind.UNDER:
            what = f"with {self.cards.symbols}" if self.cards else ""
        else:
            what = (
                self.suit.label
                if self.suit
                else self.cards.symbols or ("a card" if self.kind is Kind.GIVE else "")
            )
        return " ".join(filter(None, (verb[tense], what, "alone" if self.alone else "")))

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, str(self.cards), self.suit, "alone" if self.alone else "")))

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
