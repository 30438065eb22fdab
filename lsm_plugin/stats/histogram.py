"""A histogram that holds the distribution of any number of values in bounded memory.

A value's bin is the leading 20 bits of its float32 difference from a chosen centre, so a bin's
width is about a two-thousandth of its distance from that centre. No range is needed beforehand,
and an outlier costs no resolution.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.kernels import kernel

BITS = 20
COUNT, MARKED, TOTAL, TOP = range(4)  # the columns of a table of bins
SIGN_BIT = 0x80000000


@dataclass(frozen=True)
class Histogram:
    """The occupied bins in ascending order. Each field has a value for each bin."""

    means: Doubles
    """The mean of the values in the bin."""
    tops: Doubles
    """The largest value in the bin."""
    counts: Doubles
    marked: Doubles
    """How many of the values were marked, as landslide or as disturbed."""

    @classmethod
    def exact(cls, values: NDArray, marked: NDArray | None = None) -> Histogram:
        """Make a histogram with a bin for each distinct value. `marked` flags some values."""
        distinct, index, counts = np.unique(values, return_inverse=True, return_counts=True)
        marked_counts = np.zeros(len(distinct)) if marked is None else np.bincount(index, marked)
        distinct = distinct.astype(np.float64)
        return cls(distinct, distinct, counts.astype(np.float64), marked_counts.astype(np.float64))

    @classmethod
    def from_binned_tiles(cls, tallies: Iterable[tuple[NDArray, Doubles]]) -> Histogram:
        """Add up the results of `bin_tile`, which must all have been made with the same centre."""
        table, seen = np.zeros((2**BITS, 4)), np.zeros(2**BITS, np.bool_)
        for keys, rows in tallies:
            _merge(keys, rows, table, seen)
        table = table[np.flatnonzero(seen)]
        return cls(table[:, TOTAL] / table[:, COUNT], *table[:, [TOP, COUNT, MARKED]].T.copy())

    def __getitem__(self, bins: NDArray) -> Histogram:
        """Pick bins by a mask or by indices."""
        return Histogram(*(column[bins] for column in vars(self).values()))

    def __add__(self, other: Histogram) -> Histogram:
        """Pool two histograms. Their bins are kept apart, even where they overlap."""
        both = Histogram(
            *np.hstack([list(vars(histogram).values()) for histogram in (self, other)])
        )
        return both[np.argsort(both.tops, kind="stable")]

    def quantile(self, share: float) -> float:
        """Return the lowest top of a bin that at least this share of the values do not exceed."""
        cumulative = np.cumsum(self.counts)
        return float(self.tops[np.searchsorted(cumulative, share * cumulative[-1])])

    def mean_and_deviation(self) -> tuple[float, float]:
        """Return the mean and the standard deviation, taking each value as its bin's mean."""
        mean = np.average(self.means, weights=self.counts)
        return float(mean), float(np.average((self.means - mean) ** 2, weights=self.counts) ** 0.5)


def bin_tile(values: NDArray, marked: NDArray | None, centre: float) -> tuple[NDArray, Doubles]:
    """Bin one tile of float32 values, for `Histogram.from_binned_tiles`. NaN is left out.

    Bins are narrowest near `centre`. Returns the keys of the occupied bins, and a row for each.
    """
    values = values.ravel()
    bits = (values - np.float32(centre) if centre else values).view(np.uint32)
    marks = np.zeros(0, np.bool_) if marked is None else marked.ravel()
    return _tally(values, bits, marks, np.zeros(2**BITS, np.uint32))


@kernel
def _tally(
    values: NDArray, bits: NDArray, marks: NDArray, slots: NDArray
) -> tuple[NDArray, Doubles]:
    """`slots` comes as zeros, and gives each key's row. Row 0 stands for none, and stays unused."""
    max_rows = min(len(values), len(slots)) + 1
    keys, rows, used = np.empty(max_rows, np.uint32), np.empty((max_rows, 4)), 1
    for n in range(len(values)):
        value = values[n]
        if np.isnan(value):
            continue
        # Flipping makes the bits of negative numbers sort as the numbers do.
        ordered = np.uint32(~bits[n] if bits[n] > SIGN_BIT else bits[n] | SIGN_BIT)
        key = ordered >> np.uint32(32 - BITS)
        if slots[key] == 0:
            slots[key], keys[used] = used, key
            rows[used, COUNT] = rows[used, MARKED] = rows[used, TOTAL] = 0
            rows[used, TOP] = value
            used += 1
        slot = slots[key]
        rows[slot, COUNT] += 1
        rows[slot, TOTAL] += value
        rows[slot, TOP] = max(rows[slot, TOP], value)
        if len(marks):
            rows[slot, MARKED] += marks[n]
    return keys[1:used].copy(), rows[1:used].copy()


@kernel
def _merge(keys: NDArray, rows: Doubles, table: Doubles, seen: NDArray) -> None:
    for n, key in enumerate(keys):
        for column in (COUNT, MARKED, TOTAL):
            table[key, column] += rows[n, column]
        table[key, TOP] = max(table[key, TOP], rows[n, TOP]) if seen[key] else rows[n, TOP]
        seen[key] = True
