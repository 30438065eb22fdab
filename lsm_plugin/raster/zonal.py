"""Factors summed over zones."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from .bands import MAX_CLASSES, Band
from .grid import Window
from .runner import scan
from .source import Source, Values

Zones = tuple[Window, NDArray[np.intp], NDArray[np.int32]]
"""Part of a tile; the zones in it; and for each of its cells a place among those, or -1."""
TOTAL, CELLS, SQUARES = range(3)


@dataclass(frozen=True)
class ZonalSums:
    band: Band
    sums: dict[int, Doubles]
    """For each zone: cells by class code; or, for an amount, its TOTAL, CELLS and SQUARES."""

    @property
    def by_label(self) -> dict[str, Doubles]:
        merged: dict[str, Doubles] = {}
        for code, cells in sorted(self.sums.items()):
            if cells.any():
                merged[self.band.label(code)] = cells + merged.get(self.band.label(code), 0)
        return merged


def zonal_sums(
    factors: Source,
    zones_in: Callable[[Window], Zones],
    count: int,
    job: Job,
    wanted: Callable[[Window], bool],
) -> list[ZonalSums]:
    def add_up(tile: Window) -> tuple[NDArray[np.intp], list[dict[int, Doubles]]]:
        window, zones, places = zones_in(tile)
        return zones, [
            tile_sums(band, values.ravel(), places.ravel(), len(zones))
            for band, values in zip(factors.bands, factors.read(window), strict=True)
        ]

    found = [ZonalSums(band, {}) for band in factors.bands]
    for zones, parts in scan(add_up, factors.grid, job, bands=len(found) + 2, wanted=wanted):
        for whole, part in zip(found, parts, strict=True):
            add_part(whole, part, zones, count)
    return found


def add_part(
    whole: ZonalSums, part: dict[int, Doubles], zones: NDArray[np.intp], count: int
) -> None:
    for key, sums in part.items():
        if key not in whole.sums:
            whole.sums[key] = np.zeros(count)
        whole.sums[key][zones] += sums
    _refuse_many_classes(len(whole.sums), whole.band)


def tile_sums(band: Band, values: Values, zones: NDArray, size: int) -> dict[int, Doubles]:
    if band.kind != "categorical":
        sums = np.zeros((3, size))
        _add_amounts(values, zones, sums)
        return dict(enumerate(sums))
    codes = np.unique(np.append(values[1:][values[1:] != values[:-1]], values[0]))
    codes = codes[~np.isnan(codes)]
    _refuse_many_classes(len(codes), band)
    sums = np.zeros((len(codes), size))
    _add_classes(values, codes, zones, sums)
    return dict(zip(map(int, codes), sums, strict=True))


def _refuse_many_classes(count: int, band: Band) -> None:
    if count > MAX_CLASSES:
        raise InputError(
            "'{factor}' has over {limit:,} classes. Choose a layer of classes, such as lithology.",
            factor=band.name,
            limit=MAX_CLASSES,
        )


@kernel
def _add_amounts(values: Values, zones: NDArray, sums: Doubles) -> None:
    zone, total, squares, cells = -1, 0.0, 0.0, 0
    for n in range(len(values) + 1):
        if n == len(values) or zones[n] != zone:
            if zone >= 0:
                sums[TOTAL, zone] += total
                sums[SQUARES, zone] += squares
                sums[CELLS, zone] += cells
            if n == len(values):
                break
            zone, total, squares, cells = zones[n], 0.0, 0.0, 0
        if not np.isnan(values[n]):
            total += values[n]
            squares += np.float64(values[n]) ** 2
            cells += 1


@kernel
def _add_classes(values: Values, codes: Values, zones: NDArray, sums: Doubles) -> None:
    index = 0
    for n in range(len(values)):
        if zones[n] >= 0 and not np.isnan(values[n]):
            if codes[index] != values[n]:
                index = int(np.searchsorted(codes, values[n]))
            sums[index, zones[n]] += 1
