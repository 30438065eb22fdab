"""Resampling a source to another grid, with the method that suits each band."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from osgeo import gdal

from ..core.arrays import Bytes
from ..core.errors import InputError
from .bands import FLAT, Band
from .crs import same_crs
from .grid import Bounds, Grid
from .longitudes import INTERPOLATION_MARGIN, in_longitudes_of
from .source import Derived, Source, Values, nodata_array, read_in_pieces
from .window import Window

MAX_PIECE = 512  # cells on a side that are resampled at once
MAX_SOURCE_PIECE = 1600  # cells on a side, roughly, that are read for one piece
COARSER_RATIO = 1.4  # a cell that is this many source cells wide summarises those under it
SHORTEST_DIRECTION = 1e-6  # a shorter mean of unit vectors points nowhere
MAX_WARP_ERROR = 0.02  # cells, by which GDAL may approximate a reprojection


def align(source: Source, grid: Grid, *, nearest: bool = False, may_miss: bool = False) -> Source:
    """Return a source with the same bands on another grid, which may be in another CRS.

    Nothing is resampled until the result is read, and nothing at all if the cells of the two grids
    coincide. Cells that the source does not cover are NaN. The method depends on the band's kind:

    ===========  ==========================  ==========================
    Kind         To finer or similar cells   To coarser cells
    ===========  ==========================  ==========================
    continuous   bilinear                    mean
    categorical  nearest neighbour           most common class
    circular     bilinear, of unit vectors   mean of unit vectors
    ===========  ==========================  ==========================

    Parameters
    ----------
    nearest
        Use the nearest neighbour for every band and cell size. Unlike the most common class, this
        keeps the share of each class unbiased.
    may_miss
        Accept a source that does not overlap the grid. All cells are then NaN.

    Raises
    ------
    InputError
        If the source does not overlap the grid, unless `may_miss` is set.
    """
    if grid == source.grid:
        return source
    source = in_longitudes_of(source, grid)
    bounds = grid.bounds_near(source.grid)
    if bounds is None or not _overlaps(source.grid, bounds):
        if may_miss:
            return Derived(
                source.name, grid, source.bands, partial(nodata_array, len(source.bands)), ()
            )
        raise InputError(
            "Layer '{layer}' does not overlap the other layers. "
            "Check that it covers the study area and that its CRS is right.",
            layer=source.name,
        )
    if (offset := grid.offset_in(source.grid)) is not None:
        return _Shifted(source.name, grid, source.bands, original=source, offset=offset)
    west, south, east, north = bounds
    area = (east - west) * (north - south)
    ratio = math.sqrt(area / (source.grid.cell_x * source.grid.cell_y * grid.width * grid.height))
    return _Resampled(
        source.name, grid, source.bands, original=source, cell_ratio=ratio, nearest=nearest
    )


def memory_raster(grid: Grid, bands: int = 1, data_type: int = gdal.GDT_Float32) -> gdal.Dataset:
    """Create a GDAL dataset of zeros in memory, placed like `grid` but without its CRS."""
    dataset = gdal.GetDriverByName("MEM").Create("", grid.width, grid.height, bands, data_type)
    dataset.SetGeoTransform(grid.geotransform)
    return dataset


def sine_and_cosine(degrees: Values) -> tuple[Values, Values]:
    """Split compass directions into their east and north components. Both are 0 on flat cells."""
    radians = degrees * np.float32(np.pi / 180)
    has_direction = degrees >= 0
    return np.sin(radians) * has_direction, np.cos(radians) * has_direction


def _overlaps(grid: Grid, bounds: Bounds) -> bool:
    window = grid.window_over(bounds)
    # An area far smaller than a cell may lie on the line between two, and so cover neither.
    window = window._replace(height=max(1, window.height), width=max(1, window.width))
    return window.intersection(grid.whole) is not None


@dataclass(frozen=True)
class _Shifted(Source):
    """A source on a grid that has the same cells as the original's, but another extent."""

    original: Source
    offset: tuple[int, int]
    """The row and column that this grid's first cell has in the original."""

    def read(self, window: Window) -> Values:
        return self.original.read(window.shifted(*self.offset))

    def read_codes(self, window: Window) -> Bytes:
        return self.original.read_codes(window.shifted(*self.offset))

    def select_bands(self, indices: Sequence[int]) -> Source:
        original = self.original.select_bands(indices)
        return replace(self, original=original, bands=original.bands)


