"""A decision as the network sees it: a short list of facts, from the player's own hand and the public fields.

Suits are relative to trump (to the upcard, while bidding) and seats to the player. In play a card is
known by its standing, the number of live cards above it, so one network serves every deck.
"""

import numpy as np

from ..engine import core
from ..engine import state as s
from ..engine.bits import count, lowest
from ..engine.jit import inner
from ..engine.ranking import ACES, BEATEN_BY, JACK, NO_TRUMP, SUIT_CARDS
from ..engine.state import ALONE, CALL, PASS, Array, State
from .lanes import BIT_OF, LANE, LANE_OF, lane_around, laned, live_cards, unseen_cards

WIDTH, HEAD_WIDTH, OUTPUTS = 256, 64, 64
MOST_FACTS, MOST_CHOICES = 112, 12
# Each kind of decision has upper layers of its own.
FIRST_BID, SECOND_BID, EXCHANGE, LEAD, FOLLOW, HEADS = range(6)
SCORE_HORIZON = 7  # from this many points short of the game, the score is not told apart


class Mind:
    """The working memory for one decision, so that a playout allocates nothing."""

    first_layer: Array
    second_layer: Array
    facts: Array
    fact_count: int
    head: int
    choice_count: int
    choices: Array  # action codes
    outputs: Array  # the network's output for each choice
    values: Array  # and its value there


MIND = np.dtype(
    [
        ("first_layer", np.int16, WIDTH),
        ("second_layer", np.int16, HEAD_WIDTH),
        ("facts", np.int16, MOST_FACTS),
        *((name, np.int64) for name in ("fact_count", "head", "choice_count")),
        *((name, np.int64, MOST_CHOICES) for name in ("choices", "outputs", "values")),
    ],
    align=True,
)

# A slot is a lane and a place in it. Without trumps the first lane is a fifth one, lest it look like trump.
_SLOTS = 50
_sizes: list[int] = []


def _block(size: int) -> int:
    _sizes.append(size)
    return sum(_sizes) - size


_PHASE, _HOUSE_RULE, _SCORE, _WENT_UNDER = map(_block, (12, 62, SCORE_HORIZON**2, 4))
_BID_HELD, _BID_BURIED, _BID_UPCARD, _BID_SEAT = map(_block, (3 * 40, 40, 3 * 10, 3 * 4 * 2))
_BID_TRUMPS, _BID_SIDE = map(_block, (3 * 4 * 6 * 4, 3 * 4 * 4 * 4))
_HELD, _WINS, _SHAPE, _PLAYED, _LED, _VOID = map(
    _block, (_SLOTS, _SLOTS, 5 * 5 * 11, 4 * _SLOTS, 4 * 5, 4 * 5)
)
_MAKER, _CONTRACT, _STAKES, _LONE_DEFENDER, _ASKED, _BROKEN = map(_block, (8, 8 * 8, 2 * 8 * 8 * 2, 4, 1, 1))
_UPCARD, _UPCARD_OUT, _TRICK, _SUIT_LED, _BEST = map(_block, (5 * _SLOTS, 4 * _SLOTS, 4 * 4, 5, 2 * _SLOTS))
FACTS = sum(_sizes)


@inner
def _note(mind: Mind, fact: int) -> None:
    mind.facts[mind.fact_count] = fact
    mind.fact_count += 1


@inner
def _lane(lane: int, frame: int) -> int:
    return 4 if lane == 0 and frame >> 1 == NO_TRUMP else lane


@inner
def _slot(bit: int, live: int, frame: int) -> int:
    """A card's slot by its standing among the live cards."""
    return 10 * _lane(bit >> 4, frame) + count(live & lane_around(bit) & (1 << bit) - 1)


@inner
def _note_cards(mind: Mind, block: int, cards: int, live: int, frame: int) -> None:
    while cards:
        _note(mind, block + _slot(lowest(cards), live, frame))
        cards &= cards - 1


@inner
def _frame(deal: State, suit: int) -> int:
    frame = 2 * suit
    hand, unseen = laned(deal.hands[deal.turn], frame), laned(unseen_cards(deal), frame)
    third, fourth = (hand >> 32 & LANE) << 16 | unseen >> 32 & LANE, (hand >> 48) << 16 | unseen >> 48
    return frame + (fourth > third)


@inner
def _describe_bid(deal: State, mind: Mind, frame: int, ranks: int) -> None:
    hand = deal.hands[deal.turn]
    stage = 2 if frame >> 1 == NO_TRUMP else deal.auction_round - 1
    mind.head = SECOND_BID if stage else FIRST_BID
    _note_cards(mind, _BID_HELD + 40 * stage, laned(hand, frame), ranks, frame & 1)
    _note_cards(mind, _BID_BURIED, laned(deal.put_away[deal.turn], frame), ranks, frame & 1)
    _note(mind, _BID_UPCARD + 10 * stage + BIT_OF[frame, deal.upcard])
    _note(mind, _BID_SEAT + 8 * stage + 4 * deal.stick_the_dealer + core.position_of(deal, deal.turn) - 1)
    for suit in range(4):
        trumps, suits_held = hand & SUIT_CARDS[suit, suit], 0
        for other in range(4):
            suits_held += other != suit and hand & SUIT_CARDS[suit, other] != 0
        bowers = 2 * (hand >> 8 * suit + JACK & 1) + (hand >> 8 * (suit ^ 1) + JACK & 1)
        lane = 4 * stage + LANE_OF[frame, suit]
        _note(mind, _BID_TRUMPS + 24 * lane + 4 * min(count(trumps), 5) + bowers)
        _note(mind, _BID_SIDE + 16 * lane + 4 * count(hand & ACES & ~trumps) + suits_held)


