"""Takes the terrain out of a factor that mixes it with something else, as an overlay does.

An earlier hazard map is often a weighted sum of slope and the landslides' density. The slope's
roughness then hides the density from every test.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..factors.terrain_catalogue import TERRAIN_CHOICES
from ..raster import quantities
from ..raster.grid import Window
from ..raster.runner import values_at
from ..raster.source import Derived, Source, Values

MOST_PLACES = 2000
STEPS = np.array([(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)])
FROM_TERRAIN = 0.3  # of the variance from cell to cell
ROUNDING = 1e-6  # of it; so little is left of a plain copy


def without_terrain(stack: Source, x: NDArray, y: NDArray, job: Job) -> Source | None:
    """The other amounts that owe much to the terrain factors, less that part; None if none does.

    The weights are fitted to differences between neighbouring cells at the places `x`, `y`, to
    which a smooth density adds next to nothing.
    """
    amounts = [n for n, band in enumerate(stack.bands) if band.kind == "continuous"]
    terrain = [n for n in amounts if stack.names[n].casefold() in TERRAIN_CHOICES]
    others = [
        n for n in amounts if n not in terrain and stack.bands[n].quantity != quantities.DISTANCE
    ]
    if not terrain or not others or not len(x):
        return None
    places = np.column_stack(stack.grid.cells_at(x, y))[:: -(-len(x) // MOST_PLACES)]
    cells = (places[:, None] + STEPS).reshape(-1, 2)
    both = stack.pick(terrain + others)
    values = values_at(both, cells[:, 0], cells[:, 1], job).reshape(len(both.bands), -1, len(STEPS))
    steps = (values[..., 1:] - values[..., :1]).reshape(len(values), -1).astype(np.float64)
    known, own = np.split(steps[:, ~np.isnan(steps).any(axis=0)].T, [len(terrain)], axis=1)
    if len(known) < 3 * len(terrain):
        return None
    weights = np.linalg.lstsq(known, own, rcond=None)[0]
    left = np.square(own - known @ weights).sum(axis=0) / np.square(own).sum(axis=0).clip(1e-30)
    mixed = np.flatnonzero((left > ROUNDING) & (left < 1 - FROM_TERRAIN))
    if not len(mixed):
        return None

    def residuals(_: Window, layers: Values) -> Values:
        fitted = np.tensordot(weights[:, mixed].T, layers[: len(terrain)], 1)
        return (layers[len(terrain) + mixed] - fitted).astype(np.float32)

    bands = tuple(stack.bands[others[n]] for n in mixed)
    return Derived(stack.name, stack.grid, bands, residuals, (both,))
