"""QGIS layers as the engine's rasters and features, with what the project has set on them."""

from __future__ import annotations

import math
import re
from dataclasses import replace
from pathlib import Path

from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsDataSourceUri,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVariantUtils,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.job import Job
from ..lsm_plugin.core.names import match_names
from ..lsm_plugin.core.sidecars import same_file
from ..lsm_plugin.raster.file import Raster, open_raster
from ..lsm_plugin.raster.grid import Grid
from ..lsm_plugin.raster.tables import TEXT_TABLES, Columns, read_table, table_features
from ..lsm_plugin.raster.vectors import Features

PLAIN_SHAPES = frozenset(
    getattr(Qgis.WkbType, multi + shape)
    for multi in ("", "Multi")
    for shape in ("Point", "LineString", "Polygon")
)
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
    if not (table := _plain(parts.get("layerName"))) and parts["path"].lower().endswith(DATABASES):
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
    crs = _wkt(layer.crs())
    raster = open_raster(layer.source(), layer.name(), crs=crs, nodata=nodata, dates=_dates(layer))
    # Inside a model every layer is called after the output that made it.
    if layer.name() in UNNAMED and len(raster.bands) == 1:
        return replace(raster, name=raster.names[0])
    return raster


def _wkt(crs: QgsCoordinateReferenceSystem) -> str:
    return crs.toWkt(Qgis.CrsWktVariant.PreferredGdal) if crs.isValid() else ""


def _plain(value: object) -> object:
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


def as_features(
    source: QgsProcessingFeatureSource,
    identity: str,
    grid: Grid | None,
    context: QgsProcessingContext,
    job: Job,
    *,
    attributes: bool | str,
    whole_layer: QgsMapLayer | None,
) -> Features:
    """In the grid's CRS, or without a grid in their own. `attributes` is all, none or by name."""
    name = source.sourceName()
    if source.wkbType() == Qgis.WkbType.NoGeometry:
        return table_features(_table(source, whole_layer, job), name, identity, grid, job)
    crs = QgsCoordinateReferenceSystem.fromWkt(grid.crs) if grid else source.sourceCrs()
    if grid and not source.sourceCrs().isValid():
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=name)
    transform = QgsCoordinateTransform(source.sourceCrs(), crs, context.transformContext())
    known = source.fields().names()
    fields = (
        known
        if attributes is True
        else match_names(attributes or "", known)[0] or known * bool(attributes)
    )
    indices = [known.index(field) for field in fields]
    request = QgsFeatureRequest().setSubsetOfAttributes(indices)
    unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
    geometries: list[bytes] = []
    rows, moved = [], None if transform.isShortCircuited() else transform
    for feature in source.getFeatures(request, unchecked):
        if not len(geometries) % 256:
            job.check_cancelled()
        geometries.append(_flat_wkb(feature.geometry(), moved))
        if fields:
            rows.append(feature.attributes())
    columns = {
        field: [_plain(row[index]) for row in rows]
        for field, index in zip(fields, indices, strict=True)
    }
    return Features(name, geometries, columns, identity, _wkt(crs))


def _table(source: QgsProcessingFeatureSource, layer: QgsMapLayer | None, job: Job) -> Columns:
    """A text file is read anew, since QGIS takes a title above the table for its header."""
    paths = files_of(layer) if layer and not layer.subsetString() else []
    if (
        paths
        and paths[0].lower().endswith(TEXT_TABLES)
        and (found := read_table(Path(paths[0]), source.sourceName(), job))
    ):
        return found
    rows = [feature.attributes() for feature in source.getFeatures()]
    return {
        name: [_plain(row[n]) for row in rows] for n, name in enumerate(source.fields().names())
    }


def _flat_wkb(geometry: QgsGeometry, transform: QgsCoordinateTransform | None) -> bytes:
    if geometry.wkbType() not in PLAIN_SHAPES:
        if geometry.isEmpty():
            return b""
        geometry.convertToStraightSegment()
        geometry.get().dropZValue()
        geometry.get().dropMValue()
    if transform:
        try:
            geometry.transform(transform)
        except QgsCsException:
            return b""
    return geometry.asWkb().data()
