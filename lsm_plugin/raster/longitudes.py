"""Longitudes that differ by whole turns: rasters from 0 to 360, and areas across 180 degrees."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from .grid import ROUNDING, Grid, Window
from .source import Source, Values

MARGIN = 3  # cells that interpolation needs beyond an area


def in_longitudes_of(source: Source, grid: Grid) -> Source:
    """Renumber the longitudes of a source in degrees, so that it lies where `grid` does.

    A source that goes round the globe is continued past its seam, if `grid` lies there. Any other
    source is returned as it is.
    """
    own = source.grid
    if not own.full_turn or not (bounds := grid.bounds_on(own)):
        return source
    shift = own.full_turn * round(((bounds[0] + bounds[2]) / 2 - own.middle_x) / own.full_turn)
    moved, period = replace(own, west=own.west + shift), round(own.full_turn / own.cell_x)
    needed = moved.window_over(bounds).grown(MARGIN)
    at_seam = needed.column < 0 or needed.column + needed.width > own.width
    if at_seam and own.width >= own.full_turn / own.cell_x - ROUNDING:
        extra = math.ceil(period / 2) + MARGIN
        wider = moved.part(Window(0, -extra, own.height, own.width + 2 * extra))
        return _Renumbered(source.name, wider, source.bands, source, -extra, period)
    return _Renumbered(source.name, moved, source.bands, source, 0, 0) if shift else source


@dataclass(frozen=True)
class _Renumbered(Source):
    inner: Source
    first_column: int
    period: int
    """Columns once round the globe; 0 if the source does not go round."""

    def read(self, window: Window) -> Values:
        if not self.period:
            return self.inner.read(window)
        columns = (window.columns + self.first_column) % self.period
        runs = np.split(columns, np.flatnonzero(np.diff(columns) != 1) + 1)
        parts = [window._replace(column=int(run[0]), width=len(run)) for run in runs]
        return np.concatenate([self.inner.read(part) for part in parts], axis=2)
