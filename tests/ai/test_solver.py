import random

import pytest

from euchre_tutor.ai import open_hand_tricks
from euchre_tutor.engine import Deal, EuchreError
from tests.engine.random_play import random_hand, random_rules
from tests.engine.worked import deal_of, finish


def brute_force(deal):
    """North-South's tricks by plain minimax over the engine's own legal actions."""
    if deal.is_over:
        return deal.tricks[0]
    results = [brute_force(deal.apply(action)) for action in deal.legal_actions()]
    return min(results) if deal.turn.team else max(results)


def test_the_solver_agrees_with_brute_force_under_any_rules():
    checked = 0
    for seed in range(80):
        rng = random.Random(seed)
        rules = random_rules(rng).replace(finish_early=False)
        in_play = [deal for deal in random_hand(seed, rules) if deal.phase == "play"]
        if in_play:
            deal = rng.choice(in_play[-10:-6])
            ours = brute_force(deal)
            assert open_hand_tricks(deal) == (ours, rules.hand_size - ours)
            checked += 1
    assert checked > 60


def test_each_value_is_the_best_of_the_values_after_it():
    """With the endings checked by brute force, this carries the proof back to the opening lead."""
    for seed in range(200):
        rules = random_rules(random.Random(seed), share=0.6).replace(finish_early=False)
        for deal in random_hand(seed, rules):
            if deal.phase == "play":
                after = [open_hand_tricks(deal.apply(action))[0] for action in deal.legal_actions()]
                assert open_hand_tricks(deal)[0] == (min(after) if deal.turn.team else max(after))


def test_a_record_is_solved_only_where_the_hands_in_play_are_known():
    real = finish(deal_of().apply("order alone", "discard 10D"))
    assert open_hand_tricks(Deal.from_record(real.actions, "9H").at(2)) == (5, 0)
    with pytest.raises(EuchreError, match="not known"):
        open_hand_tricks(Deal.from_record(real.actions[:4], "9H"))
    with pytest.raises(EuchreError, match="once trump is made"):
        open_hand_tricks(deal_of())
