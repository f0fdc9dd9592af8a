"""What a card rule can ask of a position, and the ways in which it can pick a card.

Each reads only the player's own hand and the public fields. A boss is a card that no unseen card of its suit beats.
"""

from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.bits import count, lowest
from ...engine.compiled.jit import entry, inner
from ...engine.compiled.ranking import ACES, BEATEN_BY, BENNY, SUIT_CARDS
from ...engine.compiled.state import State
from ..symmetry import unseen_cards
from ..thumb.play import (
    bosses_among,
    higher_in_suit,
    opponents_may_hold,
    still_to_play,
    strongest,
    suit_around,
    weakest,
)
from .counting import lone_cards

(
    DISCARDING,
    LEADING,
    FOLLOWING,
    WE_MADE_IT,
    YOU_MADE_IT,
    PARTNER_MADE_IT,
    THEY_MADE_IT,
    YOU_ARE_ALONE,
    AGAINST_A_LONER,
    FIRST_TRICK,
    TWO_CARDS_LEFT,
    TRUMP_LED_BEFORE,
    TRUMP_NOT_YET_LED,
    NO_TRUMP_HELD,
    ONE_TRUMP,
    TWO_TRUMPS,
    THREE_TRUMPS,
    HOLDS_SIDE_BOSS,
    THEY_ARE_OUT_OF_TRUMP,
    WE_HAVE_TWO_TRICKS,
    THEY_HAVE_NO_TRICK,
    THEY_HAVE_TWO_TRICKS,
    THEY_ARE_WINNING,
    PARTNER_IS_WINNING,
    PARTNER_HAS_NO_BOSS,
    YOU_ARE_SECOND,
    YOU_ARE_LAST,
    NOT_LAST,
    TRUMP_IS_LED,
    CAN_FOLLOW,
    CANNOT_FOLLOW,
    FACT_COUNT,
) = range(32)

(
    LOWEST_CARD,
    LOWEST_SIDE_CARD,
    BOSS_TRUMP,
    HIGHEST_TRUMP,
    LOWEST_TRUMP,
    SIDE_ACE,
    SIDE_BOSS,
    HIGHEST_SIDE_CARD,
    LONE_CARD,
    LONE_LOSER,
    PARTNERS_VOID,
    LOWEST_OF_NEXT,
    LOWEST_WINNER,
    HIGHEST_WINNER,
    LOWEST_BOSS_WINNER,
    SUIT_THEY_LACK,
    SHORTEST_ACE,
    PICK_COUNT,
) = range(18)


@inner
def _all_leads(deal: State) -> int:
    return int(deal.leads[0] | deal.leads[1] | deal.leads[2] | deal.leads[3])


@inner
def _trick_facts(deal: State, hand: int, unseen: int) -> int:
    trump, partner = deal.trump, deal.turn ^ 2
    facts = 1 << (CAN_FOLLOW if hand & SUIT_CARDS[trump, deal.led] else CANNOT_FOLLOW)
    facts |= 1 << (NOT_LAST if still_to_play(deal) else YOU_ARE_LAST)
    facts |= (deal.in_trick == 1) << YOU_ARE_SECOND | (deal.led == trump) << TRUMP_IS_LED
    if deal.winner != partner:
        return facts | 1 << THEY_ARE_WINNING
    return (
        facts
        | 1 << PARTNER_IS_WINNING
        | (higher_in_suit(deal.best, unseen, trump) > 0) << PARTNER_HAS_NO_BOSS
    )


@inner
def _contract_facts(deal: State) -> int:
    if deal.maker == deal.turn:
        return 1 << WE_MADE_IT | 1 << YOU_MADE_IT | core.is_alone(deal) << YOU_ARE_ALONE
    if deal.maker == deal.turn ^ 2:
        return 1 << WE_MADE_IT | 1 << PARTNER_MADE_IT
    return 1 << THEY_MADE_IT | core.is_alone(deal) << AGAINST_A_LONER


