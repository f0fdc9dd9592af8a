"""`euchre-tutor check-lessons`: runs a teacher's lesson, and holds it to what the course's own are held to."""

import ast
import io
import linecache
import re
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from euchre_tutor.coach.hints import Hint
from euchre_tutor.course import claims
from euchre_tutor.course.answers import AnswerKey, read_key
from euchre_tutor.course.decisions import Advised, DecisionQuestion, GuidedStep
from euchre_tutor.course.own_lessons import OwnLesson, text_of
from euchre_tutor.engine import EuchreError
from euchre_tutor.ui.course.exercise import Exercise
from euchre_tutor.ui.table import Table


@dataclass
class LessonCheck:
    """A fault is something that a pupil would find broken or untrue. A note is only advice."""

    exercises: int = 0
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def run_cell(source: str, names: dict[str, Any]) -> object:
    """What a notebook would show for this cell."""
    code = ast.parse(source)
    last = code.body[-1] if code.body else None
    if isinstance(last, ast.Expr):
        code.body.pop()
    # As in a notebook, `inspect` must find the source of a function that the cell defines.
    name = f"<cell {hash(source)}>"
    linecache.cache[name] = (len(source), None, f"{source}\n".splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), names)
    return eval(ast.unparse(last), names) if isinstance(last, ast.Expr) else None


def check_lesson(own: OwnLesson) -> LessonCheck:
    found, names, shown = LessonCheck(), dict[str, Any](), list[object]()
    names["display"] = lambda *things, **_: shown.extend(things)
    with chdir(own.source.parent), redirect_stdout(io.StringIO()):
        try:
            key = read_key(own.lesson.name)
        except EuchreError as error:
            return LessonCheck(faults=[str(error)])
        for number, source in enumerate(text_of(own.notebook, "code"), 1):
            try:
                # Magics and shell commands are IPython's, and set no exercise.
                shown.append(run_cell(re.sub(r"^[%!].*", "", source, flags=re.MULTILINE), names))
            except Exception as error:
                why = error if isinstance(error, EuchreError) else f"{type(error).__name__}: {error}"
                found.faults.append(f"Code cell {number} fails. {why}")
    exercises = [thing for thing in shown if isinstance(thing, Exercise)]
    asked = [question for one in exercises for question in one.questions if isinstance(question, Advised)]
    found.exercises = len(exercises)
    found.faults += _untrue(key, asked, [thing for thing in shown if isinstance(thing, Table)])
    found.notes += _doubtful(key, asked, [thing for thing in shown if isinstance(thing, Hint)])
    return found


def _untrue(key: AnswerKey, asked: list[Advised], tables: list[Table]) -> Iterator[str]:
    for entry in key.position:
        try:
            faults = list(claims.disputes(entry, claims.usual_search(entry.view)))
            longer = claims.disputes(entry, claims.long_search(entry.view))
            faults = faults or [f"in a longer search, {fault}" for fault in longer]
        except ValueError as error:
            faults = [str(error)]
        yield from (f"{entry.hand}: {fault}" for fault in faults)
    in_key = {why for entry in key.position for why in (*entry.right.values(), *entry.wrong.values())}
    for question in asked:
        for answer, written in question.replies.items():
            if written.text not in in_key and (reply := question.reply(answer)).is_right != written.is_right:
                yield f"{question.view.dealt_hand}: “{written.text}” is said of {answer}. {reply.text}"
        if isinstance(question, GuidedStep) and question.guided in question.advice.worse:
            yield f"The guide chooses {question.guided}, but the tutor prefers {question.advice.best}."
    try:
        for table in tables:
            yield from claims.failures(key.promises, claims.outcomes(table.deal, table.settings.level))
    except EuchreError as error:
        yield str(error)


def _doubtful(key: AnswerKey, asked: list[Advised], hints: list[Hint]) -> Iterator[str]:
    views = {question.view for question in asked} | {advice.view for advice in hints}
    for entry in key.position:
        if entry.view not in views:
            yield f"{entry.hand}: no cell shows this position of the key, so its words will never be said"
        yield from (f"{entry.hand}: {note}" for note in claims.unclaimed(entry))
    for question in asked:
        if isinstance(question, DecisionQuestion) and not isinstance(question, GuidedStep):
            yield from (
                f"{question.view.dealt_hand}: {note}" for note in claims.near_the_line(question.advice)
            )
