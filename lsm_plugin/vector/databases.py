"""Layers added to a GeoPackage or an SQLite file, which keeps all else that it holds.

The file is changed in place, in one transaction. A copy renamed over it would cut off the layers
that are open from it, with their unsaved edits.
"""

from __future__ import annotations

import errno
import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from osgeo import gdal, ogr

from ..core.errors import InputError
from ..core.integrity import cannot_write, incomplete
from ..raster.strict import strict_gdal

DATABASE_FORMATS = (".gpkg", ".sqlite", ".db")
SYSTEM_TABLE = re.compile(
    "(sqlite|gpkg|gpkgext|rtree|idx|spatialite|vector_layers|views_geometry|virts_geometry)_.*"
    "|(geometry_columns|spatial_ref_sys|geom_cols_ref_sys|vector_layers).*|sql_statements_log"
    "|SpatialIndex|ElementaryGeometries|KNN2?|data_licenses|layer_styles"
)
SPARE_BYTES = 256 * 1024  # for the tables that describe a layer


@strict_gdal()
def holds_other_data(path: Path) -> bool:
    """Whether the file has more than one layer, or a raster or a project."""
    if path.suffix.lower() not in DATABASE_FORMATS or not _is_database(path):
        return False
    with _opened(path) as store:
        tables, kinds = _tables(store), []
        if store.GetDriver().ShortName == "GPKG":
            kinds = _column(store, "SELECT data_type FROM gpkg_contents")
    return (
        len(tables) > 1
        or "qgis_projects" in tables
        or bool(set(kinds) - {"features", "attributes", "aspatial"})
    )


@strict_gdal()
def check_takes_layers(path: Path) -> None:
    """Refuse an existing file that is no database, or that another program is writing to."""
    if path.is_file() and path.stat().st_size:
        with _opened(path, gdal.OF_UPDATE) as store:
            store.ExecuteSQL("BEGIN IMMEDIATE")
            store.ExecuteSQL("ROLLBACK")


@contextmanager
def adding_layers(staged: Path, target: Path) -> Iterator[Callable[[], None]]:
    """Copy every layer of `staged`, replacing any of its name. They stay only if committed."""

    def commit() -> None:
        try:
            store.CommitTransaction()
        except RuntimeError as error:
            raise cannot_write(target, error) from error
        committed.append(True)

    committed: list[bool] = []
    _check_room(staged, target)
    with strict_gdal(), _opened(target, gdal.OF_UPDATE) as store, _opened(staged) as source:
        layers = _tables(source) | {
            source.GetLayer(n).GetName() for n in range(source.GetLayerCount())
        }
        store.StartTransaction()
        try:
            for name in sorted(layers):
                _copy(source.GetLayerByName(name), store, target)
            yield commit
        finally:
            if not committed:
                with suppress(RuntimeError):  # SQLite may have rolled back by itself
                    store.RollbackTransaction()


def _copy(source: ogr.Layer, store: gdal.Dataset, target: Path) -> None:
    options = ["OVERWRITE=YES", *(["LAUNDER=NO"] if store.GetDriver().ShortName != "GPKG" else [])]
    if column := source.GetGeometryColumn():
        options.append(f"GEOMETRY_NAME={column}")
    try:
        store.GetLayerByName(source.GetName())  # or GDAL misses an old table without geometry
        layer = store.CreateLayer(
            source.GetName(), source.GetSpatialRef(), source.GetGeomType(), options
        )
        layer.CreateFields(source.schema)
        definition, columns = layer.GetLayerDefn(), list(range(len(source.schema)))
        for feature in source:
            copy = ogr.Feature(definition)
            copy.SetFromWithMap(feature, True, columns)
            layer.CreateFeature(copy)
        layer.SyncToDisk()  # builds the spatial index inside the transaction
    except RuntimeError as error:
        raise cannot_write(target, error) from error
    if layer.GetFeatureCount() != source.GetFeatureCount():
        raise incomplete(target)


def _check_room(staged: Path, target: Path) -> None:
    """A commit should not fail, since that of another database may have gone before it."""
    growth = staged.stat().st_size + SPARE_BYTES
    try:
        if shutil.disk_usage(target.parent).free < 2 * growth:  # as much again for the journal
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        if os.name == "posix":  # past a limit on file size, SQLite cannot even roll back
            import resource

            limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
            if limit != resource.RLIM_INFINITY and target.stat().st_size + growth > limit:
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
    except OSError as error:
        raise cannot_write(target, error.strerror) from error


@contextmanager
def _opened(path: Path, mode: int = gdal.OF_READONLY) -> Iterator[gdal.Dataset]:
    store = None
    try:
        flags = gdal.OF_VECTOR | gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR
        try:
            store = gdal.OpenEx(str(path), flags | mode, ["GPKG", "SQLite"])
        except RuntimeError:
            if mode == gdal.OF_UPDATE:
                raise
            # One without layers opens only for writing.
            store = gdal.OpenEx(str(path), flags | gdal.OF_UPDATE, ["GPKG", "SQLite"])
        yield store
    except RuntimeError as error:
        raise InputError(
            "Cannot write to the database '{path}' ({reason}). Save any edits to its layers and "
            "close it in other programs, or choose another file.",
            path=path,
            reason=" ".join(str(error).split()),
        ) from error
    finally:
        if store is not None:
            with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
                store.Close()


def _is_database(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(15) == b"SQLite format 3"
    return False


def _tables(store: gdal.Dataset) -> set[str]:
    """The user's own. GDAL does not list every table without geometry as a layer."""
    names = _column(store, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
    return {name for name in names if not SYSTEM_TABLE.fullmatch(name)}


def _column(store: gdal.Dataset, query: str) -> list[str]:
    with store.ExecuteSQL(query) as rows:
        return [row.GetField(0) for row in rows]
