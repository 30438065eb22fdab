"""Weights of evidence and frequency ratio: one table for each factor, added up.

Each table becomes a small tree, so these models are saved, mapped and explained as forests are.
"""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from ...core.errors import InputError
from ...core.job import Job
from ...core.language import tr_noop
from ...trees.ensemble import TreeEnsemble
from ..binning import Bins
from ..learner import Fit, Learner, Settings, refuse_unknown
from ..training_table import TrainingTable

EMPTY = 0.5  # added to each count, so that a class without landslides has a finite weight
MAX_BINS = 100


class Evidence(Learner):
    """Log-odds are the prior plus each factor's W+ (Bonham-Carter 1994)."""

    title = tr_noop("Weights of evidence")
    takes_triggers = True
    defaults = MappingProxyType({"bins": 10})
    space = MappingProxyType({"bins": (10, 5, 20)})
    score = "positive_weight"

    def check(self, settings: Settings) -> None:
        refuse_unknown(settings, ["bins"], self.title)
        if settings.get("bins", 2) not in range(2, MAX_BINS + 1):
            raise InputError(
                "bins is {bins}. Give a whole number from 2 to {most}.",
                bins=settings["bins"],
                most=MAX_BINS,
            )

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        rows = TrainingTable.joined(draws)  # counts have no noise of their own to average out
        binned, tables, scores = [], {}, []
        for index, factor in enumerate(rows.factors):
            job.check_cancelled()
            columns = rows.table[:, rows.owners == index]
            bins = Bins.of(factor, columns, int(settings["bins"]))
            while True:
                classes = bins.classes(columns)
                failed, stable = (
                    np.bincount(classes, side, len(bins.labels)) / len(draws)
                    for side in (rows.labels, ~rows.labels)
                )
                table = _table(failed, stable)
                falls = np.flatnonzero(np.diff(table[self.score]) < 0)
                if not (factor.rises and len(falls)):
                    break
                # Pooling classes, and not their scores, keeps the table true of its counts.
                bins = bins.merged(falls[0])
            binned.append((bins, table[self.score], failed + stable))
            scores.append(table[self.score][classes])
            tables[factor.name] = [
                {"class": label} | {name: float(values[n]) for name, values in table.items()}
                for n, label in enumerate(bins.labels)
                if failed[n] + stable[n]
            ]
        base, slope = self._line(np.sum(scores, axis=0), rows.labels)
        if slope < 0 and any(factor.rises for factor in rows.factors):
            base, slope = _prior(rows.labels), 0.0  # it would turn the rising tables over
        firsts = np.searchsorted(rows.owners, np.arange(len(rows.factors)))
        trees = [
            tree
            for (bins, values, cover), first in zip(binned, firsts, strict=True)
            for tree in bins.trees(first, slope * values, cover)
        ]
        importances = np.zeros(len(rows.owners))
        importances[firsts] = np.std(scores, axis=1)
        return Fit(TreeEnsemble.of_trees(trees, base), importances, tables=tables)

    def _line(self, totals: NDArray, labels: NDArray[np.bool_]) -> tuple[float, float]:
        """Log-odds as intercept and slope on the tables' sum."""
        return _prior(labels), 1.0


class Frequency(Evidence):
    """The sum of the ratios, put on the scale 0..1 by a logistic curve, which keeps its order."""

    title = tr_noop("Frequency ratio")
    score = "frequency_ratio"

    def _line(self, totals: NDArray, labels: NDArray[np.bool_]) -> tuple[float, float]:
        curve = LogisticRegression(solver="newton-cholesky", tol=1e-8).fit(totals[:, None], labels)
        return float(curve.intercept_[0]), float(curve.coef_[0, 0])


def _prior(labels: NDArray[np.bool_]) -> float:
    return float(np.log(labels.sum() / (~labels).sum()))


def _table(failed: NDArray, stable: NDArray) -> dict[str, NDArray]:
    """A class that no sample has is neutral. Stable points stand for the ground as a whole."""
    counts = np.array([failed, stable, failed.sum() - failed, stable.sum() - stable]) + EMPTY
    odds, met = np.log((failed.sum() + 2 * EMPTY) / (stable.sum() + 2 * EMPTY)), failed + stable > 0
    positive, negative = (np.log(counts[n] / counts[n + 1]) - odds for n in (0, 2))
    ratio = failed / failed.sum() / (np.maximum(stable, EMPTY) / stable.sum())
    return {
        "landslides": failed,
        "stable": stable,
        "frequency_ratio": np.where(met, ratio, 1),
        "positive_weight": np.where(met, positive, 0),
        "negative_weight": negative,
        "contrast": positive - negative,
        "studentised": (positive - negative) / np.sqrt((1 / counts).sum(axis=0)),
    }
