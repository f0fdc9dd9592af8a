from concurrent.futures import CancelledError
from itertools import count, islice
from threading import Event, Semaphore, Thread, current_thread

import pytest

from euchre_tutor.ai import search
from euchre_tutor.ai.threads import search_many, shared_out
from euchre_tutor.engine import Deal


@pytest.mark.parametrize("threads", ["1", "2"])
def test_endless_jobs_that_share_out_their_own_work_come_back_in_order(threads, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_THREADS", threads)
    sums = search_many(lambda job: sum(shared_out(abs, range(job))), count())
    assert list(islice(sums, 70)) == [sum(range(job)) for job in range(70)]


def test_a_hint_is_answered_while_many_searches_hold_all_their_threads(monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_THREADS", "2")
    begun, hint_is_done, waits = Semaphore(0), Event(), []

    def stuck(_):
        begun.release()
        return hint_is_done.wait(60)  # only a failing run waits it out

    chart = Thread(target=lambda: waits.extend(search_many(stuck, range(2))))
    chart.start()
    assert begun.acquire(timeout=60) and begun.acquire(timeout=60)
    search(Deal.random(1, dealer="E").view("S"), level=1)
    hint_is_done.set()
    chart.join()
    assert waits == [True, True]


@pytest.mark.parametrize(("threads", "most_begun"), [("1", 3), ("2", 7)])
def test_progress_is_told_of_each_job_in_the_callers_thread_and_can_cancel(threads, most_begun, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_THREADS", threads)
    begun, told = [], []

    def progress(done, total):
        told.append((done, total, current_thread()))
        if done == 3:
            raise CancelledError

    with pytest.raises(CancelledError):
        list(search_many(begun.append, range(100), progress))
    assert told == [(done, 100, current_thread()) for done in (1, 2, 3)]
    assert 3 <= len(begun) <= most_begun
