"""Converts QGIS's vector layers and tables into the engine's features."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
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
from ...lsm_plugin.sampling.absences import FIRST_ROWS, may_hold_labels
from ...lsm_plugin.vector.coordinates import Columns
from ...lsm_plugin.vector.features import Features
from ...lsm_plugin.vector.files import only_layer, refuse_truncated_file, refusing_damage
from ...lsm_plugin.vector.tables import TEXT_TABLES, read_table, table_features
from .layers import crs_wkt, files_of, plain_value

SKIP_VALIDITY_CHECKS = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
PLAIN_SHAPES = frozenset(
    getattr(Qgis.WkbType, multi + shape)
    for multi in ("", "Multi")
    for shape in ("Point", "LineString", "Polygon")
)
FEATURES_PER_CANCEL_CHECK = 256


@dataclass(frozen=True)
class VectorInput:
    """A vector layer or table that is about to be read."""

    source: QgsProcessingFeatureSource
    identity: str
    """Where it comes from, as the provenance records it."""
    whole_layer: QgsMapLayer | None
    """Its layer, or None if the source is only a selection of that layer's features."""


def intended_layer(
    layer: QgsMapLayer, raw_value: object, context: QgsProcessingContext
) -> QgsMapLayer:
    """Return the layer that the user meant, which is usually `layer` itself.

    Given the path of a file with several layers, QGIS opens the first, which may be the wrong one.
    `raw_value` is the parameter's raw value, which tells whether the user chose a layer or a file.

    Raises
    ------
    InputError
        If the file is cut short, or if several of its layers could be meant.
    """
    if layer.providerType() != "ogr":
        return layer
    address = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    refuse_truncated_file(Path(address["path"]), layer.name())
    is_object = any(
        item is layer for item in (raw_value if isinstance(raw_value, list) else [raw_value])
    )
    is_chosen = is_object or layer.project() is not None or "|" in layer.source()
    if is_chosen or layer.dataProvider().subLayerCount() < 2:
        return layer
    if not (name := only_layer(layer.source())):
        return layer
    intended = QgsProcessingUtils.mapLayerFromString(f"{layer.source()}|layername={name}", context)
    intended.setName(layer.name())
    return intended


def refuse_unreadable(raw_value: object, context: QgsProcessingContext) -> None:
    """Refuse a file that exists and does not open, which QGIS would call 'not found'."""
    for address in raw_value if isinstance(raw_value, list) else [raw_value]:
        path = address.partition("|")[0] if isinstance(address, str) else ""
        if QFileInfo(path).isFile() and not QgsProcessingUtils.mapLayerFromString(path, context):
            raise InputError(
                "The file '{file}' cannot be opened: it is damaged, lacks one of its parts, or is "
                "not a layer. Copy or export it again, with all its files.",
                file=Path(path).name,
            )


def fields_to_read(
    source: QgsProcessingFeatureSource, attributes: bool | str, *, labels: bool
) -> list[str]:
    """List the fields to load: all (True), none (False), or those that `attributes` names.

    With `labels`, any field that may mark rows as not being landslides is loaded too.
    """
    all_fields = source.fields().names()
    if attributes is True:
        return all_fields
    # If no name matches, all are loaded, so that the later error can list them.
    wanted = (match_names(attributes, all_fields)[0] or all_fields) if attributes else []
    if not labels:
        return wanted
    request = QgsFeatureRequest().setLimit(FIRST_ROWS)
    rows = [feature.attributes() for feature in source.getFeatures(request, SKIP_VALIDITY_CHECKS)]
    return [
        name
        for index, name in enumerate(all_fields)
        if name in wanted or may_hold_labels(name, [plain_value(row[index]) for row in rows])
    ]


def as_features(
    vector: VectorInput,
    grid: Grid | None,
    context: QgsProcessingContext,
    job: Job,
    *,
    fields: Sequence[str],
) -> Features:
    """Read the features and the given fields, in the grid's CRS or, without a grid, their own.

    A table without geometries gets them from its columns of coordinates, and keeps all its fields.
    """
    source = vector.source
    name = source.sourceName()
    if source.wkbType() == Qgis.WkbType.NoGeometry:
        return table_features(
            _read_columns(vector, job), layer=name, source=vector.identity, grid=grid, job=job
        )
    crs = QgsCoordinateReferenceSystem.fromWkt(grid.crs) if grid else source.sourceCrs()
    if grid and not source.sourceCrs().isValid():
        job.warn("Layer '{layer}' has no CRS, and is taken to be in the raster's.", layer=name)
    transform = QgsCoordinateTransform(source.sourceCrs(), crs, context.transformContext())
    needed_transform = None if transform.isShortCircuited() else transform
    all_fields = source.fields().names()
    indices = [all_fields.index(field) for field in fields]
    request = QgsFeatureRequest().setSubsetOfAttributes(indices)
    geometries: list[bytes] = []
    rows = []
    # Opened outside the block: GDAL then reports harmless errors, as about a table named 'skały'.
    features = source.getFeatures(request, SKIP_VALIDITY_CHECKS)
    with refusing_damage(name):
        for feature in features:
            if len(geometries) % FEATURES_PER_CANCEL_CHECK == 0:
                job.check_cancelled()
            geometries.append(_flat_wkb(feature.geometry(), needed_transform))
            if fields:
                rows.append(feature.attributes())
    columns = {
        field: [plain_value(row[index]) for row in rows]
        for field, index in zip(fields, indices, strict=True)
    }
    return Features(name, geometries, columns, vector.identity, crs_wkt(crs))


def _read_columns(vector: VectorInput, job: Job) -> Columns:
    source, layer = vector.source, vector.whole_layer
    paths = files_of(layer) if layer and not layer.subsetString() else []
    # The engine reads a text file itself, since QGIS takes a title above the table for its header.
    is_text_file = paths and paths[0].lower().endswith(TEXT_TABLES)
    if is_text_file and (columns := read_table(Path(paths[0]), source.sourceName(), job)):
        return columns
    features = source.getFeatures()
    with refusing_damage(source.sourceName()):
        rows = [feature.attributes() for feature in features]
    return {
        name: [plain_value(row[index]) for row in rows]
        for index, name in enumerate(source.fields().names())
    }


def _flat_wkb(geometry: QgsGeometry, transform: QgsCoordinateTransform | None) -> bytes:
    """Return 2D WKB without curves; nothing for an empty or untransformable geometry."""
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
