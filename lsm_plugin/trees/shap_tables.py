"""TreeSHAP for shallow trees, by looking values up in tables that are made beforehand.

What a leaf adds to a cell's SHAP values depends only on which of the distinct columns on its path
turn the cell away, which takes one bit for each column. A "twig" is a subtree so small that those
bits above it, and one more for each of its own splits, fit in a byte. That byte is built for a
whole batch of cells, and indexes a table of what all the twig's leaves add.

`shap.py` explains z and the quadrature.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Floats
from ..core.kernels import inline_kernel, kernel
from .ensemble import TreeEnsemble
from .walk import Nodes, U

MAX_COLUMNS = 8  # distinct ones on one path
MAX_ENTRIES = 100_000_000  # in all tables together
MIN_COVER_SHARE = 1e-30  # keeps z above 0 for a node that no training row reached
PATTERNS = 2**MAX_COLUMNS
BATCH = 2048  # cells
# The columns of `Tables.steps`.
ROW, SPLIT, SIDE, BIT, LOOKUPS_END = range(5)


class Tables(NamedTuple):
    """The instructions and the tables that `look_up_shap` runs. The fields are its arguments."""

    steps: Nodes
    """Each step reads the cells' bytes in a ROW, sets a BIT for the cells that do not go to that
    SIDE of a SPLIT, and writes the next row. It then does the look-ups up to LOOKUPS_END."""
    lookups: Nodes
    """For each look-up: the group that it adds to, and where its table starts in `entries`."""
    entries: Floats


def build_tables(
    ensemble: TreeEnsemble, order: Nodes, groups: Nodes, quadrature: Doubles
) -> Tables | None:
    """Tabulate an ensemble from the fields of a `TreeShap`; None if the tables are too large."""
    max_lookups = MAX_COLUMNS * int((ensemble.left[order[:, 0]] < 0).sum())
    steps, lookups = np.zeros((len(order), 5), np.int32), np.zeros((max_lookups, 2), np.int32)
    # Only the part that is written to takes up memory.
    entries = np.zeros(min(MAX_ENTRIES, max_lookups * PATTERNS), np.float32)
    arrays = ensemble.left, ensemble.column, ensemble.value, ensemble.cover
    step_count, lookup_count, entry_count = _tabulate(
        order, *arrays, groups, quadrature, steps, lookups, entries
    )
    return (
        Tables(steps[:step_count], lookups[:lookup_count], entries[:entry_count])
        if entry_count >= 0
        else None
    )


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
    """Fill `steps`, `lookups` and `entries`, and return how much of each is used.

    The last number is -1 if `entries` is too short.
    """
    # Count the splits in each node's subtree.
    subtree_splits, levels = np.zeros(len(left), np.int64), 1
    for position in range(len(order) - 1, -1, -1):
        node, parent, depth = order[position, 0], order[position, 1], order[position, 2]
        subtree_splits[node] += left[node] >= 0
        levels = max(levels, depth + 1)
        if depth:
            subtree_splits[parent] += subtree_splits[node]

    # The distinct columns on the current path. A column's place here is its bit.
    path_columns = np.zeros(MAX_COLUMNS, np.int64)
    # At each depth of that path: the number of those columns, and the z of each.
    column_counts = np.zeros(levels, np.int64)
    z = np.ones((levels, MAX_COLUMNS))
    # At each depth within a twig: the split's bit, and the columns that turn away each byte.
    split_bit = np.zeros(levels, np.int64)
    turned_away = np.zeros((levels, PATTERNS), np.uint8)
    shares = np.zeros((MAX_COLUMNS, PATTERNS))
    step_count = lookup_count = entry_count = table_size = row = next_bit = first_lookup = 0
    twig_depth = levels  # deeper than any node, while the path is in no twig
    for position in range(len(order)):
        node, parent, depth, side = (
            order[position, 0],
            order[position, 1],
            order[position, 2],
            order[position, 3],
        )
        bit = 0
        if depth:
            while bit < column_counts[depth - 1] and path_columns[bit] != column[parent]:
                bit += 1
            path_columns[bit] = column[parent]
            column_counts[depth] = max(column_counts[depth - 1], bit + 1)
            for other_bit in range(MAX_COLUMNS):
                z[depth, other_bit] = z[depth - 1, other_bit]
            z[depth, bit] *= max(np.float64(cover[node]) / cover[parent], MIN_COVER_SHARE)
        if depth > twig_depth:
            for byte in range(table_size):
                goes_other_way = (byte >> split_bit[depth - 1] & 1) != side
                turned_away[depth, byte] = turned_away[depth - 1, byte] | goes_other_way << bit
        else:
            if depth:
                step_count = _append_step(
                    steps, step_count, depth - 1, parent, side, bit, lookup_count
                )
            twig_depth = levels
            row = depth
            next_bit = column_counts[depth]
            first_lookup = lookup_count
            if next_bit + subtree_splits[node] <= MAX_COLUMNS:  # a twig starts here
                twig_depth = depth
                table_size = 1 << (next_bit + subtree_splits[node])
                for byte in range(table_size):
                    turned_away[depth, byte] = byte % (1 << next_bit)
        if depth >= twig_depth and left[node] >= 0:
            step_count = _append_step(steps, step_count, row, node, 0, next_bit, lookup_count)
            split_bit[depth] = next_bit
            next_bit += 1
            row += 1
        elif depth and left[node] < 0:
            # Add the leaf to the twig's table of each group, starting one where there is none.
            _leaf_shares(value[node], z[depth, : column_counts[depth]], quadrature, shares)
            for bit in range(column_counts[depth]):
                group, lookup = groups[path_columns[bit]], first_lookup
                while lookup < lookup_count and lookups[lookup, 0] != group:
                    lookup += 1
                if group < 0:
                    continue
                if lookup == lookup_count:
                    lookups[lookup_count, 0], lookups[lookup_count, 1] = group, entry_count
                    lookup_count += 1
                    entry_count += table_size
                if entry_count > len(entries):
                    return 0, 0, -1
                table = entries[lookups[lookup, 1] :]
                for byte in range(table_size):
                    table[byte] += shares[bit, turned_away[depth, byte]]
        if depth >= twig_depth and step_count:
            # A twig's look-ups wait for its last step.
            if step_count > 1 and steps[step_count - 2, LOOKUPS_END] > first_lookup:
                steps[step_count - 2, LOOKUPS_END] = first_lookup
            steps[step_count - 1, LOOKUPS_END] = lookup_count
    return step_count, lookup_count, entry_count


@inline_kernel
def _append_step(
    steps: Nodes, position: int, row: int, split: int, side: int, bit: int, end: int
) -> int:
    steps[position, ROW] = row
    steps[position, SPLIT] = split
    steps[position, SIDE] = side
    steps[position, BIT] = 1 << bit
    steps[position, LOOKUPS_END] = end
    return position + 1


@kernel
def _leaf_shares(value: float, z: Doubles, quadrature: Doubles, shares: Doubles) -> None:
    """Tabulate a leaf's SHAP value for each column and each set that turns a cell away."""
    products = np.empty(1 << len(z))
    for point in range(quadrature.shape[1]):
        t = quadrature[0, point]
        products[0] = value * quadrature[1, point]
        for bit in range(len(z)):
            for turned_away in range(1 << bit):
                products[turned_away | 1 << bit] = products[turned_away] * z[bit] * (1 - t)
                products[turned_away] *= z[bit] * (1 - t) + t
        for bit in range(len(z)):
            if_passed = (1 - z[bit]) / (z[bit] * (1 - t) + t)
            if_failed = -1 / (1 - t)
            column_shares = shares[bit]
            for turned_away in range(len(products)):
                share = products[turned_away] * (if_failed if turned_away >> bit & 1 else if_passed)
                column_shares[turned_away] = column_shares[turned_away] + share if point else share


