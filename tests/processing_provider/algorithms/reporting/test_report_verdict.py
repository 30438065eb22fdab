"""The verdict: beside slope alone, by a paired interval, on classes like the delivered ones."""

import html
from pathlib import Path

import numpy as np
import pytest
from helpers import box, classes_of, features_of, hills, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.learning.model import load_model
from osgeo import gdal
from sklearn.metrics import roc_auc_score

SHAPE = (240, 240)
STANDINGS = ("no better than chance", "no better than slope alone", "is better than slope alone")
QUICK = {"LEARNER": "logistic", "TUNING": "none"}


def first_page(path="r.html"):
    page = Path(path).read_text("utf-8").split("<body>")[1]
    return html.unescape("<h2>".join(page.split("<h2>")[:2]))


def slides_drawn_by(log_odds, count, seed=0, **fields):
    weights = np.exp(log_odds.astype(float)).ravel()
    cells = np.random.default_rng(seed).choice(weights.size, count, False, weights / weights.sum())
    places = [point(*divmod(cell, SHAPE[1])) for cell in cells]
    return vector(f"slides_{seed}.gpkg", places, **fields)


@pytest.fixture
def slope():
    """In standard deviations. The DEM and a second cause, 'weakness', are written too."""
    gdal.DEMProcessing("slope.tif", raster("dem.tif", hills(SHAPE)), "slope", computeEdges=True)
    raster("weakness.tif", smooth(7, SHAPE, 3))
    degrees = read("slope.tif")
    return (degrees - degrees.mean()) / degrees.std()


def mapped(inventory, **parameters):
    given = {"DEM": "dem.tif", "LAYERS": ["weakness.tif"], "FACTORS": ["slope", "elevation"]}
    outputs = {"REPORT": "r.html", "RESULTS": "r.json", "CLASSES": "c.tif", "MODEL": "m.lsm"}
    return run("map", INVENTORY=inventory, **given | QUICK | outputs | parameters)


@pytest.mark.parametrize(
    ("by_slope", "by_weakness", "standing", "word"),
    [(0, 0, 0, "chance"), (1.2, 0, 1, "better"), (1.2, 1.2, 2, "better")],
)
def test_the_first_page_says_which_holds(slope, by_slope, by_weakness, standing, word):
    done = mapped(slides_drawn_by(by_slope * slope + by_weakness * read("weakness.tif"), 400))
    page = first_page()
    assert [words in page for words in STANDINGS] == [n == standing for n in range(3)]
    assert ("passed its test" in page) == (standing == 2)
    assert done["VERDICT"] == word
    assert f"Slope alone gives {100 * done['AUC_SLOPE']:.0f}" in page
    assert "This test used the training inventory" in page


def test_slope_is_scored_on_the_same_points_and_folds_even_if_the_model_lacks_it(region):
    given = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg", **QUICK}
    done = run("train", **given, MODEL="m.lsm", HOLDOUT=30, RESULTS="r.json")
    model = load_model(Path("m.lsm"))
    training = model.training
    slopes = training.table[:, model.columns.index("slope")]
    folds = [training.folds == fold for fold in range(5)]
    expected = np.mean([roc_auc_score(training.labels[each], slopes[each]) for each in folds])
    assert done["AUC_SLOPE"] == pytest.approx(expected)
    found = load("r.json")
    assert found["gain_over_slope"]["value"] == pytest.approx(done["AUC_SPATIAL"] - expected)
    assert found["holdout_slope"] == pytest.approx(expected, abs=0.05)
    without = run("train", **given, FACTORS="elevation,twi", MODEL="m.lsm")
    assert without["AUC_SLOPE"] == pytest.approx(expected)


def test_without_a_slope_there_is_no_baseline(case):
    done = run(
        "train", STACK="stack.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm", RESULTS="r.json"
    )
    assert done["AUC_SLOPE"] is None
    run("report", INPUTS=["r.json"], OUTPUT="r.html")
    assert "not compared with slope alone" in first_page()


