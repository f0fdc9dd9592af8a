import pytest

from euchre_tutor.coach.drills import drill_at, new_drill
from euchre_tutor.coach.themes import THEMES, theme_of
from euchre_tutor.engine import EuchreError, Rules
from tests.coach.made_up import south


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_a_position_with_a_clear_answer(theme):
    drill = new_drill(theme, seed=4)
    wrong = [option.action for option in drill.hint.options if not drill.accepts(option.action)]
    assert drill.view.turn == "S"
    assert theme_of(drill.view, drill.hint.best, wrong[0]).key == drill.theme.key == theme
    assert all(map(drill.accepts, (drill.hint.best, *drill.hint.equals)))
    assert drill.feedback(drill.hint.best).startswith("Right.")
    assert "Better is" in drill.feedback(wrong[0])


def test_a_seed_fixes_the_drill_and_another_gives_a_new_one():
    first, again, second = (new_drill("discard", seed, Rules(deck=32)) for seed in (1, 1, 2))
    assert first == again
    assert first.view != second.view
    assert first.view.rules.deck == 32


def test_a_past_mistake_becomes_a_drill():
    drill = drill_at(south("JH JD AH KH AS", "9H", "E"))
    assert (drill.question, drill.accepts("order alone"), drill.accepts("order")) == (
        "What do you bid?",
        True,
        False,
    )


def test_a_theme_that_is_unknown_or_ruled_out_is_refused():
    with pytest.raises(EuchreError, match="opening-leads"):
        new_drill("bluffing")
    with pytest.raises(EuchreError, match="these rules"):
        new_drill("loners", rules=Rules(loners=False))
