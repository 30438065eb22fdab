"""Points and polygons as vector outputs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import shapely
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsFillSymbol,
    QgsGeometry,
    QgsMarkerSymbol,
    QgsPointXY,
    QgsRendererCategory,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ..lsm_plugin.core import choices
from ..lsm_plugin.core.names import unused_name
from ..lsm_plugin.raster.vectors import Features
from ..lsm_plugin.sampling.sample import Sample
from .base import tr
from .outputs import Outputs, Style

FIELD_TYPES = {
    int: QMetaType.Type.LongLong,
    float: QMetaType.Type.Double,
    str: QMetaType.Type.QString,
}
OWN_FIELDS = {
    choices.LABEL_FIELD: QMetaType.Type.Int,
    choices.ID_FIELD: QMetaType.Type.Int,
    choices.DRAW_FIELD: QMetaType.Type.Int,
    choices.DATE_FIELD: QMetaType.Type.QString,
}


def write_points(
    out: Outputs, name: str, sample: Sample, layer: Features, carried: QgsFields
) -> None:
    fields = QgsFields()
    for field_name, kind in OWN_FIELDS.items():
        fields.append(QgsField(field_name, kind))
    for field in carried:
        # A GeoPackage keeps these two names for itself.
        taken = [*fields.names(), "fid", "geom"]
        fields.append(
            QgsField(
                unused_name(field.name(), taken),
                field.type(),
                "",
                field.length(),
                field.precision(),
            )
        )
    points, columns = sample.points, list(layer.attributes.values())
    event = str(points.event) if points.event else None

    def features() -> Iterator[QgsFeature]:
        table = (points.x, points.y, points.groups, points.draws, sample.features)
        for x, y, group, draw, index in zip(*(column.tolist() for column in table), strict=True):
            feature = QgsFeature(fields)
            feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(x, y)))
            if index < 0:
                feature.setAttributes([0, None, draw, event, *(None for _ in columns)])
            else:
                feature.setAttributes([1, group + 1, draw, event, *(c[index] for c in columns)])
            yield feature

    out.features(name, fields, Qgis.WkbType.Point, sample.area.grid.crs, features(), _style_points)


def write_polygons(
    out: Outputs,
    name: str,
    polygons: Iterable[shapely.Geometry],
    crs: str,
    columns: Mapping[str, Sequence[Any]] | None = None,
    style: Style | None = None,
) -> None:
    """A column holds one plain type, and None."""
    fields, columns = QgsFields(), columns or {}
    for field_name, values in columns.items():
        kind = next((type(value) for value in values if value is not None), float)
        fields.append(QgsField(field_name, FIELD_TYPES[kind]))

    def features() -> Iterator[QgsFeature]:
        for polygon, *values in zip(polygons, *columns.values(), strict=True):
            feature, geometry = QgsFeature(fields), QgsGeometry()
            geometry.fromWkb(polygon.wkb)
            geometry.convertToMultiType()
            feature.setGeometry(geometry)
            feature.setAttributes(values)
            yield feature

    out.features(name, fields, Qgis.WkbType.MultiPolygon, crs, features(), style or outline)


def outline(layer: QgsVectorLayer) -> None:
    symbol = {"style": "no", "outline_color": "black", "outline_width": "0.4"}
    layer.renderer().setSymbol(QgsFillSymbol.createSimple(symbol))


def _style_points(layer: QgsVectorLayer) -> None:
    classes = [
        QgsRendererCategory(
            value,
            QgsMarkerSymbol.createSimple({"color": colour, "size": "1.4", "outline_style": "no"}),
            label,
        )
        for value, colour, label in ((1, "#d55e00", tr("Landslide")), (0, "#0072b2", tr("Stable")))
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(choices.LABEL_FIELD, classes))
