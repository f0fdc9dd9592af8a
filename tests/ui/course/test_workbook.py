import secrets
from xml.etree import ElementTree

import pytest

import euchre_tutor as et
from euchre_tutor.ai import play_out
from euchre_tutor.ai.average import Average
from euchre_tutor.coach.trials.comparison import Finding
from euchre_tutor.coach.trials.maxims import Trial
from euchre_tutor.course import questions
from euchre_tutor.engine import Cards
from euchre_tutor.ui.storage import visitor


@pytest.fixture
def lesson():
    return et.Workbook("02-bowers")


def answer(exercise, choice):
    with exercise.lock:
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
    assert exercise.state["tried"] == {"AD": False, "9H": False, "JD": True}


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
    assert (wrong["advice"]["options"], wrong["advice"]["best"]) == (None, None)
    assert not answer(exercise, "order alone")["is_right"]
    rows = answer(exercise, "pass")["advice"]["options"]["rows"]
    assert [row["label"] for row in rows if "chosen" in row["remark"]] == ["Pass"]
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


def test_a_solved_exercise_is_remembered_without_its_answer(lesson, guest):
    guest._receive(None, {"type": "hello"}, None)
    lesson.count_trumps("JH JD 9C 10C AS", trump="S")
    answer(lesson.count_trumps("JH JD 9C 10C AS", trump="H"), "2")

    again = et.Workbook(lesson.name)
    unsolved = again.count_trumps("JH JD 9C 10C AS", trump="S")
    solved = again.count_trumps("jh jd 9c 10c as", trump="hearts")
    assert (unsolved.state["solved"], solved.state["solved"]) == (False, True)
    assert (solved.state["tried"], solved.state["reply"]) == ({}, None)
    assert again.progress().state == {"solved": 1, "total": 2, "finished": False}
    assert not et.Workbook("another").count_trumps("JH JD 9C 10C AS", trump="H").is_solved


def test_a_written_verdict_that_the_tutor_disputes_is_not_given(lesson):
    view = lesson.position("KS QS KD QD KC", dealer="E", upcard="JH")
    exercise = lesson.decision(view, "Order?", right={"order": "Safe."}, wrong={"pass": "Timid."})
    for choice, is_right in (("order", False), ("pass", True)):
        reply = answer(exercise, choice)
        assert reply["is_right"] == is_right
        assert not reply["text"].startswith(("Safe", "Timid"))


def test_a_sound_choice_that_is_not_the_best_is_not_argued_against(lesson):
    view = lesson.position("JS JC AS AH 9D", dealer="E", upcard="9S", bids="order")
    exercise = lesson.decision(view)
    other = next(card for card in ("JS", "JC") if card != str(et.hint(view).best.card))
    reply = answer(exercise, other)
    assert reply["is_right"]
    assert f"{et.Card.parse(other).symbol} are equally good" in reply["text"]
    assert "chosen, as good" in [row["remark"] for row in reply["advice"]["options"]["rows"]]


def test_the_guided_hand_accepts_an_equal_card_and_waits_for_its_own():
    lesson = et.Workbook("first-hand")
    exercise = lesson.guided_hand(lesson.key.guide.deal.at(0))
    for step, choice in enumerate(["order", "QC", "10H"]):
        answer(exercise, choice)
        exercise.go_on(step=step)
    reply = answer(exercise, "10S")
    assert reply["is_right"]
    assert reply["text"] == "10♠ is sound too. The story goes on with 9♠, so choose that."
    assert not exercise.state["answered"]
    assert answer(exercise, "9S")["is_right"]
    assert exercise.state["answered"]


def test_a_hand_with_no_boss_has_an_answer(lesson):
    exercise = lesson.boss(lesson.position("9H 9C QD 10S 10C", dealer="E", upcard="9S", bids="order"))
    assert not answer(exercise, "QD")["is_right"]
    assert answer(exercise, "none")["is_right"]


def test_a_stored_picture_shows_the_whole_question(lesson):
    view = lesson.position("JD AS KC 10C 9D", dealer="N", upcard="10H", bids="order", plays="JH")
    picture = ElementTree.fromstring(lesson.follow_suit(view).picture())
    words = "".join(picture.itertext())
    assert all(part in words for part in ("Pick a card", "Trump is hearts", "East led", "You"))
    assert [row.get("aria-label").count(" of ") for row in picture.findall("{*}svg")] == [6]
    assert "We score 1" in lesson.scoring("us", 3).picture().replace("\N{NO-BREAK SPACE}", " ")


KEY = """
[[position]]
hand = "KS QS KD QD KC"
dealer = "E"
upcard = "JH"
question = "Bold or not?"
right."pass" = "Not a trump in sight."
"""


@pytest.fixture
def own_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "answers").mkdir()
    return tmp_path / "answers" / "mine.toml"


def test_a_notebook_outside_the_course_has_its_key_beside_it(own_key):
    own_key.write_text(KEY)
    lesson = et.Workbook("mine")
    exercise = lesson.decision(lesson.position("KC KD KS QD QS", dealer="E", upcard="JH"))
    assert exercise.state["prompt"] == "Bold or not?"
    assert "in sight" not in str(exercise.state)
    assert answer(exercise, "pass")["text"] == "Not a trump in sight."
    scored = lesson.decision(lesson.position("KC KD KS QD QS", dealer="E", upcard="JH", score=(1, 0)))
    assert scored.state["prompt"] != "Bold or not?"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("question", "qestion", "position 1 qestion"), ('"E"', "E", "line 4"), ("KC", "KS", "K♠")],
)
def test_a_faulty_key_is_named(own_key, old, new, cause):
    own_key.write_text(KEY.replace(old, new))
    with pytest.raises(et.EuchreError, match=f"mine.toml.*{cause}"):
        et.Workbook("mine")


def test_the_first_drill_has_no_bowers_and_the_second_a_jack_in_every_trick():
    for _, (plain, trump), (jacks, _) in zip(
        range(20), questions.real_tricks(False, 1), questions.real_tricks(True, 1), strict=False
    ):
        assert not any(card.is_right(trump) or card.is_left(trump) for card in plain)
        assert any(card.rank == "J" for card in jacks)


def test_a_rerun_deals_new_hands_and_leaves_the_stored_findings(lesson, monkeypatch):
    seeds = iter([2, 3])
    monkeypatch.setattr(secrets, "randbits", lambda bits: next(seeds))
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

    reloaded = lesson.maxim("both-bowers")
    reloaded.rerun()
    reloaded.wait()
    assert reloaded.state["fresh"] != trial.state["fresh"]


def test_a_rerun_that_is_too_close_to_call_is_explained(lesson, monkeypatch):
    found = Finding(30, "points", Average(0.1, 0.5), {"obeyed": Average(0.1, 0.5)})
    monkeypatch.setattr(Trial, "run", lambda *_: found)
    trial = lesson.maxim("void")
    trial.rerun()
    trial.wait()
    assert trial.state["verdict"] == "Upheld"
    assert "too close to call" in trial.state["fresh"][0]["summary"]
    assert "The verdict rests on the long run" in trial.state["notes"][0]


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
