from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ....lsm_plugin.factors.terrain_catalogue import TERRAIN_FACTORS, terrain_names
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import dem, read_heights

if TYPE_CHECKING:
    from ...framework.run import Run


class Terrain(Algorithm):
    """Derives terrain factors from a DEM, as a stack with a named band for each.

    Slope, aspect, TRI and TPI equal gdaldem's, and the curvatures follow ArcGIS. Aspect is in
    degrees from north, and -1 on flats. Cells on the border and beside voids get a value too.

    Flow is routed by D8 after filling depressions, with the edge, voids and the sea as outlets.
    That needs about 10 bytes of memory for each cell, and a DEM that covers whole catchments.

    The DEM may be in any CRS: on one in degrees or Web Mercator, lengths are true metres at each
    latitude.

    The sea, and a collar of one value around a clipped DEM, are left out. A DEM that was enlarged
    by nearest neighbour is taken back to its real cells.
    """

    title = "Terrain factors"
    keywords = "slope, aspect, curvature, twi, tpi, hand, flow"

    def declare(self) -> Iterator[Any]:
        yield dem("In any CRS, also in degrees.")
        yield shared.terrain_factors(TERRAIN_FACTORS)
        yield shared.cell_size(
            "Factors are derived on the DEM's own cells, then summarised to this size."
        )
        yield shared.stream_area()
        yield from p.advanced(shared.height_unit())
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Terrain factors")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.stack import save_factors
        from ....lsm_plugin.factors.terrain import TerrainSettings, terrain

        settings = TerrainSettings(
            factors=terrain_names(run.choices("FACTORS")),
            cell_size=run.number("CELL_SIZE"),
            stream_km2=run.number("STREAM_AREA"),
        )
        if settings.routes_flow and run.job.cluster:
            raise InputError(
                "Flow is routed on one machine. Derive the factors that need it without a "
                "scheduler."
            )
        heights, routed = read_heights(run), 0.4 * settings.routes_flow
        factors = terrain(heights, settings, run.job.part(0, routed))
        save_factors(factors, run.out.path("OUTPUT"), run.job.part(routed, 1))
        return {}
