"""The rules of euchre, written once: legal actions, their effects and the score.

The table, the search and the training all run this code. The rules are data in the state.
"""

from . import state as s
from .bits import count, lowest
from .jit import entry, inner
from .ranking import ACES, ALL_CARDS, BEATEN_BY, BENNY, FACES, NO_TRUMP, SEVENS, SUIT_CARDS, SUIT_OF
from .state import ALONE, CALL, PASS, State


@inner
def is_alone(deal: State) -> bool:
    return deal.sitting_out != 0


@inner
def next_in(deal: State, seat: int) -> int:
    """The first player on this seat's left who is in the hand."""
    seat = (seat + 1) & 3
    while deal.sitting_out >> seat & 1:
        seat = (seat + 1) & 3
    return seat


@inner
def tricks_left(deal: State) -> int:
    return int(deal.hand_size - deal.tricks[0] - deal.tricks[1])


@entry
def makers_target(deal: State) -> int:
    must_march = deal.loner_must_march == s.ALWAYS or (
        deal.loner_must_march == s.WHEN_ASSISTED and deal.asked
    )
    return deal.hand_size if is_alone(deal) and must_march else deal.tricks_needed


@entry
def makers_points(deal: State, taken: int) -> int:
    """What the makers score with this many tricks; negative, what the defenders do."""
    if taken == deal.hand_size:
        if is_alone(deal):
            return deal.assisted_loner_points if deal.asked else deal.loner_points
        return 2
    if taken >= makers_target(deal):
        return 1
    if deal.lone_defender != s.NOBODY or (deal.super_euchre and taken == 0):
        return -4
    return -deal.loner_euchred_points if is_alone(deal) else -2


@entry
def cards_to_order(deal: State) -> int:
    """The cards of which a player must hold one to order."""
    suit = deal.upcard >> 3
    if deal.need_suit == s.NATURAL:
        return int(SUIT_CARDS[NO_TRUMP, suit])
    if deal.need_suit == s.NATURAL_OR_LEFT:
        return int(SUIT_CARDS[suit, suit] & ~(1 << BENNY))
    return ALL_CARDS


@entry
def is_blind(deal: State, seat: int) -> bool:
    """Whether this player has still to name trump before looking at their cards."""
    return bool(deal.blind_benny) and deal.upcard == BENNY and seat == deal.dealer and deal.maker == s.NOBODY


@inner
def _may_misdeal(deal: State, hand: int) -> bool:
    # A view holds no cards for the other seats, so it passes over them.
    if not deal.misdeal or hand & FACES or count(hand) < deal.hand_size:
        return False
    aces = count(hand & ACES)
    if deal.misdeal == s.ACE_NO_FACE:
        return aces == 1
    if deal.misdeal == s.NO_ACE_NO_FACE:
        return aces == 0
    return aces <= 1 or deal.misdeal == s.NO_FACE


@inner
def trump_lead_barred(deal: State) -> bool:
    if deal.trump_lead == s.ONCE_BROKEN:
        return not deal.broken
    return deal.trump_lead == s.AFTER_FIRST_TRICK and tricks_left(deal) == deal.hand_size


@inner
def cards_to_bury(deal: State, seat: int) -> int:
    """The cards with which this player may go under, or go on doing so."""
    hand, buried = int(deal.hands[seat]), deal.put_away[seat]
    if deal.going_under == s.ALL_LOW and hand & ~deal.low_cards:
        return 0
    cards, lowest_rank = 0, SEVENS << lowest(deal.low_cards)
    for group in (lowest_rank, lowest_rank << 1):
        among = group if deal.going_under == s.ONE_RANK else deal.low_cards
        if count((hand | buried) & among) >= 3 and not buried & ~among:
            cards |= hand & among
    return cards


@inner
def _first_round_bids(deal: State, hand: int) -> int:
    bids, suit = 1 << PASS, deal.upcard >> 3
    if hand & cards_to_order(deal):
        bids |= deal.loners << ALONE + suit
        if not (deal.canadian_loner and deal.turn == deal.dealer ^ 2):
            bids |= 1 << CALL + suit
    if deal.going_under and deal.face_down >= 3 and cards_to_bury(deal, deal.turn):
        bids |= 1 << s.UNDER
    return bids


