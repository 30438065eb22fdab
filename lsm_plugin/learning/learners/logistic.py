"""Logistic regression on columns scaled to 0..1 inside the training rows."""

from collections.abc import Sequence
from functools import cache
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MinMaxScaler

from ...core.job import Job
from ...core.language import tr_noop
from ..learner import Fit, Learner, Settings, refuse_foreign, rejected
from ..linear import Linear
from ..monotone import trigger_columns
from ..training_table import TrainingTable


class Logistic(Learner):
    title = tr_noop("Logistic regression")
    takes_triggers = True
    # The default solver stops too early where landslides are rare, and can reverse the map.
    defaults = MappingProxyType({"C": 10.0, "solver": "newton-cholesky", "tol": 1e-8})
    space = MappingProxyType({"C": (10.0, 1.0, 0.1, 0.01)})

    def check(self, settings: Settings) -> None:
        refuse_foreign(settings, LogisticRegression(), self.title)

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        weights, intercepts = [], []
        for rows in draws:
            scaler = MinMaxScaler()
            scaled = scaler.fit_transform(rows.table.astype(np.float64))
            try:
                slopes, intercept = _constrained_fit(scaled, rows, settings, seed, job)
            except ValueError as error:
                raise rejected(self.title, settings, error) from error
            weights.append(slopes * scaler.scale_)
            intercepts.append(intercept + slopes @ scaler.min_)
        linear = Linear(np.mean(weights, axis=0), np.mean(intercepts, axis=0))
        return Fit(linear, np.abs(linear.weights) * draws[0].table.std(axis=0))


def _constrained_fit(
    scaled: NDArray, rows: TrainingTable, settings: Settings, seed: int, job: Job
) -> tuple[NDArray, NDArray]:
    """The best weights and intercept among those in which no trigger's weight is negative.

    An active-set method: hold a trigger at 0 if its weight is negative, and free it if it would be
    positive. Each step is scikit-learn's own fit, so the user's penalty and solver still hold.
    """

    @cache
    def fit_without(held: frozenset[int]) -> tuple[NDArray, NDArray]:
        job.check_cancelled()
        weights = np.zeros(scaled.shape[1])
        free = [column for column in range(len(weights)) if column not in held]
        if not free:
            return weights, np.log([rows.labels.sum() / (~rows.labels).sum()])
        model = LogisticRegression(**settings, random_state=seed)
        model.fit(scaled[:, free] if held else scaled, rows.labels)
        weights[free] = model.coef_[0]
        return weights, model.intercept_

    triggers = trigger_columns(rows.factors).tolist()
    held, visited = frozenset[int](), set()
    while True:
        visited.add(held)
        for column in triggers:
            toggled = held ^ {column}
            if column in held:
                # Never going back ends the loop even if a solver has not converged.
                misplaced = toggled not in visited and fit_without(toggled)[0][column] > 0
            else:
                misplaced = fit_without(held)[0][column] < 0
            if misplaced:
                held = toggled
                break
        else:
            return fit_without(held)
