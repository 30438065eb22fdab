"""A source as seen from another grid."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..core.errors import InputError
from .bands import FLAT, Band
from .grid import Grid, Window, same_crs
from .longitudes import in_longitudes_of
from .source import Derived, Source, Values, blank, read_in_pieces

PIECE = 512  # cells; the most, on a side, that is resampled at once
SOURCE_PIECE = 1600  # cells; about the most, on a side, that is read for one piece
COARSER = 1.4  # above this ratio of cell sizes, a cell summarises those under it


def align(source: Source, grid: Grid, *, nearest: bool = False, may_miss: bool = False) -> Source:
    """Codes take the nearest or the commonest value; others are interpolated or averaged.

    `nearest` treats every band as codes and never summarises, which keeps shares unbiased.
    """
    if grid == source.grid:
        return source
    source = in_longitudes_of(source, grid)
    bounds = grid.bounds_on(source.grid)
    over = source.grid.window_over(bounds) if bounds else None
    # An area far smaller than a cell may lie on the line between two.
    over = over and over._replace(height=max(1, over.height), width=max(1, over.width))
    if bounds is None or over is None or over.overlap(source.grid.whole) is None:
        if may_miss:
            return Derived(source.name, grid, source.bands, partial(blank, len(source.bands)), ())
        raise InputError(
            "Layer '{layer}' does not overlap the other layers. "
            "Check that it covers the study area and that its CRS is right.",
            layer=source.name,
        )
    if (offset := grid.offset_in(source.grid)) is not None:
        return _Shifted(source.name, grid, source.bands, source, *offset)
    span = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1])
    ratio = math.sqrt(span / (source.grid.cell_x * source.grid.cell_y * grid.width * grid.height))
    return _Resampled(source.name, grid, source.bands, source, ratio, nearest)


def memory_raster(grid: Grid, bands: int = 1, data_type: int = gdal.GDT_Float32) -> gdal.Dataset:
    dataset = gdal.GetDriverByName("MEM").Create("", grid.width, grid.height, bands, data_type)
    dataset.SetGeoTransform(grid.geotransform)
    return dataset


@dataclass(frozen=True)
class _Shifted(Source):
    inner: Source
    row: int
    column: int

    def read(self, window: Window) -> Values:
        return self.inner.read(self._moved(window))

    def read_codes(self, window: Window) -> NDArray[np.uint8]:
        return self.inner.read_codes(self._moved(window))

    def pick(self, indices: Sequence[int]) -> Source:
        inner = self.inner.pick(indices)
        return replace(self, inner=inner, bands=inner.bands)

    def _moved(self, window: Window) -> Window:
        return window._replace(row=window.row + self.row, column=window.column + self.column)


@dataclass(frozen=True)
class _Resampled(Source):
    inner: Source
    ratio: float
    """Source cells along one side of a cell."""
    nearest: bool

    def read(self, window: Window) -> Values:
        # GDAL approximates a reprojection piece by piece, so the pieces never depend on the tiles.
        side = min(PIECE, 2 ** max(0, math.floor(math.log2(SOURCE_PIECE / self.ratio))))
        return read_in_pieces(self._resample, self, window, side)

    def _resample(self, piece: Window) -> Values:
        values, target = blank(len(self.bands), piece), self.grid.part(piece)
        bounds = target.bounds_on(self.inner.grid)
        # GDAL skips a cell that reaches far past the edge of what it is given.
        margin = 3 + min(math.ceil(2 * self.ratio), SOURCE_PIECE)
        needed = bounds and self.inner.grid.window_over(bounds).grown(3)
        needed = needed and needed.overlap(self.inner.grid.whole.grown(margin))
        if not needed:
            return values
        origin = self.inner.grid.part(needed)
        for index, layer in enumerate(self.inner.read(needed)):
            values[index] = self._resample_band(self.bands[index], layer, origin, target)
        return values

    def _resample_band(self, band: Band, layer: Values, origin: Grid, target: Grid) -> Values:
        coarser = self.ratio > COARSER
        if self.nearest or band.kind == "categorical":
            return _warp(layer, origin, target, "mode" if coarser and not self.nearest else "near")
        method = "average" if coarser else "bilinear"
        if band.kind == "continuous":
            return _warp(layer, origin, target, method)
        east, north = (_warp(part, origin, target, method) for part in sine_and_cosine(layer))
        degrees = np.degrees(np.arctan2(east, north)) % 360
        return np.where(np.hypot(east, north) < 1e-6, np.float32(FLAT), degrees)


def sine_and_cosine(degrees: Values) -> tuple[Values, Values]:
    """East and north parts of a direction; both 0 on flats."""
    radians, directed = degrees * np.float32(np.pi / 180), degrees >= 0
    return np.sin(radians) * directed, np.cos(radians) * directed


def _warp(layer: Values, origin: Grid, target: Grid, method: str) -> Values:
    before, after = memory_raster(origin), memory_raster(target)
    if not same_crs(origin.crs, target.crs):
        before.SetProjection(origin.crs)
        after.SetProjection(target.crs)
    before.GetRasterBand(1).WriteArray(layer)
    after.GetRasterBand(1).Fill(np.nan)  # GDAL skips the parts that no source cell reaches
    gdal.Warp(
        after,
        before,
        options=[
            *("-r", method, "-srcnodata", "nan", "-dstnodata", "nan", "-et", "0.02", "-novshift"),
            *("-wo", "XSCALE=1", "-wo", "YSCALE=1"),
        ],
    )
    return after.GetRasterBand(1).ReadAsArray()
