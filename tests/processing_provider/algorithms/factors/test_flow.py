"""Hydrology in `terrain`."""

import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import NORTH, WEST, band_names, hills, raster, read
from in_qgis import run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.hydrology import fill
from lsm.lsm_plugin.hydrology.flow import filled_heights, route
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.terrain.heights import heights_of
from osgeo import gdal
from scipy import ndimage

STEPS = {
    1: (0, 1),
    2: (1, 1),
    4: (1, 0),
    8: (1, -1),
    16: (0, -1),
    32: (-1, -1),
    64: (-1, 0),
    128: (-1, 1),
}


def terrain(dem, **parameters):
    done = run("terrain", DEM=dem, OUTPUT="t.tif", **parameters)
    return {name: read("t.tif", name) for name in band_names("t.tif")} | {"log": done.log}


def filled(path):
    return filled_heights(heights_of(open_raster(path)), Job())[0][1:-1, 1:-1]


def shifted(values, down, across, fill=np.nan):
    padded = np.pad(values, 1, constant_values=fill)
    return padded[1 + down : padded.shape[0] - 1 + down, 1 + across : padded.shape[1] - 1 + across]


def random_dem(seed):
    """Pits, flats, plateaus and voids; some below sea level."""
    rng = np.random.default_rng(seed)
    heights = np.round(
        hills((70, 90), seed) / (3, 20, 60)[seed % 3] + rng.normal(0, seed % 2, (70, 90))
    )
    heights -= np.median(heights) + 0.5
    heights[rng.random(heights.shape) < 0.002 * (seed % 4)] = np.nan
    return heights.astype(np.float32)


