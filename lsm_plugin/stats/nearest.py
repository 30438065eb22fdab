"""Finds the exact distance from very many points to the nearest of some thousands of references.

The references may have many dimensions. They are rotated onto their principal axes and split into
small boxes, and the boxes are grouped into crates: a k-d tree of two wide levels. A point is
measured only against the crates and boxes that could hold a nearer reference than the best so far.
Whole boxes are measured at once, in loops that vectorise.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import inline_kernel, kernel

BOX_SIZE = 64  # references in a box
CRATE_SIZE = 32  # boxes in a crate
AXES = 12  # the leading axes bound a box; distances are also summed this many axes at a time
BATCH = 256  # points that are rotated at once
INFINITY_BITS = 0x7F800000
TAKEN_BITS = 0x7FFFFFFF  # sorts after every distance
U = np.uint64  # an unsigned index spares numba its check for negative ones


@dataclass(frozen=True)
class NearestNeighbourIndex:
    """An index of reference points, for finding the distance to the nearest."""

    centre: Floats
    """The mean of the references."""
    rotation: Floats
    """Axes x columns. It weights the columns and rotates them onto the principal axes."""
    boxes: Floats
    """The rotated references, as boxes x axes x BOX_SIZE."""
    bounds: Floats
    """Blocks of AXES x (lowest, highest) x CRATE_SIZE. First comes a block for each crate, with
    the bounds of its boxes. The remaining blocks hold the bounds of the crates themselves."""

    @classmethod
    def of(cls, references: Floats, weights: NDArray) -> NearestNeighbourIndex:
        """Index references of rows x columns. Each column is multiplied by its weight."""
        centre = references.mean(axis=0, dtype=np.float64).astype(np.float32)
        centred = (references - centre).astype(np.float64) * weights
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
        axes = np.pad(axes, ((0, 0), (0, -len(axes) % AXES)))
        pending, box_list = [(centred @ axes).astype(np.float32)], []
        while pending:
            group = pending.pop()
            if len(group) <= BOX_SIZE:
                # A box that is not full repeats its references.
                box_list.append(np.resize(group, (BOX_SIZE, group.shape[1])).T)
            else:
                widest_axis = group[:, :AXES].var(axis=0).argmax()
                order = np.argsort(group[:, widest_axis], kind="stable")
                # Split near the median, so that one side fills whole crates or whole boxes.
                unit = BOX_SIZE * CRATE_SIZE if len(group) > BOX_SIZE * CRATE_SIZE else BOX_SIZE
                half = -(-len(group) // (2 * unit)) * unit
                pending += [group[order[half:]], group[order[:half]]]
        boxes = np.array(box_list)
        crates = _bounds_in_blocks(boxes[:, :AXES], boxes[:, :AXES])
        bounds = np.concatenate([crates, _bounds_in_blocks(crates[:, :, 0], crates[:, :, 1])])
        return cls(centre, (axes.T * weights).astype(np.float32, order="C"), boxes, bounds)

    def distances(self, columns: Floats) -> Floats:
        """Compute the Euclidean distance to the nearest reference, for columns x points."""
        out = np.empty(columns.shape[1], np.float32)
        crates = -(-len(self.boxes) // CRATE_SIZE)
        centred = np.subtract(columns, self.centre[:, None], order="C")
        _search(centred, self.rotation, self.boxes, self.bounds, crates, out)
        return out


def _bounds_in_blocks(lows: Floats, highs: Floats) -> Floats:
    """Arrange the bounds of boxes or of crates in blocks. An empty slot is infinitely far away."""
    limits = np.full(
        (-(-len(lows) // CRATE_SIZE) * CRATE_SIZE, AXES, 2), (np.inf, -np.inf), np.float32
    )
    limits[: len(lows)] = np.stack([lows.min(axis=2), highs.max(axis=2)], axis=2)
    return limits.reshape(-1, CRATE_SIZE, AXES, 2).transpose(0, 2, 3, 1).copy()


@kernel
def _search(
    points: Floats, rotation: Floats, boxes: Floats, bounds: Floats, crates: int, out: Floats
) -> None:
    axes, crate_size, box_size = len(rotation), bounds.shape[3], boxes.shape[2]
    rotated, point = np.empty((axes, BATCH), np.float32), np.empty(axes, np.float32)
    limits, references = bounds.reshape(-1), boxes.reshape(-1)
    # One array holds the squared distances to the crates, then to the boxes of one crate, and then
    # to the references of one box.
    boxes_at = (len(bounds) - crates) * CRATE_SIZE
    references_at = boxes_at + CRATE_SIZE
    squares = np.empty(references_at + BOX_SIZE, np.float32)
    bits = squares.view(np.int32)  # floats that are not negative sort as their bits do
    for n in range(len(out)):
        if n % BATCH == 0:
            _rotate(points, n, rotation, rotated)
        for axis in range(axes):
            point[axis] = rotated[axis, n % BATCH]
        for block in range(len(bounds) - crates):
            _measure_bounds(point, limits, crates + block, crate_size, squares, block * CRATE_SIZE)
        best = np.int32(INFINITY_BITS)
        for _ in range(crates):
            crate = _take_least(bits, 0, crates, best)
            if crate < 0:
                break
            _measure_bounds(point, limits, crate, crate_size, squares, boxes_at)
            for _ in range(crate_size):
                box = _take_least(bits, boxes_at, crate_size, best)
                if box < 0:
                    break
                start, least = (crate * CRATE_SIZE + box) * axes * BOX_SIZE, np.int32(-1)
                for first in range(0, axes, AXES):
                    if least < best:  # or no further axis can make this box the nearest
                        _add_squares(
                            point, first, references, start, box_size, squares, references_at
                        )
                        least = _least(bits, references_at, box_size)
                best = min(best, least)
        bits[0] = best
        out[n] = np.sqrt(squares[0])


@kernel
def _rotate(points: Floats, first: int, rotation: Floats, rotated: Floats) -> None:
    """Rotate a batch of points. BLAS's rounding would depend on a point's place in its batch."""
    size, last = min(BATCH, points.shape[1] - first), len(points) - 1
    for axis in range(len(rotation)):
        for n in range(size):
            rotated[axis, n] = 0
        # Four columns at a time. Those beyond the last get a coefficient of 0.
        for column in range(0, len(points), 4):
            p, q, r, s = column, min(column + 1, last), min(column + 2, last), min(column + 3, last)
            a, b = rotation[axis, p], rotation[axis, q] * np.float32(q > p)
            c, d = rotation[axis, r] * np.float32(r > q), rotation[axis, s] * np.float32(s > r)
            for n in range(size):
                offset = U(first + n)
                rotated[axis, n] += (a * points[p, offset] + b * points[q, offset]) + (
                    c * points[r, offset] + d * points[s, offset]
                )


@inline_kernel
def _measure_bounds(
    point: Floats, limits: Floats, block: int, crate_size: int, squares: Floats, offset: int
) -> None:
    """Write the squared distance to each box or crate in one block of bounds."""
    for n in range(crate_size):
        total, slot = np.float32(0), U(block * AXES * 2 * CRATE_SIZE + n)
        for axis in range(AXES):
            below = limits[slot + U(2 * axis * CRATE_SIZE)] - point[axis]
            above = point[axis] - limits[slot + U((2 * axis + 1) * CRATE_SIZE)]
            gap = below if below > above else above
            gap = gap if gap > 0 else np.float32(0)
            total += gap * gap
        squares[U(offset + n)] = total


@inline_kernel
def _add_squares(
    point: Floats,
    first: int,
    references: Floats,
    start: int,
    count: int,
    squares: Floats,
    offset: int,
) -> None:
    """Add the squared differences along AXES more axes, for each reference of a box."""
    for n in range(count):
        total = squares[U(offset + n)] if first else np.float32(0)
        for axis in range(AXES):
            gap = references[U(start + (first + axis) * BOX_SIZE + n)] - point[U(first + axis)]
            total += gap * gap
        squares[U(offset + n)] = total


@inline_kernel
def _least(bits: NDArray[np.int32], offset: int, count: int) -> np.int32:
    least = bits[U(offset)]
    for n in range(count):
        least = min(least, bits[U(offset + n)])
    return least


@inline_kernel
def _take_least(bits: NDArray[np.int32], offset: int, count: int, limit: np.int32) -> int:
    """Return the index of the least distance and strike it out; -1 unless it is below the limit."""
    least, index = _least(bits, offset, count), -1
    if least < limit:
        index = 0
        while bits[U(offset + index)] != least:
            index += 1
        bits[U(offset + index)] = TAKEN_BITS
    return index
