import pytest

from euchre_tutor.coach.grading import Grade, grade
from euchre_tutor.engine import EuchreError
from tests.coach.made_up import POINT, made_up, option, south

VIEW = south("JH JD AH KS 9C", "9H", "E")


def judged(loss, margin, **fields):
    options = option("order", 1.0, 0), option("pass", 1.0 - loss, margin, **fields), option("order alone", -2)
    return grade(made_up(VIEW, *options), "pass")


@pytest.mark.parametrize(
    ("loss", "expected"),
    [
        (0, "best"),
        (0.055, "fine"),
        (0.065, "dubious"),
        (0.165, "dubious"),
        (0.175, "mistake"),
        (0.425, "blunder"),
    ],
)
def test_a_grade_goes_by_the_loss_beyond_its_margin(loss, expected):
    assert judged(loss, margin=0.02).grade == expected


def test_a_large_gap_within_its_margin_costs_nothing():
    judgement = judged(0.5, margin=0.6)
    assert (judgement.grade, judgement.cost) == (Grade.FINE, 0)
    assert "too close" in judgement.summary


def test_an_error_says_what_it_costs():
    judgement = judged(0.3, margin=0.02)
    assert (judgement.points_lost, judgement.win_chance_lost) == pytest.approx((0.3, 0.3 * POINT))
    assert judgement.summary == "A mistake: it costs 0.30 points and 2.4% in the chance to win the game."


def test_a_choice_that_gains_points_but_loses_games_is_an_error():
    judgement = judged(-0.4, margin=0.02, win_chance=0.52)
    assert (judgement.grade, judgement.points_lost) == (Grade.BLUNDER, 0)
    assert judgement.summary == "A blunder: it costs 6.0% in the chance to win the game."


def test_an_illegal_action_is_refused_with_the_choices():
    with pytest.raises(EuchreError, match="order, pass, order alone"):
        grade(made_up(VIEW, option("order", 1), option("pass", 0), option("order alone", 0)), "call S")
