"""Weights of evidence and frequency ratio: a table of class scores for each factor, added up.

Each table becomes a small tree, so these models are saved, mapped and explained like other trees.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from ...core.arrays import Doubles, Integers, Mask
from ...core.errors import InputError
from ...core.job import Job
from ...trees.ensemble import TreeEnsemble
from ..binning import Bins
from ..factors import first_columns
from ..learner import Fit, Learner
from ..search import Hyperparameters
from ..training_table import TrainingTable

PSEUDOCOUNT = 0.5  # added to each count, so that a class without landslides has a finite weight
MAX_BINS = 100


@dataclass(frozen=True)
class _ClassTable:
    """One factor's classes, with their statistics."""

    bins: Bins
    row_classes: Integers
    """The class of each training row."""
    statistics: dict[str, Doubles]
    """By name, a value for each class."""

    @property
    def samples(self) -> Doubles:
        return self.statistics["landslides"] + self.statistics["stable"]

    def report_rows(self) -> list[dict]:
        return [
            {"class": label} | {name: float(values[i]) for name, values in self.statistics.items()}
            for i, label in enumerate(self.bins.labels)
            if self.samples[i]
        ]


class WeightsOfEvidence(Learner):
    """Log-odds are the prior's plus each factor's positive weight, W+ (Bonham-Carter 1994)."""

    defaults = MappingProxyType({"bins": 10})
    search_space = MappingProxyType({"bins": (10, 5, 20)})
    score = "positive_weight"
    """The statistic of the class tables that is added up over the factors."""

    def check(self, hyperparameters: Hyperparameters) -> None:
        super().check(hyperparameters)
        if hyperparameters.get("bins", 2) not in range(2, MAX_BINS + 1):
            raise InputError(
                "bins is {bins}. Give a whole number from 2 to {most}.",
                bins=hyperparameters["bins"],
                most=MAX_BINS,
            )

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Count all draws together, since counts have no noise of their own to average out."""
        rows = TrainingTable.concatenate(draws)
        tables = []
        for index in range(len(rows.factors)):
            job.check_cancelled()
            tables.append(self._class_table(rows, index, int(hyperparameters["bins"]), len(draws)))
        row_scores = [table.statistics[self.score][table.row_classes] for table in tables]
        intercept, gain = self._to_log_odds(np.sum(row_scores, axis=0), rows.labels)
        if gain < 0 and any(factor.is_monotone for factor in rows.factors):
            intercept, gain = _prior_log_odds(rows.labels), 0.0  # or the triggers would fall
        firsts, trees = first_columns(rows.factors), []
        for table, first in zip(tables, firsts, strict=True):
            trees += table.bins.trees(first, gain * table.statistics[self.score], table.samples)
        importances = np.zeros(len(rows.column_factor))
        importances[firsts] = np.std(row_scores, axis=1)
        class_tables = {
            factor.name: table.report_rows()
            for factor, table in zip(rows.factors, tables, strict=True)
        }
        return Fit(
            TreeEnsemble.from_trees(trees, intercept), importances, class_tables=class_tables
        )

    def _class_table(
        self, rows: TrainingTable, index: int, bin_count: int, draw_count: int
    ) -> _ClassTable:
        """A trigger's classes are merged until their scores no longer fall.

        Merging the classes, and not just their scores, keeps the table true to its counts.
        """
        factor, columns = rows.factors[index], rows.columns_of(index)
        bins = Bins.of(factor, columns, bin_count)
        while True:
            classes = bins.classes(columns)
            landslides, stable = (
                np.bincount(classes, side, len(bins.labels)) / draw_count
                for side in (rows.labels, ~rows.labels)
            )
            statistics = _class_statistics(landslides, stable)
            falls = np.flatnonzero(np.diff(statistics[self.score]) < 0)
            if not (factor.is_monotone and len(falls)):
                return _ClassTable(bins, classes, statistics)
            bins = bins.merge_with_next(falls[0])

    def _to_log_odds(self, totals: NDArray, labels: Mask) -> tuple[float, float]:
        """Return the intercept and the gain that turn a sum of scores into log-odds."""
        return _prior_log_odds(labels), 1.0


class FrequencyRatio(WeightsOfEvidence):
    """The sum of the classes' ratios, put on a scale of 0 to 1 by a fitted logistic curve."""

    score = "frequency_ratio"

    def _to_log_odds(self, totals: NDArray, labels: Mask) -> tuple[float, float]:
        curve = LogisticRegression(solver="newton-cholesky", tol=1e-8).fit(totals[:, None], labels)
        return float(curve.intercept_[0]), float(curve.coef_[0, 0])


def _prior_log_odds(labels: Mask) -> float:
    """Compute the log-odds of a landslide among the samples, before any factor is known."""
    return float(np.log(labels.sum() / (~labels).sum()))


def _class_statistics(landslides: Doubles, stable: Doubles) -> dict[str, Doubles]:
    """Stable points stand for the ground as a whole. A class without samples is neutral."""
    all_landslides, all_stable = landslides.sum(), stable.sum()
    counts = np.array([landslides, stable, all_landslides - landslides, all_stable - stable])
    counts += PSEUDOCOUNT
    landslides_in, stable_in, landslides_out, stable_out = counts
    prior = np.log((all_landslides + 2 * PSEUDOCOUNT) / (all_stable + 2 * PSEUDOCOUNT))
    positive = np.log(landslides_in / stable_in) - prior
    negative = np.log(landslides_out / stable_out) - prior
    ratio = landslides / all_landslides / (np.maximum(stable, PSEUDOCOUNT) / all_stable)
    has_samples = landslides + stable > 0
    return {
        "landslides": landslides,
        "stable": stable,
        "frequency_ratio": np.where(has_samples, ratio, 1),
        "positive_weight": np.where(has_samples, positive, 0),
        "negative_weight": negative,
        "contrast": positive - negative,
        "studentised": (positive - negative) / np.sqrt((1 / counts).sum(axis=0)),
    }
