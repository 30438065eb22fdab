"""Comparing a model with slope alone on the same points and folds, with confidence intervals.

Beating chance is too easy, since steepness alone does that almost anywhere.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from ..core.arrays import Doubles
from ..core.job import Job
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..stats.blocks import Blocks
from ..stats.metrics import Estimate, auc_influence
from .training_table import TrainingTable


@dataclass(frozen=True)
class FoldTest:
    """The rows that one fold tests, with two rankings of them."""

    rows: TrainingTable
    predicted: Values
    """The susceptibility from the model that never saw these rows."""
    slope: Values | None
    """None if the stack has no slope."""


class _Statistic(NamedTuple):
    value: float
    influences: Doubles
    """Each test row's contribution to the value's sampling error."""


def slope_at(rows: TrainingTable, stack: Source, job: Job) -> Values | None:
    """Return the stack's slope at the rows, even if it is not among their factors.

    Returns None if the stack has no band called 'slope'.
    """
    band = stack.band_index("slope")
    if band is None:
        return None
    for index, factor in enumerate(rows.factors):
        if factor.name == stack.band_names[band] and factor.kind == "continuous":
            return rows.columns_of(index)[:, 0]
    cells = stack.grid.cells_at(rows.x, rows.y)
    return np.nan_to_num(values_at(stack.select_bands([band]), *cells, job)[0])


def auc_estimate(tests: Sequence[FoldTest], blocks: Blocks) -> Estimate:
    """Estimate the folds' mean AUC, with a 95% interval."""
    return _mean_over_folds([_auc(test, test.predicted) for test in tests], tests, blocks)


def gain_over_slope(tests: Sequence[FoldTest], blocks: Blocks) -> Estimate | None:
    """Estimate the model's mean AUC less that of slope alone, with a paired 95% interval.

    Returns None if the tests have no slope.
    """
    gains = []
    for test in tests:
        if test.slope is None:
            return None
        model, slope = _auc(test, test.predicted), _auc(test, test.slope)
        gains.append(_Statistic(model.value - slope.value, model.influences - slope.influences))
    return _mean_over_folds(gains, tests, blocks)


def _auc(test: FoldTest, scores: Values) -> _Statistic:
    return _Statistic(*auc_influence(test.rows.labels, scores, test.rows.weights))


def _mean_over_folds(
    statistics: Sequence[_Statistic], tests: Sequence[FoldTest], blocks: Blocks
) -> Estimate:
    """Neighbouring points are alike, so the block is the unit of evidence (Obuchowski 1997).

    The variance between the folds also shows how the fitted models vary, so the larger counts.
    """
    values, influences = zip(*statistics, strict=True)
    block_ids = np.concatenate([blocks.ids(test.rows.x, test.rows.y) for test in tests])
    block = np.unique(block_ids, return_inverse=True)[1]
    landslides = np.bincount(block, np.concatenate([test.rows.labels for test in tests]))
    # Kish's effective sample size: a block with few of the landslides says little.
    effective_blocks = max(landslides.sum() ** 2 / np.square(landslides).sum(), 2)
    block_influences = np.bincount(block, np.concatenate(influences)) / len(tests)
    between_blocks = (
        np.square(block_influences).sum() * effective_blocks / max(effective_blocks - len(tests), 1)
    )
    between_folds = np.var(values, ddof=1) / len(tests)
    standard_error = math.sqrt(max(between_blocks, between_folds))
    half_width = float(stdtrit(effective_blocks - 1, 0.975) * standard_error)
    mean = float(np.mean(values))
    return Estimate(mean, mean - half_width, mean + half_width)
