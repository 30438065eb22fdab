"""Recognising fill values: numbers such as -32768 that mean no data in a file that does not say so.

The rules are heuristics. A number counts only if it is a customary fill value, and also lies well
apart from the band's other values.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers
from .source import Values

_NINES = (999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99_999, 999_999, 9_999_999, 1e20)
_OTHER_NEGATIVES = (-99, -99.9, -99.99, -8888, -9998, -3000)
_TYPE_LIMITS = (-128, 255, -32_768, -32_767, 32_767, 65_535, -(2**31), 2**31, 2**32)
CUSTOMARY_FILLS = np.array(
    [*_NINES, *(-value for value in _NINES), *_OTHER_NEGATIVES, *_TYPE_LIMITS], np.float32
)
LARGEST_BYTE = 255
LARGEST_CLASS_CODE = 9999  # a legend may well use 255 or 999 for "other"
LARGEST_PERCENTAGE = 100
MANY_VALUES = 100  # distinct ones; with fewer, a gap among them means little

# A band has a long tail if its top tenth spans over three times the range of the rest.
TAIL_QUANTILE = 0.9
TAIL_RATIO = 3
FEW_CELLS = 2  # so many cells with a high value may belong to a long tail

# A fill value that occurs lies apart if its gap exceeds both of these:
MIN_GAP_IN_SPREADS = 1 / 12
MIN_GAP_IN_STEPS = 5  # times the largest step among the END_VALUES values next to it
END_VALUES = 10
NEGATIVE_RATIO = 4  # or if it is negative, and so many times as far below 0 as any other value

FAR = 8  # times the spread or the lowest value, for a fill value that the sample lacks


@dataclass(frozen=True)
class _Bulk:
    """The values of a band, without any that might be fill values."""

    lowest: float
    highest: float
    step_at_bottom: float
    step_at_top: float
    """With `step_at_bottom`: the largest step between the distinct values at that end."""
    has_long_tail: bool
    """Whether a few values lie far above the rest, as in flow accumulation."""

    @classmethod
    def of(cls, distinct: NDArray[np.floating], counts: Integers) -> _Bulk:
        lowest, highest = float(distinct[0]), float(distinct[-1])
        tail_start = distinct[np.searchsorted(np.cumsum(counts), TAIL_QUANTILE * counts.sum())]
        return cls(
            lowest=lowest,
            highest=highest,
            step_at_bottom=np.diff(distinct[:END_VALUES]).max(initial=0),
            step_at_top=np.diff(distinct[-END_VALUES:]).max(initial=0),
            has_long_tail=highest - tail_start > TAIL_RATIO * (tail_start - lowest),
        )

    def lies_apart(self, value: float, *, cells: int, is_byte: bool) -> bool:
        """Tell whether a customary fill value, which `cells` of the sample have, lies apart."""
        spread = self.highest - self.lowest
        gap = max(self.lowest - value, value - self.highest)
        may_be_tail = value > 0 and self.has_long_tail and cells <= FEW_CELLS
        if cells and not may_be_tail:
            step = self.step_at_bottom if value < 0 else self.step_at_top
            return (
                gap > spread
                or gap > max(MIN_GAP_IN_SPREADS * spread, MIN_GAP_IN_STEPS * step)
                or (value < 0 and self.lowest > value / NEGATIVE_RATIO)
            )
        # With little or no evidence from the sample, the value must lie much further out.
        if value < 0:
            return self.lowest > value / FAR
        if self.has_long_tail:
            return False
        if value == LARGEST_BYTE and is_byte:
            return self.highest <= LARGEST_PERCENTAGE
        return gap > FAR * spread and value > 2 * self.highest


def find_fill_values(cells: Values, *, is_byte: bool, classes: bool) -> Values:
    """Return the customary fill values that lie apart from the rest of a band.

    A value that the sample lacks is returned too if the band comes nowhere near it, since the
    sample may have missed a small void. Zero is never returned, because values alone cannot tell a
    fill of 0 from a real one.

    Parameters
    ----------
    cells
        A sample of the band's numbers as they are stored, before any scale, and without NaN.
    is_byte
        Whether the file stores the band as bytes.
    classes
        Whether the numbers are class codes, among which 255 or 999 may be a real class.
    """
    distinct, counts = np.unique(cells, return_counts=True)
    is_customary = np.isin(distinct, CUSTOMARY_FILLS)
    cells_with = dict(zip(distinct[is_customary].tolist(), counts[is_customary], strict=True))
    distinct, counts = distinct[~is_customary].astype(np.float64), counts[~is_customary]

    candidates = CUSTOMARY_FILLS.tolist()
    if classes or not len(distinct):
        candidates = [value for value in candidates if not 0 < value <= LARGEST_CLASS_CODE]
    if not len(distinct):
        return np.array(candidates, np.float32)
    if distinct.tolist() == [0]:  # a mask of 0 and 255
        candidates = [value for value in candidates if value != LARGEST_BYTE]

    fills = []
    if not classes and _is_far_below(-1, distinct):
        fills.append(-1)
        distinct, counts = distinct[1:], counts[1:]
    bulk = _Bulk.of(distinct, counts)
    fills += [
        value
        for value in candidates
        if bulk.lies_apart(value, cells=cells_with.get(value, 0), is_byte=is_byte)
    ]
    return np.array(fills, np.float32)


def zero_lies_apart(cells: Values) -> bool:
    """Tell whether 0 lies far below all other values, as it does beside 1,500 to 1,900 mm."""
    return _is_far_below(0, np.unique(cells))


def _is_far_below(value: float, distinct: NDArray[np.floating]) -> bool:
    """Tell whether `value` is the lowest of many sorted values, by more than the others' spread."""
    if len(distinct) <= MANY_VALUES or distinct[0] != value:
        return False
    return bool(distinct[1] - value > distinct[-1] - distinct[1])
