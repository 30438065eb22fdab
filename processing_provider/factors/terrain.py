from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core import choices
from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Terrain(Algorithm):
    """Derives terrain factors from a DEM in one pass, as a stack with a named band for each.

    Slope, aspect, TRI and TPI equal gdaldem's, and the curvatures follow ArcGIS. Aspect is in
    degrees from north, and -1 on flats. Cells on the border and beside voids get a value too.

    The DEM may be in any CRS: on one in degrees or Web Mercator, lengths are true metres at each
    latitude.
    """

    title = "Terrain factors"

    def declare(self) -> Iterator[Any]:
        yield p.raster("DEM", "Elevation model (DEM)")
        factors = choices.TERRAIN_FACTORS
        yield p.choice("FACTORS", "Factors", "One band for each.", factors, factors)
        yield p.cell_size("Factors are derived on the DEM's own cells, then averaged to this size.")
        yield from p.advanced(p.height_unit())
        yield p.raster_out("OUTPUT", "Terrain factors")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.factors.terrain import terrain
        from ...lsm_plugin.raster.stack import save_factors

        factors = terrain(
            run.raster("DEM"),
            run.choices("FACTORS"),
            height_unit=run.choice("Z_UNIT"),
            cell_size=run.number("CELL_SIZE"),
        )
        save_factors(factors, run.out.path("OUTPUT"), run.job)
        return {}
