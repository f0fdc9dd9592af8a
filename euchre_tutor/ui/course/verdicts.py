"""The widget that shows a maxim's stored findings, and tries it again on request."""

import secrets
from dataclasses import asdict

from euchre_tutor.coach.trials import findings
from euchre_tutor.coach.trials.comparison import Finding
from euchre_tutor.coach.trials.maxims import MAXIMS
from euchre_tutor.engine import EuchreError
from euchre_tutor.ui import background
from euchre_tutor.ui.pictures.findings import Bar, bars, bars_svg
from euchre_tutor.ui.widget import Widget, request

# A rerun is this share of the long run: a few seconds, on a server that others may be using.
RERUN_SHARE = 4


class MaximTrial(Widget):
    script = "course/maxim.js"
    styles = ("course/course.css",)

    def __init__(self, key: str) -> None:
        if key not in MAXIMS:
            raise EuchreError(f"There is no maxim called {key!r}. The maxims are: {', '.join(MAXIMS)}.")
        super().__init__()
        self._maxim = MAXIMS[key]
        self._stored = [(kept.case, kept.finding) for kept in findings.stored().maxims[key]]
        self._heading = findings.verdict([found for _, found in self._stored])
        self._fresh: list[tuple[str, Finding]] = []
        self._percent: int | None = None
        self._draw()

    @request
    def rerun(self) -> None:
        if self._percent is None:
            self._percent = 0
            self._draw()
            self.in_background(self._run, self._finish, self._fail)

    def picture(self) -> str:
        return bars_svg("True or not? The verdict waits for your guess.", [])

    def __repr__(self) -> str:
        return f"<{self._maxim.saying} {self._heading}.>"

    def _run(self) -> list[tuple[str, Finding]]:
        trials, seed = self._maxim.trials, secrets.randbits(31)
        found: list[tuple[str, Finding]] = []

        def progress(done: int, total: int) -> None:
            background.stop_if_stale()
            percent = 5 * int(20 * (len(found) + done / total) / len(trials))
            if percent != self._percent:
                with self.lock:
                    self._percent = percent
                    self._draw()

        for trial in trials:
            found.append((trial.case, trial.run(trial.deals // RERUN_SHARE, seed, progress)))
        return found

    def _finish(self, found: list[tuple[str, Finding]]) -> None:
        self._fresh, self._percent = found, None
        self._draw()

    def _fail(self, message: str) -> None:
        self._finish(self._fresh)
        self.notify(message)

    def _bars(self) -> list[Bar]:
        return bars([*self._stored, *self._fresh], "The saying")

    def _draw(self) -> None:
        drawn = [asdict(bar) for bar in self._bars()]
        stored = len(self._stored)
        self.publish(
            {
                "verdict": self._heading,
                "stored": drawn[:stored],
                "fresh": drawn[stored:],
                "notes": [
                    _note(long, new) for (_, long), (_, new) in zip(self._stored, self._fresh, strict=False)
                ],
                "percent": self._percent,
            }
        )


def _note(stored: Finding, fresh: Finding) -> str:
    """Why a rerun that reads differently from the long run leaves the verdict as it is."""
    if fresh.gap.sign == stored.gap.sign:
        return ""
    if fresh.gap.sign == 0:
        return (
            "This quick run has fewer deals, so its margin is wider and can hide a real gap. "
            "The verdict rests on the long run above."
        )
    return "Luck puts about one run in twenty outside its margin. The verdict rests on the long run above."
