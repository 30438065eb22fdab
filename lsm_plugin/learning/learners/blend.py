"""The automatic blend: six kinds of model, weighted on ground or events that they have not seen.

All are trees that add up in log-odds, so the blend is one ensemble, mapped and explained as such.
Its hyperparameters are the weights of its members:

    cautious   an additive model, shrunk so far that it is close to weights of evidence
    stumps     boosted trees of one split each
    additive   an additive model, lightly shrunk
    shallow    boosted trees of depth 2, in which steeper ground is never safer
    forest     a random forest, grown by XGBoost
    deep       boosted trees of depth 6
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Doubles
from ...core.errors import InputError
from ...core.executor import parallel_map
from ...core.job import Job
from ...stats.metrics import curve_area
from ...trees.ensemble import TreeEnsemble
from ..learner import Fit, Learner, Predictor, learner_named
from ..search import Hyperparameters, Split, auc_noise
from ..training_table import TrainingTable
from .additive import fit_additive
from .catalogue import BLEND_MEMBERS

# From the most cautious to the most flexible.
MEMBERS = tuple(BLEND_MEMBERS)
ADDITIVE_SHRINKAGE = {"cautious": 8.0, "additive": 0.1}
_COMMON = {"subsample": 0.7, "colsample_bytree": 0.5, "min_child_weight": 10, "max_bin": 64}
XGBOOST_SETTINGS: dict[str, Hyperparameters] = {
    # Few factors to choose from each time, so that no one of them takes all the credit.
    "stumps": _COMMON
    | {"max_depth": 1, "n_estimators": 200, "learning_rate": 0.03, "colsample_bytree": 0.15},
    "shallow": _COMMON | {"max_depth": 2, "n_estimators": 200, "learning_rate": 0.07},
    "deep": _COMMON | {"max_depth": 6, "n_estimators": 200, "learning_rate": 0.03},
    "forest": _COMMON
    | {
        "max_depth": 8,
        "n_estimators": 1,
        "num_parallel_tree": 60,
        "learning_rate": 1.0,
        "colsample_bytree": 1.0,
        "colsample_bynode": 0.25,
        "min_child_weight": 3,
    },
}
TOTAL_WEIGHT = 6  # the search tries every way to share so many sixths among the members
TRIAL_SPEEDUP = 2  # a trial grows so many times fewer trees
TRIAL_TRAINING_ROWS, TRIAL_TEST_ROWS = 30_000, 20_000  # at most
LANDSLIDES_PER_LEAF_WEIGHT = 20
AUC_LEVELS = 2048  # that scores are rounded to, when blends are compared


class Blend(Learner):
    """A weighted sum of the members' log-odds, each first brought to the same spread."""

    defaults = MappingProxyType(
        dict.fromkeys(MEMBERS, 0) | {"cautious": 1, "additive": 1, "deep": 4}
    )

    def check(self, hyperparameters: Hyperparameters) -> None:
        super().check(hyperparameters)
        are_weights = all(
            type(value) in (int, float) and value >= 0 for value in hyperparameters.values()
        )
        if hyperparameters and not (are_weights and any(hyperparameters.values())):
            raise InputError(
                "The blend's hyperparameters are its members' weights: numbers of 0 or more, not "
                "all 0."
            )

    def candidates(self, fixed: Hyperparameters, count: int, seed: int) -> list[Hyperparameters]:
        """List every blend, the most cautious first; or only the one whose weights are fixed."""
        if fixed or not count:
            return [dict.fromkeys(MEMBERS, 0) | (fixed or dict(self.defaults))]
        blends = itertools.combinations_with_replacement(range(len(MEMBERS)), TOTAL_WEIGHT)
        return [
            {name: blend.count(member) for member, name in enumerate(MEMBERS)}
            for blend in sorted(blends, key=sum)
        ]

    def fits_in_a_search(self, candidate_count: int) -> int:
        """Return the number of members, since all blends are scored on the same fits."""
        return len(MEMBERS)

    def best_settings(
        self,
        searches: Sequence[Sequence[Split]],
        candidates: Sequence[Hyperparameters],
        seed: int,
        job: Job,
    ) -> list[Hyperparameters]:
        """Choose, of the blends whose AUC is within noise of the best, the nearest to the default.

        If the splits are by event, choose the most cautious instead, since the next event will be
        unlike them all.
        """
        weights = np.array([[blend[name] for name in MEMBERS] for blend in candidates], np.float32)
        from_default = np.square(weights - [self.defaults[name] for name in MEMBERS]).sum(axis=1)
        split_aucs = parallel_map(
            lambda split: _blend_aucs(weights, split, seed, job),
            [split for splits in searches for split in splits],
            job,
        )
        winners = []
        for splits in searches:
            # An event of a few landslides says less than one of thousands, but still something.
            evidence = np.sqrt([split.test.labels.sum() for split in splits])
            aucs = np.zeros(len(candidates))
            for share in evidence / evidence.sum():
                aucs += next(split_aucs) * share
            contenders = np.flatnonzero(aucs >= aucs.max() - auc_noise(splits))
            by_event = any(split.test.events.max() >= 0 for split in splits)
            winner = contenders[0 if by_event else from_default[contenders].argmin()]
            winners.append(candidates[winner])
        return winners

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Fit the members to the pooled draws, which gives each of them more stable points."""
        rows = TrainingTable.pool_draws(draws)
        members = [name for name in MEMBERS if hyperparameters[name]]
        fits = {
            name: _fit_member(name, rows, seed, job)
            for name in dict.fromkeys([*members, "additive"])
        }
        # The additive model is the best calibrated, so its log-odds set the scale.
        shift, target_deviation = _mean_and_deviation(fits["additive"].predictor, rows)
        weighted_members, importances = [], np.zeros(len(rows.column_factor))
        for name in members:
            fit, share = fits[name], hyperparameters[name] / sum(hyperparameters.values())
            mean, deviation = _mean_and_deviation(fit.predictor, rows)
            weight = share * target_deviation / deviation
            weighted_members.append((fit.predictor, weight))
            shift -= weight * mean
            importances += share * fit.importances / (fit.importances.sum() or 1)
        return Fit(TreeEnsemble.weighted_sum(weighted_members, shift), importances)


def _fit_member(name: str, rows: TrainingTable, seed: int, job: Job, speedup: int = 1) -> Fit:
    if name in ADDITIVE_SHRINKAGE:
        return fit_additive(rows, ADDITIVE_SHRINKAGE[name], job)
    settings = dict(XGBOOST_SETTINGS[name])
    if name == "forest":
        settings["num_parallel_tree"] //= speedup
    else:
        settings["n_estimators"] //= speedup
        settings["learning_rate"] *= speedup
    # Steeper is not always worse, as on cliffs, so only one member is held to that.
    is_slope = [factor.name.lower() == "slope" for factor in rows.factors]
    if name == "shallow" and any(is_slope):
        settings["monotone_constraints"] = tuple(int(is_slope[i]) for i in rows.column_factor)
    # A leaf's least weight suits thousands of landslides; with a few dozen nothing would split.
    leaf_weight = float(rows.labels.sum()) / LANDSLIDES_PER_LEAF_WEIGHT
    settings["min_child_weight"] = min(settings["min_child_weight"], leaf_weight)
    settings |= {"scale_pos_weight": rows.stable_per_landslide, "base_score": 0.5}
    return learner_named("xgboost").fit([rows], settings, seed, job)


def _blend_aucs(weights: NDArray, split: Split, seed: int, job: Job) -> Doubles:
    """Fit each member once, and score every blend of them. `weights` is blends x members."""
    train = split.train.subsample(TRIAL_TRAINING_ROWS, seed)
    test = split.test.subsample(TRIAL_TEST_ROWS, seed)
    members = [_fit_member(name, train, seed, job, TRIAL_SPEEDUP).predictor for name in MEMBERS]
    margins = np.array(
        [member.margins(test.table.T) / _mean_and_deviation(member, train)[1] for member in members]
    )
    return np.array([_quick_auc(test, blend @ margins) for blend in weights])


def _quick_auc(test: TrainingTable, scores: NDArray) -> float:
    """The AUC of finely rounded scores, which can be counted and need no sorting."""
    levels = ((scores - scores.min()) * (AUC_LEVELS / (np.ptp(scores) or 1))).astype(np.intp)
    counts = np.bincount(2 * levels + test.labels, test.weights, 2 * AUC_LEVELS + 2)
    return curve_area(counts[::2], counts[1::2])


def _mean_and_deviation(member: Predictor, rows: TrainingTable) -> tuple[float, float]:
    """Those of the log-odds at the rows, with landslides and stable points weighing alike."""
    margins = member.margins(rows.table.T).astype(np.float64)
    weights = np.where(rows.labels, (~rows.labels).sum(), rows.labels.sum())
    mean = np.average(margins, weights=weights)
    return float(mean), float(np.average((margins - mean) ** 2, weights=weights) ** 0.5) or 1.0
