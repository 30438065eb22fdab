"""Zonal statistics: sums of factors over zones, such as slope units or blocks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from .bands import MAX_CLASSES, Band
from .runner import scan_tiles
from .source import Source, Values
from .window import Window

TileZones = tuple[Window, Indices, NDArray[np.int32]]
"""The zones in one tile, as three items:

1. The window to read, which is the tile or a part of it.
2. The numbers of the zones that occur in it.
3. For each cell of the window, the index of its zone in that list, or -1 for none.
"""

# The keys of `ZonalSums.sums` for a continuous band.
TOTAL = 0  # the sum of the values
CELLS = 1  # the number of cells with data
SQUARES = 2  # the sum of the squared values


@dataclass(frozen=True)
class ZonalSums:
    """The sums of one band in every zone."""

    band: Band
    sums: dict[int, Doubles]
    """Arrays with an entry for each zone.

    For a categorical band, the keys are class codes and the entries are numbers of cells. For any
    other band, the keys are `TOTAL`, `CELLS` and `SQUARES`.
    """

    @property
    def by_label(self) -> dict[str, Doubles]:
        """The cells of each class in each zone, by the class's name. Namesakes are added up."""
        merged: dict[str, Doubles] = {}
        for code, cells in sorted(self.sums.items()):
            if cells.any():
                label = self.band.label(code)
                merged[label] = cells + merged.get(label, 0)
        return merged


def zonal_sums(
    factors: Source,
    zones_in: Callable[[Window], TileZones],
    *,
    count: int,
    job: Job,
    wanted: Callable[[Window], bool],
) -> list[ZonalSums]:
    """Sum each band of a source over zones. Cells without data are left out.

    Parameters
    ----------
    zones_in
        Takes a tile, and returns the zones in it.
    count
        The number of zones. They are numbered from 0.
    wanted
        Takes a tile, and returns False if it has no zones and can be skipped.

    Raises
    ------
    InputError
        If a categorical band has more than `MAX_CLASSES` classes.
    """

    def sum_tile(tile: Window) -> tuple[Indices, list[dict[int, Doubles]]]:
        window, zones, zone_of_cell = zones_in(tile)
        return zones, [
            tile_sums(band, values.ravel(), zone_of_cell.ravel(), len(zones))
            for band, values in zip(factors.bands, factors.read(window), strict=True)
        ]

    totals = [ZonalSums(band, {}) for band in factors.bands]
    tiles = scan_tiles(sum_tile, factors.grid, job, bands=len(totals) + 2, wanted=wanted)
    for zones, sums_by_band in tiles:
        for total, sums in zip(totals, sums_by_band, strict=True):
            add_tile_sums(total, sums, zones, count)
    return totals


def tile_sums(
    band: Band, values: Values, zone_of_cell: NDArray, zone_count: int
) -> dict[int, Doubles]:
    """Sum some cells of one band by zone, in the form of `ZonalSums.sums`.

    `values` and `zone_of_cell` are flat arrays. A cell whose zone is -1 is left out.
    """
    if band.kind != "categorical":
        sums = np.zeros((3, zone_count))
        _sum_values(values, zone_of_cell, sums)
        return dict(enumerate(sums))
    # Classes come in runs, and sorting only the first cell of each is much quicker.
    run_starts = np.append(values[1:][values[1:] != values[:-1]], values[0])
    codes = np.unique(run_starts)
    codes = codes[~np.isnan(codes)]
    _refuse_many_classes(len(codes), band)
    counts = np.zeros((len(codes), zone_count))
    _count_classes(values, codes, zone_of_cell, counts)
    return dict(zip(map(int, codes), counts, strict=True))


def add_tile_sums(
    total: ZonalSums, sums: dict[int, Doubles], zones: Indices, zone_count: int
) -> None:
    """Add a result of `tile_sums`, whose entries are for `zones`, to the total of all zones."""
    for key, by_zone in sums.items():
        if key not in total.sums:
            total.sums[key] = np.zeros(zone_count)
        total.sums[key][zones] += by_zone
    _refuse_many_classes(len(total.sums), total.band)


def _refuse_many_classes(count: int, band: Band) -> None:
    if count > MAX_CLASSES:
        raise InputError(
            "'{factor}' has over {limit:,} classes, which is too many for a categorical factor. "
            "Choose a layer with fewer classes, such as lithology.",
            factor=band.name,
            limit=MAX_CLASSES,
        )


@kernel
def _sum_values(values: Values, zone_of_cell: NDArray, sums: Doubles) -> None:
    """Add to `sums`, of the shape (3, zones), once for each run of cells in the same zone."""
    zone = -1
    total, squares, cells = 0.0, 0.0, 0
    for cell in range(len(values) + 1):
        at_end = cell == len(values)
        if at_end or zone_of_cell[cell] != zone:
            if zone >= 0:
                sums[TOTAL, zone] += total
                sums[SQUARES, zone] += squares
                sums[CELLS, zone] += cells
            if at_end:
                break
            zone = zone_of_cell[cell]
            total, squares, cells = 0.0, 0.0, 0
        if not np.isnan(values[cell]):
            total += values[cell]
            squares += np.float64(values[cell]) ** 2
            cells += 1


@kernel
def _count_classes(values: Values, codes: Values, zone_of_cell: NDArray, counts: Doubles) -> None:
    """Add to `counts`, of the shape (classes, zones). `codes` lists the classes in order."""
    class_index = 0
    for cell in range(len(values)):
        if zone_of_cell[cell] >= 0 and not np.isnan(values[cell]):
            if codes[class_index] != values[cell]:
                class_index = int(np.searchsorted(codes, values[cell]))
            counts[class_index, zone_of_cell[cell]] += 1
