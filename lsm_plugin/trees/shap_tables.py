"""TreeSHAP for shallow trees, by look-up.

What a leaf gives depends only on which of its path's distinct columns turn the cell away. That is a
byte, built on the way down for a whole batch of cells, and it indexes a table made beforehand.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import kernel
from .walk import Floats, Nodes, U

MAX_COLUMNS = 8  # on one path
BATCH = 2048


@kernel
def _path_to(order: Nodes, at: int, column: Nodes, path: Nodes, counts: Nodes) -> int:
    """Note the node's place, walking depth first. Returns the bit of the split that led to it.

    `path` lists the distinct columns so far, and `counts[depth]` how many there are.
    """
    parent, depth = order[at, 1], order[at, 2]
    if not depth:
        counts[0] = 0
        return 0
    bit = 0
    while bit < counts[depth - 1] and path[bit] != column[parent]:
        bit += 1
    path[bit], counts[depth] = column[parent], max(counts[depth - 1], bit + 1)
    return bit


@kernel
def measure_tables(order: Nodes, left: Nodes, column: Nodes, groups: Nodes) -> tuple[int, int]:
    """How many look-ups a cell takes, and how many entries their tables have."""
    path, counts = np.empty(MAX_COLUMNS, np.int32), np.empty(len(order) + 1, np.int32)
    lookups = entries = 0
    for at in range(len(order)):
        _path_to(order, at, column, path, counts)
        if left[order[at, 0]] < 0:
            count = counts[order[at, 2]]
            for bit in range(count):
                group = groups[path[bit]]
                if group >= 0 and group not in groups[path[:bit]]:
                    lookups, entries = lookups + 1, entries + (1 << count)
    return lookups, entries


@kernel
def tabulate(
    order: Nodes,
    left: Nodes,
    column: Nodes,
    groups: Nodes,
    value: Floats,
    cover: Floats,
    quadrature: NDArray,
    lookup_count: int,
    entry_count: int,
) -> tuple[NDArray[np.uint8], Nodes, Nodes, Floats]:
    """Each node's bit and the end of its look-ups; each look-up's group and table; the tables."""
    path, counts = np.empty(MAX_COLUMNS, np.int32), np.empty(len(order) + 1, np.int32)
    bits, ends = np.zeros(len(order), np.uint8), np.zeros(len(order), np.int32)
    lookups, tables = np.empty((lookup_count, 2), np.int32), np.zeros(entry_count, np.float32)
    through = np.ones((order[:, 2].max() + 1 if len(order) else 1, MAX_COLUMNS))
    starts, products = np.empty(MAX_COLUMNS, np.int64), np.empty(2**MAX_COLUMNS)
    used = filled = 0
    for at in range(len(order)):
        node, parent, depth = order[at, 0], order[at, 1], order[at, 2]
        bit = _path_to(order, at, column, path, counts)
        if depth:
            bits[at], through[depth] = 1 << bit, through[depth - 1]
            through[depth, bit] *= max(np.float64(cover[node]) / cover[parent], 1e-30)
        count, z, first = counts[depth] if left[node] < 0 else 0, through[depth], used
        for bit in range(count):
            group, starts[bit] = groups[path[bit]], -1
            for earlier in range(first, used):
                starts[bit] = lookups[earlier, 1] if lookups[earlier, 0] == group else starts[bit]
            if group >= 0 and starts[bit] < 0:
                lookups[used, 0], lookups[used, 1], starts[bit] = group, filled, filled
                used, filled = used + 1, filled + (1 << count)
        ends[at] = used
        for point in range(quadrature.shape[1] if count else 0):
            t, products[0] = quadrature[0, point], value[node] * quadrature[1, point]
            for bit in range(count):
                for away in range(1 << bit):
                    products[away | 1 << bit] = products[away] * z[bit] * (1 - t)
                    products[away] *= z[bit] * (1 - t) + t
            for bit in range(count):
                if starts[bit] >= 0:
                    let, turned = (1 - z[bit]) / (z[bit] * (1 - t) + t), -1 / (1 - t)
                    for away in range(1 << count):
                        tables[starts[bit] + away] += products[away] * (
                            turned if away >> bit & 1 else let
                        )
    return bits, ends, lookups, tables


@kernel
def _turn(
    above: NDArray, values: Floats, threshold: float, right: bool, bit: np.uint8, here: NDArray
) -> None:
    for n in range(len(values)):
        here[n] = above[n] | (bit if (values[n] >= threshold) != right else np.uint8(0))


@kernel
def _add(table: Floats, away: NDArray, totals: Floats) -> None:
    for n in range(len(totals)):
        totals[n] += table[U(away[n])]


@kernel
def looked_up_shap(
    columns: Floats,
    order: Nodes,
    column: Nodes,
    value: Floats,
    bits: NDArray[np.uint8],
    ends: Nodes,
    lookups: Nodes,
    tables: Floats,
    out: Floats,
) -> None:
    away = np.zeros((order[:, 2].max() + 1 if len(order) else 1, BATCH), np.uint8)
    for first in range(0, out.shape[1], BATCH):
        done = 0
        for at in range(len(order)):
            parent, depth = order[at, 1], order[at, 2]
            if depth:
                values = columns[column[parent], first : first + BATCH]
                _turn(
                    away[depth - 1], values, value[parent], order[at, 3] == 1, bits[at], away[depth]
                )
            for lookup in range(done, ends[at]):
                totals = out[lookups[lookup, 0], first : first + BATCH]
                _add(tables[lookups[lookup, 1] :], away[depth], totals)
            done = ends[at]
