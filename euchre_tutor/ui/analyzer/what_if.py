"""Changing the analyzer's question: a pinned analysis to set beside the next, and a grid of every such change."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Literal

from euchre_tutor.ai import Players, players_by_seat
from euchre_tutor.coach import whatif
from euchre_tutor.coach.grids import Grid
from euchre_tutor.coach.hints import Hint
from euchre_tutor.coach.wording import joined, signed
from euchre_tutor.engine import Cards, View
from euchre_tutor.present.advice import advice_of
from euchre_tutor.present.grids import CLOSE_KEY, GRID_KEY, grid_of
from euchre_tutor.present.hands import sort_hand
from euchre_tutor.ui import background
from euchre_tutor.ui.forms import ConditionsForm
from euchre_tutor.ui.widget import Json, Task, Widget, request


class Pin:
    """An analysis that stays while the question changes."""

    def __init__(self, widget: Widget, answer: Callable[[], Hint | None]) -> None:
        self._widget, self._answer = widget, answer
        self.search = Task[Hint](widget, "pin")

    @request
    def pin(self, pinned: bool) -> None:
        self.search.clear()
        self.search.result = self._answer() if pinned else None
        self._widget.refresh()

    def for_page(self) -> Json | None:
        pinned, current = self.search.result, self._answer()
        if pinned is None:
            return None
        then, now = _facts(pinned), _facts(current) if current else {}
        changed = [name for name in now if now[name] != then[name]]
        gains = [whatif.gain_over_passing(one) for one in (pinned, current) if one]
        note = (
            f"Changed: {joined(changed)}."
            if changed
            else "Change anything, and its analysis appears beside this."
        )
        if changed and gains[0] and gains[1]:
            note += f" The gain over passing goes from {signed(gains[0].gain)} to {signed(gains[1].gain)}."
        return {
            "then": _caption(pinned.view),
            "now": current and _caption(current.view),
            "note": note,
            "advice": {
                "headline": (advice := advice_of(pinned)).headline,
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

    def __init__(self, widget: Widget, form: ConditionsForm, position: Callable[[], View | None]) -> None:
        self._widget, self._form, self._position = widget, form, position
        self.across: str | None = None
        self.grid: Grid | None = None

    def clear(self) -> None:
        self._widget.cancel("grid")
        self.across = self.grid = None

    @request
    def vary(self, across: Literal["score", "seat", "upcard", "card"]) -> None:
        """Show a grid, or put away the one that is showing."""
        if (view := self._position()) and across != self.across:
            self._start(view, across, self._form.seated)
        else:
            self.clear()
        self._widget.refresh()

    def _start(self, view: View, across: str, players: Players) -> None:
        widget, steps = self._widget, whatif.filling(view, across, players, check=background.stop_if_stale)

        def work() -> None:
            for grid in steps:
                with widget.lock:
                    background.stop_if_stale()
                    self.grid = grid
                    widget.refresh()

        self.across, self.grid = across, None
        widget.in_background(work, lambda _: widget.refresh(), topic="grid")

    def for_page(self) -> Json | None:
        view = self._position()
        if not (self.grid or (view and whatif.can_vary(view))):
            return None
        grid = self.grid and grid_of(self.grid).for_page() | {"here": self.grid.place_of(view)}
        is_busy = self._widget.is_working_on("grid")
        return {"across": self.across, "grid": grid, "busy": is_busy, "key": f"{GRID_KEY} {CLOSE_KEY}"}
