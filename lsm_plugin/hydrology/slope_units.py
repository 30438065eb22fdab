"""Slope units: half-basins, with the small ones merged into a neighbour that faces the same way."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Doubles, Integers
from ..core.errors import Cancelled, InputError
from ..core.job import Job
from ..raster.align import memory_raster
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.source import Source
from ..raster.window import Window
from ..vector.burning import memory_layer
from ..vector.geometry import Shapes
from .flow import Flow, route
from .flow_kernels import VOID
from .half_basins import UNLABELLED, HalfBasins, Labels, find_half_basins

MERGE_STAGES = (1 / 64, 1 / 16, 1 / 4, 1 / 2, 1)  # of the minimum area, so that slivers go first
MAX_UNITS = 2_000_000
# Added to the cosine of the angle between two neighbours, so that opposite ones can still merge.
SIMILARITY_OFFSET = 1.1

# The angle of each flow direction, in radians. Codes without a direction get 0.
_ANGLES = np.zeros(VOID + 1)
_ANGLES[:8] = np.arange(8) * np.pi / 4


class SlopeUnits(NamedTuple):
    """Polygons that cover every cell with a height, without gaps or overlaps."""

    polygons: Shapes
    """In the DEM's CRS."""
    areas_m2: Doubles


class _Regions(NamedTuple):
    """Half-basins, or groups of them, by label. Label 0 stands for voids and borders nothing."""

    areas_m2: Doubles
    facing: NDArray[np.complex128]
    """The sum of the cells' flow directions, each as a complex number of length 1."""
    borders: sparse.coo_matrix
    """For each two regions, the number of cell sides that they share."""


def slope_units(heights: Source, *, stream_km2: float, min_area_m2: float, job: Job) -> SlopeUnits:
    """Divide a DEM in metres into slope units.

    Parameters
    ----------
    stream_km2
        A stream starts where this much ground drains through a cell. More gives larger units.
    min_area_m2
        A smaller unit joins a neighbour, chosen by their shared border and by how alike they face.

    Raises
    ------
    InputError
        If the DEM has no data, is too large to route flow over, or would give too many units.
    """
    grid = heights.grid
    _check_unit_count(grid, unit_m2=max(min_area_m2, stream_km2 * 1e6 / 2))
    routing, dividing, measuring, outlining = job.split(9, 2, 2, 7)
    flow = route(heights, routing)
    basins = find_half_basins(flow, stream_km2, dividing)
    if not basins.count:
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=heights.name)
    regions = _measure(flow, basins, measuring)
    del flow  # its memory is needed for the outlines
    unit_of_basin, areas_m2 = _merge_small_regions(regions, min_area_m2, job)
    units = basins.labels
    for row in units:  # in place, since a copy would be as large as the DEM
        row[:] = unit_of_basin.take(row)
    return SlopeUnits(_outlines(units, grid, len(areas_m2) - 1, outlining), areas_m2[1:])


def _check_unit_count(grid: Grid, unit_m2: float) -> None:
    expected = grid.height * grid.width * np.prod(grid.cell_metres) / unit_m2
    if expected > MAX_UNITS:
        raise InputError(
            "These settings would give about {count:,.0f} slope units, and the limit is {limit:,}. "
            "Give a larger catchment for a stream (STREAM_AREA) or a larger minimum area "
            "(MIN_AREA).",
            count=expected,
            limit=MAX_UNITS,
        )


def _measure(flow: Flow, basins: HalfBasins, job: Job) -> _Regions:
    """Add up each half-basin's area and flow directions, and its borders with the others."""
    label_count = basins.count + 1

    def measure_tile(tile: Window) -> tuple[Labels, Doubles, Integers]:
        labels = basins.labels[tile.slices_in(flow.grid.whole)]
        present, index = np.unique(labels, return_inverse=True)
        areas = np.broadcast_to(flow.cell_m2(tile), tile.shape).ravel()
        directions = flow.flow_direction(tile).ravel()
        amounts = areas, np.cos(_ANGLES)[directions], np.sin(_ANGLES)[directions]
        sums = np.array([np.bincount(index.ravel(), amount) for amount in amounts])
        return present, sums, _shared_sides(basins, tile)

    totals, tile_sides = np.zeros((3, label_count)), []
    for present, sums, sides in scan_tiles(measure_tile, flow.grid, job):
        totals[:, present] += sums
        tile_sides.append(sides)
    areas_m2, east, south = totals
    pairs, lengths = np.hstack(tile_sides)
    one_way = sparse.coo_matrix((lengths, np.divmod(pairs, label_count)), (label_count,) * 2)
    return _Regions(areas_m2, east + 1j * south, (one_way + one_way.T).tocoo())