@kernel
def _set_bit_if_turned_away(
    above: NDArray, values: Floats, threshold: float, right: bool, bit: np.uint8, here: NDArray
) -> None:
    for n in range(len(values)):
        here[n] = above[n] | (bit if (values[n] >= threshold) != right else np.uint8(0))


@kernel
def _add_from_table(table: Floats, turned_away: NDArray, totals: Floats) -> None:
    for n in range(len(totals)):
        totals[n] += table[U(turned_away[n])]


@kernel
def look_up_shap(
    columns: Floats,
    column: Nodes,
    value: Floats,
    steps: Nodes,
    lookups: Nodes,
    entries: Floats,
    out: Floats,
) -> None:
    """Add SHAP values to `out`, which is groups x cells, for an array of columns x cells."""
    rows = 0
    for position in range(len(steps)):
        rows = max(rows, steps[position, ROW] + 2)
    turned_away = np.zeros((rows, BATCH), np.uint8)
    for first in range(0, out.shape[1], BATCH):
        done = 0
        for position in range(len(steps)):
            row, split, end = (
                steps[position, ROW],
                steps[position, SPLIT],
                steps[position, LOOKUPS_END],
            )
            values = columns[column[split], first : first + BATCH]
            bit = np.uint8(steps[position, BIT])
            _set_bit_if_turned_away(
                turned_away[row],
                values,
                value[split],
                steps[position, SIDE] == 1,
                bit,
                turned_away[row + 1],
            )
            for lookup in range(done, end):
                totals = out[lookups[lookup, 0], first : first + BATCH]
                _add_from_table(entries[lookups[lookup, 1] :], turned_away[row + 1], totals)
            done = end
