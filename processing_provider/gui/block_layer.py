"""Each block's own lift, as a styled layer."""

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
from ...lsm_plugin.validation.local import BLOCK_OUTCOMES, BlockLift
from ..framework.outputs import Outputs
from ..framework.vector_outputs import write_polygons

LABEL = """if("verdict" in ('sparse', 'missed'), '',
format_number("lift", 1) || '\\n' || format_number("low", 1) || '–' || format_number("high", 1))"""


def write_blocks(out: Outputs, name: str, blocks: Sequence[BlockLift], crs: str) -> None:
    keys = ("lift", "low", "high", "cells", "disturbed", "base_rate")
    columns = {"verdict": [block.outcome for block in blocks]}
    columns |= {key: [getattr(block, key) for block in blocks] for key in keys}
    if any(block.group for block in blocks):
        columns["commonest"] = [block.group or "" for block in blocks]
    write_polygons(out, name, (shapely.box(*b.bounds) for b in blocks), crs, columns, _style)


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
    labels, text = QgsPalLayerSettings(), QgsTextFormat()
    text.setSize(8)
    text.buffer().setEnabled(True)
    text.buffer().setSize(0.6)
    labels.setFormat(text)
    labels.fieldName, labels.isExpression, labels.fitInPolygonOnly = LABEL, True, True
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)
