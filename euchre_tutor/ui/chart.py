"""The bidding chart's page, and a what-if grid on its own. A cell of either opens in the analyzer."""

from functools import partial

from euchre_tutor.coach.chart.hands import Conditions
from euchre_tutor.coach.chart.stored import chart_for, conditions_of, ready_chart
from euchre_tutor.coach.chart.system import BiddingChart
from euchre_tutor.coach.grids import Grid
from euchre_tutor.engine import Cards, EuchreError, View
from euchre_tutor.present.grids import CLOSE_KEY, GRID_KEY, grid_of, sheet_of
from euchre_tutor.present.hands import sort_hand
from euchre_tutor.records.positions import rules_from
from euchre_tutor.ui.analyzer import BidAnalyzer
from euchre_tutor.ui.drills import Drills
from euchre_tutor.ui.forms import ConditionsForm
from euchre_tutor.ui.widget import Json, Task, Widget, request

_STYLES = ("coach/coach.css", "coach/grid.css")


def _open_cell(widget: Widget, grid: Grid, row: int, column: int, example: int) -> Json:
    """Show one of a cell's hands in an analyzer inside the widget, and name them all."""
    is_inside = 0 <= row < len(grid.rows) and 0 <= column < len(grid.columns)
    views = grid.hands(row, column) if is_inside else []
    if not 0 <= example < len(views):
        raise EuchreError("There is no hand for that cell.")
    view, team = views[example], views[example].seat.team
    where = view.seat.position(view.dealer), view.round, view.score[team], view.score[1 - team]
    analyzer = BidAnalyzer(view.hand, view.upcard, *where, view.rules, grid.players)
    return {"inner": widget.nest(analyzer), "examples": list(map(_named, views))}


def _named(view: View) -> str:
    return Cards(sort_hand(view.hand, None)).symbols


class GridPanel(Widget):
    script = "coach/grid-panel.js"
    styles = _STYLES

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._grid = grid
        self.publish({"grid": grid_of(grid).for_page(), "key": f"{GRID_KEY} {CLOSE_KEY}"})

    @request
    def open_cell(self, grid: int, row: int, column: int, example: int) -> Json:
        return _open_cell(self, self._grid, row, column, example)


class ChartPanel(Widget):
    """A bidding chart to read, print and practise. Without one, it offers a chart for the table's rules."""

    script = "coach/chart.js"
    styles = (*_STYLES, "coach/chart.css")

    def __init__(self, chart: BiddingChart | None = None) -> None:
        super().__init__()
        self._chart, self._form = Task[BiddingChart](self, "chart"), ConditionsForm(self._look_up)
        self._chart.result, self._can_choose, self._has_begun = chart, chart is None, False
        self.parts.append(self._form)
        self.refresh()

    @request
    def begin(self) -> None:
        if self._can_choose:
            self.on_arrival(self._greet, history=True)

    def _greet(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._form.use(rules_from(self._visitor.store.settings().rules))
            self._look_up()

    @request
    def make(self) -> None:
        if not self._chart.result and not self._chart.is_running:
            self._chart.start(
                partial(chart_for, self._conditions(), self._visitor.store, self.progress_reporter())
            )
            self.refresh()

    @request
    def open_cell(self, grid: int, row: int, column: int, example: int) -> Json:
        grids = self._current().grids
        return _open_cell(self, grids[grid % len(grids)], row, column, example)

    @request
    def open_drill(self) -> Json:
        return {"inner": self.nest(Drills(self._current()))}

    def _current(self) -> BiddingChart:
        if self._chart.result is None:
            raise EuchreError("Make the chart first.")
        return self._chart.result

    def _conditions(self) -> Conditions:
        return conditions_of(self._form.checked(), self._form.seated, **self._form.score)

    def _look_up(self) -> None:
        self._chart.clear()
        self.close_inner()
        try:
            self._chart.result = ready_chart(self._conditions(), self._visitor.store)
        except EuchreError as error:
            self._chart.problem = str(error)
        self.refresh()

    def refresh(self) -> None:
        chart = self._chart
        form, sheet = (
            self._has_begun and self._form.conditions(),
            chart.result and sheet_of(chart.result).for_page(),
        )
        self.publish({"form": form, "sheet": sheet, "busy": chart.is_running, "problem": chart.problem})
