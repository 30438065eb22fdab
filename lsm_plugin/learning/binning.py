"""Dividing a factor's values into a few classes (bins).

The bins are held as a small decision tree on the factor's columns. A model that gives each bin a
score is then an ensemble of trees, and is saved, mapped and explained like any other.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers
from ..raster.bands import COMPASS
from ..raster.source import Values
from .factors import Factor

EMPTY_COVER = 1e-6  # SHAP divides by a node's cover, so no node may have none


class Node(NamedTuple):
    """A test in the tree of bins. Each side is another test, or the index of a bin."""

    column: int
    """Counted from the factor's first column."""
    threshold: float
    below: Node | int
    at_or_above: Node | int


SECTORS = (*COMPASS, "Flat")


def _compass_tree() -> Node:
    """Tell the sectors apart by the sine and cosine of a direction. Both are 0 on flat ground."""
    north, north_east, east, south_east, south, south_west, west, north_west, flat = range(9)
    sine, cosine = 0, 1
    narrow, wide = math.sin(math.pi / 8), math.cos(math.pi / 8)  # the sines at the sectors' edges
    westward = Node(sine, -wide, west, Node(cosine, 0.0, south_west, north_west))
    eastward = Node(sine, wide, Node(cosine, 0.0, south_east, north_east), east)
    neither = Node(cosine, -0.1, south, Node(cosine, 0.1, flat, north))
    return Node(sine, -narrow, westward, Node(sine, narrow, neither, eastward))


@dataclass(frozen=True)
class Bins:
    """The classes of one factor."""

    labels: list[str]
    tree: Node | int | None
    """None for a categorical factor, which has a column for each class already."""
    limits: tuple[float, ...] = ()
    """For a continuous factor: its lowest value, the edges between bins, and its highest value."""

    @classmethod
    def of(cls, factor: Factor, columns: Values, count: int) -> Bins:
        """Bin a factor, given its columns as rows x columns.

        Categories stay as they are, directions go into eight sectors, and continuous values into
        up to `count` quantiles.
        """
        if factor.kind == "circular":
            return cls(list(SECTORS), _compass_tree())
        if factor.kind == "categorical":
            return cls([*factor.categories, "(any other)"], None)
        ordered = np.sort(columns[:, 0])
        lowest, highest = ordered[0], ordered[-1]
        ranks = np.ceil((len(ordered) - 1) * (np.arange(1, count) / count)).astype(np.intp)
        # Where most values are the lowest, the first bin is that value alone.
        second_lowest = ordered[ordered > lowest].min(initial=np.inf)
        edges = np.unique(np.maximum(ordered[ranks], second_lowest))
        return cls._between((lowest, *edges[np.isfinite(edges)].tolist(), highest))

    @classmethod
    def _between(cls, limits: tuple[float, ...]) -> Bins:
        labels = [f"{low:.4g} to {high:.4g}" for low, high in pairwise(limits)]
        return cls(labels, _bisecting_tree(list(limits[1:-1]), first_bin=0), limits)

    def merge_with_next(self, index: int) -> Bins:
        """Return the bins of a continuous factor, with this one and the next as one."""
        return self._between(self.limits[: index + 1] + self.limits[index + 2 :])

    def classes(self, columns: Values) -> Integers:
        """Return the bin of each row, from the factor's columns as rows x columns."""
        if self.tree is None:
            return np.where(columns.any(axis=1), columns.argmax(axis=1), len(self.labels) - 1)
        return _bin_of(self.tree, columns) + np.zeros(len(columns), np.int64)

    def trees(self, first_column: int, scores: NDArray, cover: NDArray) -> list[NDArray]:
        """Make trees, for `TreeEnsemble.from_trees`, whose sum gives each bin its score.

        Parameters
        ----------
        first_column
            Where the factor's columns start among the model's.
        cover
            The weight of the training rows in each bin.
        """
        if self.tree is not None:
            return [_node_table(self.tree, first_column, scores, cover)]
        # A stump for each category keeps the trees shallow. They share out the 'any other' score.
        *category_scores, other_score = scores
        shared = other_score / len(category_scores)
        return [
            _node_table(
                Node(category, 0.5, 0, 1),
                first_column,
                np.array([0, score - other_score]) + shared,
                np.array([cover.sum() - cover[category], cover[category]]),
            )
            for category, score in enumerate(category_scores)
        ]


def _bin_of(node: Node | int, columns: Values) -> Any:
    if isinstance(node, int):
        return np.int16(node)
    below, above = _bin_of(node.below, columns), _bin_of(node.at_or_above, columns)
    return below + (above - below) * (columns[:, node.column] >= np.float32(node.threshold))


def _node_table(tree: Node | int, first_column: int, scores: NDArray, cover: NDArray) -> NDArray:
    """Lay out a tree breadth first, as rows of left, right, column, value and cover."""
    queue, table = [tree], list[list[Any]]()
    for node in queue:  # grows as it is read
        if isinstance(node, int):
            table.append([-1, -1, 0, scores[node], cover[node] + EMPTY_COVER])
        else:
            table.append(
                [len(queue), len(queue) + 1, first_column + node.column, node.threshold, 0]
            )
            queue += [node.below, node.at_or_above]
    for entry in reversed(table):  # a test's cover is the sum of its two sides'
        left, right = entry[:2]
        if left >= 0:
            entry[-1] = table[left][-1] + table[right][-1]
    return np.transpose(table)


def _bisecting_tree(edges: list[float], first_bin: int) -> Node | int:
    if not edges:
        return first_bin
    middle = len(edges) // 2
    return Node(
        column=0,
        threshold=edges[middle],
        below=_bisecting_tree(edges[:middle], first_bin),
        at_or_above=_bisecting_tree(edges[middle + 1 :], first_bin + middle + 1),
    )
