"""The numba kernels of D8 flow routing.

Arrays have a border of one void cell. A kernel that takes `width` gets them flattened, so that a
neighbour is a fixed step away. The others get a strip of rows with a halo of one row.

A kernel that takes `watch` runs under `executor.run_kernel_with_progress`: it counts its progress
in `watch[0]`, and returns early once `watch[1]` is set.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Floats, Integers, Mask
from ..core.kernels import inline_kernel, kernel

U = np.uint64
"""An unsigned index spares numba its check for negative ones."""

# Flow directions 0 to 7 run clockwise from east. These are their steps in rows and in columns.
DOWN = (0, 1, 1, 1, 0, -1, -1, -1)
ACROSS = (1, 1, 0, -1, -1, -1, 0, 1)
SIDES_FIRST = (0, 2, 4, 6, 1, 3, 5, 7)  # so that a side wins a tie with a corner
# The codes of cells without a direction. FLAT and QUEUED_FLAT occur only during routing.
SEA, FLAT, QUEUED_FLAT, VOID = 8, 9, 10, 11

# The bits of `marks` during accumulation.
INFLOWS = 15  # counts the neighbours that have yet to drain into a cell; all set once it is done
RIM = 16  # the cell lies beside a void or the edge
CUT_OFF = 32  # the cell is on the rim, or gets flow from it

GENTLEST_DROP = np.float32(1e-30)  # given to a void, so that any real way down is preferred
PER_DIAGONAL = 0.7071


@inline_kernel
def neighbour_steps(width: int) -> tuple:
    """Return the step to the neighbour in each direction, in a flattened array of that width."""
    return 1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width


@inline_kernel
def opposite(direction: int) -> int:
    """Return the direction in which the neighbour at `direction` would drain into a cell."""
    return (direction + 4) % 8


@kernel
def find_outlets(heights: Floats, outlets: Bytes, flow_direction: Bytes) -> None:
    """Mark voids, the cells beside them and the sea as outlets, and code all other cells FLAT.

    The sea is ground at exactly 0 m amid more of it, as global DEMs store it.
    """
    for row in range(1, len(heights) - 1):
        above, here, below = heights[row - 1], heights[row], heights[row + 1]
        for n in range(1, len(here) - 1):
            # This is 0 on the sea, and NaN beside a void.
            total = abs(here[n - 1]) + abs(here[n]) + abs(here[n + 1])
            total += abs(above[n - 1]) + abs(above[n]) + abs(above[n + 1])
            total += abs(below[n - 1]) + abs(below[n]) + abs(below[n + 1])
            void = np.isnan(here[n])
            outlets[row, n] = not total > 0
            flow_direction[row, n] = VOID if void else SEA if total == 0 else FLAT


@kernel
def descend(heights: Floats, cell_x: Floats, cell_y: Floats, flow_direction: Bytes) -> int:
    """Point each cell down its steepest drop, or else into a void. Return how many stay FLAT."""
    width = heights.shape[1] - 2
    steepest, best = np.empty(width, np.float32), np.empty(width, np.int32)
    flat_cells = 0
    for row in range(1, len(heights) - 1):
        here = heights[row, 1:]
        steepest[:] = 0
        best[:] = FLAT
        for direction in SIDES_FIRST:
            down, across = DOWN[direction], ACROSS[direction]
            per_metre = np.float32(1 / np.hypot(across * cell_x[row - 1], down * cell_y[row - 1]))
            neighbour = heights[row + down, 1 + across :]
            for n in range(width):
                drop = (here[n] - neighbour[n]) * per_metre
                drop = GENTLEST_DROP if np.isnan(neighbour[n]) else drop
                best[n] = direction if drop > steepest[n] else best[n]
                steepest[n] = drop if drop > steepest[n] else steepest[n]
        directions = flow_direction[row, 1:]
        for n in range(width):
            directions[n] = best[n] if directions[n] == FLAT else directions[n]
            flat_cells += directions[n] == FLAT
    return flat_cells


@kernel
def drain_flats(
    heights: Floats,
    flow_direction: Bytes,
    scored: Bytes,
    score: NDArray[np.int32],
    width: int,
    flat_cells: int,
    watch: Integers,
) -> None:
    """Drain flats towards their outlets and away from their banks (Barnes, Lehman and Mulla 2014).

    A cell's score is twice its steps from an outlet less its steps from a bank, so that a step
    towards the outlet always lowers it. `scored` and `score` come as zeros.
    """
    cell: Any
    queue, steps = np.empty(flat_cells, np.uint32), neighbour_steps(width)

    # Spread inwards from the banks, which are the flat cells beside higher ground.
    head = tail = 0
    for cell in range(len(flow_direction)):
        if flow_direction[cell] == FLAT:
            is_bank = False
            for step in steps:
                is_bank |= heights[U(cell + step)] > heights[U(cell)]
            if is_bank:
                flow_direction[cell] = QUEUED_FLAT
                queue[tail] = cell
                tail += 1
    while head < tail and not watch[1]:
        cell = np.int64(queue[head])
        head += 1
        for step in steps:
            if flow_direction[U(cell + step)] == FLAT:
                flow_direction[U(cell + step)] = QUEUED_FLAT
                score[U(cell + step)] = score[U(cell)] - 1
                queue[tail] = cell + step
                tail += 1

    # The first ring drains straight to a neighbour of the same height that has a way out.
    head = tail = 0
    for cell in range(len(flow_direction)):
        if flow_direction[cell] == FLAT or flow_direction[cell] == QUEUED_FLAT:
            for direction in SIDES_FIRST:
                other = U(cell + steps[direction])
                if (
                    flow_direction[other] <= SEA
                    and not scored[other]
                    and heights[other] == heights[cell]
                ):
                    flow_direction[cell] = direction
                    scored[cell] = 1
                    queue[tail] = cell
                    tail += 1
                    break

    # Spread from there ring by ring. Each cell drains down the steepest drop in score.
    ring, ring_end = 1, tail
    while head < tail and not watch[1]:
        if head == ring_end:
            ring, ring_end = ring + 1, tail
        cell = np.int64(queue[head])
        head += 1
        steepest = 0.0
        for direction in range(8):
            other = U(cell + steps[direction])
            if scored[other]:
                drop = (score[U(cell)] - score[other]) * (PER_DIAGONAL if direction % 2 else 1.0)
                if ring > 1 and drop > steepest:
                    flow_direction[U(cell)] = direction
                    steepest = drop
            elif flow_direction[other] == FLAT or flow_direction[other] == QUEUED_FLAT:
                scored[other] = 1
                score[other] += 2 * ring
                queue[tail] = other
                tail += 1
        watch[0] += 1


@kernel
def count_inflows(flow_direction: Bytes, marks: Bytes) -> None:
    """Mark each cell with the number of neighbours that drain into it, and if it is on the rim."""
    width = flow_direction.shape[1] - 2
    for row in range(1, len(flow_direction) - 1):
        row_marks = marks[row, 1:]
        row_marks[:width] = 0
        for direction in range(8):
            neighbour = flow_direction[row + DOWN[direction], 1 + ACROSS[direction] :]
            inward = np.uint8(opposite(direction))
            for n in range(width):
                rim = np.uint8(RIM | CUT_OFF if neighbour[n] == VOID else 0)
                row_marks[n] = (row_marks[n] + np.uint8(neighbour[n] == inward)) | rim


@kernel
def accumulate(
    flow_direction: Bytes,
    marks: Bytes,
    upstream_cells: NDArray[np.uint32],
    width: int,
    watch: Integers,
) -> int:
    """Count the cells upstream of each. Return how many cells off the rim get flow from it.

    Each path is followed downhill until it meets a cell that still waits for another inflow.
    """
    steps, cut_off_cells = np.array(neighbour_steps(width)), 0
    for row_start in range(0, len(flow_direction), width):
        if watch[1]:
            break
        watch[0] = row_start
        for start in range(row_start, row_start + width):
            cell = U(start)
            while marks[cell] & INFLOWS == 0 and flow_direction[cell] < SEA:
                mark = marks[cell]
                marks[cell] = mark | INFLOWS
                cut_off_cells += mark == CUT_OFF
                below = U(np.int64(cell) + steps[flow_direction[cell]])
                upstream_cells[below] += upstream_cells[cell] + np.uint32(1)
                marks[below] = (marks[below] - 1) | (mark & CUT_OFF)
                cell = below
    return cut_off_cells


@kernel
def path_ends(flow_direction: Bytes) -> Mask:
    """Find the sea and the cells that drain into a void, in a window with a halo of one cell."""
    ends = np.zeros((len(flow_direction) - 2, flow_direction.shape[1] - 2), np.bool_)
    for row in range(len(ends)):
        for column in range(ends.shape[1]):
            direction = flow_direction[row + 1, column + 1]
            if direction < SEA:
                below = flow_direction[row + 1 + DOWN[direction], column + 1 + ACROSS[direction]]
                ends[row, column] = below == VOID
            else:
                ends[row, column] = direction != VOID
    return ends


@kernel
def copy_upstream(
    flow_direction: Bytes, values: NDArray[np.int32], unset: int, width: int, watch: Integers
) -> None:
    """Give each cell whose value is `unset` the first value downstream of it."""
    steps = np.array(neighbour_steps(width))
    for row_start in range(0, len(flow_direction), width):
        if watch[1]:
            break
        watch[0] = row_start
        for start in range(row_start, row_start + width):
            end = start
            while values[U(end)] == unset and flow_direction[U(end)] < SEA:
                end += steps[flow_direction[U(end)]]
            cell = start
            while cell != end:
                values[U(cell)] = values[U(end)]
                cell += steps[flow_direction[U(cell)]]