@inner
def _second_round_bids(deal: State) -> int:
    suits = (0b1111 ^ 1 << (deal.upcard >> 3)) | deal.no_trump << NO_TRUMP
    stuck = deal.stick_the_dealer and deal.turn == deal.dealer
    return (0 if stuck else 1 << PASS) | suits << CALL | suits * deal.loners << ALONE


@entry
def legal(deal: State) -> int:
    """The mask of the actions open to the player whose turn it is."""
    phase, hand = deal.phase, int(deal.hands[deal.turn])
    if phase == s.PLAY:
        if deal.in_trick:
            allowed = int(hand & SUIT_CARDS[deal.trump, deal.led])
        else:
            allowed = hand & ~SUIT_CARDS[deal.trump, deal.trump] if trump_lead_barred(deal) else hand
        return allowed if allowed else hand
    if phase == s.ROUND_1:
        return _first_round_bids(deal, hand)
    if phase == s.ROUND_2:
        return _second_round_bids(deal)
    if phase == s.BURY:
        return cards_to_bury(deal, deal.turn)
    if phase == s.NAME_TRUMP:
        return 0b1111 << CALL
    if phase == s.OFFER_MISDEAL:
        return 1 << PASS | 1 << s.MISDEAL
    if phase == s.OFFER_BEST:
        return 1 << PASS | 1 << s.ASK
    if phase == s.OFFER_DEFENCE:
        return 1 << PASS | 1 << s.DEFEND
    return 0 if phase == s.OVER else hand


@inner
def _offer_misdeal(deal: State, asked_already: int) -> None:
    for position in range(asked_already + 1, 5):
        seat = (deal.dealer + position) & 3
        if _may_misdeal(deal, deal.hands[seat]) and not is_blind(deal, seat):
            deal.phase, deal.turn = s.OFFER_MISDEAL, seat
            return
    if deal.upcard == BENNY:
        deal.phase, deal.turn = s.NAME_TRUMP, deal.dealer
    else:
        deal.phase, deal.turn = s.ROUND_1, (deal.dealer + 1) & 3


@inner
def position_of(deal: State, seat: int) -> int:
    """1 on the dealer's left, up to 4 for the dealer."""
    return ((seat - deal.dealer - 1) & 3) + 1


@entry
def begin(deal: State) -> None:
    """Start a hand whose cards, upcard and dealer are set."""
    deal.auction_round = 1
    _offer_misdeal(deal, 0)


@inner
def _pass(deal: State) -> None:
    if deal.turn == deal.dealer:
        deal.phase = s.ROUND_2 if deal.auction_round == 1 else s.OVER
        deal.auction_round = 2
    deal.turn = (deal.turn + 1) & 3


@inner
def first_to_lead(deal: State) -> int:
    from_maker = is_alone(deal) and deal.loner_lead == s.MAKER_LEFT
    return next_in(deal, deal.maker if from_maker else deal.dealer)


@inner
def _start_play(deal: State) -> None:
    deal.phase, deal.turn = s.PLAY, first_to_lead(deal)


@inner
def _after_exchanges(deal: State) -> None:
    if is_alone(deal) and deal.defend_alone:
        deal.phase, deal.turn = s.OFFER_DEFENCE, (deal.maker + 1) & 3
    else:
        _start_play(deal)


@inner
def _after_upcard(deal: State) -> None:
    if is_alone(deal) and deal.call_for_best:
        deal.phase, deal.turn = s.OFFER_BEST, deal.maker
    else:
        _after_exchanges(deal)


@entry
def taker_if_ordered(deal: State, alone: bool) -> int:
    """Who would pick up the upcard if the player to bid ordered it."""
    if deal.upcard_to == s.TO_MAKER or (deal.upcard_to == s.TO_LONE_MAKER and alone):
        return deal.turn
    dealer_sits_out = alone and deal.turn == deal.dealer ^ 2
    return s.NOBODY if dealer_sits_out and not deal.call_for_best else deal.dealer


