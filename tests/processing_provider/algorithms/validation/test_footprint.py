"""change, footprint, calibrate and domain."""

import heapq
import math

import numpy as np
import pytest
import shapely
from helpers import CELL, box, info, load, point, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.physics.runout import Runout
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.runner import save
from lsm.lsm_plugin.sampling.eligibility import EligibilityMask
from lsm.lsm_plugin.validation.runout_domain import runout_domain
from osgeo import gdal
from scipy import ndimage
from sklearn.metrics import roc_auc_score, roc_curve
from stac_items import grid_over_real_items


def test_change_and_footprint_keep_what_was_not_observed():
    raster("before.tif", np.uint16([[8000, 8000, 8000, 0]]), nodata=0, Scale=1e-4)
    raster("after.tif", [[0.6, 0.7, np.nan, 0.1]])
    run("change", BEFORE="before.tif", AFTER="after.tif", OUTPUT="change.tif")
    np.testing.assert_allclose(read("change.tif"), [[-0.2, -0.1, np.nan, np.nan]], atol=1e-6)
    run("footprint", INPUT="change.tif", OUTPUT="footprint.tif")
    np.testing.assert_array_equal(read("footprint.tif"), [[1, 0, np.nan, np.nan]])


def test_swapped_dates_and_unscaled_indices(region):
    with refused("older", "Swap"):
        run(
            "change",
            BEFORE=region / "ndvi_after.tif",
            AFTER=region / "ndvi_before.tif",
            OUTPUT="c.tif",
        )
    raster("scaled.tif", [[-2000.0, -3.0]])
    with refused("scaled", "scale factor"):
        run("footprint", INPUT="scaled.tif", OUTPUT="f.tif")


@pytest.mark.parametrize("exclude", ["water, Cropland", "5,3"])
def test_domain(region, exclude):
    stack = region / "stack.tif"
    run("domain", STACK=stack, LANDCOVER="landcover", EXCLUDE=exclude, OUTPUT="domain.tif")
    expected = (read(stack, "slope") >= 10) & ~np.isin(read(stack, "landcover"), [3, 5])
    np.testing.assert_array_equal(read("domain.tif"), expected)


def test_codes_that_could_be_geology_are_not_guessed(region):
    with refused("'geology', 'landcover'", "LANDCOVER"):
        run("domain", STACK=region / "stack.tif", EXCLUDE="3", OUTPUT="domain.tif")


def test_a_code_that_no_cell_has_is_refused():
    raster("cover.tif", np.uint8([[10, 40, 50]]))
    with refused("cover", "no cell with the code '4'"):
        run(
            "domain",
            STACK="cover.tif",
            MIN_SLOPE=0,
            LANDCOVER="cover",
            EXCLUDE="4,50",
            OUTPUT="d.tif",
        )


@pytest.mark.parametrize(
    ("before", "after", "warned"),
    [
        ("2022-05-18/2022-06-05", "2023-05-18/2023-06-05", False),
        ("2023-04-01/2023-04-30", "2023-05-18/2023-06-05", True),
        ("2021-12-20", "2023-01-10", False),
    ],
)
def test_change_warns_when_the_seasons_differ(before, after, warned):
    raster("nir.tif", [[0.4, 0.4]])
    raster("red.tif", [[0.1, np.nan]])
    for name, days in (("a.tif", before), ("b.tif", after)):
        run("index", NIR="nir.tif", RED="red.tif", DATE=days, OUTPUT=name)
    done = run("change", BEFORE="a.tif", AFTER="b.tif", OUTPUT="c.tif")
    assert ("days apart in the year" in done.log) == warned
    assert done["COVERAGE"] == 0.5


