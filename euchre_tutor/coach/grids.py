"""A grid of bids, each shown as its gain over passing. The chart and the what-ifs are both made of these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from euchre_tutor.ai import Players
from euchre_tutor.coach.frames import frame
from euchre_tutor.engine import Pictured, Suit, View

if TYPE_CHECKING:
    from pandas import DataFrame


class Cell(NamedTuple):
    """The best bid's gain. `suit` is named where cells differ in it, and `close` says that it may be noise."""

    gain: float
    alone: bool
    suit: Suit | None = None
    close: bool = False


@dataclass(frozen=True, repr=False)
class Grid(Pictured):
    """`cells` go by row and then column, with None where there is no such choice, or no figure yet.

    `hands(row, column)` gives positions that a cell stands for, and `here` is the cell of the position asked about.
    """

    title: str
    corner: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[Cell | None]]
    hands: Callable[[int, int], Sequence[View]] = field(compare=False)
    players: Players
    here: tuple[int, int] | None = None

    def place_of(self, view: View | None) -> tuple[int, int] | None:
        places = product(range(len(self.rows)), range(len(self.columns)))
        return next((place for place in places if view in self.hands(*place)), None)

    def to_frame(self) -> "DataFrame":
        """A row for each cell that has a figure."""
        return frame(
            {"row": row, "column": column, **cell._asdict()}
            for row, cells in zip(self.rows, self.cells, strict=True)
            for column, cell in zip(self.columns, cells, strict=True)
            if cell
        )

    def __repr__(self) -> str:
        return f"<Grid: {self.title}>"
