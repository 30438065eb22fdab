"""One self-contained page for a result record."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from ..core.job import Job
from ..core.language import phrase, say
from ..mapping.classify import CLASS_COLOURS, CLASS_NAMES
from ..sampling.sample import Sample
from . import charts, study_charts, validation_charts
from .drawing import as_data_uri
from .maps import layer_map, sample_map
from .results import Record
from .templates import render

TITLES = {
    "study": phrase("Landslide susceptibility map"),
    "interpolation": phrase("Interpolated surface"),
    "composite": phrase("Sentinel-2 composite"),
    "landcover": phrase("Land-cover accuracy"),
    "selection": phrase("Factor selection"),
    "comparison": phrase("Model study"),
    "explanation": phrase("What drives the model"),
    "sampling": phrase("Samples"),
    "training": phrase("Model accuracy"),
    "classification": phrase("Susceptibility classes"),
    "lifts": phrase("Test against footprints"),
    "assessment": phrase("Test against an inventory"),
    "audit": phrase("Audit of the inputs"),
    "applicability": phrase("Area of applicability"),
    "uncertainty": phrase("Uncertainty of the map"),
    "units": phrase("Susceptibility by unit"),
    "types": phrase("Susceptibility by landslide type"),
    "exposure": phrase("Exposure"),
    "radar": phrase("Radar change"),
    "calibration": phrase("Calibration of the threshold"),
    "robustness": phrase("Robustness of the lift"),
}


def write_report(
    record: Record, path: Path, job: Job, files: Mapping[str, Path], sample: Sample | None
) -> None:
    """`files` are the run's outputs, by name."""

    def raster_map(name: str) -> Figure | None:
        return layer_map(files[name], job) if name in files and files[name].exists() else None

    page = render(
        "templates/report.html",
        record=record,
        sample_map=sample and sample_map(sample),
        raster_map=raster_map,
        charts=charts,
        study_charts=study_charts,
        validation_charts=validation_charts,
        picture=lambda figure, _: as_data_uri(figure),
        titles={kind: say(title) for kind, title in TITLES.items()},
        classes=list(zip(CLASS_NAMES, CLASS_COLOURS, strict=True)),
    )
    path.write_text(page, "utf-8")
