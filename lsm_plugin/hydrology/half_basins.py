"""Each cell's half-basin: the stretch of stream that it drains to, and the bank.

Arrays are the flow's, with its border, flattened.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes
from ..core.kernels import inlined, kernel
from .flow_kernels import SEA, VOID, neighbour_steps

Labels = NDArray[np.int32]
UNSET = 0


@inlined
def _main_inflow(cell: int, ways: Bytes, upstream: NDArray, steps: NDArray) -> int:
    """The direction of the neighbour that brings most water, or -1."""
    main, most = -1, -1
    for way in range(8):
        other = cell + steps[way]
        if ways[other] == (way + 4) % 8 and upstream[other] > most:
            main, most = way, int(upstream[other])
    return main


@kernel
def label_banks(
    ways: Bytes, upstream: NDArray, streams: NDArray, width: int, labels: Labels
) -> None:
    """Label the streams, the cells that drain straight into them, and the outlets.

    Each stream is first drawn on up to its ridge, so that its head is split like the rest.
    """
    steps, count = np.array(neighbour_steps(width)), 0
    for start in range(len(ways)):
        cell = start
        while streams[cell]:
            main = _main_inflow(cell, ways, upstream, steps)
            if main < 0 or streams[cell + steps[main]]:
                break
            cell += steps[main]
            streams[cell] = True
    for start in range(len(ways)):
        if ways[start] == VOID or labels[start] != UNSET:
            continue
        below = start + steps[ways[start]] if ways[start] < SEA else start
        leaves = below == start or ways[below] == VOID
        # A stretch starts at an outlet or above a confluence, and is followed upstream.
        if leaves or (streams[start] and _tributaries(below, ways, streams, steps) > 1):
            count += 2
            labels[start], cell = count, start
            while streams[cell]:
                main, out = _main_inflow(cell, ways, upstream, steps), ways[cell] % 8
                for way in range(8):
                    other = cell + steps[way]
                    if ways[other] == (way + 4) % 8 and not streams[other]:
                        labels[other] = count + ((way - out) % 8 > (main - out) % 8)
                if _tributaries(cell, ways, streams, steps) != 1:
                    break
                cell += steps[main]
                labels[cell] = count


@inlined
def _tributaries(cell: int, ways: Bytes, streams: NDArray, steps: NDArray) -> int:
    count = 0
    for way in range(8):
        count += streams[cell + steps[way]] and ways[cell + steps[way]] == (way + 4) % 8
    return count


@kernel
def number_patches(labels: Labels, width: int, patches: Labels) -> int:
    """Cells of one label that share sides get one number, from 1 up. Returns how many."""
    count = 0
    for start in range(len(labels)):
        if labels[start] != UNSET and patches[start] == UNSET:
            count += 1
            patches[start], pending = count, [start]
            while pending:
                cell = pending.pop()
                for other in (cell - width, cell - 1, cell + 1, cell + width):
                    if labels[other] == labels[start] and patches[other] == UNSET:
                        patches[other] = count
                        pending.append(other)
    return count
