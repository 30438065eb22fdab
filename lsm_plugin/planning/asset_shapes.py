"""Buildings and roads as they stand on the ground, however a layer groups or repeats them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import shapely
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ..core.arrays import Doubles, Indices
from ..core.job import Job
from ..raster.grid import Grid
from ..vector.geometry import Shapes, split_parts

TOUCHING_METRES = 0.05  # the widest gap between parts of one building
SAME_ROAD_METRES = 0.25  # above the rounding of coordinates, and far below a second carriageway
MAX_SINE = 0.1  # of the angle between segments that count as parallel
MIN_REPEAT_METRES = 1e-4  # segments that merely meet end to end share less than this
MIN_GAP = 1e-8  # between repeats, as a fraction of a segment
BATCH = 50_000  # segments, between checks for cancelling


class LinePieces(NamedTuple):
    """Pieces of lines, each within one cell."""

    line: Indices
    """The index of the line that it is a piece of."""
    x: Doubles
    """With `y`, its middle."""
    y: Doubles
    metres: Doubles


class _Stretches(NamedTuple):
    """Stretches of segments. `start` and `end` are fractions of the segment's length."""

    segment: Indices
    start: Doubles
    end: Doubles


def separate_buildings(shapes: Shapes, grid: Grid) -> Shapes:
    """Return one shape for each building. The parts of a feature that touch are one building."""
    is_multipart = shapely.get_num_geometries(shapes) > 1
    if not is_multipart.any():
        return shapes
    feature, pieces = split_parts(shapes[is_multipart])
    tolerance = TOUCHING_METRES / min(grid.metres_per_unit)
    pairs = shapely.STRtree(pieces).query(pieces, "dwithin", distance=tolerance)
    pairs = pairs[:, feature[pairs[0]] == feature[pairs[1]]]
    touches = coo_matrix((np.ones(pairs.shape[1]), tuple(pairs)), shape=(len(pieces), len(pieces)))
    building = connected_components(touches, directed=False)[1]
    stands_alone = np.bincount(building)[building] == 1

    # shapely gathers pieces by numbers that rise from 0 without gaps.
    attached = np.flatnonzero(~stands_alone)[np.argsort(building[~stands_alone], kind="stable")]
    numbers = np.unique(building[attached], return_inverse=True)[1]
    groups = shapely.geometrycollections(pieces[attached], indices=numbers) if len(attached) else []
    merged = np.array([shapely.union_all(shapely.get_parts(group)) for group in groups], object)
    return np.concatenate([shapes[~is_multipart], pieces[stands_alone], merged])


def without_duplicates(shapes: Shapes) -> Shapes:
    """Keep the first of equal shapes, wherever their outlines start and whichever way they run."""
    # Only shapes with the same bounds can be equal. The four numbers are compared as 32 bytes.
    bounds = np.ascontiguousarray(shapely.bounds(shapes)).view("V32").ravel()
    _, bounds_index, copies = np.unique(bounds, return_inverse=True, return_counts=True)
    suspects = np.flatnonzero(copies[bounds_index] > 1)
    # A polygon, and a multipolygon of just that one, are the same outline.
    has_one_part = shapely.get_num_geometries(shapes[suspects]) == 1
    outlines = np.where(has_one_part, shapely.get_geometry(shapes[suspects], 0), shapes[suspects])
    first = np.unique(shapely.to_wkb(shapely.normalize(outlines)), return_index=True)[1]
    return np.delete(shapes, np.delete(suspects, first))


def without_repeated_stretches(shapes: Shapes, grid: Grid, job: Job) -> tuple[Shapes, float]:
    """Return lines in which no stretch is drawn twice, and the metres that were taken out.

    A stretch repeats an earlier one that runs within SAME_ROAD_METRES of it, in either direction
    and wherever their vertices lie.
    """
    lines = split_parts(shapes)[1]
    vertices, line_of_vertex = shapely.get_coordinates(lines, return_index=True)
    has_length = np.diff(vertices, axis=0).any(axis=1)
    first = np.flatnonzero((line_of_vertex[1:] == line_of_vertex[:-1]) & has_length)
    line_of_segment = line_of_vertex[first]
    segments = np.stack([vertices[first], vertices[first + 1]], axis=1)  # segments x ends x (x, y)
    in_metres = segments * grid.metres_per_unit
    repeats = _find_repeats(in_metres, job)
    if not len(repeats.segment):
        return lines, 0.0

    # A line that loses a stretch is replaced with what is left of each of its segments.
    replaced = np.flatnonzero(np.isin(line_of_segment, line_of_segment[repeats.segment]))
    left = _gaps_between(repeats, replaced)
    fractions = np.stack([left.start, left.end], axis=1)[:, :, None]
    new_segments = segments[left.segment, :1] + fractions * np.diff(segments[left.segment], axis=1)
    lengths = np.hypot(*(in_metres[:, 1] - in_metres[:, 0]).T)
    removed = lengths[replaced].sum() - lengths[left.segment] @ (left.end - left.start)
    untouched = np.delete(lines, line_of_segment[replaced])
    return np.append(untouched, shapely.linestrings(new_segments)), float(removed)


