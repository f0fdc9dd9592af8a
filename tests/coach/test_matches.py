import random

import pytest

import euchre_tutor as et
from euchre_tutor.ai.arena import match as plain_match
from euchre_tutor.ai.players import move_by_rote
from tests.engine.random_play import random_rules


def always_order(view):
    return "order" if view.phase == "round 1" and view.position == 3 else None


@pytest.fixture(scope="module")
def reckless():
    return et.match(always_order, deals=100)


def test_one_rule_is_measured_by_itself_and_split_by_where_it_decided(reckless):
    assert reckless.points < -reckless.margin < 0
    assert (list(reckless.by_seat), list(reckless.by_kind)) == ([3], ["round 1"])
    assert reckless.by_seat[3].points == pytest.approx(reckless.points, abs=1e-4)
    assert et.match(lambda view: None, deals=30).points == 0


def test_it_scores_as_playing_every_deal_twice_does():
    book, rival = et.playbook("pocket"), et.Player(2)
    result, plain = (
        et.match(book, 2, 40, seed=5),
        plain_match((book.choose,) * 2, (rival.choose,) * 2, et.Rules(), 40, 5),
    )
    assert (result.points, result.margin) == pytest.approx(plain[:2], abs=1e-4)
    assert sum(share.points for share in result.by_kind.values()) == pytest.approx(result.points, abs=1e-3)


@pytest.mark.parametrize("seed", range(20))
def test_rules_of_thumb_choose_alike_with_a_view_and_without(seed):
    deal, player = (
        et.Deal.random(seed, rules=random_rules(random.Random(seed))),
        et.Player(3, 2 + seed % 2, seed % 3),
    )
    while deal.turn:
        action = player.choose(deal.view(deal.turn))
        assert move_by_rote(player, deal) in (action, None)
        deal = deal.apply(action)


def test_the_worst_deals_open_in_a_review_from_the_seat_that_chose(reckless):
    worst = reckless.worst(3)
    assert len(worst) == 3 and all(deal.maker == "S" and deal.points[0] == 0 for deal in worst)
    assert str(et.review(worst[0], level=1).decisions[0].action) == "order"


def test_otherwise_decides_where_the_function_does_not():
    book = et.playbook()
    assert et.match(lambda view: None, deals=30, otherwise=book).points == et.match(book, deals=30).points


@pytest.mark.parametrize(
    "form", [lambda action: action, str, lambda a: a.card or a, lambda a: str(a.card or a)]
)
def test_a_function_may_give_an_action_a_card_or_their_text(form):
    assert et.match(lambda view: form(et.Player(3).choose(view)), deals=30).by_kind == {}


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda view: view.hand[9], "your function raised IndexError"),
        (lambda view: view.hand[0] if view.phase == "play" else None, "but the choices are play"),
        (lambda view: True, "chose True"),
    ],
)
def test_a_failing_function_is_told_the_position(function, words):
    with pytest.raises(et.EuchreError, match=words) as raised:
        et.match(function, deals=30)
    assert f"{raised.value.view.upcard} up" in str(raised.value)


@pytest.mark.parametrize(
    "wrong", [{"against": "club"}, {"against": 7}, {"deals": 5}, {"against": lambda view: None}]
)
def test_bad_arguments_are_refused(wrong):
    with pytest.raises(et.EuchreError):
        et.match(always_order, **wrong)


def test_compare_sends_a_rule_that_abstains_to_match():
    with pytest.raises(et.EuchreError, match=r"once a deal.*use match"):
        et.compare(et.Situation(position=1), always_order, "pass", deals=30)


def test_results_become_frames_with_plain_columns(reckless):
    hint = et.analyze_bid("JS AS 9S AH 10D", "KS", level=1)
    compared = et.compare(et.Situation(position=1), "order", "pass", deals=30)
    review = et.review("JS JC AS AH 9D, KS up, dealer: p p p p", level=1)
    results = reckless, hint, review, compared, et.bidding_chart().grids[0]
    frames = [result.to_frame() for result in results]
    assert list(map(len, frames[:4])) == [100, 3, 1, 3]
    assert frames[0].points.mean() == reckless.points and frames[1].action[0] == str(hint.best)
    for frame in frames:
        values = (value for row in frame.to_dict("records") for value in row.values())
        assert set(map(type, values)) <= {bool, int, float, str, type(None)}
