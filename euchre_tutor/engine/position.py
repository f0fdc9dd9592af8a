"""What everyone at the table knows about a hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from .actions import Action, Kind, Move, Tense
from .cards import SUITS, Card, Cards, Suit
from .compiled import core
from .compiled import state as s
from .compiled.ranking import SUIT_CARDS, members
from .compiled.state import State
from .display import Pictured
from .rules import Rules, card_at, cards_in
from .seats import COMPASS, SEATS, TEAMS, Seat


class Phase(StrEnum):
    """The kind of decision that is due."""

    MISDEAL = "misdeal"
    ROUND_1 = "round 1"
    ROUND_2 = "round 2"
    NAME_TRUMP = "name trump"
    DISCARD = "discard"
    ASK = "ask"
    GIVE = "give"
    DEFEND = "defend"
    PLAY = "play"
    OVER = "over"


_PHASES = {
    s.OFFER_MISDEAL: Phase.MISDEAL,
    s.ROUND_1: Phase.ROUND_1,
    s.ROUND_2: Phase.ROUND_2,
    s.NAME_TRUMP: Phase.NAME_TRUMP,
    s.DISCARD: Phase.DISCARD,
    s.OFFER_BEST: Phase.ASK,
    s.GIVE: Phase.GIVE,
    s.SHED: Phase.DISCARD,
    s.OFFER_DEFENCE: Phase.DEFEND,
    s.PLAY: Phase.PLAY,
    s.OVER: Phase.OVER,
}


class Trick(NamedTuple):
    """The cards of a trick in order, who is winning it, and the suit led."""

    plays: tuple[tuple[Seat, Card], ...] = ()
    winner: Seat | None = None
    led: Suit | None = None


def _seat(index: int) -> Seat | None:
    return None if index == s.NOBODY else SEATS[index]


class Position(Pictured):
    """The public facts that a deal and a view share. Pairs are (North-South, East-West)."""

    def __init__(self, rules: Rules, state: State, history: tuple[Move, ...]) -> None:
        self._rules, self._state, self._history = rules, state, history

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def history(self) -> tuple[Move, ...]:
        return self._history

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(move.action for move in self._history)

    @property
    def dealer(self) -> Seat:
        return SEATS[self._state.dealer]

    @property
    def upcard(self) -> Card:
        return card_at(self._state.upcard, self._rules)

    @property
    def phase(self) -> Phase:
        return _PHASES[self._state.phase]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def turn(self) -> Seat | None:
        return None if self.is_over else SEATS[self._state.turn]

    @property
    def round(self) -> int:
        """The round of bidding that is under way, or in which trump was made."""
        return int(self._state.auction_round)

    @property
    def turned_down(self) -> bool:
        return self.round == 2

    @property
    def trump(self) -> Suit | None:
        return None if self.maker is None else SUITS[self._state.trump]

    @property
    def maker(self) -> Seat | None:
        return _seat(self._state.maker)

    @property
    def alone(self) -> bool:
        return bool(self._state.sitting_out)

    @property
    def sitting_out(self) -> tuple[Seat, ...]:
        return tuple(SEATS[seat] for seat in members(int(self._state.sitting_out)))

    @property
    def lone_defender(self) -> Seat | None:
        return _seat(self._state.lone_defender)

    @property
    def asked(self) -> bool:
        """Whether the maker asked for partner's best."""
        return bool(self._state.asked)

    @property
    def taker(self) -> Seat | None:
        """Who picked up the upcard."""
        return _seat(self._state.taker)

    @property
    def tricks(self) -> tuple[int, int]:
        ours, theirs = self._state.tricks.tolist()
        return ours, theirs

    @property
    def points(self) -> tuple[int, int]:
        ours, theirs = self._state.points.tolist()
        return ours, theirs

    @property
    def trick_target(self) -> int:
        """The tricks that the makers need in this hand: all of them, for a loner who must march."""
        return core.makers_target(self._state)

    def taker_if_ordered(self, alone: bool) -> Seat | None:
        """Who would pick up the upcard if the player to bid ordered it."""
        return _seat(core.taker_if_ordered(self._state, alone))

    def makers_points(self, tricks: int) -> int:
        """What the makers score with this many tricks; negative, what the defenders do."""
        return core.makers_points(self._state, tricks)

    def compiled_state(self) -> State:
        """The way in for compiled code: a copy of the record. A view's holds no cards but its own."""
        return s.copied(self._state)

    @property
    def played(self) -> Cards:
        return Cards(card for trick in self._all_tricks for _, card in trick.plays)

    @property
    def trick(self) -> Trick:
        """The trick in progress; it has no plays before the lead."""
        return self._all_tricks[-1] if self._state.in_trick else Trick()

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        return self._all_tricks[:-1] if self._state.in_trick else self._all_tricks

    @cached_property
    def _all_tricks(self) -> tuple[Trick, ...]:
        plays = [(seat, action.cards[0]) for seat, action, _ in self._history if action.kind is Kind.PLAY]
        size = 4 - len(self.sitting_out)
        tricks = [tuple(plays[start : start + size]) for start in range(0, len(plays), size)]
        # Whoever wins a trick leads the next.
        winners = [*(trick[0][0] for trick in tricks[1:]), _seat(self._state.winner)]
        return tuple(
            Trick(trick, winner, trick[0][1].suit_in(self.trump))
            for trick, winner in zip(tricks, winners, strict=False)
        )

    def voids(self, seat: str) -> tuple[Suit, ...]:
        """The suits that this player has shown to be out of."""
        void, trump = self._state.void[Seat.parse(seat).index], self._state.trump
        return tuple(suit for suit in SUITS[:4] if void & SUIT_CARDS[trump, suit.index])

    def hand_size(self, seat: str) -> int:
        """How many cards this player holds now."""
        seat = Seat.parse(seat)
        spent = sum(
            who == seat and action.kind in (Kind.PLAY, Kind.DISCARD, Kind.GIVE)
            for who, action, _ in self._history
        )
        given = seat == self.maker and any(action.kind is Kind.GIVE for action in self.actions)
        return self._rules.hand_size + (seat == self.taker) + given - spent

    @property
    def outcome(self) -> str | None:
        """Why the hand scored what it did, once it is over."""
        return _outcome(self, COMPASS, TEAMS) if self.is_over else None

    def outcome_for(self, seat: str, names: Mapping[Seat, str] = COMPASS) -> str | None:
        """The outcome as this player would be told it, with "you", "we" and "they"."""
        seat = Seat.parse(seat)
        teams = ("they", "we") if seat.team else ("we", "they")
        return _outcome(self, {**names, seat: "you"}, teams) if self.is_over else None

    def _cards(self, mask: int) -> Cards:
        return cards_in(mask, self._rules)


