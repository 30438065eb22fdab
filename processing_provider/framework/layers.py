"""Converts QGIS's raster layers for the engine, and tells where any layer's data come from."""

from __future__ import annotations

import math
import re
from dataclasses import replace
from pathlib import Path

from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.sidecars import same_file
from ...lsm_plugin.raster.file import Raster, open_raster

DATABASE_SUFFIXES = (".gpkg", ".sqlite", ".db", ".gdb")
MODEL_OUTPUT_NAMES = ("OUTPUT", "OUT_OF_FOLD")
SECRETS = re.compile(
    r"""(?<=://)[^/\s]+@           # user and password in an address
    | (?<=://)([^?\s]*)\?[^|\s]*   # its query, which may hold a token
    | \b(?:password|pwd)=(?:'(?:\\.|[^'])*'|[^\s;]*)""",
    re.VERBOSE | re.IGNORECASE,
)


def public_source(layer: QgsMapLayer) -> str:
    """Return a layer's source without credentials, fit for files that are handed on."""
    return without_credentials(layer.source())


def without_credentials(source: str) -> str:
    """Remove any user name, password and query string from a URL or a connection string."""
    if source.startswith("file://"):
        return source
    # Twice, since taking out a user's name uncovers the address.
    return SECRETS.sub(r"\1", SECRETS.sub(r"\1", source))


def files_of(layer: QgsMapLayer) -> list[str]:
    """List the main file of a layer; nothing if it is in memory or on a server."""
    path = (
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    )
    return [path] if path else []


def name_of_layer_using(project: QgsProject | None, path: Path) -> str:
    """Return the name of a layer in the project that is read from this file, or ''."""
    for layer in project.mapLayers().values() if project else ():
        if any(same_file(Path(file).resolve(), path) for file in files_of(layer)):
            return layer.name()
    return ""


def table_of(layer: QgsMapLayer) -> tuple[str, str]:
    """Return the `table_key` of a layer, however its address spells the database and table."""
    if layer.providerType() != "ogr":
        address = QgsDataSourceUri(layer.source())
        return table_key(address.database(), address.table())
    uri = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    path = uri["path"]
    table = plain_value(uri.get("layerName"))
    if not table and path.lower().endswith(DATABASE_SUFFIXES):
        with ogr.Open(path) as database:
            table = database.GetLayer(int(uri.get("layerId") or 0)).GetName()
    return table_key(path, str(table or Path(path).stem))


def table_key(database: str, table: str) -> tuple[str, str]:
    """Return a form of a database's path and a table's name that can be compared."""
    return str(Path(database).resolve()), table.casefold()


def as_raster(layer: QgsRasterLayer) -> Raster:
    """Open a layer's file, with the CRS, nodata values and dates that the project gives it.

    Algorithms use `run.raster_of`, which also records and protects the layer.
    """
    if layer.providerType() != "gdal":
        raise InputError(
            "Layer '{layer}' is not a raster file. Export it as a GeoTIFF.", layer=layer.name()
        )
    raster = open_raster(
        layer.source(),
        layer.name(),
        crs=crs_wkt(layer.crs()),
        nodata=[_user_nodata(layer, band) for band in range(1, layer.bandCount() + 1)],
        dates=_temporal_range(layer),
    )
    # Inside a graphical model every layer is called after the output that made it.
    if layer.name() in MODEL_OUTPUT_NAMES and len(raster.bands) == 1:
        return replace(raster, name=raster.band_names[0])
    return raster


def crs_wkt(crs: QgsCoordinateReferenceSystem) -> str:
    """Return a CRS as WKT for GDAL; '' if it is not valid."""
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def plain_value(value: object) -> object:
    """Convert an attribute from Qt's types: NULL becomes None, and dates and times ISO text."""
    if type(value) in (int, float, str):
        return value
    if QgsVariantUtils.isNull(value):
        return None
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate)
    return value


def _user_nodata(layer: QgsRasterLayer, band: int) -> list[tuple[float, float]]:
    """List the ranges that the project marks as nodata. QGIS gives NaN for an open end."""
    return [
        (
            -math.inf if math.isnan(values.min()) else values.min(),
            math.inf if math.isnan(values.max()) else values.max(),
        )
        for values in layer.dataProvider().userNoDataValues(band)
    ]


def _temporal_range(layer: QgsRasterLayer) -> tuple[str, str] | None:
    """Return the first and last day in the layer's Temporal properties, if those are on."""
    timing = layer.temporalProperties()
    period = timing.fixedTemporalRange()
    days = [
        end.date().toString("yyyy-MM-dd") for end in (period.begin(), period.end()) if end.isValid()
    ]
    return (days[0], days[-1]) if timing.isActive() and days else None
