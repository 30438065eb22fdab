from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Categories(Algorithm):
    """Turns polygons, such as geology or land cover, into a categorical factor that keeps the names
    of its classes.

    A cell takes the class under its centre; where polygons overlap, the smaller one wins. Polygons
    with an empty field form the class '(blank)'. Ground without a polygon has no data.
    """

    title = "Categories from polygons"
    keywords = "geology, lithology, rasterize"

    def declare(self) -> Iterator[Any]:
        yield p.features(
            "INPUT", "Polygons", "Such as geology or soil, in any CRS.", kind=p.POLYGONS
        )
        yield p.field(
            "FIELD",
            "Class field",
            "The field that holds each polygon's class, as a name or a code.",
            "INPUT",
        )
        yield shared.grid()
        yield shared.factor_name("By default the layer's name.")
        yield p.raster_out("OUTPUT", "Categories")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.categories import rasterise_categories
        from ....lsm_plugin.factors.stack import save_factors

        grid = run.raster("GRID").grid
        layer = run.features("INPUT", grid, attributes=True)
        factor = rasterise_categories(layer, run.text("FIELD"), grid, run.text("NAME"))
        save_factors(factor, run.out.path("OUTPUT"), run.job)
        return {}
