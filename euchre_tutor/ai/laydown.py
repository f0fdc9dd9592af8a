"""Laydowns: hands that take every trick left, wherever the unseen cards lie.

The network's values are rough where every choice scores well, so left to itself it sometimes spoils one.
"""

from ..engine.compiled import core
from ..engine.compiled import state as s
from ..engine.compiled.bits import count, lowest
from ..engine.compiled.jit import inner
from ..engine.compiled.ranking import BEATEN_BY, SUIT_CARDS, SUIT_OF
from ..engine.compiled.state import State
from .symmetry import unseen_cards


@inner
def _runs(deal: State, hand: int, theirs: int, followed: int) -> bool:
    """Whether trumps from the top, then each suit from the top, beat any hand made of `theirs`.

    That hand has first to follow to the suit `followed`, if it can.
    """
    trump, cards = deal.trump, hand
    trumps = SUIT_CARDS[trump, trump]
    if hand & ~trumps and count(theirs & trumps) - (followed == trump) > count(hand & trumps):
        return False
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = SUIT_CARDS[trump, SUIT_OF[trump, card]]
        higher, guards = BEATEN_BY[trump, card] & suit, count(theirs & suit) - 1
        if theirs & higher and guards - (followed == SUIT_OF[trump, card]) >= count(hand & higher):
            return False
    return True


@inner
def _is_sure(deal: State, card: int, unseen: int) -> bool:
    """Whether the player to act is sure of every trick after playing or discarding this card."""
    trump, rest, playing = deal.trump, deal.hands[deal.turn] & ~(1 << card), deal.phase == s.PLAY
    if playing and deal.in_trick and not BEATEN_BY[trump, deal.best] >> card & 1:
        return False
    # Whoever leads first may find a side card of a hand that has yet to get in.
    if not playing and rest & ~SUIT_CARDS[trump, trump] and core.first_to_lead(deal) != deal.turn:
        return False
    led = deal.led if deal.in_trick else SUIT_OF[trump, card]
    seat, to_follow = core.next_in(deal, deal.turn), playing * (3 - count(deal.sitting_out) - deal.in_trick)
    while seat != deal.turn:
        theirs = unseen & ~deal.void[seat]
        if to_follow > 0 and theirs & BEATEN_BY[trump, card]:
            return False
        if not _runs(deal, rest, theirs, led if to_follow > 0 else s.NOBODY):
            return False
        seat, to_follow = core.next_in(deal, seat), to_follow - 1
    return True


@inner
def unspoiled(deal: State, choice: int, choices: int) -> int:
    """The choice, unless it gives up a laydown that another of the choices keeps."""
    if deal.phase not in (s.PLAY, s.DISCARD, s.SHED) or deal.sitting_out >> deal.turn & 1:
        return choice
    unseen = unseen_cards(deal)
    while choices:
        if lowest(choices) != choice and _is_sure(deal, lowest(choices), unseen):
            return choice if _is_sure(deal, choice, unseen) else lowest(choices)
        choices &= choices - 1
    return choice
