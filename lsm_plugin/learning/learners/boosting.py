"""XGBoost. Each fit uses one thread, so that results do not depend on the thread count."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import numpy as np
import xgboost

from ...core.job import Job
from ...stats.metrics import roc_auc
from ...trees.ensemble import TreeEnsemble, base_margin
from ..learner import (
    Fit,
    Learner,
    Range,
    Settings,
    Split,
    check_tree_count,
    refuse_unknown,
    rejected,
)
from ..monotone import with_rising_triggers
from ..training_table import TrainingTable, kept_with_rows

TRIAL_BINS = 32  # ranks settings as the 256 of the final fit would, in a third of the time
LOOKS = [first << doublings for doublings in range(11) for first in (10, 15)]  # rounds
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
    title = "XGBoost"
    takes_triggers = True
    shared = ("n_estimators", "learning_rate")
    defaults = MappingProxyType(
        {
            "n_estimators": 400,
            "max_depth": 4,
            "learning_rate": 0.03,
            "subsample": 0.8,
            "colsample_bytree": 0.8,
        }
    )
    space = MappingProxyType(
        {
            "learning_rate": (0.03, 0.1),
            "subsample": (0.8, 1.0),
            "colsample_bytree": (0.8, 1.0),
            "max_depth": (4, 6, 8),
            "n_estimators": (400, 800),
        }
    )

    def check(self, settings: Settings) -> None:
        refuse_unknown(settings, HYPERPARAMETERS, self.title)
        check_tree_count(settings)

    def ranges(self, rows: TrainingTable) -> dict[str, Range]:
        """The nine of the Polish paper, which does not give its ranges."""
        imbalance = float((~rows.labels).sum() / rows.labels.sum())
        return {
            "n_estimators": Range(100, 1000, 400, logarithmic=True),
            "learning_rate": Range(0.01, 0.3, 0.03, logarithmic=True),
            "max_depth": Range(2, 8, 4),
            "gamma": Range(0.0, 5.0, 0.0),
            "max_delta_step": Range(0.0, 10.0, 0.0),
            "min_child_weight": Range(1.0, 30.0, 1.0, logarithmic=True),
            "subsample": Range(0.5, 1.0, 0.8),
            "colsample_bytree": Range(0.5, 1.0, 0.8),
            "scale_pos_weight": Range(0.8, max(1.25, imbalance), 1.0, logarithmic=True),
        }

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        documents = []
        for number, rows in enumerate(draws):
            run = _Run(rows, settings, seed + number)
            run.grow(settings["n_estimators"], job)
            documents.append(json.loads(run.booster.save_raw("json")))
        document = _averaged(documents)
        gains = np.zeros(draws[0].table.shape[1])
        for tree in _model(document)["trees"]:
            splits = np.array(tree["left_children"]) >= 0
            columns, gain = np.array(tree["split_indices"]), np.array(tree["loss_changes"])
            np.add.at(gains, columns[splits], gain[splits])

        def export() -> dict[str, bytes]:
            booster = xgboost.Booster(model_file=bytearray(json.dumps(document), "ascii"))
            return {"xgboost.ubj": bytes(booster.save_raw("ubj"))}

        return Fit(TreeEnsemble.from_xgboost(document), gains, export)

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Settings],
        bar: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """One run on each split scores all candidates, which differ only in rate and rounds.

        A slower rate follows the same path in smaller steps, so it is read off the quickest's.
        """
        quickest = max(candidates, key=lambda settings: settings["learning_rate"])
        runs = [_Run(split.train, quickest, seed, max_bin=TRIAL_BINS) for split in splits]
        margins = [np.zeros(len(split.test.labels)) for split in splits]
        wanted = [_rounds_at(quickest["learning_rate"], settings) for settings in candidates]
        scores: dict[int, float] = {}
        for rounds in sorted({*wanted, *(look for look in LOOKS if look < max(wanted))}):
            areas = []
            for run, margin, split in zip(runs, margins, splits, strict=True):
                margin[:] += run.booster.inplace_predict(
                    split.test.table, iteration_range=run.grow(rounds, job), predict_type="margin"
                )
                areas.append(roc_auc(split.test.labels, margin, split.test.weights))
            scores[rounds] = float(np.mean(areas))
            if rounds // 2 in scores:
                # Each doubling of the trees gains less than the one before.
                gain = max(0.0, scores[rounds] - scores[rounds // 2])
                if scores[rounds] + gain * math.log2(max(wanted) / rounds) < bar:
                    break
            if rounds in wanted:
                bar = max(bar, scores[rounds])
        return [scores.get(rounds, -math.inf) for rounds in wanted]


def _rounds_at(rate: float, settings: Settings) -> int:
    share = 1 if rate == settings["learning_rate"] else settings["learning_rate"] / rate
    return max(1, round(settings["n_estimators"] * share))


@kept_with_rows
def _binned(rows: TrainingTable, bins: int) -> xgboost.DMatrix:
    return xgboost.QuantileDMatrix(rows.table, rows.labels, nthread=1, max_bin=bins)


class _Run:
    """A booster that can be grown further."""

    data: xgboost.DMatrix

    def __init__(
        self, rows: TrainingTable, settings: Settings, seed: int, **unless_given: int
    ) -> None:
        self.settings, self.rounds = settings, 0
        options = with_rising_triggers(
            unless_given | settings, "monotone_constraints", rows.factors
        )
        del options["n_estimators"]
        options |= {"objective": "binary:logistic", "nthread": 1, "seed": seed, "verbosity": 0}
        for name in ("monotone_constraints", "interaction_constraints"):
            if isinstance(options.get(name), list):  # as JSON has them; xgboost takes text
                text = json.dumps(options[name])
                options[name] = f"({text[1:-1]})" if name.startswith("mono") else text
        try:
            if options.get("tree_method", "hist") == "hist":
                self.data = _binned(rows, options.get("max_bin", 256))
            else:
                self.data = xgboost.DMatrix(rows.table, rows.labels, nthread=1)
            self.booster = xgboost.Booster(options, [self.data])
        except (ValueError, TypeError, AttributeError) as error:
            raise rejected(Boosting.title, settings, error) from error

    def grow(self, until: int, job: Job) -> tuple[int, int]:
        added = self.rounds, until
        try:
            for number in range(*added):
                job.check_cancelled()
                self.booster.update(self.data, number)
        except ValueError as error:
            raise rejected(Boosting.title, self.settings, error) from error
        self.rounds = until
        return added


def _model(document: dict[str, Any]) -> dict[str, Any]:
    return document["learner"]["gradient_booster"]["model"]


def _averaged(documents: list[dict[str, Any]]) -> dict[str, Any]:
    """One standard xgboost model whose log-odds are the mean of several models'."""
    if len(documents) == 1:
        return documents[0]
    trees = [tree for document in documents for tree in _model(document)["trees"]]
    for number, tree in enumerate(trees):
        tree["id"] = number
        tree["split_conditions"] = [
            value / len(documents) if left < 0 else value
            for value, left in zip(tree["split_conditions"], tree["left_children"], strict=True)
        ]
    prior = 1 / (1 + math.exp(-np.mean([base_margin(document) for document in documents])))
    merged = documents[0]
    parameters = merged["learner"]["learner_model_param"]
    parameters["base_score"] = ("[{}]" if "[" in parameters["base_score"] else "{}").format(prior)
    _model(merged)["gbtree_model_param"] = {"num_trees": str(len(trees)), "num_parallel_tree": "1"}
    _model(merged).update(
        trees=trees, tree_info=[0] * len(trees), iteration_indptr=list(range(len(trees) + 1))
    )
    return merged
