"""Compares learners, sampling, factor sets, seeds and block sizes on shared folds."""

from __future__ import annotations

import itertools
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import quote_names
from ..core.resume import resume_folder
from ..core.subject import Subject
from ..learning.baseline import slope_at
from ..learning.fitting import Recipe, refuse_triggers, trigger_names
from ..learning.folds import Folds, blocks_for, event_splits, paired_folds, random_folds
from ..learning.learners.catalogue import CATALOGUE
from ..learning.training_table import TrainingTable, training_rows
from ..raster.checksum import grid_digest
from ..raster.grid import Grid
from ..raster.source import Source
from ..sampling.inventory import Inventory
from ..sampling.leakage import LandslideRecord, guard
from ..sampling.sample import draw_sample
from ..sampling.settings import SampleSettings
from ..vector.features import Features
from .cached_validation import CachedValidation
from .comparison import Comparison, ComparisonRun, summarise
from .factor_sets import FactorSet
from .stable_points import sampling_for

MAX_RUNS = 5000


@dataclass(frozen=True, kw_only=True)
class Design:
    """The choices to combine. The first of each list is the reference for the others."""

    learners: Sequence[str]
    strategies: Sequence[str]
    ratios: Sequence[float]
    """Stable points per landslide."""
    factor_sets: Sequence[FactorSet]
    seeds: Sequence[int]
    block_sizes: Sequence[float]
    """In metres. With 0 the size is chosen."""
    folds: int
    sampling: SampleSettings
    """What all samples share. The strategy, ratio and seed come from the lists."""
    recipe: Recipe
    """What all fits share. The learner, selection and seed come from the lists."""
    admit: str = ""
    """Factors to train on although the leakage guard would refuse them, comma-separated."""

    @property
    def samplings(self) -> list[tuple[str, float]]:
        """Each strategy with each ratio. 'all' takes every cell, and has the ratio 0."""
        return [
            (strategy, ratio)
            for strategy in self.strategies
            for ratio in ([0] if strategy == "all" else self.ratios)
        ]

    @property
    def run_count(self) -> int:
        """The number of combinations."""
        return self._tables * len(self.learners) * len(self.block_sizes)

    @property
    def max_fits(self) -> int:
        """The model fits of the spatial and random folds, with those of the tuning."""
        splits = self.folds * (len(self.block_sizes) + 1)
        fits = sum(replace(self.recipe, learner=name).fits_per_split for name in self.learners)
        return self._tables * splits * fits

    @property
    def _tables(self) -> int:
        return len(self.seeds) * len(self.samplings) * len(self.factor_sets)


@dataclass(frozen=True)
class _SharedFolds:
    """Spatial folds of one block size, in which a block has the same fold in every sample."""

    block_metres: float
    description: str
    by_sample: list[Folds]


def compare(
    stack: Source, inventory: Features, area: Features | None, design: Design, job: Job
) -> tuple[Comparison, Subject]:
    """Cross-validate every combination of the design, by spatial blocks, at random and by events.

    Finished combinations are kept on disk, so a comparison that was interrupted resumes.

    Raises
    ------
    InputError
        If the stack came from `select`, a factor leaks, or there are over MAX_RUNS combinations.
    """
    if any(band.selected for band in stack.bands):
        raise InputError(
            "Layer '{layer}' was thinned by a selection that saw all the landslides. Give the full "
            "stack, and name the method among the factor sets.",
            layer=stack.name,
        )
    design, notes = _without_unfit_learners(design, stack, job)
    if design.run_count > MAX_RUNS:
        raise InputError(
            "That is {count:,} combinations; the limit is {limit:,}. Vary fewer things at once.",
            count=design.run_count,
            limit=MAX_RUNS,
        )
    job.info(
        "{count:,} combinations, and up to {fits:,} fits.",
        count=design.run_count,
        fits=design.max_fits,
    )
    landslides = LandslideRecord.of(
        inventory,
        Inventory.of(inventory, stack.grid, job.quiet),
        design.sampling.event,
        design.sampling.event_field,
    )
    guarded = guard(stack, landslides, design.admit, job.quiet)
    cache = resume_folder("studies", stack.grid, stack.band_names, design.folds)
    # All learners get the same points, and the blend would be held back by fewer.
    sampling = sampling_for(design.learners, design.sampling)
    runs: list[ComparisonRun] = []
    for seed, step in job.each(design.seeds):
        samples = []
        for strategy, ratio in design.samplings:
            settings = replace(sampling, strategy=strategy, ratio=ratio or 1, seed=seed)
            points = draw_sample(stack, inventory, area, settings, job.quiet).points
            samples.append(training_rows(guarded, points, job.quiet))
        shared_folds = [
            _shared_folds(
                samples,
                stack.grid,
                count=design.folds,
                metres=size,
                seed=seed,
                layer=inventory.name,
            )
            for size in design.block_sizes
        ]
        runs += _runs_of_seed(
            design,
            seed,
            samples=samples,
            shared_folds=shared_folds,
            stack=stack,
            cache=cache,
            job=step,
        )
    shutil.rmtree(cache, ignore_errors=True)
    admitted = [leak.factor for leak in guarded.admitted]
    subject = Subject(grid=grid_digest(stack.grid), admitted=admitted)
    return summarise(runs, design.max_fits, notes), subject