@pytest.mark.parametrize("shape", [(40, 50), (500, 600)])
def test_percentiles_in_either_direction(shape):
    values = 0.1 * smooth(0, shape, 1)
    values[:9] = np.nan
    raster("c.tif", values)
    for given, percentile in (
        ({}, 10),
        ({"DIRECTION": "above"}, 90),
        ({"DIRECTION": "above", "PERCENTILE": 95}, 95),
    ):
        done = run("footprint", INPUT="c.tif", METHOD="percentile", **given, OUTPUT="f.tif")
        assert done["THRESHOLD"] == pytest.approx(np.nanpercentile(values, percentile), rel=0.005)
        assert np.nanmean(read("f.tif")) == pytest.approx(
            min(percentile, 100 - percentile) / 100, abs=0.001
        )
        assert np.sign(values[read("f.tif") == 1].mean()) == np.sign(percentile - 50)
    with refused("most of", "Give 10"):
        run("footprint", INPUT="c.tif", METHOD="percentile", PERCENTILE=90, OUTPUT="g.tif")
    with refused("PERCENTILE", "'fixed'"):
        run("footprint", INPUT="c.tif", PERCENTILE=5, OUTPUT="g.tif")


@pytest.mark.parametrize("sign", [-1, 1])
def test_the_unsupervised_threshold_finds_an_event_and_invents_none(sign):
    rng = np.random.default_rng(0)
    noise, event = rng.normal(0.02, 0.03, (300, 300)), rng.random((300, 300)) < 0.03
    given = {
        "METHOD": "unsupervised",
        "DIRECTION": "above" if sign > 0 else "below",
        "OUTPUT": "f.tif",
    }
    run("footprint", INPUT=raster("c.tif", noise + sign * 0.4 * event), **given)
    np.testing.assert_array_equal(read("f.tif"), event)
    assert run("footprint", INPUT=raster("d.tif", noise), **given)["DISTURBED"] < 1e-4


def test_two_sensors_agree_only_where_both_observed():
    raster("optical.tif", [[-0.3, -0.3, -0.3, 0, 0, np.nan]])
    raster("radar.tif", [[1, 0, np.nan, 1, np.nan, 1]])
    run("footprint", INPUT="optical.tif", INTERSECT="radar.tif", OUTPUT="f.tif")
    np.testing.assert_array_equal(read("f.tif"), [[1, 0, np.nan, 0, np.nan, np.nan]])
    with refused("optical", "1, 0 or nodata"):
        run("footprint", INPUT="optical.tif", INTERSECT=["optical.tif"], OUTPUT="g.tif")


def test_the_brumadinho_footprint_is_one_long_flow(data):
    # The later image has clouds north of the flow, and comes without its quality band.
    west, _, _, north, *_ = info(next(data.glob("brumadinho/*0130*B4.TIF")))["geoTransform"]
    cloudy = shapely.box(west + 3000, north - 2400, west + 6300, north) | shapely.box(
        west + 6300, north - 1400, west + 12_000, north
    )
    crs = gdal.Open(str(next(data.glob("brumadinho/*B4.TIF")))).GetProjection()
    vector("clouds.gpkg", [cloudy.wkt], crs=crs)
    for day in ("20190114", "20190130"):
        nir, red = (
            data / f"brumadinho/LC08_L2SP_218074_{day}_20200829_02_T1_SR_B{n}.TIF" for n in (5, 4)
        )
        run(
            "index",
            NIR=nir,
            RED=red,
            SCALE=2.75e-5,
            OFFSET=-0.2,
            CLOUDS="clouds.gpkg",
            OUTPUT=f"{day}.tif",
        )
    run("change", BEFORE="20190114.tif", AFTER="20190130.tif", OUTPUT="c.tif")
    run("footprint", INPUT="c.tif", METHOD="unsupervised", OUTPUT="f.tif")
    patches = ndimage.label(read("f.tif") == 1, np.ones((3, 3)))[0]
    sizes = np.bincount(patches.ravel())[1:]
    rows, columns = np.nonzero(patches == sizes.argmax() + 1)
    # The mud covered about 3 km², and ran for several kilometres to the Paraopeba.
    assert 2 < sizes.max() * 900 / 1e6 < 3.5
    assert math.hypot(np.ptp(rows), np.ptp(columns)) * 30 > 5000
    assert sizes.max() > 0.6 * sizes.sum()


