"""Following a hand through the rules without knowing all its cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..actions import Action, Kind, Move, action_list
from ..cards import SUITS, Card, Cards
from ..compiled import core
from ..compiled import state as s
from ..compiled.codes import KINDS, carry_out, pack_kitty
from ..compiled.ranking import HIDDEN, SUIT_OF, members
from ..errors import EuchreError
from ..refusals import check_kind, check_legal
from ..rules import Rules
from ..seats import SEATS, Seat
from . import whereabouts as piles
from .whereabouts import Whereabouts

# Steps that a history may leave out.
_UNSPOKEN = {
    s.OFFER_MISDEAL: Kind.DECLINE,
    s.DISCARD: Kind.DISCARD,
    s.OFFER_BEST: Kind.DECLINE,
    s.GIVE: Kind.GIVE,
    s.SHED: Kind.DISCARD,
    s.OFFER_DEFENCE: Kind.DECLINE,
}


class HistoryError(EuchreError):
    """An impossible action: its `index` in the list given, whose turn it was, and the trick (0 before play)."""

    def __init__(self, message: str, index: int = 0, seat: Seat | None = None, trick: int = 0) -> None:
        super().__init__(message)
        self.index, self.seat, self.trick = index, seat, trick


class Replay:
    """A hand in progress of which only the `dealt` cards (a mask for each seat) and the moves are known."""

    def __init__(self, rules: Rules, dealer: Seat, upcard: Card, dealt: Sequence[int]) -> None:
        self.rules, self.dealt = rules, tuple(dealt)
        self.moves: list[Move] = []
        self.state = s.copied(s.undealt(rules))
        self.state.dealer, self.state.upcard = dealer.index, upcard.index
        self.state.hands[:] = dealt
        core.begin(self.state)
        sizes = [rules.hand_size] * 4 + [0] * (piles.PILES - 4)
        sizes[piles.KITTY] = int(self.state.face_down)
        unseen = rules.cards.mask & ~(1 << upcard.index)
        self.cards = Whereabouts([unseen if size else 0 for size in sizes], sizes)
        self.pin(dealt)

    def pin(self, hands: Sequence[int]) -> None:
        """Learn that each seat holds these cards now."""
        for seat, cards in enumerate(hands):
            if cards:
                self.cards.pin(seat, cards)

    def known_hands(self) -> tuple[int, ...]:
        return tuple(self.cards.known(seat) for seat in range(4))

    def follow(self, move: Move) -> None:
        """Take a move that is known to be legal."""
        deal, (seat, action, drawn) = self.state, move
        phase, before = deal.phase, deal.taker
        deal.turn = seat.index  # differs only where another player claims a misdeal
        if action.kind is Kind.UNDER:
            deal.kitty = pack_kitty([card.index for card in drawn] or [HIDDEN] * 3)
        self.moves.append(carry_out(deal, action, self.rules))
        if action.kind is Kind.PLAY:
            self.cards.remove(seat.index, action.cards.mask)
            self.cards.could[seat.index] &= ~int(deal.void[seat.index])
        elif action.kind is Kind.UNDER:
            if deal.going_under == s.ALL_LOW:
                self.cards.could[seat.index] &= int(deal.low_cards)
            self._move(seat.index, piles.BURIED + seat.index, action.cards, 3, int(deal.low_cards))
            self._move(piles.KITTY, seat.index, drawn, 3)
        elif action.kind in (Kind.DISCARD, Kind.GIVE):
            target = {s.DISCARD: piles.DISCARDED, s.SHED: piles.SHED, s.GIVE: seat.partner.index}[phase]
            self._move(seat.index, target, action.cards, 1)
        elif action.kind is Kind.ORDER and deal.need_suit:
            self.cards.proof_cards = self.cards.could[seat.index] & core.cards_to_order(deal)
            self.cards.proof_piles = (seat.index,)
        if deal.taker != before:
            self.cards.add(int(deal.taker), 1 << int(deal.upcard))

    def _move(self, source: int, target: int, cards: Cards, number: int, among: int = -1) -> None:
        if cards:
            self.cards.move(source, target, cards.mask)
        else:
            self.cards.move_unseen(source, target, number, among)

    def read(self, actions: object, drawn: Mapping[Seat, Cards]) -> None:
        """Take actions from outside, checking each."""
        for index, text in enumerate(action_list(actions)):
            where = self._where()
            try:
                action = Action.parse(text)
                # Whether another player declined a misdeal is not known at the table.
                before_bids = all(move.action.kind is Kind.DECLINE for move in self.moves)
                if action.kind is Kind.DECLINE and before_bids and self.state.phase != s.OFFER_MISDEAL:
                    continue
                while action.kind not in KINDS[self.state.phase] and self.state.phase in _UNSPOKEN:
                    self.follow_unspoken()
                where = self._where()
                self._take(action, drawn)
            except EuchreError as error:
                raise HistoryError(str(error), index, *where) from None

    def _where(self) -> tuple[Seat, int]:
        deal = self.state
        return SEATS[deal.turn], int(deal.tricks.sum()) + 1 if deal.phase == s.PLAY else 0

    def follow_unspoken(self) -> None:
        self.follow(Move(SEATS[self.state.turn], Action(_UNSPOKEN[self.state.phase])))

    def _take(self, action: Action, drawn: Mapping[Seat, Cards]) -> None:
        deal, seat = self.state, SEATS[self.state.turn]
        check_kind(deal, action, self.rules)
        for card in action.cards:
            if not self.cards.could[seat.index] >> card.index & 1:
                raise EuchreError(self._why_not_held(seat, card))
        # Give the rules the hand most favourable to this action.
        least = self.cards.known(seat.index) | action.cards.mask
        helpful = {Kind.PLAY: 0, Kind.UNDER: int(deal.low_cards)}.get(action.kind, -1)
        deal.hands[seat.index] = least | self.cards.could[seat.index] & helpful
        check_legal(deal, action, self.rules)
        if action.kind is Kind.CLAIM and deal.in_trick:
            raise EuchreError("Only the player on lead may claim.")
        got = drawn.get(seat, Cards()) if action.kind is Kind.UNDER else Cards()
        if got and (len(got) != 3 or got.mask & ~self.cards.could[piles.KITTY]):
            raise EuchreError(
                f"{got.symbols} cannot be the three cards that {seat.label} drew from the kitty."
            )
        self.follow(Move(seat, action, got))
        if not self.cards.is_possible():
            raise EuchreError(
                f"After '{action}' by {seat.label}, no deal fits the cards and bids seen so far."
            )

    def _why_not_held(self, seat: Seat, card: Card) -> str:
        deal, start = self.state, f"{seat.label} cannot hold {card.symbol}"
        for other in SEATS:
            if deal.played[other.index] >> card.index & 1:
                return f"{start}: {other.label} has already played it."
        if deal.void[seat.index] >> card.index & 1:
            suit = SUITS[SUIT_OF[deal.trump, card.index]]
            return f"{start}, having shown out of {suit.label} earlier: one of the two plays is a renege."
        if card.index == deal.upcard and deal.taker != seat.index:
            fate = "stayed in the kitty" if deal.taker == s.NOBODY else f"went to {SEATS[deal.taker].label}"
            return f"{start}: it was the upcard, and {fate}."
        holders = [
            other for other in SEATS if card.index in members(self.dealt[other.index]) and other != seat
        ]
        return (
            f"{start}: it was dealt to {holders[0].label}."
            if holders
            else f"{card.symbol} is not in {seat.label}'s hand."
        )
