"""Why an action is not allowed, in a player's words. The compiled rules decide; this only explains."""

from .actions import Action, Kind
from .cards import SUITS, Card, Cards, Suit
from .compiled import core
from .compiled import state as s
from .compiled.codes import KINDS, encode, is_legal
from .compiled.state import State
from .errors import EuchreError, listed
from .rules import Rules, card_at, cards_in, from_deck
from .seats import SEATS

_DUTIES = {
    s.OFFER_MISDEAL: "claim a misdeal or decline",
    s.ROUND_1: "pass or order up {upcard}",
    s.ROUND_2: "name a suit in the second round of bidding",
    s.NAME_TRUMP: "name trump, since the Benny was turned up",
    s.DISCARD: "discard",
    s.OFFER_BEST: "ask for partner's best or decline",
    s.GIVE: "give the maker a card",
    s.SHED: "discard",
    s.OFFER_DEFENCE: "defend alone or decline",
    s.PLAY: "play a card",
}


def check_kind(deal: State, action: Action, rules: Rules) -> None:
    """Refuse an action that does not belong to this part of the hand, or to this deck."""
    if deal.phase == s.OVER:
        raise EuchreError("This hand is over.")
    if action.kind not in KINDS[deal.phase]:
        duty = _DUTIES[deal.phase].format(upcard=card_at(deal.upcard, rules).symbol)
        raise EuchreError(f"'{action}' is not possible now: it is {SEATS[deal.turn].label}'s turn to {duty}.")
    from_deck(action.cards, rules)


def check_legal(deal: State, action: Action, rules: Rules) -> None:
    """Refuse an action of the right kind that the rules forbid. Claims have a check of their own."""
    hand = int(deal.hands[deal.turn])
    for card in action.cards:
        if not hand >> card.index & 1:
            raise EuchreError(f"{card.symbol} is not in {SEATS[deal.turn].label}'s hand.")
    if action.kind is Kind.UNDER and rules.going_under and action.cards.mask & ~deal.low_cards:
        raise EuchreError(f"Only {_low_ranks(deal, rules)} may go under.")
    unseen_card = action.is_hidden and action.kind is not Kind.UNDER
    seen_codes = encode(action, deal.upcard)[: 1 + len(action.cards)]
    if action.kind is Kind.CLAIM or unseen_card or is_legal(deal, seen_codes):
        return
    if action.kind is Kind.PLAY:
        raise EuchreError(_why_not_play(deal, action.cards[0], cards_in(core.legal(deal), rules)))
    raise EuchreError(
        _why_not_under(deal, rules) if action.kind is Kind.UNDER else _why_not_bid(deal, action, rules)
    )


def _low_ranks(deal: State, rules: Rules) -> str:
    return listed((f"{card.rank}s" for card in reversed(cards_in(deal.low_cards, rules)[:2])), "and")


def _why_not_under(deal: State, rules: Rules) -> str:
    if not rules.going_under:
        return "Going under is not allowed under these rules."
    if deal.face_down < 3:
        return "Nobody else can go under: the kitty has fewer than three untouched cards."
    if rules.going_under == "all_low":
        return f"Going under takes a hand of nothing but {_low_ranks(deal, rules)}."
    alike = " of one rank" if rules.going_under == "one_rank" else ""
    return f"Going under takes three cards{alike} from the {_low_ranks(deal, rules)}."


def _why_not_bid(deal: State, action: Action, rules: Rules) -> str:
    suit = SUITS[deal.upcard >> 3]
    if action.kind is Kind.PASS:
        return "The dealer is stuck: everyone else has passed twice, so the dealer must name trump."
    if action.alone and not rules.loners:
        return "Going alone is not allowed under these rules."
    if action.suit is Suit.NT and not rules.no_trump:
        return "No-trump is not allowed under these rules."
    if deal.phase == s.NAME_TRUMP:
        return "When the Benny is turned up, the dealer may not go alone."
    if action.kind is Kind.CALL:
        return f"{suit.label.title()} were turned down, so they cannot be named in this hand."
    if not deal.hands[deal.turn] & core.cards_to_order(deal):
        left = " or the left bower" if rules.need_suit == "natural_or_left" else ""
        return f"Under these rules you must hold a card printed in {suit.label}{left} to order them."
    return "Under the Canadian loner rule, the dealer's partner may order only alone."


def _why_not_play(deal: State, card: Card, allowed: Cards) -> str:
    trump, led = SUITS[deal.trump], SUITS[deal.led]
    if not deal.in_trick:
        when = (
            "until someone has trumped a plain lead"
            if deal.trump_lead == s.ONCE_BROKEN
            else "to the first trick"
        )
        return f"{card.symbol} is a trump, and under these rules trump may not be led {when}."

    def disguise(card: Card) -> str:
        return f"{card.symbol} is the {'Benny' if card.is_benny else 'left bower'}, a {trump.label[:-1]} in this hand"

    if len(allowed) == 1 and allowed[0].suit != led:
        return f"{disguise(allowed[0])}, so you must play it: {led.label} were led."
    follow = (
        f"{led.label.title()} were led, so you must follow suit with {listed(c.symbol for c in allowed)}."
    )
    looks_right = card.suit == led or (card.rank == "2" and led is Suit.S)
    return f"{disguise(card)}. {follow}" if looks_right else follow
