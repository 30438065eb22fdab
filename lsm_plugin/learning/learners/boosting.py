"""Gradient-boosted trees, by XGBoost (Chen and Guestrin 2016).

Each fit uses one thread, so that results do not depend on the number of threads.
"""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
import xgboost

from ...core.arrays import Doubles
from ...core.job import Job
from ...stats.metrics import roc_auc
from ...trees.ensemble import TreeEnsemble, base_margin
from ..constraints import with_rising_triggers
from ..learner import Fit, Learner, check_tree_count
from ..search import Hyperparameters, Range, Split
from ..training_table import TrainingTable, cached_per_table

Document = dict[str, Any]
"""A model in XGBoost's JSON schema."""

DEFAULT_BINS = 256  # XGBoost's own
TRIAL_BINS = 32  # ranks settings as the default would, in a third of the time
# The rounds after which a trial may stop early: 10, 15, 20, 30, 40, 60 and so on.
CHECKPOINTS = [first << doublings for doublings in range(11) for first in (10, 15)]
HYPERPARAMETERS = (
    "n_estimators",
    "max_depth",
    "learning_rate",
    "subsample",
    "colsample_bytree",
    "colsample_bylevel",
    "colsample_bynode",
    "gamma",
    "min_child_weight",
    "max_delta_step",
    "reg_alpha",
    "reg_lambda",
    "scale_pos_weight",
    "max_bin",
    "max_leaves",
    "grow_policy",
    "base_score",
    "num_parallel_tree",
    "monotone_constraints",
    "interaction_constraints",
    "tree_method",
)


class Boosting(Learner):
    """XGBoost, with the published search space."""

    scored_together = ("n_estimators", "learning_rate")
    defaults = MappingProxyType(
        {
            "n_estimators": 400,
            "max_depth": 4,
            "learning_rate": 0.03,
            "subsample": 0.8,
            "colsample_bytree": 0.8,
        }
    )
    search_space = MappingProxyType(
        {
            "learning_rate": (0.03, 0.1),
            "subsample": (0.8, 1.0),
            "colsample_bytree": (0.8, 1.0),
            "max_depth": (4, 6, 8),
            "n_estimators": (400, 800),
        }
    )

    def check(self, hyperparameters: Hyperparameters) -> None:
        self.refuse_unknown(hyperparameters, HYPERPARAMETERS)
        check_tree_count(hyperparameters)

    def ranges(self, rows: TrainingTable) -> dict[str, Range]:
        """Return the nine hyperparameters of the Polish paper, which does not give its ranges."""
        most_weight = max(1.25, rows.stable_per_landslide)
        return {
            "n_estimators": Range(100, 1000, default=400, logarithmic=True),
            "learning_rate": Range(0.01, 0.3, default=0.03, logarithmic=True),
            "max_depth": Range(2, 8, default=4),
            "gamma": Range(0.0, 5.0, default=0.0),
            "max_delta_step": Range(0.0, 10.0, default=0.0),
            "min_child_weight": Range(1.0, 30.0, default=1.0, logarithmic=True),
            "subsample": Range(0.5, 1.0, default=0.8),
            "colsample_bytree": Range(0.5, 1.0, default=0.8),
            "scale_pos_weight": Range(0.8, most_weight, default=1.0, logarithmic=True),
        }

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Fit a booster to each draw, and merge them into one with their mean log-odds."""
        documents = []
        for number, rows in enumerate(draws):
            growing = _GrowingBooster(self, rows, hyperparameters, seed + number)
            growing.grow_to(hyperparameters["n_estimators"], job)
            documents.append(json.loads(growing.booster.save_raw("json")))
        document = _average(documents)

        def export() -> dict[str, bytes]:
            booster = xgboost.Booster(model_file=bytearray(json.dumps(document), "ascii"))
            return {"xgboost.ubj": bytes(booster.save_raw("ubj"))}

        importances = _total_gains(document, draws[0].table.shape[1])
        return Fit(TreeEnsemble.from_xgboost(document), importances, export)

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Hyperparameters],
        auc_to_beat: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """Score candidates that differ only in learning rate and rounds, by one booster a split.

        A slower rate follows the same path in smaller steps, so its AUC is that of the quickest
        rate after fewer rounds.
        """
        quickest = max(candidates, key=lambda settings: settings["learning_rate"])
        wanted = [_rounds_at(quickest["learning_rate"], settings) for settings in candidates]
        last = max(wanted)
        boosters = [
            _GrowingBooster(self, split.train, quickest, seed, bins=TRIAL_BINS) for split in splits
        ]
        test_margins = [np.zeros(len(split.test.labels)) for split in splits]
        auc_after: dict[int, float] = {}
        for rounds in sorted({*wanted, *(rounds for rounds in CHECKPOINTS if rounds < last)}):
            aucs = []
            for growing, margins, split in zip(boosters, test_margins, splits, strict=True):
                new_rounds = growing.grow_to(rounds, job)
                margins[:] += growing.booster.inplace_predict(
                    split.test.table, iteration_range=new_rounds, predict_type="margin"
                )
                aucs.append(roc_auc(split.test.labels, margins, split.test.weights))
            auc = auc_after[rounds] = float(np.mean(aucs))
            if rounds // 2 in auc_after:
                # Each doubling of the trees gains less than the one before.
                last_gain = max(0.0, auc - auc_after[rounds // 2])
                if auc + last_gain * math.log2(last / rounds) < auc_to_beat:
                    break
            if rounds in wanted:
                auc_to_beat = max(auc_to_beat, auc)
        return [auc_after.get(rounds, -math.inf) for rounds in wanted]


def _rounds_at(rate: float, hyperparameters: Hyperparameters) -> int:
    """The rounds at this learning rate that go as far as the settings' own."""
    share = (
        1 if rate == hyperparameters["learning_rate"] else hyperparameters["learning_rate"] / rate
    )
    return max(1, round(hyperparameters["n_estimators"] * share))


