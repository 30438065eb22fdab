"""An inventory on a grid loses no landslide silently, however small."""

import numpy as np
import pytest
import shapely
from engine_layers import layer_of, make_grid
from helpers import box, point
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.inventory import DUPLICATE, NO_GEOMETRY, OFF_THE_MAP, Inventory

GRID = make_grid(100, 100)


def inventory_of(wkts):
    return Inventory.of(layer_of(wkts), GRID, Job())


def test_landslides_come_largest_first_and_the_dropped_are_counted():
    small, large = box(1, 1, 2, 2), box(5, 5, 9, 9)
    inventory = inventory_of([small, None, large, small, point(500, 0)])
    assert inventory.features.tolist() == [2, 0]
    assert inventory.dropped == {NO_GEOMETRY: 1, DUPLICATE: 1, OFF_THE_MAP: 1}


@pytest.mark.parametrize("tile_size", [12, 256])
def test_a_landslide_has_the_centres_that_it_covers_or_else_the_cell_under_it(tile_size):
    inventory = inventory_of([box(10, 9, 14, 27), box(30.1, 41.1, 30.3, 41.3)])
    expected = np.full((100, 100), -1)
    expected[10:14, 9:27], expected[30, 41] = 0, 1
    job = Job(tile_size=tile_size)
    landslides, rows, columns = inventory.cells(job)
    assert len(rows) == (expected >= 0).sum()
    np.testing.assert_array_equal(landslides, expected[rows, columns])
    np.testing.assert_array_equal(inventory.as_mask(job).read(GRID.whole)[0], expected >= 0)


@pytest.mark.parametrize(("gap", "landslides"), [(3, 1), (80, 2)])
def test_the_parts_of_a_feature_are_separate_landslides_only_if_far_apart(gap, landslides):
    feature = shapely.multipolygons(shapely.from_wkt([box(1, 1, 2, 2), box(gap, 1, gap + 1, 2)]))
    assert inventory_of([feature.wkt]).features.tolist() == [0] * landslides


def test_only_a_hull_that_is_a_small_part_of_the_raster_limits_validation():
    job = Job()
    assert inventory_of([box(5, 5, 95, 95)]).presumed_mapped_area(job) is None
    assert not job.warnings
    searched = (
        inventory_of([box(10, 10, 20, 20)]).presumed_mapped_area(job).indices(GRID.whole) >= 0
    )
    assert np.flatnonzero(searched[15]).tolist() == list(range(5, 25))  # a margin of five cells
    assert len(job.warnings) == 1
