"""Rasters whose rows do not run east, interpolated onto a north-up grid."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from .file import Raster, reading
from .grid import Grid, Window
from .source import Source, Values, blank
from .strict import strict_gdal


@dataclass(frozen=True)
class Rotation:
    stored: Raster
    """The file's own rows and columns, on a grid that has their size but not their direction."""
    transform: tuple[float, ...]
    """The file's, as GDAL writes it."""
    north_up: Grid

    @classmethod
    def of(cls, raster: Raster) -> Rotation | None:
        """None for a raster that is north up, or only flipped."""
        address = replace(raster.address, as_stored=True)
        with strict_gdal(), reading(raster.name):
            dataset = address.open()
            transform = dataset.GetGeoTransform()
            if not (transform[2] or transform[4]):
                return None
            grid = replace(
                raster.grid,
                height=dataset.RasterYSize,
                width=dataset.RasterXSize,
                cell_x=math.hypot(transform[1], transform[4]),
                cell_y=math.hypot(transform[2], transform[5]),
            )
        return cls(raster.at(address, grid), transform, raster.grid)

    def undone(self, source: Source) -> Source:
        """Interpolate bilinearly from `stored`, or from coarser cells over the same ground.

        A cell is void unless all four cells around it have a value. GDAL would use those that do,
        which flattens the slopes along every edge.
        """
        own, grid = self.stored.grid, self.north_up
        coarser = min(source.grid.cell_x / own.cell_x, source.grid.cell_y / own.cell_y)
        grid = replace(
            grid,
            height=math.ceil(grid.height / coarser),
            width=math.ceil(grid.width / coarser),
            cell_x=grid.cell_x * coarser,
            cell_y=grid.cell_y * coarser,
        )
        to_stored = np.linalg.inv(_matrix(self.transform)) @ _matrix(grid.geotransform)
        to_source = np.linalg.inv(_matrix(source.grid.geotransform)) @ _matrix(own.geotransform)
        return _Interpolated(source.name, grid, source.bands, source, to_source @ to_stored)


@dataclass(frozen=True)
class _Interpolated(Source):
    inner: Source
    matrix: NDArray[np.float64]
    """From column, row and 1 to the same in `inner`."""

    def read(self, window: Window) -> Values:
        values = blank(len(self.bands), window)
        for piece in self.grid.part(window).tiles(512):
            moved = piece._replace(row=piece.row + window.row, column=piece.column + window.column)
            if inside := moved.overlap(self.grid.whole):
                around = self._interpolate(inside.grown(1))
                # A cell that juts out alone has no slope across it.
                around[~ndimage.binary_opening(~np.isnan(around), np.ones((1, 2, 2)))] = np.nan
                values[(..., *inside.within(window))] = around[:, 1:-1, 1:-1]
        return values

    def _interpolate(self, window: Window) -> Values:
        x, y = window.columns + 0.5, window.rows[:, None] + 0.5
        # Rounded, so that a quarter turn needs one cell for each.
        columns, rows = ((a * x + b * y + c - 0.5).round(6) for a, b, c in self.matrix[:2])
        top, left = math.floor(rows.min()), math.floor(columns.min())
        height, width = math.ceil(rows.max()) - top + 1, math.ceil(columns.max()) - left + 1
        cells = self.inner.read(Window(top, left, height, width))
        above, below = (edge(rows).astype(np.intp) - top for edge in (np.floor, np.ceil))
        before, after = (edge(columns).astype(np.intp) - left for edge in (np.floor, np.ceil))
        upper, lower = (
            cells[:, row, before] + columns % 1 * (cells[:, row, after] - cells[:, row, before])
            for row in (above, below)
        )
        return upper + rows % 1 * (lower - upper)


def _matrix(transform: tuple[float, ...]) -> NDArray[np.float64]:
    left, cell_x, row_x, top, column_y, cell_y = transform
    return np.array([[cell_x, row_x, left], [column_y, cell_y, top], [0, 0, 1]])
