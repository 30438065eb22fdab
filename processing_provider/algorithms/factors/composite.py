from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Composite(Algorithm):
    """Builds the median NDVI or NBR of all clear Sentinel-2 views in a period, on a grid.

    Cloud, its shadow, cirrus and snow are masked by Sentinel-2's scene classification, with a
    margin for the haze around clouds. Each item of the catalogue is one tile on one day, and is
    converted to reflectance with the offset that its own values need. Overlapping tiles of one
    pass of the satellite count as one view. A cell that was never clear has no data.

    Only the parts of the images over the grid are read, through QGIS's proxy settings. An
    interrupted run resumes when it is run again.
    """

    title = "Sentinel-2 composite"
    keywords = "sentinel, ndvi, nbr, cloud, stac"

    def declare(self) -> Iterator[Any]:
        yield shared.grid()
        yield p.text("START", "First day", "Such as 2023-04-01.", optional=False)
        yield p.text("END", "Last day", "Images of this day are included.", optional=False)
        yield shared.spectral_index()
        yield shared.factor_name("By default that of the index.")
        cloud_help = "The cloud cover of a whole tile, above which the item is skipped."
        yield from p.advanced(
            shared.catalog("By default Earth Search."),
            p.text("COLLECTION", "Collection", "By default 'sentinel-2-l2a'."),
            p.text(
                "SKIP",
                "Items to skip",
                "The ids of items to leave out, such as a damaged one, with commas between.",
            ),
            p.number("MAX_CLOUD", "Most cloud (%)", cloud_help, default=60.0, least=0, most=100),
            shared.cloud_margin(),
        )
        yield p.raster_out("OUTPUT", "Composite")
        yield p.raster_out("COUNT", "Clear views", "on request")
        yield from p.report_outputs()
        yield p.number_out("COVERAGE", "Share of the grid with a clear view")
        yield p.number_out("SCENES", "Items used")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.satellite.catalog import Catalog
        from ....lsm_plugin.satellite.composite import CompositeSettings, write_composite
        from ...framework.network import qgis_network

        period = Period.parse(f"{run.text('START')}/{run.text('END')}")
        settings = CompositeSettings(
            index=run.choice("INDEX"),
            days=(period.first, period.last),
            collection=run.text("COLLECTION") or "sentinel-2-l2a",
            max_cloud=run.number("MAX_CLOUD"),
            cloud_margin=run.number("CLOUD_MARGIN"),
            name=run.text("NAME"),
            skip=tuple(run.text("SKIP").replace(",", " ").split()),
        )
        catalog = Catalog.from_text(run.url_or_path("CATALOG") or "earth-search", qgis_network())
        path, count_path = run.out.path("OUTPUT"), run.out.optional_path("COUNT")
        grid = run.raster("GRID").grid
        summary = write_composite(
            catalog, grid, settings, run.job, path=path, count_path=count_path
        )
        run.out.write_findings(summary)
        return {"COVERAGE": summary.coverage, "SCENES": len(summary.scenes)}
