"""The network's weights: 16-bit integers, stored with the name of each input."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from ...engine.compiled.state import Array
from ...engine.errors import listed
from .features import HEAD_WIDTH, HEADS, INPUTS, OUTPUTS, WIDTH

WEIGHTS = Path(__file__).parents[1] / "network.npz"
POINT = 1024  # one point, and an activation of 1
WEIGHT_BITS = 11  # the upper layers' weights have this many bits after the binary point


class Network:
    """The fields of the weights' record. The upper layers have a block of rows for each head."""

    first: Array
    second: Array
    third: Array
    second_bias: Array
    third_bias: Array


NETWORK = np.dtype(
    [
        ("first", np.int16, (len(INPUTS), WIDTH)),
        ("second", np.int16, (HEADS * HEAD_WIDTH, WIDTH)),
        ("third", np.int16, (HEADS * OUTPUTS, HEAD_WIDTH)),
        ("second_bias", np.int32, HEADS * HEAD_WIDTH),
        ("third_bias", np.int32, HEADS * OUTPUTS),
    ],
    align=True,
)


def network_from(weights: Mapping[str, Array], to_train: bool = False) -> Network:
    """Each input gets the row that was trained under its name. Only `to_train` may one start without a row."""
    rows = dict(zip(weights["inputs"].astype(str).tolist(), weights["first"], strict=True))
    if (untrained := [name for name in INPUTS if name not in rows]) and not to_train:
        raise RuntimeError(
            f"The network must be retrained: its weights lack {len(untrained)} of its inputs,"
            f" such as {listed(untrained[:3], 'and')}."
        )
    # Starting on a cache line keeps every vector load inside one.
    memory = np.zeros(NETWORK.itemsize + 64, np.uint8)
    record = memory[-memory.ctypes.data % 64 :][: NETWORK.itemsize].view(NETWORK)
    first = [rows.get(name, np.zeros(WIDTH, np.int16)) for name in INPUTS]
    for name in Network.__annotations__:
        record[name] = first if name == "first" else weights[name]
    return cast(Network, record[0])


@cache
def shipped() -> Network:
    with np.load(WEIGHTS) as weights:
        return network_from(weights)


def fingerprint() -> str:
    """A short hash of the weights alone. Stored figures carry `digest()`, which covers the search too."""
    return hashlib.sha256(cast(bytes, shipped())).hexdigest()[:12]
