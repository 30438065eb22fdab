"""The innermost steps of `bitsliced.py`, written as LLVM vector operations for any processor.

As loops they would be slower: LLVM would first check that their arrays do not overlap. Each is a
numba intrinsic: a function of its arguments' types that returns a signature and a code generator.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

MAX_DEPTH = 8  # so that the turns on the way to a leaf fit in a byte
WORDS = 16  # of 64 bits, in one set of cells
BYTES = 8 * WORDS
CELLS = 8 * BYTES  # cell n is bit n // BYTES of byte n % BYTES
GROUP_SIZE = 8  # trees whose leaves are added in one sweep
# The slots for one tree's leaves. The padding keeps a group's tables off each other's cache lines.
TABLE_SIZE = 2**MAX_DEPTH + 16

INT8, INT32, INT64, FLOAT = ir.IntType(8), ir.IntType(32), ir.IntType(64), ir.FloatType()


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> Callable[..., Any]:
    def address(array: int, vector: Any, index: Any = 0) -> Any:
        """Point at one vector in the data of the intrinsic's argument number `array`."""
        struct = context.make_array(signature.args[array])(context, builder, arguments[array])
        index = INT64(index) if isinstance(index, int) else builder.zext(index, INT64)
        return builder.gep(builder.bitcast(struct.data, vector.as_pointer()), [index])

    return address


def _compare(_: Any, interleaved: Any, threshold: Any, tests: Any, test: Any) -> Any:
    """Set bit b of the test's 32-bit word w if interleaved[32 * b + w] reaches the threshold."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _addresses(context, builder, signature, arguments)
        floats, words = ir.VectorType(FLOAT, CELLS // 32), ir.VectorType(INT32, CELLS // 32)
        limit = builder.insert_element(floats(None), arguments[1], INT32(0))
        limit, bits = builder.shuffle_vector(limit, limit, words(None)), words(None)
        for bit in reversed(range(32)):
            passes = builder.fcmp_ordered(
                ">=", builder.load(address(0, floats, bit), align=4), limit
            )
            bits = builder.sub(builder.add(bits, bits), builder.sext(passes, words))
        builder.store(bits, address(2, words, arguments[3]), align=8)

    return types.void(interleaved, threshold, tests, test), generate


def _split(_: Any, sets: Any, tests: Any, row: Any, test: Any, turns: Any, branch: Any) -> Any:
    """Send the cells in sets[row] to sets[branch] or, if they pass, to sets[branch + 1]."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address, words = (
            _addresses(context, builder, signature, arguments),
            ir.VectorType(INT64, WORDS),
        )
        row, test, turns, branch = arguments[2:]
        here = builder.load(address(0, words, row), align=8)
        passed = builder.and_(here, builder.load(address(1, words, test), align=8))
        turned = builder.or_(passed, builder.load(address(0, words, turns), align=8))
        builder.store(turned, address(0, words, turns), align=8)
        builder.store(builder.xor(here, passed), address(0, words, branch), align=8)
        builder.store(passed, address(0, words, builder.add(branch, branch.type(1))), align=8)

    return types.void(sets, tests, row, test, turns, branch), generate


def _add_few_leaves(_: Any, paths: Any, leaves: Any, totals: Any) -> Any:
    """Add a group's leaves to the float32 totals of eight cells, for trees of depth 4 or less."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _addresses(context, builder, signature, arguments)
        floats, integers, path_bytes = (ir.VectorType(kind, 8) for kind in (FLOAT, INT32, INT8))

        def look_up(table: Any, indices: Any) -> Any:
            """Look up eight entries in a table of eight, by the low three bits of each index."""
            if "+avx2" in context.codegen().magic_tuple()[2]:
                kind = ir.FunctionType(floats, [floats, integers])
                shuffle = get_or_insert_function(builder.module, kind, "llvm.x86.avx2.permps")
                return builder.call(shuffle, [table, indices])
            entries, indices = floats(None), builder.and_(indices, integers([7] * 8))
            for lane in map(INT32, range(8)):
                leaf = builder.extract_element(table, builder.extract_element(indices, lane))
                entries = builder.insert_element(entries, leaf, lane)
            return entries

        total = builder.load(address(2, floats), align=4)
        for tree in range(GROUP_SIZE):
            path = builder.zext(
                builder.load(address(0, path_bytes, tree * CELLS // 8), align=1), integers
            )
            low, high = (
                look_up(
                    builder.load(address(1, floats, tree * TABLE_SIZE // 8 + half), align=4), path
                )
                for half in range(2)
            )
            is_high = builder.icmp_signed(">", path, integers([7] * 8))
            total = builder.fadd(total, builder.select(is_high, high, low))
        builder.store(total, address(2, floats), align=4)

    return types.void(paths, leaves, totals), generate


compare: Any = intrinsic(_compare)
split: Any = intrinsic(_split)
add_few_leaves: Any = intrinsic(_add_few_leaves)
