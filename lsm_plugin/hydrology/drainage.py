"""The drainage network: where the streams are, and the height at which each cell drains to it."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Integers
from ..core.job import Job
from ..raster.plane import Plane
from ..raster.runner import scan_tiles
from ..raster.source import Source
from ..raster.window import Window
from ..vector.segments import Segments
from .flow import Flow

AREA_TOLERANCE = 1e-9  # so that rounding loses no cell that drains exactly the stream area


def drainage_heights(heights: Source, flow: Flow, min_km2: float, job: Job) -> Source:
    """Find, for each cell, the height of the first cell on its flow path that drains `min_km2`.

    A path that leaves the DEM before it drains so much takes the height of its last cell.
    """
    return flow.first_downstream(heights, lambda tile: flow.drained_km2(tile) >= min_km2, job)


def stream_cells(flow: Flow, stream_km2: float, layer: str, job: Job) -> Segments:
    """Find the centres of the cells that drain at least `stream_km2`, to measure distances to.

    If no cell drains so much, streams start at half of the largest catchment, and a note that
    names `layer` says so.
    """
    grid = flow.grid
    cells = _cells_draining(flow, stream_km2, job)
    if not len(cells):
        largest = max(
            scan_tiles(lambda tile: np.nan_to_num(flow.drained_km2(tile)).max(), grid, job)
        )
        job.note(
            "No cell of '{layer}' drains {asked:g} km², so streams start at {used:.3g} km², half "
            "of its largest catchment. Set the stream area (STREAM_AREA) to choose.",
            layer=layer,
            asked=stream_km2,
            used=largest / 2,
        )
        # A DEM that is all void gets one stand-in cell, and is refused when its factors are saved.
        cells = _cells_draining(flow, largest / 2, job) if largest else np.zeros((1, 2), np.int64)
    centres = np.array(grid.centres(*cells.T))
    ends = np.arange(len(cells))  # each centre is a segment of no length
    return Segments.of(centres, ends, ends, Plane.of(grid))


def _cells_draining(flow: Flow, min_km2: float, job: Job) -> Integers:
    """Return the row and the column of each cell that drains at least so much."""

    def in_tile(tile: Window) -> Integers:
        drains_enough = flow.drained_km2(tile) >= min_km2 * (1 - AREA_TOLERANCE)
        return np.argwhere(drains_enough) + np.array([tile.row, tile.column])

    return np.concatenate(list(scan_tiles(in_tile, flow.grid, job)))
