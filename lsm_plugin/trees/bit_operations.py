"""The sliced kernel's innermost steps, as whole-vector operations that LLVM fits to any processor.

As loops they would be slower: LLVM would first check that their arrays do not overlap.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic

MAX_DEPTH = 8  # a path is a byte
WORDS = 16
BYTES = 8 * WORDS
CELLS = 8 * BYTES  # cell n is bit n // BYTES of byte n % BYTES
GROUP = 8  # trees whose leaves are added in one sweep
TABLE = 2**MAX_DEPTH + 16  # the padding keeps a group's tables off each other's cache lines

BYTE, WHOLE, WORD, FLOAT = ir.IntType(8), ir.IntType(32), ir.IntType(64), ir.FloatType()


def _addresses(context: Any, builder: Any, signature: Any, arguments: Any) -> Callable[..., Any]:
    def at(array: int, vector: Any, index: Any = 0) -> Any:
        """An argument's data, taken as an array of vectors."""
        held = context.make_array(signature.args[array])(context, builder, arguments[array])
        index = WORD(index) if isinstance(index, int) else builder.zext(index, WORD)
        return builder.gep(builder.bitcast(held.data, vector.as_pointer()), [index])

    return at


def _compare(_: Any, dealt: Any, threshold: Any, tests: Any, test: Any) -> Any:
    """Set bit b of the test's 32-bit word w if dealt[32 * b + w] reaches the threshold."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        at = _addresses(context, builder, signature, arguments)
        floats, words = ir.VectorType(FLOAT, CELLS // 32), ir.VectorType(WHOLE, CELLS // 32)
        limit = builder.insert_element(floats(None), arguments[1], WHOLE(0))
        limit, bits = builder.shuffle_vector(limit, limit, words(None)), words(None)
        for bit in reversed(range(32)):
            passes = builder.fcmp_ordered(">=", builder.load(at(0, floats, bit), align=4), limit)
            bits = builder.sub(builder.add(bits, bits), builder.sext(passes, words))
        builder.store(bits, at(2, words, arguments[3]), align=8)

    return types.void(dealt, threshold, tests, test), generate


def _split(_: Any, sets: Any, tests: Any, row: Any, test: Any, turns: Any, branch: Any) -> Any:
    """Send the cells in sets[row] to sets[branch] or, if they pass, to sets[branch + 1]."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        at, words = _addresses(context, builder, signature, arguments), ir.VectorType(WORD, WORDS)
        row, test, turns, branch = arguments[2:]
        here = builder.load(at(0, words, row), align=8)
        passed = builder.and_(here, builder.load(at(1, words, test), align=8))
        turned = builder.or_(passed, builder.load(at(0, words, turns), align=8))
        builder.store(turned, at(0, words, turns), align=8)
        builder.store(builder.xor(here, passed), at(0, words, branch), align=8)
        builder.store(passed, at(0, words, builder.add(branch, branch.type(1))), align=8)

    return types.void(sets, tests, row, test, turns, branch), generate


def _add_few_leaves(_: Any, paths: Any, leaves: Any, totals: Any) -> Any:
    """Add a group's leaves to eight float32 totals, for trees of up to sixteen leaves."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        at = _addresses(context, builder, signature, arguments)
        floats, whole, octets = (ir.VectorType(kind, 8) for kind in (FLOAT, WHOLE, BYTE))

        def picked(table: Any, places: Any) -> Any:
            if "+avx2" in context.codegen().magic_tuple()[2]:
                kind = ir.FunctionType(floats, [floats, whole])
                shuffle = get_or_insert_function(builder.module, kind, "llvm.x86.avx2.permps")
                return builder.call(shuffle, [table, places])
            found, places = floats(None), builder.and_(places, whole([7] * 8))
            for lane in map(WHOLE, range(8)):
                leaf = builder.extract_element(table, builder.extract_element(places, lane))
                found = builder.insert_element(found, leaf, lane)
            return found

        total = builder.load(at(2, floats), align=4)
        for tree in range(GROUP):
            path = builder.zext(builder.load(at(0, octets, tree * CELLS // 8), align=1), whole)
            low, high = (
                picked(builder.load(at(1, floats, tree * TABLE // 8 + half), align=4), path)
                for half in range(2)
            )
            is_high = builder.icmp_signed(">", path, whole([7] * 8))
            total = builder.fadd(total, builder.select(is_high, high, low))
        builder.store(total, at(2, floats), align=4)

    return types.void(paths, leaves, totals), generate


compare: Any = intrinsic(_compare)
split: Any = intrinsic(_split)
add_few_leaves: Any = intrinsic(_add_few_leaves)