@dataclass(frozen=True)
class _Resampled(Source):
    """A source whose cells GDAL warps from those of the original."""

    original: Source
    cell_ratio: float
    """The number of the original's cells along one side of a cell of this grid."""
    nearest: bool

    def read(self, window: Window) -> Values:
        # GDAL's approximation of a reprojection depends on the window, so the pieces are fixed.
        power_of_two = 2 ** max(0, math.floor(math.log2(MAX_SOURCE_PIECE / self.cell_ratio)))
        return read_in_pieces(self._resample, self, window, side=min(MAX_PIECE, power_of_two))

    def _resample(self, piece: Window) -> Values:
        values = nodata_array(len(self.bands), piece)
        to_grid = self.grid.subgrid(piece)
        if original_window := self._original_window(to_grid):
            from_grid = self.original.grid.subgrid(original_window)
            for index, cells in enumerate(self.original.read(original_window)):
                values[index] = self._resample_band(self.bands[index], cells, from_grid, to_grid)
        return values

    def _original_window(self, to_grid: Grid) -> Window | None:
        """Find the cells of the original that a piece needs, if it needs any."""
        original_grid = self.original.grid
        bounds = to_grid.bounds_near(original_grid)
        if bounds is None:
            return None
        # GDAL skips a cell that reaches far past the edge of its input, so the input is padded.
        padding = INTERPOLATION_MARGIN + min(math.ceil(2 * self.cell_ratio), MAX_SOURCE_PIECE)
        window = original_grid.window_over(bounds).grown(INTERPOLATION_MARGIN)
        return window.intersection(original_grid.whole.grown(padding))

    def _resample_band(self, band: Band, cells: Values, from_grid: Grid, to_grid: Grid) -> Values:
        warp = partial(_warp, from_grid=from_grid, to_grid=to_grid, method=self._method(band))
        if self.nearest or band.kind != "circular":
            return warp(cells)
        east, north = map(warp, sine_and_cosine(cells))
        degrees = np.degrees(np.arctan2(east, north)) % 360
        return np.where(np.hypot(east, north) < SHORTEST_DIRECTION, np.float32(FLAT), degrees)

    def _method(self, band: Band) -> str:
        """Choose the resampling method for a band, by its name in GDAL."""
        if self.nearest:
            return "near"
        is_coarser = self.cell_ratio > COARSER_RATIO
        if band.kind == "categorical":
            return "mode" if is_coarser else "near"
        return "average" if is_coarser else "bilinear"


def _warp(cells: Values, *, from_grid: Grid, to_grid: Grid, method: str) -> Values:
    original, warped = memory_raster(from_grid), memory_raster(to_grid)
    if not same_crs(from_grid.crs, to_grid.crs):
        original.SetProjection(from_grid.crs)
        warped.SetProjection(to_grid.crs)
    original.GetRasterBand(1).WriteArray(cells)
    warped.GetRasterBand(1).Fill(np.nan)  # GDAL skips the parts that no source cell reaches
    options = [
        *("-r", method, "-et", str(MAX_WARP_ERROR)),
        *("-srcnodata", "nan", "-dstnodata", "nan"),
        "-novshift",  # the values need not be heights
        *("-wo", "XSCALE=1", "-wo", "YSCALE=1"),  # or GDAL sizes its kernel anew for each piece
    ]
    gdal.Warp(warped, original, options=options)
    return warped.GetRasterBand(1).ReadAsArray()
