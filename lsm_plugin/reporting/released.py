"""Results files of release 0.1.0, brought up to what the report reads today."""

from __future__ import annotations

from dataclasses import asdict, replace

from ..core.subject import Subject
from ..raster.lineage import released_subject
from .results import Record

WITHOUT_A_MODEL = (
    "audit", "sampling", "selection", "comparison", "calibration", "radar", "composite",
    "interpolation", "landcover",
)  # fmt: skip
OF_ITS_TRAINING_GROUND = ("study", "training", "units", "types", "explanation")


def upgraded(record: Record) -> Record:
    """Fill in, as unknown, what that release did not measure or record."""
    if "subject" in record:
        return record
    kind = record["kind"]
    subject = Subject() if kind in WITHOUT_A_MODEL else released_subject(record["provenance"])
    if kind in OF_ITS_TRAINING_GROUND:
        subject = replace(subject, on_training_ground=True)
    if kind in ("study", "classification", "units"):
        subject = subject.with_breaks(record.get("classification", record)["breaks"])
    # That release tied a run's own parts together, but separate runs only by their model.
    vague = kind not in (*WITHOUT_A_MODEL, *OF_ITS_TRAINING_GROUND)
    _fill(kind, record)
    return record | {
        "subject": asdict(subject),
        "is_released": True,
        "subject_is_vague": vague,
        "notes": [],
    }


def _fill(kind: str, found: Record) -> None:
    match kind:
        case "study":
            for key in ("classification", "training"):
                _fill(key, found[key])
            for key, used in (("against_inventory", "all"), ("against_footprints", "")):
                for test in (found[key] or {"footprints": []})["footprints"]:
                    test |= {"slope": None, "training_landslides": used}
        case "classification":
            found |= {"basis": "", "outside_mapped_area": None}
        case "units":
            found["outside_mapped_area"] = None
            _fill("training", found["training"])
        case "types":
            for each in found["trainings"].values():
                _fill("training", each)
        case "training":
            found |= dict.fromkeys(("auc_interval", "slope", "gain_over_slope", "holdout_slope"))
            for event in found["events"]:
                event["auc_slope"] = None
        case "comparison":
            for trial in found["trials"]:
                trial["auc_slope"] = None
        case "lifts":
            for test in found["footprints"]:
                test |= {"slope": None, "training_landslides": ""}
        case "assessment":
            found |= {"auc_slope": None, "test": None}
        case "robustness":
            found |= {"basis": "", "training_landslides": ""}
