"""Recognising the bands, scale and date of a Sentinel-2 or Landsat file from its own names."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from ..core.errors import InputError
from ..core.job import Job
from ..raster.file import Raster, close_files, explain_read_errors
from ..raster.runner import scan_tiles
from ..raster.source import Source
from ..raster.transects import sample_transects
from ..raster.window import Window
from .clouds import MIN_CLEAR_SHARE, find_quality_band
from .index import MAX_REFLECTANCE, as_reflectance
from .sentinel2 import SCALE, offset_from_cells

BandNames = dict[str, tuple[str, ...]]
"""For 'NIR', 'RED' and 'SWIR', the normalised names that the band may have, the best first."""

COMMON_NAMES: BandNames = {
    "NIR": ("nir", "nir08", "nearinfrared"),
    "RED": ("red",),
    "SWIR": ("swir22", "swir2"),
}
SENTINEL_2: BandNames = {"NIR": ("b8", "b8a"), "RED": ("b4",), "SWIR": ("b12",)}
LANDSAT_8: BandNames = {"NIR": ("srb5",), "RED": ("srb4",), "SWIR": ("srb7",)}
LANDSAT_4_TO_7: BandNames = {"NIR": ("srb4",), "RED": ("srb3",), "SWIR": ("srb7",)}
LANDSAT_SCALE, LANDSAT_OFFSET = 2.75e-5, -0.2  # Collection 2, Level-2
BAND_CODE = re.compile(r"(?<![a-z0-9])(sr_)?b0?(8a|\d\d?)(?![a-z0-9])")
DAY_IN_TEXT = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)([01]\d)\2([0-3]\d)(?!\d)")
DATE_METADATA_KEYS = (
    "PRODUCT_START_TIME",
    "SENSING_TIME",
    "DATE_ACQUIRED",
    "ACQUISITION_DATE",
    "DATETIME",
)


def _normalise_name(name: str) -> str:
    """'B04_10m' and 'B4, central wavelength 665 nm' are both 'b4'."""
    code = BAND_CODE.search(name.lower())
    return re.sub(r"[\W_]", "", f"{code[1] or ''}b{code[2]}" if code else name.lower())


def _identify_sensor(image: Raster) -> BandNames | None:
    """One band's name cannot tell: B8 is panchromatic in Landsat, whose numbers have changed."""
    keys = set(map(_normalise_name, image.band_names))
    file = Path(image.address.path).name.upper()
    if any(key.startswith("srb") for key in keys):
        if "srb6" in keys or file.startswith(("LC08", "LC09")):
            return LANDSAT_8
        return LANDSAT_4_TO_7 if file.startswith(("LT04", "LT05", "LE07")) else None
    has_leading_zeros = any(re.search(r"B0[48]", name.upper()) for name in image.band_names)
    has_sentinel_band = bool(keys & {"b8a", "b12", "scl"})
    has_b8_without_landsat_bands = "b8" in keys and not keys & {"b5", "b7"}
    if has_leading_zeros or has_sentinel_band or has_b8_without_landsat_bands:
        return SENTINEL_2
    return None


def find_band(image: Raster, wanted: str) -> Raster | None:
    """Return the image's 'NIR', 'RED' or 'SWIR' (2.2 µm) band, if exactly one is named so."""
    keys = list(map(_normalise_name, image.band_names))
    sensor = _identify_sensor(image)
    for key in (*COMMON_NAMES[wanted], *(sensor[wanted] if sensor else ())):
        if keys.count(key) == 1:
            return image.select_bands([keys.index(key)])
    return None


def with_sensor_scale(
    bands: list[Raster], image: Raster, clear: Source | None, job: Job
) -> list[Raster]:
    """Read digital numbers of Sentinel-2 or Landsat as reflectance. Other bands stay as they are.

    Parameters
    ----------
    bands
        Near infrared, and the index's other band.
    image
        The whole file of the first, whose band names tell the sensor.
    clear
        The share of each cell that is free of cloud, if known.

    Raises
    ------
    InputError
        If a Sentinel-2 image has clear ground, but none that shows whether it has an offset.
    """
    sensor = _identify_sensor(image)
    has_scale = any((band.storage[0].scale, band.storage[0].offset) != (1, 0) for band in bands)
    if not sensor or has_scale:
        return bands
    if not all((sample_transects(band, job)[0] > MAX_REFLECTANCE).any() for band in bands):
        return bands
    if sensor is SENTINEL_2:
        dark_band = find_band(image, "RED") or bands[1]
        scale, offset = SCALE, _sentinel2_offset(dark_band, image, clear, job)
    else:
        scale, offset = LANDSAT_SCALE, LANDSAT_OFFSET
    job.note(
        "Layer '{layer}' is read with the scale {scale:g} and the offset {offset:g}.",
        layer=image.name,
        scale=scale,
        offset=offset,
    )
    return [as_reflectance(band, scale=scale, offset=offset) for band in bands]


def _sentinel2_offset(dark_band: Raster, image: Raster, clear: Source | None, job: Job) -> float:
    try:
        offset = offset_from_cells(dark_band, find_quality_band(image), image.grid)
    finally:
        close_files()
    # Under complete cloud the offset does not matter.
    if offset is None and (clear is None or _any_clear(clear, job)):
        raise InputError(
            "No ground in layer '{layer}' is dark enough to show whether its values have an "
            "offset. Give SCALE=0.0001, and OFFSET=-0.1 for processing baseline 04.00 or later, "
            "or 0 if the image is older or already corrected.",
            layer=image.name,
        )
    return offset or 0.0


def _any_clear(clear: Source, job: Job) -> bool:
    def has_clear_cell(tile: Window) -> bool:
        return bool((clear.read(tile) > MIN_CLEAR_SHARE).any())

    return sum(scan_tiles(has_clear_cell, clear.grid, job.quiet)) > 0


def dates_from_file(image: Raster, job: Job) -> tuple[str, str] | None:
    """Return the first and last day in the file's metadata, or else in its name, as ISO text."""
    with explain_read_errors(image.name):
        metadata = {key.upper(): text for key, text in image.address.open().GetMetadata().items()}
    for text in (
        *(metadata.get(key, "") for key in DATE_METADATA_KEYS),
        Path(image.address.path).stem,
    ):
        days = []
        for year, _, month, day in DAY_IN_TEXT.findall(text):
            with suppress(ValueError):  # eight digits need not be a date
                days.append(date(int(year), int(month), int(day)).isoformat())
        if days:
            job.note(
                "Layer '{layer}' is dated {days} by its file. If that is wrong, give DATE.",
                layer=image.name,
                days="/".join(sorted({min(days), max(days)})),
            )
            return min(days), max(days)
    return None
