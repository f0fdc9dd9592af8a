"""Card play by rules of thumb: levels 1 to 3. Each reads only its own hand and the public fields."""

from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.bits import any_of, count, lowest
from ...engine.compiled.jit import inner
from ...engine.compiled.ranking import BEATEN_BY, POWER, SUIT_CARDS, SUIT_OF
from ...engine.compiled.state import State
from ..symmetry import unseen_cards


@inner
def weakest(cards: int, trump: int) -> int:
    choice = lowest(cards)
    while cards:
        if POWER[trump, lowest(cards)] < POWER[trump, choice]:
            choice = lowest(cards)
        cards &= cards - 1
    return choice


@inner
def strongest(cards: int, trump: int) -> int:
    choice = lowest(cards)
    while cards:
        if POWER[trump, lowest(cards)] > POWER[trump, choice]:
            choice = lowest(cards)
        cards &= cards - 1
    return choice


@inner
def suit_around(card: int, trump: int) -> int:
    return int(SUIT_CARDS[trump, SUIT_OF[trump, card]])


@inner
def higher_in_suit(card: int, among: int, trump: int) -> int:
    return count(among & BEATEN_BY[trump, card] & suit_around(card, trump))


@inner
def bosses_among(cards: int, unseen: int, trump: int) -> int:
    """Those that no unseen card of their suit beats."""
    masters = 0
    while cards:
        if not higher_in_suit(lowest(cards), unseen, trump):
            masters |= cards & -cards
        cards &= cards - 1
    return masters


@inner
def least_useful(cards: int, hand: int, unseen: int, trump: int) -> int:
    """The card to part with: keep trumps, masters and their guards, and empty a suit if able to trump it."""
    choice, least = 0, 1000.0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = hand & suit_around(card, trump)
        higher = higher_in_suit(card, unseen, trump)
        use = float(POWER[trump, card])
        if SUIT_OF[trump, card] == trump:
            use += 30
        elif higher == 0:
            use += 20 - 3 * count(suit)
        elif count(suit) == 1 and hand & SUIT_CARDS[trump, trump]:
            use -= 4.5
        elif count(suit) == 2 and higher_in_suit(strongest(suit, trump), unseen, trump) == 1:
            use += 1.5
        if use < least:
            choice, least = card, use
    return choice


@inner
def opponents_may_hold(deal: State, unseen: int) -> int:
    cards = 0
    for seat in ((deal.turn + 1) & 3, (deal.turn + 3) & 3):
        if not deal.sitting_out >> seat & 1:
            cards |= unseen & ~deal.void[seat]
    return cards


@inner
def _leads_trump(deal: State, trumps: int, plain: int, theirs: int) -> bool:
    trump, all_trumps = deal.trump, SUIT_CARDS[deal.trump, deal.trump]
    has_master = bosses_among(trumps, theirs, trump) != 0
    if count(bosses_among(trumps, theirs, trump)) >= core.tricks_left(deal) - 1 and has_master:
        return True
    if (deal.turn ^ deal.maker) & 1:
        return False
    if not theirs & all_trumps:
        # A loner runs the trumps, in the hope that the defenders keep the wrong cards.
        return core.is_alone(deal) and deal.tricks[deal.turn & 1 ^ 1] == 0
    trump_was_led = (deal.leads[0] | deal.leads[1] | deal.leads[2] | deal.leads[3]) & all_trumps != 0
    if deal.turn != deal.maker:
        return not trump_was_led
    has_ace = bosses_among(plain, theirs, trump) != 0
    if has_master:
        return count(trumps) >= 2 or has_ace
    return count(trumps) >= 3 or (count(trumps) == 2 and has_ace and not trump_was_led)


