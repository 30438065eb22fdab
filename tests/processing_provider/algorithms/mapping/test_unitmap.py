"""unitmap: summaries, labels and classes of whole polygons."""

import numpy as np
import pytest
from helpers import (
    box,
    features_of,
    info,
    load,
    point,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import refused, run
from lsm.lsm_plugin.raster.classes import CLASS_COLOURS, CLASS_NAMES
from qgis.core import QgsRasterLayer, QgsVectorLayer


def test_units_are_summarised_as_qgis_does_and_mapped(region, native):
    run("slopeunits", DEM=region / "dem.tif", STREAM_AREA=0.08, OUTPUT="units.gpkg")
    given = {
        "STACK": region / "stack.tif",
        "INVENTORY": region / "landslides.gpkg",
        "UNITS": "units.gpkg",
    }
    done = run(
        "unitmap",
        **given,
        AREA=region / "mapped_area.gpkg",
        TUNING="none",
        OUTPUT="map.gpkg",
        CLASSES="c.tif",
        REPORT="r.html",
        RESULTS="r.json",
    )
    units = features_of("map.gpkg")
    assert [unit["unit"] for unit in units] == list(range(1, len(units) + 1))
    theirs = native(
        "zonalstatisticsfb",
        INPUT="units.gpkg",
        INPUT_RASTER=given["STACK"],
        RASTER_BAND=2,
        STATISTICS=[2, 4],
    )
    np.testing.assert_allclose(
        [u["slope_mean"] for u in units], [u["_mean"] for u in theirs], rtol=1e-5
    )
    np.testing.assert_allclose(
        [u["slope_sd"] for u in units], [u["_stdev"] for u in theirs], rtol=1e-4
    )
    assert sum(
        value for name, value in units[0].items() if name.startswith("geology: ")
    ) == pytest.approx(1)
    assert 1200 <= sum(unit["landslides"] for unit in units) < 1300  # some cover a second unit
    assert done["AUC_SPATIAL"] > 0.72
    truth = native(
        "zonalstatisticsfb",
        INPUT="units.gpkg",
        INPUT_RASTER=region / "true_susceptibility.tif",
        STATISTICS=[1],
    )
    assert (
        np.corrcoef([u["out_of_fold"] for u in units], np.log([u["_sum"] for u in truth]))[0, 1]
        > 0.7
    )
    areas = np.bincount([u["class"] for u in units], [u["area_m2"] for u in units])
    np.testing.assert_allclose(np.bincount(read("c.tif").astype(int).ravel()) * 900, areas)
    np.testing.assert_allclose([each["km2"] for each in load("r.json")["classes"]], areas[1:] / 1e6)
    with refused("districts", "smaller units"):
        run("unitmap", **given | {"UNITS": region / "districts.gpkg"}, OUTPUT="no.gpkg")


def test_a_unit_under_a_large_landslide_is_not_stable():
    corners = [(row, column) for row in range(0, 120, 4) for column in range(0, 120, 4)]
    vector("units.gpkg", [box(r, c, r + 4, c + 4) for r, c in corners])
    large = [(r, c) for r, c in corners if r % 24 == c % 24 == 0]
    vector("slides.gpkg", [box(r, c, r + 12, c + 12) for r, c in large])
    stack = raster("stack.tif", smooth(0, (120, 120), 3))
    run(
        "unitmap",
        STACK=stack,
        INVENTORY="slides.gpkg",
        UNITS="units.gpkg",
        AREA="units.gpkg",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=2,
        OUTPUT="o.gpkg",
    )
    expected = [int(r % 24 < 12 and c % 24 < 12) for r, c in corners]
    assert [unit["landslides"] for unit in features_of("o.gpkg")] == expected


ROW, COLUMN = np.indices((30, 30))  # of square units, four cells wide
CHANCE = np.random.default_rng(0).random((30, 30))
PLOTS = (ROW % 6 < 3) & (COLUMN % 6 < 3)


def map_squares(chosen, stack=None, **parameters):
    """Maps the chosen squares. Two in five of all squares hold a landslide."""
    corners = 4 * np.argwhere(chosen)
    vector("squares.gpkg", [box(r, c, r + 4, c + 4) for r, c in corners])
    failed = 4 * np.argwhere(np.random.default_rng(1).random((30, 30)) < 0.4)
    return run(
        "unitmap",
        STACK=stack or "stack.tif",
        INVENTORY=vector("slides.gpkg", [point(r + 1, c + 1) for r, c in failed]),
        UNITS="squares.gpkg",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=0,
        OUTPUT="o.gpkg",
        **parameters,
    )


@pytest.fixture
def stack():
    return raster("stack.tif", smooth(0, (120, 120), 3), names=["a"])


@pytest.mark.parametrize(
    ("chosen", "share"),
    [
        ((ROW % 2 == 0) & (COLUMN % 2 == 0), "26.8%"),  # 15² of 29²
        ((ROW % 2 == 0) & (COLUMN % 2 == 0) & (ROW < 9), "28.7%"),  # 5 x 15 of 9 x 29
        (PLOTS, "30.9%"),  # villages of adjoining parcels: 15² of 27²
        ((ROW + COLUMN) % 2 == 0, "50."),  # meeting at their corners
        (
            ((ROW % 5 == 0) | (COLUMN % 5 == 0)) & (ROW < 26) & (COLUMN < 26),
            "40.8%",
        ),  # one net, around 20² of 26²
    ],
)
def test_scattered_units_are_refused(stack, chosen, share):
    for name in ("squares.gpkg", "slides.gpkg"):
        vector(name, [point(0, 0)])
    with refused("'squares'", "scattered", share, "Zonal statistics"):
        map_squares(chosen)


@pytest.mark.parametrize(
    "chosen",
    [
        (ROW < 4) | (COLUMN < 4),  # one bent valley
        (ROW < 4) | (ROW > 25),  # two catchments, far apart
        CHANCE < 0.8,  # without the flat ones
    ],
)
def test_units_may_tile_only_part_of_the_ground(stack, chosen):
    map_squares(chosen)
    assert len(features_of("o.gpkg")) == chosen.sum()


def test_sea_and_unsearched_ground_are_no_gaps_between_units(stack):
    land = np.kron(PLOTS, np.ones((4, 4), bool))
    map_squares(PLOTS, raster("islands.tif", np.where(land, read(stack), np.nan)))
    assert all(unit["class"] for unit in features_of("o.gpkg"))
    sheets = [box(r, c, r + 12, c + 12) for r in range(0, 120, 24) for c in range(0, 120, 24)]
    map_squares(PLOTS, AREA=vector("sheets.gpkg", sheets))
    assert all(unit["class"] for unit in features_of("o.gpkg"))


def test_classes_of_units_have_their_own_legend_and_still_count_as_classes(stack):
    map_squares(ROW >= 0, CLASSES="c.tif", RESULTS="r.json")
    polygons, cells = QgsVectorLayer("o.gpkg"), QgsRasterLayer("c.tif")
    legend = [
        (each.label(), each.symbol().color().name()) for each in polygons.renderer().categories()
    ]
    assert legend == [(each.label, each.color.name()) for each in cells.renderer().classes()]
    assert len(legend) == 5
    for label, colour in legend:
        assert label not in CLASS_NAMES and colour not in CLASS_COLOURS
        assert label in info("c.tif")["bands"][0]["metadata"][""]["LSM_LABELS"]
    assert [each["name"] for each in load("r.json")["classes"]] == [label for label, _ in legend]
    people = raster("people.tif", np.ones((120, 120)))
    done = run("exposure", CLASSES="c.tif", ASSETS=[people], OUTPUT="e.gpkg")
    assert done["EXPOSED"] == pytest.approx((read("c.tif") >= 4).sum())


def test_a_unit_has_no_deviation_of_a_trigger(stack):
    rain = raster("rain.tif", 100 + 20 * smooth(1, (120, 120), 3))
    run("stack", LAYERS=[stack], TRIGGERS=[rain], OUTPUT="wet.tif")
    map_squares(ROW >= 0, "wet.tif")
    summaries = [name for name in features_of("o.gpkg")[0] if name.endswith(("_mean", "_sd"))]
    assert summaries == ["a_mean", "a_sd", "rain_mean"]
