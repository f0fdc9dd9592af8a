"""Deals worked out by hand. East deals unless a test says otherwise."""

from euchre_tutor.engine import Deal, Rules

# South holds the top five hearts.
MARCH = {"S": "JH JD AH KH QH", "W": "9C 10C 9S 10S AD", "N": "JC QC KC AC 9D", "E": "JS QS KS AS 10D"}


def deal_of(hands=MARCH, upcard="9H", dealer="E", kitty=None, **rules):
    return Deal.from_hands(hands, upcard=upcard, dealer=dealer, rules=Rules(**rules), kitty=kitty)


def choices(deal):
    return {str(action) for action in deal.legal_actions()}


def plays(cards):
    return [f"play {card}" for card in cards.split()]


def finish(deal):
    """Play out, everyone with their strongest legal card."""
    while not deal.is_over:
        deal = deal.apply(max(deal.legal_actions(), key=lambda action: action.card.power(deal.trump)))
    return deal
