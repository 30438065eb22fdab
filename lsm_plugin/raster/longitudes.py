"""Matching longitudes that differ by 360°: rasters from 0° to 360°, and areas across 180°."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from .grid import ROUNDING, Grid
from .source import Source, Values
from .window import Window

INTERPOLATION_MARGIN = 3  # cells that resampling needs beyond an area


def in_longitudes_of(source: Source, grid: Grid) -> Source:
    """Renumber the longitudes of a source in degrees, so that it lies where `grid` does.

    A source that goes round the globe is also continued past its west and east edges, if `grid`
    lies at that seam. A source that needs neither is returned as it is.
    """
    source_grid = source.grid
    turn = source_grid.full_turn
    if not turn or not (bounds := grid.bounds_near(source_grid)):
        return source
    west, _, east, _ = bounds
    shift = turn * round(((west + east) / 2 - source_grid.middle_x) / turn)
    shifted_grid = replace(source_grid, west=source_grid.west + shift)
    needed = shifted_grid.window_over(bounds).grown(INTERPOLATION_MARGIN)
    at_seam = needed.column < 0 or needed.column + needed.width > source_grid.width
    is_global = source_grid.width >= turn / source_grid.cell_x - ROUNDING
    if at_seam and is_global:
        period = round(turn / source_grid.cell_x)
        extra = math.ceil(period / 2) + INTERPOLATION_MARGIN
        wider = shifted_grid.subgrid(
            Window(0, -extra, source_grid.height, source_grid.width + 2 * extra)
        )
        return _Renumbered(
            source.name, wider, source.bands, source, first_column=-extra, period=period
        )
    return _Renumbered(source.name, shifted_grid, source.bands, source) if shift else source


@dataclass(frozen=True)
class _Renumbered(Source):
    """The cells of the original at other longitudes, repeated if it goes round the globe."""

    original: Source
    first_column: int = 0
    """The column that this grid's first column has in the original."""
    period: int = 0
    """The number of columns once round the globe, or 0 if the original is not repeated."""

    def read(self, window: Window) -> Values:
        if not self.period:
            return self.original.read(window)
        columns = (window.columns + self.first_column) % self.period
        unbroken_runs = np.split(columns, np.flatnonzero(np.diff(columns) != 1) + 1)
        windows = [window._replace(column=int(run[0]), width=len(run)) for run in unbroken_runs]
        return np.concatenate(list(map(self.original.read, windows)), axis=2)
