"""Bayesian tuning, by Optuna's tree-structured Parzen estimator."""

from __future__ import annotations

import math
from collections.abc import Sequence

import optuna

from ..core.job import Job
from .learner import Learner
from .search import Hyperparameters, Range, Split, auc_noise, with_one_draw_each

# Only trials this many times the noise behind stop early, so the sampler learns from the others.
FAR_BEHIND = 5


def bayesian_search(
    learner: Learner,
    splits: Sequence[Split],
    *,
    fixed: Hyperparameters,
    trials: int,
    seed: int,
    job: Job,
) -> Hyperparameters:
    """Find the best hyperparameters within the learner's ranges, keeping those that are `fixed`.

    The learner's defaults are the first trial, and a later one must win by more than noise.
    """
    untuned = {**learner.defaults, **fixed}
    if not splits:
        return untuned
    splits = with_one_draw_each(splits)
    noise = auc_noise(splits)
    ranges = {
        name: limits
        for name, limits in learner.ranges(splits[0].train).items()
        if name not in fixed
    }
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    study.enqueue_trial({name: limits.default for name, limits in ranges.items()})
    best, auc_to_beat = untuned, -math.inf
    for _ in range(trials):
        trial = study.ask()
        settings = untuned | {name: _suggest(trial, name, ranges[name]) for name in ranges}
        (auc,) = learner.trial(splits, [settings], auc_to_beat - FAR_BEHIND * noise, seed, job)
        if auc == -math.inf:
            study.tell(trial, state=optuna.trial.TrialState.PRUNED)
        else:
            study.tell(trial, auc)
        if auc > auc_to_beat:
            best, auc_to_beat = settings, auc + noise
    return best


def _suggest(trial: optuna.Trial, name: str, limits: Range) -> float:
    if isinstance(limits.low, int):
        return trial.suggest_int(name, limits.low, int(limits.high), log=limits.logarithmic)
    return trial.suggest_float(name, limits.low, limits.high, log=limits.logarithmic)
