"""One hand of euchre with all its cards: an immutable face on the compiled rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np

from .actions import Action, Kind, Move
from .cards import Card, Cards
from .claims import check_claim
from .compiled import core
from .compiled import state as s
from .compiled.codes import carry_out, decode, legal_actions, pack_kitty, unpack_kitty
from .compiled.state import State
from .dealing import cards_by_seat, checked_hands, dealer_or_random, derived, seed_or_random, shuffled
from .errors import EuchreError, listed, whole_number
from .hidden.hindsight import with_hindsight
from .hidden.layouts import Evidence, draw_layout, evidence_of, unseen_offer
from .hidden.replay import Replay
from .hidden.whereabouts import PILES
from .position import Position
from .refusals import check_kind, check_legal
from .rules import Rules, card_at, from_deck, rules_or_standard
from .seats import SEATS, Seat
from .view import View

_MOST_TRIES = 100_000


class Deal(Position):
    """A hand at some point between the deal and the score. Make one with a class method."""

    def __init__(
        self, rules: Rules, state: State, history: tuple[Move, ...], dealt: Sequence[int], kitty: Cards
    ) -> None:
        super().__init__(rules, state, history)
        self._dealt, self._kitty = tuple(dealt), kitty

    @staticmethod
    def random(seed: int | None = None, dealer: str | None = None, rules: Rules | str | None = None) -> Deal:
        """A shuffled deal. The same seed and deck always give the same cards."""
        return Deal.around({}, dealer=dealer, rules=rules, seed=seed)

    @staticmethod
    def around(
        hands: Mapping[Any, object],
        upcard: Card | str | None = None,
        dealer: str | None = None,
        rules: Rules | str | None = None,
        seed: int | None = None,
    ) -> Deal:
        """A deal with these cards in these seats, and the rest at random."""
        rules, seed = rules_or_standard(rules), seed_or_random(seed)
        given = cards_by_seat(hands, rules)
        placed = {card for cards in given.values() for card in cards} | {upcard and Card.parse(upcard)}
        stock = shuffled((card for card in rules.cards if card not in placed), seed)
        dealt, turned_up = checked_hands(
            given, upcard or next(iter(stock), rules.cards[0]), rules, whole=False
        )
        rest = (card for card in stock if card != turned_up)
        for seat, hand in enumerate(dealt):
            dealt[seat] |= Cards(next(rest) for _ in range(rules.hand_size - hand.bit_count())).mask
        return _dealt_out(rules, dealer_or_random(dealer, seed), turned_up, dealt, rest)

    @staticmethod
    def from_hands(
        hands: Mapping[Any, object],
        upcard: Card | str | None = None,
        dealer: str = "E",
        rules: Rules | str | None = None,
        kitty: object = None,
    ) -> Deal:
        """A deal from four hands. `kitty` names the top face-down cards; the rest follow in a fixed order."""
        rules = rules_or_standard(rules)
        dealt, turned_up = checked_hands(hands, upcard, rules, whole=True)
        if missing := [seat.label for seat in SEATS if not dealt[seat.index]]:
            raise EuchreError(f"A deal needs all four hands, and there is none for {listed(missing)}.")
        top, placed = from_deck(() if kitty is None else kitty, rules), sum(dealt) | 1 << turned_up.index
        for card in top:
            if placed >> card.index & 1:
                raise EuchreError(
                    f"{card.symbol} cannot be face down in the kitty: it was dealt or turned up."
                )
        return _dealt_out(rules, Seat.parse(dealer), turned_up, dealt, top)

    @staticmethod
    def from_record(
        actions: Iterable[Action | str],
        upcard: Card | str | None = None,
        dealer: str = "E",
        rules: Rules | str | None = None,
        hands: Mapping[Any, object] | None = None,
        drawn: Mapping[Any, object] | None = None,
    ) -> Deal:
        """A deal with unknown cards, from its actions and whichever dealt cards are known.

        Hands follow from the play. A discard or gift may be left out, or given without its card.
        """
        rules = rules_or_standard(rules)
        dealt, turned_up = checked_hands(hands or {}, upcard, rules, whole=False)
        replay = Replay(rules, Seat.parse(dealer), turned_up, dealt)
        replay.read(actions, cards_by_seat(drawn or {}, rules))
        return RecordedDeal(*with_hindsight(replay, []))

    @property
    def is_complete(self) -> bool:
        """False for a deal from a record, which does not know where every card was."""
        return True

    @property
    def kitty(self) -> Cards:
        """The face-down cards as dealt, from the top."""
        return self._kitty

    def hand(self, seat: str) -> Cards:
        return self._cards(self._state.hands[Seat.parse(seat).index])

    def dealt_hand(self, seat: str) -> Cards:
        return self._cards(self._dealt[Seat.parse(seat).index])

    def legal_actions(self) -> tuple[Action, ...]:
        return legal_actions(self._state, self._rules)

    def apply(self, *actions: Action | str) -> Deal:
        """The deal after these actions. One that is not allowed raises EuchreError with the reason."""
        state, history = s.copied(self._state), list(self._history)
        for action in map(Action.parse, actions):
            check_kind(state, action, self._rules)
            check_legal(state, action, self._rules)
            if action.is_hidden:
                cards = "three cards" if action.kind is Kind.UNDER else "card"
                raise EuchreError(f"'{action}' needs its {cards} named.")
            if action.kind is Kind.CLAIM:
                check_claim(self._with(state, history).view(SEATS[state.turn]))
            history.append(carry_out(state, action, self._rules))
        return self._with(state, history)

    def at(self, moves: int) -> Deal:
        """The deal as it stood after this many actions."""
        history = self._history[: whole_number(moves, "The number of actions", 0, len(self._history))]
        state = _dealt_out(self._rules, self.dealer, self.upcard, self._dealt, self._kitty)._state
        return self._with(state, [carry_out(state, move.action, self._rules) for move in history])

    def view(
        self, seat: str, score: tuple[int, int] = (0, 0), hands_played: int = 0, at: int | None = None
    ) -> View:
        """What this player knows now, or knew after `at` actions."""
        deal, seat = self if at is None else self.at(at), Seat.parse(seat)
        return View(
            deal, seat, deal._dealt[seat.index], int(deal._state.hands[seat.index]), score, hands_played
        )

    def fill_in(self, seed: int | None = None) -> Deal:
        """A complete deal that fits this one: any unknown cards are dealt at random."""
        return self

    def _with(self, state: State, history: Iterable[Move]) -> Deal:
        return Deal(self._rules, state, tuple(history), self._dealt, self._kitty)

    def _key(self) -> tuple[object, ...]:
        return self._rules, self.dealer, self.upcard, self._dealt, self._kitty, self._history

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deal) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        stage = f"over, points {self.points}" if self.is_over else f"{self.turn} to act"
        return f"<Deal by {self.dealer}, {self.upcard} up: {len(self._history)} actions, {stage}>"


class RecordedDeal(Deal):
    """A deal from a record, whose unknown cards are never invented.

    `held` has each seat's known cards before the first move and after each.
    """

    def __init__(self, replay: Replay, held: Sequence[Sequence[int]]) -> None:
        state = s.copied(replay.state)
        state.hands[:] = held[-1]
        super().__init__(replay.rules, state, tuple(replay.moves), held[0], Cards())
        self._held = held

    @property
    def is_complete(self) -> bool:
        return False

    def legal_actions(self) -> tuple[Action, ...]:
        if self.turn and len(self.hand(self.turn)) < self.hand_size(self.turn):
            raise EuchreError(
                f"The record does not show all of {self.turn.label}'s cards, so their choices are unknown."
            )
        return legal_actions(self._state, self._rules)

    def apply(self, *actions: Action | str) -> Deal:
        replay = self._replayed(len(self._history))
        replay.read(actions, {})
        return RecordedDeal(*with_hindsight(replay, self._held))

    def at(self, moves: int) -> Deal:
        moves = whole_number(moves, "The number of actions", 0, len(self._history))
        return RecordedDeal(self._replayed(moves), self._held[: moves + 1])

    def fill_in(self, seed: int | None = None) -> Deal:
        evidence = evidence_of(self, self._replayed(len(self._history)).cards, self._dealt)
        return next(deals_that_fit(evidence, self._rules, seed_or_random(seed)))

    def _replayed(self, moves: int) -> Replay:
        replay = Replay(self._rules, self.dealer, self.upcard, self._dealt)
        for move, held in zip(self._history[:moves], self._held[1:], strict=False):
            replay.follow(move)
            replay.pin(held)
        return replay


def _dealt_out(rules: Rules, dealer: Seat, upcard: Card, dealt: Sequence[int], top: Iterable[Card]) -> Deal:
    top = Cards(top)
    placed = sum(dealt) | top.mask | 1 << upcard.index
    kitty = Cards([*top, *(card for card in rules.cards if not placed >> card.index & 1)])
    state = s.copied(s.undealt(rules))
    state.hands[:], state.dealer, state.upcard = dealt, dealer.index, upcard.index
    state.kitty = pack_kitty(card.index for card in kitty)
    core.begin(state)
    return Deal(rules, state, (), dealt, kitty)


def deal_from_state(start: State, rules: Rules) -> Deal:
    """The face of a state that compiled code has just dealt."""
    top = [card_at(card, rules) for card in unpack_kitty(start)] if start.kitty else []
    return _dealt_out(rules, SEATS[start.dealer], card_at(start.upcard, rules), start.hands.tolist(), top)


def after_codes(deal: Deal, codes: Sequence[int]) -> Deal:
    """The deal after actions that compiled code has chosen."""
    state, history, at = s.copied(deal._state), list(deal.history), 0
    while at < len(codes):
        history.append(carry_out(state, decode(codes[at : at + 4], state.phase, deal.rules), deal.rules))
        at += 4 if codes[at] == s.UNDER else 1
    return deal._with(state, history)


def layout_as_deal(evidence: Evidence, rules: Rules, key: int) -> Deal | None:
    """The deal that this key draws, unless it is rejected."""
    deals, codes = s.states(2), np.zeros(s.LONGEST_HAND, np.int64)
    if not draw_layout(evidence, key, deals, codes, np.zeros(PILES, np.int64)):
        return None
    deal, history = deal_from_state(deals[0], rules), codes[: len(evidence.steps)].tolist()
    at = 0
    while deal._state.phase == s.OFFER_MISDEAL:
        if unseen_offer(deal._state, evidence, at):
            deal = deal.apply("decline")
        elif at < len(history):
            deal, at = after_codes(deal, history[at : at + 1]), at + 1
        else:
            break
    return after_codes(deal, history[at:])


def deals_that_fit(evidence: Evidence, rules: Rules, seed: int) -> Iterator[Deal]:
    """An endless run of deals, each as likely as any other that fits."""
    last_found = 0
    for attempt in count():
        if deal := layout_as_deal(evidence, rules, derived(seed, attempt)):
            last_found = attempt
            yield deal
        elif attempt - last_found > _MOST_TRIES:
            raise EuchreError("No deal fits these cards and actions.")
