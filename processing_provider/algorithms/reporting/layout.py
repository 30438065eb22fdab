"""The `layout` algorithm: a printable map of the classes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsProject

from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import dem_parameter, mosaic_of_tiles, open_hillshade_tiles

if TYPE_CHECKING:
    from ...framework.run import Run


class Layout(Algorithm):
    """Lays the classes out on an A4 page, over a hillshade, with a legend, scale and north arrow.

    The layout is added to the open project, where the layout designer can change it. It can also
    be exported at once, or saved as a project of its own.
    """

    title = "Print layout of the map"
    keywords = "pdf, print, legend, hillshade"

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        # Layouts live on the main thread.
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def declare(self) -> Iterator[Any]:
        yield shared.classes()
        yield dem_parameter("For the hillshade.", optional=True)
        yield p.text("TITLE", "Title", "Such as the name of the municipality.")
        yield p.file_out(
            "OUTPUT", "Printed map", "PDF files (*.pdf);;PNG files (*.png)", "on request"
        )
        yield p.file_out(
            "PROJECT", "Project with the layout", "QGIS projects (*.qgz)", "on request"
        )
        yield p.text_out("LAYOUT", "The name of the layout")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.language import tr
        from ....lsm_plugin.mapping.codes import read_classes
        from ....lsm_plugin.raster.runner import scan_tiles, thumbnail
        from ...gui.print_layout import add_layout, export_layout, save_project

        picture_path = run.out.optional_path("OUTPUT")
        if picture_path and picture_path.suffix.lower() not in (".pdf", ".png"):
            raise InputError("The printed map must be a PDF or a PNG file.")
        classes = run.raster("CLASSES")
        dem_tiles = open_hillshade_tiles(run)

        # QGIS would draw a damaged raster blank, so both are read here, where that is refused.
        checking_classes, checking_dem, _drawing = run.job.split(3, 1, 6)
        band = classes.require_one_band()
        list(
            scan_tiles(
                lambda tile: len(read_classes(band, tile)),
                classes.grid,
                checking_classes,
            )
        )
        if dem_tiles:
            thumbnail(mosaic_of_tiles(run, dem_tiles), checking_dem)

        title = run.text("TITLE") or tr("Landslide susceptibility")
        add_layout_to = partial(add_layout, classes=classes, dem_tiles=dem_tiles, title=title)
        # The files are made from a project of their own, which has none of the user's layers.
        new_project = QgsProject(None, Qgis.ProjectCapabilities())
        layout = add_layout_to(new_project)
        if picture_path:
            export_layout(layout, picture_path)
        if project_path := run.out.optional_path("PROJECT"):
            save_project(new_project, project_path)
        if open_project := run.context.project():
            layout = add_layout_to(open_project)
        name = layout.name()
        new_project.clear()
        return {"LAYOUT": name}
