"""The histogram of all the cells of a raster, in bounded memory."""

from collections.abc import Callable

import numpy as np

from ..core.arrays import Floats, Mask
from ..core.job import Job
from ..stats.histogram import Histogram, bin_tile
from .grid import Grid
from .runner import scan_tiles
from .source import Values
from .window import Window

MAX_EXACT_CELLS = 200_000
NARROW_RANGE = 0.25  # of the lowest value's magnitude; a narrower range fills too few bins


def raster_histogram(
    read: Callable[[Window], tuple[Values, Mask | None]],
    grid: Grid,
    job: Job,
    *,
    bands: int = 1,
) -> Histogram:
    """Compute the histogram of a value over all the cells of a grid.

    Up to `MAX_EXACT_CELLS` cells with data, each distinct value gets a bin of its own. Above that,
    the bins are those of `Histogram`.

    Parameters
    ----------
    read
        Takes a tile, and returns its values, with NaN for the cells to leave out. With them it
        returns None, or a mask of the cells to count separately, such as landslides. It may be
        called twice for a tile.
    bands
        About how many bands `read` holds at once.
    """

    def binned_histogram(centre: float) -> Histogram:
        return Histogram.from_binned_tiles(
            scan_tiles(lambda tile: bin_tile(*read(tile), centre), grid, job, bands=bands)
        )

    def values_and_marks(tile: Window) -> Floats:
        values, marked = read(tile)
        has_data = ~np.isnan(values)
        marks = np.zeros(has_data.sum(), bool) if marked is None else marked[has_data]
        return np.array([values[has_data], marks])

    if grid.height * grid.width > MAX_EXACT_CELLS:
        histogram = binned_histogram(centre=0)
        if histogram.counts.sum() > MAX_EXACT_CELLS:
            lowest, highest = histogram.means[0], histogram.tops[-1]
            # Bins are finest near their centre, so values far from 0 are binned again.
            is_narrow = highest - lowest < NARROW_RANGE * abs(lowest)
            return binned_histogram(centre=lowest) if is_narrow else histogram
    values, marks = np.concatenate(
        list(scan_tiles(values_and_marks, grid, job, bands=bands)), axis=1
    )
    return Histogram.exact(values, marks)
