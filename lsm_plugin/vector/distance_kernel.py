"""Exact distance from cell centres to the nearest of many line segments.

A tile is halved again and again, and each part keeps only the segments that can be nearest to one
of its cells. Distance to a segment is convex, so it is at least its tangent plane at the part's
middle, and at most what its values at the corners span. A segment whose tangent plane lies above
the distance to the middle's nearest segment at all four corners is therefore nearest nowhere.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.kernels import inlined, kernel

Span = tuple[float, float]

LEAF = 32  # cells on the side of the largest part that is measured cell by cell
FEW = 12  # segments; a part with more is halved further
SMALLEST = 8  # cells on a side
MOST_PARTS = 64  # that wait at once: one for each halving
U = np.uint64
SLACK = 1e-6  # metres; covers rounding


@inlined
def _away(
    x: float, y: float, x0: float, y0: float, run: float, rise: float, per_length: float
) -> tuple[float, float]:
    """The vector to a point from the nearest point of a segment."""
    along = ((x - x0) * run + (y - y0) * rise) * per_length
    along = 0.0 if along < 0 else along
    along = 1.0 if along > 1 else along
    return x - x0 - along * run, y - y0 - along * rise


@inlined
def _away_from(segments: Doubles, at: int, x: float, y: float) -> tuple[float, float]:
    s = U(at)
    return _away(
        x, y, segments[0, s], segments[1, s], segments[2, s], segments[3, s], segments[4, s]
    )


@kernel
def _span(values: Doubles, top: int, bottom: int, left: int, right: int) -> tuple[float, float]:
    """A coordinate's extremes over a part, which lie on its rim; or at its corners, if straight."""
    first, last = values[top, left], values[bottom - 1, right - 1]
    low, high = min(first, last), max(first, last)
    if values.strides[0] and values.strides[1]:
        for row in range(top, bottom):
            low = min(low, values[row, left], values[row, right - 1])
            high = max(high, values[row, left], values[row, right - 1])
        for column in range(left, right):
            low = min(low, values[top, column], values[bottom - 1, column])
            high = max(high, values[top, column], values[bottom - 1, column])
    return low, high


@kernel
def _contenders(
    segments: Doubles, first: int, count: int, xs: Span, ys: Span, room: Doubles
) -> int:
    """Of `count` segments from `first`, copies those that may be nearest to right after them."""
    x, y = (xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2
    half_x, half_y, bits = xs[1] - x, ys[1] - y, room.view(np.int64)
    least = np.int64(2**63 - 1)
    for n in range(count):
        u, v = _away_from(segments, first + n, x, y)
        room[0, n], room[1, n], room[2, n] = u * u + v * v, u * half_x, v * half_y
    for n in range(count):  # floats that are not negative sort as their bits do
        least = min(least, bits[0, n])
    nearest = 0
    while bits[0, nearest] != least:
        nearest += 1
    for corner in range(4):
        u, v = _away_from(segments, first + nearest, xs[corner % 2], ys[corner // 2])
        room[3, corner] = np.sqrt(u * u + v * v) + SLACK
    a, b, c, d = room[3, 0], room[3, 1], room[3, 2], room[3, 3]
    for n in range(count):
        squared, u, v = room[0, n], room[1, n], room[2, n]
        length = np.sqrt(squared)
        room[0, n] = (
            (squared - u - v <= a * length)
            | (squared + u - v <= b * length)
            | (squared - u + v <= c * length)
            | (squared + u + v <= d * length)
        )
    kept = 0
    for n in range(count):
        bits[1, U(kept)] = first + n
        kept += bits[0, n] != 0
    for part in range(5):
        for n in range(kept):
            segments[part, U(first + count + n)] = segments[part, U(bits[1, n])]
    return kept


@kernel
def nearest_distance(x: Doubles, y: Doubles, segments: Doubles, out: NDArray[np.float32]) -> None:
    """`segments` has five rows: x, y, run, rise, and 1 / squared length (0 for a point)."""
    xs, ys, least = np.empty(LEAF * LEAF), np.empty(LEAF * LEAF), np.empty(LEAF * LEAF)
    room, pending = np.empty((4, segments.shape[1] + 4)), np.empty((MOST_PARTS, 6), np.int64)
    top, bottom, left, right, first, count = 0, out.shape[0], 0, out.shape[1], 0, segments.shape[1]
    waiting = 0
    while True:
        if count > 1:
            if first + 2 * count > segments.shape[1]:
                segments = _widened(segments)
            across, down = _span(x, top, bottom, left, right), _span(y, top, bottom, left, right)
            first, count = first + count, _contenders(segments, first, count, across, down, room)
        height, width = bottom - top, right - left
        if max(height, width) > (LEAF if count <= FEW else SMALLEST):
            row = top + (height + 1) // 2 if height > width else top
            column = left if height > width else left + (width + 1) // 2
            for n, number in enumerate((row, bottom, column, right, first, count)):
                pending[waiting, n] = number
            bottom, right = (row, right) if height > width else (bottom, column)
            waiting += 1
            continue
        for row in range(height):
            for column in range(width):
                cell, at = (U(top + row), U(left + column)), U(row * width + column)
                xs[at], ys[at], least[at] = x[cell], y[cell], np.inf
        for s in range(first, first + count):
            x0, y0, run = segments[0, s], segments[1, s], segments[2, s]
            rise, per_length = segments[3, s], segments[4, s]
            for n in range(height * width):
                u, v = _away(xs[n], ys[n], x0, y0, run, rise, per_length)
                squared = u * u + v * v
                least[n] = squared if squared < least[n] else least[n]
        for n in range(height * width):
            least[n] = np.sqrt(least[n])
        for row in range(height):
            for column in range(width):
                out[U(top + row), U(left + column)] = least[U(row * width + column)]
        if not waiting:
            return
        waiting -= 1
        top, bottom, left = pending[waiting, 0], pending[waiting, 1], pending[waiting, 2]
        right, first, count = pending[waiting, 3], pending[waiting, 4], pending[waiting, 5]


@kernel
def _widened(segments: Doubles) -> Doubles:
    wider = np.empty((5, 2 * segments.shape[1]))
    for part in range(5):
        for n in range(segments.shape[1]):
            wider[part, n] = segments[part, n]
    return wider
