"""An RBF support vector machine, on columns scaled to 0..1, with Platt's calibration."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from ...core.errors import InputError
from ...core.job import Job
from ..learner import Fit, Learner, Settings, refuse_unknown, rejected
from ..radial import RbfPredictor
from ..training_table import TrainingTable

MAX_ROWS = 8000  # the fit's time grows with their square or cube
CALIBRATION_FOLDS = 3
SHUFFLED_ROWS = 300


class Svm(Learner):
    title = "RBF-SVM"
    defaults = MappingProxyType({"C": 10.0, "gamma": "scale"})
    space = MappingProxyType({"C": (10.0, 1.0), "gamma": ("scale", 0.1)})

    def check(self, settings: Settings) -> None:
        refuse_unknown(settings, ["C", "gamma", "class_weight", "tol"], self.title)
        gamma = settings.get("gamma", "scale")
        if gamma != "scale" and not (isinstance(gamma, (int, float)) and gamma > 0):
            raise InputError('gamma is {gamma}. Give a positive number, or "scale".', gamma=gamma)

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        draws = [_capped(rows, seed) for rows in draws]
        table = np.vstack([rows.table for rows in draws]).astype(np.float64)
        scaler = MinMaxScaler().fit(table)
        gamma = _gamma(settings, scaler.transform(table))
        vectors, weights, intercepts = [], [], []
        for rows in draws:
            job.check_cancelled()
            count = max(2, min(CALIBRATION_FOLDS, np.bincount(rows.labels).min()))
            folds = StratifiedKFold(count, shuffle=True, random_state=seed)
            model = CalibratedClassifierCV(
                SVC(**settings | {"gamma": gamma}), cv=folds, ensemble=False
            )
            (pair,) = self._fitted(
                model, scaler.transform(rows.table.astype(np.float64)), rows, settings
            ).calibrated_classifiers_
            machine, (curve,) = pair.estimator, pair.calibrators
            vectors.append(machine.support_vectors_)
            weights.append(-curve.a_ * machine.dual_coef_[0] / len(draws))
            intercepts.append(-curve.a_ * machine.intercept_ - curve.b_)
        distinct, same = np.unique(np.vstack(vectors), axis=0, return_inverse=True)
        root = np.sqrt(gamma)
        radial = RbfPredictor(
            distinct * root,
            np.bincount(same.ravel(), np.concatenate(weights)).astype(np.float64),
            scaler.scale_ * root,
            scaler.min_ * root,
            np.mean(intercepts, axis=0),
        )
        return Fit(radial, _shuffled_change(radial, draws[0], seed))

    def rough_fit(
        self, rows: TrainingTable, settings: Settings, seed: int, job: Job
    ) -> RbfPredictor:
        """Calibration keeps the order, so a trial does without it."""
        job.check_cancelled()
        rows, scaler = _capped(rows, seed), MinMaxScaler()
        scaled = scaler.fit_transform(rows.table.astype(np.float64))
        machine, root = (
            self._fitted(SVC(**settings), scaled, rows, settings),
            np.sqrt(_gamma(settings, scaled)),
        )
        return RbfPredictor(
            machine.support_vectors_ * root,
            machine.dual_coef_[0],
            scaler.scale_ * root,
            scaler.min_ * root,
            np.zeros(1),
        )

    def _fitted(self, model: Any, table: NDArray, rows: TrainingTable, settings: Settings) -> Any:
        try:
            return model.fit(table, rows.labels)
        except ValueError as error:
            raise rejected(self.title, settings, error) from error


def _gamma(settings: Settings, scaled: NDArray) -> float:
    return (
        1 / (scaled.shape[1] * scaled.var() or 1)
        if settings["gamma"] == "scale"
        else settings["gamma"]
    )


def _capped(rows: TrainingTable, seed: int) -> TrainingTable:
    if len(rows.labels) <= MAX_ROWS:
        return rows
    # The rarer class keeps up to half of the places, or few landslides would be left.
    rng = np.random.default_rng(seed)
    rare, common = sorted((np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)), key=len)
    rare = rng.permutation(rare)[: MAX_ROWS // 2]
    return rows[np.sort(np.append(rare, rng.permutation(common)[: MAX_ROWS - len(rare)]))]


def _shuffled_change(radial: RbfPredictor, rows: TrainingTable, seed: int) -> NDArray[np.float64]:
    """How far the log-odds move when a factor is shuffled, at each factor's first column."""
    rng = np.random.default_rng(seed)
    columns = rng.permutation(rows.table)[:SHUFFLED_ROWS].T
    usual, changes = radial.margins(columns), np.zeros(len(columns))
    for factor in np.unique(rows.owners):
        own = rows.owners == factor
        shuffled = np.where(own[:, None], np.roll(columns, 1, axis=1), columns)
        changes[own.argmax()] = np.abs(radial.margins(shuffled) - usual).mean()
    return changes
