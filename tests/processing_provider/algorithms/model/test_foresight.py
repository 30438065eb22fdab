"""Wider terrain, the automatic blend, events, the variogram and the gap."""

import json

import numpy as np
import pytest
from helpers import CELL, NORTH, WEST, band_names, hills, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain import TerrainSettings, terrain
from lsm.lsm_plugin.factors.terrain_catalogue import EXTENDED_FACTORS, WIDE_FACTORS
from lsm.lsm_plugin.learning.folds import blocks_for, spatial_folds
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.runner import save
from lsm.lsm_plugin.sampling.events import events_of
from lsm.lsm_plugin.stats.variogram import Variogram
from lsm.lsm_plugin.terrain.heights import heights_of
from osgeo import gdal
from scipy.spatial.distance import cdist
from scipy.special import expit, logit
from sklearn.metrics import roc_auc_score


def test_wide_factors_on_a_plane_with_voids_and_on_a_dome():
    y, x = np.indices((70, 80)) * 10.0
    plane, fine = 500 + 0.3 * x - 0.4 * y, (WEST, 10, 0, NORTH, 0, -10)
    plane[20:30, 30:50] = np.nan
    run(
        "terrain",
        DEM=raster("plane.tif", plane, transform=fine),
        FACTORS="extended",
        OUTPUT="t.tif",
    )
    assert band_names("t.tif") == list(EXTENDED_FACTORS)
    for name in WIDE_FACTORS[:8]:
        expected = np.degrees(np.arctan(0.5)) if name.startswith("slope") else 0
        np.testing.assert_allclose(read("t.tif", name), expected + 0 * plane, atol=2e-3)
    assert read("t.tif", "relief_100m")[50, 20] == pytest.approx(140)
    assert read("t.tif", "valley_depth_100m")[50, 20] == pytest.approx(70)
    dome = 900 - 1e-3 * ((x - 400) ** 2 + (y - 350) ** 2)
    run(
        "terrain",
        DEM=raster("dome.tif", dome, transform=fine),
        FACTORS="curvature_100m,curvature,tpi_30m",
        OUTPUT="d.tif",
    )
    assert band_names("d.tif") == ["curvature_100m", "curvature", "tpi_30m"]
    np.testing.assert_allclose(read("d.tif")[21:-21, 21:-21], 0.4, atol=1e-4)
    np.testing.assert_allclose(read("d.tif", "tpi_30m")[3:-3, 3:-3], 2e-3 * 400, atol=1e-3)


def test_height_above_drainage_and_stream_power_in_a_valley():
    rows, columns = np.indices((60, 21))
    raster("dem.tif", 100 + 6.0 * abs(columns - 10) + 0.1 * rows)
    run(
        "terrain",
        DEM="dem.tif",
        FACTORS="hand,spi,slope,flow_accumulation",
        STREAM_AREA=0.2,
        OUTPUT="t.tif",
    )
    np.testing.assert_allclose(
        read("t.tif", "hand")[2:55], 6.0 * abs(columns - 10)[2:55], atol=1e-3
    )
    power = (
        (read("t.tif", "flow_accumulation") + 1) * CELL * np.tan(np.radians(read("t.tif", "slope")))
    )
    np.testing.assert_allclose(read("t.tif", "spi"), np.log(power), atol=1e-4)


def test_extended_factors_at_any_tile_size():
    heights = heights_of(open_raster(raster("dem.tif", hills((90, 100)))))
    for size in (128, 23):
        job = Job(tile_size=size)
        save(terrain(heights, TerrainSettings(factors=EXTENDED_FACTORS), job), f"{size}.tif", job)
    for name in EXTENDED_FACTORS:
        np.testing.assert_array_equal(read("128.tif", name), read("23.tif", name))


def labelled(chance, count=1500, **fields):
    rng = np.random.default_rng(0)
    rows, columns = np.divmod(rng.choice(chance.size, count, replace=False), chance.shape[1])
    labels = rng.random(count) < chance[rows, columns]
    shapes = [point(*cell) for cell in zip(rows, columns, strict=True)]
    vector("points.gpkg", shapes, landslide=labels.astype(int).tolist(), **fields)


def train(**changed):
    given = {"STACK": "stack.tif", "SAMPLES": "points.gpkg", "LEARNER": "auto", "FOLDS": 3}
    return run("train", **given | changed, MODEL="m.lsm", RESULTS="r.json"), load("r.json")


