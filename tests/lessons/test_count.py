"""The course teaches the standard chart's count, and no other."""

import re

import pytest

import euchre_tutor as et
from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.whatif import can_vary, gain_over_passing
from euchre_tutor.course.catalog import CHEAT_SHEET, LESSONS
from euchre_tutor.course.decisions import DecisionQuestion
from tests.lessons.pages import page_name, prose, questions

# What each page must give in full: columns of weights, and rows of thresholds.
TAUGHT = {
    LESSONS[2]: {"Round 1", "Round 1: bid"},
    LESSONS[3]: {"Round 1: bid"},
    LESSONS[4]: {"Round 2", "Dealer's round 2", "Round 2: next", "Round 2: cross"},
    LESSONS[9]: {"Alone", "Round 1: alone", "Round 2: alone"},
}


def facts(table):
    """A table of weights by column, or of thresholds by row."""
    (corner, *columns), *rows = table
    if corner == "Count":
        return {name: {row[0]: row[at] for row in rows if row[at]} for at, name in enumerate(columns, 1)}
    return {name: dict(zip(columns, figures, strict=True)) for name, *figures in rows}


@pytest.mark.parametrize("page", TAUGHT, ids=page_name)
def test_a_pages_tables_are_the_charts(page):
    chart, given = et.bidding_chart(), {}
    for text in re.findall(r"^\| (?:Count|You need) \|.*(?:\n\|.*)+", prose(page), re.MULTILINE):
        heading, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in text.split("\n"))
        given |= facts([heading, *rows])
    true = facts(chart.weight_rows) | facts(chart.threshold_rows)
    assert given == {name: true[name] for name in TAUGHT[page]}


@pytest.mark.parametrize("page", TAUGHT, ids=page_name)
def test_the_count_answers_each_bidding_exercise_and_its_sums_are_right(page):
    asked = [one for one in questions(page, DecisionQuestion) if can_vary(one.view)]
    assert asked
    for question in asked:
        view = question.view
        count = et.bidding_chart(view.rules).count
        assert not grade(et.hint(view), count.bid(view)).grade.is_error, count.working(view)
        for answer in question.answers:
            for total in re.findall(r"[Ii]t counts (\d+)", question.reply(answer).text):
                assert f"the hand counts {total} " in count.working(view)


@pytest.mark.parametrize("score", [(9, 6), (9, 7), (8, 6)])
def test_donating_pays_where_the_course_says(score):
    assert all("{}–{}".format(*score) in prose(page) for page in (LESSONS[11], CHEAT_SHEET))
    cell = gain_over_passing(et.analyze_bid("QS 10S 9S 10C 9C", "JH", 1, 1, *score))
    assert cell.gain > 0 and not cell.close
