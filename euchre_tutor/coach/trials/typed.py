"""A question for `compare` in a player's words, with no Python."""

from collections.abc import Callable
from functools import cache

from euchre_tutor.coach.trials import habits
from euchre_tutor.coach.trials.comparison import Choice
from euchre_tutor.engine import Action, Card, Rules, Seat, Suit, View
from euchre_tutor.engine.cards import plain
from euchre_tutor.records.written import read_bids, read_choice

# Choices that name no card, and so suit hands that are partly dealt at random.
HABITS: dict[str, Callable[[View], Card]] = {
    "highest trump": habits.highest_trump,
    "lowest trump": habits.lowest_trump,
    "side ace": habits.the_ace,
    "lowest side card": habits.lowest_plain_card,
}
SUGGESTIONS = ("pass", "order", "order alone", "next", "next alone", "hearts", *HABITS)


def choice_from(text: str, rules: Rules, dealer: Seat) -> Choice:
    """A bid or a card as it would be written in a hand, or one of `HABITS`."""
    words = " ".join(plain(text, "a choice").split())

    @cache
    def meaning(upcard: Card, trump: Suit | None) -> Action | Card:
        return read_choice(words, rules, upcard, dealer, trump)

    def choose(view: View) -> Action | Card:
        return HABITS[words](view) if words in HABITS else meaning(view.upcard, view.trump or Suit.C)

    if words not in HABITS:
        meaning(rules.cards[0], Suit.C)  # so that a slip is refused before any dealing
    choose.__name__ = " ".join(text.split())
    return choose


def bids_from(text: str, rules: Rules, upcard: str, dealer: Seat) -> list[str]:
    return list(map(str, read_bids(text, rules, Card.parse(upcard) if upcard.strip() else None, dealer)))
