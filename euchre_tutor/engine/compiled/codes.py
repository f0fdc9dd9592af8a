"""Between actions and the codes of the compiled rules."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ..actions import Action, Kind, Move
from ..cards import SUITS, Cards
from ..rules import Rules, card_at, cards_in
from ..seats import SEATS
from . import core
from . import state as s
from .ranking import HIDDEN, members
from .state import State

# The kinds of action that each phase takes. The first is the one that a card's code, or PASS, stands for.
KINDS = {
    s.OFFER_MISDEAL: (Kind.DECLINE, Kind.MISDEAL),
    s.ROUND_1: (Kind.PASS, Kind.ORDER, Kind.UNDER),
    s.ROUND_2: (Kind.PASS, Kind.CALL),
    s.NAME_TRUMP: (Kind.CALL,),
    s.DISCARD: (Kind.DISCARD,),
    s.OFFER_BEST: (Kind.DECLINE, Kind.ASK),
    s.GIVE: (Kind.GIVE,),
    s.SHED: (Kind.DISCARD,),
    s.OFFER_DEFENCE: (Kind.DECLINE, Kind.DEFEND_ALONE),
    s.PLAY: (Kind.PLAY, Kind.CLAIM),
    s.OVER: (),
}
_CODES = {Kind.MISDEAL: s.MISDEAL, Kind.ASK: s.ASK, Kind.DEFEND_ALONE: s.DEFEND, Kind.CLAIM: s.CLAIM}
_WORDS = {code: kind for kind, code in _CODES.items()}


def encode(action: Action, upcard: int) -> list[int]:
    """An action's codes: four for going under, otherwise one."""
    cards = [card.index for card in action.cards]
    match action.kind:
        case Kind.PASS | Kind.DECLINE:
            return [s.PASS]
        case Kind.MISDEAL | Kind.ASK | Kind.DEFEND_ALONE | Kind.CLAIM:
            return [_CODES[action.kind]]
        case Kind.ORDER | Kind.CALL:
            suit = action.suit.index if action.suit else upcard >> 3
            return [(s.ALONE if action.alone else s.CALL) + suit]
        case Kind.PLAY | Kind.DISCARD | Kind.GIVE:
            return cards or [HIDDEN]
        case Kind.UNDER:
            return [s.UNDER, *(cards or [HIDDEN] * 3)]


def decode(codes: Sequence[int], phase: int, rules: Rules) -> Action:
    """The action that these codes begin with."""
    code = int(codes[0])
    if code == s.UNDER:
        return Action(Kind.UNDER, Cards(card_at(card, rules) for card in codes[1:4]))
    if code <= s.PASS:
        return Action(KINDS[phase][0], Cards([card_at(code, rules)] if code < s.PASS else []))
    if code in _WORDS:
        return Action(_WORDS[code])
    alone, suit = divmod(code - s.CALL, s.ALONE - s.CALL)
    if phase == s.ROUND_1:
        return Action(Kind.ORDER, alone=bool(alone))
    return Action(Kind.CALL, suit=SUITS[suit], alone=bool(alone))


def is_legal(deal: State, codes: Sequence[int]) -> bool:
    """Whether the rules allow each of an action's codes in turn."""
    deal = s.copied(deal) if len(codes) > 1 else deal
    for step, code in enumerate(codes, 1):
        if not core.legal(deal) >> code & 1:
            return False
        if step < len(codes):
            core.apply(deal, code)
    return True


def legal_actions(deal: State, rules: Rules) -> tuple[Action, ...]:
    choices: list[Sequence[int]] = []
    for code in members(core.legal(deal)):
        if code == s.UNDER:
            swaps = combinations(members(int(deal.hands[deal.turn] & deal.low_cards)), 3)
            choices += [(code, *three) for three in swaps if is_legal(deal, (code, *three))]
        else:
            choices.append((code,))
    phase = deal.phase
    return tuple(decode(codes, phase, rules) for codes in choices)


def pack_kitty(cards: Iterable[int]) -> int:
    return sum(card << s.KITTY_BITS * depth for depth, card in enumerate(cards) if depth < s.KITTY_KEPT)


def unpack_kitty(deal: State) -> list[int]:
    """The top face-down cards that the state keeps."""
    depths = range(min(deal.face_down, s.KITTY_KEPT))
    return [int(deal.kitty) >> s.KITTY_BITS * depth & (1 << s.KITTY_BITS) - 1 for depth in depths]


def carry_out(deal: State, action: Action, rules: Rules) -> Move:
    """Apply a checked action to the state, and return its entry for the history."""
    seat = SEATS[deal.turn]
    drawn = unpack_kitty(deal)[:3] if action.kind is Kind.UNDER else []
    for code in encode(action, deal.upcard):
        core.apply(deal, code)
    return Move(seat, action, cards_in(sum(1 << card for card in drawn if card != HIDDEN), rules))
