"""Decisions from real computer play, for the tests and benchmarks of the reasons."""

import random

from euchre_tutor.ai import play_out
from euchre_tutor.engine import Deal, Rules, Seat

HOUSE_RULES = [
    Rules(benny="joker", stick_the_dealer=True, misdeal="no_face", trump_lead="once_broken"),
    Rules(deck=32, hand_size=7, no_trump=True, stick_the_dealer=True, super_euchre=True),
    Rules(going_under=True, canadian_loner=True, need_suit="natural", finish_early=True),
    Rules(call_for_best=True, defend_alone=True, assisted_loner_points=2, loner_lead="maker_left"),
    Rules(deck=28, benny="2S", upcard_to="maker", tricks_needed=4, hands_to_play=8),
    Rules(call_for_best=True, loner_must_march="when_assisted", upcard_to="lone_maker", defend_alone=True),
    Rules(no_trump=True, loners=False, points_to_win=5, misdeal="no_face_one_ace"),
]


def decisions(rules, seed):
    """Endless (deal, view) pairs, one for each unforced decision, at assorted scores."""
    chance = random.Random(seed)
    while True:
        score = (chance.randrange(rules.points_to_win), chance.randrange(rules.points_to_win))
        start = Deal.random(chance.randrange(2**40), chance.choice(list(Seat)), rules)
        finished = play_out(start, players=chance.choice(["expert", "expert", "club"]), score=score)
        for at in range(len(finished.history)):
            deal = finished.at(at)
            if len(deal.legal_actions()) > 1:
                yield deal, deal.view(deal.turn, score=score)
