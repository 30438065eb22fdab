"""Buildings and roads as they stand on the ground, however a layer groups or repeats them."""

from __future__ import annotations

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Doubles
from ..core.job import Job
from ..raster.grid import Grid
from ..vector.features import Shapes, parts

TOUCHING = 0.05  # metres between parts of one building
SAME_ROAD = 0.25  # metres; above the rounding of coordinates, far below a second carriageway
PARALLEL = 0.1  # sine of the angle
BATCH = 50_000  # segments


def buildings_of(shapes: Shapes, grid: Grid) -> Shapes:
    """One shape for each building. Those parts of a feature that touch are one building."""
    several = shapely.get_num_geometries(shapes) > 1
    if not several.any():
        return shapes
    owners, pieces = parts(shapes[several])
    reach = TOUCHING / min(grid.metres_per_unit)
    pairs = shapely.STRtree(pieces).query(pieces, "dwithin", distance=reach)
    pairs = pairs[:, owners[pairs[0]] == owners[pairs[1]]]
    links = coo_matrix((np.ones(pairs.shape[1]), tuple(pairs)), shape=(len(pieces),) * 2)
    building = connected_components(links, directed=False)[1]
    alone = np.bincount(building)[building] == 1
    joined = np.flatnonzero(~alone)[np.argsort(building[~alone], kind="stable")]
    numbers = np.unique(building[joined], return_inverse=True)[1]
    wholes = shapely.geometrycollections(pieces[joined], indices=numbers) if len(joined) else []
    merged = np.array([shapely.union_all(shapely.get_parts(each)) for each in wholes], object)
    return np.concatenate([shapes[~several], pieces[alone], merged])


def distinct(shapes: Shapes) -> Shapes:
    """Without repeats, wherever an outline starts and whichever way it runs."""
    _, place, copies = np.unique(
        np.ascontiguousarray(shapely.bounds(shapes)).view("V32").ravel(),
        return_inverse=True,
        return_counts=True,
    )
    alike = np.flatnonzero(copies[place] > 1)
    # A polygon, and a multipolygon of just that one, are the same outline.
    single = shapely.get_num_geometries(shapes[alike]) == 1
    outlines = np.where(single, shapely.get_geometry(shapes[alike], 0), shapes[alike])
    first = np.unique(shapely.to_wkb(shapely.normalize(outlines)), return_index=True)[1]
    return np.delete(shapes, np.delete(alike, first))


def single_lines(shapes: Shapes, grid: Grid, job: Job) -> tuple[Shapes, float]:
    """Lines in which no stretch is drawn twice, and the metres that were.

    A stretch repeats another that runs within SAME_ROAD of it, in either direction and wherever
    their vertices lie.
    """
    lines = parts(shapes)[1]
    corners, line = shapely.get_coordinates(lines, return_index=True)
    first = np.flatnonzero((line[1:] == line[:-1]) & np.diff(corners, axis=0).any(axis=1))
    ends, line = np.stack([corners[first], corners[first + 1]], axis=1), line[first]
    metres = ends * grid.metres_per_unit
    segment, low, high = _repeats(metres, job)
    if not len(segment):
        return lines, 0.0
    # Lines that lose a stretch are rebuilt from the gaps between their repeats.
    rebuilt = np.flatnonzero(np.isin(line, line[segment]))
    segment = np.concatenate([segment, rebuilt, rebuilt])
    caps = np.repeat([0.0, 1.0], len(rebuilt))
    low, high = np.append(low, caps), np.append(high, caps)
    order = np.lexsort((low, segment))
    segment, low, high = segment[order], low[order], high[order]
    covered = np.maximum.accumulate(high + 2 * segment) - 2 * segment
    gaps = np.flatnonzero((segment[1:] == segment[:-1]) & (low[1:] > covered[:-1] + 1e-8))
    kept, shares = segment[gaps], np.stack([covered[gaps], low[gaps + 1]], axis=1)
    rest = ends[kept, :1] + shares[:, :, None] * np.diff(ends[kept], axis=1)
    lengths = np.hypot(*(metres[:, 1] - metres[:, 0]).T)
    doubled = lengths[rebuilt].sum() - lengths[kept] @ np.diff(shares).ravel()
    return np.append(np.delete(lines, line[rebuilt]), shapely.linestrings(rest)), float(doubled)


def cut_at_cells(lines: Shapes, grid: Grid) -> tuple[NDArray[np.intp], Doubles, Doubles, Doubles]:
    """For each stretch of a line within one cell: the line, its middle, and its metres."""
    corners, line = shapely.get_coordinates(lines, return_index=True)
    first = np.flatnonzero(line[1:] == line[:-1])
    start, step = corners[first], corners[first + 1] - corners[first]
    sides, shares = [np.arange(len(first))] * 2, [np.zeros(len(first)), np.ones(len(first))]
    for axis, (origin, size, count) in enumerate(
        ((grid.west, grid.cell_x, grid.width), (grid.north, -grid.cell_y, grid.height))
    ):
        begin, span = (start[:, axis] - origin) / size, step[:, axis] / size
        low, high = (
            np.floor(end).clip(-1, count).astype(np.int64)
            for end in np.sort([begin, begin + span], axis=0)
        )
        side = np.repeat(np.arange(len(first)), high - low)
        edges = np.arange(len(side)) + np.repeat(high - np.cumsum(high - low) + 1, high - low)
        sides.append(side)
        shares.append((edges - begin[side]) / span[side])
    side, share = np.concatenate(sides), np.concatenate(shares)
    order = np.lexsort((share, side))
    side, share = side[order], share[order]
    joined = np.flatnonzero(side[1:] == side[:-1])
    side, length = side[joined], np.diff(share)[joined]
    x, y = (start[side] + step[side] * (share[joined] + length / 2)[:, None]).T
    rows = grid.cells_at(x, y)[0].clip(0, grid.height - 1)
    metres = step[side].T / [[grid.cell_x], [grid.cell_y]] * grid.row_metres[:, rows]
    return line[first][side], x, y, length * np.hypot(*metres)


def _repeats(ends: Doubles, job: Job) -> tuple[NDArray[np.intp], Doubles, Doubles]:
    """Segments that an earlier one runs along, and from which share of their length to which."""
    boxes = shapely.linestrings(np.sort(ends, axis=1) + np.array([[-0.5], [0.5]]) * SAME_ROAD)
    tree = shapely.STRtree(boxes)
    start, stop = (ends @ np.array([1, 1j])).T
    found = [(np.empty(0, np.intp), np.empty(0), np.empty(0))]
    for offset in range(0, len(ends), BATCH):
        job.check_cancelled()
        later, earlier = tree.query(boxes[offset : offset + BATCH])
        later += offset
        later, earlier = later[earlier < later], earlier[earlier < later]
        step = stop[later] - start[later]
        # As complex numbers in which the later segment runs from 0 to 1.
        a, b = ((end[earlier] - start[later]) / step for end in (start, stop))
        low, high = np.sort([a.real, b.real], axis=0).clip(0, 1)
        along = ((high - low) * abs(step) > 1e-4) & (abs((b - a).imag) < PARALLEL * abs(b - a))
        later, step, a, b, low, high = (each[along] for each in (later, step, a, b, low, high))
        apart = a.imag + (np.array([low, high]) - a.real) * (b - a).imag / (b - a).real
        close = abs(apart).max(axis=0) * abs(step) <= SAME_ROAD
        found.append((later[close], low[close], high[close]))
    segment, low, high = map(np.concatenate, zip(*found, strict=True))
    return segment, low, high