def test_lift_and_assess_score_slope_on_their_own_cells(slope):
    field = slope + read("weakness.tif")
    field[:40] = np.nan
    disturbed = np.random.default_rng(0).random(SHAPE) < 0.01 * np.exp(np.nan_to_num(field) / 2)
    classes = np.where(np.isnan(field), 255, classes_of(np.nan_to_num(field))).astype(np.uint8)
    given = {"FOOTPRINTS": [raster("f.tif", disturbed)], "STACK": "slope.tif"}
    done = run("lift", CLASSES=raster("c.tif", classes, nodata=255), **given)
    share = np.mean(classes[40:] >= 4)
    steepest = slope[40:] > np.quantile(slope[40:], 1 - share)
    assert done["LIFT_SLOPE"] == pytest.approx(steepest[disturbed[40:]].mean() / share, rel=0.01)
    slides = vector("s.gpkg", [point(*cell) for cell in np.argwhere(disturbed)])
    done = run("assess", SUSCEPTIBILITY=raster("m.tif", field), INVENTORY=slides, STACK="slope.tif")
    expected = roc_auc_score(disturbed[40:].ravel(), slope[40:].ravel())
    assert done["AUC_SLOPE"] == pytest.approx(expected)


def test_the_first_page_gives_the_worst_event(slope):
    places = [
        each["shape"].wkt
        for seed, sign in enumerate((1, 1, 1, -1))
        for each in features_of(slides_drawn_by(sign * slope, 60, seed))
    ]
    mapped(
        vector("all.gpkg", places, year=np.repeat([2001, 2002, 2003, 2004], 60).tolist()),
        EVENT_FIELD="year",
    )
    worst = load("r.json")["training"]["events"][-1]
    assert worst["auc"] < 0.5 and worst["auc_slope"] < 0.5
    assert f"{100 * worst['auc']:.0f} times for the worst event, 2004" in first_page()
    assert "may miss the next" in first_page()


def test_ground_outside_the_mapped_area_is_stated_and_its_edge_drawn(slope, monkeypatch):
    figures = []
    monkeypatch.setattr(
        "lsm.lsm_plugin.reporting.figures.pictures._as_png",
        lambda drawing: figures.append(drawing) or b"",
    )
    slope[:, 96:] = -np.inf
    area = vector("area.gpkg", [box(0, 0, 240, 96)])
    mapped(slides_drawn_by(slope, 300), AREA=area, STACK="stack.tif", SAMPLES="s.gpkg")
    assert "60% of the map lies outside the mapped area" in first_page()
    (edge,) = [line for line in figures[0].axes[0].lines if line.get_label() == "Mapped area"]
    assert np.nanmax(edge.get_xdata()) == 500_000 + 96 * 30
    # Stage by stage, the samples show where it ends.
    run("train", STACK="stack.tif", SAMPLES="s.gpkg", **QUICK, FOLDS=0, MODEL="m.lsm")
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="m.tif")
    run("classify", INPUT="m.tif", OUTPUT="c.tif", RESULTS="c.json")
    assert load("c.json")["outside_mapped_area"] == pytest.approx(0.6, abs=0.02)


def shares(classes):
    return np.bincount(classes.astype(int).ravel(), minlength=6)[1:] / classes.size


