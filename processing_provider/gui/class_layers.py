"""Writes the classes of units, and the exposure of districts, as styled polygon layers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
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
from ...lsm_plugin.vector.features import Features
from ...lsm_plugin.vector.geometry import Shapes
from ...lsm_plugin.workflows.by_unit import UnitMap
from ..framework.outputs import Outputs
from ..framework.vector_outputs import write_polygons

FEW_TO_MANY = ("#ffffb2", "#fecc5c", "#fd8d3c", "#f03b20", "#bd0026")  # ColorBrewer YlOrRd
CLASS_FIELDS = ("unmapped", "very_low", "low", "moderate", "high", "very_high")


def write_units(out: Outputs, name: str, unit_map: UnitMap, layer: Features) -> None:
    """Write the units to the output `name`, in the order of `layer` and with its fields too."""
    order = np.argsort(unit_map.features)
    columns: dict[str, list[Any]] = {
        field: values[order].tolist() for field, values in unit_map.columns.items()
    }
    for field in ("class", "landslides"):
        columns[field] = [None if np.isnan(value) else int(value) for value in columns[field]]
    for field, values in layer.attributes.items():
        columns[unused_name(field, columns)] = [values[index] for index in unit_map.features[order]]
    polygons, crs = unit_map.burner.shapes[order], unit_map.burner.grid.crs
    write_polygons(out, name, polygons, crs=crs, columns=columns, style=_style_classes)


def write_exposure(
    out: Outputs, exposure: Exposure, *, zones: Shapes, crs: str, scenario: str
) -> None:
    """Write the districts, ranked, to OUTPUT, and their amounts in each class to TABLE.

    Parameters
    ----------
    zones
        The polygon of each district, in the order of `exposure.zones`.
    scenario
        The changes that the map imagines, or ''. Every row of both outputs names them.
    """
    order = np.argsort(exposure.ranks).tolist()
    columns: dict[str, list[Any]] = {
        "rank": sorted(exposure.ranks),
        "district": [exposure.zones[zone] for zone in order],
    }
    for asset in exposure.assets:
        columns[f"high_{asset.name}"] = [sum(asset.by_zone[zone][HIGH:]) for zone in order]
        columns[f"all_{asset.name}"] = [sum(asset.by_zone[zone]) for zone in order]
    if scenario:
        columns["scenario"] = [scenario] * len(order)
    style = partial(_style_amounts, amounts=columns[f"high_{exposure.assets[0].name}"])
    write_polygons(out, "OUTPUT", zones[order], crs=crs, columns=columns, style=style)

    rows = [
        (exposure.ranks[zone], exposure.zones[zone], asset.name, asset.unit, *asset.by_zone[zone])
        for zone in order
        for asset in exposure.assets
    ]
    fields = ("rank", "district", "asset", "unit", *CLASS_FIELDS)
    table = dict(zip(fields, zip(*rows, strict=True), strict=True))
    if scenario:
        table["scenario"] = (scenario,) * len(rows)
    write_polygons(out, "TABLE", None, crs="", columns=table)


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
    # The first asset's field is found by its position, since a file format may shorten its name.
    field = layer.fields().names()[layer.fields().indexOf("district") + 1]
    layer.setRenderer(QgsGraduatedSymbolRenderer(field, ranges))
    layer.setOpacity(0.7)
