"""A factor's values in a few classes, as a small decision tree on its columns."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..raster.source import Values
from .factors import Factor

Branch = int | tuple[int, float, "Branch", "Branch"]
"""A class, or a split: column within the factor, threshold, below it, and at or above it."""

SECTORS = (
    "North",
    "North-east",
    "East",
    "South-east",
    "South",
    "South-west",
    "West",
    "North-west",
    "Flat",
)
_NEAR, _FAR = math.sin(math.pi / 8), math.cos(math.pi / 8)
_BY_COSINE = (1, -0.1, 4, (1, 0.1, 8, 0))
_COMPASS: Branch = (
    0,
    -_NEAR,
    (0, -_FAR, 6, (1, 0.0, 5, 7)),
    (0, _NEAR, _BY_COSINE, (0, _FAR, (1, 0.0, 3, 1), 2)),
)


@dataclass(frozen=True)
class Bins:
    labels: list[str]
    tree: Branch

    @classmethod
    def of(cls, factor: Factor, columns: Values, count: int) -> Bins:
        """Categories as they are, directions by eighths, and amounts in `count` equal shares."""
        if factor.kind == "circular":
            return cls(list(SECTORS), _COMPASS)
        if factor.kind == "categorical":
            tree: Branch = len(factor.categories)
            for index in reversed(range(len(factor.categories))):
                tree = (index, 0.5, tree, index)
            return cls([*factor.categories, "(any other)"], tree)
        edges = np.unique(np.quantile(columns[:, 0], np.arange(1, count) / count, method="higher"))
        lowest = columns[:, 0].min()
        # Where most values are the lowest, the first class is that value alone.
        edges = np.unique(
            np.where(edges > lowest, edges, columns[columns > lowest].min(initial=np.inf))
        )
        edges = edges[np.isfinite(edges)].tolist()
        ends = [lowest, *edges, columns[:, 0].max()]
        return cls([f"{low:.4g} to {high:.4g}" for low, high in pairwise(ends)], _halved(edges, 0))

    def classes(self, columns: Values) -> NDArray[np.int64]:
        found, pending = np.empty(len(columns), np.int64), [(self.tree, np.arange(len(columns)))]
        while pending:
            branch, rows = pending.pop()
            if isinstance(branch, int):
                found[rows] = branch
            else:
                above = columns[rows, branch[0]] >= np.float32(branch[1])
                pending += [(branch[2], rows[~above]), (branch[3], rows[above])]
        return found


def _halved(edges: list[float], first: int) -> Branch:
    if not edges:
        return first
    middle = len(edges) // 2
    return (
        0,
        edges[middle],
        _halved(edges[:middle], first),
        _halved(edges[middle + 1 :], first + middle + 1),
    )
