"""The exact distance from very many points to the nearest of some thousands, in many dimensions.

The references are turned onto their principal axes and cut into small boxes. A point measures
only to the boxes that could hold a nearer reference than the best so far, all of a box at once.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import inlined, kernel

Floats = NDArray[np.float32]
LEAF = 64  # references in a box
BOUNDED = 12  # axes on which boxes are bounded


@dataclass(frozen=True)
class Nearest:
    middle: Floats
    turn: Floats
    """Columns x axes."""
    leaves: Floats
    """Boxes x axes x LEAF."""
    bounds: Floats
    """Axes x (lowest, highest) x boxes."""

    @classmethod
    def of(cls, references: Floats, weights: NDArray) -> Nearest:
        """`references` is rows x columns. Distances are taken after weighting the columns."""
        middle = references.mean(axis=0, dtype=np.float64).astype(np.float32)
        centred = (references - middle).astype(np.float64) * weights
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
        axes = np.pad(axes, ((0, 0), (0, -len(axes) % 4)))
        pending, leaves = [(centred @ axes).astype(np.float32)], []
        while pending:
            part = pending.pop()
            if len(part) <= LEAF:
                leaves.append(np.resize(part, (LEAF, part.shape[1])).T)
            else:
                order = np.argsort(part[:, part.var(axis=0).argmax()], kind="stable")
                half = -(-len(part) // (2 * LEAF)) * LEAF
                pending += [part[order[:half]], part[order[half:]]]
        boxes = np.array(leaves)
        bounds = np.stack(
            [boxes[:, :BOUNDED].min(axis=2).T, boxes[:, :BOUNDED].max(axis=2).T], axis=1
        )
        turn = np.ascontiguousarray(axes * weights[:, None], np.float32)
        return cls(middle, turn, boxes, np.ascontiguousarray(bounds))

    def distances(self, columns: Floats) -> Floats:
        out = np.empty(columns.shape[1], np.float32)
        _search(
            np.ascontiguousarray(columns.T), self.middle, self.turn, self.leaves, self.bounds, out
        )
        return out


@kernel
def _search(
    points: Floats, middle: Floats, turn: Floats, leaves: Floats, bounds: Floats, out: Floats
) -> None:
    axes, boxes = turn.shape[1], len(leaves)
    point, gaps, sums = (
        np.empty(axes, np.float32),
        np.empty(boxes, np.float32),
        np.empty(LEAF, np.float32),
    )
    # Floats that are not negative sort as their bits do, and a least integer vectorises.
    gap_bits, sum_bits, zero = gaps.view(np.int32), sums.view(np.int32), np.float32(0)
    for n in range(len(points)):
        point[:] = 0
        for column in range(len(middle)):
            value = points[n, column] - middle[column]
            for axis in range(axes):
                point[axis] += value * turn[column, axis]
        gaps[:] = 0
        for axis in range(len(bounds)):
            at, low, high = point[axis], bounds[axis, 0], bounds[axis, 1]
            for box in range(boxes):
                gap = low[box] - at if low[box] - at > at - high[box] else at - high[box]
                gap = gap if gap > zero else zero
                gaps[box] += gap * gap
        best = _measure(
            point, leaves[_place_of_least(gap_bits)], sums, sum_bits, np.int32(2**31 - 1)
        )
        for box in range(boxes):
            if gap_bits[box] < best:
                best = _measure(point, leaves[box], sums, sum_bits, best)
        sum_bits[0] = best
        out[n] = np.sqrt(sums[0])


@inlined
def _least(bits: NDArray[np.int32], count: int) -> np.int32:
    least = bits[0]
    for n in range(count):
        least = min(least, bits[n])
    return least


@inlined
def _place_of_least(bits: NDArray[np.int32]) -> int:
    least, place = _least(bits, len(bits)), 0
    while bits[place] != least:
        place += 1
    return place


@kernel
def _measure(
    point: Floats, leaf: Floats, sums: Floats, bits: NDArray[np.int32], best: np.int32
) -> np.int32:
    """The bits of the least squared distance so far. Gives up once no sum can stay below it."""
    for n in range(LEAF):
        sums[n] = 0
    for first in range(0, len(point), 4):
        a, b, c, d = point[first], point[first + 1], point[first + 2], point[first + 3]
        p, q, r, s = leaf[first], leaf[first + 1], leaf[first + 2], leaf[first + 3]
        for n in range(LEAF):
            sums[n] += ((p[n] - a) ** 2 + (q[n] - b) ** 2) + ((r[n] - c) ** 2 + (s[n] - d) ** 2)
        if first % 8 and _least(bits, LEAF) >= best:
            return best
    return min(best, _least(bits, LEAF))
