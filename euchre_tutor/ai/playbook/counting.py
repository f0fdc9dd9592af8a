"""Bidding by a count. It reads only the bidder's own hand and the public fields."""

from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.bits import count, lowest
from ...engine.compiled.jit import entry, inner
from ...engine.compiled.ranking import ACE, ACES, BENNY, JACK, KING, NO_TRUMP, SEVENS, SUIT_CARDS
from ...engine.compiled.state import State
from ..thumb.play import suit_around, weakest
from . import book as b
from .book import Book

_JACKS, _KINGS, _BELOW_JACKS = SEVENS << JACK, SEVENS << KING, SEVENS * 0b1111


@inner
def lone_cards(cards: int, hand: int, trump: int) -> int:
    """Those that are the hand's only card of their suit."""
    lone = 0
    while cards:
        if count(hand & suit_around(lowest(cards), trump)) == 1:
            lone |= cards & -cards
        cards &= cards - 1
    return lone


@entry
def cards_counted(deal: State, trump: int) -> int:
    """The hand after the upcard, if it would be ours. The discard keeps trumps and aces, and makes a void if it can."""
    hand = int(deal.hands[deal.turn])
    if deal.upcard != BENNY and (deal.auction_round == 2 or core.taker_if_ordered(deal, False) != deal.turn):
        return hand
    hand |= 1 << deal.upcard
    side = hand & ~SUIT_CARDS[trump, trump]
    spare = side & ~ACES or side or hand
    return hand ^ 1 << weakest(lone_cards(spare, hand, trump) or spare, trump)


@inner
def stops(hand: int, trump: int) -> bool:
    """A sure trick on defence: the right bower, the left with a guard, or three trumps."""
    trumps = hand & SUIT_CARDS[trump, trump]
    has_left = trumps >> 8 * (trump ^ 1) + JACK & 1
    return bool(trumps & (1 << BENNY | 1 << 8 * trump + JACK) != 0 or count(trumps) > 2 - has_left)


@inner
def _suits_among(cards: int) -> int:
    suits = 0
    for suit in range(4):
        suits += cards & SUIT_CARDS[NO_TRUMP, suit] != 0
    return suits


@inner
def _trump_term(trumps: int, trump: int, term: int) -> int:
    if term == b.BENNY_HELD:
        return trumps >> BENNY
    if term == b.RIGHT:
        return trumps >> 8 * trump + JACK & 1
    if term == b.LEFT:
        return trumps >> 8 * (trump ^ 1) + JACK & 1
    if term == b.TRUMP_ACE:
        return count(trumps & ACES)
    if term == b.OTHER_TRUMP:
        return count(trumps & ~(ACES | _JACKS | 1 << BENNY))
    return int(count(trumps) > 2)


@inner
def _second_round_term(deal: State, cards: int, trump: int, term: int) -> int:
    dead, side = deal.upcard >> 3, cards & ~SUIT_CARDS[trump, trump]
    if term == b.PROMOTED_KING:
        return int(deal.upcard & 7 == ACE and side >> deal.upcard - 1 & 1)
    if term == b.DEAD_CARD:
        return count(side & SUIT_CARDS[NO_TRUMP, dead] & ~ACES)
    if term == b.SUIT_STOPPED:
        stopped = 0
        for suit in range(4):
            stopped += suit != trump and suit != dead and stops(cards, suit)
        return stopped
    if trump != dead ^ 1:
        return 0
    if term == b.LEFT_IN_NEXT:
        return cards >> 8 * dead + JACK & 1
    if term == b.DEAD_BOWER:
        return int(deal.upcard & 7 == JACK)
    against_dealer = (deal.turn ^ deal.dealer) & 1
    return against_dealer if term == b.NEXT_AGAINST_DEALER else 1 - against_dealer


@entry
def times_held(deal: State, cards: int, trump: int, term: int) -> int:
    """How often a term occurs among the cards counted."""
    if trump == NO_TRUMP or term == b.NO_TRUMP_ACE:
        return count(cards & ACES) if trump == NO_TRUMP and term == b.NO_TRUMP_ACE else 0
    trumps = cards & SUIT_CARDS[trump, trump]
    side = cards ^ trumps
    if term <= b.THREE_TRUMPS:
        return _trump_term(trumps, trump, term)
    if term == b.SIDE_ACE:
        return count(side & ACES)
    if term == b.SIDE_JACK:
        # Even one that would be discarded: after a pass it may be a bower.
        return count(deal.hands[deal.turn] & _JACKS & ~SUIT_CARDS[trump, trump])
    if term == b.VOID:
        return 3 - _suits_among(side) if count(trumps) > 1 else 0
    if term == b.WEAK_SUIT:
        return _suits_among(side) - _suits_among(side & (ACES | _KINGS))
    if term == b.LOW_CARD:
        return count(side & _BELOW_JACKS)
    if term == b.CARD_OF_NEXT:
        return count(side & SUIT_CARDS[NO_TRUMP, trump ^ 1])
    if term == b.JACK_GIVEN_AWAY:
        to_them = (core.taker_if_ordered(deal, False) ^ deal.turn) & 1
        return int(deal.phase == s.ROUND_1 and deal.upcard & 7 == JACK and to_them)
    return _second_round_term(deal, cards, trump, term) if deal.auction_round == 2 else 0


