"""Brings the results files of earlier versions up to what a report reads today.

This is the only place that knows how they differ. It runs before their structure is checked, so it
must not rely on that structure.
"""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

from ..core.subject import Subject
from ..raster.lineage import legacy_subject
from .results import STUDY, Record, RunProvenance
from .schema import NOT_RECORDED, decode

KINDS_WITHOUT_A_MODEL = (
    "audit", "sampling", "selection", "comparison", "calibration", "radar", "composite",
    "interpolation", "landcover",
)  # fmt: skip
KINDS_ON_TRAINING_GROUND = (STUDY, "training", "units", "types", "explanation")


def _under(prefix: str, additions: Record) -> Record:
    return {f"{prefix}.{path}": value for path, value in additions.items()}


_CLASSIFICATION = {"basis": "", "outside_mapped_area": NOT_RECORDED}
_TRAINING = dict.fromkeys(
    ("auc_interval", "slope", "gain_over_slope", "holdout_slope", "events.*.auc_slope"),
    NOT_RECORDED,
) | {"blocks_too_small": False}
_LIFTS = {"footprints.*.slope": NOT_RECORDED, "footprints.*.training_landslides": ""}
# For each kind of result, the keys that release 0.1.0 lacked. A * is every item of a list or dict.
ADDED_SINCE_FIRST_RELEASE: dict[str, Record] = {
    "classification": _CLASSIFICATION,
    "training": _TRAINING,
    "lifts": _LIFTS,
    "units": {"outside_mapped_area": NOT_RECORDED} | _under("training", _TRAINING),
    "types": _under("trainings.*", _TRAINING),
    "comparison": {"trials.*.auc_slope": NOT_RECORDED},
    "assessment": {
        "auc_slope": NOT_RECORDED,
        "test": NOT_RECORDED,
        "breaks": NOT_RECORDED,
        "basis": "",
    },
    "robustness": {"basis": "", "training_landslides": ""},
    STUDY: _under("classification", _CLASSIFICATION)
    | _under("training", _TRAINING)
    | _under("against_footprints", _LIFTS)
    | _under("against_inventory", _LIFTS | {"footprints.*.training_landslides": "all"}),
}


def upgrade(record: Record) -> None:
    """Fill in what an earlier version did not write. The record is changed in place.

    Raises
    ------
    StructureError
        If the values that the missing ones are derived from are damaged.
    """
    if "subject" not in record:
        _upgrade_first_release(record)
    elif "findings_verdict" not in record and _subject_in(record).scenario:
        # These files hold the verdict only with the scenario's notice as its first line.
        verdict = decode(str, record.get("verdict"), "verdict")
        record["findings_verdict"] = verdict.partition("\n")[2]


def _subject_in(record: Record) -> Subject:
    return decode(Subject, record["subject"], "subject")


def _upgrade_first_release(record: Record) -> None:
    kind = record["kind"]
    record["subject"] = asdict(_first_release_subject(record))
    record["notes"] = []
    record["from_first_release"] = True
    # That release tied the stages of one run together, but separate runs only by their model.
    record["subject_is_vague"] = kind not in (*KINDS_WITHOUT_A_MODEL, *KINDS_ON_TRAINING_GROUND)
    for path, value in ADDED_SINCE_FIRST_RELEASE.get(kind, {}).items():
        _fill_in(record, path.split("."), value)


def _first_release_subject(record: Record) -> Subject:
    kind = record["kind"]
    if kind in KINDS_WITHOUT_A_MODEL:
        return Subject()
    decode(RunProvenance, record.get("provenance"), "provenance")  # only to check it
    subject = legacy_subject(record["provenance"])
    if kind in KINDS_ON_TRAINING_GROUND:
        subject = replace(subject, on_training_ground=True)
    if kind in (STUDY, "classification", "units"):
        classes = decode(dict[str, Any], record.get("classification", record), "classification")
        subject = subject.with_breaks(decode(list[float], classes.get("breaks"), "breaks"))
    return subject


def _fill_in(data: Any, keys: list[str], value: Any) -> None:
    """Set the value at a path of keys, unless it is there or the path leads nowhere."""
    key, *deeper_keys = keys
    if key == "*" and isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            _fill_in(item, deeper_keys, value)
    elif isinstance(data, dict) and deeper_keys:
        _fill_in(data.get(key), deeper_keys, value)
    elif isinstance(data, dict):
        data.setdefault(key, value)
