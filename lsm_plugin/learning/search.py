"""Random search over a learner's settings, for several training sets at once."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

from ..core.executor import in_order
from ..core.job import Job
from ..raster.grid import Grid
from .folds import blocks_for, event_splits, random_folds, spatial_folds
from .learner import Learner, Settings, Split
from .training_table import TrainingTable

INNER_FOLDS = 3
NOISE = 0.08  # over the root of the landslide count: an AUC gain that chance alone would give
FIRST_WAVES = (1, 3)  # trials after which the bar is raised


def inner_splits(
    rows: TrainingTable, grid: Grid, metres: float, spatial: bool, seed: int
) -> list[Split]:
    """By event if the rows have several; else spatial if asked for and possible."""
    if by_event := event_splits(rows, seed):
        return [Split(rows[train], rows[test]) for train, test in by_event]
    folds = random_folds(rows, INNER_FOLDS, seed)
    for size in (metres, 0) if spatial else ():
        blocked = spatial_folds(rows, blocks_for(rows, grid, INNER_FOLDS, size), INNER_FOLDS, seed)
        if blocked.usable(rows.labels):
            folds = blocked
            break
    splits = []
    for fold in range(INNER_FOLDS):
        train, test = (rows[side] for side in folds.split(fold))
        if train.has_both_classes and test.has_both_classes:
            splits.append(Split(train, test))
    return splits


def of_one_draw(splits: Sequence[Split]) -> list[Split]:
    """Each split trains on a draw of its own, and is tested on all."""
    draws = [split.train.by_draw() for split in splits]
    return [
        Split(own[n % len(own)], split.test)
        for n, (own, split) in enumerate(zip(draws, splits, strict=True))
    ]


def noise(splits: Sequence[Split]) -> float:
    return NOISE / math.sqrt(1 + sum(split.test.labels.sum() for split in splits))


def in_waves(
    learner: Learner,
    searches: Sequence[Sequence[Split]],
    options: Sequence[Settings],
    seed: int,
    job: Job,
) -> list[Settings]:
    """The winner of each search.

    Candidates come likeliest first, and a later one must win by more than noise.
    Trials run in waves, and are held to the best score of earlier waves only, so that which of
    them stop early does not depend on the threads' timing.
    """
    trials: dict[str, list[Settings]] = {}
    for settings in options:
        trials.setdefault(repr(settings | dict.fromkeys(learner.shared)), []).append(settings)
    groups = list(trials.values())
    best = [(-math.inf, options[0])] * len(searches)
    margins = [noise(splits) for splits in searches]
    edges = [0, *(edge for edge in FIRST_WAVES if edge < len(groups)), len(groups)]
    for first, last in itertools.pairwise(edges):
        tasks = [
            (number, group, best[number][0] + margins[number])
            for number, splits in enumerate(searches)
            for group in groups[first:last]
            if splits
        ]
        results = in_order(
            lambda task: learner.trial(searches[task[0]], task[1], task[2], seed, job),
            tasks,
            job.part(math.sqrt(first / len(groups)), math.sqrt(last / len(groups))),
        )
        for (number, group, _), scores in zip(tasks, results, strict=True):
            for score, settings in zip(scores, group, strict=True):
                if score > best[number][0] + margins[number]:
                    best[number] = score, settings
    return [settings for _, settings in best]