@cached_per_table
def _binned_matrix(rows: TrainingTable, bins: int) -> xgboost.DMatrix:
    return xgboost.QuantileDMatrix(rows.table, rows.labels, nthread=1, max_bin=bins)


class _GrowingBooster:
    """A booster to which rounds can be added. `bins` applies unless the settings give max_bin."""

    matrix: xgboost.DMatrix

    def __init__(
        self,
        learner: Learner,
        rows: TrainingTable,
        hyperparameters: Hyperparameters,
        seed: int,
        *,
        bins: int = DEFAULT_BINS,
    ) -> None:
        self.learner, self.settings, self.rounds = learner, hyperparameters, 0
        options = with_rising_triggers(
            {"max_bin": bins} | hyperparameters, "monotone_constraints", rows.factors
        )
        del options["n_estimators"]
        options |= {"objective": "binary:logistic", "nthread": 1, "seed": seed, "verbosity": 0}
        # The user's JSON gives constraints as lists, and xgboost takes them as text.
        if isinstance(signs := options.get("monotone_constraints"), list):
            options["monotone_constraints"] = f"({json.dumps(signs)[1:-1]})"
        if isinstance(groups := options.get("interaction_constraints"), list):
            options["interaction_constraints"] = json.dumps(groups)
        try:  # xgboost raises any of these for a hyperparameter of the wrong type
            if options.get("tree_method", "hist") == "hist":
                self.matrix = _binned_matrix(rows, options["max_bin"])
            else:
                self.matrix = xgboost.DMatrix(rows.table, rows.labels, nthread=1)
            self.booster = xgboost.Booster(options, [self.matrix])
        except (ValueError, TypeError, AttributeError) as error:
            raise learner.library_error(hyperparameters, error) from error

    def grow_to(self, rounds: int, job: Job) -> tuple[int, int]:
        """Add rounds until there are so many. Returns the range of the new ones."""
        new_rounds = self.rounds, rounds
        try:
            for number in range(*new_rounds):
                job.check_cancelled()
                self.booster.update(self.matrix, number)
        except ValueError as error:
            raise self.learner.library_error(self.settings, error) from error
        self.rounds = rounds
        return new_rounds


def _ensemble_in(document: Document) -> dict[str, Any]:
    return document["learner"]["gradient_booster"]["model"]


def _total_gains(document: Document, column_count: int) -> Doubles:
    """For each column, the fall in loss over all the splits on it."""
    gains = np.zeros(column_count)
    for tree in _ensemble_in(document)["trees"]:
        is_split = np.array(tree["left_children"]) >= 0
        columns, loss_changes = np.array(tree["split_indices"]), np.array(tree["loss_changes"])
        np.add.at(gains, columns[is_split], loss_changes[is_split])
    return gains


def _average(documents: list[Document]) -> Document:
    """Merge models into a standard one whose log-odds are their mean. The inputs are changed."""
    if len(documents) == 1:
        return documents[0]
    trees = [tree for document in documents for tree in _ensemble_in(document)["trees"]]
    for number, tree in enumerate(trees):
        tree["id"] = number
        tree["split_conditions"] = [  # at a leaf, this is its output
            value / len(documents) if left < 0 else value
            for value, left in zip(tree["split_conditions"], tree["left_children"], strict=True)
        ]
    prior = 1 / (1 + math.exp(-np.mean([base_margin(document) for document in documents])))
    merged = documents[0]
    parameters = merged["learner"]["learner_model_param"]
    is_list = "[" in parameters["base_score"]  # in newer versions of xgboost
    parameters["base_score"] = f"[{prior}]" if is_list else f"{prior}"
    _ensemble_in(merged).update(
        gbtree_model_param={"num_trees": str(len(trees)), "num_parallel_tree": "1"},
        trees=trees,
        tree_info=[0] * len(trees),
        iteration_indptr=list(range(len(trees) + 1)),
    )
    return merged
