"""The part of a rain file that lies around the grid of a study."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import osr

from ...core.arrays import Doubles, Indices
from ...core.errors import InputError
from ...raster.file import explain_read_errors
from ...raster.grid import Grid
from .era5 import RainFile

CELL_DEGREES = 0.1  # of ERA5-Land
COAST_CELLS = 3  # the sea takes the nearest land's rain up to so many cells from the coast


@dataclass(frozen=True)
class CroppedFile:
    """A file's cells around the study's grid, ordered north to south and west to east."""

    file: RainFile
    rows: Indices
    """The file's row for each row of `grid`."""
    columns: Indices
    """The file's column for each column of `grid`."""
    grid: Grid
    """In degrees."""

    def read(self, steps: Indices) -> Doubles:
        """Read millimetres as steps x rows x columns."""
        rows = slice(int(self.rows.min()), int(self.rows.max()) + 1)
        columns = slice(int(self.columns.min()), int(self.columns.max()) + 1)
        with explain_read_errors(self.file.name):
            values = self.file.read(steps, rows, columns)
        return values[:, self.rows - rows.start][:, :, self.columns - columns.start]


def crop_files(files: Sequence[RainFile], grid: Grid) -> list[CroppedFile]:
    """Crop each file to the same cells around the grid.

    Raises
    ------
    InputError
        If a file does not cover the grid, or the files have different cells there.
    """
    crops = [_crop(file, grid) for file in files]
    first = crops[0]
    for crop in crops:
        if crop.grid.whole != first.grid.whole or crop.grid.offset_in(first.grid) != (0, 0):
            raise InputError(
                "'{file}' and '{first}' have different cells around the grid. Download all files "
                "for the same area.",
                file=crop.file.name,
                first=first.file.name,
            )
    return crops


def _crop(file: RainFile, grid: Grid) -> CroppedFile:
    crs = osr.GetUserInputAsWKT("EPSG:4326")
    west, south, east, north = grid.bounds_in(crs) or (np.nan,) * 4
    # Files run from 0° to 360° or from -180° to 180°. Take each longitude nearest to the grid.
    middle = (west + east) / 2
    longitudes = (file.longitudes - middle + 180) % 360 - 180 + middle
    along_rows = _cells_around(-file.latitudes, -north, -south)  # negated, so north comes first
    along_columns = _cells_around(longitudes, west, east)
    if along_rows is None or along_columns is None:
        margin = 2 * CELL_DEGREES
        raise InputError(
            "'{file}' does not cover the grid. Download the area from {south:.1f}° to "
            "{north:.1f}° north and from {west:.1f}° to {east:.1f}° east.",
            file=file.name,
            south=south - margin,
            north=north + margin,
            west=west - margin,
            east=east + margin,
        )
    rows, cell_height = along_rows
    columns, cell_width = along_columns
    # Repeat the outermost cells, since the store delivers only those with centres in the area.
    rows, columns = np.pad(rows, 1, "edge"), np.pad(columns, 1, "edge")
    west_edge = longitudes[columns[0]] - 1.5 * cell_width
    north_edge = file.latitudes[rows[0]] + 1.5 * cell_height
    cropped = Grid(len(rows), len(columns), west_edge, north_edge, cell_width, cell_height, crs)
    return CroppedFile(file, rows, columns, cropped)


def _cells_around(centres: Doubles, low: float, high: float) -> tuple[Indices, float] | None:
    """Along one axis, the cells in or near a range, ascending, and their size.

    None if they do not cover the range.
    """
    size = np.median(np.diff(np.unique(centres))) if len(centres) > 1 else CELL_DEGREES
    distance = np.abs(centres.clip(low, high) - centres)
    near = np.flatnonzero(distance <= (COAST_CELLS + 1) * size)
    near = near[np.argsort(centres[near])]
    if not len(near) or centres[near[0]] - size > low or centres[near[-1]] + size < high:
        return None
    return near, float(np.ptp(centres[near]) / (len(near) - 1) if len(near) > 1 else size)
