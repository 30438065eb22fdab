"""What QGIS passes over when it opens a vector file: damage, and the layers after the first."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from osgeo import gdal, ogr

from ..core.errors import InputError
from ..core.language import tr
from ..core.names import listed
from .tables import HEADER_WITHIN, header_among

GPX_VERTICES = ("route_points", "track_points")  # the routes and tracks once more
HEADER_BYTES = 100  # of a .shx
SMALLEST_PAGE = 512  # bytes, of SQLite


def only_layer(path: str) -> str:
    """The name of the one layer with places in a file, or '' if it has none. Refuses several."""
    # GDAL reports an error for a table named 'skały', and reads it all the same.
    with (
        gdal.OpenEx(path, gdal.OF_VECTOR) as store,
        ogr.ExceptionMgr(useExceptions=False),
        gdal.quiet_errors(),
    ):
        layers = [store.GetLayer(index) for index in range(store.GetLayerCount())]
        if store.GetDriver().ShortName == "GPX":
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
            layers=listed(names),
            first=names[0],
        )
    return names[0] if names else ""


def _has_shapes(layer: ogr.Layer) -> bool:
    return layer.GetGeomType() != ogr.wkbNone and any(each.geometry() for each in layer)


def _names_coordinates(layer: ogr.Layer) -> bool:
    rows = [list(feature.items().values()) for feature in islice(layer, HEADER_WITHIN)]
    return bool(rows) and header_among([[field.name for field in layer.schema], *rows]) is not None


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


def refuse_cut_file(path: Path, layer: str) -> None:
    """Refuse a cut that GDAL would not report: in a .dbf, or in the last page of a database."""
    ending = path.suffix.lower()
    if not path.is_file():
        return
    if ending == ".shp":
        table, index = (_beside(path, ending) for ending in (".dbf", ".shx"))
        if not table or not index:
            return
        shapes = (2 * struct.unpack_from(">i", _header(index), 24)[0] - HEADER_BYTES) // 8
        records, start, width = struct.unpack_from("<IHH", _header(table), 4)
        if table.stat().st_size < max(1, start + width * max(records, shapes)):
            raise _damaged(layer, tr("'{file}' is cut short", file=table.name))
    # By its size alone, since opening and closing a database would drop QGIS's locks on it.
    elif ending in (".gpkg", ".sqlite") and path.stat().st_size % SMALLEST_PAGE:
        raise _damaged(layer, tr("'{file}' is cut short", file=path.name))


def _beside(path: Path, ending: str) -> Path | None:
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
