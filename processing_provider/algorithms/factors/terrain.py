from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ....lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS, expand_terrain_options
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import dem_parameter, read_heights

if TYPE_CHECKING:
    from ...framework.run import Run


class Terrain(Algorithm):
    """Derives terrain factors from a DEM, as a stack with a named band for each.

    Slope, aspect, the terrain ruggedness index (TRI) and the topographic position index (TPI) equal
    those of gdaldem, and the curvatures follow ArcGIS. Aspect is in degrees from north, and -1 on
    flat ground. Cells on the border and beside voids get a value too.

    For wetness and the other flow factors, depressions are filled and each cell drains to its
    steepest neighbour (D8). Water leaves at the DEM's edge, at voids and at the sea. This needs
    about 10 bytes of memory for each cell, and a DEM that covers whole catchments.

    The DEM may be in any CRS. If it is in degrees or Web Mercator, lengths are measured in true
    metres at each latitude.

    The sea is left out, and so is a collar: the border of one fill value around a clipped DEM. If
    the DEM was resampled to finer cells by nearest neighbour, its original cells are used.
    """

    title = "Terrain factors"
    keywords = "slope, aspect, curvature, twi, tpi, hand, flow"

    def declare(self) -> Iterator[Any]:
        yield dem_parameter("In any CRS, also in degrees.")
        yield shared.terrain_factors(DEFAULT_TERRAIN_FACTORS)
        yield shared.cell_size(
            "Factors are derived on the DEM's own cells, then summarised to this size."
        )
        yield shared.stream_area()
        yield from p.advanced(shared.height_unit())
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Terrain factors")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.stack import save_factors
        from ....lsm_plugin.factors.terrain import TerrainSettings, derive_terrain_factors

        settings = TerrainSettings(
            factors=expand_terrain_options(run.choices("FACTORS")),
            cell_size=run.number("CELL_SIZE"),
            stream_km2=run.number("STREAM_AREA"),
        )
        if settings.routes_flow and run.job.cluster:
            raise InputError(
                "Flow is routed on one machine, not on a cluster. Leave the scheduler (SCHEDULER) "
                "empty, or leave out the factors that need flow, such as 'twi'."
            )
        heights = read_heights(run)
        routing, writing = run.job.split(2 if settings.routes_flow else 0, 3)
        factors = derive_terrain_factors(heights, settings, routing)
        save_factors(factors, run.out.path("OUTPUT"), writing)
        return {}
