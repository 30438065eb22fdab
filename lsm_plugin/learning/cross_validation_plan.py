"""The blocks and the folds of one training run."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..core import choices
from ..core.blas import serial_blas
from ..core.job import Job
from ..raster.grid import Grid
from ..stats.blocks import Blocks
from ..stats.variogram import Variogram
from .folds import Folds, blocks_for, paired_folds
from .learner import susceptibility
from .learners.additive import fit_additive
from .training_table import TrainingTable

TINY_BLOCK = 5  # cells
VARIOGRAM_ROWS = 2500
SHRINKAGE = 0.1


@dataclass(frozen=True, kw_only=True)
class FoldSettings:
    count: int = choices.FOLDS
    block_metres: float = 0
    """0 chooses the size, by `method`."""
    method: str = "largest"
    gap: float = 0
    """Metres between any training point and any test point."""


@dataclass(frozen=True)
class CrossValidationPlan:
    blocks: Blocks
    schemes: list[Folds]
    """Spatial, then random; none without validation."""
    variogram: Variogram | None
    blocks_too_small: bool = False
    """So that neighbouring cells are on both sides, and the folds prove nothing."""

    @classmethod
    def of(
        cls,
        rows: TrainingTable,
        grid: Grid,
        settings: FoldSettings,
        seed: int,
        layer: str,
        job: Job,
    ) -> CrossValidationPlan:
        count, metres = settings.count, settings.block_metres
        if not count:
            return cls(blocks_for(rows, grid, choices.FOLDS, metres), [], None)
        variogram = residual_variogram(rows, grid, seed, job)
        blocks = blocks_for(rows, grid, count, metres)
        if settings.method == "variogram" and not metres:
            blocks = _from_variogram(rows, grid, count, variogram, job) or blocks
        spatial, random = paired_folds(rows, blocks, count, not metres, seed, layer)
        if too_small := blocks.metres < TINY_BLOCK * max(grid.cell_metres):
            job.warn(
                "Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as "
                "optimistic as the random one, and its test is inconclusive.",
                size=blocks.metres,
            )
        return cls(blocks, [spatial.apart(rows, grid, settings.gap), random], variogram, too_small)

    def describe(self) -> str:
        return self.schemes[0].describe(self.blocks) if self.schemes else ""


@serial_blas()
def residual_variogram(rows: TrainingTable, grid: Grid, seed: int, job: Job) -> Variogram | None:
    """Of what an additive model leaves unexplained, which a flexible one could learn by place."""
    few = rows.by_draw()[0].thinned(VARIOGRAM_ROWS, seed)
    few = few[np.unique(few.groups, return_index=True)[1]]
    if not few.has_both_classes:
        return None
    fitted = susceptibility(fit_additive(few, SHRINKAGE, job).predictor, few.table.T)
    return Variogram.of(np.column_stack([few.x, few.y]) * grid.metres_per_unit, few.labels - fitted)


def _from_variogram(
    rows: TrainingTable, grid: Grid, count: int, variogram: Variogram | None, job: Job
) -> Blocks | None:
    """The range, rounded up; or the largest size below it that gives each fold two blocks."""
    if not variogram or not variogram.range:
        job.info("The variogram shows no range, so the blocks are the largest that fit.")
        return None
    step = 10 ** math.floor(math.log10(variogram.range) - 1)
    for metres in np.arange(math.ceil(variogram.range / step), 0, -1) * float(step):
        blocks = blocks_for(rows, grid, count, float(metres))
        if len(np.unique(blocks.ids(rows.x, rows.y)[rows.labels])) >= 2 * count:
            if metres < variogram.range:
                job.warn(
                    "The variogram's range is {range:,.0f} m, but blocks over {size:,.0f} m are "
                    "too few for the folds. The spatial accuracy may be optimistic.",
                    range=variogram.range,
                    size=metres,
                )
            return blocks
    return None
