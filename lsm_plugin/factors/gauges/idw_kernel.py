"""Kernels for inverse distance weighting over the nearest gauges.

`gauges` has a row of x, y and value for each gauge. The kernels use plain loops, since array
expressions take numba seconds to compile.
"""

from __future__ import annotations

import numpy as np

from ...core.arrays import Doubles, Floats
from ...core.kernels import kernel

BLOCK = 16  # cells on a side that share a list of nearby gauges
ROUNDING_METRES = 1e-6
MIN_SQUARED_DISTANCE = 1e-12  # keeps the weight finite on top of a gauge
DROPPED = -1.0  # in place of a squared distance: the gauge is not among the point's nearest
FEW_SURPLUS = 12  # up to so many gauges are dropped faster one by one than by selection


@kernel
def idw_on_cells(
    x: Doubles, y: Doubles, gauges: Doubles, neighbours: int, power: float, out: Floats
) -> None:
    """Fill `out` with the weighted mean at each cell. `x` and `y` are its cells' centres."""
    block_x, block_y, means = np.empty(BLOCK**2), np.empty(BLOCK**2), np.empty(BLOCK**2)
    distances, scratch = np.empty(len(gauges)), np.empty(len(gauges))
    nearby = np.empty((len(gauges), 3))
    for top in range(0, out.shape[0], BLOCK):
        for left in range(0, out.shape[1], BLOCK):
            height, width = min(BLOCK, out.shape[0] - top), min(BLOCK, out.shape[1] - left)
            middle = top + height // 2, left + width // 2
            squared_radius = 0.0
            for row in range(height):
                for column in range(width):
                    cell = top + row, left + column
                    block_x[row * width + column] = x[cell]
                    block_y[row * width + column] = y[cell]
                    squared = (x[cell] - x[middle]) ** 2 + (y[cell] - y[middle]) ** 2
                    squared_radius = max(squared_radius, squared)

            for gauge in range(len(gauges)):
                squared = (gauges[gauge, 0] - x[middle]) ** 2 + (gauges[gauge, 1] - y[middle]) ** 2
                distances[gauge] = scratch[gauge] = np.sqrt(squared)
            # No farther gauge can be among the nearest to any cell of the block.
            limit = _select(scratch, neighbours - 1) + 2 * np.sqrt(squared_radius) + ROUNDING_METRES
            count = 0
            for gauge in range(len(gauges)):
                for field in range(3):
                    nearby[count, field] = gauges[gauge, field]
                count += distances[gauge] <= limit  # otherwise the next gauge overwrites it

            block_means = means[: height * width]
            idw_at_points(block_x, block_y, nearby[:count], neighbours, power, block_means)
            for row in range(height):
                for column in range(width):
                    out[top + row, left + column] = means[row * width + column]


@kernel
def idw_at_points(
    x: Doubles, y: Doubles, gauges: Doubles, neighbours: int, power: float, out: Doubles
) -> None:
    """Fill `out` with the weighted mean at each of the first `len(out)` points."""
    point_count = len(out)
    squared = np.empty((len(gauges), point_count))
    for gauge in range(len(gauges)):
        for point in range(point_count):
            east, north = x[point] - gauges[gauge, 0], y[point] - gauges[gauge, 1]
            squared[gauge, point] = east**2 + north**2 + MIN_SQUARED_DISTANCE

    surplus = len(gauges) - neighbours
    if surplus > FEW_SURPLUS:
        _keep_nearest(squared, neighbours)
    else:
        for _ in range(surplus):
            _drop_farthest(squared)

    weighted_sums, weight_sums = np.zeros(point_count), np.zeros(point_count)
    for gauge in range(len(gauges)):
        powered, value = squared[gauge], gauges[gauge, 2]
        if power != 2:
            for point in range(point_count):
                powered[point] = powered[point] ** (power / 2) if powered[point] > 0 else DROPPED
        for point in range(point_count):
            weight = 1 / powered[point] if powered[point] > 0 else 0.0
            weighted_sums[point] += weight * value
            weight_sums[point] += weight
    for point in range(point_count):
        out[point] = weighted_sums[point] / weight_sums[point]


@kernel
def _keep_nearest(squared: Doubles, neighbours: int) -> None:
    """Drop all but each point's nearest gauges. Of those equally far, the first are kept."""
    gauge_count, point_count = squared.shape
    scratch = np.empty(gauge_count)
    for point in range(point_count):
        for gauge in range(gauge_count):
            scratch[gauge] = squared[gauge, point]
        limit = _select(scratch, neighbours - 1)
        room_for_ties = neighbours
        for gauge in range(gauge_count):
            room_for_ties -= squared[gauge, point] < limit
        for gauge in range(gauge_count):
            is_tie = squared[gauge, point] == limit
            room_for_ties -= is_tie
            if squared[gauge, point] > limit or (is_tie and room_for_ties < 0):
                squared[gauge, point] = DROPPED


@kernel
def _drop_farthest(squared: Doubles) -> None:
    """Drop each point's farthest gauge. Of those equally far, the last is dropped."""
    gauge_count, point_count = squared.shape
    largest, farthest = np.zeros(point_count), np.zeros(point_count)
    for gauge in range(gauge_count):
        for point in range(point_count):
            farthest[point] = gauge if squared[gauge, point] >= largest[point] else farthest[point]
            largest[point] = max(squared[gauge, point], largest[point])
    for point in range(point_count):
        squared[int(farthest[point]), point] = DROPPED


@kernel
def _select(values: Doubles, rank: int) -> float:
    """Return the value of that rank, from 0, by Hoare's quickselect. This reorders `values`."""
    low, high = 0, len(values) - 1
    while low < high:
        pivot = values[rank]
        up, down = low, high
        while up <= down:
            while values[up] < pivot:
                up += 1
            while values[down] > pivot:
                down -= 1
            if up <= down:
                values[up], values[down] = values[down], values[up]
                up += 1
                down -= 1
        low = up if down < rank else low
        high = down if rank < up else high
    return values[rank]
