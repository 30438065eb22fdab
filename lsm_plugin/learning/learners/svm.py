"""An RBF support vector machine, on columns scaled to 0..1, with Platt's calibration."""

from __future__ import annotations

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

from ...core.arrays import Doubles, Mask
from ...core.errors import InputError
from ...core.job import Job
from ..factors import first_columns
from ..learner import Fit, Learner
from ..rbf import RbfPredictor
from ..search import Hyperparameters
from ..training_table import TrainingTable

MAX_ROWS = 8000  # the time of a fit grows with their square or cube
CALIBRATION_FOLDS = 3
IMPORTANCE_ROWS = 300


class Svm(Learner):
    """scikit-learn's SVC, fitted to at most MAX_ROWS rows of each draw."""

    defaults = MappingProxyType({"C": 10.0, "gamma": "scale"})
    search_space = MappingProxyType({"C": (10.0, 1.0), "gamma": ("scale", 0.1)})

    def check(self, hyperparameters: Hyperparameters) -> None:
        self.refuse_unknown(hyperparameters, ["C", "gamma", "class_weight", "tol"])
        gamma = hyperparameters.get("gamma", "scale")
        if gamma != "scale" and not (isinstance(gamma, (int, float)) and gamma > 0):
            raise InputError('gamma is {gamma}. Give a positive number, or "scale".', gamma=gamma)

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Fit and calibrate a machine for each draw, and merge them into their mean log-odds."""
        draws = [rows.subsample(MAX_ROWS, seed) for rows in draws]
        all_rows = np.vstack([rows.table for rows in draws]).astype(np.float64)
        scaler = MinMaxScaler().fit(all_rows)
        gamma = _gamma(hyperparameters, scaler.transform(all_rows))
        vectors, weights, intercepts = [], [], []
        for rows in draws:
            job.check_cancelled()
            fold_count = max(2, min(CALIBRATION_FOLDS, np.bincount(rows.labels).min()))
            folds = StratifiedKFold(fold_count, shuffle=True, random_state=seed)
            model = CalibratedClassifierCV(
                SVC(**hyperparameters | {"gamma": gamma}), cv=folds, ensemble=False
            )
            scaled = scaler.transform(rows.table.astype(np.float64))
            self._fit_estimator(model, scaled, rows.labels, hyperparameters)
            (calibrated,) = model.calibrated_classifiers_
            machine, (platt,) = calibrated.estimator, calibrated.calibrators
            # Platt's log-odds are -(a * decision + b).
            vectors.append(machine.support_vectors_)
            weights.append(-platt.a_ * machine.dual_coef_[0] / len(draws))
            intercepts.append(-platt.a_ * machine.intercept_ - platt.b_)
        # The draws share their landslides, so many support vectors come more than once.
        distinct, index = np.unique(np.vstack(vectors), axis=0, return_inverse=True)
        predictor = _predictor(
            scaler,
            gamma,
            vectors=distinct,
            weights=np.bincount(index.ravel(), np.concatenate(weights)).astype(np.float64),
            intercept=np.mean(intercepts, axis=0),
        )
        return Fit(predictor, _permutation_importances(predictor, draws[0], seed))

    def rough_fit(
        self, rows: TrainingTable, hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> RbfPredictor:
        """Fit without calibration, which does not change the order of the margins."""
        job.check_cancelled()
        rows = rows.subsample(MAX_ROWS, seed)
        scaler, machine = MinMaxScaler(), SVC(**hyperparameters)
        scaled = scaler.fit_transform(rows.table.astype(np.float64))
        self._fit_estimator(machine, scaled, rows.labels, hyperparameters)
        return _predictor(
            scaler,
            _gamma(hyperparameters, scaled),
            vectors=machine.support_vectors_,
            weights=machine.dual_coef_[0],
            intercept=np.zeros(1),
        )

    def _fit_estimator(
        self, estimator: Any, scaled: Doubles, labels: Mask, hyperparameters: Hyperparameters
    ) -> None:
        try:
            estimator.fit(scaled, labels)
        except ValueError as error:
            raise self.library_error(hyperparameters, error) from error


def _gamma(hyperparameters: Hyperparameters, scaled: Doubles) -> float:
    if hyperparameters["gamma"] == "scale":  # as scikit-learn defines it
        return 1 / (scaled.shape[1] * scaled.var() or 1)
    return hyperparameters["gamma"]


def _predictor(
    scaler: MinMaxScaler, gamma: float, *, vectors: Doubles, weights: Doubles, intercept: Doubles
) -> RbfPredictor:
    root_gamma = np.sqrt(gamma)
    return RbfPredictor(
        vectors=vectors * root_gamma,
        weights=weights,
        scale=scaler.scale_ * root_gamma,
        shift=scaler.min_ * root_gamma,
        intercept=intercept,
    )


def _permutation_importances(predictor: RbfPredictor, rows: TrainingTable, seed: int) -> Doubles:
    """How far the log-odds move when a factor is shuffled, given at the factor's first column."""
    columns = np.random.default_rng(seed).permutation(rows.table)[:IMPORTANCE_ROWS].T
    unshuffled = predictor.margins(columns)
    importances = np.zeros(len(columns))
    for factor, first_column in enumerate(first_columns(rows.factors)):
        is_shuffled = rows.column_factor == factor
        shuffled = np.where(is_shuffled[:, None], np.roll(columns, 1, axis=1), columns)
        importances[first_column] = np.abs(predictor.margins(shuffled) - unshuffled).mean()
    return importances
