"""One section of a report."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.language import phrase, say
from ..core.subject import Subject
from .results import Record

# In the order of a document.
TITLES = {
    "classification": phrase("Susceptibility classes"),
    "units": phrase("Susceptibility by unit"),
    "types": phrase("Susceptibility by landslide type"),
    "training": phrase("Model accuracy"),
    "comparison": phrase("Model study"),
    "explanation": phrase("What drives the model"),
    "lifts": phrase("Test against footprints"),
    "assessment": phrase("Test against an inventory"),
    "robustness": phrase("Robustness of the lift"),
    "calibration": phrase("Calibration of the threshold"),
    "applicability": phrase("Area of applicability"),
    "uncertainty": phrase("Uncertainty of the map"),
    "exposure": phrase("Exposure"),
    "audit": phrase("Audit of the inputs"),
    "sampling": phrase("Samples"),
    "selection": phrase("Factor selection"),
    "radar": phrase("Radar change"),
    "composite": phrase("Sentinel-2 composite"),
    "interpolation": phrase("Interpolated surface"),
    "landcover": phrase("Land-cover accuracy"),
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
            return say("Test against the training landslides")
        return say(TITLES[self.kind])

    @property
    def classes(self) -> Path | None:
        return self.files.get("OUTPUT" if self.record["kind"] == "classification" else "CLASSES")
