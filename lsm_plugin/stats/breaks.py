"""Class breaks. A class includes its upper break."""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.kernels import kernel
from .histogram import Histogram


def jenks_breaks(histogram: Histogram, classes: int) -> Doubles:
    """The breaks with the least variance within classes (Fisher 1958; Jenks 1967)."""
    centred = histogram.means - histogram.mean_and_deviation()[0]
    weights = np.concatenate([[0], np.cumsum(histogram.counts)])
    totals = np.concatenate([[0], np.cumsum(histogram.counts * centred)])
    starts = _best_starts(weights, totals, classes)
    ends = [len(centred)]
    for number in range(classes - 1, 0, -1):
        ends.append(starts[number, ends[-1]])
    return histogram.tops[np.array(ends[:0:-1]) - 1]


def quantile_breaks(histogram: Histogram, classes: int) -> Doubles:
    return np.array([histogram.quantile(number / classes) for number in range(1, classes)])


def equal_breaks(histogram: Histogram, classes: int) -> Doubles:
    return np.linspace(histogram.means[0], histogram.tops[-1], classes + 1)[1:-1]


def deviation_breaks(histogram: Histogram, classes: int) -> NDArray:
    """Classes one standard deviation wide, with the mean in the middle of the middle one."""
    mean, deviation = histogram.mean_and_deviation()
    return mean + deviation * (np.arange(1, classes) - classes / 2)


@kernel
def _best_starts(weights: Doubles, totals: Doubles, classes: int) -> NDArray[np.int64]:
    """For k + 1 classes over the first n bins: where the last class starts.

    Least variance within classes is most variance between them. The best start never moves left
    as n grows, so halving the range of n finds them all in n log n.
    """
    size = len(weights)
    starts, best = np.zeros((classes, size), np.int64), np.zeros(size)
    for end in range(1, size):
        best[end] = totals[end] ** 2 / weights[end]
    for number in range(1, classes):
        before, best = best, np.zeros(size)
        first = size - 1 if number == classes - 1 else number + 1
        pending = [(first, size - 1, number, size - 2)]
        while pending:
            low, high, earliest, latest = pending.pop()
            end = (low + high) // 2
            most, chosen = -np.inf, earliest
            for start in range(earliest, min(latest, end - 1) + 1):
                total = totals[end] - totals[start]
                between = before[start] + total * total / (weights[end] - weights[start])
                if between > most:
                    most, chosen = between, start
            best[end], starts[number, end] = most, chosen
            if low < end:
                pending.append((low, end - 1, earliest, chosen))
            if end < high:
                pending.append((end + 1, high, chosen, latest))
    return starts
