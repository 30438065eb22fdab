"""What the ground of each bootstrap block is made of."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..core.job import Job
from ..raster.classes import HIGH
from ..raster.grid import Window
from ..raster.source import Source
from ..raster.zonal import ZonalSums, Zones, zonal_sums
from .bootstrap import Bootstrap
from .footprint_overlay import FootprintOverlay

STATES = 4  # 2 x high + disturbed


def block_composition(
    factors: Source, trial: FootprintOverlay, bootstrap: Bootstrap, job: Job
) -> list[ZonalSums]:
    """Each factor summed over the cells that count, as occupied blocks x STATES."""
    squares, occupied = trial.counted.squares, bootstrap.occupied
    numbers = (np.cumsum(occupied) - 1).reshape(occupied.shape).astype(np.int32) * STATES

    def zones_in(tile: Window) -> Zones:
        window = tile.overlap(squares.window) or tile
        rows, columns = (each // bootstrap.side for each in squares.of_cells(window))
        classes, seen, counts = trial.read(window)
        places = numbers[rows].take(columns, axis=1)
        first, end = max(0, places[0, 0]), places[-1, -1] + STATES
        places += 2 * (classes >= HIGH).view(np.uint8) + seen - first
        places[~counts] = -1
        return window, np.arange(first, end), places

    count = STATES * int(occupied.sum())
    found = zonal_sums(
        factors, zones_in, count, job, lambda tile: bool(tile.overlap(squares.window))
    )
    return [
        replace(each, sums={key: sums.reshape(-1, STATES) for key, sums in each.sums.items()})
        for each in found
    ]
