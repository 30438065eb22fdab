from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...lsm_plugin.core.errors import InputError
from .. import parameters as p
from .. import shared
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class Index(Algorithm):
    """Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.

    A scale and offset stored in the file are applied. Digital numbers without them are refused,
    since the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline
    04.00 on, and an offset of 0 before that or from Earth Search. Landsat Collection 2 Level-2
    needs 0.0000275 and -0.2.

    Give the clouds, or they will pass for bare ground. Give the date, so that an image from after
    the landslides is refused as a factor.
    """

    title = "NDVI or NBR from bands"
    keywords = "ndvi, nbr, vegetation"

    def declare(self) -> Iterator[Any]:
        yield shared.spectral_index()
        yield p.raster("NIR", "Near infrared", "Sentinel-2's band 8, or Landsat 8's band 5.")
        yield p.band("NIR_BAND", "Near-infrared band", "NIR")
        yield p.raster("RED", "Red", "For NDVI.", optional=True)
        yield p.band("RED_BAND", "Red band", "RED")
        yield p.raster("SWIR", "Short-wave infrared (2.2 µm)", "For NBR.", optional=True)
        yield p.band("SWIR_BAND", "Short-wave infrared band", "SWIR")
        yield p.number("SCALE", "Scale", "Reflectance is value × scale + offset.", None, 1e-9, 1)
        yield p.number("OFFSET", "Offset", "As reflectance, such as -0.1.", None, -1, 1)
        day = "A day (2023-04-20) or a period. By default from the file's metadata or scene name."
        yield p.text("DATE", "Date of the image", day)
        clouds = (
            "Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, "
            "under that name."
        )
        yield p.any_layer("CLOUDS", "Clouds", clouds)
        yield from p.advanced(shared.cloud_margin())
        yield p.raster_out("OUTPUT", "Index")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.core.period import Period
        from ...lsm_plugin.satellite.clouds import clear_of
        from ...lsm_plugin.satellite.index import as_reflectance, save_index

        index, image = run.choice("INDEX"), run.raster("NIR")
        key = "RED" if index == "ndvi" else "SWIR"
        if not run.given(key) and not run.given(f"{key}_BAND"):
            raise InputError(
                "{index} needs the {key} layer. Give it.", index=index.upper(), key=key
            )
        pair = [
            run.band("NIR_BAND", image),
            run.band(f"{key}_BAND", run.optional_raster(key) or image),
        ]
        if run.given("SCALE") != run.given("OFFSET"):
            raise InputError("Give both SCALE and OFFSET, even if the offset is 0, or neither.")
        if run.given("SCALE"):
            pair = [
                as_reflectance(each, run.number("SCALE"), run.number("OFFSET")) for each in pair
            ]
        period = Period.optional(run.text("DATE"))
        dates = (str(period.first), str(period.last)) if period else None
        clear = None
        if run.given("CLOUDS"):
            clouds = run.raster_or_features(run.layer("CLOUDS"), image.grid)
            clear = clear_of(clouds, image.grid, run.number("CLOUD_MARGIN"), run.job)
        save_index(index, pair[0], pair[1], clear, dates, run.out.path("OUTPUT"), run.job)
        return {}
