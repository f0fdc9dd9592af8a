"""Long work in a browser that cannot set it aside."""

import asyncio
from itertools import count

import pytest

from euchre_tutor.server.site import turns
from euchre_tutor.ui import background
from euchre_tutor.ui.home import Contents


@pytest.fixture
def run_with_click(monkeypatch):
    """Runs a job of five steps, during whose second `click(widget, log)` comes, and gives the log."""

    def run(click):
        widget, log, clicks = Contents(), [], [click]

        def collect():
            if log == ["step", "step"] and clicks:
                clicks.pop()(widget, log)

        def work():
            for _ in range(5):
                log.append("step")
                background.stop_if_stale()

        async def page():
            widget.in_background(work, lambda _: log.append("review"), topic="review")
            for _ in range(3):
                await asyncio.sleep(0)

        executor = turns.InTurn(lambda: False, collect)
        monkeypatch.setattr(turns, "monotonic", count().__next__)
        monkeypatch.setattr(background, "executor", executor)
        monkeypatch.setattr(background, "give_way", executor.give_way)
        asyncio.run(page())
        return log

    return run


def test_a_hint_is_answered_in_the_middle_of_a_review(run_with_click):
    log = run_with_click(lambda widget, log: widget.in_background(lambda: "hint", log.append))
    assert log == ["step", "step", "hint", "step", "step", "step", "review"]


def test_leaving_ends_the_work(run_with_click):
    assert run_with_click(lambda widget, log: widget.close()) == ["step", "step"]


def test_work_that_is_replaced_has_ended_before_the_next_begins(run_with_click):
    def change_of_mind(widget, log):
        widget.in_background(lambda: len(widget._jobs), log.append, topic="review")

    assert run_with_click(change_of_mind) == ["step", "step", 1]
