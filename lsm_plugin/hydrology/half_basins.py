"""Half-basins: the ground that drains to one stretch of stream from one of its banks.

A stretch runs between two confluences. The flow is read by window into arrays that cover the
grid and a border of one cell, which the kernels get flattened.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Integers, Mask
from ..core.executor import call_cancellable, run_kernel_with_progress
from ..core.job import Job
from ..core.kernels import inline_kernel, kernel
from ..raster.runner import scan_tiles
from ..raster.window import Window
from .flow import Flow
from .flow_kernels import ACROSS, DOWN, SEA, VOID, copy_upstream, neighbour_steps, opposite

Labels = NDArray[np.int32]
UNLABELLED = 0
NO_INFLOW = -1


@dataclass(frozen=True)
class HalfBasins:
    """The half-basins of a DEM. One whose parts touch only at corners counts as several."""

    labels: Labels
    """Each cell's half-basin, from 1 to `count`. Voids and the sea are UNLABELLED."""
    count: int


def find_half_basins(flow: Flow, stream_km2: float, job: Job) -> HalfBasins:
    """Divide a DEM into half-basins, with streams wherever a cell drains `stream_km2` or more."""
    frame = flow.grid.whole.grown(1)
    banks = _label_by_bank(flow, stream_km2, job)
    labels = np.zeros(frame.shape, np.int32)
    count = call_cancellable(
        lambda: _number_patches(banks.ravel(), frame.width, labels.ravel()), job
    )
    return HalfBasins(labels[flow.grid.whole.slices_in(frame)], count)


def _label_by_bank(flow: Flow, stream_km2: float, job: Job) -> Labels:
    """Give the same label to all cells that drain to the same bank of the same stretch."""
    frame = flow.grid.whole.grown(1)
    reading, labelling = job.split(1, 2)
    flow_direction = np.full(frame.shape, VOID, np.uint8)
    main_inflow = np.full(frame.shape, NO_INFLOW, np.int8)
    streams = np.zeros(frame.shape, bool)

    def load(tile: Window) -> None:
        cells, with_halo = tile.slices_in(frame), tile.grown(1)
        directions = flow.flow_direction(with_halo)
        flow_direction[cells] = directions[tile.slices_in(with_halo)]
        main_inflow[cells] = _main_inflows(directions, flow.upstream_cells(with_halo))
        streams[cells] = flow.drained_km2(tile) >= stream_km2

    list(scan_tiles(load, flow.grid, reading))
    banks = np.zeros(frame.shape, np.int32)
    network = flow_direction.ravel(), main_inflow.ravel(), streams.ravel()
    call_cancellable(lambda: _label_banks(*network, frame.width, banks.ravel()), job)
    run_kernel_with_progress(
        lambda watch: copy_upstream(
            flow_direction.ravel(), banks.ravel(), UNLABELLED, frame.width, watch
        ),
        banks.size,
        labelling,
    )
    banks[flow_direction == SEA] = UNLABELLED
    return banks


@kernel
def _main_inflows(flow_direction: Bytes, upstream_cells: NDArray[np.uint32]) -> NDArray[np.int8]:
    """Find the direction of the neighbour that brings most water, in a window with a halo."""
    height, width = flow_direction.shape[0] - 2, flow_direction.shape[1] - 2
    main_inflow = np.full((height, width), NO_INFLOW, np.int8)
    most = np.empty(width, np.uint32)
    for row in range(height):
        main = main_inflow[row]
        most[:] = 0
        for direction in range(8):
            neighbour = flow_direction[row + 1 + DOWN[direction], 1 + ACROSS[direction] :]
            upstream = upstream_cells[row + 1 + DOWN[direction], 1 + ACROSS[direction] :]
            inward = np.uint8(opposite(direction))
            for n in range(width):
                inflow = np.uint32((upstream[n] + np.uint32(1)) * (neighbour[n] == inward))
                main[n] = np.int8(direction) if inflow > most[n] else main[n]
                most[n] = max(most[n], inflow)
    return main_inflow


@kernel
def _label_banks(
    flow_direction: Bytes, main_inflow: NDArray[np.int8], streams: Mask, width: int, labels: Labels
) -> None:
    """Label the streams, the cells that drain straight into them, and the outlets.

    A stretch and one of its banks get an even label, and its other bank the next odd one.
    """
    steps = np.array(neighbour_steps(width))

    # Extend each stream up to its ridge, so that its head is split into two banks like the rest.
    for start in range(len(flow_direction)):
        cell = start
        while streams[cell]:
            main = main_inflow[cell]
            if main == NO_INFLOW or streams[cell + steps[main]]:
                break
            cell += steps[main]
            streams[cell] = True

    label = 0
    for start in range(len(flow_direction)):
        if flow_direction[start] == VOID or labels[start] != UNLABELLED:
            continue
        below = start + steps[flow_direction[start]] if flow_direction[start] < SEA else start
        is_outlet = below == start or flow_direction[below] == VOID
        # A stretch starts at an outlet or above a confluence, and is followed upstream.
        if is_outlet or (
            streams[start] and _tributaries(below, flow_direction, streams, steps) > 1
        ):
            label += 2
            cell = start
            labels[cell] = label
            while streams[cell]:
                main, outflow = main_inflow[cell], flow_direction[cell] % 8
                for direction in range(8):
                    other = cell + steps[direction]
                    if flow_direction[other] == opposite(direction) and not streams[other]:
                        # Clockwise from the outflow, the main inflow parts the two banks.
                        other_bank = (direction - outflow) % 8 > (main - outflow) % 8
                        labels[other] = label + other_bank
                if _tributaries(cell, flow_direction, streams, steps) != 1:
                    break
                cell += steps[main]
                labels[cell] = label


@inline_kernel
def _tributaries(cell: int, flow_direction: Bytes, streams: Mask, steps: Integers) -> int:
    """Count the stream cells that drain straight into a cell."""
    count = 0
    for direction in range(8):
        other = cell + steps[direction]
        count += streams[other] and flow_direction[other] == opposite(direction)
    return count


@kernel
def _number_patches(labels: Labels, width: int, patches: Labels) -> int:
    """Number each group of cells that have one label and share sides. Return how many there are."""
    count = 0
    for start in range(len(labels)):
        if labels[start] != UNLABELLED and patches[start] == UNLABELLED:
            count += 1
            patches[start] = count
            pending = [start]
            while pending:
                cell = pending.pop()
                for other in (cell - width, cell - 1, cell + 1, cell + width):
                    if labels[other] == labels[start] and patches[other] == UNLABELLED:
                        patches[other] = count
                        pending.append(other)
    return count
