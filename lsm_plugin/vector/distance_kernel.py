"""Exact distance from cell centres to the nearest of many line segments.

A tile is halved again and again, and each part keeps only the segments that can be nearest to one
of its cells. Distance to a segment is convex, so it is at least its tangent plane at the part's
middle, and at most what its values at the corners span. A segment whose tangent plane lies above
the distance to the middle's nearest segment at all four corners is therefore nearest nowhere.
"""

import numpy as np

from ..core.arrays import Doubles, Floats
from ..core.kernels import inline_kernel, kernel

Extent = tuple[float, float]
"""The least and the greatest value of a coordinate."""

MAX_LEAF_SIDE = 32  # cells on the side of the largest part that is measured cell by cell
FEW_SEGMENTS = 12  # segments; a part with more is halved further
MIN_LEAF_SIDE = 8  # cells on a side
MAX_PENDING = 64  # parts that wait at once: one for each halving
SEGMENT_ROWS = 5
unsigned = np.uint64  # for an unsigned index, numba leaves out the test for a negative one
SLACK = 1e-6  # metres; covers rounding


@inline_kernel
def _offset_from(
    x: float, y: float, x0: float, y0: float, run: float, rise: float, inverse: float
) -> tuple[float, float]:
    """The vector to a point from the nearest point of a segment."""
    along = ((x - x0) * run + (y - y0) * rise) * inverse
    along = 0.0 if along < 0 else along
    along = 1.0 if along > 1 else along
    return x - x0 - along * run, y - y0 - along * rise


@inline_kernel
def _offset_from_segment(segments: Doubles, index: int, x: float, y: float) -> tuple[float, float]:
    n = unsigned(index)
    return _offset_from(
        x, y, segments[0, n], segments[1, n], segments[2, n], segments[3, n], segments[4, n]
    )


@kernel
def _extent(values: Doubles, top: int, bottom: int, left: int, right: int) -> Extent:
    """A coordinate's extremes over a part. They lie on its edge."""
    first, last = values[top, left], values[bottom - 1, right - 1]
    low, high = min(first, last), max(first, last)
    # A coordinate that is broadcast along one axis has its extremes at the corners.
    if values.strides[0] and values.strides[1]:
        for row in range(top, bottom):
            low = min(low, values[row, left], values[row, right - 1])
            high = max(high, values[row, left], values[row, right - 1])
        for column in range(left, right):
            low = min(low, values[top, column], values[bottom - 1, column])
            high = max(high, values[top, column], values[bottom - 1, column])
    return low, high


