"""Raises each depression of a DEM to the level at which it spills.

After Barnes (2016), "Parallel priority-flood depression filling for trillion cell digital elevation
models on desktops or clusters":

1. Each tile is flooded as if its edge were open, and its cells are labelled by where they drain.
2. The lowest passes between labels, within tiles and across them, give each label's spill level.
3. Each cell is raised to the spill level of its label.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Floats, Integers
from ..core.job import Job
from ..core.kernels import inline_kernel, kernel
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.window import Window
from .flow_kernels import U, neighbour_steps

TileLabels = NDArray[np.uint16]
"""Labels counted from 1 within each tile."""

TILE_SIDE = 256  # a tile stays in the processor's cache, and its labels fit 16 bits
OUTLET = 0  # the label, in every tile, of the cells that drain out of the DEM
BEYOND_TILE, UNLABELLED = 0xFFFE, 0xFFFF


class _Passes(NamedTuple):
    """Places where water could cross from the cells of one label to those of another."""

    labels: Integers
    """2 x passes: the labels on either side."""
    heights: Floats


def fill_depressions(heights: Floats, outlets: Bytes, grid: Grid, job: Job) -> None:
    """Fill the depressions of `heights` in place. Water leaves at the cells that `outlets` marks.

    Both arrays cover the grid exactly.
    """
    flooding, raising = replace(job, tile_size=TILE_SIDE).split(9, 1)
    labels = np.empty(heights.shape, np.uint16)

    def flood(tile: Window) -> tuple[int, _Passes]:
        cells = tile.slices_in(grid.whole)
        label_count, lowest = _flood_tile(heights[cells], outlets[cells], labels[cells])
        pairs = np.divmod(np.flatnonzero(lowest < np.inf), label_count + 1)
        return label_count, _Passes(np.array(pairs), lowest[pairs])

    label_counts, tile_passes = zip(*scan_tiles(flood, grid, flooding), strict=True)
    offsets = np.cumsum(label_counts) - label_counts
    offsets_by_tile = offsets.reshape(-(-grid.height // TILE_SIDE), -1)
    passes = [
        _Passes(_grid_labels(within.labels, offset), within.heights)
        for within, offset in zip(tile_passes, offsets, strict=True)
    ]
    passes += _passes_between_tile_rows(heights, labels, offsets_by_tile)
    passes += _passes_between_tile_rows(heights.T, labels.T, offsets_by_tile.T)
    job.check_cancelled()

    pass_labels = np.hstack([batch.labels for batch in passes])
    pass_heights = np.concatenate([batch.heights for batch in passes])
    order = np.argsort(pass_heights)
    levels = _spill_levels(
        pass_labels.take(order, axis=1), pass_heights[order], sum(label_counts) + 1
    )

    def raise_tile(tile: Window) -> None:
        cells = tile.slices_in(grid.whole)
        offset = offsets_by_tile[tile.row // TILE_SIDE, tile.column // TILE_SIDE]
        _raise_to_levels(heights[cells], labels[cells], levels[offset:])

    list(scan_tiles(raise_tile, grid, raising))


def _grid_labels(labels: NDArray, offsets: NDArray) -> Integers:
    """Make tiles' labels unique over the grid, by adding the number of labels in earlier tiles."""
    return np.where(labels == OUTLET, OUTLET, labels + offsets)


