import random
from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from euchre_tutor.engine import Deal, EuchreError
from euchre_tutor.engine.compiled import state as s
from euchre_tutor.engine.deal import deals_that_fit
from euchre_tutor.engine.dealing import derived
from euchre_tutor.engine.hidden.layouts import draw_layout
from euchre_tutor.engine.hidden.whereabouts import PILES
from tests.engine.random_play import random_hand
from tests.engine.worked import deal_of, plays


def evidence_for(view):
    return view.evidence()


def test_no_sampled_deal_contradicts_the_view():
    for seed in range(250):
        deal = random.Random(seed).choice(random_hand(seed)[:-1])
        view = deal.view(deal.turn)
        for sample in islice(deals_that_fit(evidence_for(view), view.rules, seed), 3):
            assert sample.at(0).apply(*sample.actions).view(view.seat) == view


def every_deal(real, viewer):
    """By brute force, each (hands as dealt, discard) that gives the viewer the same view."""
    view, others = real.view(viewer), [seat for seat in "SWNE" if seat != viewer]
    played = {
        seat: {m.action.card for m in real.history if m.seat == seat and m.action.kind == "play"}
        for seat in others
    }
    unseen = set(real.rules.cards) - {*view.dealt_hand, real.upcard, *real.played}

    def hands(seats, pool):
        if not seats:
            yield {}
            return
        shown = played[seats[0]] - {real.upcard}
        for more in combinations(sorted(pool), 5 - len(shown)):
            yield from ({seats[0]: shown | set(more), **rest} for rest in hands(seats[1:], pool - set(more)))

    for dealt in hands(others, unseen):
        start = Deal.from_hands(dealt | {viewer: view.dealt_hand}, real.upcard, real.dealer, real.rules)
        for discard in {*dealt[real.taker], real.upcard} - played[real.taker]:
            try:
                start.apply(*(f"discard {discard}" if a.kind == "discard" else a for a in real.actions))
            except EuchreError:
                continue
            yield (*(start.dealt_hand(seat).mask for seat in "SWNE"), discard.index)


@pytest.mark.parametrize("need_suit", ["no", "natural"])
def test_the_sampler_is_uniform(need_suit):
    hands = {"S": "AC KC QC AS 9D", "W": "9C 10C JC 9S AH", "N": "10S JS QS 10D KH", "E": "KS QD KD AD JH"}
    tricks = plays("AC 9C 10D QD KC 10C 10S KD QC JC JS AD AS 9S QS KS")
    real = deal_of(hands, need_suit=need_suit).apply("pass", "order", "discard 9H", *tricks)
    possible = set(every_deal(real, "S"))
    evidence, deals, codes = evidence_for(real.view("S")), s.states(2), np.zeros(s.LONGEST_HAND, np.int64)
    drawn = Counter(
        (*deals["hands"][0].tolist(), int(codes[2]))
        for attempt in range(40 * len(possible))
        if draw_layout(evidence, derived(1, attempt), deals, codes, np.zeros(PILES, np.int64))
    )
    assert set(drawn) == possible and len(possible) > 50
    counts = np.array([*drawn.values()])
    chi_square = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    assert abs(chi_square - len(counts)) < 4 * (2 * len(counts)) ** 0.5
