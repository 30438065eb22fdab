"""Slope units: half-basins, with the small ones merged into a neighbour that faces the same way."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Doubles
from ..core.errors import Cancelled, InputError
from ..core.executor import abandonable
from ..core.job import Job
from ..raster.align import memory_raster
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import Source
from ..vector.features import Shapes, memory_layer
from .flow import Flow, route
from .flow_kernels import SEA
from .half_basins import UNSET, Labels, label_banks, number_patches

STAGES = (1 / 64, 1 / 16, 1 / 4, 1 / 2, 1)  # of the least area; slivers go first
MAX_UNITS = 2_000_000
ANGLES = np.append(np.arange(8) * np.pi / 4, np.zeros(4))


def slope_units(
    heights: Source, stream_km2: float, least_m2: float, job: Job
) -> tuple[Shapes, Doubles]:
    """Polygons that tile the cells with a height, and their areas in square metres."""
    grid = heights.grid
    expected = (
        grid.height * grid.width * np.prod(grid.cell_metres) / max(least_m2, stream_km2 * 1e6 / 2)
    )
    if expected > MAX_UNITS:
        raise InputError(
            "That would give about {count:,.0f} units; the limit is {limit:,}. Make the catchment "
            "of a stream or the least area larger.",
            count=expected,
            limit=MAX_UNITS,
        )
    flow = route(heights, job.part(0, 0.45))
    patches, count = _half_basins(flow, stream_km2, job.part(0.45, 0.55))
    if not count:
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=heights.name)
    areas, facing, borders = _describe(flow, patches, count + 1, job.part(0.55, 0.65))
    del flow
    units, areas = _merged(areas, facing, borders, least_m2, job)
    np.take(units, patches, out=patches, mode="clip")
    return _outlines(patches[1:-1, 1:-1], grid, len(areas) - 1, job.part(0.65, 1)), areas[1:]


def _half_basins(flow: Flow, stream_km2: float, job: Job) -> tuple[Labels, int]:
    width, streams = flow.grid.width + 2, np.zeros(flow.ways.shape, bool)

    def mark(tile: Window) -> None:
        streams[flow.slices(tile)] = flow.drained(tile) >= stream_km2

    list(scan(mark, flow.grid, job.part(0, 0.2)))
    labels, patches = np.zeros((2, *flow.ways.shape), np.int32)
    arrays = flow.ways.ravel(), flow.upstream.ravel(), streams.ravel(), width, labels.ravel()
    abandonable(lambda: label_banks(*arrays), job)
    flow.inherit(labels, UNSET, job.part(0.4, 0.8))
    labels[flow.ways == SEA] = UNSET
    return patches, abandonable(lambda: number_patches(labels.ravel(), width, patches.ravel()), job)


def _describe(
    flow: Flow, patches: Labels, size: int, job: Job
) -> tuple[Doubles, NDArray, sparse.coo_matrix]:
    """Each patch's area and summed direction of flow, and the sides that patches share."""

    def add_up(tile: Window) -> tuple[NDArray, NDArray, NDArray]:
        own = patches[flow.slices(tile)]
        present, places = np.unique(own, return_inverse=True)
        areas = np.broadcast_to(flow.row_m2[tile.rows, None], tile.shape).ravel()
        angles = flow.ways[flow.slices(tile)].ravel()
        sums = [
            np.bincount(places.ravel(), each)
            for each in (areas, np.cos(ANGLES)[angles], np.sin(ANGLES)[angles])
        ]
        pairs = []
        for beside in (tile._replace(row=tile.row + 1), tile._replace(column=tile.column + 1)):
            other = patches[flow.slices(beside)]
            differ = (own != other) & (own != UNSET) & (other != UNSET)
            pairs.append(own[differ].astype(np.int64) * size + other[differ])
        return (
            present,
            np.array(sums),
            np.array(np.unique(np.concatenate(pairs), return_counts=True)),
        )

    totals, sides = np.zeros((3, size)), []
    for present, sums, pairs in scan(add_up, flow.grid, job):
        totals[:, present] += sums
        sides.append(pairs)
    keys, lengths = np.hstack(sides)
    borders = sparse.coo_matrix((lengths, np.divmod(keys, size)), shape=(size, size))
    return totals[0], totals[1] + 1j * totals[2], (borders + borders.T).tocoo()


def _merged(
    areas: Doubles, facing: NDArray, borders: sparse.coo_matrix, least: float, job: Job
) -> tuple[Labels, Doubles]:
    """Each patch's unit, and the units' areas. Number 0 stays the void."""
    units = np.arange(len(areas))
    for stage in STAGES:
        while True:
            job.check_cancelled()
            small = areas[borders.row] < stage * least
            if not small.any():
                break
            own, other, length = borders.row[small], borders.col[small], borders.data[small]
            alike = 1.1 + np.cos(np.angle(facing[own]) - np.angle(facing[other]))
            order = np.lexsort((-length * alike**2, own))
            best = order[np.unique(own[order], return_index=True)[1]]
            joins = sparse.coo_matrix((np.ones(len(best)), (own[best], other[best])), borders.shape)
            count, joined = connected_components(joins, directed=False)
            pool = sparse.csr_matrix(
                (np.ones(len(joined)), (joined, np.arange(len(joined)))), (count, len(joined))
            )
            units, areas, facing = joined[units], pool @ areas, pool @ facing
            shared = (pool @ borders @ pool.T).tocoo()
            apart = shared.row != shared.col
            borders = sparse.coo_matrix(
                (shared.data[apart], (shared.row[apart], shared.col[apart])), shared.shape
            )
    return units.astype(np.int32), areas


def _outlines(units: Labels, grid: Grid, count: int, job: Job) -> Shapes:
    canvas = memory_raster(grid, data_type=gdal.GDT_Int32)
    band = canvas.GetRasterBand(1)
    band.WriteArray(units)
    band.SetNoDataValue(UNSET)
    _store, layer = memory_layer(ogr.wkbPolygon)

    def report(done: float, *_: object) -> bool:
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
