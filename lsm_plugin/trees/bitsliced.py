"""Evaluates shallow trees on 1,024 cells at once, with one bit for each cell.

For a batch of cells, every distinct test "column >= threshold" is answered once, as a set of bits.
A split is then three logical operations on sets: of the cells that reach it, those that pass go
right. The cells that turn right at depth d make bit d of each cell's path, and the path indexes a
table of the tree's leaves. No step branches on the data.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Floats, Integers
from ..core.kernels import inline_kernel, kernel
from .bit_operations import (
    BYTES,
    CELLS,
    GROUP_SIZE,
    MAX_DEPTH,
    TABLE_SIZE,
    WORDS,
    add_few_leaves,
    compare,
    split,
)
from .walk import Nodes, U

MAX_DIRECT_TESTS = 160  # of one column; for more, a binary search is quicker than comparing each
MAX_VECTOR_DEPTH = 4  # up to here, a tree's leaves fit in two vectors

# The rows of the working sets: all cells, those that turn right at each depth, and then those that
# reach either child of each split.
ALL_CELLS, TURNS, BRANCHES = 0, 1, 1 + MAX_DEPTH

Words = NDArray[np.uint64]


class Program(NamedTuple):
    """Trees in the form that `add_by_bit_slices` runs. The fields are its arguments."""

    thresholds: Floats
    """Each column's distinct thresholds, ascending, padded with infinity to 2^n - 1."""
    columns: Integers
    """For each column: where its thresholds start, 2^n, where its tests start, and how many."""
    splits: NDArray[np.uint32]
    """For each split: the rows of its cells, its test, its depth's turns and its left branch."""
    ends: Integers
    """Where each tree's splits end."""
    leaves: Floats
    """Trees x TABLE_SIZE: each leaf's output, at the byte that spells the turns to it."""
    groups: Integers
    """2 x groups of trees: the sum that each group adds to, and its greatest depth."""


