"""Writes a document as one self-contained HTML page."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.job import Job
from ..raster.source import Source
from .belonging import arrange_sections
from .compose import result_document, study_document
from .document import Document, Figure
from .figures.maps import MapContext
from .figures.pictures import draw_pictures
from .reading import sections_of
from .results import STUDY, Record
from .templates import render

if TYPE_CHECKING:
    from ..sampling.sample import Sample


def write_html(document: Document, pictures: Mapping[Figure, bytes], path: Path) -> None:
    """Write the page, with its styles and pictures inside it. All of its text is escaped.

    `pictures` holds the PNG of each figure, as `draw_pictures` returns them.
    """
    page = render(
        "templates/page.html",
        document=document,
        type_of=lambda item: type(item).__name__,
        base64_of=lambda figure: base64.b64encode(pictures[figure]).decode(),
    )
    path.write_text(page, "utf-8")


def write_report(
    record: Record,
    path: Path,
    job: Job,
    *,
    files: Mapping[str, Path],
    sample: Sample | None,
    heights: Source | None,
) -> None:
    """Write the REPORT output of a run, from the record that the run has just made.

    Parameters
    ----------
    files
        The outputs of the run, by parameter name. Its maps are drawn from them.
    sample
        The points to draw on a map, if the run sampled any.
    heights
        Heights in metres, for a hillshade under the maps.
    """
    sections = sections_of(record, {name: file for name, file in files.items() if file.exists()})
    maps = MapContext(job.quiet, heights=heights, sample=sample)
    if record["kind"] == STUDY:
        document = study_document(arrange_sections(sections), maps)
    else:
        document = result_document(sections[0], maps)
    write_html(document, draw_pictures(document, job), path)
