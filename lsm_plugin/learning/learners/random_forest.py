"""Random forest."""

from __future__ import annotations

import math
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier

from ...core.job import Job
from ...core.language import tr_noop
from ...stats.metrics import roc_auc
from ...trees.ensemble import RandomForestPredictor
from ..learner import Fit, Learner, Settings, Split, check_tree_count, refuse_foreign, rejected
from ..monotone import with_rising_triggers
from ..training_table import TrainingTable

GROWN_AT_ONCE = 100_000  # trees x rows between looks at the cancel button
FIRST_LOOK = 60  # trees
LATER_GAIN = 0.006  # about the most AUC that the remaining trees add


class Bagging(Learner):
    title = tr_noop("Random forest")
    takes_triggers = hasattr(RandomForestClassifier(), "monotonic_cst")  # since scikit-learn 1.4
    shared = ("n_estimators",)
    defaults = MappingProxyType({"n_estimators": 300, "max_depth": None, "min_samples_leaf": 5})
    space = MappingProxyType(
        {"min_samples_leaf": (5, 1), "max_depth": (None, 20, 30), "n_estimators": (300, 500)}
    )

    def check(self, settings: Settings) -> None:
        refuse_foreign(settings, RandomForestClassifier(), self.title)
        check_tree_count(settings)

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        """The draws share the trees: a forest is an average already."""
        each = math.ceil(settings["n_estimators"] / len(draws))
        models = [
            self._grown(None, rows, settings, each, seed + n, job) for n, rows in enumerate(draws)
        ]
        trees = [
            _nodes(tree.tree_, each * len(draws)) for model in models for tree in model.estimators_
        ]
        return Fit(
            RandomForestPredictor.of_trees(trees, 0),
            np.mean([m.feature_importances_ for m in models], axis=0),
        )

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Settings],
        bar: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        wanted = [settings["n_estimators"] for settings in candidates]
        models, scores = [None] * len(splits), {}
        for count in sorted({min(FIRST_LOOK, *wanted), *wanted}):
            models = [
                self._grown(m, s.train, candidates[0], count, seed, job)
                for m, s in zip(models, splits, strict=True)
            ]
            scores[count] = float(
                np.mean([_auc(m, s.test) for m, s in zip(models, splits, strict=True)])
            )
            if scores[count] + LATER_GAIN * FIRST_LOOK / count < bar:
                break
        return [scores.get(count, -math.inf) for count in wanted]

    def _grown(
        self,
        model: RandomForestClassifier | None,
        rows: TrainingTable,
        settings: Settings,
        count: int,
        seed: int,
        job: Job,
    ) -> RandomForestClassifier:
        if model is None:
            options = with_rising_triggers(settings, "monotonic_cst", rows.factors)
            model = RandomForestClassifier(
                **options | {"n_estimators": 0}, random_state=seed, warm_start=True
            )
        while model.n_estimators < count:
            job.check_cancelled()
            model.n_estimators = min(
                count, model.n_estimators + 1 + GROWN_AT_ONCE // len(rows.labels)
            )
            try:
                model.fit(rows.table, rows.labels)
            except ValueError as error:
                raise rejected(self.title, settings, error) from error
        return model


def _auc(model: RandomForestClassifier, test: TrainingTable) -> float:
    return roc_auc(test.labels, model.predict_proba(test.table)[:, 1], test.weights)


def _nodes(tree: Any, trees: int) -> NDArray:
    # scikit-learn goes left at or below a float64; we go left below a float32.
    threshold = tree.threshold.astype(np.float32)
    threshold = np.where(
        threshold <= tree.threshold, np.nextafter(threshold, np.float32(np.inf)), threshold
    )
    votes = tree.value[:, 0, 1] / tree.value[:, 0].sum(axis=1) / trees
    value = np.where(tree.children_left < 0, votes, threshold)
    return np.array(
        [tree.children_left, tree.children_right, tree.feature, value, tree.weighted_n_node_samples]
    )
