from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import dem_parameter, read_heights

if TYPE_CHECKING:
    from ...framework.run import Run


class SlopeUnits(Algorithm):
    """Divides a DEM into slope units. Each is the hillside on one bank of a stretch of stream, from
    the stream up to the divide.

    A unit smaller than the minimum area joins the neighbour that faces most nearly the same way.
    The units cover the DEM without gaps or overlaps, except for its voids and the sea. A larger
    catchment for a stream gives fewer streams, and so larger units.
    """

    title = "Slope units"
    keywords = "half-basins, watershed"

    def declare(self) -> Iterator[Any]:
        yield dem_parameter("The units follow its cells.")
        stream_help = "A stream starts where this much ground drains."
        merged_help = "A smaller unit is merged with a neighbour."
        yield p.number(
            "STREAM_AREA",
            "Catchment of a stream (km²)",
            stream_help,
            default=0.25,
            least=1e-6,
            most=1e7,
        )
        yield p.number(
            "MIN_AREA",
            "Minimum area of a unit (m²)",
            merged_help,
            default=50_000.0,
            least=0,
            most=1e12,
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
        polygons, areas = slope_units(
            heights,
            stream_km2=run.number("STREAM_AREA"),
            min_area_m2=run.number("MIN_AREA"),
            job=run.job,
        )
        columns = {"unit": range(1, len(areas) + 1), "area_m2": areas.round(1).tolist()}
        write_polygons(run.out, "OUTPUT", polygons, crs=heights.grid.crs, columns=columns)
        return {"UNITS": len(areas)}
