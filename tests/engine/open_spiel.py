"""A deal played at random in step with OpenSpiel's euchre, an independent referee."""

import random
from functools import cache

import pyspiel

from euchre_tutor.engine import Deal, Rules

PASS, CALL, ALONE, WITH_PARTNER = 24, 25, 29, 30
RANKS, SUITS, SEATS = ("9", "10", "J", "Q", "K", "A"), "CDHS", "SWNE"


@cache
def _game(stick, defend):
    return pyspiel.load_game("euchre", {"stick_the_dealer": stick, "allow_lone_defender": defend})


def _number(card):
    return 4 * RANKS.index(card.rank) + SUITS.index(card.suit)


def _their_action(deal, action):
    if action.card:
        return _number(action.card)
    if action.kind in ("order", "call"):
        return CALL + SUITS.index(action.suit or deal.upcard.suit)
    return PASS


def dealt_in_open_spiel(deal):
    theirs = _game(deal.rules.stick_the_dealer, deal.rules.defend_alone).new_initial_state()
    theirs.apply_action(deal.dealer.index)
    for place in range(20):
        theirs.apply_action(_number(deal.hand(SEATS[(deal.dealer.index + place) % 4])[place // 4]))
    theirs.apply_action(_number(deal.upcard))
    return theirs


def play_in_step(seed, defend_alone=False):
    """Check every turn, legal action and the score. Returns the finished deal."""
    rng = random.Random(seed)
    deal = Deal.random(seed, rules=Rules(stick_the_dealer=seed % 2 == 0, defend_alone=defend_alone))
    theirs, declared = dealt_in_open_spiel(deal), False
    while not deal.is_over:
        # OpenSpiel's dealer never discards the upcard.
        legal = [a for a in deal.legal_actions() if (a.kind, a.card) != ("discard", deal.upcard)]
        assert {_their_action(deal, action) for action in legal} == set(theirs.legal_actions())
        assert theirs.current_player() == deal.turn.index  # which also checks who won the last trick
        action = legal[0] if legal[0].kind == "pass" and rng.random() < 0.65 else rng.choice(legal)
        theirs.apply_action(_their_action(deal, action))
        deal = deal.apply(action)
        if deal.maker and deal.phase != "discard" and not declared:
            declared = True
            if deal.round == 1 and deal.taker is None:
                theirs.apply_action(theirs.legal_actions()[0])  # it has a dealer who sits out discard too
            theirs.apply_action(
                ALONE if deal.alone else WITH_PARTNER
            )  # and declares a loner after the discard
            while deal.phase == "defend":
                deal = deal.apply(rng.choice(deal.legal_actions()))
            # It offers a lone defence from the dealer's left, and against two makers as well.
            while WITH_PARTNER in theirs.legal_actions():
                theirs.apply_action(
                    ALONE if SEATS[theirs.current_player()] == deal.lone_defender else WITH_PARTNER
                )
    assert theirs.is_terminal()
    assert theirs.returns()[0] == deal.points[0] - deal.points[1]
    if deal.maker:
        won = [SEATS[trick.winner()] for trick in theirs.tricks()[:5]]
        assert won == [trick.winner for trick in deal.finished_tricks]
    return deal
