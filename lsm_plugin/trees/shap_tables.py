"""TreeSHAP for shallow trees, by look-up.

What a leaf gives depends only on which of its path's distinct columns turn the cell away: a bit for
each. What a twig gives, a small subtree, depends on those bits above it and a bit for each of its
own splits. That byte is built for a whole batch of cells, and indexes a table made beforehand.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Floats
from ..core.kernels import inlined, kernel
from .ensemble import TreeEnsemble
from .walk import Nodes, U

MAX_COLUMNS = 8  # on one path
MAX_ENTRIES = 100_000_000
PATTERNS = 2**MAX_COLUMNS
BATCH = 2048


class Tables(NamedTuple):
    steps: Nodes
    """The row of bytes to read, the split, its side, the bit to set, and its look-ups' end."""
    lookups: Nodes
    """Each one's group, and where its entries start."""
    entries: Floats


def tables_of(
    forest: TreeEnsemble, order: Nodes, groups: Nodes, quadrature: Doubles
) -> Tables | None:
    """None if they would be too large."""
    most = MAX_COLUMNS * int((forest.left[order[:, 0]] < 0).sum())
    steps, lookups = np.zeros((len(order), 5), np.int32), np.zeros((most, 2), np.int32)
    entries = np.zeros(min(MAX_ENTRIES, most * PATTERNS), np.float32)  # only what is used is paged
    arrays = forest.left, forest.column, forest.value, forest.cover
    taken, used, filled = _tabulate(order, *arrays, groups, quadrature, steps, lookups, entries)
    return Tables(steps[:taken], lookups[:used], entries[:filled]) if filled >= 0 else None


@kernel
def _tabulate(
    order: Nodes,
    left: Nodes,
    column: Nodes,
    value: Floats,
    cover: Floats,
    groups: Nodes,
    quadrature: Doubles,
    steps: Nodes,
    lookups: Nodes,
    entries: Floats,
) -> tuple[int, int, int]:
    splits, levels = np.zeros(len(left), np.int64), 1
    for at in range(len(order) - 1, -1, -1):
        node, parent, depth = order[at, 0], order[at, 1], order[at, 2]
        splits[node], levels = splits[node] + (left[node] >= 0), max(levels, depth + 1)
        if depth:
            splits[parent] += splits[node]
    # By depth: the distinct columns so far, the share of rows that each lets through, the bit of a
    # split within a twig, and which columns turn away a cell that has each of the twig's bytes.
    path, counts = np.zeros(MAX_COLUMNS, np.int64), np.zeros(levels, np.int64)
    through, own_bit = np.ones((levels, MAX_COLUMNS)), np.zeros(levels, np.int64)
    away, shares = np.zeros((levels, PATTERNS), np.uint8), np.zeros((MAX_COLUMNS, PATTERNS))
    taken = used = filled = size = row = next_bit = first = 0
    twig = levels
    for at in range(len(order)):
        node, parent, depth, side = order[at, 0], order[at, 1], order[at, 2], order[at, 3]
        bit = 0
        if depth:
            while bit < counts[depth - 1] and path[bit] != column[parent]:
                bit += 1
            path[bit], counts[depth] = column[parent], max(counts[depth - 1], bit + 1)
            for each in range(MAX_COLUMNS):
                through[depth, each] = through[depth - 1, each]
            through[depth, bit] *= max(np.float64(cover[node]) / cover[parent], 1e-30)
        if depth > twig:
            for byte in range(size):
                turned = (byte >> own_bit[depth - 1] & 1) != side
                away[depth, byte] = away[depth - 1, byte] | turned << bit
        else:
            if depth:
                taken = _step(steps, taken, depth - 1, parent, side, bit, used)
            twig, row, next_bit, first = levels, depth, counts[depth], used
            if next_bit + splits[node] <= MAX_COLUMNS:
                twig, size = depth, 1 << next_bit + splits[node]
                for byte in range(size):
                    away[depth, byte] = byte % (1 << next_bit)
        if depth >= twig and left[node] >= 0:
            taken = _step(steps, taken, row, node, 0, next_bit, used)
            own_bit[depth], next_bit, row = next_bit, next_bit + 1, row + 1
        elif depth and left[node] < 0:
            _leaf_shares(value[node], through[depth, : counts[depth]], quadrature, shares)
            for bit in range(counts[depth]):
                group, lookup = groups[path[bit]], first
                while lookup < used and lookups[lookup, 0] != group:
                    lookup += 1
                if group < 0:
                    continue
                if lookup == used:
                    lookups[used, 0], lookups[used, 1] = group, filled
                    used, filled = used + 1, filled + size
                if filled > len(entries):
                    return 0, 0, -1
                table = entries[lookups[lookup, 1] :]
                for byte in range(size):
                    table[byte] += shares[bit, away[depth, byte]]
        if depth >= twig and taken:
            # A twig's look-ups wait for its last step.
            if taken > 1 and steps[taken - 2, 4] > first:
                steps[taken - 2, 4] = first
            steps[taken - 1, 4] = used
    return taken, used, filled


@inlined
def _step(steps: Nodes, at: int, row: int, split: int, side: int, bit: int, end: int) -> int:
    steps[at, 0], steps[at, 1], steps[at, 2] = row, split, side
    steps[at, 3], steps[at, 4] = 1 << bit, end
    return at + 1


@kernel
def _leaf_shares(value: float, z: Doubles, quadrature: Doubles, shares: Doubles) -> None:
    """For each of the path's columns, and each set of them that turns a cell away."""
    products = np.empty(1 << len(z))
    for point in range(quadrature.shape[1]):
        t, products[0] = quadrature[0, point], value * quadrature[1, point]
        for bit in range(len(z)):
            for away in range(1 << bit):
                products[away | 1 << bit] = products[away] * z[bit] * (1 - t)
                products[away] *= z[bit] * (1 - t) + t
        for bit in range(len(z)):
            let, turned, own = (1 - z[bit]) / (z[bit] * (1 - t) + t), -1 / (1 - t), shares[bit]
            for away in range(len(products)):
                share = products[away] * (turned if away >> bit & 1 else let)
                own[away] = own[away] + share if point else share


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
    column: Nodes,
    value: Floats,
    steps: Nodes,
    lookups: Nodes,
    entries: Floats,
    out: Floats,
) -> None:
    rows = 0
    for at in range(len(steps)):
        rows = max(rows, steps[at, 0] + 2)
    away = np.zeros((rows, BATCH), np.uint8)
    for first in range(0, out.shape[1], BATCH):
        done = 0
        for at in range(len(steps)):
            row, split, end = steps[at, 0], steps[at, 1], steps[at, 4]
            values, bit = columns[column[split], first : first + BATCH], np.uint8(steps[at, 3])
            _turn(away[row], values, value[split], steps[at, 2] == 1, bit, away[row + 1])
            for lookup in range(done, end):
                totals = out[lookups[lookup, 0], first : first + BATCH]
                _add(entries[lookups[lookup, 1] :], away[row + 1], totals)
            done = end
