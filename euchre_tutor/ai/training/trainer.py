"""A training run: its examples, its schedule and its checkpoints."""

from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from ...engine.compiled.state import Array
from ...engine.dealing import derived
from ..average import Average
from ..network.weights import WEIGHTS, network_from
from .learner import Learner
from .selfplay import EXAMPLE, Networks, generate, new_workbench, play_match
from .tables import best_response_tables, training_tables

_BATCH, _EXAMPLES_KEPT = 2048, 2_600_000
# One playout is a noisy target, so trained weights take small steps, or the noise undoes what they know.
_FIRST_RATE, _FIRST_RATE_IF_TRAINED, _LAST_RATE = 1e-3, 6e-5, 1e-5
_WARM_UP = 1_000_000  # decisions, while Adam learns the size of the gradients
_RAW = np.dtype((np.void, EXAMPLE.itemsize))  # numpy moves plain bytes far faster than records


class Trainer:
    """Resumes from the folder's checkpoint if it has one. `progress` runs from 0 to 1 over the whole run.

    It begins with random weights, or with those of `start`. A `best_response` learns only to beat those.
    """

    def __init__(
        self,
        folder: Path,
        seed: int,
        table_count: int = 12_000,
        start: Path | None = None,
        best_response: bool = False,
    ) -> None:
        self._checkpoint, self.weights = folder / "checkpoint.npz", folder / WEIGHTS.name
        with np.load(start or WEIGHTS) as weights:
            self._frozen = network_from(weights, to_train=True)
        self._is_trained, self.minutes, self.seen = bool(start or best_response), 0.0, 0
        rng = np.random.default_rng(seed)
        self.learner = Learner.starting_from(self._frozen) if self._is_trained else Learner.untrained(rng)
        if self._checkpoint.exists():
            with np.load(self._checkpoint) as saved:
                self.learner = Learner(saved["memory"])
                self.minutes, self.seen = float(saved["minutes"]), int(saved["seen"])
        self._key = derived(seed, self.seen)
        self._rng, self._bench = np.random.default_rng(self._key), new_workbench()
        self._tables = best_response_tables() if best_response else training_tables(table_count, self._key)
        self._kept, self._added = np.zeros(_EXAMPLES_KEPT, _RAW), 0

    def play(self, progress: float, size: int) -> Array:
        """New examples. Early on it tries many bids: with too few, it never learns to go alone."""
        examples, self._key = np.zeros(size, EXAMPLE), derived(self._key, "next")
        temperature = 0.03 if self._is_trained else 0.03 + 0.4 * max(1 - 4 * progress, 0) ** 2
        generate(self._tables, self._networks(), self._bench, temperature, self._key, examples)
        return examples

    def against_start(self, deals: int, bidding: bool = True, play: bool = True) -> Average:
        """A duplicate match with the frozen weights, which also make whichever decisions are left out."""
        tables, net_points = best_response_tables(), np.zeros(deals)
        for team in range(2):
            hands, learning = np.repeat(tables.deals[:1], deals), tables.learning[team] & (bidding, play)
            play_match(hands, tables.styles[0], learning, self._networks(), new_workbench())
            net_points += (hands["points"][:, team] - hands["points"][:, 1 - team]) / 2
        return Average.of(net_points)

    def _networks(self) -> Networks:
        return Networks(network_from(self.learner.as_integers()), self._frozen)

    @threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]  # the matrices are too small to share out
    def learn(self, examples: Array, progress: float, steps: int) -> None:
        self._kept[(self._added + np.arange(len(examples))) % _EXAMPLES_KEPT] = examples.view(_RAW)
        self._added, self.seen = self._added + len(examples), self.seen + len(examples)
        first_rate = _FIRST_RATE_IF_TRAINED if self._is_trained else _FIRST_RATE
        rate = _LAST_RATE + (first_rate - _LAST_RATE) * (1 - progress)
        if self._is_trained:
            rate, steps = rate * min(self.seen / _WARM_UP, 1), min(steps, len(examples) // _BATCH)
        for _ in range(steps):
            batch = self._kept[self._rng.integers(min(self._added, _EXAMPLES_KEPT), size=_BATCH)]
            batch = batch[np.argsort(batch.view(EXAMPLE)["head"], kind="stable")]
            self.learner.step(batch.view(EXAMPLE), rate)

    def save(self, minutes: float) -> None:
        self.minutes = minutes
        _write(self.weights, self.learner.as_integers())
        _write(
            self._checkpoint,
            {"memory": self.learner.memory, "minutes": np.array(minutes), "seen": np.array(self.seen)},
        )


def _write(path: Path, arrays: dict[str, Array]) -> None:
    # By way of a draft, so that a kill leaves the last checkpoint whole.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name("draft.npz")
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)
