import pytest

from euchre_tutor.coach.themes import THEMES, theme_of
from euchre_tutor.course.catalog import LESSONS
from euchre_tutor.engine import Action, Rules
from tests.coach.made_up import south

HAND = "JH JD AH KS 9C"
FOUR_PASSES = ["pass"] * 4
THREE_TRICKS = (
    "order, play JH, play 10H, play QH, play 9H, play JD, play KH, play 9D, play 10D, "
    "play AH, play 9S, play 10S, play QD"
)


@pytest.mark.parametrize(
    ("view", "at_stake", "theme"),
    [
        (south(HAND, "9H", "E"), ["order", "pass"], "first-round"),
        (south(HAND, "9H", "E"), ["order", "order alone"], "loners"),
        (south(HAND, "9H", "E", score=(6, 9)), ["order", "pass"], "score"),
        (south(HAND, "9H", "E", FOUR_PASSES), ["call D", "pass"], "next"),
        (south(HAND, "9H", "E", FOUR_PASSES), ["call S", "pass"], "second-round"),
        (south(HAND, "9H", "N", [*FOUR_PASSES, "pass"]), ["call D", "pass"], "second-round"),
        (south(HAND, "9H", "S", "order"), [], "discard"),
        (south(HAND, "9H", "E", "order"), [], "making"),
        (south(HAND, "9H", "E", "order alone"), [], "loners"),
        (south(HAND, "9H", "E", "pass, order"), [], "opening-leads"),
        (south(HAND, "9H", "N", "order, play AC"), [], "defending"),
        (south(HAND, "9H", "E", "pass, order alone"), [], "stopping-loners"),
        (south(HAND, "9H", "E", THREE_TRICKS), [], "counting"),
        (south(HAND, "9H", "E", "order alone", rules=Rules(call_for_best=True)), [], "house-rules"),
    ],
)
def test_the_theme_of_a_decision(view, at_stake, theme):
    assert theme_of(view, *map(Action.parse, at_stake)).key == theme


def test_every_theme_links_to_a_lesson_of_the_course():
    files = {lesson.file.removesuffix(".ipynb") + ".ipynb" for lesson in LESSONS}
    assert {theme.lesson for theme in THEMES.values()} <= files
