"""compare: every combination on shared folds, and resuming."""

import numpy as np
import pytest
from helpers import load
from in_qgis import refused, run
from qgis.core import QgsProcessingFeedback


def compare(region, **parameters):
    inputs = {
        "STACK": region / "stack.tif",
        "INVENTORY": region / "landslides.gpkg",
        "TUNING": "none",
    }
    return run("compare", **inputs | parameters, AREA=region / "mapped_area.gpkg", RESULTS="c.json")


def test_every_combination_is_run_and_the_reference_equals_train(region):
    done = compare(
        region,
        LEARNERS=["logistic", "evidence"],
        STRATEGIES=["plausible", "buffered"],
        RATIOS="1,2",
        FACTOR_SETS="all; elevation; mine=slope,geology",
        BLOCK_SIZES="3000,2000",
        REPORT="c.html",
    )
    found = load("c.json")
    assert len(found["trials"]) == 48
    assert "48 combinations, and up to 360 fits" in done.log
    means = {
        (contrast["axis"], level): found["trials"][index]["spatial"]["auc"]["mean"]
        for contrast in found["contrasts"]
        for level, index in zip(contrast["levels"], contrast["trials"], strict=True)
    }
    assert means["factors", "elevation"] + 0.1 < means["factors", "mine"] < means["factors", "all"]
    assert means["strategy", "buffered"] > means["strategy", "plausible"] + 0.03
    assert done["AUC_SPATIAL"] == max(means["learner", name] for name in ("logistic", "evidence"))
    first = found["trials"][0]
    assert np.trapezoid(first["roc"], dx=0.01) == pytest.approx(
        first["spatial"]["auc"]["mean"], abs=0.003
    )

    compare(region, LEARNERS=["logistic"], FACTOR_SETS="all; terrain; distance; vif", SEEDS="42,1")
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"}
    run("train", **inputs, LEARNER="logistic", TUNING="none", MODEL="m.lsm", RESULTS="m.json")
    for scheme in ("spatial", "random"):
        assert load("c.json")["trials"][0][scheme] == load("m.json")[scheme]


def test_an_interrupted_study_resumes_to_the_same_result(region):
    study = {"LEARNERS": ["logistic", "evidence", "frequency"], "FACTOR_SETS": "all; terrain"}
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda done: done > 60 and feedback.cancel())
    with refused("Cancelled"):
        compare(region, feedback=feedback, **study)
    assert compare(region, **study).log.count("Resuming") == 3
    resumed = load("c.json")
    assert "Resuming" not in compare(region, **study).log
    assert load("c.json") == resumed


def test_wrong_studies(region):
    for words, changed in (
        (("RATIOS", "one"), {"RATIOS": "one"}),
        (("no factor 'rain'",), {"FACTOR_SETS": "wet=rain"}),
        (("combinations", "limit"), {"SEEDS": ",".join(map(str, range(2000)))}),
    ):
        with refused(*words):
            compare(region, **changed)