def test_the_tested_classes_cover_as_much_ground_as_the_delivered_ones(slope):
    slope[:, 120:] = -np.inf
    area = vector("area.gpkg", [box(0, 0, 240, 120)])
    kept = {"STACK": "stack.tif", "AREA": area, "LEARNER": "xgboost", "FOLDS": 2}
    mapped(slides_drawn_by(slope, 40), **kept)
    tested = np.array(load("r.json")["against_inventory"]["footprints"][0]["raw"]["cells_by_class"])
    np.testing.assert_allclose(tested / tested.sum(), shares(read("c.tif")[:, :120]), atol=0.003)

    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="m.tif", OUT_OF_FOLD="unseen.tif")
    breaks = run("classify", INPUT="m.tif", OUTPUT="c.tif")["BREAKS"]
    literal = np.digitize(read("unseen.tif"), [*map(float, breaks.split(","))], right=True) + 1
    assert np.abs(shares(literal) - shares(read("c.tif"))).max() > 0.01
    run("classify", INPUT="m.tif", METHOD="equal", OUTPUT="equal.tif")
    for delivered, way in (
        ("c.tif", {}),
        ("c.tif", {"BREAKS": breaks}),
        ("equal.tif", {"REFERENCE": "equal.tif"}),
    ):
        run("classify", INPUT="unseen.tif", OUTPUT="u.tif", **way)
        np.testing.assert_allclose(shares(read("u.tif")), shares(read(delivered)), atol=0.003)


def test_stage_by_stage_the_first_page_knows_the_training_inventory(slope):
    field = 0.7 * slope + read("weakness.tif")
    training, later = (slides_drawn_by(field, 300, seed) for seed in (1, 2))
    mapped(training, STACK="stack.tif", REPORT=None)
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="m.tif", OUT_OF_FOLD="unseen.tif")
    run("classify", INPUT="m.tif", OUTPUT="c.tif", RESULTS="c.json")
    gdal.VectorTranslate("copy.shp", training).Close()
    for footprint in (training, f"{training}|subset=fid % 15 = 0"):
        run("lift", CLASSES="c.tif", FOOTPRINTS=[footprint], STACK="stack.tif", RESULTS="l.json")
        run("report", INPUTS=["l.json"], OUTPUT="r.html")
        assert "only compared with the landslides that it was made from" in first_page()
    for footprint, way, words in (
        ("copy.shp", {}, "This test used the training inventory"),
        (later, {}, "This test did not use the training inventory"),
        (later, {"METHOD": "equal"}, "This map was not tested"),
    ):
        run("classify", INPUT="unseen.tif", OUTPUT="u.tif", RESULTS="u.json", **way)
        run("lift", CLASSES="u.tif", FOOTPRINTS=[footprint], STACK="stack.tif", RESULTS="l.json")
        run("report", INPUTS=["u.json", "l.json", "c.json"], OUTPUT="r.html")
        assert words in first_page()
        assert (STANDINGS[2] in first_page()) == (not way)


def test_the_main_jobs_out_of_fold_map_can_be_tested_again(slope):
    slides = slides_drawn_by(slope + read("weakness.tif"), 300)
    mapped(slides, OUT_OF_FOLD="unseen.tif", STACK="stack.tif", REPORT=None)
    run("classify", INPUT="unseen.tif", OUTPUT="u.tif")
    np.testing.assert_allclose(shares(read("u.tif")), shares(read("c.tif")), atol=0.003)
    for stack, words in (("stack.tif", STANDINGS[2]), (None, "did not compare it with slope")):
        run("assess", SUSCEPTIBILITY="unseen.tif", INVENTORY=slides, STACK=stack, RESULTS="a.json")
        run("report", INPUTS=["a.json"], OUTPUT="r.html")
        assert words in first_page()
    assert "another map" not in run("report", INPUTS=["r.json", "a.json"], OUTPUT="r.html").log
    with refused("no factor called 'slope'"):
        run("lift", CLASSES="u.tif", FOOTPRINTS=[slides], STACK="dem.tif")


def test_gerecse_is_not_shown_to_beat_slope(data):
    folder = data / "regions/gerecse"
    given = {"DEM": folder / "dem.tif", "INVENTORY": folder / "landslides.gpkg"}
    done = run("map", **given, TUNING="none", REPORT="r.html")
    assert done["AUC_SLOPE"] == pytest.approx(0.67, abs=0.03)
    assert "no better than slope alone" in first_page() and "passed" not in first_page()
