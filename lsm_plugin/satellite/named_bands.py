"""What an image says of itself: which band is which, its scale and its day."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date
from pathlib import Path

from ..core.errors import InputError
from ..core.job import Job
from ..raster.file import Raster, close_files, reading
from ..raster.runner import scan
from ..raster.source import Source
from ..raster.transects import transects
from .clouds import CLEAR, quality_band
from .index import BRIGHTEST, as_reflectance
from .sentinel2 import SCALE, offset_in_cells

Sensor = dict[str, tuple[str, ...]]
"""The names that each band may have, the best first."""

COMMON_NAMES: Sensor = {
    "NIR": ("nir", "nir08", "nearinfrared"),
    "RED": ("red",),
    "SWIR": ("swir22", "swir2"),
}
SENTINEL_2: Sensor = {"NIR": ("b8", "b8a"), "RED": ("b4",), "SWIR": ("b12",)}
LANDSAT_8: Sensor = {"NIR": ("srb5",), "RED": ("srb4",), "SWIR": ("srb7",)}
LANDSAT_4_TO_7: Sensor = {"NIR": ("srb4",), "RED": ("srb3",), "SWIR": ("srb7",)}
LANDSAT_SCALE, LANDSAT_OFFSET = 2.75e-5, -0.2  # Collection 2, Level-2
BAND_CODE = re.compile(r"(?<![a-z0-9])(sr_)?b0?(8a|\d\d?)(?![a-z0-9])")
DAY = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_.]?)([01]\d)\2([0-3]\d)(?!\d)")
DAY_KEYS = ("PRODUCT_START_TIME", "SENSING_TIME", "DATE_ACQUIRED", "ACQUISITION_DATE", "DATETIME")


def _key(name: str) -> str:
    """'B04_10m' and 'B4, central wavelength 665 nm' are both 'b4'."""
    code = BAND_CODE.search(name.lower())
    return re.sub(r"[\W_]", "", f"{code[1] or ''}b{code[2]}" if code else name.lower())


def _sensor(image: Raster) -> Sensor | None:
    """Landsat's B8 is panchromatic and its numbers changed with Landsat 8, so the set decides."""
    keys, file = set(map(_key, image.names)), Path(image.address.path).name.upper()
    if any(key.startswith("srb") for key in keys):
        if "srb6" in keys or file.startswith(("LC08", "LC09")):
            return LANDSAT_8
        return LANDSAT_4_TO_7 if file.startswith(("LT04", "LT05", "LE07")) else None
    padded = any(re.search(r"B0[48]", name.upper()) for name in image.names)
    if padded or keys & {"b8a", "b12", "scl"} or ("b8" in keys and not keys & {"b5", "b7"}):
        return SENTINEL_2
    return None


def named_band(image: Raster, wanted: str) -> Raster | None:
    """The image's 'NIR', 'RED' or 'SWIR' (2.2 µm) band, if exactly one is named so."""
    keys, sensor = list(map(_key, image.names)), _sensor(image)
    for key in (*COMMON_NAMES[wanted], *(sensor[wanted] if sensor else ())):
        if keys.count(key) == 1:
            return image.pick([keys.index(key)])
    return None


def with_sensor_scale(
    pair: list[Raster], image: Raster, clear: Source | None, job: Job
) -> list[Raster]:
    """Digital numbers of Sentinel-2 or Landsat as reflectance. Other bands stay as they are.

    Raises
    ------
    InputError
        If a Sentinel-2 image has clear ground, but none that shows whether it has an offset.
    """
    sensor = _sensor(image)
    if not sensor or any((b.storage[0].scale, b.storage[0].offset) != (1, 0) for b in pair):
        return pair
    if not all((transects(band, job)[0] > BRIGHTEST).any() for band in pair):
        return pair
    scale, offset = LANDSAT_SCALE, LANDSAT_OFFSET
    if sensor is SENTINEL_2:
        scale, classes = SCALE, quality_band(image)
        try:
            found = offset_in_cells(named_band(image, "RED") or pair[1], classes, image.grid)
        finally:
            close_files()
        if found is None and (clear is None or _any_clear(clear, job)):
            raise InputError(
                "Nothing in layer '{layer}' is dark enough to show its offset. Give SCALE=0.0001, "
                "and OFFSET=-0.1 for processing baseline 04.00 or later, or 0 if the image is "
                "older or already corrected.",
                layer=image.name,
            )
        offset = found or 0.0
    job.note(
        "Layer '{layer}' is read with the scale {scale:g} and the offset {offset:g}.",
        layer=image.name,
        scale=scale,
        offset=offset,
    )
    return [as_reflectance(band, scale, offset) for band in pair]


def _any_clear(clear: Source, job: Job) -> bool:
    tiles = scan(lambda tile: (clear.read(tile) > CLEAR).any(), clear.grid, job.quiet)
    return bool(sum(tiles))


def stated_days(image: Raster, job: Job) -> tuple[str, str] | None:
    """The first and last day in the file's metadata, or else in its name."""
    with reading(image.name):
        items = {key.upper(): text for key, text in image.address.open().GetMetadata().items()}
    for text in (*(items.get(key, "") for key in DAY_KEYS), Path(image.address.path).stem):
        days = []
        for year, _, month, day in DAY.findall(text):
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
