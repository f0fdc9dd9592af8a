import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.engine import Cards
from euchre_tutor.ui.course import questions
from euchre_tutor.ui.storage import visitor


@pytest.fixture
def lesson():
    return et.Workbook("02-bowers")


def answer(exercise, choice):
    exercise.answer(step=exercise.state["step"], choice=choice)
    exercise.wait()
    return exercise.state["reply"]


def test_the_winner_of_a_trick_is_the_engines():
    for seed in range(40):
        deal = play_out(et.Deal.random(seed), "club")
        for trick in deal.finished_tricks if not deal.alone else ():
            replies = questions.who_wins(Cards(card for _, card in trick.plays), deal.trump).replies
            assert [seat for seat, card in trick.plays if replies[str(card)].is_right] == [trick.winner]


def test_each_losing_card_is_told_its_own_reason(lesson):
    exercise = lesson.winner("KD AD JD 9H", trump="H")
    assert "not a trump" in answer(exercise, "AD")["text"]
    assert "a higher one" in answer(exercise, "9H")["text"]
    assert answer(exercise, "JD")["text"] == "J♦, the left bower, is the highest trump in the trick."
    assert exercise.state["marks"] == {"AD": False, "9H": False, "JD": True}


def test_a_ranking_moves_on_only_with_the_highest_left(lesson):
    exercise = lesson.ranking("AS JC JH JS", trump="S")
    assert "not a trump" in answer(exercise, "JH")["text"]
    assert "higher one" in answer(exercise, "JC")["text"]
    for step, card in enumerate(["JS", "JC", "AS"]):
        assert (exercise.state["step"], exercise.is_solved) == (step, False)
        assert answer(exercise, card)["is_right"]
    assert exercise.is_solved


def test_a_renege_is_told_about_the_left_bower(lesson):
    view = lesson.position("JD AS KC 10C 9D", dealer="N", upcard="10H", bids="order", plays="JH")
    for exercise in (lesson.follow_suit(view), lesson.decision(view, "Well?")):
        reply = answer(exercise, "9D")
        assert not reply["is_right"]
        assert "J♦ is the left bower" in reply["text"]


@pytest.mark.parametrize(
    ("makers", "tricks", "alone", "right"),
    [("us", 3, False, "0:1"), ("us", 5, False, "0:2"), ("them", 5, True, "1:4"), ("us", 0, True, "1:2")],
)
def test_scoring(lesson, makers, tricks, alone, right):
    replies = lesson.scoring(makers, tricks, alone).questions[0].replies
    assert [choice for choice, reply in replies.items() if reply.is_right] == [right]


def test_the_tutor_judges_what_the_lesson_leaves_out_and_figures_wait_for_the_right_answer(lesson):
    view = lesson.position("KS QS KD QD KC", dealer="E", upcard="JH")
    exercise = lesson.decision(view, "Order?", right={"pass": "No trumps."}, wrong={"order": "Count them."})
    wrong = answer(exercise, "order")
    assert wrong["text"].startswith("Count them. By the tutor's estimate it costs")
    assert wrong["figures"] is None
    assert not answer(exercise, "order alone")["is_right"]
    rows = answer(exercise, "pass")["figures"]["rows"]
    assert [row["label"] for row in rows if row["chosen"]] == ["Pass"]
    assert len(rows) == 3


def test_a_stale_or_unknown_answer_changes_nothing(lesson):
    exercise = lesson.ranking("AS JS", trump="S")
    answer(exercise, "JS")
    before = exercise.state
    exercise.answer(step=0, choice="AS")
    exercise.go_on(step=1)
    with pytest.raises(et.EuchreError, match="not one of the answers"):
        exercise.answer(step=1, choice="JS")
    exercise.wait()
    assert exercise.state == before


def test_solving_every_exercise_finishes_the_lesson_even_after_a_cell_is_run_twice(lesson):
    lesson.count_trumps("JH JD 9C 10C AS", trump="H")
    first = lesson.count_trumps("JH JD 9C 10C AS", trump="H")
    second = lesson.count_trumps("JH JD 9C 10C AS", trump="S")
    lesson.trick_drill(bowers=True)
    answer(first, "2")
    assert lesson.progress().state == {"solved": 1, "total": 2, "finished": False}
    assert visitor().store.finished_lessons() == set()
    answer(second, "1")
    assert visitor().store.finished_lessons() == {"02-bowers"}


def test_the_first_drill_has_no_bowers_and_the_second_a_jack_in_every_trick():
    for _, (plain, trump), (jacks, _) in zip(
        range(20), questions.real_tricks(False, 1), questions.real_tricks(True, 1), strict=False
    ):
        assert not any(card.is_right(trump) or card.is_left(trump) for card in plain)
        assert any(card.rank == "J" for card in jacks)


def test_a_rerun_deals_new_hands_and_leaves_the_stored_findings(lesson):
    trial = lesson.maxim("both-bowers")
    stored = [bar["summary"] for bar in trial.state["stored"]]
    percents = []
    trial.observe(lambda change: percents.append(change.new["percent"]), "state")
    trial.rerun()
    trial.wait()
    assert percents == [*range(0, 101, 5), None]
    assert [bar["summary"] for bar in trial.state["stored"]] == stored
    assert len(trial.state["fresh"]) == len(stored)
    assert not set(stored) & {bar["summary"] for bar in trial.state["fresh"]}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda lesson, view: lesson.winner("AS KS", trump="H"), "four cards"),
        (lambda lesson, view: lesson.ranking("AS KS", trump="H"), "None of those"),
        (lambda lesson, view: lesson.follow_suit(view), "has been led"),
        (lambda lesson, view: lesson.decision(view, "?", right={"call S": "."}), "not a choice"),
        (lambda lesson, view: lesson.who_holds(view, "KS", {}, {}), "Nobody else"),
        (lambda lesson, view: lesson.scoring("us", 6), "0 to 5"),
        (lambda lesson, view: lesson.maxim("luck"), "The maxims are"),
    ],
)
def test_a_changed_cell_that_makes_no_sense_says_why(lesson, attempt, cause):
    with pytest.raises(et.EuchreError, match=cause):
        attempt(lesson, lesson.position("KS QS KD QD KC", dealer="E", upcard="JH"))