def _find_repeats(segments: Doubles, job: Job) -> _Stretches:
    """Find the stretches that an earlier segment runs along. Coordinates are in metres."""
    # For the index, each segment is stood in for by the diagonal of its slightly grown box.
    margin = np.array([[-0.5], [0.5]]) * SAME_ROAD_METRES
    diagonals = shapely.linestrings(np.sort(segments, axis=1) + margin)
    tree = shapely.STRtree(diagonals)
    starts, ends = (segments @ np.array([1, 1j])).T  # points as complex numbers
    batches = [_Stretches(np.empty(0, np.intp), np.empty(0), np.empty(0))]
    for offset in range(0, len(segments), BATCH):
        job.check_cancelled()
        later, earlier = tree.query(diagonals[offset : offset + BATCH])
        later += offset
        later, earlier = later[earlier < later], earlier[earlier < later]

        # Dividing turns and scales the plane, so that the later segment runs from 0 to 1 on the
        # real axis. The earlier one then runs from a to b, and imaginary parts are offsets from it.
        direction = ends[later] - starts[later]
        a = (starts[earlier] - starts[later]) / direction
        b = (ends[earlier] - starts[later]) / direction
        length = abs(direction)
        shared = np.sort([a.real, b.real], axis=0).clip(0, 1)  # (start, end) x pairs
        is_parallel = abs((b - a).imag) < MAX_SINE * abs(b - a)
        alongside = is_parallel & ((shared[1] - shared[0]) * length > MIN_REPEAT_METRES)
        later, length, shared = later[alongside], length[alongside], shared[:, alongside]
        a, b = a[alongside], b[alongside]

        offsets = a.imag + (shared - a.real) * (b - a).imag / (b - a).real
        is_close = abs(offsets).max(axis=0) * length <= SAME_ROAD_METRES
        batches.append(_Stretches(later[is_close], *shared[:, is_close]))
    return _Stretches._make(map(np.concatenate, zip(*batches, strict=True)))


def _gaps_between(repeats: _Stretches, segments: Indices) -> _Stretches:
    """Return the stretches of some segments that no repeat covers."""
    # With an empty stretch added at each end of a segment, every gap lies between two stretches.
    segment = np.concatenate([repeats.segment, segments, segments])
    segment_ends = np.repeat([0.0, 1.0], len(segments))
    start, end = np.append(repeats.start, segment_ends), np.append(repeats.end, segment_ends)
    order = np.lexsort((start, segment))
    segment, start, end = segment[order], start[order], end[order]
    # A running maximum that starts afresh on each segment: adding 2 * segment outgrows any end.
    covered_to = np.maximum.accumulate(end + 2 * segment) - 2 * segment
    gaps = np.flatnonzero((segment[1:] == segment[:-1]) & (start[1:] > covered_to[:-1] + MIN_GAP))
    return _Stretches(segment[gaps], covered_to[gaps], start[gaps + 1])


def cut_at_cell_edges(lines: Shapes, grid: Grid) -> LinePieces:
    """Cut lines wherever they cross from one cell to the next, and measure the pieces."""
    vertices, line_of_vertex = shapely.get_coordinates(lines, return_index=True)
    first = np.flatnonzero(line_of_vertex[1:] == line_of_vertex[:-1])
    origins, vectors = vertices[first], vertices[first + 1] - vertices[first]

    # Each cut is a segment's index and a fraction of its length.
    every_segment = np.arange(len(first))
    cuts = [
        (every_segment, np.zeros(len(first))),
        (every_segment, np.ones(len(first))),
        _crossings(
            (origins[:, 0] - grid.west) / grid.cell_x, vectors[:, 0] / grid.cell_x, grid.width
        ),
        _crossings(
            (grid.north - origins[:, 1]) / grid.cell_y, -vectors[:, 1] / grid.cell_y, grid.height
        ),
    ]
    segment, fraction = map(np.concatenate, zip(*cuts, strict=True))
    order = np.lexsort((fraction, segment))
    segment, fraction = segment[order], fraction[order]

    # A piece runs from one cut to the next cut of the same segment.
    piece_starts = np.flatnonzero(segment[1:] == segment[:-1])
    segment, extent = segment[piece_starts], np.diff(fraction)[piece_starts]
    middle = fraction[piece_starts] + extent / 2
    x, y = (origins[segment] + vectors[segment] * middle[:, None]).T
    rows = grid.cells_at(x, y)[0].clip(0, grid.height - 1)
    in_cells = vectors[segment].T / [[grid.cell_x], [grid.cell_y]]
    segment_metres = np.hypot(*(in_cells * grid.cell_metres_by_row[:, rows]))
    return LinePieces(line_of_vertex[first][segment], x, y, extent * segment_metres)


def _crossings(start: Doubles, span: Doubles, cell_count: int) -> tuple[Indices, Doubles]:
    """Find where segments cross the edges of cells along one axis, which is measured in cells.

    Returns each crossing's segment, and how far along that it lies, as a fraction.
    """
    ends = np.sort([start, start + span], axis=0)
    first_cell, last_cell = np.floor(ends).clip(-1, cell_count).astype(np.int64)
    crossings = last_cell - first_cell
    segment = np.repeat(np.arange(len(start)), crossings)
    nth_of_segment = np.arange(len(segment)) - (np.cumsum(crossings) - crossings)[segment]
    edge = first_cell[segment] + 1 + nth_of_segment
    return segment, (edge - start[segment]) / span[segment]
