"""Writes the lift in each block of a test as a styled polygon layer."""

from collections.abc import Sequence

import shapely
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ...lsm_plugin.core.language import tr
from ...lsm_plugin.validation.local_lifts import BLOCK_OUTCOMES, BlockLift
from ..framework.outputs import Outputs
from ..framework.vector_outputs import write_polygons

# A QGIS expression: the lift over its interval, for the blocks that have one.
LABEL = """if("verdict" in ('sparse', 'missed'), '',
format_number("lift", 1) || '\\n' || format_number("low", 1) || '–' || format_number("high", 1))"""
NUMBER_FIELDS = ("lift", "low", "high", "cells", "disturbed", "base_rate")


def write_blocks(out: Outputs, name: str, *, blocks: Sequence[BlockLift], crs: str) -> None:
    """Write a square for each block to the output `name`, coloured by its verdict."""
    columns = {"verdict": [block.outcome for block in blocks]}
    columns |= {field: [getattr(block, field) for block in blocks] for field in NUMBER_FIELDS}
    if any(block.group for block in blocks):
        columns["commonest"] = [block.group or "" for block in blocks]
    squares = (shapely.box(*block.bounds) for block in blocks)
    write_polygons(out, name, squares, crs=crs, columns=columns, style=_style)


def _style(layer: QgsVectorLayer) -> None:
    categories = []
    for outcome, (label, colour) in BLOCK_OUTCOMES.items():
        fill = "b_diagonal" if outcome == "sparse" else "solid"
        symbol = QgsFillSymbol.createSimple(
            {"color": colour, "style": fill, "outline_color": "#404040"}
        )
        symbol.setOpacity(0.6)
        categories.append(QgsRendererCategory(outcome, symbol, tr(label)))
    layer.setRenderer(QgsCategorizedSymbolRenderer("verdict", categories))
    layer.setLabeling(_labelling())
    layer.setLabelsEnabled(True)


def _labelling() -> QgsVectorLayerSimpleLabeling:
    text = QgsTextFormat()
    text.setSize(8)
    text.buffer().setEnabled(True)
    text.buffer().setSize(0.6)
    settings = QgsPalLayerSettings()
    settings.setFormat(text)
    settings.fieldName = LABEL
    settings.isExpression = True
    settings.fitInPolygonOnly = True
    return QgsVectorLayerSimpleLabeling(settings)
