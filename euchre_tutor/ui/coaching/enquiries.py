"""The analyzer's side enquiries: a pinned analysis, a what-if grid, a written hand and a comparison.

Each holds its own state, does its searches in the background of the widget that shows it, and has it refresh.
"""

from dataclasses import asdict
from functools import partial

from euchre_tutor.ai import Players, players_by_seat
from euchre_tutor.coach import whatif
from euchre_tutor.coach.grids import Grid
from euchre_tutor.coach.hints import Hint, hint
from euchre_tutor.coach.trials import typed
from euchre_tutor.coach.trials.comparison import Comparison, can_choose, compare
from euchre_tutor.coach.trials.situation import Situation
from euchre_tutor.coach.wording import joined, signed
from euchre_tutor.engine import Cards, EuchreError, Rules, Seat, View
from euchre_tutor.present.advice import advice_of
from euchre_tutor.present.grids import CLOSE_KEY, GRID_KEY, grid_of
from euchre_tutor.present.hands import sort_hand
from euchre_tutor.present.written import as_asked, as_read
from euchre_tutor.records.written import EXAMPLE, Misfit, RecalledHand, read_hand
from euchre_tutor.ui import background
from euchre_tutor.ui.advising import AdvisingWidget
from euchre_tutor.ui.course.charts import bars, bars_svg
from euchre_tutor.ui.widget import Json

DEALS = 1000


class Pin:
    """An analysis that stays while the question changes."""

    def __init__(self, widget: AdvisingWidget) -> None:
        self._widget = widget
        self.hint: Hint | None = None

    def restore(self, view: View, players: Players) -> None:
        def show(found: Hint) -> None:
            self.hint = found
            self._widget.refresh()

        self._widget.in_background(lambda: hint(view, players=players), show)

    def for_page(self, current: Hint | None) -> Json | None:
        if self.hint is None:
            return None
        then, now = _facts(self.hint), _facts(current) if current else {}
        changed = [name for name in now if now[name] != then[name]]
        gains = [whatif.gain_over_passing(one) for one in (self.hint, current) if one]
        note = (
            f"Changed: {joined(changed)}."
            if changed
            else "Change anything, and its analysis appears beside this."
        )
        if changed and gains[0] and gains[1]:
            note += f" The gain over passing goes from {signed(gains[0].gain)} to {signed(gains[1].gain)}."
        return {
            "then": _caption(self.hint.view),
            "now": current and _caption(current.view),
            "note": note,
            "advice": {
                "headline": (advice := advice_of(self.hint)).headline,
                "options": asdict(advice)["options"],
            },
        }


def _facts(advice: Hint) -> dict[str, object]:
    view = advice.view
    return {
        "the cards": view.dealt_hand,
        "the upcard": view.upcard,
        "the seat": view.seat.position(view.dealer),
        "the round": view.round,
        "the play": view.actions if view.maker else (),
        "the score": view.score,
        "the players": {
            seat: who for seat, who in players_by_seat(advice.players).items() if seat != view.seat
        },
        "the rules": view.rules,
    }


def _caption(view: View) -> str:
    team, cards = view.seat.team, Cards(sort_hand(view.hand, view.trump)).symbols
    where = f"seat {view.seat.position(view.dealer)}, round {view.round}"
    return (
        f"{cards} · {view.upcard.symbol} up · {where} · {view.score[team]}\u2060–\u2060{view.score[1 - team]}"
    )


class WhatIf:
    """A grid that fills in a row at a time."""

    def __init__(self, widget: AdvisingWidget) -> None:
        self._widget = widget
        self.across: str | None = None
        self.grid: Grid | None = None

    def clear(self) -> None:
        self._widget.cancel("grid")
        self.across = self.grid = None

    def start(self, view: View, across: str, players: Players) -> None:
        widget, steps = self._widget, whatif.filling(view, across, players, check=background.stop_if_stale)

        def work() -> None:
            for grid in steps:
                with widget.lock:
                    background.stop_if_stale()
                    self.grid = grid
                    widget.refresh()

        self.across, self.grid = across, None
        widget.in_background(work, lambda _: widget.refresh(), topic="grid")

    def for_page(self, view: View | None) -> Json | None:
        if not (self.grid or (view and whatif.can_vary(view))):
            return None
        grid = self.grid and grid_of(self.grid).for_page() | {"here": self.grid.place_of(view)}
        is_busy = self._widget.is_working_on("grid")
        return {"across": self.across, "grid": grid, "busy": is_busy, "key": f"{GRID_KEY} {CLOSE_KEY}"}


