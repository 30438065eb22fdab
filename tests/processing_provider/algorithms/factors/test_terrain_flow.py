"""The flow factors of `terrain`."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from dems import D8_STEPS, filled, shifted
from helpers import CELL, band_names, hills, raster, read
from in_qgis import run
from scipy import ndimage


def terrain(dem, **parameters):
    done = run("terrain", DEM=dem, OUTPUT="t.tif", **parameters)
    return {name: read("t.tif", name) for name in band_names("t.tif")} | {"log": done.log}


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
    drops = np.sort(
        [(theirs - shifted(theirs, *s)) / np.hypot(*s) for s in D8_STEPS.values()], axis=0
    )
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


@pytest.mark.parametrize("sea", [0, np.nan])
def test_an_island_drains_to_its_coast_without_a_warning(sea):
    radius = np.hypot(*(np.indices((80, 80)) - 39.5))
    factors = terrain(
        raster("dem.tif", np.where(radius < 25, 10 * (25 - radius), sea)), STREAM_AREA=0.01
    )
    assert "cut off" not in factors["log"]
    assert not (factors["flow_accumulation"][radius > 29] > 0).any()
    assert np.nanmax(factors["flow_accumulation"]) < 200


def test_coarser_cells_take_the_commonest_direction():
    dem = raster("dem.tif", hills((60, 72)))
    fine, coarse = (
        terrain(dem, FACTORS=["flow_direction", "twi"], CELL_SIZE=size) for size in (0, 90)
    )
    blocks = fine["flow_direction"].reshape(20, 3, 24, 3)
    votes = {code: (blocks == code).sum(axis=(1, 3)) for code in D8_STEPS}
    won = sum(count * (coarse["flow_direction"] == code) for code, count in votes.items())
    np.testing.assert_array_equal(won, np.max(list(votes.values()), axis=0))
    np.testing.assert_allclose(
        coarse["twi"], fine["twi"].reshape(20, 3, 24, 3).mean(axis=(1, 3)), atol=1e-4
    )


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
