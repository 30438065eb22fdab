"""A folder of raster tiles, read as one raster."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from .align import align
from .file import MAX_CELLS, Raster, open_raster
from .grid import Grid, Window, same_crs
from .source import Source, Values, blank

SUFFIXES = (".tif", ".tiff", ".hgt", ".asc", ".img", ".bil", ".flt", ".dem", ".dt1", ".dt2")
MAX_TILES = 10_000
MAX_OVERLAP = 0.9  # of a tile; one that another covers is a mask, a copy or a product
MAX_EMPTY = 1000  # times the tiles' own area, that the rectangle around them may have


def open_tiles(folder: Path, job: Job) -> list[Raster]:
    """Open the rasters in a folder and its subfolders, but for hidden ones. Refuses if none."""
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
    """Join tiles of one band, on the cells of the finest. Gaps between them are voids.

    Tiles on other cells or in another CRS are interpolated. Refuses tiles that cover one another,
    or lie too far apart to be one area.
    """
    finest = min(tiles, key=lambda tile: round(math.log(math.prod(tile.grid.cell_metres)), 1))
    places = [_place(tile, finest.grid) for tile in tiles]
    corners = np.array([(*p[:2], p.row + p.height, p.column + p.width) for p in places])
    _refuse_overlaps(tiles, corners, name)
    (top, left), (bottom, right) = corners[:, :2].min(axis=0), corners[:, 2:].max(axis=0)
    whole = Window(int(top), int(left), int(bottom - top), int(right - left))
    covered = sum(place.height * place.width for place in places)
    if whole.height * whole.width > min(MAX_CELLS, MAX_EMPTY * covered):
        raise InputError(
            "The tiles in folder '{folder}' span {cells:,} cells. Keep only those of the study "
            "area in it, and check their CRS.",
            folder=name,
            cells=whole.height * whole.width,
        )
    grid = finest.grid.part(whole)
    if grid.full_turn and grid.west < -grid.full_turn / 2 - grid.cell_x:
        grid = replace(grid, west=grid.west + grid.full_turn)
    places = [p._replace(row=p.row - whole.row, column=p.column - whole.column) for p in places]
    parts = tuple(align(tile, grid.part(place)) for tile, place in zip(tiles, places, strict=True))
    band = replace(finest.bands[0], name=name, source=name)
    return _Mosaic(name, grid, (band,), parts, tuple(places))


def _place(tile: Source, grid: Grid) -> Window:
    """The cells of `grid`, on or off it, that a tile covers."""
    bounds = tile.grid.bounds_on(grid)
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


def _refuse_overlaps(tiles: Sequence[Source], corners: NDArray, folder: str) -> None:
    for index, own in enumerate(corners):
        sides = np.minimum(corners[:, 2:], own[2:]) - np.maximum(corners[:, :2], own[:2])
        shared = sides.clip(0).prod(axis=1)
        shared[index] = 0
        if shared.max() > MAX_OVERLAP * np.prod(own[2:] - own[:2]):
            raise InputError(
                "'{first}' and '{second}' in folder '{folder}' cover the same ground, so they are "
                "not tiles of one raster. Move masks, copies and results out of the folder.",
                first=tiles[index].name,
                second=tiles[shared.argmax()].name,
                folder=folder,
            )


@dataclass(frozen=True)
class _Mosaic(Source):
    parts: tuple[Source, ...]
    places: tuple[Window, ...]

    def read(self, window: Window) -> Values:
        values = blank(1, window)
        for part, place in zip(self.parts, self.places, strict=True):
            if shared := place.overlap(window):
                row, column = shared.row - place.row, shared.column - place.column
                new = part.read(Window(row, column, *shared.shape))
                old = values[(..., *shared.within(window))]
                # Where tiles overlap, one's collar of zeros must not hide the other's heights.
                np.copyto(old, new, where=np.isnan(old) | ((old == 0) & ~np.isnan(new)))
        return values
