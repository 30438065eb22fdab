"""Raising each depression to its spill level.

After Barnes (2016), "Parallel priority-flood depression filling for trillion cell digital elevation
models on desktops or clusters": each tile is flooded as if its edge were open, and labelled by
where its cells drain. The lowest passes between labels then give each label's true level.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Floats
from ..core.job import Job
from ..core.kernels import inlined, kernel
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from .flow_kernels import U, neighbour_steps

Labels = NDArray[np.uint16]

SIDE = 256  # a tile stays in the processor's cache, and its labels fit 16 bits
OUTLET, BEYOND, UNLABELLED = 0, 0xFFFE, 0xFFFF


def fill(heights: Floats, outlets: Bytes, grid: Grid, job: Job) -> None:
    """In place, on arrays that cover the grid."""
    job, labels = replace(job, tile_size=SIDE), np.empty(heights.shape, np.uint16)

    def flood(tile: Window) -> tuple[int, NDArray, Floats]:
        cells = tile.within(grid.whole)
        last, passes = _flood_tile(heights[cells], outlets[cells], labels[cells])
        met = np.divmod(np.flatnonzero(passes < np.inf), last + 1)
        return last, np.array(met), passes[met]

    counts, pairs, passes = zip(*scan(flood, grid, job.part(0, 0.85)), strict=True)
    # A label's number among all tiles' is its tile's start plus itself; an outlet's is 0.
    starts = np.cumsum(counts) - counts
    by_tile = starts.reshape(-(-grid.height // SIDE), -1)
    edges = [
        (np.where(p > 0, p + start, 0), h)
        for p, h, start in zip(pairs, passes, starts, strict=True)
    ]
    for turned in ((heights, labels, by_tile), (heights.T, labels.T, by_tile.T)):
        edges += _across_tiles(*turned)
    job.check_cancelled()
    ends, heights_of_passes = (np.concatenate(each, axis=-1) for each in zip(*edges, strict=True))
    order = np.argsort(heights_of_passes)
    levels = _levels(ends.take(order, axis=1), heights_of_passes[order], sum(counts) + 1)

    def raise_tile(tile: Window) -> None:
        cells, start = tile.within(grid.whole), by_tile[tile.row // SIDE, tile.column // SIDE]
        _raise(heights[cells], labels[cells], levels[start:])

    list(scan(raise_tile, grid, job.part(0.9, 1)))


def _across_tiles(heights: Floats, labels: Labels, starts: NDArray) -> list[tuple[NDArray, Floats]]:
    """The passes over each boundary between two rows of tiles."""
    edges, width = [], heights.shape[1]
    for row in range(SIDE, len(heights), SIDE):
        above, below = (
            np.where(labels[r] > 0, labels[r] + starts[r // SIDE].repeat(SIDE)[:width], 0)
            for r in (row - 1, row)
        )
        for first, second in (np.s_[:, :], np.s_[1:, :-1], np.s_[:-1, 1:]):
            ends = np.array([above[first], below[second]])
            passes = np.maximum(heights[row - 1, first], heights[row, second])
            # One pass for each run of the same two labels; a void's neighbours are outlets anyway.
            runs = np.flatnonzero(np.diff(ends, prepend=-1).any(axis=0))
            lowest = np.fmin.reduceat(passes, runs)
            edges.append((ends[:, runs[~np.isnan(lowest)]], lowest[~np.isnan(lowest)]))
    return edges


@inlined
def _push(heap: NDArray[np.uint64], size: int, bits: np.uint32, cell: int) -> None:
    key = U(np.uint32(~bits) if bits >> 31 else bits | 0x80000000) << U(32) | U(cell)
    while size and heap[U((size - 1) >> 2)] > key:
        heap[U(size)] = heap[U((size - 1) >> 2)]
        size = (size - 1) >> 2
    heap[U(size)] = key


@inlined
def _pop(heap: NDArray[np.uint64], size: int) -> np.int64:
    """From a four-way heap that has `size` keys afterwards."""
    top, key, at = heap[0], heap[size], 0
    for spare in range(size, size + 3):  # so that the last parent has four children too
        heap[U(spare)] = ~U(0)
    while 4 * at + 1 < size:
        first = 4 * at + 1
        left = first + (heap[U(first + 1)] < heap[U(first)])
        right = first + 2 + (heap[U(first + 3)] < heap[U(first + 2)])
        least = left + (right - left) * (heap[U(right)] < heap[U(left)])
        if heap[U(least)] >= key:
            break
        heap[U(at)], at = heap[U(least)], least
    heap[U(at)] = key
    return np.int64(top & U(0xFFFFFFFF))


@kernel
def _flood(heights: Floats, labels: Labels, width: int, edge: NDArray) -> int:
    """Priority-flood in which slopes bypass the heap. Returns the last label.

    A cell no lower than a finished neighbour keeps its height, whatever the flood's level
    (Zhou, Sun and Fu 2016).
    """
    cell: Any
    heap, queue = np.empty(2 * len(heights), np.uint64), np.empty(len(heights), np.uint32)
    waiting = np.empty_like(queue)
    bits, steps = heights.view(np.uint32), neighbour_steps(width)
    size, head, tail, waits, last, level = 0, 0, 0, 0, 0, -np.inf
    for cell in edge:
        if labels[cell] == UNLABELLED:
            _push(heap, size, bits[cell], cell)
            size += 1
    for cell in range(len(heights)):
        if labels[cell] == OUTLET and not np.isnan(heights[cell]):
            queue[tail], tail = cell, tail + 1
    while head < tail or size:
        if head < tail:
            cell, head = np.int64(queue[U(head)]), head + 1
        else:
            size -= 1
            cell = _pop(heap, size)
            level = heights[U(cell)]
            if labels[U(cell)] == UNLABELLED:
                labels[U(cell)] = last = last + 1
        height, label, blocked = heights[U(cell)], labels[U(cell)], False
        floods = height == level
        for step in steps:  # without branches, which no processor could predict here
            beside = U(cell + step)
            other, owner = heights[beside], labels[beside]
            free = owner == UNLABELLED
            taken = free & (floods | (other >= height))
            blocked |= free & ~taken
            heights[beside] = max(other, height if taken else other)
            labels[beside] = label if taken else owner
            queue[U(tail)] = beside
            tail += taken
        waiting[U(waits)] = cell
        waits += blocked
        if head == tail:  # by now most of them have had their lower neighbours taken by others
            for n in range(waits):
                cell, free = np.int64(waiting[n]), False
                for step in steps:
                    free |= labels[U(cell + step)] == UNLABELLED
                if free:
                    _push(heap, size, bits[cell], cell)
                    size += 1
            waits = 0
    return last


@kernel
def _flood_tile(heights: Floats, outlets: Bytes, labels: Labels) -> tuple[int, Floats]:
    """Returns the number of labels, and the lowest pass between each two; infinite if none."""
    height, width = heights.shape
    surface = np.full((height + 2, width + 2), np.nan, np.float32)
    owners = np.full(surface.shape, BEYOND, np.uint16)
    edge, count = np.empty(2 * (height + width), np.int64), 0
    for row in range(height):
        for n in range(width):
            surface[row + 1, n + 1] = heights[row, n]
            owners[row + 1, n + 1] = OUTLET if outlets[row, n] else UNLABELLED
        for n in range(0, width, 1 if row in (0, height - 1) else max(1, width - 1)):
            edge[count], count = (row + 1) * (width + 2) + n + 1, count + 1
    flat, owned = surface.ravel(), owners.ravel()
    last = _flood(flat, owned, width + 2, edge[:count])
    passes = np.full((last + 1, last + 1), np.inf, np.float32)
    for step in neighbour_steps(width + 2)[:4]:
        onward = owned[step:]
        for cell in range(len(onward)):
            if owned[cell] != onward[cell] and not np.isnan(flat[cell] + flat[cell + step]):
                pair = owned[cell], onward[cell]
                passes[pair] = min(passes[pair], max(flat[cell], flat[cell + step]))
    for row in range(height):
        for n in range(width):
            heights[row, n], labels[row, n] = surface[row + 1, n + 1], owners[row + 1, n + 1]
    return last, passes


@kernel
def _levels(ends: NDArray, passes: Floats, count: int) -> Floats:
    """Join labels over the passes, lowest first. A group's level is the pass that drains it."""
    levels = np.full(count, -np.inf, np.float32)
    leader, following = np.arange(count), np.arange(count)  # each group is also a ring
    for n, height in enumerate(passes):
        first, second = _leader(leader, ends[0, n]), _leader(leader, ends[1, n])
        low, high = min(first, second), max(first, second)
        if low == high:
            continue
        leader[high] = low
        if low == OUTLET:
            member = following[high]
            while member != high:
                levels[member], member = height, following[member]
            levels[high] = height
        else:
            following[low], following[high] = following[high], following[low]
    return levels


@inlined
def _leader(leader: NDArray, label: int) -> int:
    while leader[label] != label:
        leader[label] = leader[leader[label]]
        label = leader[label]
    return label


@kernel
def _raise(heights: Floats, labels: Labels, levels: Floats) -> None:
    for row in range(heights.shape[0]):
        for n in range(heights.shape[1]):
            if labels[row, n] != OUTLET:
                heights[row, n] = max(heights[row, n], levels[labels[row, n]])
