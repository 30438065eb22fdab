from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Distance(Algorithm):
    """Gives each cell its distance in metres to the nearest feature, such as a road or a fault.

    Distance runs from the cell's centre to the geometry itself, and is 0 inside a polygon.
    Features beyond the grid count too.
    """

    title = "Distance to features"
    keywords = "proximity, roads, faults, rivers"

    def declare(self) -> Iterator[Any]:
        yield p.features("INPUT", "Features", "Points, lines or polygons, in any CRS.")
        yield shared.grid()
        yield shared.factor_name("By default 'distance_to_' and the layer's name.")
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Distance")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.distance import distance_to_features
        from ....lsm_plugin.factors.stack import save_factors

        grid = run.raster("GRID").grid
        factor = distance_to_features(run.features("INPUT", grid), grid, run.job, run.text("NAME"))
        save_factors(factor, run.out.path("OUTPUT"), run.job)
        return {}