@inner
def _club_lead(deal: State, legal: int) -> int:
    trump, unseen = deal.trump, unseen_cards(deal)
    theirs = opponents_may_hold(deal, unseen)
    trumps = legal & SUIT_CARDS[trump, trump]
    plain = legal ^ trumps
    if trumps and (not plain or _leads_trump(deal, trumps, plain, theirs)):
        top = strongest(trumps, trump)
        draws_the_master = higher_in_suit(top, theirs, trump) and deal.turn == deal.maker
        return weakest(trumps, trump) if draws_the_master and not core.is_alone(deal) else top
    masters = bosses_among(plain, unseen, trump)
    if not masters:
        if core.is_alone(deal):
            return strongest(plain, trump)
        return least_useful(plain, deal.hands[deal.turn], unseen, trump)
    # The more cards of its suit are out, the less likely a master is to be trumped.
    choice, safest = 0, -1
    while masters:
        card = lowest(masters)
        masters &= masters - 1
        if count(theirs & suit_around(card, trump)) >= safest:
            choice, safest = card, count(theirs & suit_around(card, trump))
    return choice


@inner
def still_to_play(deal: State) -> int:
    """The seats that play after this one, as a mask."""
    seats, seat = 0, deal.turn
    for _ in range(3 - count(deal.sitting_out) - deal.in_trick):
        seat = core.next_in(deal, seat)
        seats |= 1 << seat
    return seats


@inner
def _club_follow(deal: State, legal: int) -> int:
    trump, unseen, behind = deal.trump, unseen_cards(deal), still_to_play(deal)
    winners, partner = legal & BEATEN_BY[trump, deal.best], deal.turn ^ 2
    spare = least_useful(legal, deal.hands[deal.turn], unseen, trump)
    if legal & SUIT_CARDS[trump, deal.led]:
        spare = weakest(legal, trump)
    if not winners:
        return spare
    if not behind & ~(1 << partner):
        return spare if deal.winner == partner else weakest(winners, trump)
    trumping = SUIT_OF[trump, lowest(winners)] != deal.led
    masters = bosses_among(winners, unseen, trump)
    if deal.winner == partner:
        threats = higher_in_suit(deal.best, unseen, trump)
        if trumping:
            return weakest(winners, trump) if threats >= 2 and SUIT_OF[trump, deal.best] != trump else spare
        return weakest(masters, trump) if threats and masters else spare
    if trumping:
        return weakest(winners, trump)
    if masters:
        return weakest(masters, trump)
    second_hand_low = behind >> partner & 1 and deal.led == trump
    return spare if second_hand_low else strongest(winners, trump)


@inner
def _basic_play(deal: State, legal: int) -> int:
    """Level 2 takes what it can with its best card, and lets partner's trick be."""
    trump = deal.trump
    plain = legal & ~SUIT_CARDS[trump, trump]
    if deal.in_trick == 0:
        return strongest(plain if plain and deal.turn != deal.maker else legal, trump)
    winners = legal & BEATEN_BY[trump, deal.best]
    if not winners or deal.winner == deal.turn ^ 2:
        return weakest(legal, trump)
    return (
        strongest(winners, trump) if SUIT_OF[trump, lowest(winners)] == deal.led else weakest(winners, trump)
    )


@inner
def _beginner_play(deal: State, legal: int, key: int) -> int:
    """Level 1 leads anything plain and spends high cards freely, but throws no trump away."""
    trump = deal.trump
    plain = legal & ~SUIT_CARDS[trump, trump]
    if deal.in_trick == 0:
        return any_of(plain if plain else legal, key)
    winners = legal & BEATEN_BY[trump, deal.best]
    if winners and deal.winner != deal.turn ^ 2:
        return any_of(winners, key)
    return weakest(legal, trump)


@inner
def thumb_card(deal: State, level: int, key: int) -> int:
    """The card that this level plays, discards, buries or gives."""
    legal, trump = core.legal(deal), deal.trump
    if deal.phase == s.BURY:
        return weakest(legal, deal.upcard >> 3)
    if deal.phase == s.GIVE or (deal.phase == s.DISCARD and deal.sitting_out >> deal.turn & 1):
        return strongest(legal, trump) if deal.phase == s.GIVE else weakest(legal, trump)
    if deal.phase != s.PLAY:
        return least_useful(legal, legal, unseen_cards(deal), trump) if level == 3 else weakest(legal, trump)
    if level == 3:
        return _club_follow(deal, legal) if deal.in_trick else _club_lead(deal, legal)
    return _basic_play(deal, legal) if level == 2 else _beginner_play(deal, legal, key)
