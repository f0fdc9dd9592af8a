"""What a playbook does at any decision."""

from ...engine import Action, View
from ...engine.compiled import core
from ...engine.compiled import state as s
from ...engine.compiled.codes import decode
from ...engine.compiled.jit import entry
from ...engine.compiled.state import State
from ..score import state_of
from ..thumb.play import strongest, weakest
from .book import Book
from .cards import facts_of, picked
from .counting import counted_bid


@entry
def deciding_rule(deal: State, book: Book) -> int:
    """The place of the first card rule that fits, or NOBODY."""
    facts = facts_of(deal)
    for place in range(book.rule_count):
        if not book.rule_facts[place] & ~facts and picked(deal, int(book.rule_picks[place])) != s.NOBODY:
            return place
    return s.NOBODY


@entry
def book_choice(deal: State, book: Book) -> int:
    phase = deal.phase
    if phase in (s.ROUND_1, s.ROUND_2, s.NAME_TRUMP):
        return counted_bid(deal, book)
    if phase == s.OFFER_MISDEAL:
        return s.MISDEAL
    if phase == s.OFFER_BEST:
        return s.PASS if deal.loner_must_march == s.WHEN_ASSISTED else s.ASK
    if phase == s.OFFER_DEFENCE:
        return s.PASS
    legal = core.legal(deal)
    if phase == s.BURY:
        return weakest(legal, deal.upcard >> 3)
    if phase == s.GIVE:
        return strongest(legal, deal.trump)
    place = deciding_rule(deal, book)
    return weakest(legal, deal.trump) if place == s.NOBODY else picked(deal, int(book.rule_picks[place]))


def choice_by(book: Book, view: View) -> Action:
    state = state_of(view)
    phase, codes = state.phase, [book_choice(state, book)]
    while codes[0] == s.UNDER and len(codes) < 4:
        core.apply(state, codes[-1])
        codes.append(book_choice(state, book))
    return decode(codes, phase, view.rules)
