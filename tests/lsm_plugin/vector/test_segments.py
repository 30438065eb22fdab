"""The distance to the nearest segment is the one that shapely measures."""

import numpy as np
import pytest
import shapely
from engine_layers import make_grid
from helpers import CELL, NORTH, WEST
from lsm.lsm_plugin.raster.plane import Plane
from lsm.lsm_plugin.vector.segments import Segments


@pytest.mark.parametrize(("count", "length"), [(1, 500), (300, 100), (300, 0)])
def test_distances_equal_shapely_s(count, length):
    grid, rng = make_grid(70, 90), np.random.default_rng(0)
    starts = (WEST, NORTH) + rng.uniform(-20, 110, (count, 2)) * (CELL, -CELL)
    ends = starts + rng.normal(0, length, (count, 2))
    first = np.arange(count)
    segments = Segments.of(np.vstack([starts, ends]).T, first, first + count, Plane.of(grid))
    lines = shapely.multilinestrings(shapely.linestrings(np.stack([starts, ends], axis=1)))
    centres = shapely.points(*grid.centres(*np.indices((70, 90))))
    expected = shapely.distance(centres, lines)
    for tile in grid.tiles(64):
        np.testing.assert_allclose(
            segments.distances(tile), expected[tile.slices_in(grid.whole)], atol=1e-3
        )
