"""The threads that compiled work is shared between. Results never depend on how many there are."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
# Called with (done, total) in the caller's own thread. It may raise, which cancels the work.
Progress = Callable[[int, int], object]
_MOST_THREADS, _NAME = 8, "euchre-search"


@cache
def _pool(purpose: str, process: int, threads: int) -> ThreadPoolExecutor:
    # Keyed on the process, because a forked child inherits the pool without its threads.
    return ThreadPoolExecutor(threads, f"{_NAME}-{purpose}")


def thread_count() -> int:
    return max(int(os.environ.get("EUCHRE_TUTOR_THREADS") or min(os.cpu_count() or 1, _MOST_THREADS)), 1)


def _in_order(purpose: str, work: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
    threads = thread_count()
    # A job does its own parts: every thread is busy already, and the other pool is kept for hints.
    if threads == 1 or threading.current_thread().name.startswith(_NAME):
        yield from map(work, jobs)
        return
    begun: deque[Future[Result]] = deque()
    try:
        for job in jobs:
            begun.append(_pool(purpose, os.getpid(), threads).submit(work, job))
            if len(begun) > 2 * threads:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        for unwanted in begun:
            unwanted.cancel()


def shared_out(work: Callable[[Job], Result], parts: Iterable[Job]) -> list[Result]:
    """The parts of one search."""
    return list(_in_order("one", work, parts))


def search_many(
    work: Callable[[Job], Result], jobs: Iterable[Job], progress: Progress | None = None
) -> Iterator[Result]:
    """Each job's result in turn, from threads of their own, so that no hint queues behind them.

    Only a few run ahead of the reader, so the jobs may have no end, and to stop reading cancels the rest.
    """
    return with_progress(_in_order("many", work, jobs), len(jobs) if isinstance(jobs, Sized) else 0, progress)


def with_progress(steps: Iterable[Result], total: int, progress: Progress | None) -> Iterator[Result]:
    for done, step in enumerate(steps, 1):
        if progress:
            progress(done, total)
        yield step
