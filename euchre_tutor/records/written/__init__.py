"""A hand as a player writes it down: "JS AS 9S AH 10D, KS up, seat 2: p order, 9D 10D x AD" (docs/formats.md)."""

from euchre_tutor.records.game_record import Reading
from euchre_tutor.records.written.fitting import Misfit
from euchre_tutor.records.written.hand import RecalledHand, names_a_file, read_hand, written
from euchre_tutor.records.written.notes import EXAMPLE
from euchre_tutor.records.written.steps import read_bids, read_choice

__all__ = [
    "EXAMPLE",
    "Misfit",
    "Reading",
    "RecalledHand",
    "names_a_file",
    "read_bids",
    "read_choice",
    "read_hand",
    "written",
]