@entry
def facts_of(deal: State) -> int:
    """A mask of the facts that hold for the player who is to lead, follow or discard."""
    hand, unseen, trump, team = int(deal.hands[deal.turn]), unseen_cards(deal), deal.trump, deal.turn & 1
    all_trumps = SUIT_CARDS[trump, trump]
    trumps, bosses = count(hand & all_trumps), bosses_among(hand, unseen, trump)
    facts = _contract_facts(deal)
    facts |= (trumps == 0) << NO_TRUMP_HELD | (trumps == 1) << ONE_TRUMP
    facts |= (trumps >= 2) << TWO_TRUMPS | (trumps >= 3) << THREE_TRUMPS
    facts |= (bosses & ~all_trumps != 0) << HOLDS_SIDE_BOSS
    if deal.phase != s.PLAY:
        return int(facts | 1 << DISCARDING)
    facts |= 1 << (TRUMP_LED_BEFORE if _all_leads(deal) & all_trumps else TRUMP_NOT_YET_LED)
    facts |= (count(hand) == deal.hand_size) << FIRST_TRICK | (count(hand) == 2) << TWO_CARDS_LEFT
    facts |= (opponents_may_hold(deal, unseen) & all_trumps == 0) << THEY_ARE_OUT_OF_TRUMP
    facts |= (deal.tricks[team] >= 2) << WE_HAVE_TWO_TRICKS
    facts |= (deal.tricks[team ^ 1] == 0) << THEY_HAVE_NO_TRICK | (
        deal.tricks[team ^ 1] >= 2
    ) << THEY_HAVE_TWO_TRICKS
    return int(facts | (1 << FOLLOWING | _trick_facts(deal, hand, unseen) if deal.in_trick else 1 << LEADING))


@inner
def _suits_of(cards: int, trump: int) -> int:
    suits = 0
    while cards:
        suits |= suit_around(lowest(cards), trump)
        cards &= ~suits
    return suits


@inner
def _shortest(cards: int, hand: int, trump: int) -> int:
    """Those from the hand's shortest suit among them."""
    for length in range(1, 9):
        short = 0
        for suit in range(4):
            if count(hand & SUIT_CARDS[trump, suit]) == length:
                short |= cards & SUIT_CARDS[trump, suit]
        if short:
            return short
    return 0


@inner
def _among(deal: State, legal: int, pick: int) -> int:
    """The legal cards that a pick chooses between."""
    hand, unseen, trump = int(deal.hands[deal.turn]), unseen_cards(deal), deal.trump
    trumps = legal & SUIT_CARDS[trump, trump]
    side = legal ^ trumps
    winners = legal & BEATEN_BY[trump, deal.best] if deal.in_trick else 0
    if pick == LOWEST_CARD:
        return legal
    if pick == BOSS_TRUMP:
        return bosses_among(trumps, unseen, trump)
    if pick in (HIGHEST_TRUMP, LOWEST_TRUMP):
        return int(trumps)
    if pick == SIDE_ACE:
        return int(side & ACES)
    if pick == SHORTEST_ACE:
        return _shortest(side & ACES, hand, trump)
    if pick in (HIGHEST_SIDE_CARD, LOWEST_SIDE_CARD):
        return int(side)
    if pick == LONE_CARD:
        return lone_cards(side & ~ACES, hand, trump)
    if pick == PARTNERS_VOID:
        return int(side & deal.void[deal.turn ^ 2])
    if pick == SUIT_THEY_LACK:
        return int(side & ~_suits_of(opponents_may_hold(deal, unseen), trump))
    if pick == LOWEST_OF_NEXT:
        return side & SUIT_CARDS[trump, deal.upcard >> 3 ^ 1] if deal.upcard != BENNY else 0
    if pick in (LOWEST_WINNER, HIGHEST_WINNER):
        return winners
    if pick == LOWEST_BOSS_WINNER:
        return bosses_among(winners, unseen, trump)
    bosses = bosses_among(side, unseen, trump)
    return bosses if pick == SIDE_BOSS else lone_cards(side & ~bosses, hand, trump)


@entry
def picked(deal: State, pick: int) -> int:
    """The card that a pick gives, or NOBODY if the hand has none such. Equals go clubs, spades, diamonds, hearts."""
    cards = _among(deal, core.legal(deal), pick)
    if not cards:
        return s.NOBODY
    is_high = pick in (BOSS_TRUMP, HIGHEST_TRUMP, SIDE_BOSS, HIGHEST_SIDE_CARD, HIGHEST_WINNER)
    return strongest(cards, deal.trump) if is_high else weakest(cards, deal.trump)
