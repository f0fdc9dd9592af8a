"""The kinds of hand that are the rows of a chart's grids, and examples of each."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from euchre_tutor.coach.chart.hands import Conditions
from euchre_tutor.coach.playbook.count import SUITS, BiddingTurn, Call
from euchre_tutor.engine import Action, Card, Kind, View

TITLES = {Call.ORDER: "Round 1", Call.NEXT: "Round 2: next", Call.CROSS: "Round 2: crossing"}


class HandKind(NamedTuple):
    """Trumps and side aces in a hand of five. A hand of seven has one more small trump."""

    right: bool
    left: bool
    small: int
    aces: int

    def label(self, hand_size: int) -> str:
        bowers = (
            "Both bowers"
            if self.right and self.left
            else "Right"
            if self.right
            else "Left"
            if self.left
            else ""
        )
        small = self.small + (hand_size > 5)
        trumps = f"{bowers} + {small}" if bowers and small else bowers or f"{small} small"
        return f"{trumps}, ace" if self.aces else trumps


_TRUMPS = [(right, left, size - right - left) for size in (2, 3) for right in (0, 1) for left in (0, 1)]
KINDS = tuple(
    HandKind(bool(r), bool(x), small, aces) for r, x, small in [*_TRUMPS, (0, 0, 4)] for aces in (0, 1)
)


def examples(
    conditions: Conditions, kind: HandKind, call: Call, position: int
) -> Iterator[tuple[View, Action]]:
    """Hands of a kind without end, each with its bid. In round 1 the dealer's trumps include the upcard."""
    # Every kind draws on the same shuffles, so that rows differ by their kind and not by luck.
    rng, size = random.Random(str(call)), conditions.rules.hand_size
    turn = BiddingTurn(1 if call is Call.ORDER else 2, position)
    takes = call is Call.ORDER and conditions.takes_upcard(position)
    while True:
        deck = sorted((card for card in conditions.rules.cards if card.suit), key=lambda _: rng.random())
        trump = SUITS[int(4 * rng.random())]
        small = [card for card in deck if card.suit == trump and card.rank != "J"]
        trumps = small[: kind.small + (size > 5)]
        trumps += [
            Card.parse(f"J{suit}") for suit, held in ((trump, kind.right), (trump.next, kind.left)) if held
        ]
        turned = {Call.ORDER: [trump], Call.NEXT: [trump.next]}.get(call, {*SUITS} - {trump, trump.next})
        upcard = next((card for card in deck if card.suit in turned and (card in trumps) == takes), None)
        side = [card for card in deck if card.suit_in(trump) != trump and card != upcard]
        aces, rest = ([card for card in side if (card.rank == "A") == ace] for ace in (True, False))
        hand = [card for card in (*trumps, *aces[: kind.aces], *rest) if card != upcard][:size]
        if upcard:
            bid = Action(Kind.ORDER) if call is Call.ORDER else Action(Kind.CALL, suit=trump)
            yield conditions.view(hand, upcard, turn), bid
