"""Check a vector file for what QGIS silently ignores: damage, and layers after the first."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from osgeo import gdal, ogr

from ..core.errors import InputError
from ..core.language import tr
from ..core.names import quote_names
from .tables import MAX_HEADER_ROWS, find_header

GPX_VERTICES = ("route_points", "track_points")  # the routes and tracks once more
HEADER_BYTES = 100  # of a .shx; the part of a .dbf header that is needed is shorter
SHX_RECORD_BYTES = 8
SMALLEST_PAGE = 512  # bytes, of SQLite


def only_layer(path: str) -> str:
    """Return the name of a file's one layer with geometries or coordinates, or '' if it has none.

    Raises
    ------
    InputError
        If it has several, since QGIS would take the first without saying so.
    """
    # GDAL reports an error for a table named 'skały', and reads it all the same.
    with (
        gdal.OpenEx(path, gdal.OF_VECTOR) as dataset,
        ogr.ExceptionMgr(useExceptions=False),
        gdal.quiet_errors(),
    ):
        layers = [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]
        if dataset.GetDriver().ShortName == "GPX":
            layers = [layer for layer in layers if layer.GetName() not in GPX_VERTICES]
        names = [layer.GetName() for layer in layers if _has_shapes(layer)] or [
            layer.GetName() for layer in layers if _names_coordinates(layer)
        ]
    if len(names) > 1:
        raise InputError(
            "The file '{file}' has several layers: {layers}. Choose one, by adding it to the "
            "project or as '{file}|layername={first}'. To use them all, run 'Merge vector layers' "
            "first.",
            file=Path(path).name,
            layers=quote_names(names),
            first=names[0],
        )
    return names[0] if names else ""


def _has_shapes(layer: ogr.Layer) -> bool:
    return layer.GetGeomType() != ogr.wkbNone and any(feature.geometry() for feature in layer)


def _names_coordinates(layer: ogr.Layer) -> bool:
    rows = [list(feature.items().values()) for feature in islice(layer, MAX_HEADER_ROWS)]
    return bool(rows) and find_header([[field.name for field in layer.schema], *rows]) is not None


@contextmanager
def refusing_damage(layer: str) -> Iterator[None]:
    """Refuse if GDAL fails while features are read. QGIS would end early, as if that were all."""
    failures: list[str] = []

    def record(level: int, _number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(record)
    try:
        yield
    finally:
        gdal.PopErrorHandler()
    if failures:
        raise _damaged(layer, failures[0].strip(" ."))


def refuse_truncated_file(path: Path, layer: str) -> None:
    """Refuse a truncation that GDAL would not report: in a .dbf, or in a database's last page."""
    ending = path.suffix.lower()
    if not path.is_file():
        return
    if ending == ".shp":
        dbf, shx = _sidecar(path, ".dbf"), _sidecar(path, ".shx")
        if dbf and shx and dbf.stat().st_size < _full_dbf_size(dbf, shx):
            raise _damaged(layer, tr("'{file}' is cut short", file=dbf.name))
    # By its size alone, since opening and closing a database would drop QGIS's locks on it.
    elif ending in (".gpkg", ".sqlite") and path.stat().st_size % SMALLEST_PAGE:
        raise _damaged(layer, tr("'{file}' is cut short", file=path.name))


def _full_dbf_size(dbf: Path, shx: Path) -> int:
    """The bytes that a shapefile's table needs, by its own header and by the number of shapes."""
    (shx_words,) = struct.unpack_from(">i", _header(shx), 24)  # its length, in words of two bytes
    shapes = (2 * shx_words - HEADER_BYTES) // SHX_RECORD_BYTES
    records, header_bytes, record_bytes = struct.unpack_from("<IHH", _header(dbf), 4)
    return max(1, header_bytes + record_bytes * max(records, shapes))


def _sidecar(path: Path, ending: str) -> Path | None:
    spellings = (path.with_suffix(ending), path.with_suffix(ending.upper()))
    return next(filter(Path.is_file, spellings), None)


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEADER_BYTES).ljust(HEADER_BYTES, b"\0")


def _damaged(layer: str, reason: str) -> InputError:
    return InputError(
        "Layer '{layer}' is damaged ({reason}), so features would be lost. Copy or export it "
        "again, with all its files.",
        layer=layer,
        reason=reason,
    )
