"""Principles for the player on lead."""

from euchre_tutor.coach.reasons.facts import Facts, about_card
from euchre_tutor.coach.wording import counted, named
from euchre_tutor.engine import Card


def lead_trump_to_partner(facts: Facts, card: Card) -> str | None:
    if facts.view.maker == facts.partner and facts.is_trump(card) and _trumps_against(facts):
        return "partner made trump, so lead yours to draw the opponents'"
    return None


def draw_trump(facts: Facts, card: Card) -> str | None:
    if facts.making and facts.is_trump(card) and facts.is_top(card) and _trumps_against(facts):
        return f"{facts.top_of_suit(card)}, so lead it to draw the opponents' trumps"
    return None


def force_out_trump(facts: Facts, card: Card) -> str | None:
    if not (facts.making and facts.is_trump(card) and facts.above(card) and _trumps_against(facts)):
        return None
    if len(facts.trumps) > 1 and facts.is_lowest(card, facts.trumps):
        top = facts.above(card)[0].symbol
        return f"{top} is still out, so lead a low trump to draw trumps and keep your best for later"
    return None


def clear_trump(facts: Facts, card: Card) -> str | None:
    if facts.making and facts.is_trump(card) and _trumps_against(facts):
        return (
            "your team made trump, so lead it: each one you draw from the opponents makes other cards safer"
        )
    return None


def cash_sure_trick(facts: Facts, card: Card) -> str | None:
    if card in facts.side_winners and not _trumps_against(facts):
        return f"the opponents cannot beat {card.symbol}, so take that trick while you have the lead"
    return None


def run_trumps(facts: Facts, card: Card) -> str | None:
    if facts.is_trump(card) and not _trumps_against(facts) and any(map(facts.is_loser, facts.hand)):
        return "the opponents have no trumps left, but lead yours first: they may throw away the wrong card"
    return None


def spare_partners_trump(facts: Facts, card: Card) -> str | None:
    partner_may = facts.has_partner and facts.might_have([facts.partner], facts.trump)
    if facts.trumps and not facts.is_trump(card) and partner_may and not _trumps_against(facts):
        return "the opponents have no trumps left, so a trump lead could only draw partner's"
    return None


def lead_for_a_ruff(facts: Facts, card: Card) -> str | None:
    suit = facts.suit(card)
    if not facts.has_partner or facts.is_trump(card) or not facts.shown_out([facts.partner], suit):
        return None
    if facts.might_have([facts.partner], facts.trump):
        return f"partner has shown out of {suit.label}, so lead one and give them the chance to trump it"
    return None


def lead_one_of_two_aces(facts: Facts, card: Card) -> str | None:
    aces = _side_aces(facts)
    if _against_loner(facts) and len(aces) > 1 and card in aces:
        return (
            f"you hold {named(aces)} against a loner, so lead one now rather than guess later which to keep"
        )
    return None


def keep_the_lone_ace(facts: Facts, card: Card) -> str | None:
    aces = _side_aces(facts)
    if _against_loner(facts) and len(aces) == 1 and facts.has_partner and facts.is_loser(card):
        return f"against a loner, keep {aces[0].symbol} for the end and lead a card that partner may win"
    return None


def ace_from_short_suit(facts: Facts, card: Card) -> str | None:
    unseen = {winner: len(facts.out(facts.suit(winner))) for winner in facts.side_winners}
    if (
        card in unseen
        and unseen[card] == max(unseen.values()) > min(unseen.values())
        and _trumps_against(facts)
    ):
        others = counted(unseen[card], facts.noun(card))
        return f"with {others} still out, {card.symbol} is the side winner least likely to be trumped"
    return None


def cash_side_winner(facts: Facts, card: Card) -> str | None:
    suit = facts.suit(card)
    if card in facts.side_winners and facts.out(suit) and not facts.shown_out(facts.opponents, suit):
        return f"{facts.top_of_suit(card)}, so lead it while the opponents may still have to follow suit"
    return None


def pull_makers_trump(facts: Facts, card: Card) -> str | None:
    if not facts.making and facts.is_trump(card) and facts.is_top(card) and _trumps_against(facts):
        return f"{facts.top_of_suit(card)}, so take a trick with it and draw the makers' trumps"
    return None


def wait_with_trumps(facts: Facts, card: Card) -> str | None:
    if len(facts.trumps) < 2 or facts.is_trump(card) or not _trumps_against(facts):
        return None
    if facts.is_top(facts.trumps[0]) and (gap := facts.above(facts.trumps[1])):
        return (
            f"{gap[0].symbol} is still out, so lead a side suit: {named(facts.trumps[:2])} do better when "
            "the lead comes round to them"
        )
    return None


def force_a_trump(facts: Facts, card: Card) -> str | None:
    maker, suit = facts.view.maker, facts.suit(card)
    if facts.making or maker is None or facts.is_trump(card) or not facts.shown_out([maker], suit):
        return None
    if facts.might_have([maker], facts.trump):
        return f"{maker.label} has shown out of {suit.label}, so lead one: winning it would cost them a trump"
    return None


