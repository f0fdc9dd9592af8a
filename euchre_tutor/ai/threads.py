"""The threads that compiled work is shared between. Results never depend on how many there are."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_THREADS = 8


@cache
def _pool(process: int, threads: int) -> ThreadPoolExecutor:
    # Keyed on the process, because a forked child inherits the pool without its threads.
    return ThreadPoolExecutor(threads, "euchre-search")


def thread_count() -> int:
    return max(int(os.environ.get("EUCHRE_TUTOR_THREADS") or min(os.cpu_count() or 1, _MOST_THREADS)), 1)


def shared_out(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    threads = thread_count()
    return list(map(work, jobs) if threads == 1 else _pool(os.getpid(), threads).map(work, jobs))
