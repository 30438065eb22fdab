from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Download(Algorithm):
    """Downloads the Copernicus DEM or ESA WorldCover for the extent of an area. The result keeps
    the product's own cells, in degrees. The other algorithms can use it without reprojecting.

    The DEM is a surface model, canopy included. WorldCover arrives with its classes named and
    dated, so that sampling and the landslide-relevant domain know its water, built-up land,
    cropland and wetland. An interrupted download resumes when it is run again.
    """

    title = "Download a DEM or land cover"
    keywords = "copernicus, dem, worldcover, stac"

    def declare(self) -> Iterator[Any]:
        yield p.features("AREA", "Area", "As from 'Study area from an inventory'.", kind=p.POLYGONS)
        about = "The Copernicus DEM at 30 m, WorldCover at 10 m, or the DEM at 90 m."
        yield p.choice("PRODUCT", "Product", about, choices.PRODUCTS, "dem")
        yield from p.advanced(
            shared.catalog(
                "By default Earth Search for the DEM, and Planetary Computer for WorldCover."
            ),
            p.number(
                "YEAR",
                "Year of WorldCover",
                "Choose a year before the landslides.",
                default=2021,
                least=2020,
                most=2021,
            ),
        )
        yield p.raster_out("OUTPUT", "Download")
        yield p.number_out("COVERAGE", "Share of the extent with data")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.satellite.catalog import Catalog
        from ....lsm_plugin.satellite.download import PRODUCTS, download_product
        from ....lsm_plugin.vector.features import extent_grid
        from ...framework.network import qgis_network

        product = PRODUCTS[run.choice("PRODUCT")]
        layer = run.features("AREA", None)
        _, polygons = layer.polygons()
        area = extent_grid(polygons, layer)
        catalog = Catalog.from_text(run.url_or_path("CATALOG") or product.catalog, qgis_network())
        coverage = download_product(
            catalog, product, area, run.job, year=run.integer("YEAR"), path=run.out.path("OUTPUT")
        )
        return {"COVERAGE": coverage}
