"""`compare`, from typed words and the analyzer's form."""

from typing import Annotated

from pydantic import Field

from euchre_tutor.coach.bids import DEALER_FOR
from euchre_tutor.coach.trials import typed
from euchre_tutor.coach.trials.comparison import can_choose, compare
from euchre_tutor.coach.trials.situation import Situation
from euchre_tutor.engine import EuchreError, Seat
from euchre_tutor.ui.analyzer.form import MAX_TYPED, HandForm
from euchre_tutor.ui.pictures.findings import comparison_svg
from euchre_tutor.ui.widget import Json, Task, Widget, request

Typed = Annotated[str, Field(max_length=MAX_TYPED)]
DEALS = 1000


class TypedComparison:
    def __init__(self, widget: Widget, form: HandForm) -> None:
        self._widget, self._form = widget, form
        self.asked = {"bids": "", "first": "order", "second": "pass"}
        self.chart = Task[str](widget, "compare")

    @request
    def compare(self, bids: Typed, first: Typed, second: Typed) -> None:
        self.asked = {"bids": bids, "first": first, "second": second}
        try:
            self._start(bids, first, second)
        except EuchreError as error:
            self.chart.clear(str(error))
        self._widget.refresh()

    def _start(self, bids: str, *choices: str) -> None:
        form, report = self._form, self._widget.progress_reporter()
        rules, dealer = form.checked(), DEALER_FOR.get(form.turn["position"], Seat.E)
        before = typed.bids_from(bids, rules, form.upcard, dealer)
        first, second = (typed.choice_from(choice, rules, dealer) for choice in choices)
        situation = Situation(
            position=form.turn["position"],
            holding=form.hand,
            upcard=form.upcard.strip() or None,
            bids=before,
            score=(form.score["us"], form.score["them"]),
            insists=True,
            rules=rules,
            players=form.seated,
            when=can_choose(first, second),
        )
        self.chart.start(lambda: comparison_svg(compare(situation, first, second, DEALS, progress=report)))

    def for_page(self) -> Json:
        return {
            "asked": self.asked,
            "suggestions": typed.SUGGESTIONS,
            "chart": self.chart.result or "",
            "problem": self.chart.problem,
            "busy": self.chart.is_running,
        }