def _runs_of_seed(
    design: Design,
    seed: int,
    *,
    samples: Sequence[TrainingTable],
    shared_folds: Sequence[_SharedFolds],
    stack: Source,
    cache: Path,
    job: Job,
) -> Iterator[ComparisonRun]:
    """`samples` has a table for each of the design's samplings."""
    steps = iter(job.split(*[1] * (design.run_count // len(design.seeds))))
    for number, (strategy, ratio) in enumerate(design.samplings):
        rows = samples[number]
        unblocked = [random_folds(rows, design.folds, seed).splits(), event_splits(rows, seed)]
        slope = slope_at(rows, stack, job.quiet)
        for factor_set, learner in itertools.product(design.factor_sets, design.learners):
            recipe = replace(
                design.recipe, learner=learner, selection=factor_set.selection, seed=seed
            )
            validation = CachedValidation(
                recipe=recipe,
                rows=_only(factor_set, rows),
                slope=slope,
                grid=stack.grid,
                folder=cache,
            )
            for folds in shared_folds:
                spatial_splits = folds.by_sample[number].splits()
                # Random and event splits do not depend on the block size, so they are run once.
                if folds is shared_folds[0]:
                    spatial, random, by_event = validation.scores(
                        [spatial_splits, *unblocked], folds.block_metres, next(steps)
                    )
                else:
                    (spatial,) = validation.scores(
                        [spatial_splits], folds.block_metres, next(steps)
                    )
                yield ComparisonRun(
                    learner=learner,
                    strategy=strategy,
                    ratio=ratio,
                    factors=factor_set.name,
                    seed=seed,
                    block_metres=folds.block_metres,
                    layout=folds.description,
                    spatial=spatial.scores,
                    random=random.scores,
                    optimism_gap=random.scores["auc"].mean - spatial.scores["auc"].mean,
                    roc=spatial.roc,
                    events=by_event.event_tests,
                    auc_events=by_event.auc_events,
                    auc_slope=spatial.auc_slope,
                )


def _without_unfit_learners(design: Design, stack: Source, job: Job) -> tuple[Design, list[str]]:
    """Drop the learners that cannot take the design's triggers, with a sentence on each."""
    used = {name for factor_set in design.factor_sets for name in factor_set.factors}
    bands = [band for band in stack.bands if band.name in used]
    if not (triggers := trigger_names(bands)):
        return design, []
    able = [name for name in design.learners if CATALOGUE[name].takes_triggers]
    if not able:
        refuse_triggers(design.learners[0], bands)
    notes = [
        tr(
            "{learner} is left out, since it cannot promise that more of a trigger never makes "
            "ground safer. To compare it too, use factor sets without {triggers}.",
            learner=tr(CATALOGUE[name].title),
            triggers=quote_names(triggers),
        )
        for name in design.learners
        if name not in able
    ]
    for note in notes:
        job.info("{verdict}", verdict=note)
    return replace(design, learners=able), notes


def _only(factor_set: FactorSet, rows: TrainingTable) -> TrainingTable:
    indices = [
        index for index, factor in enumerate(rows.factors) if factor.name in factor_set.factors
    ]
    if not indices:
        raise InputError(
            "No factor of the set '{name}' varies. Leave the set out.", name=factor_set.name
        )
    return rows.with_factors(indices)


def _shared_folds(
    samples: Sequence[TrainingTable],
    grid: Grid,
    *,
    count: int,
    metres: float,
    seed: int,
    layer: str,
) -> _SharedFolds:
    """Assign folds to the points of all samples together, and then hand each sample its own."""
    pooled = TrainingTable.concatenate([rows.with_factors([]) for rows in samples])
    sample_of_row = np.repeat(np.arange(len(samples)), [len(rows.labels) for rows in samples])
    # Group numbers start anew in each sample, so they are made distinct.
    pooled = replace(pooled, groups=pooled.groups * len(samples) + sample_of_row)
    blocks = blocks_for(samples[0], grid, count, metres)
    pooled_folds = paired_folds(
        pooled, blocks, count, automatic_size=not metres, seed=seed, layer=layer
    )[0]
    by_sample = []
    for number, rows in enumerate(samples):
        in_sample = sample_of_row == number
        folds = replace(
            pooled_folds,
            test_fold=pooled_folds.test_fold[in_sample],
            block_fold=pooled_folds.block_fold[in_sample],
        )
        if not folds.has_both_labels_in_every_fold(rows.labels):
            raise InputError(
                "With one of the strategies, a fold of layer '{layer}' has no landslides or no "
                "stable points. Use smaller blocks or fewer folds.",
                layer=layer,
            )
        by_sample.append(folds)
    return _SharedFolds(blocks.metres, pooled_folds.describe(blocks), by_sample)
