"""QGIS vector layers and tables as the engine's features."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeatureRequest,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingUtils,
    QgsProviderRegistry,
)
from qgis.PyQt.QtCore import QFileInfo

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.job import Job
from ...lsm_plugin.core.names import match_names
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.sampling.landslides import FIRST_ROWS, may_hold_labels
from ...lsm_plugin.vector.coordinates import Columns
from ...lsm_plugin.vector.features import Features
from ...lsm_plugin.vector.files import only_layer, refuse_cut_file, refusing_damage
from ...lsm_plugin.vector.tables import TEXT_TABLES, read_table, table_features
from .layers import crs_wkt, files_of, plain_value

UNCHECKED = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
PLAIN_SHAPES = frozenset(
    getattr(Qgis.WkbType, multi + shape)
    for multi in ("", "Multi")
    for shape in ("Point", "LineString", "Polygon")
)


def intended_layer(layer: QgsMapLayer, given: object, context: QgsProcessingContext) -> QgsMapLayer:
    """The layer itself, unless QGIS took it as the first of a file that was given by its path.

    `given` is the parameter's value. Refuses a file that is cut short, and one
    with several layers that could be meant.
    """
    if layer.providerType() != "ogr":
        return layer
    address = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    refuse_cut_file(Path(address["path"]), layer.name())
    is_object = any(each is layer for each in (given if isinstance(given, list) else [given]))
    is_chosen = is_object or layer.project() is not None or "|" in layer.source()
    if is_chosen or layer.dataProvider().subLayerCount() < 2:
        return layer
    if not (name := only_layer(layer.source())):
        return layer
    meant = QgsProcessingUtils.mapLayerFromString(f"{layer.source()}|layername={name}", context)
    meant.setName(layer.name())
    return meant


def refuse_unreadable(given: object, context: QgsProcessingContext) -> None:
    """Refuse a file that exists and does not open, which QGIS would call 'not found'."""
    for address in given if isinstance(given, list) else [given]:
        path = address.partition("|")[0] if isinstance(address, str) else ""
        if QFileInfo(path).isFile() and not QgsProcessingUtils.mapLayerFromString(path, context):
            raise InputError(
                "The file '{file}' cannot be opened: it is damaged, lacks one of its parts, or is "
                "not a layer. Copy or export it again, with all its files.",
                file=Path(path).name,
            )


def wanted_fields(
    source: QgsProcessingFeatureSource, attributes: bool | str, *, labels: bool
) -> list[str]:
    """All, none or by name; and with `labels` those that may mark rows as not landslides."""
    known = source.fields().names()
    if attributes is True:
        return known
    named = match_names(attributes or "", known)[0] or known * bool(attributes)
    if not labels:
        return named
    request = QgsFeatureRequest().setLimit(FIRST_ROWS)
    rows = [feature.attributes() for feature in source.getFeatures(request, UNCHECKED)]
    return [
        name
        for index, name in enumerate(known)
        if name in named or may_hold_labels(name, [plain_value(row[index]) for row in rows])
    ]


def as_features(
    source: QgsProcessingFeatureSource,
    identity: str,
    grid: Grid | None,
    context: QgsProcessingContext,
    job: Job,
    *,
    fields: Sequence[str],
    whole_layer: QgsMapLayer | None,
) -> Features:
    """In the grid's CRS, or without a grid in their own. A table keeps all its fields."""
    name = source.sourceName()
    if source.wkbType() == Qgis.WkbType.NoGeometry:
        return table_features(_table(source, whole_layer, job), name, identity, grid, job)
    crs = QgsCoordinateReferenceSystem.fromWkt(grid.crs) if grid else source.sourceCrs()
    if grid and not source.sourceCrs().isValid():
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=name)
    transform = QgsCoordinateTransform(source.sourceCrs(), crs, context.transformContext())
    known = source.fields().names()
    indices = [known.index(field) for field in fields]
    request = QgsFeatureRequest().setSubsetOfAttributes(indices)
    geometries: list[bytes] = []
    rows, moved = [], None if transform.isShortCircuited() else transform
    # Opened first, since GDAL then reports harmless errors, as about a table named 'skały'.
    features = source.getFeatures(request, UNCHECKED)
    with refusing_damage(name):
        for feature in features:
            if not len(geometries) % 256:
                job.check_cancelled()
            geometries.append(_flat_wkb(feature.geometry(), moved))
            if fields:
                rows.append(feature.attributes())
    columns = {
        field: [plain_value(row[index]) for row in rows]
        for field, index in zip(fields, indices, strict=True)
    }
    return Features(name, geometries, columns, identity, crs_wkt(crs))


def _table(source: QgsProcessingFeatureSource, layer: QgsMapLayer | None, job: Job) -> Columns:
    """A text file is read anew, since QGIS takes a title above the table for its header."""
    paths = files_of(layer) if layer and not layer.subsetString() else []
    if (
        paths
        and paths[0].lower().endswith(TEXT_TABLES)
        and (found := read_table(Path(paths[0]), source.sourceName(), job))
    ):
        return found
    features = source.getFeatures()
    with refusing_damage(source.sourceName()):
        rows = [feature.attributes() for feature in features]
    return {
        name: [plain_value(row[n]) for row in rows]
        for n, name in enumerate(source.fields().names())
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
