"""Shallow trees evaluated on 1,024 cells at once, one bit a cell.

For a batch of cells, every distinct test "column >= threshold" is answered once, as a set of bits.
A split is then three logical operations on sets: of the cells that reach it, those that pass go
right. The cells that turn right at depth d make bit d of each cell's path, and the path indexes a
table of the tree's leaves. No step branches on the data.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import inlined, kernel
from .bit_operations import (
    BYTES,
    CELLS,
    GROUP,
    MAX_DEPTH,
    TABLE,
    WORDS,
    add_few_leaves,
    compare,
    split,
)
from .walk import Nodes

FEW_TESTS = 160  # of a column; for more, a search is quicker than making each

# Rows of the working sets: every cell, the turns at each depth, then two for each split.
EVERY, TURNS, BRANCHES = 0, 1, 1 + MAX_DEPTH

U = np.uint64
Words = NDArray[np.uint64]


class Program(NamedTuple):
    thresholds: Floats
    """Each column's distinct thresholds, ascending, padded with infinity to 2^n - 1."""
    columns: NDArray[np.int64]
    """For each column: where its thresholds start, 2^n, where its tests start, and how many."""
    splits: NDArray[np.uint32]
    """For each split: the rows of its cells, its test, its depth's turns and its left branch."""
    ends: NDArray[np.int64]
    """Where each tree's splits end."""
    leaves: Floats
    groups: NDArray[np.int64]
    """For each group of trees: the sum that it adds to, and its depth."""


def compile_program(
    roots: Sequence[Nodes], left: Nodes, right: Nodes, column: Nodes, value: Floats
) -> Program:
    """`roots` has the trees of each sum. The sums share their tests."""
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
    grouped = [np.pad(own, (0, -len(own) % GROUP), constant_values=-1) for own in roots]
    trees, sums = np.concatenate(grouped), np.arange(len(roots))
    splits = np.zeros((np.count_nonzero(left >= 0), 4), np.uint32)
    ends, depths = np.zeros((2, len(trees)), np.int64)
    leaves = np.zeros((len(trees), TABLE), np.float32)
    _lay_out(trees, left, right, tests, value, splits, ends, depths, leaves)
    groups = [sums.repeat([len(own) // GROUP for own in grouped]), depths.reshape(-1, GROUP).max(1)]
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
    ends: NDArray[np.int64],
    depths: NDArray[np.int64],
    leaves: Floats,
) -> None:
    """Breadth first. A node's place in the queue gives the row of its cells."""
    count, queue = 0, np.zeros((2 * 2**MAX_DEPTH, 3), np.int64)
    for tree in range(len(roots)):
        queue[0, 0], taken, added = roots[tree], 0, int(roots[tree] >= 0)
        while taken < added:
            node, depth, path = queue[taken, 0], queue[taken, 1], queue[taken, 2]
            if left[node] < 0:
                leaves[tree, path], depths[tree] = value[node], depth
            else:
                splits[count, 0] = BRANCHES + taken - 1 if taken else EVERY
                splits[count, 1], splits[count, 2] = tests[node], TURNS + depth
                splits[count, 3], count = BRANCHES + added - 1, count + 1
                for side in range(2):
                    queue[added, 0] = right[node] if side else left[node]
                    queue[added, 1], queue[added, 2] = depth + 1, path | side << depth
                    added += 1
            taken += 1
        ends[tree] = count


@inlined
def _aligned(rows: int) -> Words:
    """Sets that start on a cache line."""
    room = np.zeros(rows * WORDS + 8, np.uint64)
    skip = np.int64(8 - room.ctypes.data // 8 % 8)
    return room[skip : skip + rows * WORDS].reshape(rows, WORDS)


@kernel
def _compare(values: Floats, thresholds: Floats, tests: Words, dealt: Floats) -> None:
    """Fill one column's tests for a full batch, where they are few."""
    for bit in range(32):
        for word in range(CELLS // 32):
            dealt[U(32 * bit + word)] = values[U(bit % 8 * BYTES + 4 * word + bit // 8)]
    for test in range(1, len(tests)):
        compare(dealt, thresholds[test - 1], tests, test)


@kernel
def _answer(values: Floats, thresholds: Floats, size: int, tests: Words, ranks: NDArray) -> None:
    """Fill one column's tests for a batch."""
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
    words = tests.reshape(-1)
    for n in range(len(words)):
        words[n] = 0
    octets = words.view(np.uint8)
    for n in range(len(values)):
        octets[U(ranks[n]) * U(BYTES) + U(n) % U(BYTES)] |= np.uint8(U(1) << U(n) // U(BYTES))
    for rank in range(len(tests) - 1, 1, -1):
        lower, higher = tests[rank - 1], tests[rank]
        for word in range(WORDS):
            lower[word] |= higher[word]


@inlined
def _swap(first: np.uint64, second: np.uint64, by: int, mask: int) -> tuple[np.uint64, np.uint64]:
    moved = ((first >> U(by)) ^ second) & U(mask)
    return first ^ (moved << U(by)), second ^ moved


@kernel
def _paths(turns: Words, paths: Words) -> None:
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
def _add_leaves(paths: NDArray[np.uint8], leaves: Floats, totals: Floats) -> None:
    for n in range(len(totals)):
        total = totals[n]
        for tree in range(GROUP):
            total += leaves[U(tree * TABLE) + U(paths[U(tree * CELLS) + U(n)])]
        totals[n] = total


@kernel
def sliced_margins(
    values: Floats,
    thresholds: Floats,
    columns: NDArray[np.int64],
    splits: NDArray[np.uint32],
    ends: NDArray[np.int64],
    leaves: Floats,
    groups: NDArray[np.int64],
    out: Floats,
) -> None:
    """Add every tree's leaf to its row of `out`, for `values` of columns x cells."""
    tests = _aligned(columns[-1, 2] + columns[-1, 3])
    sets = _aligned(BRANCHES + 2 * 2**MAX_DEPTH)
    for word in range(WORDS):
        sets[EVERY, word] = ~U(0)
    turns = sets[TURNS:BRANCHES].reshape(-1)
    paths = _aligned(GROUP * MAX_DEPTH).reshape(GROUP, -1)
    path_bytes, tables = paths.reshape(-1).view(np.uint8), leaves.reshape(-1)
    ranks, dealt = np.empty(CELLS, np.uint32), _aligned(CELLS // 32).reshape(-1).view(np.float32)
    for first in range(0, out.shape[1], CELLS):
        for index in range(len(columns)):
            start, size, test, count = columns[index]
            batch = values[index, first : first + CELLS]
            if count <= FEW_TESTS and len(batch) == CELLS:
                _compare(batch, thresholds[start:], tests[test : test + count], dealt)
            elif count > 1:
                _answer(batch, thresholds[start:], size, tests[test : test + count], ranks)
        s = U(0)
        for group in range(0, len(ends), GROUP):
            for tree in range(GROUP):
                end = U(ends[group + tree])
                while s < end:
                    split(sets, tests, splits[s, 0], splits[s, 1], splits[s, 2], splits[s, 3])
                    s += U(1)
                _paths(turns, paths[tree])
            totals, own = out[groups[0, group // GROUP], first:][:CELLS], tables[group * TABLE :]
            if groups[1, group // GROUP] <= 4 and len(totals) == CELLS and out.itemsize == 4:
                for n in range(0, CELLS, 8):
                    add_few_leaves(path_bytes[n:], own, totals[n:])
            else:
                _add_leaves(path_bytes, own, totals)
