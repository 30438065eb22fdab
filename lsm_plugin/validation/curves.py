"""Curves that test a map's values without classes, and so do not depend on the class breaks.

Each takes cells from the highest value down, and plots two running shares against each other. The
y axis is always the share of the disturbed, or landslide, cells. The x axis is the share of all
cells for a capture curve (also called a success-rate or prediction-rate curve), and the share of
the other cells for a ROC curve.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Mask
from ..core.job import Job
from ..mapping.codes import read_mask
from ..raster.histogram import raster_histogram
from ..raster.source import NO_CODE, Source, Values
from ..raster.window import Window
from ..stats.histogram import Histogram
from ..stats.metrics import curve_area, curve_points


@dataclass(frozen=True)
class Curve:
    """A curve from (0, 0) to (1, 1). Written to results files."""

    area: float
    """The area under the whole curve; 0.5 is chance."""
    x: list[float]
    """With `y`, the curve thinned for drawing."""
    y: list[float]

    @classmethod
    def of(cls, x_counts: NDArray, y_counts: NDArray) -> Curve:
        """Make a curve from the cells that each axis counts, listed by ascending value."""
        return cls(curve_area(x_counts, y_counts), *curve_points(x_counts, y_counts))

    @classmethod
    def capture(cls, histogram: Histogram) -> Curve:
        """Make the curve of the marked cells against all cells."""
        return cls.of(histogram.counts, histogram.marked)

    @classmethod
    def roc(cls, histogram: Histogram) -> Curve:
        """Make the curve of the marked cells against the unmarked ones."""
        return cls.of(histogram.counts - histogram.marked, histogram.marked)


def marked_histogram(raster: Source, mask: Source, domain: Source | None, job: Job) -> Histogram:
    """Compute the histogram of a raster, in which the cells where the mask is 1 are marked.

    Cells that the mask did not observe, or that lie outside the domain, are left out.
    """

    def read(tile: Window) -> tuple[Values, Mask]:
        values = raster.read(tile)[0]
        codes = read_mask(mask, tile)
        values[codes == NO_CODE] = np.nan
        if domain:
            values[read_mask(domain, tile) != 1] = np.nan
        return values, codes == 1

    return raster_histogram(read, raster.grid, job)
