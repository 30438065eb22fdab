"""'Radar change', on simulated products that are named and laid out as HyP3's."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import CELL, NORTH, WEST, load, point, raster, read, vector
from hyp3_products import DAWN, SHAPE, insar, rtc
from in_qgis import refused, run


def radar(**changed):
    defaults = {
        "INPUT": "hyp3",
        "EVENT_DATE": "2023-05-16",
        "GRID": "grid.tif",
        "WINDOW": 1,
        "OUTPUT": "out.tif",
    }
    return run("radarchange", **defaults | changed)


@pytest.fixture(autouse=True)
def _grid(_in_own_folder):
    raster("grid.tif", np.zeros(SHAPE))


@pytest.mark.parametrize("scales", ["pp", "aa", "dd", "pd"])
def test_any_scale_zipped_or_not_gives_the_same_change(scales):
    after, flags = np.ones(SHAPE), np.ones(SHAPE)  # a power of 1 is 0 dB, which is not nodata
    after[0, :4] = 2, 0.5, 100, 0
    flags[1, :3] = 5, 17, 0
    rtc("0511", 1.0, scale=scales[0])
    name = rtc("0523", after, scale=scales[1], flags=flags)
    expected = np.zeros(SHAPE)
    expected[0, :4], expected[1, :3] = (3.0103 / 6, 3.0103 / 6, 1, np.nan), np.nan
    shutil.make_archive(f"hyp3/{name}", "zip", "hyp3", name)
    for _ in range(2):
        assert radar()["COVERAGE"] == pytest.approx(140 / 144)
        np.testing.assert_allclose(read("out.tif"), expected, atol=1e-5)
        shutil.rmtree(f"hyp3/{name}", ignore_errors=True)
    radar(INPUT=None, FILES=[f"hyp3/{name}.zip", *Path("hyp3").glob("*/*VV.tif")])
    run("footprint", INPUT="out.tif", OUTPUT="f.tif")
    np.testing.assert_array_equal(read("f.tif")[0, :5], [1, 1, 1, np.nan, 0])


def test_speckle_and_finer_cells_are_averaged_in_power():
    fine = {"transform": (WEST, CELL / 2, 0, NORTH, 0, -CELL / 2)}
    before, after = np.random.default_rng(0).gamma(2, 0.05, (2, 24, 24))
    rtc("0511", before, scale="d", **fine)
    rtc("0523", after, scale="a", **fine)
    radar(WINDOW=3, BACKSCATTER="db.tif")
    expected = abs(10 * np.log10(after[8:14, 6:12].sum() / before[8:14, 6:12].sum()))
    assert read("db.tif")[5, 4] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    "burst", [False, "136231_IW2", "064_000000s1n00-136231s2n02-000000s3n00_IW"]
)
def test_tracks_are_compared_apart_and_then_fused(burst):
    dusk, dawn = np.ones((2, *SHAPE))
    dusk[:, 0], dawn[:, 1], dusk[:, 2], dawn[:, 2] = 5, 17, 5, 17
    rtc("0511", 0.1, flags=dusk), rtc("0523", 0.1 * 10**0.3, "171437", flags=dusk)
    rtc("0510", 0.4, DAWN, flags=dawn), rtc("0522", 0.4 * 10**-0.12, DAWN, flags=dawn)
    insar("0428", "0510", 0.8, burst), insar("0510", "0522", 0.2, burst)
    rtc("0926", 0.1, flags=dusk)  # recovered
    longer = insar("0416", "0510", 0.3, burst)
    done = radar(COHERENCE="loss.tif", RESULTS="r.json", REPORT="r.html")
    assert f"{longer}_corr.tif' is left out" in done.log
    np.testing.assert_allclose(read("loss.tif")[0, :4], [0.75, np.nan, np.nan, 0.75], atol=1e-6)
    expected = [(0.75 + 0.2) / 2, 0.5, np.nan, (0.75 + 0.35) / 2]
    np.testing.assert_allclose(read("out.tif")[0, :4], expected, atol=1e-5)
    assert np.isnan(read("out.tif")[11]).all()  # water
    assert [pair["direction"] for pair in load("r.json")["pairs"]] == [
        "descending",
        "descending",
        "ascending",
    ]
    vector("s.gpkg", [point(1, 1)])
    with refused("cannot be a factor"):
        run("sample", STACK="out.tif", INVENTORY="s.gpkg", OUTPUT="p.gpkg")


def test_products_that_cannot_be_compared_are_refused():
    Path("hyp3").mkdir()
    with refused("No Sentinel-1 product"):
        radar()
    rtc("0511", 0.1), rtc("0522", 0.1, DAWN), rtc("0516", 0.1)
    with refused("3 radar images", "same path"):
        radar()
    rtc("0523", 0.1)
    with refused("no coherence loss"):
        radar(COHERENCE="loss.tif")
    raster("far.tif", np.zeros(SHAPE), transform=(WEST + 90_000, CELL, 0, NORTH, 0, -CELL))
    with refused("no usable cell"):
        radar(GRID="far.tif")
    Path("hyp3/S1A_IW_20230604T171412_DVP_RTC30_G_gpuned_FD6A.zip").write_bytes(b"PK\x03\x04")
    with refused("Download it again"):
        radar()
