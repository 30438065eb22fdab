"""Writes the QGIS project that opens the simulated region, with its layers styled."""

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsHillshadeRenderer,
    QgsLineSymbol,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsRendererCategory,
    QgsVectorLayer,
)

from ...lsm_plugin.core.integrity import check_complete, write_error
from ...lsm_plugin.demo.region import LAYER_TITLE_BY_FILE, PROJECT
from ...lsm_plugin.demo.simulation import GEOLOGY
from ...lsm_plugin.reporting.styles import distinct_colour, style_of
from ..framework.vector_outputs import style_as_outline
from .layer_styles import SUN

VISIBLE_LAYERS = ("dem", "mapped_area", "roads", "landslides")


def write_project(folder: Path) -> None:
    """Write the project into the folder that already holds the region's files."""
    project = QgsProject(None, Qgis.ProjectCapabilities())
    project.setTitle("Simulated sample region")
    group = project.layerTreeRoot().addGroup("Simulated data")
    for file_name in LAYER_TITLE_BY_FILE:
        path = folder / file_name
        layer = project.addMapLayer(_styled_layer(path), addToLegend=False)
        layer.setName(path.stem)
        layer.serverProperties().setTitle(f"{LAYER_TITLE_BY_FILE[file_name]} (simulated)")
        node = group.insertLayer(0, layer)
        node.setItemVisibilityChecked(path.stem in VISIBLE_LAYERS)
        node.setExpanded(False)
    project.setCrs(layer.crs())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(layer.extent(), layer.crs()))
    if not project.write(str(folder / PROJECT)):
        raise write_error(folder / PROJECT, project.error())
    project.clear()
    check_complete(folder / PROJECT)


def _styled_layer(path: Path) -> QgsMapLayer:
    if path.suffix == ".tif":
        path.with_suffix(".qml").write_text(style_of(path), "utf-8")
        layer = QgsRasterLayer(str(path))
        if path.stem == "dem":
            layer.setRenderer(QgsHillshadeRenderer(layer.dataProvider(), 1, *SUN))
        return layer
    layer = QgsVectorLayer(str(path))
    if path.stem == "geology":
        classes = [
            QgsRendererCategory(name, _fill(distinct_colour(code)), name)
            for code, name in GEOLOGY.items()
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer("unit", classes))
    elif path.stem == "roads":
        layer.renderer().setSymbol(QgsLineSymbol.createSimple({"color": "#f0e442", "width": "0.4"}))
    elif path.stem == "landslides":
        layer.renderer().setSymbol(_fill("#d55e00"))
    elif path.stem == "buildings":
        layer.renderer().setSymbol(_fill("#000000"))
    elif path.stem != "gauges":
        style_as_outline(layer)
    return layer


def _fill(colour: str) -> QgsFillSymbol:
    return QgsFillSymbol.createSimple({"color": colour, "outline_color": colour})
