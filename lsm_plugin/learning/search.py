"""Tuning hyperparameters: the inner splits of a training set, and random search over them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..core.executor import parallel_map
from ..core.job import Job
from ..raster.grid import Grid
from .folds import blocks_for, event_splits, random_folds, spatial_folds
from .training_table import TrainingTable

Hyperparameters = dict[str, Any]
"""A learner's settings, under the names that its own library uses."""

INNER_FOLDS = 3
NOISE_SCALE = 0.08  # of AUC; see `auc_noise`
FIRST_WAVES = (1, 3)  # the numbers of trials after which the AUC to beat is raised


@dataclass(frozen=True)
class Split:
    """The rows to fit a candidate to, and the rows to score it on."""

    train: TrainingTable
    test: TrainingTable


@dataclass(frozen=True)
class Range:
    """The values of one hyperparameter that Bayesian tuning may try."""

    low: float
    """If this is an int, only whole numbers are tried."""
    high: float
    default: float
    logarithmic: bool = False


Trial = Callable[[Sequence[Split], Sequence[Hyperparameters], float], list[float]]
"""Gives the mean AUC of each candidate, from the splits, the candidates and the AUC to beat."""


def inner_splits(
    rows: TrainingTable, grid: Grid, *, block_metres: float, spatial: bool, seed: int
) -> list[Split]:
    """Split a training set for tuning.

    The splits are by event if the rows hold several. Otherwise they are by blocks if `spatial` is
    set and some block size leaves both classes in every fold, and else at random.
    """
    if by_event := event_splits(rows, seed):
        return [Split(rows[train], rows[test]) for train, test in by_event]
    folds = random_folds(rows, INNER_FOLDS, seed)
    for metres in (block_metres, 0) if spatial else ():
        blocks = blocks_for(rows, grid, INNER_FOLDS, metres)
        by_blocks = spatial_folds(rows, blocks, INNER_FOLDS, seed)
        if by_blocks.has_both_labels_in_every_fold(rows.labels):
            folds = by_blocks
            break
    splits = [Split(rows[train], rows[test]) for train, test in folds.splits()]
    return [split for split in splits if split.train.has_both_labels and split.test.has_both_labels]


def with_one_draw_each(splits: Sequence[Split]) -> list[Split]:
    """Make each split train on a different draw of stable points, which is quicker than on all."""
    lighter = []
    for number, split in enumerate(splits):
        draws = split.train.by_draw()
        lighter.append(Split(draws[number % len(draws)], split.test))
    return lighter


def auc_noise(splits: Sequence[Split]) -> float:
    """Estimate the gain in AUC that chance alone would give, from the landslides tested."""
    return NOISE_SCALE / math.sqrt(1 + sum(split.test.labels.sum() for split in splits))


def random_search(
    trial: Trial,
    searches: Sequence[Sequence[Split]],
    candidates: Sequence[Hyperparameters],
    scored_together: Sequence[str],
    job: Job,
) -> list[Hyperparameters]:
    """Choose the best candidate in each search. A search is one training set's inner splits.

    Candidates come likeliest first, and a later one must win by more than noise. Those that differ
    only in the hyperparameters `scored_together` share a trial.

    Trials run in waves, and must beat the best score of earlier waves only, so that which of them
    stop early does not depend on the timing of the threads.
    """
    searches = [with_one_draw_each(splits) for splits in searches]
    waves = _waves(_trial_groups(candidates, scored_together))
    winners = [candidates[0]] * len(searches)
    auc_to_beat = [-math.inf] * len(searches)
    # Trials in later waves mostly stop early, so time grows more slowly than their number.
    steps = job.split(*(math.sqrt(len(wave)) for wave in waves))
    for wave, step in zip(waves, steps, strict=True):
        tasks = [
            (search, group, auc_to_beat[search])
            for search, splits in enumerate(searches)
            for group in wave
            if splits
        ]
        results = parallel_map(lambda task: trial(searches[task[0]], *task[1:]), tasks, step)
        for (search, group, _), aucs in zip(tasks, results, strict=True):
            for auc, settings in zip(aucs, group, strict=True):
                if auc > auc_to_beat[search]:
                    winners[search] = settings
                    auc_to_beat[search] = auc + auc_noise(searches[search])
    return winners


def _trial_groups(
    candidates: Sequence[Hyperparameters], scored_together: Sequence[str]
) -> list[list[Hyperparameters]]:
    groups: dict[str, list[Hyperparameters]] = {}
    for settings in candidates:
        other_settings = repr(settings | dict.fromkeys(scored_together))
        groups.setdefault(other_settings, []).append(settings)
    return list(groups.values())


def _waves(groups: list[list[Hyperparameters]]) -> list[list[list[Hyperparameters]]]:
    edges = [0, *(edge for edge in FIRST_WAVES if edge < len(groups)), len(groups)]
    return [groups[first:last] for first, last in itertools.pairwise(edges)]
