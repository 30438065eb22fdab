"""`train`: folds, tuning, accuracy and refusals."""

import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import load, points_of, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.learning.model import load_model
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from xgboost import XGBClassifier

SHAPE = (100, 100)
LOGISTIC = {"LEARNER": "logistic", "TUNING": "none"}
SMALL_TREES = {"TUNING": "none", "HYPERPARAMETERS": '{"n_estimators": 30}'}


def train(samples="points.gpkg", stack="stack.tif", **parameters):
    return run("train", STACK=stack, SAMPLES=samples, MODEL="m.lsm", RESULTS="m.json", **parameters)


def stored(name):
    with zipfile.ZipFile("m.lsm") as archive:
        return np.load(io.BytesIO(archive.read(f"{name}.npy")))


@pytest.mark.parametrize("learner", ["logistic", "xgboost"])
def test_map_and_folds_equal_the_librarys(case, learner):
    bands, table, labels, _ = case
    if learner == "logistic":
        outputs, table = train(**LOGISTIC), table.astype(float)
        reference = make_pipeline(
            MinMaxScaler(), LogisticRegression(C=10, solver="newton-cholesky", tol=1e-8)
        )
    else:
        outputs = train(**SMALL_TREES)
        reference = XGBClassifier(**load("m.json")["hyperparameters"], random_state=42)
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="map.tif", OUT_OF_FOLD="unseen.tif")
    expected = reference.fit(table, labels).predict_proba(bands.reshape(3, -1).T)[:, 1]
    np.testing.assert_allclose(read("map.tif").ravel(), expected, atol=1e-6)

    folds, places, areas = stored("training/folds"), points_of("points.gpkg", "stack.tif"), []
    unseen = read("unseen.tif")[places["row"], places["column"]]
    for fold in range(5):
        test = folds == fold
        expected = reference.fit(table[~test], labels[~test]).predict_proba(table[test])[:, 1]
        np.testing.assert_allclose(unseen[test], expected, atol=1e-6)
        areas.append(metrics.roc_auc_score(labels[test], expected))
    assert outputs["AUC_SPATIAL"] == pytest.approx(np.mean(areas))
    results = load("m.json")
    assert results["spatial"]["auc"]["deviation"] == pytest.approx(np.std(areas, ddof=1))
    assert results["optimism_gap"] == pytest.approx(outputs["AUC_RANDOM"] - outputs["AUC_SPATIAL"])


