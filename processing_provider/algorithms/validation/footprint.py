from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Footprint(Algorithm):
    """Marks as disturbed (1) each cell whose change passes a threshold. Other cells are 0, and
    those that were not observed have no data.

    The threshold is fixed, a percentile of the observed cells, or found from the histogram without
    an inventory. A percentile always marks its share, also where nothing happened. To fit a
    threshold to mapped landslides, use 'Calibrate a threshold'.

    Floods and harvests show here as well as landslides, so test a map on the landslide-relevant
    domain too.
    """

    title = "Disturbance footprint"
    keywords = "threshold, otsu, disturbance"

    def declare(self) -> Iterator[Any]:
        yield p.raster("INPUT", "Change", "From 'Change between two dates' or 'Radar change'.")
        method = "'unsupervised' is Otsu's threshold, kept clear of the noise."
        yield p.choice("METHOD", "Method", method, choices.THRESHOLD_METHODS, "fixed")
        yield from shared.threshold()
        percentile = "For 'percentile'. By default 10 for 'below', and 90 for 'above'."
        yield p.number("PERCENTILE", "Percentile", percentile, None, 0, 100)
        others = "Only cells that these mark too stay disturbed, as when two sensors agree."
        yield p.layers("INTERSECT", "Other footprints to agree with", others, p.RASTERS)
        yield p.raster_out("OUTPUT", "Footprint")
        yield p.number_out("THRESHOLD", "Threshold used")
        yield p.number_out("DISTURBED", "Share of the observed cells that is disturbed")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.validation.masks import mask_on, save_mask
        from ....lsm_plugin.validation.threshold import (
            find_threshold,
            footprint,
            intersection,
            judge_extent,
        )

        change, method, job = run.raster("INPUT"), run.choice("METHOD"), run.job
        given = run.optional_number("THRESHOLD"), run.optional_number("PERCENTILE")
        threshold = find_threshold(
            change, method, run.choice("DIRECTION"), *given, job.part(0, 0.5)
        )
        others = [
            mask_on(run.raster_of(each), change.grid, job) for each in run.layers("INTERSECT")
        ]
        mask = intersection([footprint(change, threshold, check_units=method == "fixed"), *others])
        size = save_mask(mask, run.out.path("OUTPUT"), job.part(0.5, 1))
        judge_extent(threshold, change.name, size.inside / size.observed, job)
        return {"THRESHOLD": threshold.value, "DISTURBED": size.inside / size.observed}
