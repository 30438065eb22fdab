"""A factor's values in a few classes, as a small decision tree on its columns."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..raster.bands import COMPASS
from ..raster.source import Values
from .factors import Factor

Branch = int | tuple[int, float, "Branch", "Branch"]
"""A class, or a split: column within the factor, threshold, below it, and at or above it."""

SECTORS = (*COMPASS, "Flat")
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
    tree: Branch | None
    """None for categories, which have a column each."""
    limits: tuple[float, ...] = ()
    """For an amount: its lowest value, the edges between its classes, and its highest value."""

    @classmethod
    def of(cls, factor: Factor, columns: Values, count: int) -> Bins:
        """Categories as they are, directions by eighths, and amounts in `count` equal shares."""
        if factor.kind == "circular":
            return cls(list(SECTORS), _COMPASS)
        if factor.kind == "categorical":
            return cls([*factor.categories, "(any other)"], None)
        ordered = np.sort(columns[:, 0])
        lowest, places = ordered[0], np.ceil((len(ordered) - 1) * (np.arange(1, count) / count))
        edges = ordered[places.astype(np.intp)]
        # Where most values are the lowest, the first class is that value alone.
        edges = np.unique(np.maximum(edges, ordered[ordered > lowest].min(initial=np.inf)))
        edges = edges[np.isfinite(edges)].tolist()
        return cls._between((lowest, *edges, ordered[-1]))

    @classmethod
    def _between(cls, limits: tuple[float, ...]) -> Bins:
        labels = [f"{low:.4g} to {high:.4g}" for low, high in pairwise(limits)]
        return cls(labels, _halved(list(limits[1:-1]), 0), limits)

    def merged(self, lower: int) -> Bins:
        """With this class of an amount and the next as one."""
        return self._between(self.limits[: lower + 1] + self.limits[lower + 2 :])

    def classes(self, columns: Values) -> NDArray[np.int64]:
        if self.tree is None:
            return np.where(columns.any(axis=1), columns.argmax(axis=1), len(self.labels) - 1)
        return _classes(self.tree, columns) + np.zeros(len(columns), np.int64)

    def trees(self, first_column: int, values: NDArray, cover: NDArray) -> list[NDArray]:
        """That give each class its value. A stump for each category keeps them shallow."""
        if self.tree is not None:
            return [_nodes(self.tree, first_column, values, cover)]
        other, share = values[-1], values[-1] / (len(values) - 1)
        return [
            _nodes(
                (n, 0.5, 0, 1),
                first_column,
                np.array([0, value - other]) + share,
                np.array([cover.sum() - own, own]),
            )
            for n, (value, own) in enumerate(zip(values[:-1], cover, strict=False))
        ]


def _classes(branch: Branch, columns: Values) -> Any:
    if isinstance(branch, int):
        return np.int16(branch)
    column, threshold, *sides = branch
    below, above = (_classes(side, columns) for side in sides)
    return below + (above - below) * (columns[:, column] >= np.float32(threshold))


def _nodes(tree: Branch, first_column: int, values: NDArray, cover: NDArray) -> NDArray:
    """Rows of left, right, column, value and cover."""
    branches, nodes = [tree], list[list[Any]]()
    for branch in branches:  # grows as it is read
        if isinstance(branch, int):
            nodes.append([-1, -1, 0, values[branch], cover[branch] + 1e-6])
        else:
            nodes.append([len(branches), len(branches) + 1, first_column + branch[0], branch[1], 0])
            branches += branch[2:]
    for node in reversed(nodes):
        if node[0] >= 0:
            node[4] = nodes[node[0]][4] + nodes[node[1]][4]
    return np.transpose(nodes)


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
