"""The algorithm 'Sentinel-2 composite': offsets, clouds and the median."""

import shutil
from pathlib import Path

import numpy as np
import pyproj
import pytest
from band_tags import band_tags
from composite_runs import composite
from helpers import NORTH, WEST, raster, read, smooth
from stac_items import FINE, grid_over_real_items, publish, scene


@pytest.mark.parametrize(
    "kind",
    [
        {"s2_processing_baseline": "03.01"},
        {"s2_processing_baseline": "05.00", "stored": 1000, "listed": -0.1},
        {"s2_processing_baseline": "05.09", "listed": -0.1, "earthsearch_boa_offset_applied": True},
        {
            "s2_processing_baseline": "04.00",
            "listed": -0.1,
            "earthsearch_boa_offset_applied": False,
        },
        {
            "s2_processing_baseline": "04.00",
            "stored": 1000,
            "earthsearch_boa_offset_applied": False,
        },
        {"s2_processing_baseline": "05.10", "stored": 1000, "keys": ("B08", "B04", "SCL")},
        {"stored": 1000},
        {"s2_processing_baseline": "05.09", "listed": -0.1},
        {"s2_processing_baseline": "05.09"},
        {"listed": -0.1},
    ],
)
def test_each_kind_of_item_gets_its_own_offset(kind):
    composite(publish(scene("s", "2023-06-10", 0.8, **kind)))
    np.testing.assert_allclose(read("out.tif"), 0.8, atol=1e-5)


def test_an_item_that_cannot_show_its_offset_or_lacks_a_file_is_left_out(server):
    flag = {"s2_processing_baseline": "05.00", "earthsearch_boa_offset_applied": False}
    publish(
        *(
            scene(name, f"2023-06-1{n}", ndvi, scl=scl, **flag)
            for n, (name, ndvi, scl) in enumerate(
                [("bright", 0.3, 5), ("green", 0.8, 4), ("gone", 0.6, 4), ("bad", 0.5, 4)]
            )
        )
    )
    Path("gone_B08.tif").unlink()
    log = composite(server.api, SKIP="bad").log
    assert "'bright' is left out" in log
    assert "'gone' is left out" in log
    np.testing.assert_allclose(read("out.tif"), 0.8, atol=1e-5)


def test_no_cloud_leaks_into_coarse_cells():
    cloud = smooth(0, (256, 256), 2) > 1
    ndvi = np.kron(np.where(cloud, 0.05, 0.8), np.ones((2, 2)))
    catalog = publish(
        scene("s", "2023-06-10", ndvi, scl=np.where(cloud, 9, 4), s2_processing_baseline="03.01")
    )
    raster("coarse.tif", np.zeros((56, 56)), transform=(WEST, 90, 0, NORTH, 0, -90))
    assert composite(catalog, GRID="coarse.tif")["COVERAGE"] > 0.7
    assert np.nanmin(read("out.tif")) == pytest.approx(0.8, abs=1e-4)


def test_the_median_is_over_clear_views_and_one_pass_counts_once():
    classes = np.repeat(np.arange(12), 5)[None, :].repeat(60, axis=0)
    old = {"s2_processing_baseline": "03.01"}
    catalog = publish(
        scene("a", "2023-06-01", 0.2, scl=classes, **old),
        scene("b0", "2023-06-10", 0.9, s2_sequence="0", **old),
        scene("b1", "2023-06-10", 0.4, s2_sequence="1", **old),
        scene("c", "2023-06-30", 0.8, **old),
        scene("late", "2023-07-01", 0.1, **old),
        scene("cloudy", "2023-06-20", 0.1, eo_cloud_cover=61, **old),
    )
    raster("fine.tif", np.zeros((120, 150)), transform=FINE)
    done = composite(catalog, GRID="fine.tif", COUNT="count.tif", REPORT="r.html")
    clear = np.isin(np.arange(120) // 10, [2, 4, 5, 6, 7])
    np.testing.assert_allclose(read("out.tif")[7, :120], np.where(clear, 0.4, 0.6), atol=1e-5)
    np.testing.assert_array_equal(read("count.tif")[7], [*(2 + clear), *[0] * 30])
    assert np.isnan(read("out.tif")[:, 120:]).all()
    assert (done["COVERAGE"], done["SCENES"]) == (pytest.approx(0.8), 4)
    assert band_tags("out.tif")["LSM_DATES"] == "2023-06-01/2023-06-30"


def test_tiles_of_two_utm_zones_join_without_a_seam():
    """The true NDVI rises with longitude, across 12° east."""
    items = []
    for zone, west in ((32, 734_000), (33, 263_000)):
        rows, columns = np.indices((300, 300)) + 0.5
        longitude = pyproj.Proj(32600 + zone)(
            west + 10 * columns, 4_989_000 - 10 * rows, inverse=True
        )[0]
        where = {"crs": f"EPSG:326{zone}", "transform": (west, 10, 0, 4_989_000, 0, -10)}
        items.append(
            scene(
                f"z{zone}",
                "2023-06-10",
                0.5 + 8 * (longitude - 12),
                s2_processing_baseline="03.01",
                **where,
            )
        )
    catalog = publish(*items)
    raster(
        "grid.tif",
        np.zeros((30, 100)),
        crs="EPSG:4326",
        transform=(11.98, 0.0004, 0, 45.008, 0, -0.0003),
    )
    assert composite(catalog, COUNT="count.tif")["COVERAGE"] == 1
    expected = 0.5 + 8 * (-0.02 + 0.0004 * (np.arange(100) + 0.5))
    # A cell on a tile's edge is the mean of its covered part: off by less than one cell's rise.
    np.testing.assert_allclose(read("out.tif"), np.tile(expected, (30, 1)), atol=8 * 0.0004)
    assert (read("count.tif") == 1).all()


def test_real_items_give_a_seamless_ndvi_over_forest(data):
    grid_over_real_items()
    done = composite(data / "sentinel2", START="2023-08-01", END="2023-08-31", MAX_CLOUD=100)
    assert done["SCENES"] == 10
    assert done["COVERAGE"] > 0.99
    ndvi = read("out.tif")
    assert np.nanmax(ndvi) <= 1
    forest = read(data / "sentinel2/S2B_33TWM_20230820_0_L2A/SCL.tif")[:, :900] == 4
    assert np.nanmedian(ndvi[:915][forest]) == pytest.approx(0.8, abs=0.05)
    assert np.nanmean(ndvi, axis=1).min() > 0.65
    # Where they overlap, the tiles' own pixels differ by up to 0.016: each was corrected alone.
    for tile in ("TWL", "TWM"):
        Path(tile).mkdir()
        for folder in (data / "sentinel2").glob(f"*{tile}*"):
            shutil.copytree(folder, Path(tile, folder.name), copy_function=shutil.copyfile)
        composite(tile, START="2023-08-01", END="2023-08-31", MAX_CLOUD=100)
        assert abs(np.nanmean((read("out.tif") - ndvi)[835:914])) < 0.016
