"""Recognises, from its values alone, a factor that was made from the landslides or shows them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..core.language import say
from ..raster.runner import values_at
from ..raster.source import Source
from .peaks import Rings

PEAK_SHARE = 0.5


@dataclass(frozen=True)
class Giveaway:
    factor: str
    """The band's name."""
    evidence: str
    """What was measured, in the user's language."""


def find_giveaways(stack: Source, x: NDArray, y: NDArray, job: Job) -> list[Giveaway]:
    """Find the factors that give the landslides at `x`, `y` (in the stack's CRS) away."""
    rows, columns = stack.grid.cells_at(x, y)
    places = np.column_stack([rows, columns])[stack.grid.whole.holds(rows, columns)]
    if not len(places):
        return []
    rings = Rings.around(np.unique(places, axis=0))
    cells = rings.cells
    found = []
    for band, values in zip(
        stack.bands, values_at(stack, cells[:, 0], cells[:, 1], job), strict=True
    ):
        peaks = rings.peaks(values, band.kind == "categorical")
        if peaks.least_share > PEAK_SHARE:
            evidence = say(
                "'{factor}' sets {count} of {examined} landslides apart from all the ground "
                "around them.",
                factor=band.name,
                count=peaks.count,
                examined=peaks.examined,
            )
            found.append(Giveaway(band.name, evidence))
    return found
