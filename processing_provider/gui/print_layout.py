"""Builds, exports and saves a print layout of the classes. Lengths on the page are millimetres."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import shapely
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

from ...lsm_plugin.core.folders import RESOURCES
from ...lsm_plugin.core.integrity import check_complete, incomplete_file_error, write_error
from ...lsm_plugin.core.language import tr
from ...lsm_plugin.core.names import unused_name
from ...lsm_plugin.core.numbers import round_down_125
from ...lsm_plugin.mapping.classify import class_band
from ...lsm_plugin.raster import quantities
from ...lsm_plugin.raster.classes import CLASS_COLOURS, CLASS_COUNT
from ...lsm_plugin.raster.display_vrt import absolute_address, join_tiles, reproject_for_drawing
from ...lsm_plugin.raster.file import Raster
from ...lsm_plugin.raster.grid import Grid
from ...lsm_plugin.raster.lineage import lineage_of
from ...lsm_plugin.reporting.styles import class_style
from ...lsm_plugin.sampling.mapped_area import mapped_area_edge
from .layer_styles import SUN, apply_qml

A4 = (210.0, 297.0)
MARGIN = 12.0
TITLE_HEIGHT = 14.0
FOOTNOTE_HEIGHT = 16.0
SIDEBAR_WIDTH = 42.0  # for the legend, north arrow and scale bar
GAP = 3.0
SCALE_BAR_WIDTH = 0.65 * SIDEBAR_WIDTH  # at most; its label needs the rest


def add_layout(
    project: QgsProject, *, classes: Raster, dem_tiles: Sequence[Raster], title: str
) -> QgsPrintLayout:
    """Add an A4 layout of the classes to a project, over a hillshade if there are DEM tiles.

    The layout gets layers of its own, so that restyling other layers does not change it.
    """
    grid, lineage = classes.grid, lineage_of(classes)
    if lineage.subject.scenario:
        title = tr("{title} (scenario)", title=title)
    # Degrees or Mercator would stretch the map, and falsify the scale bar.
    crs = grid.crs if grid.true_to_scale else grid.local_crs()
    layers = _map_layers(classes, dem_tiles, crs)
    group = project.layerTreeRoot().insertGroup(0, title)
    for layer in layers:
        group.addLayer(project.addMapLayer(layer, addToLegend=False))

    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName(
        unused_name(title, (other.name() for other in project.layoutManager().layouts()))
    )
    extent = QgsRectangle(*(grid.bounds_in(crs) or grid.bounds))
    aspect = extent.width() / extent.height()
    page_width, page_height = A4[::-1] if aspect > 1 else A4
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(page_width, page_height))
    text_width = page_width - 2 * MARGIN
    max_map_height = page_height - 2 * MARGIN - TITLE_HEIGHT - FOOTNOTE_HEIGHT
    map_width = min(text_width - SIDEBAR_WIDTH, max_map_height * aspect)
    map_box = QRectF(MARGIN, MARGIN + TITLE_HEIGHT, map_width, map_width / aspect)

    frame = _add_item(layout, QgsLayoutItemMap(layout), map_box)
    frame.setCrs(QgsCoordinateReferenceSystem.fromWkt(crs))
    frame.zoomToExtent(extent)
    frame.setLayers(layers)
    frame.setKeepLayerSet(True)
    frame.setFrameEnabled(True)
    _add_label(layout, title, QRectF(MARGIN, MARGIN, text_width, TITLE_HEIGHT), points=18)

    footnotes = lineage.subject.notices()
    if edge := mapped_area_edge(lineage.mapped_area, grid):
        _draw_edge(layout, frame, edge, grid.crs)
        footnotes.append(tr("The black line bounds the mapped area, which the model learned from."))
    footnotes.append(_caveat(grid))
    footnote_box = QRectF(MARGIN, map_box.bottom() + GAP, text_width, FOOTNOTE_HEIGHT)
    _add_label(layout, " ".join(footnotes), footnote_box, points=8)

    left, top = map_box.right() + GAP, map_box.top()
    _add_legend(frame, layers[0], QRectF(left, top, SIDEBAR_WIDTH, 50))
    _add_north_arrow(frame, QRectF(left + 2, top + 58, 12, 20))
    km_per_millimetre = grid.width * grid.cell_metres[0] / 1000 / map_width
    bar_km = round_down_125(km_per_millimetre * SCALE_BAR_WIDTH)
    _add_scale_bar(frame, bar_km, QRectF(left, top + 84, SIDEBAR_WIDTH, 12))
    project.layoutManager().addLayout(layout)
    return layout


def export_layout(layout: QgsPrintLayout, path: Path) -> None:
    """Export a layout as PDF or PNG, by the path's extension, and check that the file is whole."""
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
        reason = exporter.errorMessage()
        raise write_error(path, reason) if reason else incomplete_file_error(path)
    check_complete(path)


def _report_unless_unsupported(level: int, number: int, message: str) -> None:
    if level >= gdal.CE_Warning and number != gdal.CPLE_NotSupported:
        QgsMessageLog.logMessage(message, "GDAL")


def save_project(project: QgsProject, path: Path) -> None:
    """Save a project that holds a layout, and check that the file is whole."""
    # It is written in a scratch folder and then moved, which relative paths would not survive.
    project.setFilePathStorage(Qgis.FilePathType.Absolute)
    project.setCrs(project.layerTreeRoot().layerOrder()[0].crs())
    if not project.write(str(path)):
        raise write_error(path, project.error())
    check_complete(path)
    for attachments in path.parent.glob("*_attachments.zip"):  # of a .qgs
        check_complete(attachments)