def _shared_sides(basins: HalfBasins, tile: Window) -> Integers:
    """Count the sides below and to the right of a tile's cells that part two half-basins.

    Returns a row of pairs, each coded as first x number of labels + second, and a row of counts.
    """
    pairs = []
    for down, across in ((1, 0), (0, 1)):
        from_corner = basins.labels[tile.row :, tile.column :]
        beside = from_corner[down:, across:][: tile.height, : tile.width]
        here = from_corner[: beside.shape[0], : beside.shape[1]]
        is_border = (here != beside) & (here != UNLABELLED) & (beside != UNLABELLED)
        pairs.append(here[is_border].astype(np.int64) * (basins.count + 1) + beside[is_border])
    return np.array(np.unique(np.concatenate(pairs), return_counts=True))


def _merge_small_regions(regions: _Regions, min_area_m2: float, job: Job) -> tuple[Labels, Doubles]:
    """Return the unit that each region ends up in, and the units' areas. Voids keep label 0."""
    units = np.arange(len(regions.areas_m2))
    for stage in MERGE_STAGES:
        while True:
            job.check_cancelled()
            of_small_region = regions.areas_m2[regions.borders.row] < stage * min_area_m2
            if not of_small_region.any():
                break
            joins = _best_neighbours(regions, of_small_region)
            count, groups = connected_components(joins, directed=False)
            units = groups[units]
            regions = _pool(regions, groups, count)
    return units.astype(np.int32), regions.areas_m2


def _best_neighbours(regions: _Regions, of_small_region: NDArray[np.bool_]) -> sparse.coo_matrix:
    """Link each small region to one neighbour. The mask picks the small regions' borders."""
    borders = regions.borders
    small, neighbour = borders.row[of_small_region], borders.col[of_small_region]
    turn = np.angle(regions.facing[small]) - np.angle(regions.facing[neighbour])
    merit = borders.data[of_small_region] * (SIMILARITY_OFFSET + np.cos(turn)) ** 2
    order = np.lexsort((-merit, small))
    best = order[np.unique(small[order], return_index=True)[1]]
    return sparse.coo_matrix((np.ones(len(best)), (small[best], neighbour[best])), borders.shape)


def _pool(regions: _Regions, groups: NDArray, count: int) -> _Regions:
    """Add up the regions of each group, dropping the borders that lie inside a group."""
    members = np.arange(len(groups))
    summing = sparse.csr_matrix((np.ones(len(groups)), (groups, members)), (count, len(groups)))
    shared = (summing @ regions.borders @ summing.T).tocoo()
    outer = shared.row != shared.col
    borders = sparse.coo_matrix(
        (shared.data[outer], (shared.row[outer], shared.col[outer])), shared.shape
    )
    return _Regions(summing @ regions.areas_m2, summing @ regions.facing, borders)


def _outlines(units: Labels, grid: Grid, count: int, job: Job) -> Shapes:
    """Polygonise the units 1 to `count`, in that order."""
    canvas = memory_raster(grid, data_type=gdal.GDT_Int32)
    band = canvas.GetRasterBand(1)
    band.WriteArray(units)
    band.SetNoDataValue(UNLABELLED)
    _store, layer = memory_layer(ogr.wkbPolygon)  # the layer lives only as long as its store

    def report(done: float, *_: object) -> bool:
        """Tell GDAL whether to go on. An exception cannot pass through it."""
        with suppress(Cancelled):
            job.progress(done)
            return True
        return False

    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        gdal.Polygonize(band, band.GetMaskBand(), layer, 0, callback=report)
    job.check_cancelled()
    outlines = np.empty(count, object)
    for feature in layer:
        outlines[feature.GetField(0) - 1] = bytes(feature.GetGeometryRef().ExportToWkb())
    return shapely.from_wkb(outlines)
