"""The course cannot contradict the tutor: every answer is checked against the engine or a long search."""

import pytest

from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import hint
from euchre_tutor.engine import Seat
from euchre_tutor.ui.course.catalog import FIRST_HAND, LESSONS
from euchre_tutor.ui.course.decisions import Advised, Decision, Step, Whereabouts
from tests.lessons.pages import page_name, workbook

LONG = {"layouts": 8000, "seed": 2}

# The engine works these answers out. Here is what the prose around them takes them to be.
RULE_ANSWERS = {
    "01-tricks": "KC 9C 9H 0:1 0:2",
    "02-bowers": "JS JC AS KS 9S JS JD 9S 3 2",
    "03-hand-value": "3",
    "09-counting": "1 KH",
    "13-house-rules": "JOKER",
}

every_page = pytest.mark.parametrize("page", [*LESSONS, FIRST_HAND], ids=page_name)


def questions(page, kind=object):
    asked = (question for exercise in workbook(page)._exercises for question in exercise.questions)
    return [question for question in asked if isinstance(question, kind)]


def right_answers(question):
    return [answer for answer, reply in question.replies.items() if reply.is_right]


def disputes(question):
    """Where a long search disagrees with what a lesson calls right or wrong."""
    advice = hint(question.view, **LONG)
    right = [question.actions[answer] for answer in right_answers(question)]
    for answer, reply in question.replies.items():
        action = question.actions[answer]
        if reply.is_right and grade(advice, action).grade.is_error:
            yield f"{action} is called right, but the tutor prefers {advice.best}"
        if not reply.is_right and (action not in advice.worse or action not in question.advice.worse):
            yield f"{action} is called wrong, but is not clearly worse than {advice.best}"
    if right and not isinstance(question, Step) and set(right) <= set(advice.worse):
        yield f"{advice.best} is better than every answer called right"


@every_page
@pytest.mark.slow
def test_a_long_search_agrees_with_every_decision(page):
    found = [f"{asked.prompt}: {why}" for asked in questions(page, Decision) for why in disputes(asked)]
    assert found == []


def test_a_wrong_answer_key_is_noticed():
    from euchre_tutor import Workbook

    lesson = Workbook("mistaken")
    view = lesson.position("KS QS KD QD KC", dealer="E", upcard="JH")
    exercise = lesson.decision(view, "Order?", right={"order": "Why not?"}, wrong={"pass": "Timid."})
    assert len(list(disputes(exercise.questions[0]))) == 3


@every_page
def test_the_prose_agrees_with_every_worked_example(page):
    for shown, expected in workbook(page)._examples:
        assert shown.best in expected, shown.view
        assert hint(shown.view, **LONG).best in expected, shown.view


def test_a_card_is_most_likely_where_the_lesson_says():
    asked = [question for page in LESSONS for question in questions(page, Whereabouts)]
    assert asked
    for question in asked:
        chances = hint(question.view, **LONG).holdings[question.card]
        (answer,) = map(Seat, right_answers(question))
        assert all(chances[answer] > chance + 0.1 for seat, chance in chances.items() if seat is not answer)


@every_page
def test_the_engine_answers_the_rule_questions_as_the_prose_expects(page):
    on_rules = [question for question in questions(page) if not isinstance(question, Advised)]
    answers = [answer for question in on_rules for answer in right_answers(question)]
    assert " ".join(answers) == RULE_ANSWERS.get(page.name, "")


@every_page
def test_there_are_three_things_to_do_and_every_answer_is_told_why(page):
    assert len(questions(page)) >= 3
    for question in questions(page):
        replies = [question.reply(answer) for answer in question.answers]
        assert any(reply.is_right for reply in replies), question.prompt
        assert all(len(reply.text.split()) >= 3 for reply in replies), question.prompt
