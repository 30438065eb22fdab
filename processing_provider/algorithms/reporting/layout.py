from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsProject

from ....lsm_plugin.core.errors import InputError
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm
from ...framework.dem_input import as_one, dem, tiles_to_shade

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
        yield dem("For the hillshade.", optional=True)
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
        from ....lsm_plugin.mapping.codes import read_codes
        from ....lsm_plugin.raster.classes import CLASSES
        from ....lsm_plugin.raster.runner import overview, scan
        from ...gui.print_layout import add_layout, export, save_project

        if (path := run.out.optional_path("OUTPUT")) and path.suffix.lower() not in (
            ".pdf",
            ".png",
        ):
            raise InputError("The printed map must be a PDF or a PNG file.")
        classes, tiles = run.raster("CLASSES"), tiles_to_shade(run)
        list(
            scan(
                lambda tile: len(read_codes(classes.single(), tile, CLASSES)),
                classes.grid,
                run.job.part(0, 0.3),
            )
        )
        if tiles:  # QGIS would draw a damaged file blank
            overview(as_one(run, tiles), run.job.part(0.3, 0.4))
        page = classes, tiles, run.text("TITLE") or tr("Landslide susceptibility")
        own = QgsProject(None, Qgis.ProjectCapabilities())
        layout = add_layout(own, *page)
        if path := run.out.optional_path("OUTPUT"):
            export(layout, path)
        if path := run.out.optional_path("PROJECT"):
            save_project(own, path)
        name = (
            add_layout(run.context.project(), *page).name()
            if run.context.project()
            else layout.name()
        )
        own.clear()
        return {"LAYOUT": name}
