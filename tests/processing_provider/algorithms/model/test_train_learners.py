"""`train` and `predict` with each learner, against its library or its formula; and tuning."""

import jenkspy
import numpy as np
import pytest
from helpers import load, point, points_of, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.learning.folds import holdout_split
from lsm.lsm_plugin.learning.learners import svm
from lsm.lsm_plugin.learning.learners.catalogue import ENTRIES
from lsm.lsm_plugin.learning.training_table import TrainingTable
from qgis.core import QgsApplication
from sklearn import metrics
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC


def train(**parameters):
    inputs = {"STACK": "stack.tif", "SAMPLES": "points.gpkg", "TUNING": "none"} | parameters
    outputs = run("train", **inputs, MODEL="m.lsm", RESULTS="m.json")
    run("predict", MODEL="m.lsm", STACK=inputs["STACK"], OUTPUT="map.tif")
    return outputs


@pytest.mark.parametrize("leaf", [1, 5, 150])
def test_a_saved_forest_equals_scikit_learns(case, leaf):
    bands, table, labels, _ = case
    train(LEARNER="forest", HYPERPARAMETERS=f'{{"min_samples_leaf": {leaf}}}', FOLDS=0)
    reference = RandomForestClassifier(300, min_samples_leaf=leaf, random_state=42).fit(
        table, labels
    )
    expected = reference.predict_proba(bands.reshape(3, -1).T)[:, 1]
    np.testing.assert_allclose(read("map.tif").ravel(), expected, atol=1e-6)


def test_a_saved_svm_equals_scikit_learns_and_is_capped(case, monkeypatch):
    bands, table, labels, _ = case
    train(LEARNER="svm", FOLDS=0)
    folds = StratifiedKFold(3, shuffle=True, random_state=42)
    gamma = 1 / (3 * MinMaxScaler().fit_transform(table.astype(float)).var())
    reference = make_pipeline(
        MinMaxScaler(), CalibratedClassifierCV(SVC(C=10, gamma=gamma), cv=folds, ensemble=False)
    )
    expected = reference.fit(table.astype(float), labels).predict_proba(
        bands.reshape(3, -1).T.astype(float)
    )
    np.testing.assert_allclose(read("map.tif").ravel(), expected[:, 1], atol=1e-6)
    monkeypatch.setattr(svm, "MAX_ROWS", 50)
    train(LEARNER="svm", FOLDS=0)
    assert len(np.load("m.lsm")["final/vectors"]) <= 50


def test_weights_of_evidence_and_frequency_ratio_of_a_case_worked_by_hand():
    """Clay has 30 of 40 landslides and 20 of 80 stable points; a half is added to each count."""
    raster(
        "rock.tif",
        np.uint8([[1] * 50 + [2] * 70 + [3]]),
        CategoryNames=["", "clay", "granite", "new"],
    )
    labels = [1] * 30 + [0] * 20 + [1] * 10 + [0] * 60
    vector("points.gpkg", [point(0, n) for n in range(120)], landslide=labels)
    train(STACK="rock.tif", LEARNER="evidence", FOLDS=0, REPORT="r.html")
    clay, granite = load("m.json")["class_tables"]["rock"]
    assert (clay["class"], clay["landslides"], clay["stable"]) == ("clay", 30, 20)
    assert (clay["frequency_ratio"], granite["frequency_ratio"]) == pytest.approx((3, 1 / 3))
    weights = np.log([30.5 / 41 / (20.5 / 81), 10.5 / 41 / (60.5 / 81)])
    assert (clay["positive_weight"], clay["negative_weight"]) == pytest.approx(weights)
    odds = 0.5 * np.exp([*weights, 0])
    np.testing.assert_allclose(read("map.tif")[0, [0, 60, 120]], odds / (1 + odds), rtol=1e-6)
    train(STACK="rock.tif", LEARNER="frequency", FOLDS=0)
    assert read("map.tif")[0, 0] > read("map.tif")[0, 120] > read("map.tif")[0, 60]


