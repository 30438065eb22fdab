"""Add layers to a GeoPackage or an SQLite file, and keep all else that it holds.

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
from ..core.integrity import incomplete_file_error, write_error
from ..raster.gdal_errors import strict_gdal

DATABASE_FORMATS = (".gpkg", ".sqlite", ".db")
SYSTEM_TABLE = re.compile(
    "(sqlite|gpkg|gpkgext|rtree|idx|spatialite|vector_layers|views_geometry|virts_geometry)_.*"
    "|(geometry_columns|spatial_ref_sys|geom_cols_ref_sys|vector_layers).*|sql_statements_log"
    "|SpatialIndex|ElementaryGeometries|KNN2?|data_licenses|layer_styles"
)
SQLITE_SIGNATURE = b"SQLite format 3"
SPARE_BYTES = 256 * 1024  # for the tables that describe a layer


@strict_gdal()
def holds_other_data(path: Path) -> bool:
    """Tell whether a database has several layers, a raster or a project, which must be kept."""
    if path.suffix.lower() not in DATABASE_FORMATS or not _is_database(path):
        return False
    with _open_database(path) as database:
        tables, data_types = _user_tables(database), []
        if database.GetDriver().ShortName == "GPKG":
            data_types = _query_column(database, "SELECT data_type FROM gpkg_contents")
    return (
        len(tables) > 1
        or "qgis_projects" in tables
        or bool(set(data_types) - {"features", "attributes", "aspatial"})
    )


@strict_gdal()
def check_writable_database(path: Path) -> None:
    """Refuse an existing file that is no database, or that another program is writing to."""
    if path.is_file() and path.stat().st_size:
        with _open_database(path, gdal.OF_UPDATE) as database:
            database.ExecuteSQL("BEGIN IMMEDIATE")
            database.ExecuteSQL("ROLLBACK")


@contextmanager
def adding_layers(staged: Path, target: Path) -> Iterator[Callable[[], None]]:
    """Copy every layer of `staged` into `target`, replacing any layer of the same name.

    The context gives a function that commits. Unless that is called, the copies are rolled back.
    """
    committed = False

    def commit() -> None:
        nonlocal committed
        try:
            database.CommitTransaction()
        except RuntimeError as error:
            raise write_error(target, error) from error
        committed = True

    _check_disk_space(staged, target)
    with (
        strict_gdal(),
        _open_database(target, gdal.OF_UPDATE) as database,
        _open_database(staged) as source,
    ):
        layers = _user_tables(source) | {
            source.GetLayer(n).GetName() for n in range(source.GetLayerCount())
        }
        database.StartTransaction()
        try:
            for name in sorted(layers):
                _copy_layer(source.GetLayerByName(name), database, target)
            yield commit
        finally:
            if not committed:
                with suppress(RuntimeError):  # SQLite may have rolled back by itself
                    database.RollbackTransaction()


def _copy_layer(source: ogr.Layer, database: gdal.Dataset, target: Path) -> None:
    options = ["OVERWRITE=YES"]
    if database.GetDriver().ShortName != "GPKG":
        options.append("LAUNDER=NO")  # or SQLite's driver changes the names
    if column := source.GetGeometryColumn():
        options.append(f"GEOMETRY_NAME={column}")
    try:
        database.GetLayerByName(source.GetName())  # or GDAL misses an old table without geometry
        layer = database.CreateLayer(
            source.GetName(), source.GetSpatialRef(), source.GetGeomType(), options
        )
        layer.CreateFields(source.schema)
        definition = layer.GetLayerDefn()
        same_positions = list(range(len(source.schema)))
        for feature in source:
            copy = ogr.Feature(definition)
            copy.SetFromWithMap(feature, True, same_positions)
            layer.CreateFeature(copy)
        layer.SyncToDisk()  # builds the spatial index inside the transaction
    except RuntimeError as error:
        raise write_error(target, error) from error
    if layer.GetFeatureCount() != source.GetFeatureCount():
        raise incomplete_file_error(target)


def _check_disk_space(staged: Path, target: Path) -> None:
    """Fail early, since a commit that fails cannot undo that of another database before it."""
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
        raise write_error(target, error.strerror) from error


@contextmanager
def _open_database(path: Path, mode: int = gdal.OF_READONLY) -> Iterator[gdal.Dataset]:
    database = None
    try:
        flags = gdal.OF_VECTOR | gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR
        try:
            database = gdal.OpenEx(str(path), flags | mode, ["GPKG", "SQLite"])
        except RuntimeError:
            if mode == gdal.OF_UPDATE:
                raise
            # One without layers opens only for writing.
            database = gdal.OpenEx(str(path), flags | gdal.OF_UPDATE, ["GPKG", "SQLite"])
        yield database
    except RuntimeError as error:
        raise InputError(
            "Cannot write to the database '{path}' ({reason}). Save any edits to its layers and "
            "close it in other programs, or choose another file.",
            path=path,
            reason=" ".join(str(error).split()),
        ) from error
    finally:
        if database is not None:
            with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
                database.Close()


def _is_database(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(SQLITE_SIGNATURE)) == SQLITE_SIGNATURE
    return False


def _user_tables(database: gdal.Dataset) -> set[str]:
    """SQLite is asked, since GDAL does not list every table without geometry as a layer."""
    names = _query_column(
        database, "SELECT name FROM sqlite_master WHERE type IN ('table', 'view')"
    )
    return {name for name in names if not SYSTEM_TABLE.fullmatch(name)}


def _query_column(database: gdal.Dataset, query: str) -> list[str]:
    with database.ExecuteSQL(query) as rows:
        return [row.GetField(0) for row in rows]
