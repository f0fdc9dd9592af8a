"""Between actions and the codes of the compiled rules."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from . import core
from . import state as s
from .actions import Action, Move
from .cards import SUITS, Cards
from .ranking import HIDDEN, members
from .rules import Rules, card_at, cards_in
from .seats import SEATS
from .state import State

# The kinds of action that each phase takes.
KINDS = {
    s.OFFER_MISDEAL: ("decline", "misdeal"),
    s.ROUND_1: ("pass", "order", "under"),
    s.ROUND_2: ("pass", "call"),
    s.NAME_TRUMP: ("call",),
    s.DISCARD: ("discard",),
    s.OFFER_BEST: ("decline", "ask"),
    s.GIVE: ("give",),
    s.SHED: ("discard",),
    s.OFFER_DEFENCE: ("decline", "defend alone"),
    s.PLAY: ("play", "claim"),
    s.OVER: (),
}
_WORDS = {s.MISDEAL: "misdeal", s.ASK: "ask", s.DEFEND: "defend alone", s.CLAIM: "claim"}
_CODES = {word: code for code, word in _WORDS.items()} | {"pass": s.PASS, "decline": s.PASS}


def encode(action: Action, upcard: int) -> list[int]:
    """An action's codes: four for going under, otherwise one."""
    if action.kind in _CODES:
        return [_CODES[action.kind]]
    if action.kind in ("order", "call"):
        return [(s.ALONE if action.alone else s.CALL) + (action.suit.index if action.suit else upcard >> 3)]
    cards = [card.index for card in action.cards]
    return [s.UNDER, *(cards or [HIDDEN] * 3)] if action.kind == "under" else cards or [HIDDEN]


def decode(codes: Sequence[int], phase: int, rules: Rules) -> Action:
    """The action that these codes begin with."""
    code = int(codes[0])
    if code == s.UNDER:
        return Action("under", Cards(card_at(card, rules) for card in codes[1:4]))
    if code <= s.PASS:
        return Action(KINDS[phase][0], Cards([card_at(code, rules)] if code < s.PASS else []))
    if code in _WORDS:
        return Action(_WORDS[code])
    alone, suit = divmod(code - s.CALL, s.ALONE - s.CALL)
    if phase == s.ROUND_1:
        return Action("order", alone=bool(alone))
    return Action("call", suit=SUITS[suit], alone=bool(alone))


def legal_actions(deal: State, rules: Rules) -> tuple[Action, ...]:
    choices: list[Sequence[int]] = []
    for code in members(core.legal(deal)):
        if code == s.UNDER:
            low_cards = members(int(deal.hands[deal.turn] & deal.low_cards))
            choices += [(code, *three) for three in combinations(low_cards, 3)]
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
    drawn = unpack_kitty(deal)[:3] if action.kind == "under" else []
    for code in encode(action, deal.upcard):
        core.apply(deal, code)
    return Move(seat, action, cards_in(sum(1 << card for card in drawn if card != HIDDEN), rules))