@pytest.mark.parametrize("seed", range(12))
def test_the_fill_is_the_lowest_surface_that_drains(seed, monkeypatch):
    monkeypatch.setattr(fill, "SIDE", (256, 23, 8, 1)[seed // 3])
    heights = random_dem(seed)
    water = np.pad(np.where(np.isnan(heights), -np.inf, np.inf), 1, constant_values=-np.inf)
    floor = np.pad(np.nan_to_num(heights, nan=-np.inf), 1, constant_values=-np.inf)
    while not np.array_equal(water, water := np.maximum(floor, ndimage.minimum_filter(water, 3))):
        pass
    expected = np.where(np.isnan(heights), np.nan, water[1:-1, 1:-1])
    np.testing.assert_array_equal(filled(raster("dem.tif", heights)), expected)


@pytest.mark.parametrize("seed", range(12))
def test_every_cell_drains_out_and_never_uphill(seed):
    dem = raster("dem.tif", random_dem(seed))
    found, surface = terrain(dem, FACTORS=["flow_direction", "flow_accumulation"]), filled(dem)
    direction, upstream = found["flow_direction"], found["flow_accumulation"]
    inflow, leaving = np.zeros(direction.shape), 0
    for code, (down, across) in STEPS.items():
        going, below = direction == code, shifted(surface, down, across)
        assert not (below[going] > surface[going]).any()
        inflow += shifted(np.where(going, upstream + 1, 0), -down, -across, 0)
        leaving += (upstream + 1)[going & np.isnan(below)].sum()
    known = ~np.isnan(surface)
    np.testing.assert_array_equal(upstream[known], inflow[known])
    assert leaving == known.sum()
    assert np.isnan(upstream[~known]).all()


def whitebox(tool, *arguments):
    command = ["whitebox_tools", f"-r={tool}", f"--wd={Path.cwd()}", *arguments]
    subprocess.run(command, check=True, capture_output=True)


@pytest.mark.parametrize("name", ["balakot/AW3D30.tif", "ecuador/dem.tif", "srtm/carpathians.tif"])
def test_agrees_with_whiteboxtools(data, name):
    heights = read(data / name)[-1500:, 2000:3500] if "srtm" in name else read(data / name)
    dem = raster("dem.tif", np.nan_to_num(heights, nan=-32768), nodata=-32768)
    whitebox("FillDepressionsWangAndLiu", "--dem=dem.tif", "-o=filled.tif", "--fix_flats=false")
    theirs = read("filled.tif")
    # WhiteboxTools drains to the edge only, and we to voids too.
    lakes = ndimage.label((theirs > heights) | np.isnan(heights), np.ones((3, 3)))[0]
    apart = ~np.isin(lakes, lakes[np.isnan(heights)])
    assert apart.mean() > 0.9
    np.testing.assert_array_equal(filled(dem)[apart], theirs[apart])

    whitebox("D8Pointer", "--dem=filled.tif", "-o=pointer.tif", "--esri_pntr")
    ours = terrain(dem, FACTORS=["flow_direction", "flow_accumulation"])
    drops = np.sort([(theirs - shifted(theirs, *s)) / np.hypot(*s) for s in STEPS.values()], axis=0)
    clear = ndimage.binary_erosion(apart, np.ones((3, 3))) & (
        drops[-1] > np.maximum(drops[-2], 0) + 1e-4
    )
    assert clear.mean() > 0.6
    np.testing.assert_array_equal(ours["flow_direction"][clear], read("pointer.tif")[clear])

    raster(
        "ours.tif",
        np.nan_to_num(ours["flow_direction"], nan=-32768).astype(np.int16),
        nodata=-32768,
    )
    whitebox(
        "D8FlowAccumulation",
        "-i=ours.tif",
        "-o=cells.tif",
        "--pntr",
        "--esri_pntr",
        "--out_type=cells",
    )
    np.testing.assert_array_equal(ours["flow_accumulation"] + 1, read("cells.tif"))


def test_flow_over_a_flat_valley_floor_gathers_in_its_middle():
    heights = np.full((21, 60), 50.0)
    heights[1:-1, 1:] = 10
    heights[10, -1], heights[:10, -1], heights[11:, -1] = 5, 50, 50
    upstream = terrain(raster("dem.tif", heights), FACTORS=["flow_accumulation"])[
        "flow_accumulation"
    ]
    assert upstream[10, -1] > 0.9 * heights.size
    assert upstream[10, 40] > 0.7 * upstream[:, 40].sum()


def test_indices_on_a_plane_follow_their_formulas():
    columns = np.indices((9, 40))[1]
    found = terrain(raster("dem.tif", 900 - 6.0 * columns), STREAM_AREA=31 * 0.0009)
    assert (found["flow_direction"] == 1).all()
    np.testing.assert_array_equal(found["flow_accumulation"], columns)
    np.testing.assert_allclose(found["twi"], np.log((columns + 1) * 30 / 0.2), rtol=1e-5)
    np.testing.assert_array_equal(found["cti"], found["twi"])
    np.testing.assert_allclose(found["imi"], 0.5 * found["hillshade"] + 0.35 * columns, atol=1e-3)
    np.testing.assert_array_equal(found["stream_distance"], 30 * np.maximum(30 - columns, 0))
    assert "catchments are cut off" in found["log"]


def test_stream_distance_is_euclidean_on_oblong_cells():
    dem = raster("dem.tif", hills((150, 120)), transform=(WEST, 20, 0, NORTH, 0, -10))
    found = terrain(dem, FACTORS=["flow_accumulation", "stream_distance"], STREAM_AREA=0.05)
    expected = ndimage.distance_transform_edt(
        found["flow_accumulation"] + 1 < 250, sampling=(10, 20)
    )
    np.testing.assert_allclose(found["stream_distance"], expected, rtol=1e-6)
    assert "streams start at" in terrain(dem, FACTORS=["stream_distance"], STREAM_AREA=100)["log"]


@pytest.mark.parametrize("sea", [0, np.nan])
def test_an_island_drains_to_its_coast_without_a_warning(sea):
    radius = np.hypot(*(np.indices((80, 80)) - 39.5))
    found = terrain(
        raster("dem.tif", np.where(radius < 25, 10 * (25 - radius), sea)), STREAM_AREA=0.01
    )
    assert "cut off" not in found["log"]
    assert not (found["flow_accumulation"][radius > 29] > 0).any()
    assert np.nanmax(found["flow_accumulation"]) < 200


def test_coarser_cells_take_the_commonest_direction():
    dem = raster("dem.tif", hills((60, 72)))
    fine, coarse = (
        terrain(dem, FACTORS=["flow_direction", "twi"], CELL_SIZE=size) for size in (0, 90)
    )
    blocks = fine["flow_direction"].reshape(20, 3, 24, 3)
    votes = {code: (blocks == code).sum(axis=(1, 3)) for code in STEPS}
    won = sum(count * (coarse["flow_direction"] == code) for code, count in votes.items())
    np.testing.assert_array_equal(won, np.max(list(votes.values()), axis=0))
    np.testing.assert_allclose(
        coarse["twi"], fine["twi"].reshape(20, 3, 24, 3).mean(axis=(1, 3)), atol=1e-4
    )


def test_a_dem_too_large_to_route_is_refused_at_once_with_the_figure():
    gdal.Translate("huge.vrt", raster("dem.tif", hills()), width=40_000, height=50_000)
    with pytest.raises(InputError, match=r"2,000,000,000 cells of layer 'huge' needs 28\.0 GB"):
        route(heights_of(open_raster("huge.vrt")), replace(Job(), memory=16e9))
