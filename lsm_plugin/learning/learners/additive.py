"""An additive model: a smooth table of log-odds for each factor, fitted together and shrunk."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from ...core.job import Job
from ...core.kernels import kernel
from ...trees.ensemble import TreeEnsemble
from ..binning import Bins
from ..learner import Fit
from ..training_table import TrainingTable, kept_with_rows

BINS, MOST_WEIGHTS = 16, 1600
SMOOTHNESS = 100.0  # the penalty on second differences
NEWTON_STEPS = 10
SETTLED = 0.3  # after a smaller step the Hessian hardly changes, and it costs far more than a step
ROWS = 512  # that stay in the processor's cache


def fit_additive(rows: TrainingTable, shrinkage: float, job: Job) -> Fit:
    """Landslides and stable points weigh alike.

    The penalty grows with the landslides, so more of them do not undo it: what one event teaches
    beyond doubt may still not hold for the next. Strong shrinkage tends to weights of evidence.
    """
    bins, starts, design = _design(rows)
    landslides = rows.labels.sum()
    weights = np.where(rows.labels, 1, landslides / (~rows.labels).sum())
    penalty = linalg.block_diag(
        *(
            _penalty(len(each.labels), shrinkage * landslides, factor.kind == "continuous")
            for each, factor in zip(bins, rows.factors, strict=True)
        ),
        [[1e-6]],
    )
    found = np.zeros(len(penalty))
    moved = np.inf
    for _ in range(NEWTON_STEPS):
        job.check_cancelled()
        gradient, curvatures = -penalty @ found, np.empty(len(design))
        _add_errors(design, rows.labels, weights, found, gradient, curvatures)
        if moved > SETTLED:
            hessian = penalty.copy()
            _add_curvatures(design, curvatures, hessian)
            factored = linalg.cho_factor(hessian, check_finite=False)
        step = linalg.cho_solve(factored, gradient, check_finite=False)
        found, moved = found + step, np.abs(step).sum() / len(rows.factors) ** 0.5
    covers = np.bincount(design.ravel(), weights.repeat(design.shape[1]), len(found))
    trees, importances = [], np.zeros(len(rows.owners))
    for index, (factor, each) in enumerate(zip(rows.factors, bins, strict=True)):
        table, first = found[starts[index] : starts[index + 1]], np.searchsorted(rows.owners, index)
        cover = covers[starts[index] : starts[index + 1]]
        if factor.rises:
            table = _rising(table, cover)
        trees += each.trees(int(first), table, cover)
        importances[first] = np.cov(table, aweights=cover, ddof=0) ** 0.5
    return Fit(TreeEnsemble.of_trees(trees, found[-1]), importances)


@kept_with_rows
def _design(rows: TrainingTable) -> tuple[list[Bins], NDArray, NDArray[np.uint32]]:
    """The factors' classes, where each one's weights start, and the weights that each row adds."""
    count = min(BINS, max(4, MOST_WEIGHTS // len(rows.factors)))
    firsts = np.searchsorted(rows.owners, np.arange(1, len(rows.factors)))
    columns = np.split(np.asfortranarray(rows.table), firsts, axis=1)
    bins = [Bins.of(factor, own, count) for factor, own in zip(rows.factors, columns, strict=True)]
    classes = [each.classes(own) for each, own in zip(bins, columns, strict=True)]
    starts = np.cumsum([0, *(len(each.labels) for each in bins)])
    design = np.array([*classes, np.zeros(len(rows.labels), np.int64)]) + starts[:, None]
    return bins, starts, design.T.astype(np.uint32, order="C")


def _penalty(size: int, ridge: float, ordered: bool) -> NDArray[np.float64]:
    bends = np.diff(np.eye(size), 2 if ordered else size, axis=0)
    return ridge / size * np.eye(size) + SMOOTHNESS * bends.T @ bends


def _rising(table: NDArray, cover: NDArray) -> NDArray:
    from sklearn.isotonic import isotonic_regression  # a second to import

    return isotonic_regression(table, sample_weight=cover + 1e-9)


@kernel
def _add_errors(
    design: NDArray[np.uint32],
    labels: NDArray[np.bool_],
    weights: NDArray,
    found: NDArray,
    gradient: NDArray,
    curvatures: NDArray,
) -> None:
    for row in range(len(design)):
        margin = 0.0
        for n in range(design.shape[1]):
            margin += found[design[row, n]]
        chance = 1 / (1 + np.exp(-margin))
        error = weights[row] * (labels[row] - chance)
        curvatures[row] = weights[row] * chance * (1 - chance)
        for n in range(design.shape[1]):
            gradient[design[row, n]] += error


@kernel
def _add_curvatures(design: NDArray[np.uint32], curvatures: NDArray, hessian: NDArray) -> None:
    """Fills the upper triangle, one factor's lines at a time."""
    for first in range(0, len(design), ROWS):
        for n in range(design.shape[1]):
            for row in range(first, min(first + ROWS, len(design))):
                line, curvature = design[row, n], curvatures[row]
                for other in range(n, design.shape[1]):
                    hessian[line, design[row, np.uint64(other)]] += curvature
