"""DEMs whose rows do not run east, and their interpolation to a north-up grid.

`open_raster` turns such a file north up by taking the nearest cell, which leaves steps that would
show as slopes. A DEM is therefore cleaned on the file's own cells, and then interpolated.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from ..core.arrays import Doubles
from .file import Raster, explain_read_errors
from .gdal_errors import strict_gdal
from .grid import Grid
from .source import Source, Values, nodata_array
from .window import Window

MAX_PIECE = 512  # cells on a side that are interpolated at once


@dataclass(frozen=True)
class Rotation:
    """A rotated raster file, with what is needed to turn it north up."""

    stored: Raster
    """The file's own rows and columns. Its grid has their size, but not their true direction."""
    geotransform: tuple[float, ...]
    """The file's true geotransform, as GDAL gives it."""
    north_up: Grid
    """The north-up grid that covers the file."""

    @classmethod
    def of(cls, raster: Raster) -> Rotation | None:
        """Find the rotation of a raster's file. Returns None if it is north up or only flipped."""
        address = replace(raster.address, as_stored=True)
        with strict_gdal(), explain_read_errors(raster.name):
            dataset = address.open()
            geotransform = dataset.GetGeoTransform()
            _, x_per_column, x_per_row, _, y_per_column, y_per_row = geotransform
            if not (x_per_row or y_per_column):
                return None
            stored_grid = replace(
                raster.grid,
                height=dataset.RasterYSize,
                width=dataset.RasterXSize,
                cell_x=math.hypot(x_per_column, y_per_column),
                cell_y=math.hypot(x_per_row, y_per_row),
            )
        return cls(raster.with_address(address, stored_grid), geotransform, raster.grid)

    def to_north_up(self, source: Source) -> Source:
        """Interpolate a source bilinearly to a north-up grid.

        `source` lies on the grid of `stored`, or on a coarser one with the same extent. The result
        is coarser by the same factor.

        A cell has no data unless all four cells around it have. GDAL would interpolate from those
        that do, which flattens the slopes along every edge.
        """
        stored_grid = self.stored.grid
        coarsening = min(
            source.grid.cell_x / stored_grid.cell_x, source.grid.cell_y / stored_grid.cell_y
        )
        grid = replace(
            self.north_up,
            height=math.ceil(self.north_up.height / coarsening),
            width=math.ceil(self.north_up.width / coarsening),
            cell_x=self.north_up.cell_x * coarsening,
            cell_y=self.north_up.cell_y * coarsening,
        )
        result_to_stored = _cell_transform(grid.geotransform, to=self.geotransform)
        stored_to_source = _cell_transform(stored_grid.geotransform, to=source.grid.geotransform)
        to_original = stored_to_source @ result_to_stored
        return _Interpolated(source.name, grid, source.bands, source, to_original)


@dataclass(frozen=True)
class _Interpolated(Source):
    original: Source
    to_original: Doubles
    """The affine matrix that takes (column, row, 1) in this grid to the same in the original."""

    def read(self, window: Window) -> Values:
        values = nodata_array(len(self.bands), window)
        for piece in self.grid.subgrid(window).tiles(MAX_PIECE):
            if on_grid := piece.shifted(window.row, window.column).intersection(self.grid.whole):
                with_halo = self._interpolate(on_grid.grown(1))
                # A cell that is part of no full 2 by 2 square juts out, and has no slope across it.
                in_a_square = ndimage.binary_opening(~np.isnan(with_halo), np.ones((1, 2, 2)))
                with_halo[~in_a_square] = np.nan
                values[(..., *on_grid.slices_in(window))] = with_halo[:, 1:-1, 1:-1]
        return values

    def _interpolate(self, window: Window) -> Values:
        x, y = window.columns + 0.5, window.rows[:, None] + 0.5
        # Rounded, so that after a quarter turn each centre falls exactly on one cell.
        columns, rows = ((a * x + b * y + c - 0.5).round(6) for a, b, c in self.to_original[:2])
        top, left = math.floor(rows.min()), math.floor(columns.min())
        height, width = math.ceil(rows.max()) - top + 1, math.ceil(columns.max()) - left + 1
        cells = self.original.read(Window(top, left, height, width))

        row_above = np.floor(rows).astype(np.intp) - top
        row_below = np.ceil(rows).astype(np.intp) - top
        column_before = np.floor(columns).astype(np.intp) - left
        column_after = np.ceil(columns).astype(np.intp) - left
        upper, lower = (
            _between(cells[:, row, column_before], cells[:, row, column_after], columns % 1)
            for row in (row_above, row_below)
        )
        return _between(upper, lower, rows % 1)


def _between(start: Values, end: Values, fraction: Doubles) -> Values:
    return start + fraction * (end - start)


def _cell_transform(geotransform: tuple[float, ...], *, to: tuple[float, ...]) -> Doubles:
    """Compute the matrix that takes (column, row, 1) under one geotransform to another."""
    return np.linalg.inv(_as_matrix(to)) @ _as_matrix(geotransform)


def _as_matrix(geotransform: tuple[float, ...]) -> Doubles:
    left, x_per_column, x_per_row, top, y_per_column, y_per_row = geotransform
    return np.array([[x_per_column, x_per_row, left], [y_per_column, y_per_row, top], [0, 0, 1]])
