"""A grid of gains, and a bidding chart, as they are shown."""

from dataclasses import asdict, dataclass
from typing import Any

from euchre_tutor.ai import Skill, players_by_seat
from euchre_tutor.coach.chart.system import BiddingChart
from euchre_tutor.coach.grids import Cell, Grid
from euchre_tutor.engine import Seat
from euchre_tutor.present.advice import Figures, Row
from euchre_tutor.present.words import house_rules

GRID_KEY = (
    "Each figure is what the best bid gains over passing, in points at that score: green to bid, red to pass. "
    "A is alone."
)
CLOSE_KEY = "Grey is too close to call."
CHART_KEY = (
    "They are averages over hands with those trumps, the upcard included if it is yours, and one side ace or none. "
    "A small trump is any but a bower."
)
# The least size of gain for each shade.
_SHADES = (0.05, 0.3, 0.8)


@dataclass(frozen=True)
class ShownCell:
    """`shade` runs from -3, a sure pass, to 3. `sign` names the bid, and `words` say it all to a screen reader."""

    figure: str
    sign: str
    shade: int
    words: str


@dataclass(frozen=True)
class ShownGrid:
    title: str
    corner: str
    rows: list[str]
    columns: list[str]
    cells: list[list[ShownCell | None]]
    here: tuple[int, int] | None

    def for_page(self) -> dict[str, Any]:
        """As JSON for `widgets/coach/grid.js`."""
        return asdict(self)

    def as_text(self) -> list[list[str]]:
        lines = ([f"{c.figure} {c.sign}".strip() if c else "" for c in row] for row in self.cells)
        return [
            [self.corner, *self.columns],
            *([name, *line] for name, line in zip(self.rows, lines, strict=True)),
        ]


def grid_of(grid: Grid) -> ShownGrid:
    cells = [[cell and _cell(cell) for cell in row] for row in grid.cells]
    return ShownGrid(grid.title, grid.corner, list(grid.rows), list(grid.columns), cells, grid.here)


def _cell(cell: Cell) -> ShownCell:
    size, gains = abs(cell.gain), cell.gain > 0
    figure = "0.0" if size < 0.05 else f"{'+' if gains else '−'}{size:.{1 if size < 9.95 else 0}f}"
    shade = 0 if cell.close else sum(size >= least for least in _SHADES) * (1 if gains else -1)
    sign = (cell.suit.symbol if cell.suit else "") + ("A" if cell.alone else "") if gains else ""
    bid = f"bid{f' {cell.suit.label}' if cell.suit else ''}{' alone' if cell.alone else ''}"
    return ShownCell(
        figure, sign, shade, f"{(bid if gains else 'pass') if shade else 'too close to call'}, {figure}{sign}"
    )


@dataclass(frozen=True)
class Sheet:
    """A bidding chart on one page."""

    about: str
    weights: Figures
    thresholds: Figures
    instructions: list[str]
    costs: Figures
    cost_note: str
    grids: list[ShownGrid]
    key: str

    def for_page(self) -> dict[str, Any]:
        return asdict(self)


def sheet_of(chart: BiddingChart) -> Sheet:
    def figures(rows: list[list[str]]) -> Figures:
        return Figures(rows[0], [Row(label, cells) for label, *cells in rows[1:]])

    made_for = chart.conditions
    seated = {
        seat: f"level {who.level}" if isinstance(who, Skill) else who if isinstance(who, str) else who.label
        for seat, who in players_by_seat(made_for.players).items()
        if seat != Seat.S
    }
    alike = len(set(seated.values())) == 1
    players = seated[Seat.W] if alike else ", ".join(f"{seat.label} {who}" for seat, who in seated.items())
    about = [*(house_rules(made_for.rules) or ["Standard rules"]), f"Players: {players}"]
    return Sheet(
        about=" · ".join([*about, f"Score: {made_for.us}–{made_for.them}"]),
        weights=figures(chart.weight_rows),
        thresholds=figures(chart.threshold_rows),
        instructions=chart.instructions,
        costs=figures(chart.cost_rows),
        cost_note=chart.cost_note,
        grids=list(map(grid_of, chart.grids)),
        key=f"{GRID_KEY} {CHART_KEY}",
    )