@inner
def _describe_contract(deal: State, mind: Mind, frame: int, live: int) -> None:
    me, makers = deal.turn, deal.maker & 1
    maker = 2 * ((deal.maker - me) & 3) + core.is_alone(deal)
    _note(mind, _MAKER + maker)
    _note(mind, _CONTRACT + 8 * maker + 2 * ((deal.dealer - me) & 3) + deal.auction_round - 1)
    needed = max(core.makers_target(deal) - deal.tricks[makers], 0)
    stakes = 8 * (8 * (makers == me & 1) + needed) + core.tricks_left(deal)
    _note(mind, _STAKES + 2 * stakes + (deal.tricks[makers ^ 1] > 0))
    if deal.lone_defender != s.NOBODY:
        _note(mind, _LONE_DEFENDER + ((deal.lone_defender - me) & 3))
    if deal.asked:
        _note(mind, _ASKED)
    if deal.broken and deal.trump_lead:
        _note(mind, _BROKEN)
    upcard, taker = BIT_OF[frame, deal.upcard], 4 if deal.taker == s.NOBODY else (deal.taker - me) & 3
    _note(mind, _UPCARD + _SLOTS * taker + 10 * _lane(upcard >> 4, frame) + (upcard & 15))
    if unseen_cards(deal) >> deal.upcard & 1:
        _note(mind, _UPCARD_OUT + _SLOTS * taker + _slot(upcard, live, frame))


@inner
def _describe_play(deal: State, mind: Mind, frame: int, live: int) -> None:
    mind.head = EXCHANGE if deal.phase != s.PLAY else FOLLOW if deal.in_trick else LEAD
    hand, unseen = laned(deal.hands[deal.turn], frame), laned(unseen_cards(deal), frame)
    _note_cards(mind, _HELD, hand, live, frame)
    for lane in range(4):
        held, out = min(count(hand >> 16 * lane & LANE), 4), count(unseen >> 16 * lane & LANE)
        _note(mind, _SHAPE + 55 * _lane(lane, frame) + 11 * held + out)
    for place in range(4):
        seat = (deal.turn + place) & 3
        if not deal.played[seat]:
            continue
        _note_cards(mind, _PLAYED + _SLOTS * place, laned(deal.played[seat], frame), -1, frame)
        for suit in range(4):
            lane = 5 * place + _lane(LANE_OF[frame, suit], frame)
            if deal.leads[seat] & SUIT_CARDS[deal.trump, suit]:
                _note(mind, _LED + lane)
            if deal.void[seat] & SUIT_CARDS[deal.trump, suit]:
                _note(mind, _VOID + lane)
    if deal.in_trick:
        winner = (deal.winner - deal.turn) & 3
        _note(mind, _TRICK + 4 * winner + 3 - count(deal.sitting_out) - deal.in_trick)
        _note(mind, _SUIT_LED + _lane(LANE_OF[frame, deal.led], frame))
        _note(mind, _BEST + _SLOTS * (winner == 2) + _slot(BIT_OF[frame, deal.best], live, frame))
        winners = laned(core.legal(deal) & BEATEN_BY[deal.trump, deal.best], frame)
        _note_cards(mind, _WINS, winners, live, frame)


@inner
def _output(action: int, live: int, frame: int) -> int:
    if action < PASS:
        return _slot(BIT_OF[frame, action], live, frame)
    if action == PASS:
        return _SLOTS
    if action < s.MISDEAL:
        alone = action >= ALONE
        return int(_SLOTS + 1 + 5 * alone + LANE_OF[frame, action - (ALONE if alone else CALL)])
    return _SLOTS + 11 + (action - s.MISDEAL) % 2 + (action == s.DEFEND) * 2


@inner
def _points_short(points: int) -> int:
    return points if points < SCORE_HORIZON else 0


@inner
def describe(deal: State, choices: int, mind: Mind) -> None:
    """Fill in the facts, the head and the choices with their outputs."""
    mind.fact_count = mind.choice_count = 0
    _note(mind, _PHASE + deal.phase)
    ours, theirs = _points_short(deal.to_win[deal.turn & 1]), _points_short(deal.to_win[deal.turn & 1 ^ 1])
    if ours or theirs:
        _note(mind, _SCORE + SCORE_HORIZON * ours + theirs)
    rules = deal.house_rules
    while rules:
        _note(mind, _HOUSE_RULE + lowest(rules))
        rules &= rules - 1
    for place in range(4 if deal.went_under else 0):
        if deal.went_under >> ((deal.turn + place) & 3) & 1:
            _note(mind, _WENT_UNDER + place)
    bidding = deal.maker == s.NOBODY
    frame = _frame(deal, deal.upcard >> 3 if bidding else deal.trump)
    # With every card counted as live, a standing is simply a rank.
    live = -1 if bidding else laned(live_cards(deal), frame)
    if bidding:
        _describe_bid(deal, mind, frame, live)
    else:
        _describe_contract(deal, mind, frame, live)
        _describe_play(deal, mind, frame, live)
    while choices:
        mind.choices[mind.choice_count] = lowest(choices)
        mind.outputs[mind.choice_count] = _output(lowest(choices), live, frame)
        mind.choice_count += 1
        choices &= choices - 1
