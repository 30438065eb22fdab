"""Logistic regression on columns scaled to 0..1 inside the training rows."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MinMaxScaler

from ..core.job import Job
from ..stats.metrics import roc_auc
from .learner import Fit, Settings, Split, refuse_unknown, rejected
from .linear import Linear
from .rows import Rows

NOT_THE_USERS = ("n_jobs", "random_state", "verbose", "warm_start")


class Logistic:
    title = "Logistic regression"
    shared = ""

    def __init__(self) -> None:
        self.defaults: Settings = {"C": 10.0, "max_iter": 1000}
        self.space: Mapping[str, Sequence[Any]] = {"C": (10.0, 1.0, 0.1, 0.01)}

    def check(self, settings: Settings) -> None:
        known = [name for name in LogisticRegression().get_params() if name not in NOT_THE_USERS]
        refuse_unknown(settings, known, self.title)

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

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Settings],
        bar: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        def score(split: Split, settings: Settings) -> float:
            margins = self.fit([split.train], settings, seed, job).predictor.margins(
                split.test.table.T
            )
            return roc_auc(split.test.labels, margins, split.test.weights)

        return [float(np.mean([score(s, settings) for s in splits])) for settings in candidates]