@entry
def column_of(deal: State) -> int:
    """The column that weighs a bid against passing."""
    if deal.auction_round == 1:
        return b.FIRST_ROUND
    return b.LAST_WORD if deal.turn == deal.dealer and not deal.stick_the_dealer else b.SECOND_ROUND


@entry
def candidate(deal: State, place: int) -> int:
    """The suits that might be made trump, in the order that settles a tie: next comes first. Then NOBODY."""
    turned = deal.upcard >> 3
    if deal.upcard == BENNY:
        return place if place < 4 else s.NOBODY
    if deal.auction_round == 1:
        return turned if place == 0 else s.NOBODY
    if place < 3:
        return turned ^ 1 if place == 0 else (turned & 2 ^ 2) + place - 1
    return NO_TRUMP if place == 3 and deal.no_trump else s.NOBODY


@entry
def call_of(deal: State, trump: int) -> int:
    if deal.phase == s.ROUND_1:
        return b.ORDER
    if trump == NO_TRUMP:
        return b.NO_TRUMP_CALL
    return b.NEXT if trump == deal.upcard >> 3 ^ 1 else b.CROSS


@inner
def _need(deal: State, book: Book, call: int) -> int:
    return int(book.needs[4 * deal.auction_round + core.position_of(deal, deal.turn) - 5, call])


@inner
def _spare(deal: State, book: Book, trump: int, alone: bool) -> int:
    """How far the suit's count is above its threshold."""
    weights, cards, total = book.weights[b.LONER if alone else column_of(deal)], cards_counted(deal, trump), 0
    for term in range(b.TERM_COUNT):
        if weights[term]:
            total += weights[term] * times_held(deal, cards, trump, term)
    if deal.upcard == BENNY:
        return total
    return total - _need(deal, book, b.GO_ALONE if alone else call_of(deal, trump))


@entry
def best_suit(deal: State, book: Book, alone: bool) -> int:
    """The one furthest above its threshold."""
    best, most = s.NOBODY, -1000
    for place in range(4):
        trump = candidate(deal, place)
        spare = most if trump == s.NOBODY else _spare(deal, book, trump, alone)
        if spare > most:
            best, most = trump, spare
    return best


@inner
def _agreed(book: Book, agreement: int) -> bool:
    return book.agreements >> agreement & 1 != 0


@inner
def _donates(deal: State, book: Book) -> bool:
    """One point from the game, where their loner would win it and a euchre would not."""
    team = deal.turn & 1
    if deal.to_win[team] != 1 or not 2 < deal.to_win[team ^ 1] <= deal.loner_points:
        return False
    is_agreed = _agreed(book, b.DONATE) or (_agreed(book, b.DONATE_TO_A_JACK) and deal.upcard & 7 == JACK)
    return is_agreed and not stops(deal.hands[deal.turn], deal.upcard >> 3)


@entry
def counted_bid(deal: State, book: Book) -> int:
    """Go alone if that count allows. If not, bid by the round's count, which also picks a stuck dealer's suit."""
    if core.is_blind(deal, deal.turn):
        return s.CALL
    legal, trump = core.legal(deal), best_suit(deal, book, True)
    if legal >> s.ALONE + trump & 1 and _spare(deal, book, trump, True) >= 0:
        is_needless = _agreed(book, b.NO_NEEDLESS_LONER) and 0 < deal.to_win[deal.turn & 1] <= 2
        return (s.CALL if is_needless and legal >> s.CALL + trump & 1 else s.ALONE) + trump
    trump = best_suit(deal, book, False)
    if legal >> s.CALL + trump & 1 and (_spare(deal, book, trump, False) >= 0 or not legal >> s.PASS & 1):
        return s.CALL + trump
    if core.position_of(deal, deal.turn) == 1:
        if deal.phase == s.ROUND_2 and _agreed(book, b.ALWAYS_NEXT):
            return s.CALL + (deal.upcard >> 3 ^ 1)
        if deal.phase == s.ROUND_1 and legal >> s.CALL + trump & 1 and _donates(deal, book):
            return s.CALL + trump
    return s.UNDER if legal >> s.UNDER & 1 else s.PASS
