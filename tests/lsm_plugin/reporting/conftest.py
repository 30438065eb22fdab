"""Results files for the tests of reports."""

import json
from pathlib import Path

import pytest
from helpers import ROOT, load
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.reporting.compose import study_document
from lsm.lsm_plugin.reporting.figures.maps import MapContext
from lsm.lsm_plugin.reporting.reading import read_sections

# The findings of the kinds that the released study has no file for.
OTHER_FINDINGS = {
    "radar": {
        "coverage": 1,
        "mean_coherence_loss": 0.25,
        "mean_backscatter_change": None,
        "pairs": [
            {
                "direction": "ascending",
                "time": "17:06",
                "channel": "VV",
                "before": ["2023-05-01"],
                "after": ["2023-05-25"],
                "masked": True,
            }
        ],
    },
    "composite": {
        "coverage": 0.9,
        "cells_by_views": [10, 60, 30],
        "scenes": [{"id": "S2A", "day": "2023-05-23", "cloud": None, "offset": -0.1}],
    },
    "interpolation": {
        "gauges": 2,
        "rmse": 2,
        "mae": 2,
        "bias": 0,
        "rmse_of_mean": 2,
        "observed": [1, 3],
        "left_out": [3, 1],
    },
    "landcover": {
        "accuracy": None,
        "kappa": None,
        "classes": [
            {"name": "Forest", "polygons": 1, "cells": 40, "recall": None, "precision": None}
        ],
        "confusion": [[0]],
    },
}


@pytest.fixture
def record():
    """Return the content of a results file of any kind, as release 0.1.0 wrote it."""

    def record_of_kind(kind):
        released = ROOT / "tests/released/bfe8938"
        if kind in OTHER_FINDINGS:
            return load(released / "audit.json") | {"kind": kind, **OTHER_FINDINGS[kind]}
        return load(released / f"{kind}.json")

    return record_of_kind


@pytest.fixture
def document_of():
    """Write records as files, and return the document that they are read into."""

    def compose(*records):
        paths = [Path(f"results_{number}.json") for number in range(len(records))]
        for path, content in zip(paths, records, strict=True):
            path.write_text(json.dumps(content), "utf-8")
        return study_document(read_sections(paths), MapContext(Job()))

    return compose
