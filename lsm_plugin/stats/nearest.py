"""The exact distance from very many points to the nearest of some thousands, in many dimensions.

The references are turned onto their principal axes and cut into small boxes, which lie in crates.
A point measures only to the crates and boxes that could hold a nearer reference than the best so
far, all of a box at once.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import inlined, kernel

LEAF = 64  # references in a box
CRATE = 32  # boxes
AXES = 12  # that bound a box, and that are added between looks at the best so far
BATCH = 256  # points that are turned at once
U = np.uint64


@dataclass(frozen=True)
class Nearest:
    middle: Floats
    turn: Floats
    """Axes x columns."""
    leaves: Floats
    """Boxes x axes x LEAF."""
    bounds: Floats
    """For each crate, of its boxes; then, of the crates: AXES x (lowest, highest) x CRATE."""

    @classmethod
    def of(cls, references: Floats, weights: NDArray) -> Nearest:
        """`references` is rows x columns. Distances are taken after weighting the columns."""
        middle = references.mean(axis=0, dtype=np.float64).astype(np.float32)
        centred = (references - middle).astype(np.float64) * weights
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
        axes = np.pad(axes, ((0, 0), (0, -len(axes) % AXES)))
        pending, leaves = [(centred @ axes).astype(np.float32)], []
        while pending:
            part = pending.pop()
            if len(part) <= LEAF:
                leaves.append(np.resize(part, (LEAF, part.shape[1])).T)
            else:
                order = np.argsort(part[:, part[:, :AXES].var(axis=0).argmax()], kind="stable")
                unit = LEAF * CRATE if len(part) > LEAF * CRATE else LEAF
                half = -(-len(part) // (2 * unit)) * unit
                pending += [part[order[half:]], part[order[:half]]]
        boxes = np.array(leaves)
        crates = _crated(boxes[:, :AXES], boxes[:, :AXES])
        bounds = np.concatenate([crates, _crated(crates[:, :, 0], crates[:, :, 1])])
        return cls(middle, (axes.T * weights).astype(np.float32, order="C"), boxes, bounds)

    def distances(self, columns: Floats) -> Floats:
        out, crates = np.empty(columns.shape[1], np.float32), -(-len(self.leaves) // CRATE)
        centred = np.subtract(columns, self.middle[:, None], order="C")
        _search(centred, self.turn, self.leaves, self.bounds, crates, out)
        return out


def _crated(lows: Floats, highs: Floats) -> Floats:
    """The bounds of some parts, CRATE at a time. An empty place is infinitely far."""
    ends = np.full((-(-len(lows) // CRATE) * CRATE, AXES, 2), (np.inf, -np.inf), np.float32)
    ends[: len(lows)] = np.stack([lows.min(axis=2), highs.max(axis=2)], axis=2)
    return ends.reshape(-1, CRATE, AXES, 2).transpose(0, 2, 3, 1).copy()


@kernel
def _search(
    points: Floats, turn: Floats, leaves: Floats, bounds: Floats, crates: int, out: Floats
) -> None:
    axes, width, leaf = len(turn), bounds.shape[3], leaves.shape[2]
    turned, point = np.empty((axes, BATCH), np.float32), np.empty(axes, np.float32)
    ends, references = bounds.reshape(-1), leaves.reshape(-1)
    # Room for the gaps to the crates, for those to one crate's boxes, and for one box's sums.
    inner, summed = (len(bounds) - crates) * CRATE, (len(bounds) - crates + 1) * CRATE
    room = np.empty(summed + LEAF, np.float32)
    bits = room.view(np.int32)  # floats that are not negative sort as their bits do
    for n in range(len(out)):
        if n % BATCH == 0:
            _turn(points, n, turn, turned)
        for axis in range(axes):
            point[axis] = turned[axis, n % BATCH]
        for shelf in range(len(bounds) - crates):
            _gaps(point, ends, crates + shelf, width, room, shelf * CRATE)
        best = np.int32(0x7F800000)  # infinity
        for _ in range(crates):
            crate = _take_least(bits, 0, crates, best)
            if crate < 0:
                break
            _gaps(point, ends, crate, width, room, inner)
            for _ in range(width):
                box = _take_least(bits, inner, width, best)
                if box < 0:
                    break
                start, least = (crate * CRATE + box) * axes * LEAF, np.int32(-1)
                for first in range(0, axes, AXES):
                    if least < best:
                        _add_squares(point, first, references, start, leaf, room, summed)
                        least = _least(bits, summed, leaf)
                best = min(best, least)
        bits[0] = best
        out[n] = np.sqrt(room[0])


@kernel
def _turn(points: Floats, first: int, turn: Floats, turned: Floats) -> None:
    """Not by BLAS, whose rounding depends on a point's place in its batch."""
    size, last = min(BATCH, points.shape[1] - first), len(points) - 1
    for axis in range(len(turn)):
        for n in range(size):
            turned[axis, n] = 0
        for column in range(0, len(points), 4):
            p, q, r, s = column, min(column + 1, last), min(column + 2, last), min(column + 3, last)
            a, b = turn[axis, p], turn[axis, q] * np.float32(q > p)
            c, d = turn[axis, r] * np.float32(r > q), turn[axis, s] * np.float32(s > r)
            for n in range(size):
                at = U(first + n)
                turned[axis, n] += (a * points[p, at] + b * points[q, at]) + (
                    c * points[r, at] + d * points[s, at]
                )


@inlined
def _gaps(point: Floats, ends: Floats, crate: int, width: int, room: Floats, at: int) -> None:
    """The squared distance to each box of a crate."""
    for n in range(width):
        total, own = np.float32(0), U(crate * AXES * 2 * CRATE + n)
        for axis in range(AXES):
            below = ends[own + U(2 * axis * CRATE)] - point[axis]
            above = point[axis] - ends[own + U((2 * axis + 1) * CRATE)]
            gap = below if below > above else above
            gap = gap if gap > 0 else np.float32(0)
            total += gap * gap
        room[U(at + n)] = total


@inlined
def _add_squares(
    point: Floats, first: int, references: Floats, start: int, count: int, room: Floats, at: int
) -> None:
    for n in range(count):
        total = room[U(at + n)] if first else np.float32(0)
        for axis in range(AXES):
            gap = references[U(start + (first + axis) * LEAF + n)] - point[U(first + axis)]
            total += gap * gap
        room[U(at + n)] = total


@inlined
def _least(bits: NDArray[np.int32], at: int, count: int) -> np.int32:
    least = bits[U(at)]
    for n in range(count):
        least = min(least, bits[U(at + n)])
    return least


@inlined
def _take_least(bits: NDArray[np.int32], at: int, count: int, below: np.int32) -> int:
    """The place of the least, which is then struck out; -1 unless it is below the limit."""
    least, place = _least(bits, at, count), -1
    if least < below:
        place = 0
        while bits[U(at + place)] != least:
            place += 1
        bits[U(at + place)] = 0x7FFFFFFF
    return place
