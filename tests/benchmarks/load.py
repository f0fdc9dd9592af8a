"""Many visitors at `euchre-tutor serve` on loopback, and the machine that a class therefore needs.

    python -m tests.benchmarks.load [--visitors 20] [--minutes 5] [--hands 200] [--unshared]

Each visitor speaks the page's protocol: a move every 5 s, a hint every 30 s, level-4 opponents. Halfway,
one visitor's kernel is killed and that visitor reloads. At the end everyone reloads and must have lost
nothing. The baselines are a visitor who has the server to themselves, and a kernel with nothing loaded.
With --unshared each kernel loads the tutor itself, as on Windows and macOS and under JupyterHub.
The exit status is 1 if a target is missed.
"""

import argparse
import math
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil
from jupyter_client.manager import start_new_kernel

from euchre_tutor.paths import LESSONS
from euchre_tutor.records.saves import record_from_text
from euchre_tutor.server.app import PUBLIC_SPARES
from tests.servers import COMMAND, running, serving_folder
from tests.visitor import TableVisitor

MB = 1e6
MOVE_SECONDS = 5
MOVES_PER_HINT = 6
# Sizing leaves this much of the processor idle, so that hints do not queue.
HEADROOM = 0.5


@dataclass
class Visit:
    """What one visitor saw, and what their kernels cost."""

    moves: int = 0
    hints: list[float] = field(default_factory=list)
    errors: list[object] = field(default_factory=list)
    lost_games: int = 0
    resident: float = 0
    private: float = 0
    cpu: float = 0


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def kernel_of(visitor):
    return visitor.server.kernels()[visitor.kernel_id]


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def modest(seed):
    """Picks any legal move but going alone, which would shorten most hands."""
    rng = random.Random(seed)
    return lambda legal: rng.choice([action for action in legal if "alone" not in action] or legal)


def resumes(visitor):
    """Whether a reload loses nothing. After a game's last hand it deals anew, and that game must be saved."""
    before, game_over = visitor.position, visitor.state["game_over"]
    after = visitor.sit_down().position
    if not game_over:
        return after == before
    games = [record_from_text(text) for key, text in visitor.saves.items() if key.startswith("game/")]
    return bool(games) and list(max(games, key=lambda game: game.time).score) == before["score"]


def visit(visitor, number, start, seconds, kill):
    seen, choose, kernel = Visit(), modest(number), kernel_of(visitor)
    seen.cpu -= cpu_seconds(kernel)
    moves = int(seconds / MOVE_SECONDS)
    # People do not move in step, nor ask for hints in step.
    rng = random.Random(number)
    start, hint_due = start + rng.uniform(0, MOVE_SECONDS), rng.randrange(MOVES_PER_HINT)
    try:
        for move in range(moves):
            time.sleep(max(0, start + move * MOVE_SECONDS - time.monotonic()))
            if kill and move == moves // 2:
                seen.cpu += cpu_seconds(kernel)
                kernel.kill()
                seen.lost_games += not resumes(visitor)
                kernel = kernel_of(visitor)
                seen.cpu -= cpu_seconds(kernel)
            if move >= hint_due and visitor.state["legal"]:
                seen.hints.append(timed(visitor.hint))
                hint_due += MOVES_PER_HINT
            visitor.act(choose)
            seen.moves += 1
            seen.resident = max(seen.resident, kernel.memory_info().rss / MB)
        seen.private = kernel.memory_full_info().uss / MB
        seen.cpu += cpu_seconds(kernel)
    except Exception as error:
        seen.errors.append(error)
    seen.errors += visitor.errors
    return seen


def empty_kernel():
    manager, client = start_new_kernel(extra_arguments=["--IPKernelApp.log_level=ERROR"])
    try:
        return psutil.Process(manager.provisioner.pid).memory_info().rss / MB
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def alone(server, hands):
    """One visitor plays at full speed, with a hint a hand. Returns hint times, and memory after each hand."""
    visitor, choose = TableVisitor(server).sit_down(), modest(0)
    kernel, hints, memory = kernel_of(visitor), [], []
    while len(memory) < hands:
        if visitor.state["legal"] and len(hints) <= len(memory):
            hints.append(timed(visitor.hint))
        visitor.act(choose)
        if visitor.state["hand_over"]:
            memory.append(kernel.memory_info().rss / MB)
    assert not visitor.errors, visitor.errors
    visitor.disconnect()
    server.end_kernel(visitor.kernel_id)
    return hints, memory


