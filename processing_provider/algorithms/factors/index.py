from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ....lsm_plugin.raster.file import Raster
    from ...framework.run import Run


class Index(Algorithm):
    """Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.

    One file whose bands are named, as B04, B08 and SCL, needs nothing else: give it as the near
    infrared. Its bands, clouds, scale and date are found, and the log says which.

    A scale and offset stored in the file are applied. Other digital numbers are refused, since
    the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline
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
        day = "A day (2023-04-20) or a period. By default from the file's metadata or name."
        yield p.text("DATE", "Date of the image", day)
        clouds = (
            "Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, "
            "under that name. By default such a band of the near-infrared layer."
        )
        yield p.any_layer("CLOUDS", "Clouds", clouds)
        yield from p.advanced(shared.cloud_margin())
        yield p.raster_out("OUTPUT", "Index")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.satellite.clouds import clear_of, quality_band
        from ....lsm_plugin.satellite.index import as_reflectance, save_index
        from ....lsm_plugin.satellite.named_bands import named_band, stated_days, with_sensor_scale

        def band(key: str, layer: Raster) -> Raster:
            several = len(layer.bands) > 1 and not run.given(f"{key}_BAND")
            return (named_band(layer, key) if several else None) or run.band(f"{key}_BAND", layer)

        index, image, job = run.choice("INDEX"), run.raster("NIR"), run.job
        key = "RED" if index == "ndvi" else "SWIR"
        if not (run.given(key) or run.given(f"{key}_BAND") or named_band(image, key)):
            raise InputError(
                "{index} needs the {key} layer. Give it.", index=index.upper(), key=key
            )
        pair = [band("NIR", image), band(key, run.optional_raster(key) or image)]
        job.info(
            "The bands are '{nir}' and '{other}'.", nir=pair[0].names[0], other=pair[1].names[0]
        )
        if run.given("SCALE") != run.given("OFFSET"):
            raise InputError("Give both SCALE and OFFSET, even if the offset is 0, or neither.")
        period = Period.optional(run.text("DATE"))
        dates = (str(period.first), str(period.last)) if period else None
        if not dates and not any(each.bands[0].dates for each in pair):
            dates = stated_days(image, job)
        clouds = (
            run.raster_or_features(run.layer("CLOUDS"), image.grid)
            if run.given("CLOUDS")
            else quality_band(image)
        )
        clear = (
            clear_of(clouds, image.grid, run.number("CLOUD_MARGIN"), job)
            if clouds is not None
            else None
        )
        if run.given("SCALE"):
            pair = [
                as_reflectance(each, run.number("SCALE"), run.number("OFFSET")) for each in pair
            ]
        else:
            pair = with_sensor_scale(pair, image, clear, job)
        save_index(index, pair[0], pair[1], clear, dates, run.out.path("OUTPUT"), job)
        return {}
