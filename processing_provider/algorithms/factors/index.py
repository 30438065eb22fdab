from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ....lsm_plugin.raster.file import Raster
    from ....lsm_plugin.raster.source import Source
    from ...framework.run import Run


class Index(Algorithm):
    """Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.

    If one file holds all bands under names such as B04, B08 and SCL, give it as the near infrared
    and leave the rest empty. Its bands, clouds, scale and date are found, and the log lists them.

    A scale and offset stored in the file are applied. Other digital numbers are refused, since
    the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline
    04.00 on, and an offset of 0 before that or from Earth Search. Landsat Collection 2 Level-2
    needs 0.0000275 and -0.2.

    Give the clouds, or they will look like bare ground. Give the date, so that an image from after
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
        yield p.number(
            "SCALE",
            "Scale",
            "Reflectance is value × scale + offset.",
            default=None,
            least=1e-9,
            most=1,
        )
        yield p.number(
            "OFFSET", "Offset", "As reflectance, such as -0.1.", default=None, least=-1, most=1
        )
        day_help = "A day (2023-04-20) or a period. By default from the file's metadata or name."
        yield p.text("DATE", "Date of the image", day_help)
        clouds_help = (
            "Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, "
            "under that name. By default such a band of the near-infrared layer."
        )
        yield p.any_layer("CLOUDS", "Clouds", clouds_help)
        yield from p.advanced(shared.cloud_margin())
        yield p.raster_out("OUTPUT", "Index")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.satellite.image_metadata import dates_from_file, with_sensor_scale
        from ....lsm_plugin.satellite.index import as_reflectance, write_index

        index, image = run.choice("INDEX"), run.raster("NIR")
        bands = _read_bands(run, index, image)
        if run.is_set("SCALE") != run.is_set("OFFSET"):
            raise InputError("Give both SCALE and OFFSET, even if the offset is 0, or neither.")
        period = Period.parse_optional(run.text("DATE"))
        dates = (str(period.first), str(period.last)) if period else None
        if not dates and not any(band.bands[0].dates for band in bands):
            dates = dates_from_file(image, run.job)
        clear = _read_clear_share(run, image)
        if run.is_set("SCALE"):
            scale, offset = run.number("SCALE"), run.number("OFFSET")
            nir, other = (as_reflectance(band, scale=scale, offset=offset) for band in bands)
        else:
            nir, other = with_sensor_scale(bands, image, clear, run.job)
        path = run.out.path("OUTPUT")
        write_index(index, path, run.job, nir=nir, other=other, clear=clear, dates=dates)
        return {}


def _read_bands(run: Run, index: str, image: Raster) -> list[Raster]:
    """Near infrared and the index's other band, as the user chose them or else by their names."""
    from ....lsm_plugin.satellite.image_metadata import find_band

    def read_band(key: str, layer: Raster) -> Raster:
        needs_finding = len(layer.bands) > 1 and not run.is_set(f"{key}_BAND")
        return (find_band(layer, key) if needs_finding else None) or run.band(f"{key}_BAND", layer)

    key = "RED" if index == "ndvi" else "SWIR"
    if not (run.is_set(key) or run.is_set(f"{key}_BAND") or find_band(image, key)):
        raise InputError("{index} needs the {key} layer. Give it.", index=index.upper(), key=key)
    nir = read_band("NIR", image)
    other = read_band(key, run.optional_raster(key) or image)
    run.job.info(
        "The bands are '{nir}' and '{other}'.", nir=nir.band_names[0], other=other.band_names[0]
    )
    return [nir, other]


def _read_clear_share(run: Run, image: Raster) -> Source | None:
    """From CLOUDS, or else from the image's own quality band, if it has one."""
    from ....lsm_plugin.satellite.clouds import clear_share_on_grid, find_quality_band

    clouds = (
        run.raster_or_features(run.layer("CLOUDS"), image.grid)
        if run.is_set("CLOUDS")
        else find_quality_band(image)
    )
    if clouds is None:
        return None
    return clear_share_on_grid(clouds, image.grid, run.number("CLOUD_MARGIN"), run.job)
