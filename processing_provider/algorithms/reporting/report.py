"""The `report` algorithm: one document from the results files of a study."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework.base import Algorithm
from ...framework.dem_input import dem_parameter, mosaic_of_tiles, open_hillshade_tiles

if TYPE_CHECKING:
    from ...framework.run import Run


class Report(Algorithm):
    """Puts the results of a whole study into one document to hand over: the verdict and limits in a
    planner's words, the map, every test that was run, and the methods with their references.

    Give it the results files (JSON) of the other algorithms. It finds their maps where they were
    written, or beside those files. The page is self-contained, and prints to PDF from a browser.
    """

    title = "Report on a study"
    keywords = "document, html, pdf, methods, figures, tables"

    def declare(self) -> Iterator[Any]:
        about = (
            "Written by the other algorithms as RESULTS. Those of "
            "'Map landslide susceptibility' are enough."
        )
        yield p.layers("INPUTS", "Results files", about, p.FILES, optional=False)
        yield dem_parameter(
            "For the hillshade. By default, the DEM that the study was made from.", optional=True
        )
        yield p.text("TITLE", "Title", "Such as the name of the municipality.")
        yield p.file_out("OUTPUT", "Report", "HTML files (*.html)")
        yield p.folder_out("FIGURES", "Figures and tables, as files", "on request")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.belonging import mismatch_warnings
        from ....lsm_plugin.reporting.compose import study_document
        from ....lsm_plugin.reporting.exports import CONTENTS, Exporter, earlier_exports
        from ....lsm_plugin.reporting.figures.maps import MapContext
        from ....lsm_plugin.reporting.figures.pictures import draw_pictures
        from ....lsm_plugin.reporting.html import write_html
        from ....lsm_plugin.reporting.reading import find_heights, read_sections

        sections = read_sections(run.files("INPUTS"))
        dem_tiles = open_hillshade_tiles(run)
        for warning in mismatch_warnings(sections):
            run.job.warn("{verdict}", verdict=warning)
        for section in sections:
            run.protect([str(path) for path in section.files.values()], section.kind)
            if section.lacks_map:
                run.job.warn(
                    "The classes were not saved as a raster, or have been moved or replaced, so "
                    "the report has no map. Put them beside their results."
                )
        exporter = None
        if staged_folder := run.out.optional_folder("FIGURES", CONTENTS):
            chosen_folder = Path(run.out.results["FIGURES"])
            run.out.remove_on_success(chosen_folder / CONTENTS, earlier_exports(chosen_folder))
            exporter = Exporter(staged_folder)

        heights = mosaic_of_tiles(run, dem_tiles) if dem_tiles else find_heights(sections)
        maps = MapContext(run.job.quiet, heights=heights)
        document = study_document(sections, maps, run.text("TITLE"))
        pictures = draw_pictures(document, run.job, exporter.add_figure if exporter else None)
        write_html(document, pictures, run.out.path("OUTPUT"))
        if exporter:
            exporter.finish(document)
        return {}