def _outcome(hand: Position, names: Mapping[Seat, str], teams: Sequence[str]) -> str:
    """The outcome of a finished hand, with the players and the teams called by these names."""
    if hand.maker is None:
        seat, last, _ = hand.history[-1]
        misdeal = f"{_opening(names[seat])} {last.phrase(Tense.DID)}"
        why = misdeal if last.kind is Kind.MISDEAL else "Everyone passed twice"
        return f"{why}, so the hand is thrown in and nobody scores."
    makers, size = hand.maker.team, hand.rules.hand_size
    taken, points = hand.tricks[makers], max(hand.points)
    who = _opening(f"{names[hand.maker]}, alone," if hand.alone else f"{teams[makers]} made trump and")
    if not hand.points[makers]:
        how = "a super euchre" if hand.rules.super_euchre and not taken else "euchred"
        if hand.lone_defender:
            how = f"euchred by {names[hand.lone_defender]} alone"
        needed = f"{taken} of the {hand.trick_target} tricks needed"
        return f"{who} took {needed}: {how}, so {teams[1 - makers]} score {points}."
    if taken < size:
        return f"{who} took {taken} of {size} tricks: 1 point."
    march = "a lone march with partner's best" if hand.asked else "a lone march" if hand.alone else "a march"
    return f"{who} took all {size} tricks: {march}, for {points} points."


def _opening(words: str) -> str:
    return words[:1].upper() + words[1:]
