"""The list of all kinds of result."""

from importlib import import_module

from .base import ResultSection

# Each kind, which is also the name of its module, and its class, in the order of a report.
SECTIONS = {
    "classification": "ClassificationSection",
    "units": "UnitsSection",
    "types": "TypesSection",
    "training": "TrainingSection",
    "comparison": "ComparisonSection",
    "explanation": "ExplanationSection",
    "lifts": "LiftsSection",
    "assessment": "AssessmentSection",
    "robustness": "RobustnessSection",
    "calibration": "CalibrationSection",
    "applicability": "ApplicabilitySection",
    "uncertainty": "UncertaintySection",
    "exposure": "ExposureSection",
    "audit": "AuditSection",
    "sampling": "SamplingSection",
    "selection": "SelectionSection",
    "radar": "RadarSection",
    "composite": "CompositeSection",
    "interpolation": "InterpolationSection",
    "landcover": "LandcoverSection",
}


def section_class(kind: str) -> type[ResultSection]:
    """Import the section of one kind. The others, and the libraries behind them, stay unloaded."""
    return getattr(import_module(f".{kind}", __package__), SECTIONS[kind])
