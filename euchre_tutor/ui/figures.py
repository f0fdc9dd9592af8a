"""A hint's estimates as rows of text, the same in a notebook and in the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from euchre_tutor.coach.wording import signed

if TYPE_CHECKING:
    from euchre_tutor.ai import Option
    from euchre_tutor.coach.bids import BidAnalysis
    from euchre_tutor.coach.hints import Hint

POSITIONS = {1: "Seat 1", 2: "Seat 2", 3: "Seat 3", 4: "Dealer"}


def option_rows(hint: Hint) -> list[list[str]]:
    """A heading row, then a row for each action, best first."""
    view = hint.view
    if view.maker is None:
        heading = ["Makes", "March", "Euchred"]
    else:
        heading = ["Tricks", "Makes" if view.maker.team == view.seat.team else "Euchre"]

    def chances(option: Option) -> list[str]:
        if view.maker is None:
            return [f"{c:.0%}" for c in (option.make_chance, option.march_chance, option.euchred_chance)]
        won = option.make_chance if view.maker.team == view.seat.team else 1 - option.their_make_chance
        return [f"{option.tricks:.2f}", f"{max(0.0, won):.0%}"]

    return [
        ["Choice", *heading, "Points", "Win"],
        *([o.action.label, *chances(o), _points(o), f"{o.win_chance:.1%}"] for o in hint.options),
    ]


def key(hint: Hint) -> str:
    """How to read `option_rows`."""
    bids = " Makes, March and Euchred count the hands in which your team ends up as the makers."
    return "± is the 95% margin of the gap to the best choice. Win is the chance to win the game." + (
        bids if hint.view.maker is None else ""
    )


def seat_rows(analysis: BidAnalysis) -> list[list[str]]:
    """The best bid with the same cards in each seat."""
    rows = [["Same cards in", "Best", "Points"]]
    for position, hint in analysis.seats.items():
        best = hint.best.label + (" (close)" if hint.too_close else "")
        rows.append([POSITIONS[position], best, signed(hint.options[0].points)])
    return rows


def notes(analysis: BidAnalysis) -> list[str]:
    return [note for note in (analysis.close_note, analysis.table_note) if note]


def _points(option: Option) -> str:
    return signed(option.points) + (f" ±{option.points_margin:.2f}" if option.points_margin else "")
