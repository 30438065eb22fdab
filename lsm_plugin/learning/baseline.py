"""The model beside slope alone, on the same points and folds.

Beating chance is too easy, since steepness alone does that almost anywhere.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from ..core.job import Job
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..stats.blocks import Blocks
from ..stats.metrics import Estimate, auc_influence
from .training_table import TrainingTable


@dataclass(frozen=True)
class FoldTest:
    """The rows that one fold tests, with the model's scores and, if there is one, their slope."""

    rows: TrainingTable
    predicted: Values
    slope: Values | None


def slope_at(rows: TrainingTable, stack: Source, job: Job) -> Values | None:
    """The stack's slope at the rows, also if the model does without it; None if it has none."""
    index = stack.find("slope")
    if index is None:
        return None
    for number, factor in enumerate(rows.factors):
        if factor.name == stack.names[index] and factor.kind == "continuous":
            return rows.table[:, np.searchsorted(rows.owners, number)]
    cells = stack.grid.cells_at(rows.x, rows.y)
    return np.nan_to_num(values_at(stack.pick([index]), *cells, job)[0])


def auc_estimate(tests: Sequence[FoldTest], blocks: Blocks) -> Estimate:
    """The folds' mean AUC, with a 95% interval."""
    return _mean_over_folds([_influence(test, test.predicted) for test in tests], tests, blocks)


def gain_over_slope(tests: Sequence[FoldTest], blocks: Blocks) -> Estimate | None:
    """The model's mean AUC less that of slope alone, with a paired 95% interval."""
    gains = []
    for test in tests:
        if test.slope is None:
            return None
        own, of_slope = (_influence(test, scores) for scores in (test.predicted, test.slope))
        gains.append((own[0] - of_slope[0], own[1] - of_slope[1]))
    return _mean_over_folds(gains, tests, blocks)


def _influence(test: FoldTest, scores: Values) -> tuple[float, NDArray[np.float64]]:
    return auc_influence(test.rows.labels, scores, test.rows.weights)


def _mean_over_folds(
    measured: Sequence[tuple[float, NDArray]], tests: Sequence[FoldTest], blocks: Blocks
) -> Estimate:
    """Neighbouring points are alike, so the block is the unit of evidence (Obuchowski 1997).

    The spread between the folds also shows how the fitted models vary, so the larger counts.
    """
    values, influences = zip(*measured, strict=True)
    ids = np.concatenate([blocks.ids(test.rows.x, test.rows.y) for test in tests])
    block = np.unique(ids, return_inverse=True)[1]
    landslides = np.bincount(block, np.concatenate([test.rows.labels for test in tests]))
    # Kish's count: a block with few of the landslides says little.
    count = max(landslides.sum() ** 2 / np.square(landslides).sum(), 2)
    by_block = np.bincount(block, np.concatenate(influences)) / len(tests)
    variance = max(
        np.square(by_block).sum() * count / max(count - len(tests), 1),
        np.var(values, ddof=1) / len(tests),
    )
    mean, reach = float(np.mean(values)), float(stdtrit(count - 1, 0.975) * math.sqrt(variance))
    return Estimate(mean, mean - reach, mean + reach)
