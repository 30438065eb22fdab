"""Exact SHAP values, for the kinds of predictor that have them (Lundberg et al. 2020)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..core.arrays import Indices
from ..raster.source import Values
from ..trees.ensemble import TreeEnsemble
from ..trees.shap import TreeShap, base_value
from .learner import Predictor
from .learners.catalogue import LearnerEntry, import_member
from .linear import LinearPredictor

CHUNK_NANOSECONDS = 3e8  # between looks at the cancel button
MIN_CHUNK, MAX_CHUNK = 128, 16_384  # cells


@dataclass(frozen=True)
class ExactShap:
    """Computes one predictor's SHAP values, on the scale of its margins."""

    values: Callable[[Values], Values]
    """Gives an array of groups x cells, from one of columns x cells."""
    base: float
    """The mean margin. With the SHAP values of all columns, it adds up to a cell's margin."""
    nanoseconds: float
    """Roughly the time for one cell."""

    @property
    def chunk_size(self) -> int:
        """The number of cells to compute at once."""
        cells = int(np.clip(CHUNK_NANOSECONDS / self.nanoseconds, MIN_CHUNK, MAX_CHUNK))
        return cells // MIN_CHUNK * MIN_CHUNK


def exact_shap(
    entry: LearnerEntry, predictor: Predictor, groups: Indices, read_table: Callable[[], Values]
) -> ExactShap:
    """Prepare the exact SHAP values of a predictor, whose learner must offer them.

    Parameters
    ----------
    groups
        For each column, the row of the result that its value is added to; or -1 to skip it.
    read_table
        Returns the training table, as rows x columns. It is called only if the method needs it.
    """
    return import_member(entry.exact_shap)(predictor, groups, read_table)


def tree_shap(trees: TreeEnsemble, groups: Indices, read_table: Callable[[], Values]) -> ExactShap:
    """Prepare TreeSHAP, which needs no table since the nodes record their share of the rows."""
    explainer = TreeShap.of(trees, groups)
    return ExactShap(explainer.values, base_value(trees), explainer.nanoseconds_per_cell)


def linear_shap(
    linear: LinearPredictor, groups: Indices, read_table: Callable[[], Values]
) -> ExactShap:
    """Prepare a linear model's values: each weight times its column's departure from the mean."""
    means = read_table().mean(axis=0, dtype=np.float64)

    def values(columns: Values) -> Values:
        shap = np.zeros((groups.max() + 1, columns.shape[1]))
        for column in np.flatnonzero(groups >= 0):
            shap[groups[column]] += linear.weights[column] * (columns[column] - means[column])
        return shap.astype(np.float32)

    base = float(linear.intercept[0] + linear.weights @ means)
    return ExactShap(values, base, nanoseconds=len(groups))
