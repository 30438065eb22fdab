"""Classes of an out-of-fold map that cover the same shares of ground as the final map's classes.

Planners get the final map, from the model that saw all samples. Its classes are tested by
way of the out-of-fold map. But the folds' models saw fewer samples than the final one, so their
values spread differently. Under the same breaks, Very high could cover twice the ground, and the
test would be of another map. So the shares of ground are matched instead of the breaks.

That is done separately inside and outside the mapped area (the ground that was searched for
landslides), so that a test within that area sees the right shares too.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import shapely

from ..core.arrays import Doubles, Mask
from ..core.job import Job
from ..raster.histogram import raster_histogram
from ..raster.lineage import FinalMapClasses, lineage_of
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..stats.histogram import Histogram
from ..vector.burning import Burner
from ..vector.geometry import split_parts


def histogram_by_mapped_area(source: Source, job: Job) -> Histogram:
    """Compute the histogram of a map, in which the cells inside its mapped area are marked."""
    in_mapped_area = _mapped_area_reader(source)
    return raster_histogram(
        lambda tile: (source.read(tile)[0], in_mapped_area(tile)), source.grid, job
    )


def cumulative_shares(
    histogram: Histogram, limits: Sequence[float]
) -> tuple[list[float], list[float]]:
    """Return the share of the cells up to each limit: inside the mapped area, and outside it."""
    up_to_limit = histogram.tops.astype(np.float32) <= np.array(limits, np.float32)[:, None]

    def shares(counts: Doubles) -> list[float]:
        return (up_to_limit @ counts / max(counts.sum(), 1)).tolist()

    return shares(histogram.marked), shares(histogram.counts - histogram.marked)


def matching_classes(out_of_fold: Source, final_classes: FinalMapClasses, job: Job) -> Source:
    """Divide an out-of-fold map into classes 1 to 5 that cover the final map's shares."""
    histogram = histogram_by_mapped_area(out_of_fold, job)

    def breaks_at(shares: Sequence[float], counts: Doubles) -> Values:
        one_side = replace(histogram, counts=counts)
        return np.array([one_side.quantile(share) for share in shares], np.float32)

    breaks_inside = breaks_at(final_classes.inside, histogram.marked)
    breaks_outside = breaks_at(final_classes.outside, histogram.counts - histogram.marked)
    in_mapped_area = _mapped_area_reader(out_of_fold)

    def classify(window: Window, values: Values) -> Values:
        inside = in_mapped_area(window)
        codes = 0 * values + 1  # NaN stays NaN
        for break_inside, break_outside in zip(breaks_inside, breaks_outside, strict=True):
            codes += values > np.where(inside, break_inside, break_outside)
        return codes

    return Derived(out_of_fold.name, out_of_fold.grid, out_of_fold.bands, classify, (out_of_fold,))


def _mapped_area_reader(source: Source) -> Callable[[Window], Mask]:
    area = shapely.from_wkt(lineage_of(source).mapped_area or "POLYGON EMPTY")
    burner = Burner.of(split_parts(np.array([area]))[1], source.grid)
    return lambda window: burner.indices(window) >= 0
