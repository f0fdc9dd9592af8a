"""A hand as a player writes it down: "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD" (docs/formats.md)."""

from euchre_tutor.records.written.fitting import Misfit, Reading
from euchre_tutor.records.written.hand import RecalledHand, names_a_file, read_hand
from euchre_tutor.records.written.notes import EXAMPLE, read_moves, written

__all__ = [
    "EXAMPLE",
    "Misfit",
    "Reading",
    "RecalledHand",
    "names_a_file",
    "read_hand",
    "read_moves",
    "written",
]
