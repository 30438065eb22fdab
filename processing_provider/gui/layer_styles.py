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

SUN = (315, 45)  # azimuth and altitude of a hillshade's light, in degrees

Style = Callable[[QgsMapLayer], object]
"""A function that styles a layer."""


def apply_qml(qml: str, layer: QgsMapLayer) -> None:
    """Style a layer from the text of a .qml file."""
    document = QDomDocument()
    document.setContent(qml)
    layer.importNamedStyle(document)


def vector_qml(path: Path, style: Style) -> str:
    """Return the .qml text of a style on a vector file, or '' if the file has no geometry.

    The caller writes the text, since QGIS would not notice if writing it failed.
    """
    layer = QgsVectorLayer(str(path))
    if not layer.isSpatial():  # some formats do not open without features
        return ""
    style(layer)
    document = QDomDocument()
    categories = QgsMapLayer.StyleCategory.Symbology | QgsMapLayer.StyleCategory.Labeling
    layer.exportNamedStyle(document, QgsReadWriteContext(), categories)
    return document.toString(2)


class Styler(QgsProcessingLayerPostProcessorInterface):
    """Applies a style to an output when Processing loads it into the project."""

    _kept_alive: set[Styler] = set()  # noqa: RUF012 - QGIS holds no Python reference

    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style
        self._kept_alive.add(self)

    def postProcessLayer(self, layer: QgsMapLayer, context: Any, feedback: Any) -> None:
        self.style(layer)
        layer.triggerRepaint()
