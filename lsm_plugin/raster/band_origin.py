"""Describing a band from all that is known of it: its metadata, its file's name and its sources."""

import re
from dataclasses import replace
from pathlib import Path

from osgeo import gdal

from ..core.errors import InputError
from . import quantities
from .band_metadata import read_band
from .bands import Band

# The first date in the name of a Landsat or Sentinel-2 file is that of the image.
SCENE_NAME = re.compile(
    r"(?:L[COTEM]0\d_L\w{3}_\d{6}|T\d\d[A-Z]{3}|S2[A-D]_\w+?)_(\d{4})([01]\d)([0-3]\d)[T_]"
)


def describe_band(dataset: gdal.Dataset, number: int, default_name: str) -> Band:
    """Describe the band `number` of a dataset, counting from 1.

    A satellite image is dated by its metadata or its file's name. A band of a VRT inherits from the
    files behind it, because a VRT drops their metadata, on which the leakage guard relies.

    Raises
    ------
    InputError
        If the files behind a VRT give one code to different classes.
    """
    gdal_band = dataset.GetRasterBand(number)
    band = read_band(gdal_band, default_name)
    if not band.dates and (day := _acquisition_day(dataset)):
        band = replace(band, dates=(day, day))
    origins = _vrt_origins(dataset, gdal_band, band.name)
    if not origins:
        return band

    labels = {code: label for origin in origins for code, label in origin.labels.items()}
    if any(origin.labels.items() - labels.items() for origin in origins):
        raise InputError(
            "The tiles of layer '{layer}' use the same codes for different classes. "
            "Merge the polygons first, and make one raster of them.",
            layer=default_name,
        )
    days = [day for dated in (band, *origins) for day in dated.dates or ()]
    template = band if gdal_band.GetMetadataItem("LSM_KIND") else origins[0]
    return replace(
        template,
        name=gdal_band.GetDescription() or template.name,
        foreign=band.foreign and any(origin.foreign for origin in origins),
        paletted=band.paletted,
        labels=labels or template.labels,
        quantity=quantities.derived_from(
            *(origin.quantity for origin in origins), otherwise=template.quantity
        ),
        dates=(min(days), max(days)) if days else None,
    )


def _acquisition_day(dataset: gdal.Dataset) -> str:
    """Return the day of a satellite image as YYYY-MM-DD, or '' for any other raster."""
    if timestamp := dataset.GetMetadataItem("ACQUISITIONDATETIME", "IMAGERY"):
        return timestamp[: len("YYYY-MM-DD")]
    scene = SCENE_NAME.match(Path(dataset.GetDescription()).name)
    return "-".join(scene.groups()) if scene else ""


def _vrt_origins(dataset: gdal.Dataset, gdal_band: gdal.Band, default_name: str) -> list[Band]:
    """Describe the bands of local files that a VRT's band is made of. Other bands have none."""
    folder = Path(dataset.GetDescription()).parent
    origins = []
    for xml in (gdal_band.GetMetadata("vrt_sources") or {}).values():
        # GDAL parses a node into a list: [type, tag or text, *children].
        children = gdal.ParseXMLString(xml)[2:]
        text_by_tag = {node[1]: node[-1][1] for node in children if node[2:]}
        file = folder / text_by_tag.get("SourceFilename", "")
        number = text_by_tag.get("SourceBand", "")
        if file.is_file() and number.isdigit():
            origins.append(describe_band(gdal.Open(str(file)), int(number), default_name))
    return origins
