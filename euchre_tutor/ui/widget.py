"""The base of every widget: one synced `state` to draw, and checked requests from the page.

    class Counter(Widget):
        script = "counter/main.js"
        styles = ("counter/counter.css",)

        @request
        def add(self, amount: int) -> None:    # python.send("add", { amount: 1 }) in the page
            self.total += amount
            self.publish({"total": self.total})

The page can overwrite any synced trait, so the true state lives in plain attributes and `state` is only
ever written. The browser's half is `widgets/common/widget.js`.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import pydantic
import traitlets

from euchre_tutor.engine import EuchreError
from euchre_tutor.ui import background
from euchre_tutor.ui.bundle import join_script, join_styles
from euchre_tutor.ui.storage import visitor

Json = dict[str, Any]
_Result = TypeVar("_Result")
_Handler = TypeVar("_Handler", bound=Callable[..., Any])

FELT_STYLES = ("felt/felt.css", "felt/seats.css", "felt/cards.css", "felt/choices.css", "felt/example.css")
COMMON_STYLES = ("common/theme.css", "common/controls.css", "common/cards.css")
_NOT_UNDERSTOOD = "That request was not understood, so nothing has changed."
_PROGRESS_STEPS = 50
_log = logging.getLogger(__name__)


def request(handler: _Handler) -> _Handler:
    """Let the page call this method. Arguments are checked against its annotations; keep it quick."""
    checked = pydantic.validate_call(config=pydantic.ConfigDict(strict=True))(handler)
    checked.is_request = True  # type: ignore[attr-defined]
    return checked


class Widget(anywidget.AnyWidget):
    """Requests and the results of background work run one at a time, under `lock`."""

    script: ClassVar[str]
    styles: ClassVar[tuple[str, ...]] = ()

    state = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.is_closed = False
        self._idle = threading.Condition(self.lock)
        self._jobs: set[background.Job] = set()
        # Objects that each do one job of the page's, and answer its requests.
        self.parts: list[object] = []
        self._outer: Widget | None = None
        self._inner: Widget | None = None
        self._undoable: list[tuple[str, Callable[[], object]]] = []
        self._esm = join_script(self.script)
        self._css = join_styles(*COMMON_STYLES, *self.styles)
        super().__init__()
        self._visitor = visitor()
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def refresh(self) -> None:
        """Publish the state again."""
        raise NotImplementedError

    def on_arrival(self, callback: Callable[[], object], history: bool = False) -> None:
        """Call back under the lock once the visitor's saves can be read, and if asked their `history` too."""
        locked = self._locked(callback)
        self._visitor.when_ready((lambda: self._visitor.with_history(locked)) if history else locked)

    def refresh_when_all_saved(self) -> None:
        """For a page that says when something is unsaved."""
        self._visitor.on_all_saved.append(self._locked(lambda: None if self.is_closed else self.refresh()))

    def _locked(self, callback: Callable[[], object]) -> Callable[[], None]:
        def locked() -> None:
            with self.lock:
                callback()

        return locked

    def publish(self, state: Json) -> None:
        """Have the page draw `state`. Everything in it is visible to the visitor."""
        if self._outer:
            self._outer.emit("inner-state", state=state)
        else:
            self.state = state

    def send(self, content: Any, buffers: Any = None) -> None:
        if self._outer:
            self._outer.emit("inner-message", message=content)
        else:
            super().send(content, buffers)

    def nest(self, inner: "Widget") -> Json:
        """Carry a new widget's state and messages, and give what `python.nest` needs to show it in this one."""
        self.close_inner()
        self._inner, inner._outer = inner, self
        return {"script": inner._esm, "styles": inner._css, "state": inner.state}

    @request
    def tell_inner(self, message: Json) -> None:
        if self._inner:
            self._inner.receive(message)

    def close_inner(self) -> None:
        if self._inner:
            self._inner.close()
            self._inner = None

    @request
    def shown(self, address: Json) -> None:
        visitor().shown_at(address, self.notify)

    def emit(self, event: str, **details: Any) -> None:
        """Tell the page of a one-off event, for `python.on(event, ...)`."""
        self.send({"event": event, **details})

    def notify(self, text: str) -> None:
        """Show a message above the widget."""
        self.emit("notice", text=text)

    def offer_undo(self, done: str, undo: Callable[[], object]) -> None:
        """Say what was done, with a button that calls `undo` and then offers to undo what came before."""
        self._undoable.append((done, undo))
        self.emit("undoable", text=done)

    @request
    def undo_latest(self) -> None:
        if self._undoable:
            self._undoable[-1][1]()
            self._undoable.pop()
        self.emit("undoable", text=self._undoable[-1][0] if self._undoable else None)

    def receive(self, message: object) -> None:
        """Answer one message from the page, with `{id, result}` or `{id, error}`."""
        fields = dict(message) if isinstance(message, dict) else {}
        reply: Json = {"id": fields.pop("id", None)}
        name = str(fields.pop("type", None))
        found = (getattr(owner, name) for owner in (self, *self.parts) if _answers(owner, name))
        with self.lock:
            if (handler := next(found, None)) is None or self.is_closed:
                reply["error"] = _NOT_UNDERSTOOD
            else:
                try:
                    reply["result"] = handler(**fields)
                except Exception as error:
                    reply["error"] = _explain(error)
            self.send(reply)

    def in_background(
        self,
        work: Callable[[], _Result],
        then: Callable[[_Result], object],
        failed: Callable[[str], object] | None = None,
        topic: str | None = None,
    ) -> None:
        """Have the executor run `work`, which should read only a snapshot, then `then(result)` under the lock.

        Of the jobs on one `topic` the latest wins: nothing more is heard of the others, nor of any job once
        the widget is closed. An error's message goes to `failed`, or else onto the page.
        """
        job = background.Job(topic)

        def deliver(callback: Callable[[Any], object], answer: object) -> None:
            with self.lock:
                if not job.is_stale:
                    job.topic = None
                    callback(answer)

        def run() -> None:
            token = background.running.set(job)
            try:
                background.stop_if_stale()
                deliver(then, work())
            except CancelledError:
                pass
            except Exception as error:
                deliver(failed or self.notify, _explain(error))
            finally:
                background.running.reset(token)
                with self.lock:
                    self._jobs.remove(job)
                    self._idle.notify_all()

        with self.lock:
            if not self.is_closed:
                if topic:
                    self.cancel(topic)
                self._jobs.add(job)
                background.executor.submit(run)

    def progress_reporter(self) -> Callable[[int, int], None]:
        """A `progress` function for one background job. It ends the job if stale, and emits "progress"."""
        told = 0.0

        def report(done: int, total: int) -> None:
            nonlocal told
            background.stop_if_stale()
            if total and done / total - told >= 1 / _PROGRESS_STEPS:
                told = done / total
                self.emit("progress", done=told)

        return report

    def is_working_on(self, topic: str) -> bool:
        with self.lock:
            return any(job.topic == topic and not job.is_stale for job in self._jobs)

    def cancel(self, *topics: str) -> None:
        with self.lock:
            for job in self._jobs:
                job.is_stale |= job.topic in topics

    def wait(self, timeout: float = 120) -> None:
        """Block until all background work is done, including any that it started."""
        with self.lock:
            if not self._idle.wait_for(lambda: not self._jobs, timeout):
                raise TimeoutError(f"{self!r} is still working after {timeout} s")

    def close(self) -> None:
        """Remove the widget from the page and stop its work."""
        # The finaliser also calls this, on a widget whose constructor refused its arguments.
        if hasattr(self, "_jobs"):
            with self.lock:
                self.is_closed = True
                self.close_inner()
                for job in self._jobs:
                    job.is_stale = True
            super().close()

    def picture(self) -> str | None:
        """An SVG that stands in for the widget in a stored notebook."""
        return None

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and (svg := self.picture()):
            bundle[0]["image/svg+xml"] = svg
        return bundle


