"""LEARNER=auto: six kinds of model, weighed on ground or events that they have not seen.

All are trees that add up in log-odds, so the blend is one forest, mapped and explained as such.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.executor import in_order
from ...core.job import Job
from ...core.language import tr_noop
from ...stats.metrics import curve_area
from ...trees.ensemble import TreeEnsemble
from ..learner import Fit, Learner, Predictor, Settings, Split, refuse_unknown
from ..search import noise
from ..training_table import TrainingTable
from .additive import fit_additive
from .boosting import Boosting

# From the most cautious to the most flexible.
MEMBERS = ("cautious", "stumps", "additive", "shallow", "forest", "deep")
SHRINKAGE = {"cautious": 8.0, "additive": 0.1}
SHARED = {"subsample": 0.7, "colsample_bytree": 0.5, "min_child_weight": 10, "max_bin": 64}
TREES: dict[str, Settings] = {
    # Few factors to choose from each time, so that no one of them takes all the credit.
    "stumps": SHARED
    | {"max_depth": 1, "n_estimators": 200, "learning_rate": 0.03, "colsample_bytree": 0.15},
    "shallow": SHARED | {"max_depth": 2, "n_estimators": 200, "learning_rate": 0.07},
    "deep": SHARED | {"max_depth": 6, "n_estimators": 200, "learning_rate": 0.03},
    "forest": SHARED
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
PARTS = 6  # weights are sixths
TRIAL_SPEED = 2  # a trial has so many times fewer trees
RANKS = 2048
TRIAL_ROWS = 30_000
MOST_SCORED = 20_000  # rows of a test, when blends are compared


class Blend(Learner):
    title = tr_noop("Automatic blend")
    takes_triggers = True
    defaults = MappingProxyType(
        dict.fromkeys(MEMBERS, 0) | {"cautious": 1, "additive": 1, "deep": 4}
    )
    space = MappingProxyType({})

    def check(self, settings: Settings) -> None:
        refuse_unknown(settings, MEMBERS, self.title)
        numbers = all(type(value) in (int, float) and value >= 0 for value in settings.values())
        if settings and not (numbers and any(settings.values())):
            raise InputError(
                "The blend's hyperparameters are its members' weights: numbers of 0 or more, not "
                "all 0."
            )

    def candidates(self, fixed: Settings, count: int, seed: int) -> list[Settings]:
        """Given weights are the whole blend. Otherwise all are tried, on the same six fits."""
        if fixed or not count:
            return [dict.fromkeys(MEMBERS, 0) | (fixed or dict(self.defaults))]
        blends = itertools.combinations_with_replacement(range(len(MEMBERS)), PARTS)
        return [
            {name: blend.count(n) for n, name in enumerate(MEMBERS)}
            for blend in sorted(blends, key=sum)
        ]

    def fits_in_a_search(self, options: int) -> int:
        return len(MEMBERS)

    def best_settings(
        self, searches: Sequence[Sequence[Split]], options: Sequence[Settings], seed: int, job: Job
    ) -> list[Settings]:
        """Of the blends that chance could have kept from winning, the nearest to the usual one.

        Among events it is the most cautious instead, since the next will be unlike them all.
        """
        weights = np.array([[each[name] for name in MEMBERS] for each in options], np.float32)

        def scores(split: Split) -> NDArray[np.float64]:
            train, test = (
                split.train.thinned(TRIAL_ROWS, seed),
                split.test.thinned(MOST_SCORED, seed),
            )
            forests = [_member(name, train, seed, job, TRIAL_SPEED).predictor for name in MEMBERS]
            margins = np.array(
                [each.margins(test.table.T) / _moments(each, train)[1] for each in forests]
            )
            return np.array([_quick_auc(test, blend @ margins) for blend in weights])

        results = in_order(scores, [split for splits in searches for split in splits], job)
        unusual = np.square(weights - [self.defaults[name] for name in MEMBERS]).sum(axis=1)
        chosen = []
        for splits in searches:
            # An event of a few landslides says less than one of thousands, but still something.
            says = np.sqrt([split.test.labels.sum() for split in splits])
            areas = sum(
                (next(results) * share for share in says / says.sum()), np.zeros(len(options))
            )
            near = np.flatnonzero(areas >= areas.max() - noise(splits))
            by_event = any(split.test.events.max() >= 0 for split in splits)
            chosen.append(options[near[0 if by_event else unusual[near].argmin()]])
        return chosen

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        """The draws are pooled, which gives every member more stable points."""
        rows = TrainingTable.pooled(draws)
        fits = {
            name: _member(name, rows, seed, job)
            for name in MEMBERS
            if settings[name] or name == "additive"
        }
        # The additive model is the best calibrated, so its log-odds set the scale.
        middle, spread = _moments(fits["additive"].predictor, rows)
        total, parts, importances = sum(settings.values()), [], np.zeros(len(rows.owners))
        for name in (name for name in MEMBERS if settings[name]):
            forest, share = fits[name].predictor, settings[name] / total
            mean, deviation = _moments(forest, rows)
            parts.append((forest, share * spread / deviation))
            middle -= parts[-1][1] * mean
            importances += share * fits[name].importances / (fits[name].importances.sum() or 1)
        return Fit(TreeEnsemble.weighted(parts, middle), importances)


def _member(name: str, rows: TrainingTable, seed: int, job: Job, speed: int = 1) -> Fit:
    if name in SHRINKAGE:
        return fit_additive(rows, SHRINKAGE[name], job)
    settings = dict(TREES[name])
    if name == "forest":
        settings["num_parallel_tree"] //= speed
    else:
        settings["n_estimators"] //= speed
        settings["learning_rate"] *= speed
    # Steeper is not always worse, as on cliffs, so only one member is held to that.
    rising = [name == "shallow" and factor.name.lower() == "slope" for factor in rows.factors]
    if any(rising):
        settings["monotone_constraints"] = tuple(int(rising[owner]) for owner in rows.owners)
    balance = float((~rows.labels).sum() / rows.labels.sum())
    # A leaf's least weight suits thousands of landslides; with a few dozen nothing would split.
    settings["min_child_weight"] = min(settings["min_child_weight"], float(rows.labels.sum()) / 20)
    return Boosting().fit(
        [rows], settings | {"scale_pos_weight": balance, "base_score": 0.5}, seed, job
    )


def _quick_auc(test: TrainingTable, scores: NDArray) -> float:
    """On finely rounded scores, which need no sorting."""
    ranks = ((scores - scores.min()) * (RANKS / (np.ptp(scores) or 1))).astype(np.intp)
    counts = np.bincount(2 * ranks + test.labels, test.weights, 2 * RANKS + 2)
    return curve_area(counts[::2], counts[1::2])


def _moments(forest: Predictor, rows: TrainingTable) -> tuple[float, float]:
    """Mean and deviation of the log-odds, with landslides and stable points weighing alike."""
    margins = forest.margins(rows.table.T).astype(np.float64)
    weights = np.where(rows.labels, (~rows.labels).sum(), rows.labels.sum())
    mean = np.average(margins, weights=weights)
    return float(mean), float(np.average((margins - mean) ** 2, weights=weights) ** 0.5) or 1.0
