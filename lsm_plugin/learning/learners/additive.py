"""An additive model: a smooth table of log-odds for each factor, all fitted together.

It is a penalised logistic regression on binned factors. It is not offered alone: the blend has it
as a member, and the variogram uses its residuals.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from ...core.arrays import Doubles, Integers, Mask
from ...core.job import Job
from ...core.kernels import kernel
from ...trees.ensemble import TreeEnsemble
from ..binning import Bins
from ..factors import first_columns
from ..learner import Fit
from ..training_table import TrainingTable, cached_per_table

MIN_BINS, MAX_BINS = 4, 16  # of a continuous factor
MAX_COEFFICIENTS = 1600  # with many factors, each gets fewer bins
SMOOTHNESS = 100.0  # the penalty on second differences between neighbouring bins
INTERCEPT_PENALTY = 1e-6
NEWTON_STEPS = 10
SMALL_STEP = 0.3  # after one, the Hessian hardly changes, and it costs far more than a step
ROWS_AT_ONCE = 512  # so many stay in the processor's cache


class _Design(NamedTuple):
    """A sparse design matrix. There is a coefficient for each bin, and last the intercept."""

    bins: list[Bins]
    starts: Integers
    """The index of each factor's first coefficient, and then that of the intercept."""
    terms: NDArray[np.uint32]
    """Rows x (factors + 1): the coefficients that add up to each row's log-odds."""


def fit_additive(rows: TrainingTable, shrinkage: float, job: Job) -> Fit:
    """Fit the model, with landslides and stable points weighing alike.

    Parameters
    ----------
    shrinkage
        The ridge penalty for each landslide row. It grows with their number, so that more of them
        do not undo it: what one event teaches beyond doubt may still not hold for the next. With
        strong shrinkage the model tends to weights of evidence.
    """
    design = _design(rows)
    landslides = rows.labels.sum()
    row_weights = np.where(rows.labels, 1, landslides / (~rows.labels).sum())
    penalties = [
        _penalty(len(bins.labels), shrinkage * landslides, smooth=factor.kind == "continuous")
        for bins, factor in zip(design.bins, rows.factors, strict=True)
    ]
    penalty = linalg.block_diag(*penalties, [[INTERCEPT_PENALTY]])
    coefficients = _solve_by_newton(design, rows.labels, row_weights, penalty, job)

    term_weights = row_weights.repeat(design.terms.shape[1])
    covers = np.bincount(design.terms.ravel(), term_weights, len(coefficients))
    trees, importances = [], np.zeros(len(rows.column_factor))
    for index, first_column in enumerate(first_columns(rows.factors).tolist()):
        factor_bins = slice(design.starts[index], design.starts[index + 1])
        log_odds, cover = coefficients[factor_bins], covers[factor_bins]
        if rows.factors[index].is_monotone:
            log_odds = _make_rising(log_odds, cover)
        trees += design.bins[index].trees(first_column, log_odds, cover)
        importances[first_column] = np.cov(log_odds, aweights=cover, ddof=0) ** 0.5
    return Fit(TreeEnsemble.from_trees(trees, coefficients[-1]), importances)


def _solve_by_newton(
    design: _Design, labels: Mask, row_weights: Doubles, penalty: Doubles, job: Job
) -> Doubles:
    coefficients, step_size = np.zeros(len(penalty)), np.inf
    for _ in range(NEWTON_STEPS):
        job.check_cancelled()
        gradient, curvatures = -penalty @ coefficients, np.empty(len(labels))
        _add_gradient(design.terms, labels, row_weights, coefficients, gradient, curvatures)
        if step_size > SMALL_STEP:
            hessian = penalty.copy()
            _add_hessian(design.terms, curvatures, hessian)
            cholesky = linalg.cho_factor(hessian, check_finite=False)
        step = linalg.cho_solve(cholesky, gradient, check_finite=False)
        coefficients = coefficients + step
        step_size = np.abs(step).sum() / len(design.bins) ** 0.5
    return coefficients


@cached_per_table
def _design(rows: TrainingTable) -> _Design:
    bin_count = min(MAX_BINS, max(MIN_BINS, MAX_COEFFICIENTS // len(rows.factors)))
    by_factor = np.split(np.asfortranarray(rows.table), first_columns(rows.factors)[1:], axis=1)
    bins, classes = [], []
    for factor, columns in zip(rows.factors, by_factor, strict=True):
        bins.append(Bins.of(factor, columns, bin_count))
        classes.append(bins[-1].classes(columns))
    starts = np.cumsum([0, *(len(factor_bins.labels) for factor_bins in bins)])
    intercept = np.zeros(len(rows.labels), np.int64)
    terms = np.array([*classes, intercept]) + starts[:, None]
    return _Design(bins, starts, terms.T.astype(np.uint32, order="C"))


def _penalty(bin_count: int, ridge: float, *, smooth: bool) -> Doubles:
    shrinking = ridge / bin_count * np.eye(bin_count)
    if not smooth:
        return shrinking
    second_differences = np.diff(np.eye(bin_count), 2, axis=0)
    return shrinking + SMOOTHNESS * second_differences.T @ second_differences


def _make_rising(log_odds: NDArray, cover: NDArray) -> NDArray:
    from sklearn.isotonic import isotonic_regression  # a second to import

    return isotonic_regression(log_odds, sample_weight=cover + 1e-9)


@kernel
def _add_gradient(
    terms: NDArray[np.uint32],
    labels: Mask,
    row_weights: Doubles,
    coefficients: Doubles,
    gradient: Doubles,
    curvatures: Doubles,
) -> None:
    """Add the log-likelihood's gradient, and fill in each row's second derivative."""
    for row in range(len(terms)):
        log_odds = 0.0
        for term in range(terms.shape[1]):
            log_odds += coefficients[terms[row, term]]
        probability = 1 / (1 + np.exp(-log_odds))
        error = row_weights[row] * (labels[row] - probability)
        curvatures[row] = row_weights[row] * probability * (1 - probability)
        for term in range(terms.shape[1]):
            gradient[terms[row, term]] += error


@kernel
def _add_hessian(terms: NDArray[np.uint32], curvatures: Doubles, hessian: Doubles) -> None:
    """Add to the upper triangle, one factor's lines of it at a time."""
    for first in range(0, len(terms), ROWS_AT_ONCE):
        for term in range(terms.shape[1]):
            for row in range(first, min(first + ROWS_AT_ONCE, len(terms))):
                line, curvature = terms[row, term], curvatures[row]
                for other in range(term, terms.shape[1]):
                    hessian[line, terms[row, np.uint64(other)]] += curvature