def test_the_blend_finds_an_interaction_and_its_shap_adds_up():
    a, b, _ = bands = np.stack([smooth(seed, (100, 100), 1) for seed in range(3)])
    raster("stack.tif", bands, names=["a", "b", "c"])
    labelled(expit(4 * a * b))
    done, found = train()
    assert (
        done["AUC_SPATIAL"]
        > 0.8
        > train(HYPERPARAMETERS='{"additive": 1}', FOLDS=2)[0]["AUC_SPATIAL"] + 0.2
    )
    assert sum(found["hyperparameters"][name] for name in ("deep", "forest", "shallow")) >= 4
    train(HYPERPARAMETERS=json.dumps(dict.fromkeys(found["hyperparameters"], 1)), FOLDS=0)
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="map.tif")
    run("explainmap", MODEL="m.lsm", STACK="stack.tif", FACTORS="all", OUTPUT="shap.tif")
    rest = logit(read("map.tif")) - sum(read("shap.tif", f"shap_{name}") for name in "abc")
    assert np.ptp(rest) < 1e-3
    assert np.abs(read("shap.tif", "shap_c")).mean() < np.abs(read("shap.tif", "shap_a")).mean()
    with refused("weights"):
        train(HYPERPARAMETERS='{"deep": 0}')


def test_more_rain_never_makes_ground_safer(region):
    with gdal.Open(str(region / "storm_rain.tif")) as made:
        own = raster(
            "storm_rain.tif",
            made.ReadAsArray(),
            transform=made.GetGeoTransform(),
            crs=made.GetProjection(),
        )
    run("stack", LAYERS=[region / "stack.tif"], TRIGGERS=[own], OUTPUT="stack.tif")
    weights = dict.fromkeys(("cautious", "stumps", "additive", "shallow", "forest", "deep"), 1)
    train(SAMPLES=region / "samples.gpkg", HYPERPARAMETERS=json.dumps(weights), FOLDS=0)
    maps = [
        read(
            run(
                "predict",
                MODEL="m.lsm",
                STACK="stack.tif",
                SCENARIO=f"storm_rain = {mm}",
                OUTPUT="s.tif",
            )["OUTPUT"]
        )
        for mm in (110, 140, 155, 170, 200)
    ]
    assert np.diff(maps, axis=0).min() > -1e-6
    assert (maps[-1] - maps[0]).mean() > 0.02


def three_events():
    """All follow slope. Each also struck one kind of place, which says nothing of the next."""
    rng = np.random.default_rng(0)
    slope, place = smooth(0, (150, 150), 1), smooth(1, (150, 150), 1)
    raster("stack.tif", np.stack([20 + 5 * slope, place]), names=["slope", "place"])
    cells, years = [], []
    for year, struck in ((2001, -1.0), (2005, 0.0), (2010, 1.0)):
        odds = np.exp(slope - 4 * (place - struck) ** 2).ravel()
        cells += rng.choice(odds.size, 200, replace=False, p=odds / odds.sum()).tolist()
        years += [year] * 200
    vector("slides.gpkg", [point(*divmod(cell, 150)) for cell in cells], year=years)
    run("sample", STACK="stack.tif", INVENTORY="slides.gpkg", DRAWS=2, OUTPUT="points.gpkg")


