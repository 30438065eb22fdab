"""Shallow trees evaluated on 1,024 cells at once, one bit a cell.

For a batch of cells, every distinct test "column >= threshold" is answered once, as a set of bits.
A split is then three logical operations on sets: of the cells that reach it, those that pass go
right. The cells that turn right at depth d make bit d of each cell's path, and the path indexes a
table of the tree's leaves. No step branches on the data.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from ..core.kernels import inlined, kernel
from .walk import Floats, Nodes

MAX_DEPTH = 8  # a path is a byte
WORDS = 16
BYTES = 8 * WORDS
CELLS = 8 * BYTES  # cell n is bit n // BYTES of byte n % BYTES
GROUP = 8  # trees whose leaves are added in one sweep
TABLE = 2**MAX_DEPTH + 16  # the padding keeps a group's tables off each other's cache lines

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


def compile_program(
    roots: Nodes, left: Nodes, right: Nodes, column: Nodes, value: Floats
) -> Program:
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
    trees = -(-len(roots) // GROUP) * GROUP
    splits = np.zeros((np.count_nonzero(left >= 0), 4), np.uint32)
    ends, leaves = np.zeros(trees, np.int64), np.zeros((trees, TABLE), np.float32)
    _lay_out(roots, left, right, tests, value, splits, ends, leaves)
    return Program(np.concatenate(padded), np.array(columns, np.int64), splits, ends, leaves)


@kernel
def _lay_out(
    roots: Nodes,
    left: Nodes,
    right: Nodes,
    tests: NDArray[np.uint32],
    value: Floats,
    splits: NDArray[np.uint32],
    ends: NDArray[np.int64],
    leaves: Floats,
) -> None:
    count = 0
    for tree in range(len(ends)):
        if tree < len(roots):
            queue, taken, branch = [(np.int64(roots[tree]), EVERY, 0, 0)], 0, BRANCHES
            while taken < len(queue):
                node, row, depth, path = queue[taken]
                taken += 1
                if left[node] < 0:
                    leaves[tree, path] = value[node]
                    continue
                splits[count, 0], splits[count, 1] = row, tests[node]
                splits[count, 2], splits[count, 3] = TURNS + depth, branch
                queue.append((np.int64(left[node]), branch, depth + 1, path))
                queue.append((np.int64(right[node]), branch + 1, depth + 1, path | 1 << depth))
                count, branch = count + 1, branch + 2
        ends[tree] = count


def _split_rows(_: Any, sets: Any, tests: Any, row: Any, test: Any, turns: Any, branch: Any) -> Any:
    """Send the cells in sets[row] to sets[branch] or, if they pass, to sets[branch + 1].

    Written as whole-row vector operations, which LLVM fits to any processor: as a loop, the
    checks that the rows do not overlap would cost more than the work.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(ir.IntType(64), WORDS).as_pointer()

        def at(array: int, index: Any) -> Any:
            held = context.make_array(signature.args[array])(context, builder, arguments[array])
            offset = builder.zext(index, ir.IntType(64))
            return builder.gep(builder.bitcast(held.data, vector), [offset])

        row, test, turns, branch = arguments[2:]
        here = builder.load(at(0, row), align=8)
        passed = builder.and_(here, builder.load(at(1, test), align=8))
        turned = builder.or_(passed, builder.load(at(0, turns), align=8))
        builder.store(turned, at(0, turns), align=8)
        builder.store(builder.xor(here, passed), at(0, branch), align=8)
        builder.store(passed, at(0, builder.add(branch, branch.type(1))), align=8)

    return types.void(sets, tests, row, test, turns, branch), generate


_split: Any = intrinsic(_split_rows)


@inlined
def _aligned(rows: int) -> Words:
    """Sets that start on a cache line."""
    room = np.zeros(rows * WORDS + 8, np.uint64)
    skip = np.int64(8 - room.ctypes.data // 8 % 8)
    return room[skip : skip + rows * WORDS].reshape(rows, WORDS)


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
    out: Floats,
) -> None:
    """Add every tree's leaf to `out`, for `values` of columns x cells."""
    tests = _aligned(columns[-1, 2] + columns[-1, 3])
    sets = _aligned(BRANCHES + 2 * 2**MAX_DEPTH)
    sets[EVERY] = ~U(0)
    turns = sets[TURNS:BRANCHES].reshape(-1)
    paths = _aligned(GROUP * MAX_DEPTH).reshape(GROUP, -1)
    path_bytes, tables = paths.reshape(-1).view(np.uint8), leaves.reshape(-1)
    ranks = np.empty(CELLS, np.uint32)
    for first in range(0, len(out), CELLS):
        for index in range(len(columns)):
            start, size, test, count = columns[index]
            if count > 1:
                batch = values[index, first : first + CELLS]
                _answer(batch, thresholds[start:], size, tests[test : test + count], ranks)
        totals, s = out[first : first + CELLS], U(0)
        for group in range(0, len(ends), GROUP):
            for tree in range(GROUP):
                end = U(ends[group + tree])
                while s < end:
                    _split(sets, tests, splits[s, 0], splits[s, 1], splits[s, 2], splits[s, 3])
                    s += U(1)
                _paths(turns, paths[tree])
            _add_leaves(path_bytes, tables[group * TABLE :], totals)