def avoid_a_ruff(facts: Facts, card: Card) -> str | None:
    threats = [
        (seat, facts.suit(held))
        for held in facts.hand
        for seat in facts.shown_out(facts.opponents, facts.suit(held))
        if not facts.is_trump(held) and facts.might_have([seat], facts.trump)
    ]
    if threats and not facts.is_trump(card) and all(suit != facts.suit(card) for _, suit in threats):
        seat, suit = threats[0]
        return f"{seat.label} has shown out of {suit.label} and may trump them, so lead another suit"
    return None


def lead_a_singleton(facts: Facts, card: Card) -> str | None:
    if facts.trumps and facts.is_loser(card) and facts.is_single(card) and len(facts.hand) > 2:
        return f"{card.symbol} is your only {facts.noun(card)}: once it is gone you can trump that suit"
    return None


def no_trump_lead_on_defence(facts: Facts, card: Card) -> str | None:
    if not facts.making and facts.trumps and not facts.is_trump(card):
        return "the opponents made trump, so lead a side suit: a trump lead does their work for them"
    return None


def keep_trump_back(facts: Facts, card: Card) -> str | None:
    if facts.making and facts.trumps and not facts.is_trump(card):
        return f"lead a side suit and keep {named(facts.trumps)} to take a later trick by trumping"
    return None


def lead_high(facts: Facts, card: Card) -> str | None:
    suit = facts.held(facts.suit(card))
    if facts.is_highest(card, suit) and not facts.is_lowest(card, suit):
        aim = (
            "so that the opponents cannot win cheaply"
            if facts.is_top(card)
            else "to win or force out a bigger one"
        )
        return f"lead high in your {facts.noun(card)}s, {aim}"
    return None


def keep_a_guard(facts: Facts, card: Card) -> str | None:
    if (guarded := facts.guarded) and facts.is_loser(card) and facts.suit(card) != facts.suit(guarded):
        top = facts.above(guarded)[0].symbol
        return f"{top} is still out, so leave that suit for others to lead and {guarded.symbol} may win"
    return None


def lead_a_fresh_suit(facts: Facts, card: Card) -> str | None:
    suit = facts.suit(card)
    if facts.view.finished_tricks and not facts.is_trump(card) and not facts.was_led(suit):
        return (
            f"{suit.label} have not been led yet, so try them: the opponents are likelier to have to follow"
        )
    return None


def lead_a_scarce_suit(facts: Facts, card: Card) -> str | None:
    if (
        not facts.is_loser(card)
        or not facts.has_partner
        or not facts.might_have([facts.partner], facts.trump)
    ):
        return None
    unseen = len(facts.out(facts.suit(card)))
    if unseen <= min(3, *(len(facts.out(facts.suit(held))) for held in facts.hand if facts.is_loser(held))):
        others = counted(unseen, facts.noun(card))
        return f"with {others} still out, partner may well be able to trump this lead"
    return None


def lead_low(facts: Facts, card: Card) -> str | None:
    best = max(facts.hand, key=lambda held: (not facts.is_trump(held), -len(facts.above(held))))
    if facts.is_loser(card) and len(facts.above(card)) > len(facts.above(best)):
        return f"lead a low card and keep {best.symbol}, which has the better chance of a later trick"
    return None


def lead_your_best_side_card(facts: Facts, card: Card) -> str | None:
    plain = [held for held in facts.hand if not facts.is_trump(held)]
    if card in plain and facts.is_highest(card, plain):
        return f"no side card of yours has fewer cards out above it than {card.symbol}, so try it first"
    return None


def trade_trumps(facts: Facts, card: Card) -> str | None:
    if not facts.making and facts.is_trump(card) and facts.side_winners and _trumps_against(facts):
        return (
            f"lead a trump to draw the makers' trumps, so that {facts.side_winners[0].symbol} may win later"
        )
    return None


def _trumps_against(facts: Facts) -> bool:
    return facts.might_have(facts.opponents, facts.trump)


def _against_loner(facts: Facts) -> bool:
    return facts.view.alone and not facts.making


def _side_aces(facts: Facts) -> list[Card]:
    return [card for card in facts.side_winners if card.rank == "A"]


PRINCIPLES = [
    about_card(test)
    for test in (
        lead_trump_to_partner,
        draw_trump,
        cash_sure_trick,
        spare_partners_trump,
        lead_one_of_two_aces,
        keep_the_lone_ace,
        lead_for_a_ruff,
        cash_side_winner,
        ace_from_short_suit,
        pull_makers_trump,
        wait_with_trumps,
        clear_trump,
        force_out_trump,
        run_trumps,
        no_trump_lead_on_defence,
        keep_trump_back,
        force_a_trump,
        avoid_a_ruff,
        lead_a_singleton,
        lead_high,
        keep_a_guard,
        lead_a_fresh_suit,
        lead_a_scarce_suit,
        lead_low,
        lead_your_best_side_card,
        trade_trumps,
    )
]
