"""applicability, uncertainty, scenarios and maps by type."""

import numpy as np
import pytest
from helpers import (
    NORTH,
    WEST,
    band_names,
    box,
    classes_of,
    load,
    point,
    points_of,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import refused, run
from lsm.lsm_plugin.stats.nearest import Nearest
from osgeo import gdal
from scipy.spatial.distance import cdist, pdist
from scipy.stats import spearmanr


@pytest.mark.parametrize(
    ("references", "columns"), [(1, 1), (70, 3), (3000, 9), (900, 41), (70_000, 2)]
)
def test_nearest_distances_are_exact(references, columns):
    rng = np.random.default_rng(columns)
    mixing, weights = rng.normal(size=(columns, columns)), rng.random(columns) ** 3
    known, asked = (
        np.float32(rng.normal(size=(n, columns)) @ mixing + 50) for n in (references, 500)
    )
    expected = cdist(asked * weights, known * weights).min(axis=1)
    np.testing.assert_allclose(
        Nearest.of(known, weights).distances(asked.T), expected, rtol=1e-3, atol=1e-5
    )


def test_the_index_and_threshold_are_meyer_and_pebesmas(case):
    bands, table, *_ = case
    run(
        "train",
        STACK="stack.tif",
        SAMPLES="points.gpkg",
        TUNING="none",
        MODEL="m.lsm",
        RESULTS="t.json",
    )
    done = run(
        "applicability",
        MODEL="m.lsm",
        STACK="stack.tif",
        OUTPUT="di.tif",
        MASK="mask.tif",
        REPORT="r.html",
    )
    weights = np.array([load("t.json")["importances"][name] for name in "abc"]) / table.std(axis=0)
    weights /= pdist(table * weights).mean()
    index = cdist(bands.reshape(3, -1).T * weights, table * weights).min(axis=1).reshape(100, 100)
    np.testing.assert_allclose(read("di.tif"), index, atol=1e-5)
    folds = np.load("m.lsm")["training/folds"]
    own = np.where(folds[:, None] == folds, np.inf, cdist(table * weights, table * weights)).min(
        axis=1
    )
    lower, upper = np.percentile(own, [25, 75])
    assert done["THRESHOLD"] == pytest.approx(
        own[own <= upper + 1.5 * (upper - lower)].max(), rel=1e-4
    )
    np.testing.assert_array_equal(read("mask.tif"), read("di.tif") <= np.float32(done["THRESHOLD"]))
    assert done["APPLICABLE"] == pytest.approx(read("mask.tif").mean())


def true_susceptibility(region):
    """What a perfect model of balanced samples would give."""
    odds = read(region / "true_susceptibility.tif")
    odds /= odds[read(region / "stack.tif", "slope") >= 3].mean()
    return odds / (1 + odds)


def test_ground_unlike_the_training_data_is_flagged_and_mapped_worse(region):
    stack = region / "stack.tif"
    slope, geology = read(stack, "slope"), read(stack, "geology")
    # Nobody mapped the steep ground or the sandstone.
    points = points_of(region / "samples.gpkg", stack)
    cells = points["row"], points["column"]
    kept = (slope[cells] < 22) & (geology[cells] != 5)
    ids = ",".join(map(str, np.flatnonzero(kept) + 1))
    run(
        "train",
        STACK=stack,
        SAMPLES=f"{region}/samples.gpkg|subset=fid IN ({ids})",
        LEARNER="auto",
        TUNING="none",
        MODEL="m.lsm",
    )
    run("predict", MODEL="m.lsm", STACK=stack, OUTPUT="map.tif")
    done = run("applicability", MODEL="m.lsm", STACK=stack, OUTPUT="di.tif", MASK="mask.tif")
    outside, like = read("mask.tif") == 0, (slope > 3) & (slope < 22) & (geology != 5)
    assert outside[geology == 5].all()
    assert outside[(slope > 32) & (geology != 5)].mean() > 0.9
    assert outside[like].mean() < 0.1
    assert "class that training never met" in done.log
    error = np.abs(read("map.tif") - true_susceptibility(region))
    assert error[outside].mean() > 1.5 * error[~outside].mean()


def test_errors_are_larger_where_the_spread_is_high(region):
    given = {
        "MODEL": region / "model.lsm",
        "STACK": region / "stack.tif",
        "SAMPLES": region / "samples.gpkg",
        "MODELS": 8,
    }
    done = run(
        "uncertainty",
        **given,
        OUTPUT="s.tif",
        AGREEMENT="a.tif",
        HIGH="h.tif",
        REPORT="r.html",
        RESULTS="r.json",
    )
    spread, error = (
        read("s.tif"),
        np.abs(read(region / "susceptibility.tif") - true_susceptibility(region)),
    )
    low, high = np.percentile(spread, [25, 75])
    assert error[spread > high].mean() > 2 * error[spread < low].mean()
    assert spearmanr(spread.ravel(), error.ravel())[0] > 0.4
    assert (done["MEAN_SPREAD"], done["MEAN_AGREEMENT"]) == pytest.approx(
        (spread.mean(), read("a.tif").mean()), rel=1e-4
    )
    classes = read(region / "classes.tif")
    assert [each["cells"] for each in load("r.json")["classes"]] == np.bincount(
        classes.astype(int).ravel()
    )[1:].tolist()
    assert (read("h.tif") >= read("a.tif"))[classes >= 4].all()
    assert done["UNDECIDED"] == pytest.approx(np.mean((read("h.tif") > 0) & (read("h.tif") < 1)))
    run("uncertainty", **given, CLASSES=region / "classes.tif", OUTPUT="again.tif", threads=1)
    np.testing.assert_array_equal(read("again.tif"), spread)


def test_a_scenario_equals_a_stack_that_was_changed_by_hand(region):
    stack, model = region / "stack.tif", region / "model.lsm"
    names = band_names(stack)
    bands = {name: read(stack, name) for name in names}
    raster("wetter.tif", bands["twi"] + 1, transform=(500_000, 30, 0, 4_800_000, 0, -30))
    changes = "slope * 1,1; landcover: forest, Cropland -> Grassland; Elevation - 50; twi = wetter"
    run(
        "predict",
        MODEL=model,
        STACK=stack,
        SCENARIO=changes,
        REPLACEMENTS=["wetter.tif"],
        OUTPUT="s.tif",
    )
    gdal.Translate("by_hand.tif", str(stack)).Close()
    with gdal.Open("by_hand.tif", gdal.GA_Update) as edited:
        for name, values in (
            ("slope", bands["slope"] * np.float32(1.1)),
            ("landcover", np.where(np.isin(bands["landcover"], [1, 3]), 2, bands["landcover"])),
            ("elevation", bands["elevation"] - 50),
            ("twi", bands["twi"] + 1),
        ):
            edited.GetRasterBand(names.index(name) + 1).WriteArray(values)
    run("predict", MODEL=model, STACK="by_hand.tif", OUTPUT="expected.tif")
    np.testing.assert_array_equal(read("s.tif"), read("expected.tif"))

    done = run(
        "classify",
        INPUT="s.tif",
        REFERENCE=region / "classes.tif",
        OUTPUT="c.tif",
        CHANGE="d.tif",
        REPORT="r.html",
    )
    breaks = load(region / "results.json")["classification"]["breaks"]
    assert done["BREAKS"] == ",".join(map(str, breaks))
    steps = read("c.tif") - read(region / "classes.tif")
    np.testing.assert_array_equal(read("d.tif"), steps)
    assert done["CHANGED_KM2"] == pytest.approx(np.count_nonzero(steps) * 900 / 1e6)

    west = vector(
        "west.gpkg",
        [
            "POLYGON ((500000 4800000, 503000 4800000, 503000 4785600, 500000 4785600, 500000 "
            "4800000))"
        ],
    )
    done = run(
        "predict", MODEL=model, STACK=stack, SCENARIO="slope + 40", WITHIN=west, OUTPUT="w.tif"
    )
    assert "now lies outside" in done.log
    assert (
        np.flatnonzero((read("w.tif") != read(region / "susceptibility.tif")).any(axis=0)).max()
        == 99
    )
    for words, given in (
        (("not understood", "'slope'"), {"SCENARIO": "slop * 2"}),
        (("no class 'Moon'",), {"SCENARIO": "landcover = Moon"}),
        (("wetter", "Say which"), {"REPLACEMENTS": ["wetter.tif"]}),
    ):
        with refused(*words):
            run("predict", MODEL=model, STACK=stack, **given, OUTPUT="no.tif")


def test_replacements_are_told_apart_and_their_codes_are_not_interpolated(case):
    codes = np.random.default_rng(0).choice([10, 20, 30], (50, 50)).astype(np.uint8)
    raster("cover.tif", codes.repeat(2, 0).repeat(2, 1))
    raster("coarse.tif", codes, transform=(WEST, 60, 0, NORTH, 0, -60))
    for name, shift in (("wet", 1), ("dry", -1)):
        raster(f"{name}.tif", case[0][0] + shift, names=["a"])
    run("stack", LAYERS=["stack.tif"], CATEGORICAL=["cover.tif"], OUTPUT="all.tif")
    given = {"STACK": "all.tif", "MODEL": "m.lsm"}
    run("train", **given, SAMPLES="points.gpkg", LEARNER="logistic", TUNING="none", FOLDS=0)

    def mapped(scenario, *layers):
        return read(
            run("predict", **given, SCENARIO=scenario, REPLACEMENTS=list(layers), OUTPUT="s.tif")[
                "OUTPUT"
            ]
        )

    np.testing.assert_array_equal(mapped("cover = coarse", "coarse.tif"), mapped(""))
    np.testing.assert_array_equal(mapped("a = wet", "wet.tif"), mapped("a + 1"))
    with refused("Several layers", "'a'"):
        mapped("a = wet", "wet.tif", "dry.tif")
    with refused("thousands"):
        mapped("a = 1,000")
    vector("others.gpkg", [point(n, 99 - n) for n in range(100)], landslide=[0, 1] * 50)
    with refused("not trained on", "others"):
        run("uncertainty", **given, SAMPLES="others.gpkg", OUTPUT="u.tif")


def test_known_classes_alone_are_never_unlike_the_training_data(case):
    run(
        "stack",
        LAYERS=[raster("cover.tif", classes_of(case[0][0]))],
        CATEGORICAL=["cover.tif"],
        OUTPUT="all.tif",
    )
    given = {"STACK": "all.tif", "MODEL": "m.lsm"}
    run("train", **given, SAMPLES="points.gpkg", TUNING="none", FOLDS=2)
    assert run("applicability", **given, OUTPUT="a.tif")["APPLICABLE"] == 1


def test_another_region_takes_the_first_maps_breaks(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", TUNING="none", FOLDS=0, MODEL="m.lsm")
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="here.tif")
    first = run("classify", INPUT="here.tif", OUTPUT="first.tif")
    raster("far.tif", case[0][:, ::-1] + 1, names=list("abc"), crs="EPSG:32717")
    run("predict", MODEL="m.lsm", STACK="far.tif", OUTPUT="there.tif")
    second = run("classify", INPUT="there.tif", REFERENCE="first.tif", OUTPUT="second.tif")
    assert (second["BREAKS"], second["CHANGED_KM2"]) == (first["BREAKS"], None)


def test_each_type_gets_its_own_model():
    rng = np.random.default_rng(0)
    slope, clay = 20 + 5 * smooth(0, (150, 150), 1), smooth(1, (150, 150), 1)
    raster("stack.tif", np.stack([slope, clay]), names=["slope", "clay"])
    kinds = {"fall": (slope > 27, 300), "flow": (clay > 1.4, 100), "topple": (clay > 1.4, 5)}
    cells = np.vstack(
        [rng.permutation(np.argwhere(where))[:count] for where, count in kinds.values()]
    )
    types = [name for name, (_, count) in kinds.items() for _ in range(count)]
    vector("slides.gpkg", [box(r, c, r + 1, c + 1) for r, c in cells], kind=types)
    given = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TYPE_FIELD": "kind"}
    run("sample", **given, TYPES="Flow", OUTPUT="flows.gpkg")
    points = points_of("flows.gpkg", "stack.tif")
    assert set(points["kind"][points["landslide"] == 1]) == {"flow"}
    stable = points["landslide"] == 0
    assert not set(zip(points["row"][stable], points["column"][stable], strict=True)) & set(
        map(tuple, cells)
    )
    quick = given | {"TUNING": "none", "FOLDS": 2, "OUTPUT": "all.tif", "TYPE_MAPS": "each.tif"}
    run("bytype", **quick, LEADING="lead.tif", RESULTS="r.json", REPORT="r.html")
    assert band_names("each.tif") == ["fall", "flow + topple"]
    assert [next(iter(each["importances"])) for each in load("r.json")["trainings"].values()] == [
        "slope",
        "clay",
    ]
    own = np.array([read("each.tif", name) for name in band_names("each.tif")])
    np.testing.assert_array_equal(read("all.tif"), own.max(axis=0))
    np.testing.assert_array_equal(read("lead.tif"), own.argmax(axis=0) + 1)
    run("bytype", **quick, COMBINATION="weighted")
    counts = np.array([each["landslides"] for each in load("r.json")["trainings"].values()])
    odds = np.tensordot(counts / counts.sum(), own / (1 - own), 1)
    np.testing.assert_allclose(read("all.tif"), odds / (1 + odds), atol=1e-5)
