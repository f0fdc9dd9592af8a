"""The policy network: what each choice is worth beside the others, in integers so that every CPU agrees."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from ..engine.jit import inner
from ..engine.state import Array, State
from .features import FACTS, HEAD_WIDTH, HEADS, OUTPUTS, WIDTH, Mind, describe
from .vectors import dot_product, row_summer

WEIGHTS = Path(__file__).with_name("network.npz")
POINT = 1024  # one point, and an activation of 1
WEIGHT_BITS = 11  # the upper layers' weights have this many bits after the binary point
FIRST_CEILING, SECOND_CEILING = 8, 16


class Network:
    """The fields of the weights' record. The upper layers have a block of rows for each head."""

    first: Array
    second: Array
    third: Array
    second_bias: Array
    third_bias: Array


NETWORK = np.dtype(
    [
        ("first", np.int16, (FACTS, WIDTH)),
        ("second", np.int16, (HEADS * HEAD_WIDTH, WIDTH)),
        ("third", np.int16, (HEADS * OUTPUTS, HEAD_WIDTH)),
        ("second_bias", np.int32, HEADS * HEAD_WIDTH),
        ("third_bias", np.int32, HEADS * OUTPUTS),
    ],
    align=True,
)
_sum_rows = row_summer(WIDTH, FIRST_CEILING * POINT)
_wide_dot, _narrow_dot = dot_product(WIDTH), dot_product(HEAD_WIDTH)


def network_from(weights: Mapping[str, Array]) -> Network:
    # Starting on a cache line keeps every vector load inside one.
    memory = np.zeros(NETWORK.itemsize + 64, np.uint8)
    record = memory[-memory.ctypes.data % 64 :][: NETWORK.itemsize].view(NETWORK)
    for name in Network.__annotations__:
        record[name] = weights[name]
    return cast(Network, record[0])


@cache
def shipped() -> Network:
    with np.load(WEIGHTS) as weights:
        return network_from(weights)


def fingerprint() -> str:
    """A short hash of the weights, by which generated data can tell that it is stale."""
    return hashlib.sha256(cast(bytes, shipped())).hexdigest()[:12]


@inner
def evaluate(deal: State, choices: int, network: Network, mind: Mind) -> int:
    """Fill in the mind's values, and return the place of the best choice."""
    describe(deal, choices, mind)
    _sum_rows(network.first, mind.facts, mind.fact_count, mind.first_layer)
    for unit in range(HEAD_WIDTH):
        row = mind.head * HEAD_WIDTH + unit
        total = _wide_dot(mind.first_layer, network.second, row) + network.second_bias[row]
        mind.second_layer[unit] = min(max(total >> WEIGHT_BITS, 0), SECOND_CEILING * POINT)
    best = 0
    for place in range(mind.choice_count):
        row = mind.head * OUTPUTS + mind.outputs[place]
        mind.values[place] = (
            _narrow_dot(mind.second_layer, network.third, row) + network.third_bias[row] >> WEIGHT_BITS
        )
        if mind.values[place] > mind.values[best]:
            best = place
    return best
