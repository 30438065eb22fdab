"""The buffered hull of an inventory."""

import numpy as np
import pyproj
import pytest
import shapely
from engine_layers import features_from_wkt
from lsm.lsm_plugin.factors.study_area import study_area


@pytest.mark.parametrize("longitude", [10, 179.99])
def test_the_buffer_is_in_true_metres_in_a_crs_of_degrees(longitude):
    area = study_area(features_from_wkt([f"POINT ({longitude} 60)"], "EPSG:4326"), 5000)
    x, y = shapely.get_coordinates(area).T
    _, _, metres = pyproj.Geod(ellps="WGS84").inv(*np.broadcast_arrays(longitude, 60, x, y))
    np.testing.assert_allclose(metres, 5000, rtol=1e-3)
    assert np.ptp(x) < 0.2
