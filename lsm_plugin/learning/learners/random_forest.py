"""A random forest (Breiman 2001), grown by scikit-learn."""

from __future__ import annotations

import math
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier

from ...core.job import Job
from ...stats.metrics import roc_auc
from ...trees.ensemble import RandomForestPredictor
from ..constraints import with_rising_triggers
from ..learner import Fit, Learner, check_tree_count, settable_parameters
from ..search import Hyperparameters, Split
from ..training_table import TrainingTable

GROWN_AT_ONCE = 100_000  # trees x rows between looks at the cancel button
FIRST_CHECKPOINT = 60  # trees, after which a trial may stop early
MAX_LATER_GAIN = 0.006  # about the most AUC that all further trees add


class RandomForest(Learner):
    """A forest whose susceptibility is the mean of its trees' votes."""

    scored_together = ("n_estimators",)
    defaults = MappingProxyType({"n_estimators": 300, "max_depth": None, "min_samples_leaf": 5})
    search_space = MappingProxyType(
        {"min_samples_leaf": (5, 1), "max_depth": (None, 20, 30), "n_estimators": (300, 500)}
    )

    @property
    def takes_triggers(self) -> bool:
        """Whether scikit-learn has monotone constraints, which came with its version 1.4."""
        return super().takes_triggers and hasattr(RandomForestClassifier(), "monotonic_cst")

    def check(self, hyperparameters: Hyperparameters) -> None:
        self.refuse_unknown(hyperparameters, settable_parameters(RandomForestClassifier()))
        check_tree_count(hyperparameters)

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Share the trees among the draws, since a forest is an average already."""
        trees_per_draw = math.ceil(hyperparameters["n_estimators"] / len(draws))
        forests = []
        for number, rows in enumerate(draws):
            growing = _GrowingForest(self, rows, hyperparameters, seed + number)
            growing.grow_to(trees_per_draw, job)
            forests.append(growing.forest)
        trees = [tree.tree_ for forest in forests for tree in forest.estimators_]
        return Fit(
            RandomForestPredictor.from_trees([_node_table(tree, len(trees)) for tree in trees], 0),
            np.mean([forest.feature_importances_ for forest in forests], axis=0),
        )

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Hyperparameters],
        auc_to_beat: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """Score candidates that differ only in their number of trees, by one forest a split."""
        wanted = [settings["n_estimators"] for settings in candidates]
        forests = [_GrowingForest(self, split.train, candidates[0], seed) for split in splits]
        auc_after: dict[int, float] = {}
        for trees in sorted({min(FIRST_CHECKPOINT, *wanted), *wanted}):
            aucs = []
            for growing, split in zip(forests, splits, strict=True):
                growing.grow_to(trees, job)
                votes = growing.forest.predict_proba(split.test.table)[:, 1]
                aucs.append(roc_auc(split.test.labels, votes, split.test.weights))
            auc_after[trees] = float(np.mean(aucs))
            if auc_after[trees] + MAX_LATER_GAIN * FIRST_CHECKPOINT / trees < auc_to_beat:
                break
        return [auc_after.get(trees, -math.inf) for trees in wanted]


class _GrowingForest:
    """A forest to which trees can be added."""

    def __init__(
        self, learner: Learner, rows: TrainingTable, hyperparameters: Hyperparameters, seed: int
    ) -> None:
        self.learner, self.rows, self.settings = learner, rows, hyperparameters
        options = with_rising_triggers(hyperparameters, "monotonic_cst", rows.factors)
        self.forest = RandomForestClassifier(
            **options | {"n_estimators": 0}, random_state=seed, warm_start=True
        )

    def grow_to(self, trees: int, job: Job) -> None:
        batch = 1 + GROWN_AT_ONCE // len(self.rows.labels)
        while self.forest.n_estimators < trees:
            job.check_cancelled()
            self.forest.n_estimators = min(trees, self.forest.n_estimators + batch)
            try:
                self.forest.fit(self.rows.table, self.rows.labels)
            except ValueError as error:
                raise self.learner.library_error(self.settings, error) from error


def _node_table(tree: Any, tree_count: int) -> NDArray:
    """Lay out a scikit-learn tree for `from_trees`, with its leaves' share of the whole vote."""
    # scikit-learn goes left at or below a float64; we go left below a float32.
    threshold = tree.threshold.astype(np.float32)
    threshold = np.where(
        threshold <= tree.threshold, np.nextafter(threshold, np.float32(np.inf)), threshold
    )
    votes = tree.value[:, 0, 1] / tree.value[:, 0].sum(axis=1) / tree_count
    value = np.where(tree.children_left < 0, votes, threshold)
    return np.array(
        [tree.children_left, tree.children_right, tree.feature, value, tree.weighted_n_node_samples]
    )
