"""Styles as .qml text, and styles applied when an output loads."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingLayerPostProcessorInterface,
    QgsReadWriteContext,
    QgsVectorLayer,
)
from qgis.PyQt.QtXml import QDomDocument

Style = Callable[[QgsMapLayer], object]


def apply_qml(qml: str, layer: QgsMapLayer) -> None:
    document = QDomDocument()
    document.setContent(qml)
    layer.importNamedStyle(document)


def vector_qml(path: Path, style: Style) -> str:
    """As text, since QGIS would not notice if writing it failed."""
    layer, document = QgsVectorLayer(str(path)), QDomDocument()
    if not layer.isSpatial():  # some formats do not open without features
        return ""
    style(layer)
    parts = QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling
    layer.exportNamedStyle(document, QgsReadWriteContext(), parts)
    return document.toString(2)


class Styler(QgsProcessingLayerPostProcessorInterface):
    waiting: set[Styler] = set()  # noqa: RUF012 - without a Python reference, one never runs

    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style
        self.waiting.add(self)

    def postProcessLayer(self, layer: QgsMapLayer, context: Any, feedback: Any) -> None:
        self.style(layer)
        layer.triggerRepaint()
