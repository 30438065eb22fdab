"""Self-contained pages: one for a result, and one document for a whole study."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
from matplotlib.figure import Figure

from ..core.job import Job
from ..core.language import language_code, tr
from ..raster.classes import CLASS_COLOURS, CLASS_NAMES, UNIT_CLASS_COLOURS, UNIT_CLASS_NAMES
from ..raster.source import Source
from ..sampling.sample import Sample
from . import charts, study_charts, validation_charts
from .belonging import arranged
from .drawing import as_data_uri
from .exports import Exports
from .maps import layer_map, sample_map
from .methods import methods
from .part import Part
from .parts import damaged, parts_of
from .results import Record
from .summary import OTHERS, limits, mixed, verdicts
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
        write_document(arranged(parts), "", path, job, heights, None, sample)
    else:
        page = _render(
            "report",
            job,
            heights,
            None,
            sample,
            part=parts[0],
            title=_titled(parts[0].title, parts),
            notices=parts[0].subject.notices(),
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
    """Write parts that are `arranged` as one page. Figures and tables also go into `folder`."""
    exports = Exports(folder) if folder else None
    records = list({id(part.record): part.record for part in parts}.values())
    try:
        own = [part for part in parts if not part.about_another]
        paragraphs, references = methods(own)
        page = _render(
            "document",
            job,
            heights,
            exports,
            sample,
            title=_titled(title or tr("Landslide susceptibility map"), own),
            notices=list(dict.fromkeys(text for part in own for text in part.subject.notices())),
            others={difference: tr(words) for difference, words in OTHERS.items()},
            parts=parts,
            records=records,
            verdicts=list(verdicts(own)),
            limits=list(dict.fromkeys([*limits(own), *mixed(parts)])),
            warnings=list(dict.fromkeys(text for record in records for text in record["warnings"])),
            notes=list(dict.fromkeys(text for record in records for text in record["notes"])),
            methods=paragraphs,
            references=references,
        )
    except (jinja2.UndefinedError, LookupError, TypeError, ValueError) as error:
        raise damaged(", ".join(str(record["kind"]) for record in records), error) from error
    if exports:
        exports.finish(page)
    path.write_text(page, "utf-8")


def _legend(part: Part) -> list[tuple[str, str]]:
    if part.kind == "units" or part.found.get("of_units"):
        return list(zip(UNIT_CLASS_NAMES, UNIT_CLASS_COLOURS, strict=True))
    return list(zip(CLASS_NAMES, CLASS_COLOURS, strict=True))


def _titled(title: str, parts: Sequence[Part]) -> str:
    is_scenario = any(part.subject.scenario for part in parts)
    return tr("{title} (scenario)", title=title) if is_scenario else title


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
        legend_of=_legend,
        **values,
    )
