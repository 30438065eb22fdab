from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import dem, read_heights

if TYPE_CHECKING:
    from ...framework.run import Run


class SlopeUnits(Algorithm):
    """Divides a DEM into slope units: the ground between a stretch of stream and its divide, on one
    bank.

    Units below the least area join the neighbour that faces most nearly the same way. They tile the
    DEM without gaps or overlaps, but for its voids and the sea. A larger catchment gives larger
    units.
    """

    title = "Slope units"
    keywords = "half-basins, watershed"

    def declare(self) -> Iterator[Any]:
        yield dem("The units follow its cells.")
        stream = "A stream starts where this much ground drains."
        yield p.number("STREAM_AREA", "Catchment of a stream (km²)", stream, 0.25, 1e-6, 1e7)
        yield p.number(
            "MIN_AREA", "Least area of a unit (m²)", "Smaller ones are merged.", 50_000.0, 0, 1e12
        )
        yield from p.advanced(
            shared.cell_size("By default the DEM's. Larger cells give smoother units."),
            shared.height_unit(),
        )
        yield p.features_out("OUTPUT", "Slope units", p.POLYGONS)
        yield p.number_out("UNITS", "Units")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.terrain import terrain_grid
        from ....lsm_plugin.hydrology.slope_units import slope_units
        from ....lsm_plugin.raster.align import align
        from ...framework.vector_outputs import write_polygons

        heights = read_heights(run)
        heights = align(heights, terrain_grid(heights, run.number("CELL_SIZE")))
        shapes, areas = slope_units(
            heights, run.number("STREAM_AREA"), run.number("MIN_AREA"), run.job.part(0, 0.9)
        )
        columns = {"unit": range(1, len(areas) + 1), "area_m2": areas.round(1).tolist()}
        write_polygons(run.out, "OUTPUT", shapes, heights.grid.crs, columns)
        return {"UNITS": len(areas)}
