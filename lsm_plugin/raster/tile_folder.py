"""Reading a folder of raster files, such as the downloaded tiles of a DEM, as one source.

In this module a tile is one of those files, and not a tile of the tile runner.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from .align import align
from .crs import same_crs
from .file import MAX_CELLS, Raster, open_raster
from .grid import Grid
from .source import Source, Values, nodata_array
from .window import Window

SUFFIXES = (".tif", ".tiff", ".hgt", ".asc", ".img", ".bil", ".flt", ".dem", ".dt1", ".dt2")
MAX_TILES = 10_000
MAX_OVERLAP = 0.9  # of a tile; a file that covers more of another is a mask, a copy or a result
MAX_EXTENT_RATIO = 1000  # of the rectangle around the tiles to the area of the tiles themselves


def open_tiles(folder: Path, job: Job) -> list[Raster]:
    """Open the rasters in a folder and its subfolders, except hidden ones, sorted by path.

    Raises
    ------
    InputError
        If there are none, or more than `MAX_TILES`.
    """
    files = (
        path
        for path in folder.rglob("*")
        if path.name.lower().endswith((*SUFFIXES, ".hgt.zip"))
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )
    paths = sorted(itertools.islice(files, MAX_TILES + 1))
    if not 0 < len(paths) <= MAX_TILES:
        raise InputError(
            "Folder '{folder}' must hold from 1 to {limit:,} raster tiles ({kinds}). Unpack any "
            "archives, or choose the folder that has the tiles.",
            folder=folder.name,
            limit=MAX_TILES,
            kinds=", ".join(SUFFIXES),
        )
    tiles = []
    for path in paths:
        job.check_cancelled()
        tiles.append(open_raster(path))
    return tiles


def mosaic(tiles: Sequence[Source], name: str) -> Source:
    """Join tiles of one band into a source called `name`, on the cells of the finest tile.

    Tiles with other cells or another CRS are resampled, and gaps between tiles are NaN. Where
    tiles overlap, the first one with a value other than 0 counts.

    Raises
    ------
    InputError
        If one tile nearly covers another, or the tiles lie too far apart to be one area.
    """
    finest = min(tiles, key=_rough_cell_size)
    windows = [_window_of(tile, finest.grid) for tile in tiles]
    _refuse_overlaps(tiles, windows, name)
    extent = _window_around(windows)
    covered_cells = sum(window.height * window.width for window in windows)
    if extent.height * extent.width > min(MAX_CELLS, MAX_EXTENT_RATIO * covered_cells):
        raise InputError(
            "The tiles in folder '{folder}' are too many or too far apart: together they span "
            "{cells:,} cells. Keep only the tiles of the study area in the folder, and check "
            "their CRS.",
            folder=name,
            cells=extent.height * extent.width,
        )
    grid = finest.grid.subgrid(extent)
    # An area across 180° is numbered as 179° to 181°, and not as -181° to -179°.
    if grid.full_turn and grid.west < -grid.full_turn / 2 - grid.cell_x:
        grid = replace(grid, west=grid.west + grid.full_turn)
    windows = [window.shifted(-extent.row, -extent.column) for window in windows]
    aligned = [
        align(tile, grid.subgrid(window)) for tile, window in zip(tiles, windows, strict=True)
    ]
    band = replace(finest.bands[0], name=name, source=name)
    return _Mosaic(name, grid, (band,), tiles=tuple(aligned), windows=tuple(windows))


def _rough_cell_size(tile: Source) -> float:
    """Rank cells by area in steps of about 10%, so that nearly equal cells tie."""
    return round(math.log(math.prod(tile.grid.cell_metres)), 1)


def _window_of(tile: Source, grid: Grid) -> Window:
    """Find the cells of `grid` that a tile covers. They may lie beyond the grid."""
    bounds = tile.grid.bounds_near(grid)
    if bounds is None:
        raise InputError(
            "Tile '{layer}' lies far from the others. Check its CRS, or take it out of the folder.",
            layer=tile.name,
        )
    west, south, east, north = bounds
    if (turn := grid.full_turn) and same_crs(tile.grid.crs, grid.crs):
        shift = turn * round((tile.grid.middle_x - grid.middle_x) / turn)
        west, east = west - shift, east - shift
    return grid.window_over((west, south, east, north))


def _window_around(windows: Sequence[Window]) -> Window:
    top = min(window.row for window in windows)
    left = min(window.column for window in windows)
    bottom = max(window.row + window.height for window in windows)
    right = max(window.column + window.width for window in windows)
    return Window(top, left, bottom - top, right - left)


def _refuse_overlaps(tiles: Sequence[Source], windows: Sequence[Window], folder: str) -> None:
    # As arrays, since there may be thousands of tiles to compare with each other.
    starts = np.array([(window.row, window.column) for window in windows])
    ends = starts + np.array([window.shape for window in windows])
    for index, window in enumerate(windows):
        shared_sides = np.minimum(ends, ends[index]) - np.maximum(starts, starts[index])
        shared_cells = shared_sides.clip(0).prod(axis=1)
        shared_cells[index] = 0
        if shared_cells.max() > MAX_OVERLAP * math.prod(window.shape):
            raise InputError(
                "'{first}' and '{second}' in folder '{folder}' cover the same ground, so they are "
                "not tiles of one raster. Move masks, copies and results out of the folder.",
                first=tiles[index].name,
                second=tiles[shared_cells.argmax()].name,
                folder=folder,
            )


@dataclass(frozen=True)
class _Mosaic(Source):
    tiles: tuple[Source, ...]
    """Each tile, aligned to its own window of the mosaic's grid."""
    windows: tuple[Window, ...]

    def read(self, window: Window) -> Values:
        values = nodata_array(1, window)
        for tile, tile_window in zip(self.tiles, self.windows, strict=True):
            if shared := tile_window.intersection(window):
                new = tile.read(shared.shifted(-tile_window.row, -tile_window.column))
                old = values[(..., *shared.slices_in(window))]
                # Where tiles overlap, a border of zeros in one must not hide the other's heights.
                np.copyto(old, new, where=np.isnan(old) | ((old == 0) & ~np.isnan(new)))
        return values
