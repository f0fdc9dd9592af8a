"""A hand as a player writes it down: "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD …" (docs/formats.md).

This file reads the words. `fitting.py` fits them to the rules.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from euchre_tutor.engine import Action, Card, Cards, EuchreError, Kind, Rules, Seat, Suit, View
from euchre_tutor.engine.cards import CARD, SUIT_SPELLED, plain
from euchre_tutor.engine.errors import quoted
from euchre_tutor.engine.rules import from_deck

EXAMPLE = "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD"


class Forgotten(NamedTuple):
    """An `x`: a small card, of this suit if it was written as `xH`."""

    suit: Suit | None = None


class WrittenMove(NamedTuple):
    """A bid or a card. `kind` is None for a bare card, which is played unless a discard or a gift is due."""

    kind: Kind | None
    cards: tuple[Card | Forgotten, ...] = ()
    suit: Suit | None = None
    alone: bool = False


class Notes(NamedTuple):
    """What was written, with the writer as South. `drawn` is what they got by going under."""

    hand: tuple[Card | Forgotten, ...]
    upcard: Card
    dealer: Seat
    score: tuple[int, int]
    hands_played: int
    drawn: Cards
    steps: tuple[WrittenMove, ...]


class _Word(NamedTuple):
    name: str
    text: str


_END = r"(?![a-z0-9])"
_ORDINALS = {"1st": 1, "2nd": 2, "3rd": 3, "4th": 4, "first": 1, "second": 2, "third": 3, "fourth": 4}
_ORDINAL, _COMPASS = "|".join(_ORDINALS), "north|south|east|west|partner"
# The first to match is taken. Phrases come before the cards and suits that they might begin with.
_WORDS: dict[str, str] = {
    "gap": r"[\s,;:/|'\"()\[\]…>=+*•–—-]|\.|(?:trick|round)\s*\d\b",
    "score": r"(?:score\W*)?\d{1,3}\s*(?:[–—-]|to)\s*\d{1,3}(?![a-z0-9♣♠♦♥♧♤♢♡❤])",
    "played": r"after \d{1,3} hands?\b",
    "dealt": rf"(?:dealer\W*(?:was )?(?:{_COMPASS}|[nesw])|(?:{_COMPASS}) (?:dealt|deals|dealing))\b",
    "seat": rf"(?:(?:seat|position|pos)\W*\d+|(?:{_ORDINAL})(?: seat| position)?|dealer|i dealt|i deal|my deal){_END}",
    Kind.PASS: r"(?:turn(?:ed|s)? (?:it )?down|pass(?:ed|es)?)\b",
    "passes": r"p+\b",
    Kind.ORDER: r"(?:(?:order|pick)(?:ed|s)?(?: it)?(?: ?up)?|assist(?:ed|s)?|o)\b",
    "upcard": r"(?:up ?card|turned up|turned|turn-?up|up)\b",
    Kind.DEFEND_ALONE: r"defend(?:ed|s)? alone\b",
    "alone": r"(?:(?:went|goes|go) )?(?:alone|loner)\b",
    Kind.UNDER: r"(?:(?:went|goes|go) )?under\b",
    "drew": r"drew\b",
    Kind.DISCARD: r"discard(?:ed|s)?\b",
    Kind.GIVE: r"(?:gives?|gave)\b",
    Kind.PLAY: r"(?:play(?:ed|s)?|leads?|led)\b",
    **{kind: rf"{kind}(?:d|ed|s)?\b" for kind in (Kind.ASK, Kind.DECLINE, Kind.MISDEAL, Kind.CLAIM)},
    "filler": r"(?:call(?:ed|s)?|and|the|then|with|was|in|i|had|held|my|hand|cards|bids|bidding|tricks)\b",
    "next": r"next\b",
    "card": CARD.pattern,
    "x": rf"x(?:(?:{SUIT_SPELLED}){_END})?",
    "suit": rf"(?:{SUIT_SPELLED}|no[ -]?trumps?|nt){_END}",
    "number": r"\d+\b",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _WORDS.items()}
_TRICK_NUMBER = re.compile(r"^\s*[1-7][.):](?=\s)", re.MULTILINE)
_DEALER_FOR = {1: Seat.E, 2: Seat.N, 3: Seat.W, 4: Seat.S}


def _words(text: str) -> Iterator[_Word]:
    at = 0
    while at < len(text):
        name, match = next(((n, m) for n, p in _PATTERNS.items() if (m := p.match(text, at))), ("", None))
        if match is None:
            start = re.split(r"[\s,;:/]", text[:at])[-1]
            word = start + re.split(r"[\s,;:/]", text[at:])[0]
            raise _unknown(word)
        at = match.end()
        if name == "passes":
            yield from [_Word(Kind.PASS, "p")] * len(match[0])
        elif name not in ("gap", "filler"):
            yield _Word(name, match[0])


def _unknown(word: str) -> EuchreError:
    return EuchreError(
        f"{quoted(word.upper())} is not a card, a seat or a bid. Cards look like JH or 10♠, with x for a small one "
        "forgotten; bids like p, order, hearts or alone."
    )


def _card(word: _Word, rules: Rules) -> Card | Forgotten:
    if word.name == "x":
        return Forgotten(Suit.parse(word.text[1:]) if word.text[1:] else None)
    return from_deck(word.text, rules)[0]


def _dealer(word: _Word) -> Seat:
    if word.name == "dealt":
        named = re.findall(rf"\b(?:{_COMPASS}|[nesw])\b", word.text)[0]
        return Seat.N if named == "partner" else Seat.parse(named)
    ordinal, digits = _ORDINALS.get(word.text.split()[0]), re.findall(r"\d+", word.text)
    position = ordinal or (int(digits[0]) if digits else 4)
    if position not in _DEALER_FOR:
        raise EuchreError(
            f"There is no seat {position}. Seat 1 is left of the dealer, and the dealer is seat 4."
        )
    return _DEALER_FOR[position]


def read_notes(text: object, rules: Rules) -> Notes:
    """The hand comes first, then the upcard, the seat and any score in any order, then the bids and the tricks."""
    typed = plain(text, "a written hand")
    words = list(_words(_TRICK_NUMBER.sub("", typed) if "\n" in typed else typed))
    facts = ("card", "x", "upcard", "seat", "dealt", "number", "score", "played")
    start = next((at for at, word in enumerate(words) if word.name not in facts), len(words))
    head, rest = words[:start], words[start:]
    places = [at for at, word in enumerate(head) if word.name in ("card", "x")]
    if not places:
        raise EuchreError(f"Begin with your cards, the upcard and your seat, as in “{EXAMPLE}”.")
    size = rules.hand_size
    if len(places) != size + 1:
        found = " ".join(head[at].text.upper() for at in places[: size + 3])
        more = " Put the bids before the tricks, with p for a pass." * (len(places) > size + 2)
        raise EuchreError(
            f"Your {size} cards and the upcard make {size + 1}, but {len(places)} come before the bids: {found}.{more}"
        )
    # The upcard follows the hand, unless it is the first card and is marked as the upcard.
    marks = [at for at, word in enumerate(head) if word.name == "upcard"]
    up = places.pop(0 if any(abs(mark - places[0]) == 1 for mark in marks) else -1)
    hand, upcard = tuple(_card(head[at], rules) for at in places), _card(head[up], rules)
    if isinstance(upcard, Forgotten):
        raise EuchreError("The upcard cannot be an x. If you recall only its suit, write the nine.")
    dealers = {_dealer(word) for word in head if word.name in ("seat", "dealt", "number")}
    if len(dealers) != 1:
        trouble = "Your seat is given twice, differently" if dealers else "Your seat is missing"
        raise EuchreError(f"{trouble}. After the upcard write seat 1 (left of the dealer), 2, 3 or dealer.")
    numbers = {word.name: list(map(int, re.findall(r"\d+", word.text))) for word in words}
    us, them = numbers.get("score", (0, 0))
    steps, drawn = _steps([word for word in rest if word.name not in ("score", "played")], upcard, rules)
    return Notes(hand, upcard, dealers.pop(), (us, them), numbers.get("played", [0])[0], drawn, steps)


def _steps(words: list[_Word], upcard: Card, rules: Rules) -> tuple[tuple[WrittenMove, ...], Cards]:
    steps: list[WrittenMove] = []
    drawn = Cards()

    def cards(most: int) -> tuple[Card | Forgotten, ...]:
        taken: list[Card | Forgotten] = []
        while words and words[0].name in ("card", "x") and len(taken) < most:
            taken.append(_card(words.pop(0), rules))
        return tuple(taken)

    while words:
        if bare := cards(1):
            steps.append(WrittenMove(None, bare))
            continue
        name, text = words.pop(0)
        last = steps[-1] if steps else WrittenMove(None)
        if name == "alone":
            if last.kind in (Kind.ORDER, Kind.CALL):
                steps[-1] = last._replace(alone=True)
            else:
                steps.append(WrittenMove(Kind.ORDER, alone=True))
        elif name in ("suit", "next"):
            suit = (upcard.suit or Suit.NT).next if name == "next" else Suit.parse(text)
            if last.kind is Kind.ORDER and not last.suit:  # "order hearts", "alone in hearts"
                steps[-1] = last._replace(suit=suit)
            else:
                steps.append(WrittenMove(Kind.CALL, suit=suit))
        elif name == "drew":
            drawn = Cards(card for card in cards(3) if isinstance(card, Card))
        elif name == Kind.PLAY:
            steps += [WrittenMove(Kind.PLAY, played) for played in [cards(1)] if played]
        elif isinstance(name, Kind):
            steps.append(
                WrittenMove(name, cards({Kind.DISCARD: 1, Kind.GIVE: 1, Kind.UNDER: 3}.get(name, 0)))
            )
        elif name != "seat" or text != "dealer":  # "dealer picks up"
            raise EuchreError(
                f"{quoted(text)} does not belong among the bids and tricks. Put the seat before them."
            )
    return tuple(steps), drawn


def read_moves(text: str, rules: Rules, upcard: Card) -> list[Action | Card]:
    """Bids and cards on their own, such as "p p order" or "next alone". A bare card stays a card."""
    moves: list[Action | Card] = []
    for kind, cards, suit, alone in _steps(list(_words(plain(text, "a list of bids"))), upcard, rules)[0]:
        named = [card for card in cards if isinstance(card, Card)]
        if len(named) < len(cards):
            raise EuchreError("An x will not do here: name the card.")
        moves.append(Action(kind, named, suit if kind is Kind.CALL else None, alone) if kind else named[0])
    return moves


def written(view: View) -> str:
    """A view as text that reads back as the same hand, with its player as South."""
    position, team = view.seat.position(view.dealer), view.seat.team
    forgotten = ["x"] * (view.rules.hand_size - len(view.dealt_hand))
    head = [" ".join([*map(str, view.dealt_hand), *forgotten]), f"{view.upcard} up"]
    head.append("dealer" if position == 4 else f"seat {position}")
    head += [f"score {view.score[team]}-{view.score[1 - team]}"] * any(view.score)
    head += [f"after {view.hands_played} hands"] * bool(view.hands_played and view.rules.hands_to_play)
    bids = [
        f"{_said(action)}{f' drew {drawn}' * bool(drawn)}"
        for seat, action, drawn in view.history
        if action.kind not in (Kind.PLAY, Kind.CLAIM)
        and not (action.is_hidden and action.kind is not Kind.UNDER)
    ]
    tricks = [" ".join(str(card) for _, card in trick.plays) for trick in (*view.finished_tricks, view.trick)]
    claim = ["claim"] * any(action.kind is Kind.CLAIM for action in view.actions)
    return f"{', '.join(head)}: {', '.join(filter(None, (' '.join(bids), *tricks, *claim)))}".removesuffix(
        ": "
    )


def _said(action: Action) -> str:
    if action.suit:
        return action.suit.label + " alone" * action.alone
    return "p" if action.kind is Kind.PASS else str(action)