def test_blocks_and_groups_stay_in_one_fold(case):
    _, _, labels, shapes = case
    train(**LOGISTIC)
    size, places = load("m.json")["block_metres"], points_of("points.gpkg", "stack.tif")
    blocks = (places["row"] + 0.5) * 30 // size * 100 + (places["column"] + 0.5) * 30 // size
    folds = stored("training/folds")
    assert len(set(zip(blocks, folds, strict=True))) == len(set(blocks))
    assert min(len(set(blocks[labels & (folds == fold)])) for fold in range(5)) >= 3

    groups = (places["row"] // 7 * 20 + places["column"] // 7).tolist()
    vector("grouped.gpkg", shapes, landslide=labels.astype(int).tolist(), slide=groups)
    train("grouped.gpkg", GROUP_FIELD="slide", **LOGISTIC)
    assert len(set(zip(groups, stored("training/folds"), strict=True))) == len(set(groups))


def test_spatial_folds_see_through_memorised_places(case):
    """Labels in patches that no factor causes, and smooth factors that give the place away."""
    shapes, places = case[3], points_of("points.gpkg", "stack.tif")
    labels = smooth(9, SHAPE, 4)[places["row"], places["column"]] > 0
    raster("smooth.tif", np.stack([smooth(seed, SHAPE, 10) for seed in range(10, 16)]))
    vector("patches.gpkg", shapes, landslide=labels.astype(int).tolist())
    outputs = train("patches.gpkg", "smooth.tif", TUNING="none")
    assert outputs["AUC_RANDOM"] > 0.8
    assert outputs["AUC_SPATIAL"] < outputs["AUC_RANDOM"] - 0.15


def test_the_search_finds_a_setting_that_is_clearly_better(case):
    """With eight trees, only the faster rate and the deeper ones can learn a chequerboard."""
    _, table, _, shapes = case
    labels = (table[:, 0] > 0) ^ (table[:, 1] > 0) ^ (table[:, 2] > 0)
    vector("parity.gpkg", shapes, landslide=labels.astype(int).tolist())
    fixed = {"HYPERPARAMETERS": '{"n_estimators": 8}'}
    plain = train("parity.gpkg", TUNING="none", **fixed)["AUC_SPATIAL"]
    assert train("parity.gpkg", **fixed)["AUC_SPATIAL"] > plain + 0.05
    assert all(each["max_depth"] > 4 for each in load("m.json")["fold_hyperparameters"])


def test_constraints_may_be_json_lists(case):
    lists = {"monotone_constraints": [-1, 0, 0], "interaction_constraints": [[0], [1, 2]]}
    train(HYPERPARAMETERS=json.dumps(lists | {"n_estimators": 20}), FOLDS=0, SEARCH_SETTINGS=2)
    columns = np.zeros((3, 50), np.float32)
    columns[0] = np.linspace(-3, 3, 50)  # unconstrained, the map rises with it
    assert np.all(np.diff(load_model(Path("m.lsm")).predictor.margins(columns)) <= 0)


@pytest.mark.parametrize("words", [("no", "Yes"), ("FALSE", "TRUE"), ("0,0", "1,0"), (0.0, 1.0)])
def test_labels_as_people_write_them(case, words):
    _, _, labels, shapes = case
    vector("worded.gpkg", shapes, frana=[words[int(label)] for label in labels])
    assert train("worded.gpkg", LABEL="frana", **LOGISTIC) == train(**LOGISTIC)


def test_constant_factors_and_points_without_data_are_left_out(case):
    bands = case[0].copy()
    bands[2], bands[0, :10] = 5, np.nan
    log = train(stack=raster("holed.tif", bands, names=["a", "b", "c"]), **LOGISTIC).log
    assert "'c' is the same at every point" in log
    assert "points lack 'a'" in log
    assert list(load("m.json")["importances"]) == ["a", "b"]


def test_the_same_model_at_any_thread_count(case):
    settings = {"HYPERPARAMETERS": '{"n_estimators": 60}', "SEARCH_SETTINGS": 8, "FOLDS": 2}
    train(threads=1, **settings)
    single = Path("m.lsm").read_bytes()
    train(threads=2, **settings)
    assert Path("m.lsm").read_bytes() == single


def test_without_folds_accuracy_is_unknown(case):
    assert train(FOLDS=0, **LOGISTIC)["AUC_SPATIAL"] is None
    assert "unknown" in load("m.json")["verdict"]
    with refused("without folds"):
        run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="a.tif", OUT_OF_FOLD="b.tif")


def test_wrong_training(case):
    shapes = case[3]
    vector("maybe.gpkg", shapes, landslide=["maybe"] * 600)
    vector("ones.gpkg", shapes, landslide=[1] * 600)
    for words, changed in (
        (("maybe", "1 or 0"), {"samples": "maybe.gpkg"}),
        (("ones", "0 stable"), {"samples": "ones.gpkg"}),
        (("no field 'label'",), {"LABEL": "label"}),
        (("no factor 'd'", "'a', 'b', 'c'"), {"FACTORS": "a,d"}),
        (("1 blocks", "smaller blocks"), {"BLOCK_SIZE": 10_000}),
        (("One fold",), {"FOLDS": 1}),
        (("JSON",), {"HYPERPARAMETERS": "max_depth=3"}),
        (("'depth'", "'max_depth'"), {"HYPERPARAMETERS": '{"depth": 3}'}),
        (("subsample",), {"HYPERPARAMETERS": '{"subsample": 7}'}),
        (("n_estimators",), {"HYPERPARAMETERS": '{"n_estimators": 1e9}'}),
    ):
        with refused(*words):
            train(**changed)
