"""The landslide-relevant domain, with and without runout."""

import math

import numpy as np
import pytest
from helpers import CELL, raster, read
from in_qgis import refused, run


@pytest.mark.parametrize("exclude", ["water, Cropland", "5,3"])
def test_steep_ground_outside_the_excluded_classes_is_kept(region, exclude):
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
