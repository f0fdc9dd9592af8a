"""Principles for a player who is not on lead."""

from collections.abc import Callable
from functools import wraps

from euchre_tutor.coach.reasons import shedding
from euchre_tutor.coach.reasons.facts import Facts, Principle
from euchre_tutor.coach.wording import named
from euchre_tutor.engine import Action, Card, Seat


class Contest:
    """The trick in progress, as the player to play sees it."""

    def __init__(self, facts: Facts) -> None:
        self.facts, view = facts, facts.view
        played = dict(view.trick.plays)
        self.leader, lead = view.trick.plays[0]
        self.led = facts.suit(lead)
        self.winner: Seat = view.trick.winner or self.leader
        self.card = played[self.winner]
        self.partner_winning = self.winner == facts.partner
        self.partner_to_play = facts.has_partner and facts.partner not in played
        self.opponents_to_play = [seat for seat in facts.opponents if seat not in played]
        self.winners = [card for card in facts.choices if card.beats(self.card, facts.trump)]

    def threats(self, card: Card) -> list[Seat]:
        """The opponents still to play who might beat a card."""
        return self.facts.might_beat(self.opponents_to_play, card)

    def ruffs(self, card: Card) -> bool:
        return self.facts.is_trump(card) and self.led != self.facts.trump


def leave_it_to_partner(trick: Contest, card: Card) -> str | None:
    if not trick.partner_winning or card in trick.winners or trick.ruffs(card):
        return None
    if not trick.threats(trick.card):
        return f"partner's {trick.card.symbol} is sure to win this trick, so save your good cards"
    spend = "a trump" if any(map(trick.ruffs, trick.facts.choices)) else "a higher card"
    return f"partner is winning with {trick.card.symbol}, so do not spend {spend} on this trick"


def settle_it(trick: Contest, card: Card) -> str | None:
    facts = trick.facts
    if any(map(facts.is_top, facts.trumps)):  # That trump would settle it sooner or later anyway.
        return None
    if facts.stake and card in trick.winners and not trick.threats(card) and not trick.partner_winning:
        return f"one more trick {facts.stake}, and {card.symbol} is sure to win this one"
    return None


def win_cheaply(trick: Contest, card: Card) -> str | None:
    sure = [winner for winner in trick.winners if not trick.threats(winner)]
    if trick.partner_winning or card not in sure or not trick.facts.is_lowest(card, sure):
        return None
    if not trick.opponents_to_play:
        who = "no opponent plays after you" if trick.partner_to_play else "you play last"
        return f"{who}, so win the trick as cheaply as you can"
    return f"{card.symbol} is sure to win this trick, and nothing cheaper is"


def protect_the_trick(trick: Contest, card: Card) -> str | None:
    if trick.partner_winning and card in trick.winners and (threats := trick.threats(trick.card)):
        return (
            f"{threats[0].label} plays after you and might beat partner's {trick.card.symbol}, so overtake it"
        )
    return None


def take_the_lead(trick: Contest, card: Card) -> str | None:
    if trick.partner_winning and card in trick.winners and not trick.threats(trick.card):
        return f"partner is winning with {trick.card.symbol}, but overtake it so that the next lead is yours"
    return None


def trump_in(trick: Contest, card: Card) -> str | None:
    if card in trick.winners and trick.ruffs(card) and not trick.partner_winning:
        verb = "overtrump" if trick.facts.is_trump(trick.card) else "trump"
        return f"you have no {trick.led.label}, so {verb} {trick.winner.label}'s {trick.card.symbol}"
    return None


def trump_low(trick: Contest, card: Card) -> str | None:
    facts, winners = trick.facts, trick.winners
    if card in winners and trick.ruffs(card) and len(winners) > 1 and facts.is_lowest(card, winners):
        return f"you have no {trick.led.label}, so trump in, but low: a higher trump can win another trick"
    return None


def play_high(trick: Contest, card: Card) -> str | None:
    facts = trick.facts
    if card not in trick.winners or not facts.is_highest(card, trick.winners):
        return None
    cheapest = min(trick.winners, key=facts.power)
    if not facts.is_lowest(card, trick.winners) and (threats := trick.threats(cheapest)):
        return f"{threats[0].label} plays after you and might beat {cheapest.symbol}, so play high"
    return None


def take_the_trick(trick: Contest, card: Card) -> str | None:
    if card not in trick.winners or trick.partner_winning:
        return None
    theirs = f"{trick.winner.label} is winning with {trick.card.symbol}"
    if trick.partner_to_play:
        return f"{theirs}, so beat it yourself rather than count on partner"
    return f"{theirs} and partner cannot help, so beat it"


def just_high_enough(trick: Contest, card: Card) -> str | None:
    if card in trick.winners and trick.facts.is_lowest(card, trick.winners):
        top = max(trick.winners, key=trick.facts.power)
        if not trick.facts.is_highest(card, trick.winners):
            return (
                f"{card.symbol} is enough to beat {trick.card.symbol}, so keep {top.symbol} for another trick"
            )
    return None


def second_hand_low(trick: Contest, card: Card) -> str | None:
    if trick.winners and card not in trick.winners and trick.partner_to_play and not trick.ruffs(card):
        return f"partner plays after you, so give them a chance at this trick and keep {named(trick.winners)}"
    return None


def hold_up(trick: Contest, card: Card) -> str | None:
    if trick.winners and card not in trick.winners and not trick.partner_winning and not trick.ruffs(card):
        return f"let this trick go: you get more from {named(trick.winners)} later"
    return None


def do_not_waste_trump(trick: Contest, card: Card) -> str | None:
    if not trick.winners and not trick.facts.is_trump(card) and any(map(trick.ruffs, trick.facts.choices)):
        return f"you cannot beat {trick.card.symbol}, so do not waste a trump on it"
    return None


def follow_low(trick: Contest, card: Card) -> str | None:
    facts = trick.facts
    if card in trick.winners or facts.suit(card) != trick.led or not facts.is_lowest(card, facts.choices):
        return None
    if facts.is_highest(card, facts.choices):
        return None
    top = named(held for held in facts.held(trick.led) if not facts.is_lowest(held, facts.choices))
    if trick.partner_winning:
        return f"partner is winning with {trick.card.symbol}, so play low and keep {top}"
    return None if trick.winners else f"you cannot beat {trick.card.symbol}, so play low and keep {top}"


def _in_the_trick(test: Callable[[Contest, Card], str | None]) -> Principle:
    @wraps(test)
    def principle(facts: Facts, action: Action) -> str | None:
        return test(Contest(facts), action.cards[0])

    return principle


def _when_throwing(test: Callable[[Facts, Card], str | None]) -> Principle:
    """A principle on which plain card to part with, for a player who cannot follow suit."""

    @wraps(test)
    def principle(facts: Facts, action: Action) -> str | None:
        card = action.cards[0]
        if facts.is_trump(card):
            # Trumping in neither follows nor breaks a rule about side suits, so it is no rival to one.
            return ""
        return None if facts.held(Contest(facts).led) else test(facts, card)

    return principle


PRINCIPLES = [
    *map(
        _in_the_trick,
        (
            leave_it_to_partner,
            settle_it,
            trump_in,
            win_cheaply,
            protect_the_trick,
            take_the_trick,
            play_high,
            trump_low,
            just_high_enough,
            second_hand_low,
            do_not_waste_trump,
            follow_low,
            take_the_lead,
            hold_up,
        ),
    ),
    *map(_when_throwing, shedding.TESTS),
]
