"""Which decisions at the table count towards a rating."""

import pytest

import euchre_tutor as et
from euchre_tutor.play import review_history
from euchre_tutor.records.saves import Settings
from euchre_tutor.ui.storage import visitor


def rated_and_aided(visit, prepare):
    """Play a one-point game, reloading after `prepare`, and count what Progress makes of it."""
    page = visit()()
    page.await_turn()
    prepare(page)
    page = visit()()
    page.finish_game()
    progress = et.Progress()
    progress.begin()
    progress.wait()
    report = progress.state["report"]
    rated = sum(len(costs) for hand in review_history.hands_rated(visitor().store) for costs in hand.values())
    return rated, report["aided"]


@pytest.fixture(autouse=True)
def short_games(visit, monkeypatch):
    monkeypatch.setattr("euchre_tutor.play.autosave.Game", lambda rules: et.Game(rules, seed=5))
    visit()
    visitor().save(Settings(rules={"points_to_win": 1}, values={"level": 1}))


def test_a_finished_game_fills_progress_unasked_and_all_of_it_counts_without_aids(visit):
    rated, aided = rated_and_aided(visit, lambda page: None)
    assert rated > 1 and aided == 0


def test_a_hint_leaves_out_only_its_own_decision(visit):
    rated, aided = rated_and_aided(visit, lambda page: page.here("hint"))
    assert rated > 0 and aided == 1


def test_seeing_the_hands_leaves_out_the_rest_of_the_hand(visit):
    rated_and_aided(visit, lambda page: page.send("show_hands", shown=True))
    (record,) = review_history.reviews_counted(visitor().store)
    assert record.rated[0] == ((), (), ()) and all(map(any, record.rated[1:]))
