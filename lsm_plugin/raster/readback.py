"""Checking small files that GDAL wrote directly, since it does not always report a full disk."""

from __future__ import annotations

import zipfile
from pathlib import Path

from osgeo import gdal

from ..core.integrity import incomplete_file_error
from .gdal_errors import strict_gdal


@strict_gdal()
def check_readable(folder: Path) -> None:
    """Read back every GeoTIFF, zipped or not, and every GeoPackage under a folder.

    Raises an error that names the file if a GeoTIFF cannot be read in full, or if a GeoPackage
    lacks its features or its spatial index.
    """
    for path in sorted(folder.rglob("*")):
        try:
            is_complete = _is_complete(path)
        except RuntimeError:
            is_complete = False
        if not is_complete:
            raise incomplete_file_error(path)


def _is_complete(path: Path) -> bool:
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith(".tif")]
        return all(_has_all_cells(f"/vsizip/{path.as_posix()}/{name}") for name in names)
    if path.suffix == ".gpkg":
        with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
            layer = dataset.GetLayer(0)
            return (
                layer is not None
                and layer.GetFeatureCount() > 0
                and layer.TestCapability("FastSpatialFilter")  # its index is written last
            )
    return path.suffix != ".tif" or _has_all_cells(str(path))


def _has_all_cells(address: str) -> bool:
    with gdal.Open(address) as dataset:
        return dataset.ReadRaster() is not None and dataset.GetSpatialRef() is not None
