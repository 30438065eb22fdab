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
        method_help = (
            "'unsupervised' finds Otsu's threshold, but never one so small that it marks noise."
        )
        yield p.choice("METHOD", "Method", method_help, choices.THRESHOLD_METHODS, "fixed")
        yield from shared.threshold()
        percentile_help = "For 'percentile'. By default 10 for 'below', and 90 for 'above'."
        yield p.number("PERCENTILE", "Percentile", percentile_help, default=None, least=0, most=100)
        others_help = (
            "A cell counts as disturbed only if these mark it too, as when two sensors agree."
        )
        yield p.layers("INTERSECT", "Other footprints to agree with", others_help, p.RASTERS)
        yield p.raster_out("OUTPUT", "Footprint")
        yield p.number_out("THRESHOLD", "Threshold used")
        yield p.number_out("DISTURBED", "Share of the observed cells that is disturbed")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.validation.masks import mask_on_grid, save_mask
        from ....lsm_plugin.validation.threshold import (
            check_disturbed_share,
            find_threshold,
            footprint_of,
            intersect_footprints,
        )

        change = run.raster("INPUT")
        method = run.choice("METHOD")
        finding, saving = run.job.split(method != "fixed", 1)
        threshold = find_threshold(
            change,
            method=method,
            direction=run.choice("DIRECTION"),
            value=run.optional_number("THRESHOLD"),
            percentile=run.optional_number("PERCENTILE"),
            job=finding,
        )
        others = [
            mask_on_grid(run.raster_of(layer), change.grid, run.job.quiet)
            for layer in run.layers("INTERSECT")
        ]
        footprint = footprint_of(change, threshold, check_units=method == "fixed")
        size = save_mask(intersect_footprints([footprint, *others]), run.out.path("OUTPUT"), saving)
        disturbed_share = size.inside / size.observed
        check_disturbed_share(threshold, change.name, disturbed_share, run.job)
        return {"THRESHOLD": threshold.value, "DISTURBED": disturbed_share}
