"""The widgets at the edge of a page: the tally that finishes a lesson, and the button that prints one."""

from euchre_tutor.records.saves import FinishedLesson
from euchre_tutor.ui.storage import visitor
from euchre_tutor.ui.widget import Widget, request


class Tally(Widget):
    """Counts the exercises solved, and records the lesson as finished when all are, or when asked to."""

    script = "course/tally.js"
    styles = ("course/course.css",)

    def __init__(self, lesson: str) -> None:
        super().__init__()
        self._lesson = lesson
        self._solved = self._total = 0
        self._is_finished = False
        self._visitor = visitor()
        self._draw()
        self._visitor.when_ready(self._recall)

    def count(self, solved: int, total: int) -> None:
        with self.lock:
            self._solved, self._total = solved, total
            if total and solved == total:
                self.finish()
            self._draw()

    @request
    def finish(self) -> None:
        if not self._is_finished:
            self._is_finished = True
            self._visitor.save(FinishedLesson(lesson=self._lesson))
            self._draw()

    def __repr__(self) -> str:
        return f"<Your progress through {self._lesson} shows here>"

    def _recall(self) -> None:
        with self.lock:
            self._is_finished |= self._lesson in self._visitor.store.finished_lessons()
            self._draw()

    def _draw(self) -> None:
        self.publish({"solved": self._solved, "total": self._total, "finished": self._is_finished})


class PrintButton(Widget):
    """Its style sheet also fits the page that it stands on to one sheet of paper."""

    script = "course/print.js"
    styles = ("course/print.css",)

    def __repr__(self) -> str:
        return "<Print this page from the browser's menu>"
