"""What released notebooks import, and released manuals say to run. Add to these lists, and never take away."""

import runpy
from importlib.util import find_spec
from pkgutil import resolve_name

import pytest


@pytest.mark.parametrize(
    "name",
    [
        "home:Home",
        "home:Contents",
        "teaching:AssignmentEditor",
        "teaching:AssignmentPage",
        "teaching:ClassPage",
    ],
)
def test_a_copied_notebook_finds_its_page(name):
    assert resolve_name(f"euchre_tutor.ui.{name}")().script


@pytest.mark.parametrize("name", ["ai.training.__main__", "coach.remake", "engine.reference"])
def test_a_manuals_command_is_there(name):
    assert find_spec(f"euchre_tutor.{name}")


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_the_lessons_are_refreshed_by_the_commands_first_name(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["refresh", "nothing"])
    with pytest.raises(SystemExit):
        runpy.run_module("euchre_tutor.ui.course.refresh", run_name="__main__")
    assert "No page is called nothing" in capsys.readouterr().err