def test_two_real_dates_without_an_event_give_almost_no_footprint(data):
    grid_over_real_items()

    def disturbed(first, second, **changed):
        for day in (first, second):
            period = dict.fromkeys(("START", "END"), f"2023-08-{day}")
            run(
                "composite",
                CATALOG=data / "sentinel2",
                GRID="grid.tif",
                **period,
                **changed,
                OUTPUT=f"{day}.tif",
            )
        assert (
            run("change", BEFORE=f"{first}.tif", AFTER=f"{second}.tif", OUTPUT="c.tif")["COVERAGE"]
            > 0.1
        )
        found = run("footprint", INPUT="c.tif", OUTPUT="f.tif")["DISTURBED"]
        np.testing.assert_array_equal(np.isnan(read("f.tif")), np.isnan(read("c.tif")))
        return found

    assert disturbed(13, 15) < 0.01
    # Almost half of the 18th is cumulus, whose edges the scene classes miss.
    assert disturbed(13, 18) < disturbed(13, 18, CLOUD_MARGIN=0) / 2


@pytest.mark.parametrize(
    ("name", "clear", "cloud"),
    [("mask", 0, 1), ("T33TWM_SCL_20m", 4, 9), ("LC08_QA_PIXEL", 21824, 22280)],
)
def test_cloud_over_ones_own_image_is_not_observed(name, clear, cloud):
    codes = np.full((9, 9), clear, np.uint16)
    codes[4, 4] = cloud
    bands = {
        "NIR": raster("n.tif", np.full((9, 9), 0.4)),
        "RED": raster("r.tif", np.full((9, 9), 0.1)),
    }
    run("index", **bands, CLOUDS=raster(f"{name}.tif", codes), CLOUD_MARGIN=60, OUTPUT="i.tif")
    np.testing.assert_array_equal(np.isnan(read("i.tif")), np.pad(np.ones((5, 5)), 2))


def marked_change(sign):
    rng = np.random.default_rng(0)
    slides = rng.random((200, 200)) < 0.02
    change = (rng.normal(0, 0.08, slides.shape) + sign * 0.2 * slides).astype(np.float32)
    change[:20] = np.nan
    inside = smooth(0, slides.shape, 5) > -1
    layers = {
        "CHANGE": raster("c.tif", change),
        "INVENTORY": vector("s.gpkg", [point(*cell) for cell in np.argwhere(slides)]),
        "DOMAIN": raster("d.tif", inside),
    }
    return layers, change, slides, inside & ~np.isnan(change)


@pytest.mark.parametrize("sign", [-1, 1])
def test_calibration_fits_on_some_blocks_and_tests_on_the_others(sign):
    layers, change, slides, counted = marked_change(sign)
    direction = "above" if sign > 0 else "auto"
    done = run(
        "calibrate",
        **layers,
        DIRECTION=direction,
        BLOCK_SIZE=600,
        TEST_DOMAIN="t.tif",
        RESULTS="r.json",
        REPORT="r.html",
    )
    test = counted & (read("t.tif") == 1)
    fit, found = counted & ~test, load("r.json")
    by_block = [each.reshape(10, 20, 10, 20).any(axis=(1, 3)) for each in (test, fit)]
    assert not np.any(by_block[0] & by_block[1])
    assert 0.35 < slides[test].sum() / slides[counted].sum() < 0.65
    alarms, recall, cuts = roc_curve(slides[fit], sign * change[fit], drop_intermediate=False)
    assert sign * done["THRESHOLD"] == pytest.approx(cuts[np.argmax(recall - alarms) + 1])
    assert found["fitted"]["youden"] == pytest.approx(max(recall - alarms))
    assert done["AUC"] == pytest.approx(roc_auc_score(slides[test], sign * change[test]))
    run(
        "footprint", INPUT="c.tif", THRESHOLD=done["THRESHOLD"], DIRECTION=direction, OUTPUT="f.tif"
    )
    assert done["RECALL"] == pytest.approx(read("f.tif")[test & slides].mean())
    assert done["FALSE_ALARMS"] == pytest.approx(read("f.tif")[test & ~slides].mean())
    for side, cells in (("inside", slides), ("outside", ~slides)):
        assert found[side]["mean"] == pytest.approx(change[counted & cells].mean(), abs=1e-6)
        expected = np.percentile(change[counted & cells], [25, 50, 75])
        np.testing.assert_allclose(found[side]["quartiles"], expected, atol=1e-3)


