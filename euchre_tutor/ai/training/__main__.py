"""Train the network by self-play. Run it again with the same folder to resume."""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from ...engine import Rules
from ...engine import state as s
from ...engine.state import Array
from ..arena import quick_match
from ..network import WEIGHTS, Network, network_from
from ..playout import BARE_NETWORK, CLUB
from .learner import Learner
from .selfplay import EXAMPLE, generate, new_workbench
from .tables import training_tables

_BATCH, _ROUND, _STEPS_A_ROUND, _ROUNDS_KEPT = 2048, 16_384, 20, 160
_FIRST_RATE, _LAST_RATE = 1e-3, 4e-5
_CHECKPOINT_SECONDS = 60
_RAW = np.dtype((np.void, EXAMPLE.itemsize))  # numpy moves plain bytes far faster than records


def _report(network: Network, examples: Array, minutes: float, seen: int) -> None:
    """The score alone hides a network that never goes alone, so show what it bids too."""
    bids = examples["chosen"][(examples["chosen"] >= s.PASS) & (examples["chosen"] < s.MISDEAL)]
    result = quick_match(BARE_NETWORK, CLUB, Rules(stick_the_dealer=True), 10_000, seed=0, network=network)
    print(
        f"{minutes:6.1f} min  {seen / 1e6:6.1f}M decisions  against level 3 {result}"
        f"  pass {np.mean(bids == s.PASS):.0%}, alone {np.mean(bids >= s.ALONE):.1%}",
        flush=True,
    )


def _save(path: Path, arrays: dict[str, Array]) -> None:
    draft = path.with_name("draft.npz")
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)


def train(minutes: float, folder: Path, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, learner, done, seen = (
        folder / "checkpoint.npz",
        Learner.untrained(np.random.default_rng(seed)),
        0.0,
        0,
    )
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            learner, done, seen = Learner(saved["memory"]), float(saved["minutes"]), int(saved["seen"])
    rng, bench = np.random.default_rng([seed, seen]), new_workbench()
    tables, worths = training_tables(12_000, seed + seen)

    def play(progress: float, key: int, network: Network) -> Array:
        examples = np.zeros(_ROUND, EXAMPLE)
        generate(tables, worths, network, bench, 0.03 + 0.4 * max(1 - 4 * progress, 0) ** 2, key, examples)
        return examples

    kept, rounds = np.zeros(_ROUNDS_KEPT * _ROUND, EXAMPLE), 0
    fresh = play(done / minutes, int(rng.integers(2**62)), network_from(learner.as_integers()))
    start, last_saved = time.monotonic() - 60 * done, time.monotonic()
    with ThreadPoolExecutor(1) as player, threadpool_limits(1):
        while done < minutes:
            progress, network = done / minutes, network_from(learner.as_integers())
            playing = player.submit(play, progress, int(rng.integers(2**62)), network)
            kept.view(_RAW).reshape(_ROUNDS_KEPT, _ROUND)[rounds % _ROUNDS_KEPT] = fresh.view(_RAW)
            rounds, seen = rounds + 1, seen + _ROUND
            # A few steps only while few examples are kept, or they would be learned by heart.
            for _ in range(min(_STEPS_A_ROUND, 1 + rounds // 2)):
                picks = rng.integers(min(rounds, _ROUNDS_KEPT) * _ROUND, size=_BATCH)
                picks = picks[np.argsort(kept["head"][picks], kind="stable")]
                learner.step(
                    kept.view(_RAW)[picks].view(EXAMPLE),
                    _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 - progress),
                )
            fresh, done = playing.result(), (time.monotonic() - start) / 60
            if time.monotonic() - last_saved > _CHECKPOINT_SECONDS or done >= minutes:
                last_saved = time.monotonic()
                _save(
                    checkpoint, {"memory": learner.memory, "minutes": np.array(done), "seen": np.array(seen)}
                )
                _save(folder / WEIGHTS.name, learner.as_integers())
                _report(network, fresh, done, seen)
    print(f"To use it, copy {folder / WEIGHTS.name} over {WEIGHTS}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m euchre_tutor.ai.training", description=__doc__)
    parser.add_argument(
        "--minutes", type=float, default=60, help="in all, counting what was done before a resume"
    )
    parser.add_argument("--folder", type=Path, default=Path("checkpoints"))
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
