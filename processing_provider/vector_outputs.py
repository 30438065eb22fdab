"""Points and polygons as vector outputs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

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
from .outputs import Outputs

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


def write_polygons(out: Outputs, name: str, polygons: Iterable[bytes], crs: str) -> None:
    def features() -> Iterator[QgsFeature]:
        for wkb in polygons:
            feature, geometry = QgsFeature(), QgsGeometry()
            geometry.fromWkb(wkb)
            geometry.convertToMultiType()
            feature.setGeometry(geometry)
            yield feature

    out.features(name, QgsFields(), Qgis.WkbType.MultiPolygon, crs, features(), outline)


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
