"""The one description of each house rule, for validation, the settings form and the reference page."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .errors import EuchreError, listed, quoted


@dataclass(frozen=True)
class RuleOption:
    """A field of `Rules`. `choices` maps each value, the default first, to its label and its sentence."""

    name: str
    label: str
    help: str
    choices: Mapping[Any, tuple[str, str]] = field(repr=False, hash=False)

    @property
    def values(self) -> tuple[Any, ...]:
        return tuple(self.choices)

    @property
    def default(self) -> Any:
        return next(iter(self.choices))

    @property
    def allowed(self) -> str:
        """The values, for a message."""
        if len(self.values) < 100:
            return listed(map(repr, self.values))
        return ("None or " if None in self.choices else "") + "a whole number from 1 to 100"

    @property
    def nicknames(self) -> tuple[str, ...]:
        """What people also call this rule."""
        return tuple(nickname for nickname, rules in NICKNAMES.items() if self.name in rules)

    def value_label(self, value: Any) -> str:
        return self.choices[value][0]

    def as_set(self, value: Any) -> str:
        """The option at this value, as a form shows it."""
        return f"“{self.label}: {self.value_label(value)}”"

    def sentence(self, value: Any) -> str:
        """The rule in force; empty where there is nothing to tell."""
        return self.choices[value][1]

    def checked(self, value: object) -> Any:
        for choice in self.choices:
            if isinstance(choice, str) and isinstance(value, str):
                if choice.lower() == value.strip().lower():
                    return choice
            elif isinstance(choice, bool) == isinstance(value, bool) and choice == value:
                return choice
        meant = rules_meant_by(value) if isinstance(value, str) else ""
        raise EuchreError(f"{self.name} must be {self.allowed}, not {quoted(value)}.{meant}")


def _switch(name: str, label: str, on: str, off: str = "") -> RuleOption:
    return RuleOption(name, label, on, {False: ("No", off), True: ("Yes", on)})


def _misdeal(label: str, aces: str) -> tuple[str, str]:
    return (
        label,
        f"Before the bidding, a player with no jack, queen, king or Benny{aces} may throw the hand in.",
    )


def _going_under(label: str, swap: str) -> tuple[str, str]:
    return (
        label,
        f"In place of a bid in round 1, {swap} for the top three face-down cards of the kitty, while three are"
        " left. It counts as your pass.",
    )


def _benny(card: str) -> str:
    return (
        f"The {card} is added as the Benny, always the highest trump. If it is turned up there is no bidding:"
        " the dealer names a suit, takes it and plays with partner."
    )


def _numbers(values: tuple[int, ...], sentence: str) -> dict[Any, tuple[str, str]]:
    return {number: (str(number), sentence.format(number, s="" if number == 1 else "s")) for number in values}


_ONE_TO_100 = tuple(range(1, 101))

OPTIONS = (
    RuleOption(
        "deck",
        "Deck",
        "How many cards are used. Whatever is not dealt is the kitty.",
        {
            size: (f"{size} cards", f"The deck has {size} cards, from the {rank}s up to the aces.")
            for size, rank in ((24, 9), (28, 8), (32, 7))
        },
    ),
    RuleOption(
        "benny",
        "Benny",
        "One extra card that is always the highest trump. Not with no-trump.",
        {None: ("None", ""), "joker": ("Joker", _benny("joker")), "2S": ("2♠", _benny("2♠"))},
    ),
    _switch(
        "blind_benny",
        "Benny called blind",
        "A dealer who turns up the Benny names trump before looking at any cards.",
    ),
    RuleOption(
        "hand_size",
        "Cards in a hand",
        "Seven-card hands need the 32-card deck.",
        _numbers((5, 7), "Each player is dealt {} cards."),
    ),
    RuleOption(
        "need_suit",
        "Need the suit to order",
        "What you must hold to order in round 1. Neither the upcard nor the Benny counts.",
        {
            "no": ("No", ""),
            "natural": (
                "A card of the suit",
                "To order in round 1 you must hold a card printed in that suit.",
            ),
            "natural_or_left": (
                "A card of the suit, or the left bower",
                "To order in round 1 you must hold a card of that suit or the left bower.",
            ),
        },
    ),
    _switch(
        "canadian_loner", "Canadian loner", "The dealer's partner may order in round 1 only by going alone."
    ),
    _switch(
        "stick_the_dealer",
        "Stick the dealer",
        "If everyone else passes twice, the dealer must name trump.",
        "If everyone passes twice, the hand is thrown in and the deal moves on.",
    ),
    RuleOption(
        "going_under",
        "Going under",
        "Which poor hands may swap three low cards with the kitty, in place of a bid in round 1.",
        {
            False: ("No", ""),
            True: _going_under("Any three low cards", "you may swap three cards of the two lowest ranks"),
            "one_rank": _going_under(
                "Three of one low rank", "you may swap three cards of one of the two lowest ranks"
            ),
            "all_low": _going_under(
                "Only with nothing but low cards",
                "a hand of nothing but the two lowest ranks may swap three cards",
            ),
        },
    ),
    _switch(
        "no_trump", "No-trump", "No-trump may be named in round 2: there are no bowers, and aces are high."
    ),
    RuleOption(
        "loners",
        "Loners",
        "Whether the maker may play without partner.",
        {
            True: ("Yes", "The maker may go alone, and partner then sits out."),
            False: ("No", "Nobody may go alone."),
        },
    ),
    RuleOption(
        "misdeal",
        "Misdeal",
        "Which poor hands may be thrown in before the bidding.",
        {
            "off": ("Off", ""),
            "ace_no_face": _misdeal("One ace, no face", " and exactly one ace"),
            "no_ace_no_face": _misdeal("No ace, no face (all 9s and 10s)", " and no ace"),
            "no_face_one_ace": _misdeal("No face, at most one ace", " and at most one ace"),
            "no_face": _misdeal("No face", ""),
        },
    ),
    RuleOption(
        "upcard_to",
        "Who takes the upcard",
        "Who picks up the upcard and discards after an order in round 1.",
        {
            "dealer": ("The dealer", "After an order, the dealer takes the upcard and discards."),
            "maker": ("The maker", "After an order, the maker takes the upcard and discards."),
            "lone_maker": (
                "A lone maker, else the dealer",
                "After an order, a lone maker takes the upcard and discards; otherwise the dealer does.",
            ),
        },
    ),
    _switch(
        "call_for_best",
        "Partner's best",
        "A lone maker may ask for partner's best card, which is passed face down, and then discards one.",
    ),
    RuleOption(
        "loner_lead",
        "Lead against a loner",
        "Who leads to the first trick of a lone hand.",
        {
            "dealer_left": (
                "Left of the dealer",
                "The first player on the dealer's left who is in the hand leads.",
            ),
            "maker_left": (
                "Left of the maker",
                "The player on the dealer's left leads, but in a lone hand the first player on the maker's left does.",
            ),
        },
    ),
    RuleOption(
        "trump_lead",
        "Leading trump",
        "When trump may be led. A hand of nothing but trumps may always lead one.",
        {
            "any_time": ("Any time", ""),
            "once_broken": (
                "Once broken",
                "Trump may not be led until someone has trumped a plain lead, unless you hold only trumps.",
            ),
            "after_first_trick": (
                "After the first trick",
                "Trump may not be led to the first trick, unless you hold only trumps.",
            ),
        },
    ),
    _switch(
        "finish_early", "Finish early", "A hand ends as soon as the remaining tricks cannot change its score."
    ),
    RuleOption(
        "tricks_needed",
        "Tricks needed",
        "What the makers must take: 3 or 4 with five cards; 4, 5 or 6 with seven.",
        {None: ("A majority", "")}
        | _numbers(
            (3, 4, 5, 6),
            "The makers need {} tricks for 1 point, and score 2 for taking them all. With fewer they are euchred,"
            " and the defenders score 2.",
        ),
    ),
    RuleOption(
        "loner_points",
        "Points for a lone march",
        "What a lone maker scores for taking every trick.",
        _numbers((4, 5, 3, 2), "A lone maker who takes every trick scores {}."),
    ),
    RuleOption(
        "assisted_loner_points",
        "Points after partner's best",
        "What a lone march scores after asking for partner's best. Needs that rule, and 4 or more for a lone march.",
        {None: ("As any lone march", "")}
        | _numbers((3, 2), "After asking for partner's best, a lone march scores {}."),
    ),
    RuleOption(
        "loner_must_march",
        "Loner must march",
        "Whether a lone maker who loses a trick is euchred.",
        {
            "no": ("No", ""),
            "always": ("Always", "A lone maker who loses even one trick is euchred."),
            "when_assisted": (
                "After partner's best",
                "A lone maker who asked for partner's best and loses even one trick is euchred.",
            ),
        },
    ),
    _switch("super_euchre", "Super euchre", "Defenders who take every trick score 4."),
    _switch(
        "defend_alone", "Defend alone", "One defender may take on a loner alone, and a euchre then scores 4."
    ),
    RuleOption(
        "loner_euchred_points",
        "Points for euchring a loner",
        "Where several scores for a euchre apply, the highest counts.",
        {2: ("2", "")} | _numbers((3, 4), "Euchring a loner scores {}."),
    ),
    RuleOption(
        "points_to_win",
        "Points to win",
        "The score that wins the game.",
        _numbers((10, *_ONE_TO_100), "The first team to reach {} point{s} wins."),
    ),
    RuleOption(
        "hands_to_play",
        "Hands to play",
        "Play a fixed number of hands, in place of playing to a score.",
        {None: ("Play to a score", "")}
        | _numbers(
            _ONE_TO_100,
            "The higher score after {} hand{s} wins. Thrown-in hands do not count, and a tie plays another.",
        ),
    ),
)
OPTION_NAMED = {option.name: option for option in OPTIONS}

# What people call a rule, and the settings that they may mean by it.
NICKNAMES: dict[str, dict[str, Any]] = {
    "farmer's hand": {"going_under": "one_rank", "misdeal": "no_ace_no_face"},
    "bottoms": {"going_under": "one_rank"},
    "screw the dealer": {"stick_the_dealer": True},
    "hang the dealer": {"stick_the_dealer": True},
    "STD": {"stick_the_dealer": True},
    "joker": {"benny": "joker"},
    "best bower": {"benny": "joker"},
    "ace no face": {"misdeal": "ace_no_face"},
    "nines and tens": {"misdeal": "no_ace_no_face", "going_under": "all_low"},
    "call for best": {"call_for_best": True},
    "notrump": {"no_trump": True},
}


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower()))


def rules_meant_by(words: str) -> str:
    """A sentence that leads from a rule's label, its nickname or a slip of the keys to the option; or nothing."""
    meanings = {_letters(name): option.name for option in OPTIONS for name in (option.name, option.label)}
    for nickname, rules in NICKNAMES.items():
        meanings[_letters(nickname)] = listed(f"{name}={value!r}" for name, value in rules.items())
    close = difflib.get_close_matches(_letters(words[:40]), meanings, 1, cutoff=0.7)
    return "".join(f" Did you mean {meanings[name]}?" for name in close)
