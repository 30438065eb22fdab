"""Flow routing: the one job that holds a whole grid in memory."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.executor import watched
from ..core.job import Job
from ..raster.bands import COMPASS
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import Source
from ..raster.true_north import row_areas
from . import flow_kernels as kernels
from .fill import fill

BYTES_PER_CELL = 14  # at worst, when all is flat; 10 is usual
MEMORY_SHARE = 0.8
MAX_CELLS = 2**32 - 1
CUT_OFF_SHARE = 0.001  # of the cells, above which lost catchments are worth a note
DIRECTION_LABELS = {0: "None"} | {2**way: COMPASS[(way + 2) % 8] for way in range(8)}

_CODES = np.array([*(2**way for way in range(8)), 0, np.nan, np.nan, np.nan], np.float32)


@dataclass(frozen=True)
class Flow:
    """Both arrays have a border of one cell."""

    grid: Grid
    ways: NDArray[np.uint8]
    upstream: NDArray[np.uint32]
    cut_off: int
    """Cells that get flow from the edge or from a void."""
    row_m2: NDArray[np.float64]
    """The area of a cell in each row."""

    def direction(self, window: Window) -> NDArray[np.float32]:
        """ArcGIS's codes; 0 on the sea."""
        return _CODES[self.ways[self.slices(window)]]

    def accumulation(self, window: Window) -> NDArray[np.float32]:
        """The cells upstream of each, without itself."""
        cells = self.upstream[self.slices(window)].astype(np.float32)
        cells[self.ways[self.slices(window)] == kernels.VOID] = np.nan
        return cells

    def drained(self, window: Window) -> NDArray[np.float64]:
        """Square kilometres, with the cell's own."""
        km2 = self.row_m2[window.rows] / 1e6
        return (self.accumulation(window) + 1) * km2[:, None]

    def outlets(self, window: Window) -> NDArray[np.bool_]:
        """Cells whose water leaves the DEM, and the sea."""
        return kernels.outlets(self.ways[self.slices(window.grown(1))])

    def inherit(self, values: NDArray[np.int32], unset: int, job: Job) -> None:
        """Give each unset cell the first value downstream of it. Outlets must have one."""
        flat, width = values.ravel(), self.grid.width + 2
        watched(
            lambda watch: kernels.inherit(self.ways.ravel(), flat, unset, width, watch),
            len(flat),
            job,
        )

    def slices(self, window: Window) -> tuple[slice, slice]:
        return window.within(self.grid.whole.grown(1))


def filled_heights(heights: Source, job: Job) -> tuple[NDArray, NDArray, NDArray]:
    """Heights without depressions, and two byte arrays to work in; all with a border of voids."""
    grid, frame = heights.grid, heights.grid.whole.grown(1)
    _check_memory(heights, job)
    filled = np.full(frame.shape, np.nan, np.float32)
    marks, ways = np.ones(frame.shape, np.uint8), np.full(frame.shape, kernels.VOID, np.uint8)

    def load(tile: Window) -> None:
        filled[tile.within(frame)] = heights.read(tile)[0]

    list(scan(load, grid, job.part(0, 0.2)))
    _by_rows(
        lambda r: kernels.find_outlets(filled[r], marks[r], ways[r]), grid, job.part(0.2, 0.25)
    )
    fill(filled[1:-1, 1:-1], marks[1:-1, 1:-1], grid, job.part(0.25, 1))
    return filled, marks, ways


def route(heights: Source, job: Job) -> Flow:
    """D8 flow over a DEM in metres. The grid's edge, voids and the sea are outlets."""
    grid, width = heights.grid, heights.grid.width + 2
    filled, marks, ways = filled_heights(heights, job.part(0, 0.6))
    cell_x, cell_y = grid.row_metres.astype(np.float32)
    flats = _by_rows(
        lambda r: kernels.descend(filled[r], cell_x[r], cell_y[r], ways[r]),
        grid,
        job.part(0.6, 0.65),
    )
    marks[:] = 0
    watched(
        lambda watch: kernels.cross_flats(
            filled.ravel(),
            ways.ravel(),
            marks.ravel(),
            np.zeros(ways.size, np.int32),
            width,
            flats,
            watch,
        ),
        flats,
        job.part(0.65, 0.75),
    )
    upstream = filled.view(np.uint32)  # the heights have served
    upstream[:] = 0
    _by_rows(lambda r: kernels.count_inflows(ways[r], marks[r]), grid, job.part(0.75, 0.8))
    cut_off = watched(
        lambda watch: kernels.accumulate(
            ways.ravel(), marks.ravel(), upstream.ravel(), width, watch
        ),
        ways.size,
        job.part(0.8, 1),
    )
    return Flow(grid, ways, upstream, cut_off, row_areas(grid))


def note_lost_catchments(flow: Flow, layer: str, job: Job) -> None:
    """Nearly every DEM cuts through catchments, so this is no warning."""
    grid, cut_off = flow.grid, flow.cut_off
    if cut_off > CUT_OFF_SHARE * grid.height * grid.width:
        job.note(
            "{count:,} cells of '{layer}' ({share:.1%}) get flow from its edge or from a void, so "
            "their catchments are cut off and their wetness is too low. A DEM that covers whole "
            "catchments avoids that.",
            count=cut_off,
            layer=layer,
            share=cut_off / (grid.height * grid.width),
        )


def _by_rows(kernel: Callable[[slice], int | None], grid: Grid, job: Job) -> int:
    """Run a kernel on each band of rows, with its halo, and add up what it returns."""
    counts = scan(
        lambda tile: kernel(slice(tile.row, tile.row + tile.height + 2)),
        grid,
        job,
        bands=3,
        wanted=lambda tile: tile.column == 0,
    )
    return sum(count or 0 for count in counts)


def _check_memory(heights: Source, job: Job) -> None:
    cells = (heights.grid.height + 2) * (heights.grid.width + 2)
    most = min(MAX_CELLS, MEMORY_SHARE * job.memory / BYTES_PER_CELL)
    if cells > most:
        raise InputError(
            "Routing flow over the {cells:,} cells of layer '{layer}' needs {needed:.1f} GB of "
            "memory; this machine can route {most:,.0f} cells. Clip or resample the DEM, or leave "
            "out the flow factors (FACTORS).",
            cells=heights.grid.height * heights.grid.width,
            layer=heights.name,
            needed=cells * BYTES_PER_CELL / 1e9,
            most=most,
        )
