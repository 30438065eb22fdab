"""Numbers that stand for "no data" in a file that does not say so."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from .source import Values

_NINES = (999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99_999, 999_999, 9_999_999, 1e20)
_TYPE_LIMITS = (-128, 255, -32_768, -32_767, 32_767, 65_535, -(2**31), 2**31, 2**32)
CUSTOMARY = np.array(
    [*_NINES, *(-each for each in _NINES), -99, -99.9, -99.99, -8888, -9998, -3000, *_TYPE_LIMITS],
    np.float32,
)
LARGEST_CLASS_CODE = 9999  # a legend may well use 255 or 999 for "other"
LARGEST_PERCENTAGE = 100
MANY_VALUES = 100
FAR = 8  # times the spread of the band


def fill_values(cells: Values, *, is_byte: bool, classes: bool) -> Values:
    """The customary fill values that lie apart from the rest of a band.

    `cells` is a sample of the band as stored, without NaN. A value that the sample lacks is
    returned too if the band comes nowhere near it, since the sample may have missed a small gap.
    Zero is never among them: values alone cannot tell a fill of 0 from a real one.
    """
    values, counts = np.unique(cells, return_counts=True)
    customary = np.zeros(len(values), bool)
    if len(values):
        places = np.searchsorted(values, CUSTOMARY).clip(max=len(values) - 1)
        customary[places[values[places] == CUSTOMARY]] = True
    seen = dict(zip(values[customary].tolist(), counts[customary].tolist(), strict=True))
    rest, counts = values[~customary].astype(np.float64), counts[~customary]
    candidates = [
        each for each in CUSTOMARY.tolist() if not (classes and 0 < each <= LARGEST_CLASS_CODE)
    ]
    if not len(rest):
        return np.array([each for each in candidates if not 0 < each <= LARGEST_CLASS_CODE], "f4")
    fills = []
    if not classes and _is_far_below(-1, rest):
        fills, rest, counts = [rest[0]], rest[1:], counts[1:]
    lowest, highest = float(rest[0]), float(rest[-1])
    spread = highest - lowest
    usual = rest[np.searchsorted(np.cumsum(counts), 0.9 * counts.sum())]
    long_tail = highest - usual > 3 * (usual - lowest)  # as of flow accumulation
    steps = np.diff(rest[-10:]).max(initial=0), np.diff(rest[:10]).max(initial=0)
    for value in candidates:
        gap = max(lowest - value, value - highest)
        if value == 255 and rest.tolist() == [0]:  # a mask
            continue
        if value in seen and (seen[value] > 2 or value < 0 or not long_tail):
            apart = gap > spread or gap > max(spread / 12, 5 * steps[value < 0])
            apart = apart or (value < 0 and lowest > value / 4)
        elif value < 0:
            apart = lowest > value / FAR
        elif value == 255 and is_byte:
            apart = highest <= LARGEST_PERCENTAGE and not long_tail
        else:
            apart = gap > FAR * spread and value > 2 * highest and not long_tail
        if apart:
            fills.append(value)
    return np.array(fills, np.float32)


def zero_lies_apart(cells: Values) -> bool:
    """Whether 0 lies far below all other values, as beside rain of 1,500 to 1,900 mm."""
    return _is_far_below(0, np.unique(cells))


def _is_far_below(value: float, distinct: NDArray[np.floating]) -> bool:
    """Whether `value` is the lowest of many sorted values, by more than the others' spread."""
    if len(distinct) <= MANY_VALUES or distinct[0] != value:
        return False
    return bool(distinct[1] - value > distinct[-1] - distinct[1])
