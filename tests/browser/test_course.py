import re

import pytest
from playwright.sync_api import expect

from euchre_tutor.ui.course.catalog import FIRST_HAND, LESSONS
from tests.lessons.pages import page_name, workbook

EXERCISE = ".et-course-exercise"


def press(exercise, answer):
    exercise.locator(f'[data-answer="{answer}"]').click()


def answer_that_is(question, right):
    return next(answer for answer in question.answers if question.reply(answer).is_right == right)


@pytest.mark.parametrize(
    "lesson",
    [LESSONS[0], *(pytest.param(rest, marks=pytest.mark.slow) for rest in LESSONS[1:])],
    ids=page_name,
)
def test_a_lesson_opens_on_a_phone_and_answers_back(phone, app, screenshot, lesson):
    page = app.open(phone, lesson.file)
    question = workbook(lesson)._exercises[0].questions[0]
    exercise = page.locator(EXERCISE).first
    for right, opening in ((False, "Not quite."), (True, "Yes.")):
        answer = answer_that_is(question, right)
        press(exercise, answer)
        expect(exercise.locator(".et-course-reply")).to_have_text(f"{opening} {question.reply(answer).text}")
    expect(page.locator(".et-course-tally")).to_contain_text("Exercises solved")
    screenshot(page, f"course-{lesson.name}")
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr'], .et-notice").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_guided_hand_plays_to_the_end_and_is_remembered(page, served, screenshot, axe):
    served.open(page, FIRST_HAND.file)
    exercise = page.locator(EXERCISE).first
    steps = workbook(FIRST_HAND)._exercises[0].questions
    for number, step in enumerate(steps, start=1):
        expect(exercise).to_contain_text(f"Step {number} of {len(steps)}")
        press(exercise, answer_that_is(step, True))
        if number < len(steps):
            exercise.get_by_role("button", name="Next").press("Enter")
    expect(page.locator(".et-course-tally")).to_contain_text("Lesson finished")
    screenshot(page, "course-first-hand")
    assert axe(page, EXERCISE) == []
    page.reload()
    expect(page.locator(".et-course-tally")).to_have_text("✓ Lesson finished. Exercises solved: 0 of 1.")


@pytest.mark.slow
def test_a_maxim_is_tried_again_on_new_deals(page, scratch, axe):
    scratch.run(page, "import euchre_tutor as et", "et.Workbook('maxims').maxim('both-bowers')")
    page.get_by_role("button", name="Try it on new deals").click()
    expect(page.get_by_text("On new deals:")).to_have_count(2)
    assert axe(page, ".et-course-maxim") == []


@pytest.mark.slow
def test_the_cheat_sheet_prints_on_one_page(page, app):
    app.open(page, "cheat-sheet.ipynb")
    expect(page.get_by_role("button", name="Print this sheet")).to_be_visible()
    for paper in ("A4", "Letter"):
        printed = page.pdf(format=paper, margin=dict.fromkeys(("top", "right", "bottom", "left"), "15mm"))
        assert len(re.findall(rb"/Type /Page\b", printed)) == 1


@pytest.mark.slow
def test_a_lesson_works_in_dark_jupyterlab(new_page, lab, screenshot):
    page = lab.open(new_page(height=1600), "02-bowers.ipynb", dark=True)
    exercise = page.locator(EXERCISE, has_text="Put the trumps in order")
    press(exercise, "JS")
    expect(exercise).to_contain_text("J♠, the right bower, comes first.")
    screenshot(page, "course-lab-dark")
