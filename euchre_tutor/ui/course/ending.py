"""The widgets at the edge of a page: the tally that finishes a lesson, and the button that prints one."""

from collections.abc import Collection, Sequence
from functools import cache

from euchre_tutor.classwork.attempt import PupilsAttempt, R, attempt_in
from euchre_tutor.course import notebook
from euchre_tutor.course.questions import Question
from euchre_tutor.records.saves import FinishedLesson, SolvedExercise
from euchre_tutor.ui.course.exercise import Exercise
from euchre_tutor.ui.widget import Json, Widget, request


class LessonTally(Widget):
    """Keeps which exercises are solved, and records the lesson as finished when all are, or when asked to."""

    script = "course/tally.js"
    styles = ("course/course.css",)

    def __init__(self, lesson: str, is_complete: bool = True) -> None:
        super().__init__()
        self._lesson = lesson
        # By cell and name. The cell is "" until it has finished running, and outside an editor.
        self._exercises: dict[tuple[str, str], Exercise] = {}
        self._is_complete = is_complete
        self._is_finished = False
        self._homework: PupilsAttempt | None = None
        self._count()
        self.on_arrival(self._recall)

    @property
    def exercises(self) -> list[Exercise]:
        return list(self._exercises.values())

    def add(self, name: str, questions: Sequence[Question], pauses: bool) -> Exercise:
        """Set an exercise, which is remembered under `name` once it is solved."""
        exercise = Exercise(questions, lambda: self._keep(name), pauses)
        with self.lock:
            self._exercises["", name] = exercise
            self._count()
        self._visitor.when_ready(lambda: exercise.set_solved() if self._is_kept(name) else None)
        return exercise

    def complete(self) -> None:
        """Note that every exercise has been set. Until then, solving all so far finishes nothing."""
        with self.lock:
            self._is_complete = True
            self._count()

    def cell_ran(self, cell: str, deleted: Collection[str]) -> None:
        """What a cell has just set replaces what it set before."""
        with self.lock:
            self._exercises = {
                (owner or cell, name): exercise
                for (owner, name), exercise in self._exercises.items()
                if owner != cell and owner not in deleted
            }
            self._count(may_finish=False)

    @request
    def finish(self) -> None:
        if not self._is_finished:
            self._is_finished = True
            self._visitor.save(FinishedLesson(lesson=self._lesson, pupil=self._pupil))
            self._count()

    def __repr__(self) -> str:
        return f"<Your progress through {self._lesson} shows here>"

    @property
    def _pupil(self) -> str | None:
        return self._homework.work.pupil if self._homework else None

    def _kept(self, shape: type[R]) -> list[R]:
        """Opened from homework, the lesson knows only what that pupil has done."""
        store = self._visitor.store
        records = self._homework.earned(store, shape) if self._homework else store.records(shape)
        return [record for record in records if record.lesson == self._lesson]

    def _is_kept(self, name: str) -> bool:
        return any(record.exercise == name for record in self._kept(SolvedExercise))

    def _keep(self, name: str) -> None:
        with self.lock:
            if not self._is_kept(name):
                self._visitor.save(SolvedExercise(lesson=self._lesson, exercise=name, pupil=self._pupil))
            self._count()

    def _recall(self) -> None:
        self._homework = attempt_in(self._visitor.query, self._visitor.store)
        self._is_finished |= bool(self._kept(FinishedLesson))
        self._count()

    def _count(self, may_finish: bool = True) -> None:
        solved, total = sum(exercise.is_solved for exercise in self.exercises), len(self._exercises)
        if may_finish and self._is_complete and 0 < solved == total:
            self.finish()
        state: Json = {"solved": solved, "total": total, "finished": self._is_finished}
        if homework := self._homework:
            href = self._visitor.page_url(homework.link)
            state["back"] = {"title": homework.assignment.title, "name": homework.work.name, "href": href}
        self.publish(state)


@cache
def notebook_tally(lesson: str) -> LessonTally:
    """One for the life of the kernel, so that running a lesson's first cell again loses no exercise."""
    tally = LessonTally(lesson, is_complete=False)
    notebook.after_each_cell(tally.cell_ran)
    return tally


class PrintButton(Widget):
    """Its style sheet also fits the page that it stands on to one sheet of paper."""

    script = "course/print.js"
    styles = ("course/print.css",)

    def __repr__(self) -> str:
        return "<Print this page from the browser's menu>"
