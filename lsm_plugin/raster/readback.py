"""Reading small files back, where GDAL wrote them directly and may have lost data unnoticed."""

from __future__ import annotations

import zipfile
from pathlib import Path

from osgeo import gdal

from ..core.integrity import incomplete
from .strict import strict_gdal


@strict_gdal()
def check_readable(folder: Path) -> None:
    """Refuse a GeoTIFF, zipped or not, that cannot be read in full, and an empty GeoPackage."""
    for path in sorted(folder.rglob("*")):
        try:
            whole = _is_readable(path)
        except RuntimeError:
            whole = False
        if not whole:
            raise incomplete(path)


def _is_readable(path: Path) -> bool:
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith(".tif")]
        return all(_has_all_cells(f"/vsizip/{path.as_posix()}/{name}") for name in names)
    if path.suffix == ".gpkg":
        with gdal.OpenEx(str(path), gdal.OF_VECTOR) as store:
            layer = store.GetLayer(0)
            return (
                layer is not None
                and layer.GetFeatureCount() > 0
                and layer.TestCapability("FastSpatialFilter")  # its index is written last
            )
    return path.suffix != ".tif" or _has_all_cells(str(path))


def _has_all_cells(address: str) -> bool:
    with gdal.Open(address) as dataset:
        return dataset.ReadRaster() is not None and dataset.GetSpatialRef() is not None
