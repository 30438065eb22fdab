"""D8 flow routing: where each cell drains to, and how many cells drain through it.

Routing holds the whole grid in memory, but only this module knows that. Callers read a `Flow` a
window at a time, as they read any source.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Doubles, Floats, Mask
from ..core.errors import InputError
from ..core.executor import run_kernel_with_progress
from ..core.job import Job
from ..raster.grid import Grid
from ..raster.runner import scan_tiles
from ..raster.source import Derived, Source, Values
from ..raster.true_north import row_areas
from ..raster.window import Window
from . import flow_kernels as kernels
from .fill import fill_depressions

Result = TypeVar("Result")

BYTES_PER_CELL = 14  # at worst, when all is flat; 10 is usual
MEMORY_SHARE = 0.8  # of the machine's, that routing may take
MAX_CELLS = 2**32 - 1  # the kernels number cells with 32 bits
CUT_OFF_SHARE = 0.001  # of the cells, above which lost catchments are worth a note


@dataclass(frozen=True)
class Flow:
    """The flow over a DEM, as `route` gives it, to be read a window at a time.

    Each read returns a new array. A window may reach beyond the grid, where all is void.
    """

    grid: Grid
    cut_off_cells: int
    """How many cells get flow from the edge or from a void, and so lack part of their catchment."""
    _row_m2: Doubles
    """The area of a cell in each row."""
    _flow_direction: Bytes
    """This and `_upstream_cells` cover the grid and a border of one cell."""
    _upstream_cells: NDArray[np.uint32]

    def flow_direction(self, window: Window) -> Bytes:
        """Read the neighbour that each cell drains to: 0 to 7 clockwise from east, SEA or VOID."""
        return _read(self._flow_direction, self.grid, window, beyond=kernels.VOID)

    def upstream_cells(self, window: Window) -> NDArray[np.uint32]:
        """Read the exact number of cells upstream of each, without itself."""
        return _read(self._upstream_cells, self.grid, window, beyond=0)

    def accumulation(self, window: Window) -> Values:
        """Read the number of cells upstream of each as a factor: in float32, with NaN on voids."""
        cells = _read(self._upstream_cells, self.grid, window, beyond=0, dtype=np.float32)
        cells[self.flow_direction(window) == kernels.VOID] = np.nan
        return cells

    def cell_m2(self, window: Window) -> Doubles:
        """Return the area of a cell in each row of the window, in square metres, as a column."""
        return self._row_m2.take(window.rows, mode="clip")[:, None]

    def drained_km2(self, window: Window) -> Doubles:
        """Read the area that drains through each cell, its own included. Voids are NaN."""
        return (self.accumulation(window) + 1) * (self.cell_m2(window) / 1e6)

    def first_downstream(self, source: Source, stops: Callable[[Window], Mask], job: Job) -> Source:
        """Give each cell the value that a source has at the first stop on the cell's flow path.

        Parameters
        ----------
        source
            One band on the flow's grid, with a value wherever the DEM has one.
        stops
            Says which cells of a tile are stops. A path that meets none stops where it leaves
            the DEM or reaches the sea.
        """
        grid, frame = self.grid, _frame(self.grid)
        marking, following = job.split(1, 1)
        values = np.full(frame.shape, np.nan, np.float32)
        bits = values.view(np.int32)  # NaN equals nothing, but its bits do
        unset = bits[0, 0]

        def mark(tile: Window) -> None:
            ends = stops(tile) | kernels.path_ends(self.flow_direction(tile.grown(1)))
            np.copyto(values[tile.slices_in(frame)], source.read(tile)[0], where=ends)

        list(scan_tiles(mark, grid, marking))
        run_kernel_with_progress(
            lambda watch: kernels.copy_upstream(
                self._flow_direction.ravel(), bits.ravel(), unset, frame.width, watch
            ),
            values.size,
            following,
        )

        def read(window: Window) -> Values:
            return _read(values, grid, window, beyond=np.nan)[None]

        return Derived(source.name, grid, source.bands, read, ())


class FilledDem(NamedTuple):
    """A DEM without depressions. Each array covers the grid and a border of one void cell."""

    heights: Floats
    outlets: Bytes
    """1 where water leaves the DEM: on voids, beside them, and on the sea."""
    flow_direction: Bytes
    """VOID, SEA, or FLAT for a cell that has no direction yet."""


def fill_dem(heights: Source, job: Job) -> FilledDem:
    """Read a whole DEM in metres, and raise each depression to the level at which it spills.

    Raises
    ------
    InputError
        If the machine has too little memory to route flow over it.
    """
    _check_memory(heights, job)
    grid, frame = heights.grid, _frame(heights.grid)
    reading, filling = job.split(1, 3)
    surface = np.full(frame.shape, np.nan, np.float32)
    outlets = np.ones(frame.shape, np.uint8)
    flow_direction = np.full(frame.shape, kernels.VOID, np.uint8)

    def load(tile: Window) -> None:
        surface[tile.slices_in(frame)] = heights.read(tile)[0]

    def find_outlets(rows: slice) -> None:
        kernels.find_outlets(surface[rows], outlets[rows], flow_direction[rows])

    list(scan_tiles(load, grid, reading))
    _by_rows(find_outlets, grid, job.quiet)
    on_grid = grid.whole.slices_in(frame)
    fill_depressions(surface[on_grid], outlets[on_grid], grid, filling)
    return FilledDem(surface, outlets, flow_direction)


def route(heights: Source, job: Job) -> Flow:
    """Route flow over a DEM in metres by D8, after filling its depressions.

    Each cell drains to its steepest neighbour, and flats drain towards their outlets (Barnes,
    Lehman and Mulla 2014). Water leaves at the grid's edge, at voids and at the sea.

    Raises
    ------
    InputError
        If the machine has too little memory: about 10 bytes for each cell, and 14 at worst.
    """
    grid, width = heights.grid, _frame(heights.grid).width
    filling, crossing_flats, accumulating = job.split(6, 1, 3)
    # To save memory, arrays that have served are used again: the outlets as `marks`, which the
    # kernels work in, and the heights as the counts of cells upstream.
    surface, marks, flow_direction = fill_dem(heights, filling)
    cell_x, cell_y = grid.cell_metres_by_row.astype(np.float32)

    def descend(rows: slice) -> int:
        return kernels.descend(surface[rows], cell_x[rows], cell_y[rows], flow_direction[rows])

    flat_cells = sum(_by_rows(descend, grid, job.quiet))
    marks[:] = 0
    run_kernel_with_progress(
        lambda watch: kernels.drain_flats(
            surface.ravel(),
            flow_direction.ravel(),
            marks.ravel(),
            np.zeros(surface.size, np.int32),
            width,
            flat_cells,
            watch,
        ),
        flat_cells,
        crossing_flats,
    )

    upstream_cells = surface.view(np.uint32)
    upstream_cells[:] = 0
    _by_rows(lambda rows: kernels.count_inflows(flow_direction[rows], marks[rows]), grid, job.quiet)
    cut_off_cells = run_kernel_with_progress(
        lambda watch: kernels.accumulate(
            flow_direction.ravel(), marks.ravel(), upstream_cells.ravel(), width, watch
        ),
        flow_direction.size,
        accumulating,
    )
    return Flow(grid, cut_off_cells, row_areas(grid), flow_direction, upstream_cells)


def note_lost_catchments(flow: Flow, layer: str, job: Job) -> None:
    """Tell the user if the DEM cuts through catchments. Nearly all do, so this is no warning."""
    cells = flow.grid.height * flow.grid.width
    if flow.cut_off_cells > CUT_OFF_SHARE * cells:
        job.note(
            "{count:,} cells of '{layer}' ({share:.1%}) get flow from its edge or from a void, so "
            "their catchments are cut off and their wetness is too low. A DEM that covers whole "
            "catchments avoids that.",
            count=flow.cut_off_cells,
            layer=layer,
            share=flow.cut_off_cells / cells,
        )


def _frame(grid: Grid) -> Window:
    """Return the window that the arrays cover. Its border spares the kernels all bounds checks."""
    return grid.whole.grown(1)


def _read(
    framed: NDArray, grid: Grid, window: Window, *, beyond: float, dtype: type | None = None
) -> NDArray:
    """Copy a window out of an array that covers the grid's frame."""
    inside = window.intersection(grid.whole)
    if inside == window:
        return framed[window.slices_in(_frame(grid))].astype(dtype or framed.dtype)
    values = np.full(window.shape, beyond, dtype or framed.dtype)
    if inside:
        values[inside.slices_in(window)] = framed[inside.slices_in(_frame(grid))]
    return values


def _by_rows(function: Callable[[slice], Result], grid: Grid, job: Job) -> list[Result]:
    """Call a function for each strip of whole rows of the frame, with a halo of one row."""
    results = scan_tiles(
        lambda tile: function(slice(tile.row, tile.row + tile.height + 2)),
        grid,
        job,
        bands=3,
        wanted=lambda tile: tile.column == 0,
    )
    return list(results)


def _check_memory(heights: Source, job: Job) -> None:
    frame = _frame(heights.grid)
    cells = frame.height * frame.width
    max_cells = min(MAX_CELLS, MEMORY_SHARE * job.memory / BYTES_PER_CELL)
    if cells > max_cells:
        raise InputError(
            "Routing flow over the {cells:,} cells of layer '{layer}' needs {needed:.1f} GB of "
            "memory; this machine can route {most:,.0f} cells. Clip or resample the DEM, or leave "
            "out the flow factors (FACTORS).",
            cells=heights.grid.height * heights.grid.width,
            layer=heights.name,
            needed=cells * BYTES_PER_CELL / 1e9,
            most=max_cells,
        )
