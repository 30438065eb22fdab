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
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ...lsm_plugin.core import choices
from ...lsm_plugin.core.names import unused_name
from ...lsm_plugin.sampling.points import LEAKS_SEPARATOR
from ...lsm_plugin.sampling.sample import Sample
from ...lsm_plugin.vector.features import Features
from ..gui.layer_styles import Style
from .outputs import Outputs
from .translation import translated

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
    out: Outputs,
    name: str,
    sample: Sample,
    layer: Features,
    carried: QgsFields,
    leaks: Sequence[str] = (),
) -> None:
    """Write samples with the inventory's fields, and the factors that training must refuse."""
    fields = QgsFields()
    for field_name, kind in OWN_FIELDS.items():
        fields.append(QgsField(field_name, kind))
    noted = [LEAKS_SEPARATOR.join(leaks)] if leaks else []
    if noted:
        fields.append(QgsField(choices.LEAKS_FIELD, QMetaType.Type.QString))
    for title in layer.attributes:
        # A table that was read anew holds text.
        known = carried.indexOf(title)
        field = carried.at(known) if known >= 0 else QgsField(title, QMetaType.Type.QString)
        fields.append(
            QgsField(
                # Training would take the user's own 'leaks' for the names of factors.
                _free_name(field.name(), fields, choices.LEAKS_FIELD),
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
                feature.setAttributes([0, None, draw, event, *noted, *(None for _ in columns)])
            else:
                feature.setAttributes(
                    [1, group + 1, draw, event, *noted, *(c[index] for c in columns)]
                )
            yield feature

    out.features(name, fields, Qgis.WkbType.Point, sample.area.grid.crs, features(), _style_points)


def write_polygons(
    out: Outputs,
    name: str,
    polygons: Iterable[shapely.Geometry] | None,
    crs: str,
    columns: Mapping[str, Sequence[Any]] | None = None,
    style: Style | None = None,
) -> None:
    """Without polygons it is a table. None and NaN are empty."""
    fields, table = QgsFields(), []
    for title, values in (columns or {}).items():
        cleaned = [None if value != value else value for value in values]
        kinds = {type(value) for value in cleaned} - {type(None)}
        kind = float if kinds <= {int, float} and kinds != {int} else int if kinds == {int} else str
        fields.append(QgsField(_free_name(title, fields), FIELD_TYPES[kind]))
        table.append([value if value is None else kind(value) for value in cleaned])

    def features() -> Iterator[QgsFeature]:
        for polygon, *values in zip(
            [None] * len(table[0]) if polygons is None else polygons, *table, strict=True
        ):
            feature, geometry = QgsFeature(fields), QgsGeometry()
            if polygon is not None:
                geometry.fromWkb(polygon.wkb)
                geometry.convertToMultiType()
                feature.setGeometry(geometry)
            feature.setAttributes(values)
            yield feature

    shape = Qgis.WkbType.NoGeometry if polygons is None else Qgis.WkbType.MultiPolygon
    out.features(
        name, fields, shape, crs, features(), style or (outline if polygons is not None else id)
    )


def _free_name(name: str, fields: QgsFields, *reserved: str) -> str:
    # A GeoPackage keeps these two names for itself.
    return unused_name(name, [*fields.names(), "fid", "geom", *reserved])


def outline(layer: QgsVectorLayer) -> None:
    symbol = {"style": "no", "outline_color": "black", "outline_width": "0.4"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(symbol)))


def _style_points(layer: QgsVectorLayer) -> None:
    classes = [
        QgsRendererCategory(
            value,
            QgsMarkerSymbol.createSimple({"color": colour, "size": "1.4", "outline_style": "no"}),
            label,
        )
        for value, colour, label in (
            (1, "#d55e00", translated("Landslide")),
            (0, "#0072b2", translated("Stable")),
        )
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(choices.LABEL_FIELD, classes))
