import hashlib
import random
from pathlib import Path

import pytest

from euchre_tutor.ai import fingerprint, likely_deals, search, win_chance
from euchre_tutor.engine import EuchreError, Rules, View
from tests.engine.random_play import random_hand, random_rules
from tests.engine.worked import MARCH, deal_of, plays

RECORDED = Path(__file__).with_name("search_digest.txt")


def by_action(estimates):
    return {str(option.action): option for option in estimates.options}


def test_the_same_view_over_other_hidden_cards_gets_identical_advice():
    hands = MARCH | {"S": "JH 9D AH KC QH", "N": "JC QC JD AC KH"}
    swapped = hands | {"W": hands["N"], "N": hands["W"]}
    first = deal_of(hands).apply("order", "discard 9H").view("S")
    assert search(first, 4) == search(deal_of(swapped).apply("order", "discard AS").view("S"), 4)
    assert search(first, 4) != search(first, 4, seed=2)


@pytest.mark.parametrize("players", ["expert", "club"])
def test_absurd_but_legal_play_gets_sound_numbers_under_any_rules(players):
    for seed in range(60):
        deal = random.Random(seed).choice(random_hand(seed, random_rules(random.Random(seed % 12), 0.7))[:-1])
        view = deal.view(deal.turn)
        estimates = search(view, level=1, players=players)
        assert sorted(map(str, view.legal_actions())) == sorted(by_action(estimates))
        for option in estimates.options:
            assert view.tricks[view.seat.team] <= option.tricks <= view.rules.hand_size
            assert option.tricks == pytest.approx(
                sum(n * chance for n, chance in enumerate(option.trick_chances))
            )
            assert option.march_chance <= option.make_chance and 0 <= option.win_chance <= 1
            assert option.make_chance + option.euchred_chance + option.their_make_chance <= 1 + 1e-9
        for seat in set("SWNE") - {view.seat, *view.sitting_out}:
            assert sum(chances[seat] for chances in estimates.holdings.values()) == pytest.approx(
                view.hand_size(seat)
            )


def test_a_certainty_is_exact():
    best = search(deal_of().view("S"), 3).options[0]
    assert (str(best.action), best.tricks, best.points, best.march_chance) == ("order alone", 5, 4, 1)


def test_a_false_card_gets_no_credit_for_fooling_the_model():
    # Last to play, South can trump with the ten. The ace would persuade the model that South has no low trump.
    actions = ["pass", "pass", "pass", "order", "discard 10S", *plays("9H 10H JH")]
    view = View.from_history(
        "QC 10C 10S AD KD", seat="S", dealer="S", upcard="AC", actions=actions, rules="tournament"
    )
    estimates = search(view, layouts=4000)
    options = by_action(estimates)
    assert estimates.options[0] == options["play 10C"]
    assert options["play AC"].points <= options["play 10C"].points


def test_touching_cards_get_the_same_numbers():
    options = by_action(search(View.from_history("JH JD AS 9C 10D", upcard="9H", actions=["order"]), 3))
    assert options["play JH"].tricks == options["play JD"].tricks != options["play AS"].tricks


def test_the_bidding_shows_where_the_bowers_are():
    view = View.from_history("AS KS 9C 10D QD", upcard="9H", actions="pass, order alone")
    right = next(chances for card, chances in search(view, 4).holdings.items() if str(card) == "JH")
    assert right["W"] > 0.6 > 0.2 > right["N"]
    deals = likely_deals(view, 100)
    assert sum("JH" in map(str, deal.hand("W")) for deal in deals) > 60
    assert len(deals) == 100 and all(deal.view("S") == view for deal in deals)


def test_it_plays_to_the_score():
    # At 9-6 a lone march by the dealer would lose the game, and a euchre would not: give them the two points.
    donation = View.from_history("QS 10S 9S 10C 9C", upcard="JH", score=(9, 6))
    options = by_action(search(donation))
    assert options["order"].win_chance > options["pass"].win_chance
    assert options["order"].points < options["pass"].points


def test_the_advice_is_never_behind_by_more_than_its_margin():
    for seed in range(30):
        view = random_hand(seed, Rules())[0].view(random_hand(seed, Rules())[0].turn, score=(9, seed % 10))
        best, *rest = search(view, 3).options
        assert all(option.win_chance - best.win_chance <= option.win_margin + 0.005 for option in rest)


def digest():
    view = View.from_history(
        "JH QH AS 9C 10D", upcard="9H", actions=["pass", "order", *plays("AS 9S KS 10S")]
    )
    results = [
        search(view, 4),
        search(view, 3, "club"),
        search(deal_of(going_under=True).apply("pass").view("W"), 2),
    ]
    numbers = [[vars(option) for option in result.options] + [result.holdings] for result in results]
    return f"{fingerprint()} {hashlib.sha256(repr(numbers).encode()).hexdigest()[:16]}\n"


@pytest.mark.parametrize("threads", ["1", "2", "3"])
def test_results_are_the_same_to_the_bit_on_any_threads_and_cpu(threads, monkeypatch):
    """CI runs this under NUMBA_CPU_NAME=generic too. After changing the search: python -m tests.ai.test_search"""
    monkeypatch.setenv("EUCHRE_TUTOR_THREADS", threads)
    assert digest() == RECORDED.read_text()


def test_win_chances():
    for rules in (Rules(), Rules(hands_to_play=4)):
        assert win_chance(rules, (3, 5), "S", 2) == pytest.approx(1 - win_chance(rules, (5, 3), "W", 2))
        chances = [win_chance(rules, (points, 5), "S", 2) for points in range(10)]
        assert chances == sorted(chances) and chances[0] < 0.2 and chances[-1] > 0.8
    assert (win_chance(None, (10, 9), "W"), win_chance(Rules(hands_to_play=4), (1, 2), "S", 4)) == (1, 0)
    # Fred Benjamin's figures for the dealer's team.
    for score, published in (((0, 0), 0.51), ((8, 8), 0.54), ((9, 9), 0.65), ((9, 8), 0.72)):
        assert win_chance(None, score, "S") == pytest.approx(published, abs=0.04)


@pytest.mark.parametrize("bad", [{"level": 0}, {"players": "pro"}, {"layouts": 10**9}, {"seed": -1}])
def test_bad_arguments(bad):
    with pytest.raises(EuchreError):
        search(deal_of().view("S"), **bad)


if __name__ == "__main__":
    RECORDED.write_text(digest())
