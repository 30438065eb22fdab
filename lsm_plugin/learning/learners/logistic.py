"""Logistic regression, on columns that are scaled to 0..1 inside the training rows."""

from collections.abc import Sequence
from functools import cache
from types import MappingProxyType

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MinMaxScaler

from ...core.arrays import Doubles
from ...core.job import Job
from ..constraints import trigger_columns
from ..learner import Fit, Learner, settable_parameters
from ..linear import LinearPredictor
from ..search import Hyperparameters
from ..training_table import TrainingTable


class Logistic(Learner):
    """scikit-learn's logistic regression, in which no trigger's weight may be negative."""

    # The default solver stops too early where landslides are rare, and can reverse the map.
    defaults = MappingProxyType({"C": 10.0, "solver": "newton-cholesky", "tol": 1e-8})
    search_space = MappingProxyType({"C": (10.0, 1.0, 0.1, 0.01)})

    def check(self, hyperparameters: Hyperparameters) -> None:
        self.refuse_unknown(hyperparameters, settable_parameters(LogisticRegression()))

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Fit each draw, and average the weights after undoing the scaling."""
        weights, intercepts = [], []
        for rows in draws:
            scaler = MinMaxScaler()
            scaled = scaler.fit_transform(rows.table.astype(np.float64))
            on_scaled = self._fit_with_rising_triggers(
                scaled, rows, hyperparameters, seed=seed, job=job
            )
            weights.append(on_scaled.weights * scaler.scale_)
            intercepts.append(on_scaled.intercept + on_scaled.weights @ scaler.min_)
        predictor = LinearPredictor(np.mean(weights, axis=0), np.mean(intercepts, axis=0))
        return Fit(predictor, np.abs(predictor.weights) * draws[0].table.std(axis=0))

    def _fit_with_rising_triggers(
        self,
        scaled: Doubles,
        rows: TrainingTable,
        hyperparameters: Hyperparameters,
        *,
        seed: int,
        job: Job,
    ) -> LinearPredictor:
        """Find the best fit among those in which no trigger's weight is negative.

        An active-set method: pin a trigger at 0 if its weight is negative, and free it if it would
        be positive. Each step is scikit-learn's own fit, so the user's penalty and solver hold.
        """

        @cache
        def fit_without(pinned: frozenset[int]) -> LinearPredictor:
            job.check_cancelled()
            weights = np.zeros(scaled.shape[1])
            free = [column for column in range(len(weights)) if column not in pinned]
            if not free:
                return LinearPredictor(weights, np.log([rows.labels.sum() / (~rows.labels).sum()]))
            model = LogisticRegression(**hyperparameters, random_state=seed)
            try:
                model.fit(scaled[:, free] if pinned else scaled, rows.labels)
            except ValueError as error:
                raise self.library_error(hyperparameters, error) from error
            weights[free] = model.coef_[0]
            return LinearPredictor(weights, model.intercept_)

        triggers = trigger_columns(rows.factors).tolist()
        pinned, visited = frozenset[int](), set()
        while True:
            visited.add(pinned)
            for column in triggers:
                toggled = pinned ^ {column}
                if column in pinned:
                    # Never going back ends the loop even if a solver has not converged.
                    toggle = toggled not in visited and fit_without(toggled).weights[column] > 0
                else:
                    toggle = fit_without(pinned).weights[column] < 0
                if toggle:
                    pinned = toggled
                    break
            else:
                return fit_without(pinned)
