"""The histogram of every cell of a raster."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..stats.histogram import Histogram, tally
from .grid import Grid, Window
from .runner import scan
from .source import Values

EXACT_CELLS = 200_000
NARROW = 0.25  # a range below this share of the values' size fills too few bins


def distribution(
    read: Callable[[Window], tuple[Values, NDArray[np.bool_] | None]],
    grid: Grid,
    job: Job,
    bands: int = 1,
) -> Histogram:
    """`read(tile)` gives values, NaN where they do not count, and optionally which are marked."""

    def binned(centre: float) -> Histogram:
        return Histogram.of_tallies(
            scan(lambda tile: tally(*read(tile), centre), grid, job, bands=bands)
        )

    def listed(tile: Window) -> NDArray[np.float32]:
        values, marked = read(tile)
        kept = ~np.isnan(values)
        return np.array(
            [values[kept], np.zeros(kept.sum(), bool) if marked is None else marked[kept]]
        )

    if grid.height * grid.width > EXACT_CELLS:
        histogram = binned(0)
        if histogram.counts.sum() > EXACT_CELLS:
            lowest, highest = histogram.means[0], histogram.tops[-1]
            return binned(lowest) if highest - lowest < NARROW * abs(lowest) else histogram
    return Histogram.exact(*np.concatenate(list(scan(listed, grid, job, bands=bands)), axis=1))