def _map_layers(classes: Raster, dem_tiles: Sequence[Raster], crs: str) -> list[QgsRasterLayer]:
    """Make the layer of the classes, and then those of the hillshade beneath it."""
    band, grid = classes.bands[0], classes.grid
    name = tr("Scenario") if lineage_of(classes).subject.scenario else tr("Susceptibility")
    class_layer = _raster_layer(reproject_for_drawing(classes, grid, crs, is_dem=False), name)
    # Classes of units have a legend of their own. Any others get ours, in the current language.
    has_own_legend = (
        band.quantity == quantities.CLASSES and tuple(band.colours.values()) != CLASS_COLOURS
    )
    apply_qml(
        class_style(band if has_own_legend else class_band("", source="", basis="", breaks=())),
        class_layer,
    )
    hillshades = [
        _hillshade(reproject_for_drawing(dem, grid, crs, is_dem=True))
        for dem in join_tiles(dem_tiles)
    ]
    if hillshades:
        class_layer.setBlendMode(QPainter.CompositionMode.CompositionMode_Multiply)
    return [class_layer, *hillshades]


def _caveat(grid: Grid) -> str:
    return tr(
        "The classes rank ground. They are not the chance that it fails, and do not show how far "
        "debris runs. The cells are {metres:.0f} m wide. Coordinate system: {crs}.",
        metres=max(grid.cell_metres),
        crs=QgsCoordinateReferenceSystem.fromWkt(grid.crs).userFriendlyIdentifier(),
    )


def _raster_layer(raster: Raster, name: str) -> QgsRasterLayer:
    layer = QgsRasterLayer(absolute_address(raster), name)
    layer.setCrs(QgsCoordinateReferenceSystem.fromWkt(raster.grid.crs))
    for band in raster.storage:
        layer.dataProvider().setUserNoDataValue(
            band.number, [QgsRasterRange(*limits) for limits in band.nodata]
        )
    return layer


def _hillshade(dem: Raster) -> QgsRasterLayer:
    layer = _raster_layer(dem, tr("Hillshade"))
    renderer = QgsHillshadeRenderer(layer.dataProvider(), dem.storage[0].number, *SUN)
    renderer.setZFactor(1 / max(dem.grid.metres_per_unit))
    layer.setRenderer(renderer)
    layer.brightnessFilter().setBrightness(45)
    layer.brightnessFilter().setContrast(-20)
    layer.resampleFilter().setZoomedInResampler(QgsBilinearRasterResampler())
    layer.resampleFilter().setZoomedOutResampler(QgsBilinearRasterResampler())
    return layer


def _draw_edge(
    layout: QgsPrintLayout, frame: QgsLayoutItemMap, rings: Sequence[shapely.LinearRing], crs: str
) -> None:
    """Draw rings as lines on the page, since a saved project would not keep a memory layer."""
    source_crs = QgsCoordinateReferenceSystem.fromWkt(crs)
    to_frame = QgsCoordinateTransform(source_crs, frame.crs(), layout.project())
    to_page = frame.layoutToMapCoordsTransform().inverted()[0]
    for ring in rings:
        corners = [to_frame.transform(x, y).toQPointF() for x, y in ring.coords]
        line = QgsLayoutItemPolyline(to_page.map(QPolygonF(corners)), layout)
        line.setSymbol(QgsLineSymbol.createSimple({"color": "black", "width": "0.4"}))
        layout.addLayoutItem(line)


def _add_legend(frame: QgsLayoutItemMap, class_layer: QgsRasterLayer, box: QRectF) -> None:
    legend = _add_item(frame.layout(), QgsLayoutItemLegend(frame.layout()), box)
    legend.setLinkedMap(frame)
    legend.setAutoUpdateModel(False)
    model = legend.model()
    model.rootGroup().clear()
    node = model.rootGroup().addLayer(class_layer)
    # The entries are the band's name and then the classes. Show only those, from Very high down.
    entries = list(range(len(model.layerLegendNodes(node))))
    QgsMapLayerLegendUtils.setLegendNodeOrder(node, entries[-CLASS_COUNT:][::-1])
    model.refreshLayerLegend(node)


def _add_north_arrow(frame: QgsLayoutItemMap, box: QRectF) -> None:
    arrow = _add_item(frame.layout(), QgsLayoutItemPicture(frame.layout()), box)
    arrow.setPicturePath(str(RESOURCES / "icons" / "north.svg"))
    arrow.setLinkedMap(frame)
    arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)


def _add_scale_bar(frame: QgsLayoutItemMap, km: float, box: QRectF) -> None:
    bar = _add_item(frame.layout(), QgsLayoutItemScaleBar(frame.layout()), box)
    bar.setLinkedMap(frame)
    bar.setUnits(Qgis.DistanceUnit.Kilometers)
    bar.setUnitLabel("km")
    bar.setNumberOfSegments(1)
    bar.setNumberOfSegmentsLeft(0)
    bar.setUnitsPerSegment(km)
    bar.setTextFormat(_text_format(points=9))
    bar.resizeToMinimumWidth()


def _add_label(layout: QgsPrintLayout, text: str, box: QRectF, *, points: float) -> None:
    label = _add_item(layout, QgsLayoutItemLabel(layout), box)
    # Text between [% and %] would be run as an expression. An invisible character prevents that.
    label.setText(text.replace("[%", "[\u2060%"))
    label.setTextFormat(_text_format(points=points))


def _add_item(layout: QgsPrintLayout, item: QgsLayoutItem, box: QRectF) -> Any:
    layout.addLayoutItem(item)
    item.attemptSetSceneRect(box)
    return item


def _text_format(*, points: float) -> QgsTextFormat:
    text_format = QgsTextFormat()
    text_format.setSize(points)
    return text_format
