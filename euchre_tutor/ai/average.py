"""A measured mean, with its margin."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..engine.compiled.state import Array

Z_95 = 1.96


class Average(NamedTuple):
    """A mean over some deals, and the half-width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, values: Sequence[float] | Array, digits: int = 4) -> "Average":
        margin = Z_95 * float(np.std(values, ddof=1)) / len(values) ** 0.5
        return cls(round(fmean(values), digits), round(margin, digits))

    @property
    def points(self) -> float:
        """The mean, as a match calls it."""
        return self.mean

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval lies on that side of zero, otherwise 0."""
        return 1 if self.mean > self.margin else -1 if self.mean < -self.margin else 0

    def __str__(self) -> str:
        return f"{self.mean:+.3f} ± {self.margin:.3f}"
