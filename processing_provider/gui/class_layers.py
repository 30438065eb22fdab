"""Units and districts, as styled layers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsGraduatedSymbolRenderer,
    QgsRendererCategory,
    QgsRendererRange,
    QgsVectorLayer,
)

from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import unused_name
from ...lsm_plugin.planning.exposure import Exposure
from ...lsm_plugin.raster.classes import HIGH, UNIT_CLASS_COLOURS, UNIT_CLASS_NAMES
from ...lsm_plugin.vector.features import Features, Shapes
from ...lsm_plugin.workflows.by_unit import UnitMap
from ..framework.outputs import Outputs
from ..framework.vector_outputs import write_polygons

FEW_TO_MANY = ("#ffffb2", "#fecc5c", "#fd8d3c", "#f03b20", "#bd0026")  # ColorBrewer YlOrRd
CLASS_FIELDS = ("unmapped", "very_low", "low", "moderate", "high", "very_high")


def write_units(out: Outputs, name: str, mapped: UnitMap, layer: Features) -> None:
    order = np.argsort(mapped.features)
    columns: dict[str, list[Any]] = {
        title: values[order].tolist() for title, values in mapped.columns.items()
    }
    for title in ("class", "landslides"):
        columns[title] = [None if np.isnan(value) else int(value) for value in columns[title]]
    for title, values in layer.attributes.items():
        columns[unused_name(title, columns)] = [values[index] for index in mapped.features[order]]
    write_polygons(
        out, name, mapped.burner.shapes[order], mapped.burner.grid.crs, columns, _style_classes
    )


def write_exposure(out: Outputs, found: Exposure, zones: Shapes, crs: str, scenario: str) -> None:
    """Write the ranked districts and the table. For a scenario, each row of both names it."""
    order = np.argsort(found.ranks).tolist()
    exposed = [[sum(asset.by_zone[zone][HIGH:]) for zone in order] for asset in found.assets]
    columns: dict[str, list[Any]] = {
        "rank": sorted(found.ranks),
        "district": [found.zones[zone] for zone in order],
    }
    for asset, amounts in zip(found.assets, exposed, strict=True):
        columns[f"high_{asset.name}"] = amounts
        columns[f"all_{asset.name}"] = [sum(asset.by_zone[zone]) for zone in order]
    if scenario:
        columns["scenario"] = [scenario] * len(order)
    write_polygons(
        out, "OUTPUT", zones[order], crs, columns, lambda layer: _style_amounts(layer, exposed[0])
    )
    rows = [
        (found.ranks[zone], found.zones[zone], asset.name, asset.unit, *asset.by_zone[zone])
        for zone in order
        for asset in found.assets
    ]
    titles = ("rank", "district", "asset", "unit", *CLASS_FIELDS)
    table = dict(zip(titles, zip(*rows, strict=True), strict=True))
    if scenario:
        table["scenario"] = (scenario,) * len(rows)
    write_polygons(out, "TABLE", None, "", table)


def _fill(colour: str) -> QgsFillSymbol:
    return QgsFillSymbol.createSimple(
        {"color": colour, "outline_color": "#606060", "outline_width": "0.1"}
    )


def _style_classes(layer: QgsVectorLayer) -> None:
    categories = [
        QgsRendererCategory(code, _fill(colour), tr(label))
        for code, (label, colour) in enumerate(
            zip(UNIT_CLASS_NAMES, UNIT_CLASS_COLOURS, strict=True), start=1
        )
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))


def _style_amounts(layer: QgsVectorLayer, amounts: Sequence[float]) -> None:
    edges = np.linspace(0, max(amounts) or 1, len(FEW_TO_MANY) + 1).tolist()
    ranges = [
        QgsRendererRange(low, high, _fill(colour), f"{low:.5g} – {high:.5g}")
        for low, high, colour in zip(edges, edges[1:], FEW_TO_MANY, strict=False)
    ]
    field = layer.fields().names()[layer.fields().indexOf("district") + 1]
    layer.setRenderer(QgsGraduatedSymbolRenderer(field, ranges))
    layer.setOpacity(0.7)
