"""Bayesian tuning, by Optuna's tree-structured Parzen estimator."""

from __future__ import annotations

import math
from collections.abc import Sequence

import optuna

from ..core.job import Job
from .learner import Learner, Settings, Split
from .search import noise


def tuned(
    learner: Learner, splits: Sequence[Split], fixed: Settings, trials: int, seed: int, job: Job
) -> Settings:
    """The learner's defaults are the first trial, and a later one must win by more than noise."""
    best, bar = {**learner.defaults, **fixed}, -math.inf
    if not splits:
        return best
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    ranges = {
        name: each for name, each in learner.ranges(splits[0].train).items() if name not in fixed
    }
    study.enqueue_trial({name: each.usual for name, each in ranges.items()})
    for _ in range(trials):
        trial = study.ask()
        settings = {**learner.defaults, **fixed}
        for name, each in ranges.items():
            suggest = trial.suggest_int if isinstance(each.low, int) else trial.suggest_float
            settings[name] = suggest(name, each.low, each.high, log=each.logarithmic)  # type: ignore[arg-type]
        # Only trials far behind stop early, so that the sampler learns from the others' scores.
        (score,) = learner.trial(splits, [settings], bar - 5 * noise(splits), seed, job)
        if score == -math.inf:
            study.tell(trial, state=optuna.trial.TrialState.PRUNED)
        else:
            study.tell(trial, score)
        if score > bar:
            best, bar = settings, score + noise(splits)
    return best
