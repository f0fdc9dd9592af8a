import pytest

import euchre_tutor as et
from euchre_tutor.coach.bids import bid_view
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.wording import signed
from euchre_tutor.present.advice import advice_of, options_of
from tests.coach.made_up import made_up, option, south


@pytest.mark.parametrize(("us", "them"), [(0, 0), (9, 6), (3, 8)])
def test_points_are_the_true_averages_and_a_cost_is_the_one_that_a_grade_names(us, them):
    hint = et.analyze_bid("QS 10S 9S 10C 9C", upcard="JH", us=us, them=them, level=4)
    table = options_of(hint)
    column = table.columns.index("Points") - 1
    for row in table.rows:
        assert row.cells[column].split()[0] == signed(hint.option(row.action).points)
    errors = [(row, judged) for row in table.rows if (judged := grade(hint, row.action)).cost]
    assert errors
    for row, error in errors:
        assert row.remark.startswith("costs ") and f"{row.remark} points" in error.summary


def at_eight_all(points, win_chance):
    bids = option("pass", -0.07, win_chance=0.52), option("order", points, win_chance=win_chance)
    return made_up(bid_view("AH QH 9H 10C KS", "QC", 2, us=8, them=8), *bids, option("order alone", -1))


@pytest.mark.parametrize("text", [None, "", "A verdict."])
@pytest.mark.parametrize(("win_chance", "often"), [(0.5, "more often"), (0.5199, "about as often")])
def test_fewer_points_than_a_rival_come_with_the_word_that_the_score_decides(text, win_chance, often):
    advice = advice_of(at_eight_all(0.01, win_chance), text)
    note = f"The score decides: ordering it up averages more points, but passing wins the game {often}."
    assert note in advice.notes
    assert advice.options.rows[0].remark == "the score decides"


def test_the_score_is_not_mentioned_where_the_points_agree_with_it():
    advice = advice_of(at_eight_all(-0.3, 0.5), "")
    assert (advice.notes, advice.options.rows[0].remark) == ([], "")


@pytest.mark.parametrize(("tricks", "remark"), [(2.7, "points decide, not tricks"), (2.52, "")])
def test_fewer_tricks_than_a_rival_are_remarked_on(tricks, remark):
    rest = [option(f"play {card}", 0, tricks=tricks) for card in ("JD", "AH", "KS", "9C")]
    hint = made_up(south("JH JD AH KS 9C", "9H", "E", "order"), option("play JH", 1), *rest)
    assert options_of(hint).rows[0].remark == remark
