"""Features are moved to the longitudes of a grid that lies across 180°."""

import numpy as np
import shapely
from engine_layers import grid_at
from lsm.lsm_plugin.vector.antimeridian import wrap_longitudes
from lsm.lsm_plugin.vector.features import Features


def test_features_on_both_sides_of_180_lie_on_the_grid():
    shapes = [
        shapely.Point(179.9, -17),
        shapely.Point(-179.9, -17),
        shapely.Polygon([(179.9, -17), (-179.9, -17), (-179.9, -16)]),
        shapely.box(-180, -90, 180, 90),
    ]
    features = Features("slides", [*(shape.wkb for shape in shapes), b""])
    moved = wrap_longitudes(features, grid_at("EPSG:4326", 180, -17, 0.01)).shapes()[1]
    np.testing.assert_allclose(
        shapely.bounds(moved)[:, ::2], [[179.9, 179.9], [180.1, 180.1], [179.9, 180.1], [-180, 180]]
    )
