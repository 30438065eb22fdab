"""Logistic regression on columns scaled to 0..1 inside the training rows."""

from collections.abc import Sequence
from types import MappingProxyType

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MinMaxScaler

from ..core.job import Job
from ..core.language import phrase
from .learner import Fit, Learner, Settings, refuse_foreign, rejected
from .linear import Linear
from .rows import Rows


class Logistic(Learner):
    title = phrase("Logistic regression")
    # The default solver stops too early where landslides are rare, and can reverse the map.
    defaults = MappingProxyType({"C": 10.0, "solver": "newton-cholesky", "tol": 1e-8})
    space = MappingProxyType({"C": (10.0, 1.0, 0.1, 0.01)})

    def check(self, settings: Settings) -> None:
        refuse_foreign(settings, LogisticRegression(), self.title)

    def fit(self, draws: Sequence[Rows], settings: Settings, seed: int, job: Job) -> Fit:
        weights, intercepts = [], []
        for rows in draws:
            job.check_cancelled()
            scaler = MinMaxScaler()
            scaled = scaler.fit_transform(rows.table.astype(np.float64))
            try:
                model = LogisticRegression(**settings, random_state=seed).fit(scaled, rows.labels)
            except ValueError as error:
                raise rejected(self.title, settings, error) from error
            weights.append(model.coef_[0] * scaler.scale_)
            intercepts.append(model.intercept_ + model.coef_[0] @ scaler.min_)
        linear = Linear(np.mean(weights, axis=0), np.mean(intercepts, axis=0))
        return Fit(linear, np.abs(linear.weights) * draws[0].table.std(axis=0))
