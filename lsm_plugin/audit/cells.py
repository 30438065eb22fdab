"""The cells at which the audit reads the factors."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Doubles, Integers
from ..core.job import Job
from ..raster.runner import values_at_each
from ..raster.source import Source, Values
from ..sampling.cell_choice import BACKGROUND_CELLS
from ..sampling.sample import Sample

BESIDE_MARGIN = 3  # cells beyond half the landslide's diagonal
SLOPE_CLASSES = 10
PRIOR_LANDSLIDES = 0.5  # in each slope class, so that none is taken as impossible


@dataclass(frozen=True)
class CellValues:
    """Some cells of the grid, and the factors there."""

    rows: Integers
    columns: Integers
    values: Values
    """Bands x cells."""


@dataclass(frozen=True, kw_only=True)
class AuditCells:
    """The three sets of cells that the checks compare."""

    landslides: CellValues
    """One cell of each sampled landslide."""
    beside: CellValues
    """For each of those, a cell just outside the landslide, in a random direction."""
    background: CellValues
    """Stable cells at random, from all over the mapped area."""
    expected_share: Doubles
    """The share of the landslides that each background cell would stand for, if slope were all
    that mattered. It sums to 1."""

    @classmethod
    def read(cls, stack: Source, sample: Sample, seed: int, job: Job) -> AuditCells:
        """Choose the cells, and read them all in one pass over the stack."""
        points = sample.points
        cell_sets = [
            stack.grid.cells_at(points.x[points.labels], points.y[points.labels]),
            _cells_beside(sample, seed),
            np.divmod(sample.survey.stable_pool[:BACKGROUND_CELLS], stack.grid.width),
        ]
        value_sets = values_at_each(stack, cell_sets, job)
        landslides, beside, background = (
            CellValues(rows, columns, values)
            for (rows, columns), values in zip(cell_sets, value_sets, strict=True)
        )
        weights = np.ones(len(background.rows))
        if (slope := stack.band_index("slope")) is not None:
            weights = _slope_weights(landslides.values[slope], background.values[slope])
        return cls(
            landslides=landslides,
            beside=beside,
            background=background,
            expected_share=weights / weights.sum(),
        )


def _cells_beside(sample: Sample, seed: int) -> tuple[Integers, Integers]:
    inventory, points = sample.inventory, sample.points
    diagonal_of_feature = np.zeros(inventory.features.max() + 1)
    diagonal_of_feature[inventory.features] = inventory.diagonals
    diagonals = diagonal_of_feature[sample.features[points.labels]]
    metres = diagonals / 2 + BESIDE_MARGIN * max(inventory.grid.cell_metres)
    angle = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(metres))
    metres_per_x, metres_per_y = inventory.grid.metres_per_unit
    x = points.x[points.labels] + metres * np.cos(angle) / metres_per_x
    y = points.y[points.labels] + metres * np.sin(angle) / metres_per_y
    return inventory.grid.cells_at(x, y)


def _slope_weights(at_landslides: Values, at_background: Values) -> Doubles:
    """For each background cell, the landslides per background cell in its decile of slope."""
    edges = np.quantile(at_background, np.arange(1, SLOPE_CLASSES) / SLOPE_CLASSES)
    landslide_counts = np.bincount(np.searchsorted(edges, at_landslides), minlength=SLOPE_CLASSES)
    classes = np.searchsorted(edges, at_background)
    return (landslide_counts + PRIOR_LANDSLIDES)[classes] / np.bincount(classes)[classes]
