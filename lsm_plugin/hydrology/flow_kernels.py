"""D8 and accumulation, on arrays with a border of voids, flattened.

Long kernels count their cells in `watch[0]`, and return early once `watch[1]` is set.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Floats
from ..core.kernels import inlined, kernel

Counts = NDArray[np.int64]
Queue = NDArray[np.uint32]

U = np.uint64

# Directions 0 to 7 run clockwise from east, so that ArcGIS's code is 2 to their power.
SEA, FLAT, REACHED, VOID = 8, 9, 10, 11
# In `marks`, after the number of neighbours that have yet to drain into a cell.
PASSED, RIM, CUT_OFF = 15, 16, 32


@inlined
def neighbour_steps(width: int) -> tuple:
    return 1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width


@kernel
def find_outlets(heights: Floats, marks: Bytes, ways: Bytes) -> None:
    """For rows with a halo: mark voids, sea and the cells beside a void.

    Sea is ground at exactly 0 m amid more of it, as global DEMs store it.
    """
    for row in range(1, len(heights) - 1):
        above, here, below = heights[row - 1], heights[row], heights[row + 1]
        for n in range(1, len(here) - 1):
            spread = abs(here[n - 1]) + abs(here[n]) + abs(here[n + 1])
            spread += abs(above[n - 1]) + abs(above[n]) + abs(above[n + 1])
            spread += abs(below[n - 1]) + abs(below[n]) + abs(below[n + 1])
            void = np.isnan(here[n])
            marks[row, n] = not spread > 0
            ways[row, n] = VOID if void else SEA if spread == 0 else FLAT


@kernel
def descend(heights: Floats, cell_x: Floats, cell_y: Floats, ways: Bytes) -> int:
    """For rows with a halo: the steepest way down, else into a void. Returns how many have none."""
    width = heights.shape[1] - 2
    steepest, best, flats = np.empty(width, np.float32), np.empty(width, np.int32), 0
    for row in range(1, len(heights) - 1):
        here = heights[row, 1:]
        steepest[:], best[:] = 0, FLAT
        for way in (0, 2, 4, 6, 1, 3, 5, 7):
            down, across = (0, 1, 1, 1, 0, -1, -1, -1)[way], (1, 1, 0, -1, -1, -1, 0, 1)[way]
            per_metre = np.float32(1 / np.hypot(across * cell_x[row - 1], down * cell_y[row - 1]))
            other = heights[row + down, 1 + across :]
            for n in range(width):
                drop = (here[n] - other[n]) * per_metre
                drop = np.float32(1e-30) if np.isnan(other[n]) else drop
                best[n] = way if drop > steepest[n] else best[n]
                steepest[n] = drop if drop > steepest[n] else steepest[n]
        found = ways[row, 1:]
        for n in range(width):
            found[n] = best[n] if found[n] == FLAT else found[n]
            flats += found[n] == FLAT
    return flats


@kernel
def cross_flats(
    heights: Floats,
    ways: Bytes,
    scored: Bytes,
    score: NDArray,
    width: int,
    flats: int,
    watch: Counts,
) -> None:
    """Drain flats toward their outlets and away from their banks (Barnes, Lehman and Mulla 2014).

    A cell's score is twice its steps from an outlet less its steps from a bank, so that a step
    toward the outlet always lowers it. `scored` and `score` come as zeros.
    """
    cell: Any
    queue, steps, tail = np.empty(flats, np.uint32), neighbour_steps(width), 0
    for cell in range(len(ways)):
        if ways[cell] == FLAT:
            banked = False
            for step in steps:
                banked |= heights[U(cell + step)] > heights[U(cell)]
            if banked:
                ways[cell], queue[tail], tail = REACHED, cell, tail + 1
    head = 0
    while head < tail and not watch[1]:
        cell, head = np.int64(queue[head]), head + 1
        for step in steps:
            if ways[U(cell + step)] == FLAT:
                ways[U(cell + step)], score[U(cell + step)] = REACHED, score[U(cell)] - 1
                queue[tail], tail = cell + step, tail + 1

    tail = 0
    for cell in range(len(ways)):
        if ways[cell] == FLAT or ways[cell] == REACHED:
            for way in (0, 2, 4, 6, 1, 3, 5, 7):
                other = U(cell + steps[way])
                if ways[other] <= SEA and not scored[other] and heights[other] == heights[cell]:
                    ways[cell], scored[cell], queue[tail], tail = way, 1, cell, tail + 1
                    break
    head, ring, ring_end = 0, 1, tail
    while head < tail and not watch[1]:
        if head == ring_end:
            ring, ring_end = ring + 1, tail
        cell, head, steepest = np.int64(queue[head]), head + 1, 0.0
        for way in range(8):
            other = U(cell + steps[way])
            if scored[other]:
                drop = (score[U(cell)] - score[other]) * (0.7071 if way % 2 else 1.0)
                if ring > 1 and drop > steepest:
                    ways[U(cell)], steepest = way, drop
            elif ways[other] == FLAT or ways[other] == REACHED:
                scored[other], queue[tail], tail = 1, other, tail + 1
                score[other] += 2 * ring
        watch[0] += 1


@kernel
def count_inflows(ways: Bytes, marks: Bytes) -> None:
    """For rows with a halo: how many neighbours drain into each cell, and whether it is a rim."""
    width = ways.shape[1] - 2
    for row in range(1, len(ways) - 1):
        found = marks[row, 1:]
        found[:width] = 0
        for way in range(8):
            down, across = (0, 1, 1, 1, 0, -1, -1, -1)[way], (1, 1, 0, -1, -1, -1, 0, 1)[way]
            other, toward = ways[row + down, 1 + across :], np.uint8((way + 4) % 8)
            for n in range(width):
                rim = np.uint8(RIM | CUT_OFF if other[n] == VOID else 0)
                found[n] = (found[n] + np.uint8(other[n] == toward)) | rim


@kernel
def accumulate(ways: Bytes, marks: Bytes, upstream: Queue, width: int, watch: Counts) -> int:
    """Count the cells upstream of each. Returns how many inner cells get flow from the rim."""
    steps, cut_off = np.array(neighbour_steps(width)), 0
    for first in range(0, len(ways), width):
        if watch[1]:
            break
        watch[0] = first
        for start in range(first, first + width):
            cell = U(start)
            while marks[cell] & PASSED == 0 and ways[cell] < SEA:
                mark = marks[cell]
                marks[cell] = mark | PASSED
                cut_off += mark == CUT_OFF
                below = U(np.int64(cell) + steps[ways[cell]])
                upstream[below] += upstream[cell] + np.uint32(1)
                marks[below] = (marks[below] - 1) | (mark & CUT_OFF)
                cell = below
    return cut_off


@kernel
def outlets(ways: Bytes) -> NDArray[np.bool_]:
    """For a window with a halo."""
    found = np.zeros((len(ways) - 2, ways.shape[1] - 2), np.bool_)
    for row in range(len(found)):
        for column in range(found.shape[1]):
            way = ways[row + 1, column + 1]
            if way < SEA:
                down, across = (0, 1, 1, 1, 0, -1, -1, -1)[way], (1, 1, 0, -1, -1, -1, 0, 1)[way]
                found[row, column] = ways[row + 1 + down, column + 1 + across] == VOID
            else:
                found[row, column] = way != VOID
    return found


@kernel
def inherit(ways: Bytes, values: NDArray[np.int32], unset: int, width: int, watch: Counts) -> None:
    steps = np.array(neighbour_steps(width))
    for first in range(0, len(ways), width):
        if watch[1]:
            break
        watch[0] = first
        for start in range(first, first + width):
            end = start
            while values[U(end)] == unset and ways[U(end)] < SEA:
                end += steps[ways[U(end)]]
            cell = start
            while cell != end:
                values[U(cell)] = values[U(end)]
                cell += steps[ways[U(cell)]]
