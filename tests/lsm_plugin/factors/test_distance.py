"""Distance to features, against GEOS."""

import numpy as np
import shapely
from engine_layers import features_from_wkt, open_values, read_all
from helpers import CELL, NORTH, WEST, at, box, point
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.distance import distance_to_features


def test_distance_to_mixed_features_on_and_off_the_grid_equals_geos():
    shapes = [point(-9, 3), f"LINESTRING ({at(5, -4)}, {at(12.3, 50)})", box(20, 20, 26.4, 31)]
    grid = open_values("grid", np.zeros((30, 40))).grid
    metres = read_all(distance_to_features(features_from_wkt(shapes), grid, Job()))[0]
    rows, columns = np.indices((30, 40)) + 0.5
    centres = shapely.points(WEST + CELL * columns, NORTH - CELL * rows)
    expected = np.min([shapely.distance(centres, shapely.from_wkt(wkt)) for wkt in shapes], axis=0)
    np.testing.assert_allclose(metres, expected, rtol=1e-6, atol=1e-4)