@kernel
def _keep_candidates(
    segments: Doubles, first: int, count: int, xs: Extent, ys: Extent, scratch: Doubles
) -> int:
    """Copy the segments that may be nearest somewhere in a part, and return their number.

    The `count` segments from `first` are tested, and the copies go right after them. `xs` and `ys`
    are the part's extent. The loops are kept apart, and free of branches, so that they vectorise.
    """
    x, y = (xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2
    half_x, half_y = xs[1] - x, ys[1] - y
    bits = scratch.view(np.int64)
    # Each segment's squared distance from the middle, and the two terms of its tangent plane.
    for n in range(count):
        u, v = _offset_from_segment(segments, first + n, x, y)
        scratch[0, n], scratch[1, n], scratch[2, n] = u * u + v * v, u * half_x, v * half_y
    least = np.int64(2**63 - 1)
    for n in range(count):  # floats that are not negative sort as their bits do
        least = min(least, bits[0, n])
    nearest = 0
    while bits[0, nearest] != least:
        nearest += 1
    # The distance from each corner to the segment that is nearest to the middle.
    for corner in range(4):
        u, v = _offset_from_segment(segments, first + nearest, xs[corner % 2], ys[corner // 2])
        scratch[3, corner] = np.sqrt(u * u + v * v) + SLACK
    south_west, south_east = scratch[3, 0], scratch[3, 1]
    north_west, north_east = scratch[3, 2], scratch[3, 3]
    # Whether a tangent plane is that low at any corner. Both sides are multiplied by the distance.
    for n in range(count):
        squared, u, v = scratch[0, n], scratch[1, n], scratch[2, n]
        distance = np.sqrt(squared)
        scratch[0, n] = (
            (squared - u - v <= south_west * distance)
            | (squared + u - v <= south_east * distance)
            | (squared - u + v <= north_west * distance)
            | (squared + u + v <= north_east * distance)
        )
    kept = 0
    for n in range(count):  # lists their indices in row 1
        bits[1, unsigned(kept)] = first + n
        kept += bits[0, n] != 0
    for row in range(SEGMENT_ROWS):
        for n in range(kept):
            segments[row, unsigned(first + count + n)] = segments[row, unsigned(bits[1, n])]
    return kept


@kernel
def nearest_distance(x: Doubles, y: Doubles, segments: Doubles, out: Floats) -> None:
    """Fill `out` with the distance from each point `x`, `y` to the nearest segment.

    `x`, `y` and `out` are rows x columns. `segments` has a column for each segment, and five rows:
    the x and y of its start, its run and rise, and 1 / squared length, which is 0 for a point.
    """
    leaf_cells = MAX_LEAF_SIDE * MAX_LEAF_SIDE
    xs, ys, least = np.empty(leaf_cells), np.empty(leaf_cells), np.empty(leaf_cells)
    scratch = np.empty((4, segments.shape[1] + 4))
    # The current part is its rows and columns, and the stretch of `segments` with its candidates.
    top, bottom, left, right = 0, out.shape[0], 0, out.shape[1]
    first, count = 0, segments.shape[1]
    pending = np.empty((MAX_PENDING, 6), np.int64)  # a stack of other parts, as those six numbers
    waiting = 0
    while True:
        if count > 1:
            if first + 2 * count > segments.shape[1]:
                segments = _with_twice_the_room(segments)
            across, down = (
                _extent(x, top, bottom, left, right),
                _extent(y, top, bottom, left, right),
            )
            first, count = (
                first + count,
                _keep_candidates(segments, first, count, across, down, scratch),
            )
        height, width = bottom - top, right - left
        if max(height, width) > (MAX_LEAF_SIDE if count <= FEW_SEGMENTS else MIN_LEAF_SIDE):
            # Halve the longer side: go on with the first half, and leave the second for later.
            row = top + (height + 1) // 2 if height > width else top
            column = left if height > width else left + (width + 1) // 2
            for n, number in enumerate((row, bottom, column, right, first, count)):
                pending[waiting, n] = number
            bottom, right = (row, right) if height > width else (bottom, column)
            waiting += 1
            continue
        # The part is a leaf. Measure from each of its cells to each of its candidates.
        for row in range(height):
            for column in range(width):
                cell, at = (
                    (unsigned(top + row), unsigned(left + column)),
                    unsigned(row * width + column),
                )
                xs[at], ys[at], least[at] = x[cell], y[cell], np.inf
        for s in range(first, first + count):
            x0, y0, run = segments[0, s], segments[1, s], segments[2, s]
            rise, inverse = segments[3, s], segments[4, s]
            for n in range(height * width):
                u, v = _offset_from(xs[n], ys[n], x0, y0, run, rise, inverse)
                squared = u * u + v * v
                least[n] = squared if squared < least[n] else least[n]
        for n in range(height * width):
            least[n] = np.sqrt(least[n])
        for row in range(height):
            for column in range(width):
                out[unsigned(top + row), unsigned(left + column)] = least[
                    unsigned(row * width + column)
                ]
        if not waiting:
            return
        waiting -= 1
        top, bottom, left = pending[waiting, 0], pending[waiting, 1], pending[waiting, 2]
        right, first, count = pending[waiting, 3], pending[waiting, 4], pending[waiting, 5]


@kernel
def _with_twice_the_room(segments: Doubles) -> Doubles:
    wider = np.empty((SEGMENT_ROWS, 2 * segments.shape[1]))
    for row in range(SEGMENT_ROWS):
        for n in range(segments.shape[1]):
            wider[row, n] = segments[row, n]
    return wider