def test_aspect_and_amounts_fall_in_their_classes(region):
    train(
        STACK=region / "stack.tif",
        SAMPLES=region / "samples.gpkg",
        LEARNER="evidence",
        FOLDS=0,
        FACTORS="aspect,slope",
    )
    points, tables = (
        points_of(region / "samples.gpkg", region / "stack.tif"),
        load("m.json")["class_tables"],
    )
    aspect = read(region / "stack.tif", "aspect")[points["row"], points["column"]]
    sectors = np.bincount(((aspect + 22.5) // 45 % 8).astype(int), points["landslide"])
    assert [row["landslides"] for row in tables["aspect"]] == sectors.tolist()
    assert [row["landslides"] + row["stable"] for row in tables["slope"]] == pytest.approx(
        [len(aspect) / 10] * 10, abs=1.5
    )


@pytest.mark.parametrize("learner", ["forest", "svm", "evidence", "frequency"])
def test_each_learner_is_tuned_and_maps_its_folds_with_several_draws(region, learner):
    stack = region / "stack.tif"
    run(
        "sample",
        STACK=stack,
        INVENTORY=region / "landslides.gpkg",
        MAX_LANDSLIDES=200,
        DRAWS=3,
        OUTPUT="s.gpkg",
    )
    fixed = '{"n_estimators": 90}' if learner == "forest" else ""
    outputs = train(
        STACK=stack,
        SAMPLES="s.gpkg",
        LEARNER=learner,
        TUNING="random",
        FOLDS=2,
        HYPERPARAMETERS=fixed,
    )
    assert outputs["AUC_SPATIAL"] > 0.72
    run("predict", MODEL="m.lsm", STACK=stack, OUTPUT="map.tif", OUT_OF_FOLD="unseen.tif")
    assert 0.7 < np.corrcoef(read("map.tif").ravel(), read("unseen.tif").ravel())[0, 1] < 1


def test_bayesian_tuning_varies_nine_settings_and_finds_better_ones(case):
    _, table, _, shapes = case
    labels = np.sin(12 * table[:, 0]) > 0  # too many stripes for a few shallow trees
    vector("points.gpkg", shapes, landslide=labels.astype(int).tolist())
    fixed = {"HYPERPARAMETERS": '{"n_estimators": 6}'}
    plain = train(**fixed)["AUC_SPATIAL"]
    assert train(TUNING="bayesian", **fixed)["AUC_SPATIAL"] > plain + 0.03
    results = load("m.json")
    assert len(results["hyperparameters"]) == 9
    train(TUNING="bayesian", threads=1, **fixed)
    assert load("m.json") == results


def test_the_single_split_is_scored_with_high_and_very_high_as_positive(case):
    _, table, labels, _ = case
    outputs = train(LEARNER="logistic", HOLDOUT=30, REPORT="r.html")
    training, test = holdout_split(TrainingTable(table, labels, *[None] * 6), 0.3, 42)
    assert test.sum() == 180
    reference = make_pipeline(
        MinMaxScaler(), LogisticRegression(C=10, solver="newton-cholesky", tol=1e-8)
    ).fit(table[training].astype(float), labels[training])
    predicted = reference.predict_proba(table.astype(float))[:, 1]
    high = predicted > jenkspy.jenks_breaks(predicted, n_classes=5)[3]
    assert outputs["AUC_HOLDOUT"] == pytest.approx(
        metrics.roc_auc_score(labels[test], predicted[test])
    )
    assert load("m.json")["holdout"]["f1"] == pytest.approx(
        metrics.f1_score(labels[test], high[test])
    )


def test_shuffled_labels_and_many_noise_factors_stay_at_chance():
    """Also on a stack that `select` thinned with those very labels."""
    raster("stack.tif", np.stack([smooth(seed, (100, 100), 0.3) for seed in range(300)]))
    nested, thinned, leaky, mapped = [], [], [], []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        cells = np.column_stack(np.divmod(rng.choice(10_000, 150, replace=False), 100))
        vector(
            "points.gpkg",
            [point(*cell) for cell in cells],
            landslide=rng.permutation([0, 1] * 75).tolist(),
        )
        quick = {"LEARNER": "logistic", "TUNING": "random"}
        nested.append(train(SELECTION="anova", **quick)["AUC_SPATIAL"])
        kept = run(
            "select", STACK="stack.tif", SAMPLES="points.gpkg", METHOD="anova", OUTPUT="kept.tif"
        )["FACTORS"]
        thinned.append(train(STACK="kept.tif", **quick)["AUC_SPATIAL"])
        run("predict", MODEL="m.lsm", STACK="kept.tif", OUTPUT="map.tif", OUT_OF_FOLD="unseen.tif")
        labels = points_of("points.gpkg", "stack.tif")["landslide"]
        mapped.append(metrics.roc_auc_score(labels, read("unseen.tif")[tuple(cells.T)]))
        leaky.append(train(FACTORS=kept, **quick)["AUC_SPATIAL"])
    assert np.mean(nested) == pytest.approx(0.5, abs=0.06)
    assert np.mean(thinned) == pytest.approx(0.5, abs=0.06)
    assert np.mean(mapped) == pytest.approx(0.5, abs=0.06)
    assert np.mean(leaky) > 0.7


def test_very_rare_landslides_are_still_learnt():
    bands = np.stack([smooth(seed, (250, 250), 2) for seed in range(3)])
    cells = np.random.default_rng(0).permutation(np.argwhere(bands[0] > 2))[:20]
    inventory = vector("slides.gpkg", [point(*cell) for cell in cells])
    run(
        "sample",
        STACK=raster("stack.tif", bands),
        INVENTORY=inventory,
        STRATEGY="all",
        OUTPUT="points.fgb",
    )
    train(SAMPLES="points.fgb", LEARNER="logistic", FOLDS=2)
    results = load("m.json")["spatial"]
    assert results["auc"]["mean"] > 0.9
    assert results["f1"]["mean"] > 0
    train(
        SAMPLES="points.fgb", LEARNER="svm", FOLDS=0, HYPERPARAMETERS='{"class_weight": "balanced"}'
    )
    assert np.median(read("map.tif")[tuple(cells.T)]) > np.quantile(read("map.tif"), 0.9)


def test_wrong_settings(case):
    for learner, text, word in (
        ("forest", '{"max_features": -3}', "max_features"),
        ("svm", '{"gamma": "auto"}', "gamma"),
        ("evidence", '{"bins": 1}', "bins"),
    ):
        with refused(word):
            train(LEARNER=learner, HYPERPARAMETERS=text)


def test_the_dialog_offers_and_describes_every_learner():
    learner = (
        QgsApplication.processingRegistry()
        .algorithmById("lsm:train")
        .parameterDefinition("LEARNER")
    )
    assert learner.options() == [entry.word for entry in ENTRIES]
    assert all(entry.help in learner.help() for entry in ENTRIES)
