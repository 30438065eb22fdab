"""D8 flow routing, and reading its result by window."""

from dataclasses import replace

import numpy as np
import pytest
from dems import D8_STEPS, cells, derive, filled, ground, random_dem, shifted
from helpers import hills, raster, read
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.hydrology.flow import route
from lsm.lsm_plugin.hydrology.flow_kernels import VOID
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.window import Window
from lsm.lsm_plugin.terrain.heights import convert_to_metres
from osgeo import gdal


@pytest.mark.parametrize("seed", range(12))
def test_every_cell_drains_out_and_never_uphill(seed):
    dem = raster("dem.tif", random_dem(seed))
    factors, surface = derive(dem, names=["flow_direction", "flow_accumulation"]), filled(dem)
    direction, upstream = factors["flow_direction"], factors["flow_accumulation"]
    inflow, leaving = np.zeros(direction.shape), 0
    for code, (down, across) in D8_STEPS.items():
        going, below = direction == code, shifted(surface, down, across)
        assert not (below[going] > surface[going]).any()
        inflow += shifted(np.where(going, upstream + 1, 0), -down, -across, 0)
        leaving += (upstream + 1)[going & np.isnan(below)].sum()
    known = ~np.isnan(surface)
    np.testing.assert_array_equal(upstream[known], inflow[known])
    assert leaving == known.sum()
    assert np.isnan(upstream[~known]).all()


def test_flow_over_a_flat_valley_floor_gathers_in_its_middle():
    heights = np.full((21, 60), 50.0)
    heights[1:-1, 1:] = 10
    heights[10, -1], heights[:10, -1], heights[11:, -1] = 5, 50, 50
    upstream = derive(raster("dem.tif", heights), names=["flow_accumulation"])["flow_accumulation"]
    assert upstream[10, -1] > 0.9 * heights.size
    assert upstream[10, 40] > 0.7 * upstream[:, 40].sum()


def test_a_dem_too_large_to_route_is_refused_at_once_with_the_figure():
    gdal.Translate("huge.vrt", raster("dem.tif", hills()), width=40_000, height=50_000)
    with pytest.raises(InputError, match=r"2,000,000,000 cells of layer 'huge' needs 28\.0 GB"):
        route(convert_to_metres(open_raster("huge.vrt"), "auto"), replace(Job(), memory=16e9))


@pytest.mark.parametrize(
    "window", [(5, 7, 20, 30), (-4, -9, 20, 30), (60, 80, 20, 20), (75, 0, 3, 3)]
)
def test_any_window_is_a_copy_of_that_part_with_voids_beyond_the_grid(window):
    flow = route(ground(raster("dem.tif", random_dem(3))), Job())
    whole, window = flow.grid.whole, Window(*window)
    for read_window, beyond in (
        (flow.flow_direction, VOID),
        (flow.upstream_cells, 0),
        (flow.accumulation, np.nan),
        (flow.drained_km2, np.nan),
    ):
        expected = np.pad(read_window(whole), 20, constant_values=beyond)
        read_window(window)[:] = 1
        np.testing.assert_array_equal(
            read_window(window), expected[window.slices_in(whole.grown(20))]
        )


def test_first_downstream_equals_following_each_path():
    dem = raster("dem.tif", hills((30, 40)))
    heights, source = read(dem), ground(dem)
    flow, whole = route(source, Job()), source.grid.whole
    stops = np.random.default_rng(0).random(heights.shape) < 0.1
    ours = flow.first_downstream(
        source, lambda tile: stops[tile.slices_in(whole)], Job(tile_size=16)
    )

    directions, expected = flow.flow_direction(whole), np.empty_like(heights)
    for start in np.ndindex(heights.shape):
        cell = start
        while not stops[cell]:
            below = tuple(np.add(cell, D8_STEPS[2 ** int(directions[cell])]))
            if not whole.contains(*below):
                break
            cell = below
        expected[start] = heights[cell]
    np.testing.assert_array_equal(cells(ours)[0], expected)
