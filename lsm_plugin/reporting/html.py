"""Self-contained pages: one for a result, and one document for a whole study."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

from ..core.job import Job
from ..core.language import language_code, say
from ..mapping.classify import CLASS_COLOURS, CLASS_NAMES
from ..raster.source import Source
from ..sampling.sample import Sample
from . import charts, study_charts, validation_charts
from .drawing import as_data_uri
from .exports import Exports
from .maps import layer_map, sample_map
from .methods import methods
from .parts import TITLES, Part, damaged, parts_of
from .results import Record
from .summary import limits, mixed, verdicts
from .templates import render


def write_report(
    record: Record,
    path: Path,
    job: Job,
    files: Mapping[str, Path],
    sample: Sample | None,
    heights: Source | None,
) -> None:
    """`files` are the run's outputs, by name."""
    parts = parts_of(record, {name: file for name, file in files.items() if file.exists()})
    if record["kind"] == "study":
        write_document(parts, "", path, job, heights, None, sample)
    else:
        page = _render(
            "report", job, heights, None, sample, part=parts[0], title=say(TITLES[record["kind"]])
        )
        path.write_text(page, "utf-8")


def write_document(
    parts: Sequence[Part],
    title: str,
    path: Path,
    job: Job,
    heights: Source | None,
    folder: Path | None,
    sample: Sample | None = None,
) -> None:
    """Figures and tables also go into `folder`, if there is one."""
    exports = Exports(folder) if folder else None
    records = list({id(part.record): part.record for part in parts}.values())
    try:
        own = [part for part in parts if not part.of_another_map]
        paragraphs, references = methods(own)
        page = _render(
            "document",
            job,
            heights,
            exports,
            sample,
            title=title or say("Landslide susceptibility map"),
            parts=parts,
            records=records,
            verdicts=list(verdicts(own)),
            limits=list(dict.fromkeys([*limits(own), *mixed(parts)])),
            warnings=list(dict.fromkeys(text for record in records for text in record["warnings"])),
            methods=paragraphs,
            references=references,
        )
    except (jinja2.UndefinedError, LookupError, TypeError, ValueError) as error:
        raise damaged(", ".join(str(record["kind"]) for record in records), error) from error
    if exports:
        exports.finish(page)
    path.write_text(page, "utf-8")


def _render(
    name: str,
    job: Job,
    heights: Source | None,
    exports: Exports | None,
    sample: Sample | None,
    **values: object,
) -> str:
    def picture(figure: Figure, caption: str) -> str:
        job.check_cancelled()
        address = as_data_uri(figure)
        if exports:
            exports.figure(figure, caption)
        return address

    return render(
        f"templates/{name}.html",
        language=language_code(),
        sample_map=sample and sample_map(sample),
        raster_map=lambda path: layer_map(path, job, heights) if path else None,
        charts=charts,
        study_charts=study_charts,
        validation_charts=validation_charts,
        picture=picture,
        titles={kind: say(title) for kind, title in TITLES.items()},
        classes=list(zip(CLASS_NAMES, CLASS_COLOURS, strict=True)),
        **values,
    )
