"""One section of a report."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.language import tr, tr_noop
from ..core.subject import Subject
from .results import Record

# In the order of a document.
TITLES = {
    "classification": tr_noop("Susceptibility classes"),
    "units": tr_noop("Susceptibility by unit"),
    "types": tr_noop("Susceptibility by landslide type"),
    "training": tr_noop("Model accuracy"),
    "comparison": tr_noop("Model study"),
    "explanation": tr_noop("What drives the model"),
    "lifts": tr_noop("Test against footprints"),
    "assessment": tr_noop("Test against an inventory"),
    "robustness": tr_noop("Robustness of the lift"),
    "calibration": tr_noop("Calibration of the threshold"),
    "applicability": tr_noop("Area of applicability"),
    "uncertainty": tr_noop("Uncertainty of the map"),
    "exposure": tr_noop("Exposure"),
    "audit": tr_noop("Audit of the inputs"),
    "sampling": tr_noop("Samples"),
    "selection": tr_noop("Factor selection"),
    "radar": tr_noop("Radar change"),
    "composite": tr_noop("Sentinel-2 composite"),
    "interpolation": tr_noop("Interpolated surface"),
    "landcover": tr_noop("Land-cover accuracy"),
}


@dataclass(frozen=True)
class Part:
    kind: str
    found: Record
    record: Record
    """The whole of its results file, which for `map` holds several parts."""
    files: Mapping[str, Path]
    """The outputs of its run that are still to be had, by name."""
    subject: Subject
    about_another: str = ""
    """How its subject differs from the report's: 'model', 'scenario', 'ground' or 'breaks'."""

    @property
    def title(self) -> str:
        tests = self.found["footprints"] if self.kind == "lifts" else []
        if tests and all(test["training_landslides"] == "all" for test in tests):
            return tr("Test against the training landslides")
        return tr(TITLES[self.kind])

    @property
    def classes(self) -> Path | None:
        return self.files.get("OUTPUT" if self.record["kind"] == "classification" else "CLASSES")