class Task(Generic[_Result]):
    """A widget's latest job on one topic, and then its `result` or `problem`. The widget refreshes when it ends."""

    def __init__(self, widget: Widget, topic: str) -> None:
        self._widget, self._topic = widget, topic
        self.result: _Result | None = None
        self.problem = ""

    @property
    def is_running(self) -> bool:
        return self._widget.is_working_on(self._topic)

    def clear(self, problem: str = "") -> None:
        self._widget.cancel(self._topic)
        self.result, self.problem = None, problem

    def start(self, work: Callable[[], _Result]) -> None:
        def end(result: _Result | None, problem: str = "") -> None:
            self.result, self.problem = result, problem
            self._widget.refresh()

        self.clear()
        self._widget.in_background(work, end, lambda problem: end(None, problem), self._topic)


def _answers(owner: object, name: str) -> bool:
    return getattr(getattr(type(owner), name, None), "is_request", False)


def _explain(error: Exception) -> str:
    """What to tell the visitor. Voila shows a handler's exception nowhere, so none may pass unreported."""
    if isinstance(error, EuchreError):
        return str(error)
    if isinstance(error, pydantic.ValidationError):
        return _NOT_UNDERSTOOD
    _log.error("A widget failed", exc_info=error)
    return f"Something went wrong in the tutor ({type(error).__name__}). Try again, or reload the page."
