"""Take the terrain out of a factor that mixes it with something else, so that it can be tested.

An earlier hazard map is often a weighted sum of slope and the landslides' density. The roughness of
the slope then hides the density from every test. So each such factor is regressed on the terrain
factors of the stack, and the residual is tested too.

The regression is fitted to the differences between neighbouring cells. A smooth density adds next
to nothing to those, so the weights are the terrain's alone.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Doubles
from ...core.job import Job
from ...factors.terrain_catalogue import CATALOGUE
from ...raster import quantities
from ...raster.runner import values_at
from ...raster.source import Derived, Source, Values
from ...raster.window import Window

MAX_POINTS = 2000
CELL_AND_NEIGHBOURS = np.array([(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)])
MIN_ROWS_PER_WEIGHT = 3
# Shares of a factor's variation from cell to cell:
MIN_EXPLAINED = 0.3  # the terrain explains at least so much of a mixture
MIN_UNEXPLAINED = 1e-6  # with less left over, it is a plain copy of a terrain factor


def terrain_residuals(stack: Source, x: NDArray, y: NDArray, job: Job) -> Source | None:
    """Subtract the terrain's part from each continuous factor that owes much to the terrain.

    The weights are fitted around the points `x`, `y`, which are in the stack's CRS.

    Returns
    -------
    A band for each such factor, under the factor's name. None if there is no such factor.
    """
    continuous = [n for n, band in enumerate(stack.bands) if band.kind == "continuous"]
    terrain = [n for n in continuous if stack.band_names[n].casefold() in CATALOGUE]
    candidates = [
        n for n in continuous if n not in terrain and stack.bands[n].quantity != quantities.DISTANCE
    ]
    if not terrain or not candidates or not len(x):
        return None
    terrain_then_candidates = stack.select_bands(terrain + candidates)
    differences = _neighbour_differences(terrain_then_candidates, x, y, job)
    predictors, targets = np.split(differences, [len(terrain)], axis=1)
    if len(predictors) < MIN_ROWS_PER_WEIGHT * len(terrain):
        return None
    weights = np.linalg.lstsq(predictors, targets, rcond=None)[0]
    total = np.square(targets).sum(axis=0).clip(1e-30)
    unexplained = np.square(targets - predictors @ weights).sum(axis=0) / total
    mixtures = np.flatnonzero((unexplained > MIN_UNEXPLAINED) & (unexplained < 1 - MIN_EXPLAINED))
    if not len(mixtures):
        return None

    def subtract_terrain(_: Window, values: Values) -> Values:
        fitted = np.tensordot(weights[:, mixtures].T, values[: len(terrain)], 1)
        return (values[len(terrain) + mixtures] - fitted).astype(np.float32)

    bands = tuple(stack.bands[candidates[n]] for n in mixtures)
    return Derived(stack.name, stack.grid, bands, subtract_terrain, (terrain_then_candidates,))


def _neighbour_differences(stack: Source, x: NDArray, y: NDArray, job: Job) -> Doubles:
    """Neighbour minus cell, as pairs of cells x bands. Pairs with a gap are left out."""
    stride = math.ceil(len(x) / MAX_POINTS)
    centres = np.column_stack(stack.grid.cells_at(x, y))[::stride]
    cells = (centres[:, None] + CELL_AND_NEIGHBOURS).reshape(-1, 2)
    values = values_at(stack, cells[:, 0], cells[:, 1], job)
    values = values.reshape(len(stack.bands), -1, len(CELL_AND_NEIGHBOURS))
    differences = (values[..., 1:] - values[..., :1]).reshape(len(values), -1).astype(np.float64)
    return differences[:, ~np.isnan(differences).any(axis=0)].T