def test_calibration_says_when_it_cannot_work():
    layers, *_ = marked_change(0)
    assert "hardly shows these landslides" in run("calibrate", **layers).log
    vector("few.gpkg", [box(50, 50, 52, 52)])
    with refused("few", "two halves"):
        run("calibrate", **layers | {"INVENTORY": "few.gpkg"}, REPORT="r.html")


def test_runout_on_a_plain_ends_where_the_energy_line_meets_it():
    # 300 m of slope at 30° stand on a plain, which a ridge of 5 m crosses in the last rows.
    x = np.arange(90) * CELL
    heights = np.tile(np.clip(300 - x * math.tan(math.radians(30)), 0, None), (60, 1))
    slope = np.where(heights > 0, 30.0, 0.0)
    heights[20:, 25] += 5
    cover = np.ones_like(slope)
    cover[:, 21] = 2
    raster("stack.tif", np.stack([heights, slope, cover]), names=["elevation", "slope", "cover"])
    run(
        "domain",
        STACK="stack.tif",
        REACH_ANGLE=15,
        MAX_RUNOUT=2000,
        EXCLUDE="2",
        LANDCOVER="cover",
        OUTPUT="d.tif",
    )
    kept = read("d.tif") == 1
    np.testing.assert_array_equal(
        kept[0], (x <= 300 / math.tan(math.radians(15))) & (cover[0] == 1)
    )
    assert not kept[-1, 25:].any()
    run("domain", STACK="stack.tif", REACH_ANGLE=35, OUTPUT="d.tif")
    np.testing.assert_array_equal(read("d.tif"), slope > 0)


def test_runout_equals_a_search_of_paths_at_any_tile_size():
    heights = 40 * smooth(0, (50, 60), 4)
    slope = np.degrees(np.arctan(np.hypot(*np.gradient(heights, CELL)))).astype(np.float32)
    raster("stack.tif", np.stack([heights, slope]), names=["elevation", "slope"])
    queue = [(-float(heights[r, c]), r, c) for r, c in np.argwhere(slope >= 15)]
    heapq.heapify(queue)
    reached = np.zeros(slope.shape, bool)
    while queue:
        line, row, column = heapq.heappop(queue)
        if not reached[row, column]:
            reached[row, column] = True
            for r in range(max(0, row - 1), min(50, row + 2)):
                for c in range(max(0, column - 1), min(60, column + 2)):
                    left = -line - math.hypot(r - row, c - column) * CELL * math.tan(
                        math.radians(11)
                    )
                    if heights[r, c] <= min(left, heights[row, column]):
                        heapq.heappush(queue, (-left, r, c))
    assert reached.sum() > 1.2 * (slope >= 15).sum()
    stack = open_raster("stack.tif")
    rule = EligibilityMask.of(stack, 15, "", "")
    for metres in (2000, 90):
        for size in (64, 17):
            save(
                runout_domain(stack, rule, Runout(11, metres)),
                f"{metres}_{size}.tif",
                Job(tile_size=size),
            )
        np.testing.assert_array_equal(read(f"{metres}_64.tif"), read(f"{metres}_17.tif"))
    np.testing.assert_array_equal(read("2000_17.tif"), reached)
    assert read("90_17.tif").sum() < reached.sum()
