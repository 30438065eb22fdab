"""A page with the map, for QGIS's layout designer."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsBilinearRasterResampler,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsHillshadeRenderer,
    QgsLayoutExporter,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemPicture,
    QgsLayoutItemPolyline,
    QgsLayoutItemScaleBar,
    QgsLayoutSize,
    QgsLineSymbol,
    QgsMapLayerLegendUtils,
    QgsMessageLog,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsRasterRange,
    QgsRectangle,
    QgsTextFormat,
)
from qgis.PyQt.QtCore import QRectF
from qgis.PyQt.QtGui import QPainter, QPolygonF

from ...lsm_plugin.core.files import RESOURCES
from ...lsm_plugin.core.integrity import cannot_write, check_whole, incomplete
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import unused_name
from ...lsm_plugin.core.numbers import round_below
from ...lsm_plugin.mapping.classify import class_band
from ...lsm_plugin.raster import quantities
from ...lsm_plugin.raster.classes import CLASS_COLOURS, CLASSES
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.lineage import lineage_of
from ...lsm_plugin.raster.virtual import absolute_address, drawable, joined_tiles
from ...lsm_plugin.reporting.styles import class_style
from ...lsm_plugin.sampling.mapped_area import mapped_area_edge
from .layer_styles import apply_qml

MARGIN, TITLE, FOOT, SIDE = 12.0, 14.0, 16.0, 42.0  # millimetres
A4 = (210.0, 297.0)


def add_layout(
    project: QgsProject, classes: Raster, dem_tiles: Sequence[Raster], title: str
) -> QgsPrintLayout:
    """With layers of its own, so that restyling others does not change it."""
    lineage, band = lineage_of(classes), classes.bands[0]
    if lineage.subject.scenario:
        title = tr("{title} (scenario)", title=title)
    grid = classes.grid
    # Degrees or Mercator would stretch the map, and falsify the scale bar.
    crs = grid.crs if grid.true_to_scale else grid.local_plane()
    name = tr("Scenario") if lineage.subject.scenario else tr("Susceptibility")
    layers = [_layer(drawable(classes, grid, crs, is_dem=False), name)]
    # Classes of units have a legend of their own. Any others get ours, in today's language.
    is_usual = band.quantity != quantities.CLASSES or tuple(band.colours.values()) == CLASS_COLOURS
    apply_qml(class_style(class_band("", "", "", ()) if is_usual else band), layers[0])
    for dem in joined_tiles(dem_tiles):
        layers.append(_hillshade(drawable(dem, grid, crs, is_dem=True)))
        layers[0].setBlendMode(QPainter.CompositionMode.CompositionMode_Multiply)
    group = project.layerTreeRoot().insertGroup(0, title)
    for layer in layers:
        group.addLayer(project.addMapLayer(layer, False))
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName(unused_name(title, (each.name() for each in project.layoutManager().layouts())))
    extent = QgsRectangle(*(grid.bounds_in(crs) or grid.bounds))
    shape = extent.width() / extent.height()
    width, height = A4[::-1] if shape > 1 else A4
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(width, height))
    across = min(width - 2 * MARGIN - SIDE, (height - 2 * MARGIN - TITLE - FOOT) * shape)
    top, right = MARGIN + TITLE, MARGIN + across + 3

    frame = _placed(layout, QgsLayoutItemMap(layout), MARGIN, top, across, across / shape)
    frame.setCrs(QgsCoordinateReferenceSystem.fromWkt(crs))
    frame.zoomToExtent(extent)
    frame.setLayers(layers)
    frame.setKeepLayerSet(True)
    frame.setFrameEnabled(True)
    _label(layout, title, 18, MARGIN, MARGIN, width - 2 * MARGIN, TITLE)
    note = tr(
        "The classes rank ground; they are not the chance that it fails, and say nothing of "
        "runout. Cells of {metres:.0f} m. {crs}.",
        metres=max(grid.cell_metres),
        crs=QgsCoordinateReferenceSystem.fromWkt(grid.crs).userFriendlyIdentifier(),
    )
    notices = lineage.subject.notices()
    if edge := mapped_area_edge(lineage.mapped_area, grid):
        _draw_edge(layout, frame, edge, grid.crs)
        notices.append(tr("The black line bounds the mapped area, which the model learned from."))
    note = " ".join([*notices, note])
    _label(layout, note, 8, MARGIN, top + across / shape + 3, width - 2 * MARGIN, FOOT)

    legend = _placed(layout, QgsLayoutItemLegend(layout), right, top, SIDE, 50)
    legend.setLinkedMap(frame)
    legend.setAutoUpdateModel(False)
    legend.model().rootGroup().clear()
    node = legend.model().rootGroup().addLayer(layers[0])
    _drop_band_name(legend, node)
    arrow = _placed(layout, QgsLayoutItemPicture(layout), right + 2, top + 58, 12, 20)
    arrow.setPicturePath(str(RESOURCES / "icons" / "north.svg"))
    arrow.setLinkedMap(frame)
    arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)
    bar = _placed(layout, QgsLayoutItemScaleBar(layout), right, top + 84, SIDE, 12)
    bar.setLinkedMap(frame)
    bar.setUnits(Qgis.DistanceUnit.Kilometers)
    bar.setUnitLabel("km")
    bar.setNumberOfSegments(1)
    bar.setNumberOfSegmentsLeft(0)
    bar.setUnitsPerSegment(
        round_below(grid.width * grid.cell_metres[0] / 1000 * 0.65 * SIDE / across)
    )
    bar.setTextFormat(_text(9))
    bar.resizeToMinimumWidth()
    project.layoutManager().addLayout(layout)
    return layout


def export(layout: QgsPrintLayout, path: Path) -> None:
    exporter = QgsLayoutExporter(layout)
    if path.suffix.lower() == ".pdf":
        settings = QgsLayoutExporter.PdfExportSettings()
        settings.appendGeoreference = False
        outcome = exporter.exportToPdf(str(path), settings)
    else:
        # QGIS always tries to georeference the picture, which GDAL loudly refuses for a PNG.
        gdal.PushErrorHandler(_report_unless_unsupported)
        try:
            outcome = exporter.exportToImage(str(path), QgsLayoutExporter.ImageExportSettings())
        finally:
            gdal.PopErrorHandler()
    if outcome != QgsLayoutExporter.ExportResult.Success:
        raise (
            cannot_write(path, exporter.errorMessage())
            if exporter.errorMessage()
            else incomplete(path)
        )
    check_whole(path)


def _report_unless_unsupported(level: int, number: int, message: str) -> None:
    if level >= gdal.CE_Warning and number != gdal.CPLE_NotSupported:
        QgsMessageLog.logMessage(message, "GDAL")


def save_project(project: QgsProject, path: Path) -> None:
    # It is written in a scratch folder and then moved, which relative paths would not survive.
    project.setFilePathStorage(Qgis.FilePathType.Absolute)
    project.setCrs(project.layerTreeRoot().layerOrder()[0].crs())
    if not project.write(str(path)):
        raise cannot_write(path, project.error())
    check_whole(path)
    for attachments in path.parent.glob("*_attachments.zip"):  # of a .qgs
        check_whole(attachments)


def _layer(raster: Raster, name: str) -> QgsRasterLayer:
    layer = QgsRasterLayer(absolute_address(raster), name)
    layer.setCrs(QgsCoordinateReferenceSystem.fromWkt(raster.grid.crs))
    for band in raster.storage:
        layer.dataProvider().setUserNoDataValue(
            band.number, [QgsRasterRange(*each) for each in band.nodata]
        )
    return layer


def _hillshade(dem: Raster) -> QgsRasterLayer:
    layer = _layer(dem, tr("Hillshade"))
    renderer = QgsHillshadeRenderer(layer.dataProvider(), dem.storage[0].number, 315, 45)
    renderer.setZFactor(1 / max(dem.grid.metres_per_unit))
    layer.setRenderer(renderer)
    layer.brightnessFilter().setBrightness(45)
    layer.brightnessFilter().setContrast(-20)
    layer.resampleFilter().setZoomedInResampler(QgsBilinearRasterResampler())
    layer.resampleFilter().setZoomedOutResampler(QgsBilinearRasterResampler())
    return layer


def _draw_edge(layout: QgsPrintLayout, frame: QgsLayoutItemMap, rings: list, crs: str) -> None:
    """As lines on the page, since a saved project would not keep a layer in memory."""
    own = QgsCoordinateReferenceSystem.fromWkt(crs)
    to_frame = QgsCoordinateTransform(own, frame.crs(), layout.project())
    to_page = frame.layoutToMapCoordsTransform().inverted()[0]
    for ring in rings:
        places = [to_frame.transform(x, y).toQPointF() for x, y in ring.coords]
        line = QgsLayoutItemPolyline(to_page.map(QPolygonF(places)), layout)
        line.setSymbol(QgsLineSymbol.createSimple({"color": "black", "width": "0.4"}))
        layout.addLayoutItem(line)


def _drop_band_name(legend: QgsLayoutItemLegend, node: Any) -> None:
    count = len(legend.model().layerLegendNodes(node))
    QgsMapLayerLegendUtils.setLegendNodeOrder(node, list(range(count))[: -CLASSES - 1 : -1])
    legend.model().refreshLayerLegend(node)


def _placed(layout: QgsPrintLayout, item: QgsLayoutItem, *place: float) -> Any:
    layout.addLayoutItem(item)
    item.attemptSetSceneRect(QRectF(*place))
    return item


def _text(points: float) -> QgsTextFormat:
    text = QgsTextFormat()
    text.setSize(points)
    return text


def _label(layout: QgsPrintLayout, words: str, points: float, *place: float) -> None:
    label = _placed(layout, QgsLayoutItemLabel(layout), *place)
    # Between [% and %], a label's text would be run as an expression.
    label.setText(words.replace("[%", "[\u2060%"))
    label.setTextFormat(_text(points))
