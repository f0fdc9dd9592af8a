"""Principles on which plain card to part with, whether discarding or unable to follow suit."""

from euchre_tutor.coach.reasons.facts import Facts
from euchre_tutor.coach.wording import counted, named
from euchre_tutor.engine import Card


def make_a_void(facts: Facts, card: Card) -> str | None:
    if facts.trumps and facts.is_loser(card) and facts.is_single(card) and len(facts.hand) > 2:
        return f"{card.symbol} is your only {facts.noun(card)}: once it is gone you can trump that suit"
    return None


def keep_side_winners(facts: Facts, card: Card) -> str | None:
    if facts.side_winners and facts.is_loser(card):
        winners = facts.side_winners
        suits = (
            "its suit" if len(winners) == 1 else "their suit" + "s" * (len(set(map(facts.suit, winners))) > 1)
        )
        return f"keep {named(winners)}, which no one else can beat in {suits}, and let a loser go"
    return None


def throw_a_dead_suit(facts: Facts, card: Card) -> str | None:
    suit, maker = facts.suit(card), facts.view.maker
    if not facts.making and maker and not facts.is_trump(card) and facts.shown_out([maker], suit):
        return f"{maker.label} has shown out of {suit.label}, so keep a suit that the maker may still hold"
    return None


def keep_the_guard(facts: Facts, card: Card) -> str | None:
    guarded = facts.guarded
    if guarded and len(facts.hand) > 2 and facts.is_loser(card) and facts.suit(card) != facts.suit(guarded):
        top, both = facts.above(guarded)[0], facts.held(facts.suit(guarded))
        return (
            f"keep {named(both)} together: the low one can fall to {top.symbol}, and then the other is high"
        )
    return None


def throw_the_weakest(facts: Facts, card: Card) -> str | None:
    plain = [held for held in facts.hand if not facts.is_trump(held)]
    if facts.is_loser(card) and facts.is_lowest(card, plain) and len(set(map(facts.suit, plain))) > 1:
        higher = counted(len(facts.above(card)), f"higher {facts.noun(card)}")
        return f"with {higher} still out, {card.symbol} is the side card least likely to win"
    return None


def throw_a_spare(facts: Facts, card: Card) -> str | None:
    top = facts.held(facts.suit(card))[0]
    others = [
        held for held in facts.hand if not facts.is_trump(held) and facts.suit(held) != facts.suit(card)
    ]
    covered = facts.is_top(top) or facts.are_touching([card, top])
    if not facts.is_trump(card) and others and not facts.is_single(card) and covered:
        kept = next(held for held in facts.held(facts.suit(card)) if held != card)
        return f"you also hold {kept.symbol}, so you can spare a {facts.noun(card)} and keep your other suits"
    return None


def keep_the_live_suit(facts: Facts, card: Card) -> str | None:
    plain = [held for held in facts.hand if not facts.is_trump(held)]
    beaten = {held: len(facts.out(facts.suit(held))) - len(facts.above(held)) for held in plain}
    if card in plain and beaten[card] == min(beaten.values()) < max(beaten.values()):
        keep = max(plain, key=beaten.__getitem__)
        lower = counted(beaten[keep], f"lower {facts.noun(keep)}")
        return (
            f"keep {keep.symbol} rather than {card.symbol}: with {lower} still out, it has more cards to beat"
        )
    return None


def shorten_a_suit(facts: Facts, card: Card) -> str | None:
    lengths = {held: len(facts.held(facts.suit(held))) for held in facts.hand if facts.is_loser(held)}
    if facts.trumps and card in lengths and 1 < lengths[card] == min(lengths.values()):
        return f"you hold {counted(lengths[card], facts.noun(card))}: shorten that suit, to trump it sooner"
    return None


def keep_the_higher(facts: Facts, card: Card) -> str | None:
    suit = facts.held(facts.suit(card))
    if not facts.is_trump(card) and facts.is_lowest(card, suit) and not facts.is_highest(card, suit):
        return f"let a low {facts.noun(card)} go and keep {suit[0].symbol}"
    return None


TESTS = (
    make_a_void,
    keep_side_winners,
    throw_a_dead_suit,
    keep_the_guard,
    throw_the_weakest,
    keep_the_higher,
    throw_a_spare,
    shorten_a_suit,
    keep_the_live_suit,
)
