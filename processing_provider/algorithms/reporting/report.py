from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework.base import Algorithm
from ...framework.dem_input import as_one, dem, tiles_to_shade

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
        about = "Written by the other algorithms as RESULTS. Those of the main job are enough."
        yield p.layers("INPUTS", "Results files", about, p.FILES, optional=False)
        yield dem("For the hillshade. By default the study's own.", optional=True)
        yield p.text("TITLE", "Title", "Such as the name of the municipality.")
        yield p.file_out("OUTPUT", "Report", "HTML files (*.html)")
        yield p.folder_out("FIGURES", "Figures and tables, as files", "on request")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.reporting.exports import CONTENTS, earlier_exports
        from ....lsm_plugin.reporting.html import write_document
        from ....lsm_plugin.reporting.parts import own_heights, read_parts
        from ....lsm_plugin.reporting.summary import mixed

        parts, tiles = read_parts(run.files("INPUTS")), tiles_to_shade(run)
        for text in mixed(parts):
            run.job.warn("{verdict}", verdict=text)
        for part in parts:
            run.protect(list(map(str, part.files.values())), part.kind)
            if part.kind in ("classification", "units") and not part.classes:
                run.job.warn(
                    "The classes were not saved as a raster, or have been moved or replaced, so "
                    "the report has no map. Put them beside their results."
                )
        heights = as_one(run, tiles) if tiles else own_heights(parts)
        folder = run.out.optional_folder("FIGURES", CONTENTS)
        if folder:
            chosen = Path(run.out.results["FIGURES"])
            run.out.retire(chosen / CONTENTS, earlier_exports(chosen))
        write_document(parts, run.text("TITLE"), run.out.path("OUTPUT"), run.job, heights, folder)
        return {}
