"""Exact distance from cell centres to the nearest of many line segments.

A tile is halved again and again, and each part keeps only the segments that can be nearest to one
of its cells. Distance to a segment is convex, so it is at least its tangent plane at the part's
middle, and at most what its values at the corners span. A segment whose tangent plane lies above
the distance to the middle's nearest segment at all four corners is therefore nearest nowhere.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import inlined, kernel

Doubles = NDArray[np.float64]

LEAF = 32  # cells on the side of the largest part that is measured cell by cell
FEW = 12  # segments; a part with more is halved further
SMALLEST = 8  # cells on a side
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
def _away_from(segments: Doubles, s: int, x: float, y: float) -> tuple[float, float]:
    return _away(
        x, y, segments[s, 0], segments[s, 1], segments[s, 2], segments[s, 3], segments[s, 4]
    )


@kernel
def _span(values: Doubles, top: int, bottom: int, left: int, right: int) -> tuple[float, float]:
    """A coordinate's extremes over a part, which lie on its rim."""
    low = high = values[top, left]
    for row in range(top, bottom):
        low = min(low, values[row, left], values[row, right - 1])
        high = max(high, values[row, left], values[row, right - 1])
    for column in range(left, right):
        low = min(low, values[top, column], values[bottom - 1, column])
        high = max(high, values[top, column], values[bottom - 1, column])
    return low, high


@kernel
def _contenders(
    segments: Doubles, among: NDArray[np.int64], xs: tuple[float, float], ys: tuple[float, float]
) -> NDArray[np.int64]:
    x, y = (xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2
    half_x, half_y = xs[1] - x, ys[1] - y
    nearest, least = 0, np.inf
    for s in among:
        u, v = _away_from(segments, s, x, y)
        if u * u + v * v < least:
            nearest, least = s, u * u + v * v
    limits = np.empty(4)
    for corner in range(4):
        u, v = _away_from(segments, nearest, xs[corner % 2], ys[corner // 2])
        limits[corner] = np.sqrt(u * u + v * v) + SLACK
    kept, count = np.empty_like(among), 0
    for s in among:
        u, v = _away_from(segments, s, x, y)
        squared = u * u + v * v
        length, u, v = np.sqrt(squared), u * half_x, v * half_y
        kept[count] = s
        count += (
            (squared - u - v <= limits[0] * length)
            | (squared + u - v <= limits[1] * length)
            | (squared - u + v <= limits[2] * length)
            | (squared + u + v <= limits[3] * length)
        )
    return kept[:count]


@kernel
def nearest_distance(x: Doubles, y: Doubles, segments: Doubles, out: NDArray[np.float32]) -> None:
    """`segments` has a row each: x, y, run, rise, and 1 / squared length (0 for a point)."""
    xs, ys, least = np.empty(LEAF * LEAF), np.empty(LEAF * LEAF), np.empty(LEAF * LEAF)
    pending = [(0, out.shape[0], 0, out.shape[1], np.arange(len(segments)))]
    while pending:
        top, bottom, left, right, among = pending.pop()
        if len(among) > 1:
            across, down = _span(x, top, bottom, left, right), _span(y, top, bottom, left, right)
            among = _contenders(segments, among, across, down)
        height, width = bottom - top, right - left
        if max(height, width) > (LEAF if len(among) <= FEW else SMALLEST):
            if height > width:
                middle = top + (height + 1) // 2
                pending.append((top, middle, left, right, among))
                pending.append((middle, bottom, left, right, among))
            else:
                middle = left + (width + 1) // 2
                pending.append((top, bottom, left, middle, among))
                pending.append((top, bottom, middle, right, among))
            continue
        for row in range(height):
            for column in range(width):
                xs[row * width + column] = x[top + row, left + column]
                ys[row * width + column] = y[top + row, left + column]
        least[: height * width] = np.inf
        for s in among:
            x0, y0, run, rise, per_length = segments[s]
            for n in range(height * width):
                u, v = _away(xs[n], ys[n], x0, y0, run, rise, per_length)
                squared = u * u + v * v
                least[n] = squared if squared < least[n] else least[n]
        for n in range(height * width):
            least[n] = np.sqrt(least[n])
        for row in range(height):
            for column in range(width):
                out[top + row, left + column] = least[row * width + column]
