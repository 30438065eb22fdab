"""What the ground of each bootstrap block is made of."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from ..mapping.classify import HIGH
from ..raster.bands import MAX_CLASSES, Band
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Source, Values
from .bootstrap import Bootstrap, Doubles
from .trial import Trial

STATES = 4  # 2 x high + disturbed
TOTAL, CELLS = 0, 1


@dataclass(frozen=True)
class Makeup:
    """One factor, summed over the cells that count, as occupied blocks x STATES."""

    band: Band
    sums: dict[int, Doubles]
    """Cells by class code; or, for an amount, its TOTAL and its CELLS."""

    @property
    def means(self) -> Doubles:
        with np.errstate(invalid="ignore"):
            return self.sums[TOTAL].sum(axis=1) / self.sums[CELLS].sum(axis=1)

    @property
    def by_label(self) -> dict[str, Doubles]:
        merged: dict[str, Doubles] = {}
        for code, cells in sorted(self.sums.items()):
            if cells.any():
                merged[self.band.label(code)] = cells + merged.get(self.band.label(code), 0)
        return merged


def block_makeup(factors: Source, trial: Trial, bootstrap: Bootstrap, job: Job) -> list[Makeup]:
    """`factors` is on the grid of the classes."""
    squares, occupied = trial.counted.squares, bootstrap.occupied
    numbers = (np.cumsum(occupied) - 1).reshape(occupied.shape).astype(np.int32) * STATES

    def add_up(tile: Window) -> tuple[int, list[dict[int, Doubles]]]:
        window = tile.overlap(squares.window) or tile
        rows, columns = (each // bootstrap.side for each in squares.of_cells(window))
        classes, seen, counts = trial.read(window)
        zones = numbers[rows].take(columns, axis=1)
        first, size = max(0, zones[0, 0]), zones[-1, -1] + STATES
        zones += 2 * (classes >= HIGH).view(np.uint8) + seen - first
        zones[~counts] = -1
        return first, [
            _tile_sums(band, values.ravel(), zones.ravel(), size - first)
            for band, values in zip(factors.bands, factors.read(window), strict=True)
        ]

    found = [Makeup(band, {}) for band in factors.bands]
    for first, parts in scan(
        add_up,
        factors.grid,
        job,
        bands=len(found) + 2,
        wanted=lambda tile: tile.overlap(squares.window) is not None,
    ):
        for makeup, part in zip(found, parts, strict=True):
            for key, sums in part.items():
                if key not in makeup.sums:
                    makeup.sums[key] = np.zeros((occupied.sum(), STATES))
                makeup.sums[key].ravel()[first : first + len(sums)] += sums
            _refuse_many_classes(len(makeup.sums), makeup.band)
    return found


def _tile_sums(band: Band, values: Values, zones: NDArray, size: int) -> dict[int, Doubles]:
    if band.kind != "categorical":
        sums = np.zeros((2, size))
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
    zone, total, cells = -1, 0.0, 0
    for n in range(len(values) + 1):
        if n == len(values) or zones[n] != zone:
            if zone >= 0:
                sums[TOTAL, zone] += total
                sums[CELLS, zone] += cells
            if n == len(values):
                break
            zone, total, cells = zones[n], 0.0, 0
        if not np.isnan(values[n]):
            total += values[n]
            cells += 1


@kernel
def _add_classes(values: Values, codes: Values, zones: NDArray, sums: Doubles) -> None:
    index = 0
    for n in range(len(values)):
        if zones[n] >= 0 and not np.isnan(values[n]):
            if codes[index] != values[n]:
                index = int(np.searchsorted(codes, values[n]))
            sums[index, zones[n]] += 1
