"""Classes of an out-of-fold map that cover the same shares of ground as the delivered classes.

The folds' models saw fewer samples than the final one, so their values spread differently. Under
the same breaks, Very high could cover twice the ground, and its test would be of another map.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.distribution import distribution
from ..raster.grid import Window
from ..raster.lineage import DeliveredClasses, lineage_of
from ..raster.source import Derived, Source, Values
from ..stats.histogram import Histogram
from ..vector.features import Burner, parts


def sided_histogram(source: Source, job: Job) -> Histogram:
    """The histogram of a map, in which the cells inside its mapped area are marked."""
    inside = _in_mapped_area(source)
    return distribution(lambda tile: (source.read(tile)[0], inside(tile)), source.grid, job)


def shares_up_to(histogram: Histogram, limits: Sequence[float]) -> list[list[float]]:
    """The share of the cells up to each limit: inside the mapped area, then outside it."""
    below = histogram.tops.astype(np.float32) <= np.array(limits, np.float32)[:, None]
    return [(below @ counts / max(counts.sum(), 1)).tolist() for counts in _sides(histogram)]


def matching_classes(out_of_fold: Source, delivered: DeliveredClasses, job: Job) -> Source:
    """Classes 1 to 5, matched on each side of the mapped area's edge, and so also overall."""
    histogram, inside = sided_histogram(out_of_fold, job), _in_mapped_area(out_of_fold)
    breaks_inside, breaks_outside = (
        np.array([replace(histogram, counts=counts).quantile(each) for each in shares], np.float32)
        for counts, shares in zip(
            _sides(histogram), (delivered.inside, delivered.outside), strict=True
        )
    )

    def classes(window: Window, values: Values) -> Values:
        mapped, codes = inside(window), 0 * values + 1
        for own, other in zip(breaks_inside, breaks_outside, strict=True):
            codes += values > np.where(mapped, own, other)
        return codes

    return Derived(out_of_fold.name, out_of_fold.grid, out_of_fold.bands, classes, (out_of_fold,))


def _sides(histogram: Histogram) -> tuple[NDArray, NDArray]:
    return histogram.marked, histogram.counts - histogram.marked


def _in_mapped_area(source: Source) -> Callable[[Window], NDArray[np.bool_]]:
    area = shapely.from_wkt(lineage_of(source).mapped_area or "POLYGON EMPTY")
    burner = Burner.of(parts(np.array([area]))[1], source.grid)
    return lambda window: burner.indices(window) >= 0
