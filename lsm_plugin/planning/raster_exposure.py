"""Adding up a raster of people, or of any other amount, by district and class."""

from __future__ import annotations

import math

import numpy as np
import shapely

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import align
from ..raster.crs import transform_points
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..vector.burning import Burner
from ..vector.geometry import Shapes
from .exposure_table import COLUMNS, tabulate

MAX_SUBDIVISION = 40  # parts along a side of a cell of the amounts
CELL_TOLERANCE = 0.01  # so that a cell which is larger only by rounding is not divided
SLIVER = 0.001  # districts that share less of the smaller one's area do not overlap


def tabulate_raster(amounts: Source, classes: Source, districts: Shapes, job: Job) -> Doubles:
    """Add up a raster of amounts per cell into an `exposure_table`.

    Resampling amounts would lose or invent some. So the sums are made on the amounts' own grid,
    whose cells are divided into equal parts about as small as the map's cells.

    Raises
    ------
    InputError
        If the raster lies elsewhere than the map, or has values below 0.
    """
    align(amounts, classes.grid)  # refuses a raster that lies elsewhere
    grid = amounts.grid
    districts = shapely.make_valid(
        shapely.transform(
            districts, lambda xy: transform_points(xy[:, 0], xy[:, 1], classes.grid.crs, grid.crs)
        )
    )
    map_bounds = classes.grid.bounds_in(grid.crs)
    over_map = (map_bounds and grid.window_over(map_bounds).intersection(grid.whole)) or grid.whole
    times_coarser = max(grid.cell_metres) / min(classes.grid.cell_metres)
    subdivision = min(MAX_SUBDIVISION, math.ceil(times_coarser - CELL_TOLERANCE))
    fine_grid = grid.subgrid(over_map).subdivided(subdivision)
    table = _tabulate_on(fine_grid, amounts, classes, districts=districts, job=job) / subdivision**2

    over_districts = grid.window_over(tuple(shapely.total_bounds(districts))).intersection(
        grid.whole
    )
    if over_districts and over_districts.intersection(over_map) != over_districts:
        # Districts reach beyond the map, where whole cells are fine enough.
        def off_the_map(window: Window, values: Values) -> Values:
            is_counted = over_map.contains(window.rows[:, None], window.columns)
            return np.where(is_counted, np.float32(0), values)

        rest = Derived(amounts.name, grid, amounts.bands, off_the_map, (amounts,))
        table += _tabulate_on(
            grid.subgrid(over_districts), rest, classes, districts=districts, job=job.quiet
        )
    return table


def _tabulate_on(
    grid: Grid, amounts: Source, classes: Source, *, districts: Shapes, job: Job
) -> Doubles:
    """Add up the amounts as each cell of `grid` finds them, by nearest neighbour."""
    aligned_amounts = align(amounts, grid, nearest=True, may_miss=True)
    aligned_classes = align(classes, grid, nearest=True, may_miss=True)
    burners = [(group, Burner.of(districts[group], grid)) for group in _disjoint_groups(districts)]
    count = len(districts)

    def add_up(tile: Window) -> Doubles:
        values = aligned_amounts.read(tile)[0]
        if np.fmin.reduce(values, axis=None) < 0:
            raise InputError(
                "Layer '{layer}' has values below 0, so they are not counts of people. If that "
                "marks voids, set it as the layer's nodata value.",
                layer=amounts.name,
            )
        inhabited = values > 0
        people = values[inhabited]
        codes = np.nan_to_num(aligned_classes.read(tile)[0][inhabited]).astype(np.intp)
        table = tabulate(np.full_like(codes, count), codes, people, count)
        for group, burner in burners:
            member = burner.indices(tile)[inhabited]  # -1 outside the group's districts
            table += tabulate(group[member], codes, people * (member >= 0), count)
        return table

    return sum(scan_tiles(add_up, grid, job, bands=4), np.zeros((count + 1, COLUMNS)))


def _disjoint_groups(districts: Shapes) -> list[Indices]:
    """Sort districts into groups that can each be burnt into one raster.

    A layer may hold both a province and its towns. Each district goes into the first group where
    it overlaps no other, as in the greedy colouring of a graph.
    """
    later, earlier = shapely.STRtree(districts).query(districts)
    later, earlier = later[later > earlier], earlier[later > earlier]
    areas = shapely.area(districts)
    shared_area = shapely.area(shapely.intersection(districts[later], districts[earlier]))
    overlap = shared_area > SLIVER * np.minimum(areas[later], areas[earlier])
    later, earlier = later[overlap], earlier[overlap]
    group = np.zeros(len(districts), np.intp)
    for district in np.unique(later):
        taken = group[earlier[later == district]]
        group[district] = np.setdiff1d(np.arange(len(taken) + 1), taken)[0]
    return [np.flatnonzero(group == number) for number in np.unique(group)]
