"""Cards laid out by suit and rank for a given trump, and what the player to act knows of them.

A laned mask has 16 bits for each suit, the highest card lowest: trump first, then next, then the other
two. A frame is `2 * trump`, plus 1 if those two are swapped, which lets mirror-image hands look alike.
"""

import numpy as np

from ..engine import state as s
from ..engine.jit import inner
from ..engine.ranking import CARD_COUNT, NO_TRUMP, POWER, SUIT_CARDS, members
from ..engine.state import State

LANE = 0xFFFF
_FRAMES = 10

LANE_OF = np.full((_FRAMES, 5), NO_TRUMP, np.int64)  # by suit
BIT_OF = np.zeros((_FRAMES, CARD_COUNT), np.int64)
CARD_AT = np.zeros((_FRAMES, 64), np.int64)
for _frame in range(_FRAMES):
    _trump, _swapped = divmod(_frame, 2)
    for _lane, _offset in enumerate((0, 1, 3, 2) if _swapped else range(4)):
        _suit = _trump % 4 ^ _offset
        _cards = sorted(members(int(SUIT_CARDS[_trump, _suit])), key=(-POWER[_trump]).__getitem__)
        LANE_OF[_frame, _suit] = _lane
        BIT_OF[_frame, _cards] = 16 * _lane + np.arange(len(_cards))
        CARD_AT[_frame, BIT_OF[_frame, _cards]] = _cards

_BYTE_BITS = np.arange(256)[:, None] >> np.arange(8) & 1
_LANED = (_BYTE_BITS * (1 << BIT_OF[:, :32]).reshape(_FRAMES, 4, 1, 8)).sum(axis=3)


@inner
def laned(cards: int, frame: int) -> int:
    # The Benny heads the trump lane, so its bit is 0.
    lanes = cards >> 32 & 1
    for suit in range(4):
        lanes |= _LANED[frame, suit, cards >> 8 * suit & 255]
    return lanes


@inner
def lane_around(bit: int) -> int:
    return (LANE >> 1) << (bit & 48)


@inner
def unseen_cards(deal: State) -> int:
    """The cards that the player to act cannot place: in other hands or face down."""
    seen = deal.hands[deal.turn] | deal.put_away[deal.turn]
    seen |= deal.played[0] | deal.played[1] | deal.played[2] | deal.played[3]
    if deal.taker == s.NOBODY:
        seen |= 1 << deal.upcard
    return int(deal.deck_cards & ~seen)


@inner
def live_cards(deal: State) -> int:
    """The cards whose rank still matters to the player to act."""
    return int(deal.hands[deal.turn] | unseen_cards(deal) | (1 << deal.best if deal.in_trick else 0))