def crowd(server, count, seconds):
    """Print the figures for `count` visitors at once, and return each target with whether it was met."""
    host = psutil.Process(server.process.pid)
    visitors = [TableVisitor(server) for _ in range(count)]
    with ThreadPoolExecutor(count) as pool:
        seating = -cpu_seconds(host)
        arrivals = list(pool.map(lambda visitor: timed(visitor.sit_down), visitors))
        seating += cpu_seconds(host)
        opening = seating / count + np.mean([cpu_seconds(kernel_of(visitor)) for visitor in visitors])
        start, host_cpu = time.monotonic(), -cpu_seconds(host)
        visits = list(pool.map(lambda n: visit(visitors[n], n, start, seconds, kill=n == 0), range(count)))
        host_cpu += cpu_seconds(host)
        host_memory = host.memory_info().rss / MB
        helpers = set(server.children()) - set(server.kernels().values())
        helpers_memory = sum(helper.memory_info().rss for helper in helpers) / MB
        lost = sum(seen.lost_games for seen in visits) + list(pool.map(resumes, visitors)).count(False)

    errors = [error for seen in visits for error in seen.errors]
    hints = [took for seen in visits for took in seen.hints]
    resident, private = max(seen.resident for seen in visits), np.mean([seen.private for seen in visits])
    share = (sum(seen.cpu for seen in visits) + host_cpu) / count / seconds
    print(f"\n{count} visitors for {seconds:.0f} s: {sum(seen.moves for seen in visits)} moves")
    print(f"  Errors {len(errors)}, lost games {lost} (one kernel killed, then everyone reloaded)", *errors)
    print(f"  {len(hints)} hints: {spread(hints)}")
    print(f"  Arriving all at once: seated after {np.median(arrivals):.1f} s, the last {max(arrivals):.1f} s")
    print(f"  Memory per visitor: at most {resident:.0f} MB resident; on average {private:.0f} MB its own")
    # The kernels' common pages are the preheated original's; without one, they are the libraries'.
    common = max(helpers_memory, resident - private)
    print(f"  Memory of the server itself: {host_memory:.0f} MB; common to the kernels: {common:.0f} MB")
    print(f"  CPU per visitor, the server's share included: {share:.2%} of a core")
    print(f"  CPU to open a page, likewise: {opening:.1f} s")
    print(f"\nSizing, with {HEADROOM:.0%} of the processor spare and a new page every five minutes each")
    for learners in (30, 300):
        memory = host_memory + common + (learners + PUBLIC_SPARES) * private
        cores = learners * (share + opening / 300) / (1 - HEADROOM)
        print(f"  {learners} learners: {memory / 1000:.1f} GB, {math.ceil(cores)} cores ({cores:.1f})")
    return {
        "no error": not errors,
        "no lost game": not lost,
        "95% of hints within 1.5 s": np.percentile(hints, 95) <= 1.5,
        "under 250 MB each": resident < 250,
    }


def spread(times):
    return f"median {np.median(times):.2f} s, 95% within {np.percentile(times, 95):.2f} s"


def serve(home, seats, unshared):
    if unshared:
        return serving_folder(LESSONS, home, public=True, max_visitors=seats, start_method="spawn")
    return running([*COMMAND, "serve", "--max-visitors", seats], home)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--visitors", type=int, default=20)
    parser.add_argument("--minutes", type=float, default=5)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--unshared", action="store_true")
    asked = parser.parse_args()

    print(f"{psutil.cpu_count()} cores. A kernel with nothing loaded: {empty_kernel():.0f} MB resident")
    with tempfile.TemporaryDirectory() as home, serve(Path(home), asked.visitors, asked.unshared) as server:
        hints, memory = alone(server, asked.hands)
        # The first hands fill caches; what matters is whether memory goes on growing.
        settled = len(memory) // 4
        marks = ", ".join(f"{memory[n]:.1f} MB after {n + 1}" for n in (0, settled, len(memory) - 1))
        print(f"\nOne visitor alone, {asked.hands} hands\n  {len(hints)} hints: {spread(hints)}\n  {marks}")
        targets = crowd(server, asked.visitors, asked.minutes * 60)
        targets["memory flat (under 5 MB after the first quarter)"] = memory[-1] - memory[settled] < 5
    print()
    for target, met in targets.items():
        print(f"{'met   ' if met else 'MISSED'} {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
