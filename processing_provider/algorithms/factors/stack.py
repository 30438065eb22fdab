from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.factor_kinds import amounts_and_directions

if TYPE_CHECKING:
    from ...framework.run import Run


class Stack(Algorithm):
    """Aligns rasters into one stack with a named band for each factor.

    Layers may differ in CRS, cell size and extent. Continuous values are interpolated or averaged;
    class codes never are. Factors made by this plugin, and rasters that name their classes, keep
    their kind. In other rasters, fill values such as -999 become nodata, aspect is a direction, and
    slope in percent becomes degrees. The log says so. Whole numbers that may be either class codes
    or amounts are refused until you list the layer as one or the other.
    """

    title = "Stack factors"
    keywords = "align, resample, merge"

    def declare(self) -> Iterator[Any]:
        layers_help = "The first one gives the grid, unless another grid is chosen."
        yield p.layers("LAYERS", "Factor rasters", layers_help, p.RASTERS, optional=False)
        codes_help = "Their values are classes, not amounts."
        yield p.layers("CATEGORICAL", "Rasters of class codes", codes_help, p.RASTERS)
        yield shared.triggers()
        yield from p.advanced(*amounts_and_directions())
        yield shared.grid(optional=True)
        area_help = "The stack is cut to these polygons."
        yield p.features("AREA", "Study area", area_help, kind=p.POLYGONS, optional=True)
        yield from shared.scheduler()
        yield p.raster_out("OUTPUT", "Factor stack")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.stack import save_factors, stack_layers
        from ...framework.factor_layers import read_factor_layers

        layers = read_factor_layers(run, grid=None)
        grid = (run.optional_raster("GRID") or layers[0]).grid
        stack = stack_layers(layers, grid, run.job, area=run.optional_features("AREA", grid))
        save_factors(stack, run.out.path("OUTPUT"), run.job)
        for band in stack.bands:
            run.job.info(
                "{name}: {kind}, {role}", name=band.name, kind=band.kind, role=band.stored_role
            )
        return {}
