"""QGIS layers as the engine's rasters, with what the project has set on them."""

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

DATABASES = (".gpkg", ".sqlite", ".db", ".gdb")
UNNAMED = ("OUTPUT", "OUT_OF_FOLD")
SECRETS = re.compile(
    r"""(?<=://)[^/\s]+@           # user and password in an address
    | (?<=://)([^?\s]*)\?[^|\s]*   # its query, which may hold a token
    | \b(?:password|pwd)=(?:'(?:\\.|[^'])*'|[^\s;]*)""",
    re.VERBOSE | re.IGNORECASE,
)


def public_source(layer: QgsMapLayer) -> str:
    """Where a layer comes from, fit to be written into files that are handed on."""
    return without_credentials(layer.source())


def without_credentials(source: str) -> str:
    if source.startswith("file://"):
        return source
    # Twice, since taking out a user's name uncovers the address.
    return SECRETS.sub(r"\1", SECRETS.sub(r"\1", source))


def files_of(layer: QgsMapLayer) -> list[str]:
    path = (
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    )
    return [path] if path else []


def layer_using(project: QgsProject | None, path: Path) -> str:
    """The name of a layer in the project that is read from this file, or ''."""
    for layer in project.mapLayers().values() if project else ():
        if any(same_file(Path(file).resolve(), path) for file in files_of(layer)):
            return layer.name()
    return ""


def table_of(layer: QgsMapLayer) -> tuple[str, str]:
    """The file or database, and the table, however the layer's address spells them."""
    if layer.providerType() != "ogr":
        address = QgsDataSourceUri(layer.source())
        return table_key(address.database(), address.table())
    parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    if not (table := plain_value(parts.get("layerName"))) and parts["path"].lower().endswith(
        DATABASES
    ):
        with ogr.Open(parts["path"]) as store:
            table = store.GetLayer(int(parts.get("layerId") or 0)).GetName()
    return table_key(parts["path"], str(table or Path(parts["path"]).stem))


def table_key(database: str, table: str) -> tuple[str, str]:
    return str(Path(database).resolve()), table.casefold()


def as_raster(layer: QgsRasterLayer) -> Raster:
    if layer.providerType() != "gdal":
        raise InputError(
            "Layer '{layer}' is not a raster file. Export it as a GeoTIFF.", layer=layer.name()
        )
    nodata = [
        [
            (
                -math.inf if math.isnan(r.min()) else r.min(),
                math.inf if math.isnan(r.max()) else r.max(),
            )
            for r in layer.dataProvider().userNoDataValues(band + 1)
        ]
        for band in range(layer.bandCount())
    ]
    crs = crs_wkt(layer.crs())
    raster = open_raster(layer.source(), layer.name(), crs=crs, nodata=nodata, dates=_dates(layer))
    # Inside a model every layer is called after the output that made it.
    if layer.name() in UNNAMED and len(raster.bands) == 1:
        return replace(raster, name=raster.names[0])
    return raster


def crs_wkt(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def plain_value(value: object) -> object:
    if type(value) in (int, float, str):
        return value
    if QgsVariantUtils.isNull(value):
        return None
    return (
        value.toString(Qt.DateFormat.ISODate)
        if isinstance(value, (QDate, QDateTime, QTime))
        else value
    )


def _dates(layer: QgsRasterLayer) -> tuple[str, str] | None:
    timing = layer.temporalProperties()
    period = timing.fixedTemporalRange()
    days = [
        end.date().toString("yyyy-MM-dd") for end in (period.begin(), period.end()) if end.isValid()
    ]
    return (days[0], days[-1]) if timing.isActive() and days else None
