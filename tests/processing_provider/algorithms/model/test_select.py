"""select, against scipy and scikit-learn."""

from pathlib import Path

import jenkspy
import numpy as np
import pytest
from helpers import band_names, load, points_of, raster, read, smooth
from in_qgis import refused, run
from scipy import stats
from sklearn.feature_selection import f_classif
from sklearn.linear_model import LinearRegression
from sklearn.metrics import normalized_mutual_info_score


def select(region, method, **parameters):
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"} | parameters
    kept = run("select", **inputs, METHOD=method, OUTPUT="kept.tif", RESULTS="s.json")["FACTORS"]
    assert band_names("kept.tif") == kept.split(",")
    return load("s.json")


def columns_of(region):
    stack = region / "stack.tif"
    points = points_of(region / "samples.gpkg", stack)
    values = {
        n: read(stack, n)[points["row"], points["column"]].astype(float) for n in band_names(stack)
    }
    columns = {name: each[:, None] for name, each in values.items()}
    columns["aspect"] = np.column_stack(
        [np.sin(np.radians(values["aspect"])), np.cos(np.radians(values["aspect"]))]
    )
    for name in ("geology", "landcover"):
        columns[name] = (values[name][:, None] == np.unique(values[name])).astype(float)
    return values, columns, points["landslide"]


@pytest.mark.parametrize("method", ["pearson", "anova", "su"])
def test_scores_equal_scipys_and_scikit_learns_and_the_lowest_jenks_group_goes(region, method):
    values, columns, labels = columns_of(region)

    def classes(name):
        if name == "aspect":
            return (values[name] + 22.5) // 45 % 8
        deciles = np.quantile(values[name], np.arange(1, 10) / 10, method="higher")
        return values[name] if columns[name].shape[1] > 1 else np.digitize(values[name], deciles)

    score = {
        "pearson": lambda name: max(abs(stats.pearsonr(c, labels)[0]) for c in columns[name].T),
        "anova": lambda name: f_classif(columns[name], labels)[0].max(),
        "su": lambda name: normalized_mutual_info_score(classes(name).astype(int), labels),
    }[method]
    found, expected = (
        select(region, method, REPORT="s.html"),
        {name: score(name) for name in values},
    )
    assert {f["name"]: f["scores"][method] for f in found["factors"]} == pytest.approx(
        expected, rel=1e-4
    )
    assert found["factors"][0]["normalised"][method] == 1
    lowest = jenkspy.jenks_breaks(list(expected.values()), n_classes=6)[1]
    assert found["kept"] == [name for name, value in expected.items() if value > lowest]
    assert found["correlation"][0][1] == pytest.approx(
        np.corrcoef(values["elevation"], values["slope"])[0, 1]
    )


def test_vif_equals_regression_and_pruning_brings_all_under_ten(region):
    _, columns, _ = columns_of(region)

    def vif(name, among):
        others = np.hstack([columns[other] for other in among if other != name])
        return 1 / (1 - LinearRegression().fit(others, columns[name]).score(others, columns[name]))

    found = select(region, "vif")
    single = [name for name, each in columns.items() if each.shape[1] == 1]
    for factor in found["factors"]:
        if factor["name"] in single:
            assert factor["scores"]["vif"] == pytest.approx(vif(factor["name"], columns), rel=1e-3)
    assert {"slope", "tri"} & set(found["kept"]) == {"slope"}
    assert all(vif(name, found["kept"]) <= 10 for name in found["kept"] if name in single)


@pytest.mark.parametrize(
    ("names", "kept"),
    [
        (["tri", "blurred", "copy"], "tri"),  # the most telling
        (["copy", "blurred", "twi"], "twi"),
        (["tri", "Slope_deg", "elevation"], "Slope_deg"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_of_near_copies_the_better_known_and_more_telling_stays(case, names, kept, order):
    """The first is the cause itself. It has the highest VIF, since the others are made from it."""
    cause, other, _ = case[0]
    blurred = [cause + 0.2 * smooth(seed, cause.shape, 0.3) for seed in (7, 9)]
    bands = np.stack([cause, *blurred, other])[::order]
    raster("copies.tif", bands, names=[*names, "other"][::order])
    done = run("select", STACK="copies.tif", SAMPLES="points.gpkg", METHOD="vif", OUTPUT="kept.tif")
    assert set(done["FACTORS"].split(",")) == {kept, "other"}


def test_a_thinned_stack_trains_as_selection_inside_the_folds_does(region):
    Path("full.tif").write_bytes((region / "stack.tif").read_bytes())
    kept = select(region, "pearson", STACK="full.tif")["kept"]
    quick = {
        "SAMPLES": region / "samples.gpkg",
        "LEARNER": "logistic",
        "TUNING": "none",
        "MODEL": "m.lsm",
    }
    inside = run("train", STACK="full.tif", SELECTION="pearson", **quick)["AUC_SPATIAL"]
    assert run("train", STACK="kept.tif", RESULTS="m.json", **quick)[
        "AUC_SPATIAL"
    ] == pytest.approx(inside, abs=1e-3)
    assert set(load("m.json")["importances"]) == set(kept)
    run("predict", MODEL="m.lsm", STACK="kept.tif", OUTPUT="a.tif", OUT_OF_FOLD="b.tif")
    assert np.corrcoef(read("a.tif").ravel(), read("b.tif").ravel())[0, 1] > 0.95
    with refused("kept", "only some"):
        run("train", STACK="kept.tif", FACTORS=kept[0], **quick)
    Path("full.tif").unlink()
    with refused("kept", "SELECTION=pearson"):
        run("train", STACK="kept.tif", **quick)
    with refused("kept", "full stack"):
        run("compare", STACK="kept.tif", INVENTORY=region / "landslides.gpkg")