def _passes_between_tile_rows(
    heights: Floats, labels: TileLabels, offsets_by_tile: Integers
) -> list[_Passes]:
    passes, width = [], heights.shape[1]
    for boundary in range(TILE_SIDE, len(heights), TILE_SIDE):
        above, below = (
            _grid_labels(labels[row], offsets_by_tile[row // TILE_SIDE].repeat(TILE_SIDE)[:width])
            for row in (boundary - 1, boundary)
        )
        # Straight across the boundary, then along each diagonal.
        for upper, lower in (np.s_[:, :], np.s_[1:, :-1], np.s_[:-1, 1:]):
            pairs = np.array([above[upper], below[lower]])
            crossings = np.maximum(heights[boundary - 1, upper], heights[boundary, lower])
            # One pass for each run of the same two labels; a void's neighbours are outlets anyway.
            run_starts = np.flatnonzero(np.diff(pairs, prepend=-1).any(axis=0))
            lowest = np.fmin.reduceat(crossings, run_starts)
            on_ground = ~np.isnan(lowest)
            passes.append(_Passes(pairs[:, run_starts[on_ground]], lowest[on_ground]))
    return passes


@inline_kernel
def _push(heap: NDArray[np.uint64], size: int, height_bits: np.uint32, cell: int) -> None:
    """Add a cell to a four-way heap of `size` keys. A key sorts by height, then by cell."""
    # This makes the bits of floats sort as the floats do.
    sortable = np.uint32(~height_bits) if height_bits >> 31 else height_bits | 0x80000000
    key, slot = U(sortable) << U(32) | U(cell), size
    while slot and heap[U((slot - 1) >> 2)] > key:
        heap[U(slot)] = heap[U((slot - 1) >> 2)]
        slot = (slot - 1) >> 2
    heap[U(slot)] = key


@inline_kernel
def _pop(heap: NDArray[np.uint64], size: int) -> np.int64:
    """Take the lowest cell from a four-way heap that has `size` keys afterwards."""
    top, key, slot = heap[0], heap[size], 0
    for spare in range(size, size + 3):  # so that the last parent has four children too
        heap[U(spare)] = ~U(0)
    while 4 * slot + 1 < size:
        first = 4 * slot + 1
        left = first + (heap[U(first + 1)] < heap[U(first)])
        right = first + 2 + (heap[U(first + 3)] < heap[U(first + 2)])
        least = left + (right - left) * (heap[U(right)] < heap[U(left)])
        if heap[U(least)] >= key:
            break
        heap[U(slot)] = heap[U(least)]
        slot = least
    heap[U(slot)] = key
    return np.int64(top & U(0xFFFFFFFF))


@kernel
def _priority_flood(heights: Floats, labels: TileLabels, width: int, edge_cells: Integers) -> int:
    """Flood a flattened tile from its edge and its outlets. Return the number of labels.

    A cell no lower than a finished neighbour keeps its height, whatever the flood's level, so
    slopes go through a plain queue and bypass the heap (Zhou, Sun and Fu 2016).
    """
    cell: Any
    height_bits, steps = heights.view(np.uint32), neighbour_steps(width)
    heap, heap_size = np.empty(2 * len(heights), np.uint64), 0
    queue, head, tail = np.empty(len(heights), np.uint32), 0, 0
    # Cells with a lower neighbour that may not be flooded until the water reaches their height.
    waiting, waiting_count = np.empty_like(queue), 0
    label_count, level = 0, -np.inf
    for cell in edge_cells:
        if labels[cell] == UNLABELLED:
            _push(heap, heap_size, height_bits[cell], cell)
            heap_size += 1
    for cell in range(len(heights)):
        if labels[cell] == OUTLET and not np.isnan(heights[cell]):
            queue[tail] = cell
            tail += 1
    while head < tail or heap_size:
        if head < tail:
            cell = np.int64(queue[U(head)])
            head += 1
        else:
            heap_size -= 1
            cell = _pop(heap, heap_size)
            level = heights[U(cell)]
            if labels[U(cell)] == UNLABELLED:
                label_count += 1
                labels[U(cell)] = label_count
        height, label = heights[U(cell)], labels[U(cell)]
        at_level, must_wait = height == level, False
        for step in steps:  # without branches, which no processor could predict here
            neighbour = U(cell + step)
            its_height, its_label = heights[neighbour], labels[neighbour]
            unlabelled = its_label == UNLABELLED
            claimed = unlabelled & (at_level | (its_height >= height))
            must_wait |= unlabelled & ~claimed
            heights[neighbour] = max(its_height, height if claimed else its_height)
            labels[neighbour] = label if claimed else its_label
            queue[U(tail)] = neighbour
            tail += claimed
        waiting[U(waiting_count)] = cell
        waiting_count += must_wait
        if head == tail:  # by now, other cells have claimed the lower neighbours of most
            for n in range(waiting_count):
                cell, unlabelled = np.int64(waiting[n]), False
                for step in steps:
                    unlabelled |= labels[U(cell + step)] == UNLABELLED
                if unlabelled:
                    _push(heap, heap_size, height_bits[cell], cell)
                    heap_size += 1
            waiting_count = 0
    return label_count


@kernel
def _flood_tile(heights: Floats, outlets: Bytes, labels: TileLabels) -> tuple[int, Floats]:
    """Flood and label one tile in place.

    Returns the number of labels, and a matrix of the lowest pass between each two labels, which is
    infinite where they do not touch.
    """
    height, width = heights.shape
    framed_heights = np.full((height + 2, width + 2), np.nan, np.float32)
    framed_labels = np.full(framed_heights.shape, BEYOND_TILE, np.uint16)
    edge_cells, edge_count = np.empty(2 * (height + width), np.int64), 0
    for row in range(height):
        for n in range(width):
            framed_heights[row + 1, n + 1] = heights[row, n]
            framed_labels[row + 1, n + 1] = OUTLET if outlets[row, n] else UNLABELLED
        # All of the first and last rows, and both ends of the others.
        for n in range(0, width, 1 if row in (0, height - 1) else max(1, width - 1)):
            edge_cells[edge_count] = (row + 1) * (width + 2) + n + 1
            edge_count += 1

    surface, cell_labels = framed_heights.ravel(), framed_labels.ravel()
    label_count = _priority_flood(surface, cell_labels, width + 2, edge_cells[:edge_count])

    lowest = np.full((label_count + 1, label_count + 1), np.inf, np.float32)
    for step in neighbour_steps(width + 2)[:4]:  # half of the directions meet every pair once
        next_labels = cell_labels[step:]
        for cell in range(len(next_labels)):
            if cell_labels[cell] != next_labels[cell] and not np.isnan(
                surface[cell] + surface[cell + step]
            ):
                pair = cell_labels[cell], next_labels[cell]
                lowest[pair] = min(lowest[pair], max(surface[cell], surface[cell + step]))

    for row in range(height):
        for n in range(width):
            heights[row, n] = framed_heights[row + 1, n + 1]
            labels[row, n] = framed_labels[row + 1, n + 1]
    return label_count, lowest


@kernel
def _spill_levels(pass_labels: Integers, pass_heights: Floats, label_count: int) -> Floats:
    """Find each label's spill level from the passes, which come lowest first.

    Union-find joins the labels on either side of each pass. When a group joins the outlet, that
    pass is the level of all its members.
    """
    levels = np.full(label_count, -np.inf, np.float32)
    parent = np.arange(label_count)
    next_member = np.arange(label_count)  # links each group's members in a ring
    for n, height in enumerate(pass_heights):
        first, second = _root(parent, pass_labels[0, n]), _root(parent, pass_labels[1, n])
        low, high = min(first, second), max(first, second)
        if low == high:
            continue
        parent[high] = low
        if low == OUTLET:
            member = next_member[high]
            while member != high:
                levels[member] = height
                member = next_member[member]
            levels[high] = height
        else:
            next_member[low], next_member[high] = next_member[high], next_member[low]
    return levels


@inline_kernel
def _root(parent: Integers, label: int) -> int:
    while parent[label] != label:
        parent[label] = parent[parent[label]]
        label = parent[label]
    return label


@kernel
def _raise_to_levels(heights: Floats, labels: TileLabels, levels: Floats) -> None:
    for row in range(heights.shape[0]):
        for n in range(heights.shape[1]):
            if labels[row, n] != OUTLET:
                heights[row, n] = max(heights[row, n], levels[labels[row, n]])
