"""The change between two dates: their order, their seasons and their gaps."""

import numpy as np
import pytest
from helpers import raster, read
from in_qgis import refused, run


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
