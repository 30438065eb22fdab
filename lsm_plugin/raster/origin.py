"""What a band is and when it was seen, also where only the files behind it say so."""

import re
from dataclasses import replace
from pathlib import Path

from osgeo import gdal

from ..core.errors import InputError
from . import quantities
from .bands import Band, read_band

# The first date in the name of a Landsat or Sentinel-2 file is that of the image.
SCENE_NAME = re.compile(
    r"(?:L[COTEM]0\d_L\w{3}_\d{6}|T\d\d[A-Z]{3}|S2[A-D]_\w+?)_(\d{4})([01]\d)([0-3]\d)[T_]"
)


def describe(dataset: gdal.Dataset, number: int, name: str) -> Band:
    stored, path = dataset.GetRasterBand(number), Path(dataset.GetDescription())
    band = read_band(stored, name)
    scene = SCENE_NAME.match(path.name)
    day = (dataset.GetMetadataItem("ACQUISITIONDATETIME", "IMAGERY") or "")[:10]
    if not band.dates and (day := day or (scene and "-".join(scene.groups()))):
        band = replace(band, dates=(day, day))
    # A virtual raster drops its sources' metadata, which would blind the leakage guard.
    origins = []
    for text in (stored.GetMetadata("vrt_sources") or {}).values():
        elements = {node[1]: node[-1][1] for node in gdal.ParseXMLString(text)[2:] if node[2:]}
        file, inner = (
            path.parent / elements.get("SourceFilename", ""),
            elements.get("SourceBand", ""),
        )
        if file.is_file() and inner.isdigit():
            origins.append(describe(gdal.Open(str(file)), int(inner), band.name))
    if not origins:
        return band
    labels = {code: label for origin in origins for code, label in origin.labels.items()}
    if any(origin.labels.items() - labels.items() for origin in origins):
        raise InputError(
            "The tiles of layer '{layer}' use the same codes for different classes. "
            "Merge the polygons first, and make one raster of them.",
            layer=name,
        )
    days = [day for each in (band, *origins) for day in each.dates or ()]
    first = band if stored.GetMetadataItem("LSM_KIND") else origins[0]
    return replace(
        first,
        name=stored.GetDescription() or first.name,
        foreign=band.foreign and any(each.foreign for each in origins),
        paletted=band.paletted,
        labels=labels or first.labels,
        quantity=quantities.derived_from(
            *(each.quantity for each in origins), otherwise=first.quantity
        ),
        dates=(min(days), max(days)) if days else None,
    )
