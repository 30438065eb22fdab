"""The factors that come from flow, against their formulas and against scipy."""

import numpy as np
from dems import derive
from helpers import NORTH, WEST, hills, raster
from lsm.lsm_plugin.core.job import Job
from scipy import ndimage


def test_indices_on_a_plane_follow_their_formulas():
    columns = np.indices((9, 40))[1]
    job = Job()
    factors = derive(raster("dem.tif", 900 - 6.0 * columns), job=job, stream_km2=31 * 0.0009)
    assert (factors["flow_direction"] == 1).all()
    np.testing.assert_array_equal(factors["flow_accumulation"], columns)
    np.testing.assert_allclose(factors["twi"], np.log((columns + 1) * 30 / 0.2), rtol=1e-5)
    np.testing.assert_array_equal(factors["cti"], factors["twi"])
    np.testing.assert_allclose(
        factors["imi"], 0.5 * factors["hillshade"] + 0.35 * columns, atol=1e-3
    )
    np.testing.assert_array_equal(factors["stream_distance"], 30 * np.maximum(30 - columns, 0))
    assert "catchments are cut off" in job.notes[0]


def test_stream_distance_is_euclidean_on_oblong_cells():
    dem = raster("dem.tif", hills((150, 120)), transform=(WEST, 20, 0, NORTH, 0, -10))
    factors = derive(dem, names=["flow_accumulation", "stream_distance"], stream_km2=0.05)
    expected = ndimage.distance_transform_edt(
        factors["flow_accumulation"] + 1 < 250, sampling=(10, 20)
    )
    np.testing.assert_allclose(factors["stream_distance"], expected, rtol=1e-6)
    job = Job()
    derive(dem, ["stream_distance"], job, stream_km2=100)
    assert "streams start at" in job.notes[-1]