class Writing:
    """A hand in one box. The text stays whatever is wrong with it, and a question gets its hint."""

    def __init__(self, widget: AdvisingWidget) -> None:
        self._widget = widget
        self.text, self._problem, self._lines = "", "", list[str]()
        self.hand: RecalledHand | None = None
        self._asked: tuple[View, Players] | None = None
        self._hint: Hint | None = None

    def read(self, text: str, rules: Rules, players: Players) -> None:
        self.text, self.hand, self._problem, self._lines = text, None, "", []
        try:
            self.hand = read_hand(text, rules) if text.strip() else None
            self._lines = as_read(self.hand.readings[0]) if self.hand else []
        except EuchreError as error:
            self._problem = str(error)
            self._lines = as_read(error.so_far) if isinstance(error, Misfit) and error.so_far else []
        question = self.hand and self.hand.question
        self._ask((question, players) if question else None)

    def _ask(self, asked: tuple[View, Players] | None) -> None:
        def search(view: View, players: Players) -> Hint:
            found = hint(view, players=players)
            _ = found.reason  # it may search too, which must not be on the page's thread
            return found

        def end(found: Hint | None, problem: str = "") -> None:
            self._hint, self._problem = found, problem
            self._widget.refresh()

        if asked != self._asked:
            self._asked, self._hint = asked, None
            self._widget.cancel("written")
            if asked:
                self._widget.in_background(partial(search, *asked), end, partial(end, None), "written")

    def to_grade(self) -> RecalledHand | None:
        """The hand, if its writer has done anything in it. If not, and it is no question either, it says so."""
        if self.hand and any(move.seat == self.hand.seat for move in self.hand.deals[0].history):
            return self.hand
        if not self.text.strip():
            self._problem = f"Write the hand in the box first, as in “{EXAMPLE}”."
        elif self.hand and not self._asked:
            self._problem = "There is nothing of yours to grade yet. Go on as far as your turn."
        return None

    def for_page(self) -> Json:
        return {
            "text": self.text,
            "lines": self._lines,
            "problem": self._problem,
            "example": EXAMPLE,
            "question": self.hand and self._asked and as_asked(self.hand),
            "advice": self._hint and self._widget.advise("written", self._hint).for_page(),
        }


class TypedComparison:
    """`compare`, from typed words."""

    def __init__(self, widget: AdvisingWidget) -> None:
        self._widget = widget
        self.asked = {"bids": "", "first": "order", "second": "pass"}
        self._chart, self._problem = "", ""

    def clear(self) -> None:
        self._widget.cancel("compare")
        self._chart = self._problem = ""

    def start(self, situation: partial[Situation], rules: Rules, dealer: Seat) -> None:
        """`situation` lacks only its test of when to choose."""
        first, second = (typed.choice_from(self.asked[name], rules, dealer) for name in ("first", "second"))
        wanted, report = situation(when=can_choose(first, second)), self._widget.progress_reporter()

        def end(found: Comparison | None, problem: str = "") -> None:
            if found:
                one, other = (f"“{name}”" for name in found.names)
                self._chart = bars_svg(f"{one} against {other}", bars([("", found.finding())], one))
            self._problem = problem
            self._widget.refresh()

        self.clear()
        work = partial(compare, wanted, first, second, DEALS, progress=report)
        self._widget.in_background(work, end, lambda problem: end(None, problem), "compare")

    def refuse(self, problem: str) -> None:
        self.clear()
        self._problem = problem

    def for_page(self) -> Json:
        return {
            "asked": self.asked,
            "suggestions": typed.SUGGESTIONS,
            "chart": self._chart,
            "problem": self._problem,
            "busy": self._widget.is_working_on("compare"),
        }