def compile_program(
    roots: Sequence[Nodes], left: Nodes, right: Nodes, column: Nodes, value: Floats
) -> Program:
    """Lay out trees of at most MAX_DEPTH for `add_by_bit_slices`.

    The arrays are those of a `TreeEnsemble`. `roots` lists the trees of each sum that is wanted,
    and the sums share their tests.
    """
    tests = np.zeros(len(left), np.uint32)
    padded: list[Floats] = []
    columns, first_threshold, first_test = [], 0, 0
    for index in range(column.max(initial=0) + 1):
        nodes = np.flatnonzero((column == index) & (left >= 0))
        thresholds, rank = np.unique(value[nodes], return_inverse=True)
        # Test k holds for the cells that reach k thresholds or more.
        tests[nodes] = first_test + rank + 1
        size = 1 << len(thresholds).bit_length()
        padded.append(np.pad(thresholds, (0, size - 1 - len(thresholds)), constant_values=np.inf))
        columns.append((first_threshold, size, first_test, len(thresholds) + 1))
        first_threshold += size - 1
        first_test += len(thresholds) + 1
    # Empty trees fill up the last group of each sum.
    grouped = [
        np.pad(sum_roots, (0, -len(sum_roots) % GROUP_SIZE), constant_values=-1)
        for sum_roots in roots
    ]
    trees = np.concatenate(grouped)
    splits = np.zeros((np.count_nonzero(left >= 0), 4), np.uint32)
    ends, depths = np.zeros((2, len(trees)), np.int64)
    leaves = np.zeros((len(trees), TABLE_SIZE), np.float32)
    _lay_out(trees, left, right, tests, value, splits, ends, depths, leaves)
    sum_of_group = np.arange(len(roots)).repeat(
        [len(sum_roots) // GROUP_SIZE for sum_roots in grouped]
    )
    groups = [sum_of_group, depths.reshape(-1, GROUP_SIZE).max(axis=1)]
    return Program(
        np.concatenate(padded), np.array(columns, np.int64), splits, ends, leaves, np.array(groups)
    )


@kernel
def _lay_out(
    roots: Nodes,
    left: Nodes,
    right: Nodes,
    tests: NDArray[np.uint32],
    value: Floats,
    splits: NDArray[np.uint32],
    ends: Integers,
    depths: Integers,
    leaves: Floats,
) -> None:
    """Fill `splits`, `ends`, `depths` and `leaves`, going through each tree breadth first.

    The queue holds each node with its depth and its turns. Its place there gives its set's row.
    """
    count, queue = 0, np.zeros((2 * 2**MAX_DEPTH, 3), np.int64)
    for tree in range(len(roots)):
        queue[0, 0] = roots[tree]
        head, tail = 0, int(roots[tree] >= 0)
        while head < tail:
            node, depth, path = queue[head, 0], queue[head, 1], queue[head, 2]
            if left[node] < 0:
                leaves[tree, path] = value[node]
                depths[tree] = depth
            else:
                splits[count, 0] = BRANCHES + head - 1 if head else ALL_CELLS
                splits[count, 1] = tests[node]
                splits[count, 2] = TURNS + depth
                splits[count, 3] = BRANCHES + tail - 1
                count += 1
                for side in range(2):
                    queue[tail, 0] = right[node] if side else left[node]
                    queue[tail, 1], queue[tail, 2] = depth + 1, path | side << depth
                    tail += 1
            head += 1
        ends[tree] = count


@inline_kernel
def _allocate_sets(rows: int) -> Words:
    """Allocate empty sets of cells that start on a cache line."""
    buffer = np.zeros(rows * WORDS + 8, np.uint64)
    skip = np.int64(8 - buffer.ctypes.data // 8 % 8)
    return buffer[skip : skip + rows * WORDS].reshape(rows, WORDS)


@kernel
def _test_directly(values: Floats, thresholds: Floats, tests: Words, interleaved: Floats) -> None:
    """Answer one column's tests for a full batch, by comparing the cells with each threshold."""
    # Reorder the cells, so that `compare` leaves each one's bit where the sets expect it.
    for bit in range(32):
        for word in range(CELLS // 32):
            interleaved[U(32 * bit + word)] = values[U(bit % 8 * BYTES + 4 * word + bit // 8)]
    for test in range(1, len(tests)):
        compare(interleaved, thresholds[test - 1], tests, test)


@kernel
def _test_by_search(
    values: Floats, thresholds: Floats, size: int, tests: Words, ranks: NDArray
) -> None:
    """Answer one column's tests for any batch, by finding each cell's rank among the thresholds."""
    ranks[:] = 0
    step = size // 2
    while step:  # a binary search, a step at a time for all cells
        ahead, jump = thresholds[step - 1 :], np.uint32(step)
        if step == size // 2:
            middle = ahead[0]
            for n in range(len(values)):
                ranks[n] = jump * np.uint32(values[n] >= middle)
        else:
            for n in range(len(values)):
                ranks[n] += jump * np.uint32(values[n] >= ahead[ranks[n]])
        step //= 2
    # Put each cell in the set of its rank, and then in the sets of all lower ranks.
    words = tests.reshape(-1)
    for n in range(len(words)):
        words[n] = 0
    set_bytes = words.view(np.uint8)
    for n in range(len(values)):
        set_bytes[U(ranks[n]) * U(BYTES) + U(n) % U(BYTES)] |= np.uint8(U(1) << U(n) // U(BYTES))
    for rank in range(len(tests) - 1, 1, -1):
        lower, higher = tests[rank - 1], tests[rank]
        for word in range(WORDS):
            lower[word] |= higher[word]


@inline_kernel
def _swap(first: np.uint64, second: np.uint64, by: int, mask: int) -> tuple[np.uint64, np.uint64]:
    """Exchange the masked bits of `second` with those that lie `by` places higher in `first`."""
    moved = ((first >> U(by)) ^ second) & U(mask)
    return first ^ (moved << U(by)), second ^ moved


@kernel
def _turns_to_paths(turns: Words, paths: Words) -> None:
    """Transpose eight sets of turns into a byte for each cell, and clear them."""
    for w in range(WORDS):
        a, e = _swap(turns[w], turns[4 * WORDS + w], 4, 0x0F0F0F0F0F0F0F0F)
        b, f = _swap(turns[WORDS + w], turns[5 * WORDS + w], 4, 0x0F0F0F0F0F0F0F0F)
        c, g = _swap(turns[2 * WORDS + w], turns[6 * WORDS + w], 4, 0x0F0F0F0F0F0F0F0F)
        d, h = _swap(turns[3 * WORDS + w], turns[7 * WORDS + w], 4, 0x0F0F0F0F0F0F0F0F)
        a, c = _swap(a, c, 2, 0x3333333333333333)
        b, d = _swap(b, d, 2, 0x3333333333333333)
        e, g = _swap(e, g, 2, 0x3333333333333333)
        f, h = _swap(f, h, 2, 0x3333333333333333)
        paths[w], paths[WORDS + w] = _swap(a, b, 1, 0x5555555555555555)
        paths[2 * WORDS + w], paths[3 * WORDS + w] = _swap(c, d, 1, 0x5555555555555555)
        paths[4 * WORDS + w], paths[5 * WORDS + w] = _swap(e, f, 1, 0x5555555555555555)
        paths[6 * WORDS + w], paths[7 * WORDS + w] = _swap(g, h, 1, 0x5555555555555555)
    for w in range(MAX_DEPTH * WORDS):
        turns[w] = 0


@kernel
def _add_leaves(paths: Bytes, leaves: Floats, totals: Floats) -> None:
    for n in range(len(totals)):
        total = totals[n]
        for tree in range(GROUP_SIZE):
            total += leaves[U(tree * TABLE_SIZE) + U(paths[U(tree * CELLS) + U(n)])]
        totals[n] = total


@kernel
def add_by_bit_slices(
    values: Floats,
    thresholds: Floats,
    columns: Integers,
    splits: NDArray[np.uint32],
    ends: Integers,
    leaves: Floats,
    groups: Integers,
    out: Floats,
) -> None:
    """Add the leaves of all trees to `out`, which is sums x cells.

    `values` is columns x cells, and the other arguments are the fields of a `Program`.
    """
    tests = _allocate_sets(columns[-1, 2] + columns[-1, 3])
    sets = _allocate_sets(BRANCHES + 2 * 2**MAX_DEPTH)
    for word in range(WORDS):
        sets[ALL_CELLS, word] = ~U(0)
    turns = sets[TURNS:BRANCHES].reshape(-1)
    paths = _allocate_sets(GROUP_SIZE * MAX_DEPTH).reshape(GROUP_SIZE, -1)
    path_bytes, tables = paths.reshape(-1).view(np.uint8), leaves.reshape(-1)
    ranks = np.empty(CELLS, np.uint32)
    interleaved = _allocate_sets(CELLS // 32).reshape(-1).view(np.float32)
    for first in range(0, out.shape[1], CELLS):
        for index in range(len(columns)):
            start, size, test, count = columns[index]
            batch = values[index, first : first + CELLS]
            if count <= MAX_DIRECT_TESTS and len(batch) == CELLS:
                _test_directly(batch, thresholds[start:], tests[test : test + count], interleaved)
            elif count > 1:
                _test_by_search(batch, thresholds[start:], size, tests[test : test + count], ranks)
        s = U(0)
        for group in range(0, len(ends), GROUP_SIZE):
            for tree in range(GROUP_SIZE):
                end = U(ends[group + tree])
                while s < end:
                    split(sets, tests, splits[s, 0], splits[s, 1], splits[s, 2], splits[s, 3])
                    s += U(1)
                _turns_to_paths(turns, paths[tree])
            sum_row, depth = groups[0, group // GROUP_SIZE], groups[1, group // GROUP_SIZE]
            totals = out[sum_row, first:][:CELLS]
            group_leaves = tables[group * TABLE_SIZE :]
            if depth <= MAX_VECTOR_DEPTH and len(totals) == CELLS and out.itemsize == 4:
                for n in range(0, CELLS, 8):
                    add_few_leaves(path_bytes[n:], group_leaves, totals[n:])
            else:
                _add_leaves(path_bytes, group_leaves, totals)