def test_events_are_left_out_and_tuned_for():
    three_events()
    settings = {"LEARNER": "logistic", "TUNING": "none", "EVENT_FIELD": "year"}
    done, found = train(**settings, REPORT="r.html")
    assert [(event["name"], event["landslides"] > 190) for event in found["events"]] == [
        ("2001", True),
        ("2005", True),
        ("2010", True),
    ]
    assert done["AUC_EVENTS"] == pytest.approx(np.mean([event["auc"] for event in found["events"]]))
    # The same test by hand: a model that never saw 2010, on those landslides.
    stored = dict(np.load("m.lsm"))
    run(
        "train",
        STACK="stack.tif",
        SAMPLES="points.gpkg|subset=year IS NULL OR year < 2010",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=0,
        MODEL="early.lsm",
    )
    tested = (stored["training/events"] == 2) | ~stored["training/labels"]
    margins = stored["training/table"][tested] @ np.load("early.lsm")["final/weights"]
    assert found["events"][2]["auc"] == pytest.approx(
        roc_auc_score(stored["training/labels"][tested], margins), abs=0.04
    )
    compared = run(
        "compare",
        STACK="stack.tif",
        INVENTORY="slides.gpkg",
        LEARNERS="xgboost,logistic",
        **{"TUNING": "none", "EVENT_FIELD": "year"},
        FOLDS=2,
        RESULTS="c.json",
        REPORT="c.html",
    )
    trials = load("c.json")["trials"]
    assert compared["AUC_EVENTS"] == max(trial["auc_events"] for trial in trials)
    assert trials[0]["auc_events"] < trials[0]["spatial"]["auc"]["mean"] - 0.1
    tuned, fixed = (
        train(EVENT_FIELD="year", TUNING=tuning, FOLDS=2)[0] for tuning in ("random", "none")
    )
    assert tuned["AUC_EVENTS"] > fixed["AUC_EVENTS"] + 0.02
    with refused("two events"):
        train(EVENT_FIELD="landslide")


def test_rare_days_join_their_neighbours_in_time():
    days = (
        ["9.1.2020"] * 15 + ["10.1.2020"] * 15 + ["1.2.2019"] * 30 + ["3.3.2021"] * 2 + [None] * 5
    )
    events, names = events_of(days, np.arange(len(days)), "day", "slides")
    assert names == ["2019-02-01", "2020-01-09 – 2021-03-03"]
    assert np.bincount(events + 1).tolist() == [5, 30, 32]
    years = [1920 + number // 10 for number in range(1000)]
    assert len(events_of(years, np.arange(1000), "year", "slides")[1]) == 8


@pytest.mark.parametrize(
    "values",
    [
        ("2010-07-28", "2010-07-29"),
        (2010, 0),
        ("Ida", "ida"),
        ("Ida", "n/a"),
        ("2 Nov 2014", "Nov 3, 2014"),
        ("03/31/2010", "04/01/2010"),
    ],
)
def test_one_storm_is_not_two_events(values):
    with pytest.raises(InputError, match="two events"):
        events_of(values * 50, np.arange(100), "event", "slides")


@pytest.mark.parametrize("reach", [0, 600, 2000])
def test_the_variogram_recovers_a_known_range(reach):
    found = []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        places = rng.uniform(0, 15_000, (1200, 2))
        covariance = np.exp(-3 * cdist(places, places) / (reach or 1e-9)) + 0.5 * np.eye(1200)
        found.append(
            Variogram.of(places, np.linalg.cholesky(covariance) @ rng.normal(size=1200)).range
        )
    assert np.median(found) == pytest.approx(reach, rel=0.3, abs=150)


def test_blocks_follow_the_variogram_of_what_the_factors_miss():
    a, hidden = smooth(0, (300, 300), 1), smooth(1, (300, 300), 8)
    raster("stack.tif", a, names=["a"])
    labelled(expit(a + 3 * hidden), 2500)
    _, found = train(
        LEARNER="logistic", TUNING="none", BLOCK_METHOD="variogram", GAP=200, REPORT="r.html"
    )
    # A Gaussian field smoothed over 240 m has lost 95% of its correlation at 830 m.
    assert found["variogram"]["range"] == pytest.approx(830, rel=0.4)
    assert found["block_metres"] == pytest.approx(found["variogram"]["range"], rel=0.1)
    assert "gap of 200 m" in found["verdict"]
    with refused("gap of 9,000 m"):
        train(LEARNER="logistic", GAP=9000)


def test_no_training_point_lies_within_the_gap():
    rng, grid = np.random.default_rng(0), open_raster(raster("g.tif", np.zeros((300, 300)))).grid
    x, y = grid.centres(*rng.uniform(0, 300, (2, 800)))
    rows = TrainingTable(np.zeros((800, 1)), rng.random(800) < 0.5, x, y, *[np.arange(800)] * 4)
    folds = spatial_folds(rows, blocks_for(rows, grid, 4, 1500), 4, 0)
    for (wide, test), (narrow, same) in zip(
        folds.splits(), folds.apart(rows, grid, 400).splits(), strict=True
    ):
        far = cdist(np.c_[x, y], np.c_[x, y][test]).min(axis=1) > 400
        np.testing.assert_array_equal([narrow, same], [wide & far, test])
