"""Writes the engine's sample points, polygons and tables to an algorithm's vector outputs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import shapely
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsFillSymbol,
    QgsGeometry,
    QgsMarkerSymbol,
    QgsPointXY,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ...lsm_plugin.core import choices
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import unused_name
from ...lsm_plugin.sampling.points import LEAKS_SEPARATOR
from ...lsm_plugin.sampling.sample import Sample
from ...lsm_plugin.vector.features import Features
from ..gui.layer_styles import Style
from .feature_files import FeatureStream
from .outputs import Outputs

FIELD_TYPES = {
    int: QMetaType.Type.LongLong,
    float: QMetaType.Type.Double,
    str: QMetaType.Type.QString,
}
SAMPLE_FIELDS = {
    choices.LABEL_FIELD: QMetaType.Type.Int,
    choices.ID_FIELD: QMetaType.Type.Int,
    choices.DRAW_FIELD: QMetaType.Type.Int,
    choices.DATE_FIELD: QMetaType.Type.QString,
}


def write_sample_points(
    out: Outputs,
    name: str,
    sample: Sample,
    *,
    layer: Features,
    carried: QgsFields,
    leaks: Sequence[str] = (),
) -> None:
    """Write a sample to the output `name`. Each landslide point keeps its landslide's attributes.

    Parameters
    ----------
    layer
        The inventory from which the sample was drawn.
    carried
        The definitions of the inventory's fields, from `run.fields`.
    leaks
        Factors that seem to show the landslides. They are stored, so that training refuses them.
    """
    fields = _sample_fields(layer, carried, with_leaks=bool(leaks))
    leak_values = [LEAKS_SEPARATOR.join(leaks)] if leaks else []
    points = sample.points
    inventory_columns = list(layer.attributes.values())
    event = str(points.event) if points.event else None

    def features() -> Iterator[QgsFeature]:
        table = (points.x, points.y, points.groups, points.draws, sample.features)
        for x, y, group, draw, row in zip(*(column.tolist() for column in table), strict=True):
            if row < 0:  # a stable point has no row in the inventory
                label, slide_id, inherited = 0, None, [None] * len(inventory_columns)
            else:
                label, slide_id = 1, group + 1
                inherited = [column[row] for column in inventory_columns]
            feature = QgsFeature(fields)
            feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(x, y)))
            feature.setAttributes([label, slide_id, draw, event, *leak_values, *inherited])
            yield feature

    crs = QgsCoordinateReferenceSystem.fromWkt(sample.area.grid.crs)
    out.features(name, FeatureStream(fields, Qgis.WkbType.Point, crs, features()), _style_points)


def _sample_fields(inventory: Features, definitions: QgsFields, *, with_leaks: bool) -> QgsFields:
    fields = QgsFields()
    for name, field_type in SAMPLE_FIELDS.items():
        fields.append(QgsField(name, field_type))
    if with_leaks:
        fields.append(QgsField(choices.LEAKS_FIELD, QMetaType.Type.QString))
    for name in inventory.attributes:
        # A column that the engine read from a text file has no definition, and holds text.
        index = definitions.indexOf(name)
        field = definitions.at(index) if index >= 0 else QgsField(name, QMetaType.Type.QString)
        # Training would take the user's own 'leaks' for the names of factors.
        new_name = _free_name(field.name(), fields, choices.LEAKS_FIELD)
        fields.append(QgsField(new_name, field.type(), "", field.length(), field.precision()))
    return fields


def write_polygons(
    out: Outputs,
    name: str,
    polygons: Iterable[shapely.Geometry] | None,
    *,
    crs: str,
    columns: Mapping[str, Sequence[Any]] | None = None,
    style: Style | None = None,
) -> None:
    """Write polygons to the output `name`, or a plain table if `polygons` is None.

    Parameters
    ----------
    crs
        The polygons' CRS, as WKT.
    columns
        The values of each field. A field's type follows its values, and None and NaN are NULL.
    style
        Styles the loaded layer. By default polygons are drawn as outlines.
    """
    fields = QgsFields()
    table = []
    for title, values in (columns or {}).items():
        nullable = [None if value != value else value for value in values]  # only NaN is unequal
        value_type = _common_type(nullable)
        fields.append(QgsField(_free_name(title, fields), FIELD_TYPES[value_type]))
        table.append([None if value is None else value_type(value) for value in nullable])
    shapes = [None] * len(table[0]) if polygons is None else polygons

    def features() -> Iterator[QgsFeature]:
        for polygon, *values in zip(shapes, *table, strict=True):
            feature = QgsFeature(fields)
            if polygon is not None:
                geometry = QgsGeometry()
                geometry.fromWkb(polygon.wkb)
                geometry.convertToMultiType()
                feature.setGeometry(geometry)
            feature.setAttributes(values)
            yield feature

    shape = Qgis.WkbType.NoGeometry if polygons is None else Qgis.WkbType.MultiPolygon
    stream = FeatureStream(fields, shape, QgsCoordinateReferenceSystem.fromWkt(crs), features())
    out.features(
        name, stream, style or (style_as_outline if stream.is_spatial else _leave_unstyled)
    )


def _common_type(values: Sequence[Any]) -> type:
    types = {type(value) for value in values if value is not None}
    if types == {int}:
        return int
    return float if types <= {int, float} else str


def _free_name(name: str, fields: QgsFields, *reserved: str) -> str:
    # A GeoPackage keeps these two names for itself.
    return unused_name(name, [*fields.names(), "fid", "geom", *reserved])


def style_as_outline(layer: QgsVectorLayer) -> None:
    """Style a layer's polygons as black outlines without a fill."""
    symbol = {"style": "no", "outline_color": "black", "outline_width": "0.4"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(symbol)))


def _leave_unstyled(layer: QgsVectorLayer) -> None:
    pass


def _style_points(layer: QgsVectorLayer) -> None:
    classes = [
        QgsRendererCategory(
            value,
            QgsMarkerSymbol.createSimple({"color": colour, "size": "1.4", "outline_style": "no"}),
            label,
        )
        for value, colour, label in (
            (1, "#d55e00", tr("Landslide")),
            (0, "#0072b2", tr("Stable")),
        )
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(choices.LABEL_FIELD, classes))
