"""Small pieces of the tutor's English."""

from collections.abc import Iterable

from euchre_tutor.engine import Action, Card, Suit, View
from euchre_tutor.engine.errors import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DOING = {
    "pass": "passing",
    "misdeal": "throwing the hand in",
    "ask": "asking for partner's best",
    "defend alone": "defending alone",
    "decline": "declining",
    "claim": "claiming",
    "discard": "discarding",
    "give": "giving",
    "under": "going under with",
}


def counted(number: int, noun: str) -> str:
    """ "no trumps", "one trump", "three trumps"."""
    word = _NUMBERS[number] if number < len(_NUMBERS) else str(number)
    return f"{word} {noun}{'' if number == 1 else 's'}"


def joined(words: Iterable[str]) -> str:
    return listed(words, "and")


def named(cards: Iterable[Card]) -> str:
    return joined(card.symbol for card in cards)


def one_of(suit: Suit) -> str:
    """ "club", as in "your only club"."""
    return suit.label.removesuffix("s")


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def signed(points: float) -> str:
    """+0.42 or −0.42, and never a signed zero."""
    return f"{points:+.2f}".replace("-", "−") if round(points, 2) else "0.00"


def doing(action: Action, view: View) -> str:
    """An action as the subject of a sentence: "J♥", "ordering it up", "discarding 9♣"."""
    if action.kind == "play":
        return named(action.cards)
    if action.kind == "order":
        verb = "picking it up" if view.seat == view.dealer else "ordering it up"
    elif action.suit is not None:
        verb = f"calling {action.suit.label}"
    else:
        verb = " ".join([_DOING[action.kind], *(card.symbol for card in action.cards)])
    return f"{verb} alone" if action.alone and action.kind in ("order", "call") else verb
