"""One self-contained page for a result record."""

from pathlib import Path

from ..core.job import Job
from ..mapping.classify import CLASS_COLOURS, CLASS_NAMES
from ..sampling.sample import Sample
from . import charts, study_charts
from .drawing import as_data_uri
from .maps import class_map, sample_map
from .results import Record
from .templates import render


def write_report(
    record: Record,
    path: Path,
    job: Job,
    *,
    sample: Sample | None = None,
    classes: Path | None = None,
) -> None:
    page = render(
        "templates/report.html",
        record=record,
        maps={
            "samples": sample and sample_map(sample),
            "classes": classes and class_map(classes, job),
        },
        charts=charts,
        study_charts=study_charts,
        picture=as_data_uri,
        classes=list(zip(CLASS_NAMES, CLASS_COLOURS, strict=True)),
    )
    path.write_text(page, "utf-8")
