"""Positions in which a reason can easily contradict its own figures, or miss the point.

Each is tried with fixed figures, so that its test holds whatever the network, and then with a real search.
"""

import pytest

from euchre_tutor.ai import likely_deals
from euchre_tutor.coach.bids import bid_view
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Rules
from tests.coach.fact_check import faults
from tests.coach.made_up import made_up, option, preferring, sequel, south

DONATION = bid_view("QS 10S 9S 10C 9C", "JH", 1, us=9, them=6)
SACRIFICE = bid_view("9H 10C QC 9S KS", "JH", 1, rules=Rules(call_for_best=True))
BLACK_BOWERS = bid_view("JH KS JS JC 9C", "QH", 2)
SAFE_ASSIST = bid_view("10S 9H JC KD JD", "JS", 2)
MARCH = bid_view("JS AS 9S AH 10D", "KS", 2)
LONG_SHOT = bid_view("JD 9D KC KH KS", "AD", 4, us=1, them=8)
LONE_DEALER = south("JS 10C AS AD KD", "JC", "S", "pass, pass, pass, order alone")
TWO_TRUMPS = south("10H JH 9S KS AD", "9H", "W", "order, play AC, play 9C")
DEFENDING = south("AC 9H 10S QD 9D", "KH", "E", "pass, order")
PROMOTED = south("KH AS 9D 10D QD", "AH", "N", "pass, pass, pass, pass, call C, play JC")


def test_a_donation_is_set_against_the_pass_by_the_chance_to_win():
    advice = made_up(
        DONATION,
        option("order", -1.89, win_chance=0.74, make_chance=0.04),
        option("order alone", -2, win_chance=0.73, win_margin=0.001),
        option("pass", -1.6, win_chance=0.62),
        after_pass=(sequel(0.2, "E", "H", -4, alone=True), sequel(0.8, "E", "H", -1)),
    )
    assert (str(advice.rival), advice.principle) == ("pass", "block-the-loner")
    assert "74% of the time by ordering it up and 62% by passing" in advice.reason
    assert "East picks it up >99%" in advice.reason and "loner 20%" in advice.reason


def test_a_bid_that_seldom_makes_is_called_a_sacrifice():
    bids = option("order", -1.7, make_chance=0.1), option("pass", -1.9), option("order alone", -2)
    assert made_up(SACRIFICE, *bids).reason.startswith("This is a sacrifice")


def test_a_pass_with_three_tricks_names_the_better_suit():
    advice = made_up(
        BLACK_BOWERS,
        option("pass", 0.7),
        option("order", 0.2, make_chance=0.7, tricks=3.18),
        option("order alone", -1.8),
        after_pass=(sequel(0.2, "S", "S", 1), sequel(0.5, "N", "H", 1), sequel(0.3, "E", "C", 2)),
    )
    assert (
        "one trump (the right bower) in hearts, but three trumps (with both bowers) in spades"
        in advice.reason
    )
    assert "too little" not in advice.reason and "you call spades 20%" in advice.reason


@pytest.mark.parametrize("points", [0.99, 0.8])
def test_a_bid_that_would_make_is_left_to_the_dealer_and_not_called_weak(points):
    bids = option("pass", 1), option("order", points, make_chance=0.91, tricks=3.7), option("order alone", -1)
    after = sequel(0.7, "N", "S", 1), sequel(0.3, "E", "H", -1)
    reason = made_up(SAFE_ASSIST, *bids, after_pass=after).reason
    assert "partner will usually pick it up anyway" in reason and "too little" not in reason


def test_partner_is_taken_along_for_the_march_where_the_bid_is_safe_alone():
    together = option("order", 1.45, make_chance=0.99, march_chance=0.46)
    alone = option("order alone", 1.2, make_chance=0.97, march_chance=0.1)
    told = made_up(MARCH, together, alone, option("pass", 0.2)).explain("order alone")
    assert "for the march" in told.headline and "euchred" not in told.headline


@pytest.mark.parametrize("rival", ["order", "pass"])
def test_a_long_shot_is_not_called_a_fair_chance(rival):
    alone = option("order alone", 0.9, make_chance=0.86, march_chance=0.07)
    together = option("order", 0.8, make_chance=0.9, march_chance=0.1)
    assert "every trick" not in made_up(LONG_SHOT, alone, together, option("pass", 0)).explain(rival).headline


def test_no_one_is_told_to_keep_a_trump_that_ties():
    advice = preferring(TWO_TRUMPS, "play 9S", "play 10H")
    for reason in (advice.reason, advice.why_not("play 10H")):
        assert reason.startswith("9♠ and 10♥ are equally good")
        assert "trump" not in reason and "keep 10♥" not in reason


def test_a_near_tie_teaches_no_principle():
    lead, ace = option("play 9H", -0.80), option("play AC", -0.82, margin=0.01)
    rest = [option(f"play {card}", -1) for card in ("10S", "QD", "9D")]
    advice = made_up(DEFENDING, lead, ace, *rest)
    assert advice.reason.startswith("There is little to choose between 9♥ and A♣")
    assert "trump" not in advice.reason
    assert advice.explain("play AC").principle is None


def test_a_lone_dealer_weighs_the_bare_ace_against_ace_king():
    advice = preferring(LONE_DEALER, "discard AS")
    assert str(advice.rival) in ("discard KD", "discard AD")
    assert advice.reason.startswith("A♦ and K♦ both win once trumps are drawn, so let the bare A♠ go")


def test_a_king_that_is_kept_over_an_ace_is_said_to_be_high():
    reason = preferring(PROMOTED, "play AS").why_not("play KH")
    assert "ith A♥ turned down, K♥ is the highest heart in play" in reason


@pytest.mark.parametrize(
    ("hand", "shape"), [("JH AH 9H AS KS", "in only two suits"), ("JH AH 9H AS KD", "plus a void")]
)
def test_a_bid_is_credited_with_its_shape(hand, shape):
    bids = option("order", 1, make_chance=0.9), option("pass", 0), option("order alone", 0)
    assert shape in made_up(bid_view(hand, "10H", 1), *bids).why_not("pass")


@pytest.mark.parametrize(
    "view",
    [
        DONATION,
        SACRIFICE,
        BLACK_BOWERS,
        SAFE_ASSIST,
        MARCH,
        LONG_SHOT,
        LONE_DEALER,
        TWO_TRUMPS,
        DEFENDING,
        PROMOTED,
    ],
    ids=lambda view: str(view.hand),
)
def test_the_words_agree_with_a_real_search(view):
    advice, (deal,) = hint(view, level=5), likely_deals(view, 1)
    for choice in advice.options:
        assert faults(advice.why_not(choice.action), advice, deal) == []


def test_a_tie_that_comes_of_the_score_says_so():
    plays = ["9H", "AH", "10H", "KS", "AD", "9D", "KC", "10D", "JC", "QC", "9C"]
    actions = ["pass"] * 3 + ["order"] + [f"play {card}" for card in plays]
    reason = hint(south("JS 10C QH 10H 9D", "JC", "W", actions, score=(6, 9))).reason
    assert reason.endswith("sure of their bid, which wins the game.")