@inner
def _make_trump(deal: State, action: int) -> None:
    alone = action >= ALONE
    deal.trump, deal.maker = action - (ALONE if alone else CALL), deal.turn
    if alone:
        deal.sitting_out = 1 << (deal.maker ^ 2)
    if deal.auction_round == 1:
        deal.taker = taker_if_ordered(deal, alone)
    if deal.taker == s.NOBODY:
        _after_upcard(deal)
    else:
        deal.hands[deal.taker] |= 1 << deal.upcard
        deal.phase, deal.turn = s.DISCARD, deal.taker


@inner
def _draw(deal: State) -> None:
    for _ in range(3):
        deal.hands[deal.turn] |= 1 << (deal.kitty & (1 << s.KITTY_BITS) - 1)
        deal.kitty >>= s.KITTY_BITS
    deal.face_down -= 3
    deal.phase = s.ROUND_1
    _pass(deal)


@inner
def _put_away(deal: State, card: int) -> None:
    deal.hands[deal.turn] &= ~(1 << card)
    deal.put_away[deal.turn] |= 1 << card
    if deal.phase == s.DISCARD:
        _after_upcard(deal)
    elif deal.phase == s.GIVE:
        deal.hands[deal.maker] |= 1 << card
        deal.phase, deal.turn = s.SHED, deal.maker
    elif deal.phase == s.SHED:
        _after_exchanges(deal)
    else:
        deal.to_bury -= 1
        if deal.to_bury == 0:
            _draw(deal)


@inner
def _decline(deal: State) -> None:
    if deal.phase == s.OFFER_MISDEAL:
        _offer_misdeal(deal, position_of(deal, deal.turn))
    elif deal.phase == s.OFFER_BEST:
        _after_exchanges(deal)
    elif deal.phase != s.OFFER_DEFENCE:
        _pass(deal)
    elif deal.turn == (deal.maker + 1) & 3:
        deal.turn ^= 2
    else:
        _start_play(deal)


@inner
def _score_if_done(deal: State) -> None:
    makers, left = deal.maker & 1, tricks_left(deal)
    if left and not deal.finish_early:
        return
    # More tricks never score less, so the two extremes speak for every split.
    points = makers_points(deal, deal.tricks[makers])
    if points == makers_points(deal, deal.tricks[makers] + left):
        deal.points[makers if points > 0 else makers ^ 1] = abs(points)
        deal.phase = s.OVER


@inner
def _play(deal: State, card: int) -> None:
    seat, trump, suit = deal.turn, deal.trump, SUIT_OF[deal.trump, card]
    deal.hands[seat] &= ~(1 << card)
    deal.played[seat] |= 1 << card
    if deal.in_trick == 0:
        deal.led = suit
        deal.leads[seat] |= 1 << card
        if suit == trump and trump_lead_barred(deal):
            deal.void[seat] |= ALL_CARDS & ~SUIT_CARDS[trump, trump]
    elif suit != deal.led:
        deal.void[seat] |= SUIT_CARDS[trump, deal.led]
        deal.broken |= suit == trump
    if deal.in_trick == 0 or BEATEN_BY[trump, deal.best] >> card & 1:
        deal.best, deal.winner = card, seat
    deal.in_trick += 1
    deal.turn = next_in(deal, seat)
    if deal.in_trick == 4 - count(deal.sitting_out):
        deal.tricks[deal.winner & 1] += 1
        deal.in_trick, deal.turn = 0, deal.winner
        _score_if_done(deal)


@entry
def apply(deal: State, action: int) -> None:
    """Carry out a legal action, or a claim that has been checked."""
    if action < PASS:
        if deal.phase == s.PLAY:
            _play(deal, action)
        else:
            _put_away(deal, action)
    elif action == PASS:
        _decline(deal)
    elif action < s.MISDEAL:
        _make_trump(deal, action)
    elif action == s.MISDEAL:
        deal.phase = s.OVER
    elif action == s.ASK:
        deal.asked, deal.phase, deal.turn = 1, s.GIVE, deal.maker ^ 2
    elif action == s.DEFEND:
        deal.lone_defender = deal.turn
        deal.sitting_out |= 1 << (deal.turn ^ 2)
        _start_play(deal)
    elif action == s.UNDER:
        deal.went_under |= 1 << deal.turn
        deal.phase, deal.to_bury = s.BURY, 3
    else:
        deal.tricks[deal.turn & 1] += tricks_left(deal)
        _score_if_done(deal)
