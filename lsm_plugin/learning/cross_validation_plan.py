"""Choosing the blocks and the folds of one training run."""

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
from .folds import Folds, blocks_for, count_landslide_blocks, paired_folds
from .learner import susceptibility
from .learners.additive import fit_additive
from .training_table import TrainingTable

MIN_BLOCK_CELLS = 5  # along a side
MIN_BLOCKS_PER_FOLD = 2  # with landslides, when the variogram sets the size
VARIOGRAM_ROWS = 2500
VARIOGRAM_SHRINKAGE = 0.1  # of the additive model whose residuals are used


@dataclass(frozen=True, kw_only=True)
class FoldSettings:
    """The user's choices for cross-validation. Model files store the fields by name."""

    count: int = choices.FOLDS
    """The number of folds; 0 skips cross-validation."""
    block_metres: float = 0
    """The side of a block; 0 chooses it by `method`."""
    method: str = "largest"
    """'largest' that the landslides allow, or from the range of the 'variogram'."""
    gap: float = 0
    """The least distance between a training point and a test point, in metres."""


@dataclass(frozen=True)
class CrossValidationPlan:
    """The blocks of a run, and its folds, which are None without cross-validation."""

    blocks: Blocks
    spatial: Folds | None = None
    random: Folds | None = None
    variogram: Variogram | None = None
    """The variogram of the residuals, if there were enough points for one."""
    blocks_too_small: bool = False
    """Whether blocks are so few cells wide that the spatial folds prove nothing."""

    @classmethod
    def of(
        cls,
        rows: TrainingTable,
        grid: Grid,
        settings: FoldSettings,
        *,
        seed: int,
        layer: str,
        job: Job,
    ) -> CrossValidationPlan:
        """Plan the cross-validation of a table. `layer` names its samples in messages."""
        count, automatic_size = settings.count, not settings.block_metres
        if not count:
            return cls(blocks_for(rows, grid, choices.FOLDS, settings.block_metres))
        variogram = residual_variogram(rows, grid, seed, job)
        blocks = blocks_for(rows, grid, count, settings.block_metres)
        if settings.method == "variogram" and automatic_size:
            blocks = _blocks_from_variogram(rows, grid, count, variogram, job) or blocks
        spatial, random = paired_folds(
            rows, blocks, count, automatic_size=automatic_size, seed=seed, layer=layer
        )
        if too_small := blocks.metres < MIN_BLOCK_CELLS * max(grid.cell_metres):
            job.warn(
                "Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as "
                "optimistic as the random one, and its test is inconclusive.",
                size=blocks.metres,
            )
        return cls(blocks, spatial.with_gap(rows, grid, settings.gap), random, variogram, too_small)

    def describe(self) -> str:
        """Describe the spatial folds for the user; empty without cross-validation."""
        return self.spatial.describe(self.blocks) if self.spatial else ""


@serial_blas()
def residual_variogram(rows: TrainingTable, grid: Grid, seed: int, job: Job) -> Variogram | None:
    """Compute the variogram of an additive model's residuals, at one point of each landslide.

    What such a model leaves unexplained, a flexible one could learn by memorising places. So the
    variogram's range is how far apart training and test points should be.
    """
    sample = rows.by_draw()[0].subsample(VARIOGRAM_ROWS, seed)
    sample = sample[np.unique(sample.groups, return_index=True)[1]]
    if not sample.has_both_labels:
        return None
    predictor = fit_additive(sample, VARIOGRAM_SHRINKAGE, job).predictor
    residuals = sample.labels - susceptibility(predictor, sample.table.T)
    return Variogram.of(np.column_stack([sample.x, sample.y]) * grid.metres_per_unit, residuals)


def _blocks_from_variogram(
    rows: TrainingTable, grid: Grid, count: int, variogram: Variogram | None, job: Job
) -> Blocks | None:
    """The range rounded up to two digits, or the largest size below it that gives enough blocks."""
    if not variogram or not variogram.range:
        job.info("The variogram shows no range, so the blocks are the largest that fit.")
        return None
    step = 10 ** math.floor(math.log10(variogram.range) - 1)
    for metres in np.arange(math.ceil(variogram.range / step), 0, -1) * float(step):
        blocks = blocks_for(rows, grid, count, float(metres))
        if count_landslide_blocks(rows, blocks) >= MIN_BLOCKS_PER_FOLD * count:
            if metres < variogram.range:
                job.warn(
                    "The variogram's range is {range:,.0f} m, but blocks over {size:,.0f} m are "
                    "too few for the folds. The spatial accuracy may be optimistic.",
                    range=variogram.range,
                    size=metres,
                )
            return blocks
    return None
