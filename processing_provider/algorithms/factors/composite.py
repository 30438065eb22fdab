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

    Cloud, its shadow, cirrus and snow are masked by the scene classes, with a margin for the haze
    around them. Each item gets the offset that its pixels need. Tiles of one pass count as one
    view. A cell that was never clear has no data.

    Only the parts of the images over the grid are read, through QGIS's proxy settings. An
    interrupted run resumes when it is run again.
    """

    title = "Sentinel-2 composite"
    keywords = "sentinel, ndvi, nbr, cloud, stac"

    def declare(self) -> Iterator[Any]:
        yield shared.grid()
        yield p.text("START", "First day", "Such as 2023-04-01.", optional=False)
        yield p.text("END", "Last day", "Included.", optional=False)
        yield shared.spectral_index()
        yield shared.factor_name("By default that of the index.")
        cloud = "Of the whole tile. Cloudier items are skipped."
        yield from p.advanced(
            shared.catalog("By default Earth Search."),
            p.text("COLLECTION", "Collection", "By default 'sentinel-2-l2a'."),
            p.text("SKIP", "Items to skip", "Ids, comma-separated, such as of a damaged one."),
            p.number("MAX_CLOUD", "Most cloud (%)", cloud, 60.0, 0, 100),
            shared.cloud_margin(),
        )
        yield p.raster_out("OUTPUT", "Composite")
        yield p.raster_out("COUNT", "Clear views", "on request")
        yield from p.findings()
        yield p.number_out("COVERAGE", "Share of the grid with a clear view")
        yield p.number_out("SCENES", "Items used")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.satellite.catalog import Catalog
        from ....lsm_plugin.satellite.composite import CompositeSettings, composite
        from ...framework.network import qgis_network

        period = Period.of(f"{run.text('START')}/{run.text('END')}")
        settings = CompositeSettings(
            index=run.choice("INDEX"),
            days=(period.first, period.last),
            collection=run.text("COLLECTION") or "sentinel-2-l2a",
            max_cloud=run.number("MAX_CLOUD"),
            cloud_margin=run.number("CLOUD_MARGIN"),
            name=run.text("NAME"),
            skip=tuple(run.text("SKIP").replace(",", " ").split()),
        )
        catalog = Catalog.at(run.address("CATALOG") or "earth-search", qgis_network())
        paths = run.out.path("OUTPUT"), run.out.optional_path("COUNT")
        findings = composite(catalog, run.raster("GRID").grid, settings, *paths, run.job)
        run.out.findings(findings)
        return {"COVERAGE": findings.coverage, "SCENES": len(findings.scenes)}
