"""Rules that cut a distribution into classes.

Each returns the ascending breaks between the classes. A class includes its upper break.
"""

import numpy as np

from ..core.arrays import Doubles, Integers
from ..core.kernels import kernel
from .histogram import Histogram


def jenks_breaks(histogram: Histogram, classes: int) -> Doubles:
    """Find the natural breaks, with the least variance within classes (Fisher 1958; Jenks 1967).

    The histogram must have at least as many bins as there are classes.
    """
    centred = histogram.means - histogram.mean_and_deviation()[0]
    weights = np.concatenate([[0], np.cumsum(histogram.counts)])
    totals = np.concatenate([[0], np.cumsum(histogram.counts * centred)])
    starts = _best_class_starts(weights, totals, classes)
    # Walk back from the last class: each one ends where the next starts.
    ends = [len(centred)]
    for number in range(classes - 1, 0, -1):
        ends.append(starts[number, ends[-1]])
    return histogram.tops[np.array(ends[:0:-1]) - 1]


def quantile_breaks(histogram: Histogram, classes: int) -> Doubles:
    """Find the breaks that put the same number of values in each class."""
    return np.array([histogram.quantile(number / classes) for number in range(1, classes)])


def equal_breaks(histogram: Histogram, classes: int) -> Doubles:
    """Cut the range of the values into equal intervals."""
    return np.linspace(histogram.means[0], histogram.tops[-1], classes + 1)[1:-1]


def deviation_breaks(histogram: Histogram, classes: int) -> Doubles:
    """Cut classes that are one standard deviation wide, centred on the mean."""
    mean, deviation = histogram.mean_and_deviation()
    return mean + deviation * (np.arange(1, classes, dtype=np.float64) - classes / 2)


@kernel
def _best_class_starts(weights: Doubles, totals: Doubles, classes: int) -> Integers:
    """Tabulate at [k, n] the bin where the last of k + 1 classes over the first n bins starts.

    `weights` and `totals` are the cumulative counts and sums of the bins, each beginning with 0.
    Least variance within classes is most variance between them. The best start never moves left
    as n grows, so halving the range of n finds them all in n log n.
    """
    size = len(weights)
    starts, best = np.zeros((classes, size), np.int64), np.zeros(size)
    for end in range(1, size):
        best[end] = totals[end] ** 2 / weights[end]
    for number in range(1, classes):
        with_one_fewer, best = best, np.zeros(size)
        first = size - 1 if number == classes - 1 else number + 1
        # Each task is a range of ends, and the range that their best starts must lie in.
        pending = [(first, size - 1, number, size - 2)]
        while pending:
            low, high, earliest, latest = pending.pop()
            end = (low + high) // 2
            best_between, best_start = -np.inf, earliest
            for start in range(earliest, min(latest, end - 1) + 1):
                total = totals[end] - totals[start]
                between = with_one_fewer[start] + total * total / (weights[end] - weights[start])
                if between > best_between:
                    best_between, best_start = between, start
            best[end], starts[number, end] = best_between, best_start
            if low < end:
                pending.append((low, end - 1, earliest, best_start))
            if end < high:
                pending.append((end + 1, high, best_start, latest))
    return starts
