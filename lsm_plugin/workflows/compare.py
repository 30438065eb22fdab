"""Learners, sampling, factor sets, seeds and block sizes, against each other on shared folds."""

from __future__ import annotations

import itertools
import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Mask
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed
from ..core.resume import digest, resume_folder, write_whole
from ..core.subject import Subject
from ..learning.accuracy import event_tests, fold_scores, slope_auc
from ..learning.baseline import FoldTest, slope_at
from ..learning.fitting import Recipe, fit_each, learner_named, refuse_triggers, trigger_names
from ..learning.folds import Folds, blocks_for, event_splits, paired_folds, random_folds
from ..learning.training_table import TrainingTable, training_rows
from ..raster.checksum import grid_digest
from ..raster.grid import Grid
from ..raster.source import Source, Values
from ..sampling.inventory import Inventory
from ..sampling.leakage import Landslides, guard
from ..sampling.sample import SampleSettings, draw_sample, for_learner
from ..stats.metrics import roc_points
from ..vector.features import Features
from .comparison import Comparison, ComparisonRun, summarise
from .factor_sets import FactorSet

MAX_TRIALS = 5000


@dataclass(frozen=True, kw_only=True)
class Design:
    """The first of each list is the reference, from which the others vary."""

    learners: Sequence[str]
    strategies: Sequence[str]
    ratios: Sequence[float]
    factor_sets: Sequence[FactorSet]
    seeds: Sequence[int]
    block_sizes: Sequence[float]
    """0 chooses the size."""
    folds: int
    sampling: SampleSettings
    recipe: Recipe
    admit: str = ""
    """Factors to train on although the leakage guard would refuse them, comma-separated."""

    @property
    def samplings(self) -> list[tuple[str, float]]:
        """'all' has the ground's own ratio."""
        return [(s, r) for s in self.strategies for r in ([0] if s == "all" else self.ratios)]


def compare(
    stack: Source, inventory: Features, area: Features | None, design: Design, job: Job
) -> tuple[Comparison, Subject]:
    """Cross-validate every combination of the design, and say what the study is about."""
    if any(band.selected for band in stack.bands):
        raise InputError(
            "Layer '{layer}' was thinned by a selection that saw all the landslides. Give the full "
            "stack, and name the method among the factor sets.",
            layer=stack.name,
        )
    design, notes = _without_unfit_learners(design, stack, job)
    lists = (
        design.seeds,
        design.samplings,
        design.factor_sets,
        design.learners,
        design.block_sizes,
    )
    total = int(np.prod([len(each) for each in lists]))
    if total > MAX_TRIALS:
        raise InputError(
            "That is {count:,} combinations; the limit is {limit:,}. Vary fewer things at once.",
            count=total,
            limit=MAX_TRIALS,
        )
    splits = (
        design.folds
        * (len(design.block_sizes) + 1)
        * total
        // len(design.block_sizes)
        // len(design.learners)
    )
    fits = splits * sum(
        replace(design.recipe, learner=name).fits_per_split for name in design.learners
    )
    job.info("{count:,} combinations, and up to {fits:,} fits.", count=total, fits=fits)
    landslides = Landslides.of(
        inventory,
        Inventory.of(inventory, stack.grid, job),
        design.sampling.event,
        design.sampling.event_field,
    )
    guarded = guard(stack, landslides, design.admit, job.quiet)
    folder, trials = (
        resume_folder("studies", stack.grid, stack.names, design.folds),
        list[ComparisonRun](),
    )
    # All learners get the same points, and the blend would be held back by fewer.
    sampling = for_learner(design.sampling, "auto" if "auto" in design.learners else "")
    for seed in design.seeds:
        step = job.part(len(trials) / total, len(trials) / total)
        samples = [
            training_rows(
                guarded,
                draw_sample(
                    stack,
                    inventory,
                    area,
                    replace(sampling, strategy=s, ratio=r or 1, seed=seed),
                    step,
                ).points,
                step,
            )
            for s, r in design.samplings
        ]
        layouts = [
            _shared_folds(samples, stack.grid, design.folds, size, seed, inventory.name)
            for size in design.block_sizes
        ]
        for number, (rows, (strategy, ratio)) in enumerate(
            zip(samples, design.samplings, strict=True)
        ):
            # These do not depend on the block size, and are run once.
            blockless = [random_folds(rows, design.folds, seed).splits(), event_splits(rows, seed)]
            slope = slope_at(rows, stack, step)
            for chosen, learner in itertools.product(design.factor_sets, design.learners):
                recipe = replace(
                    design.recipe, learner=learner, selection=chosen.selection, seed=seed
                )
                kept, shared = _keeping(rows, chosen), list[dict[str, Any]]()
                for metres, layout, folds in layouts:
                    part = job.part(len(trials) / total, (len(trials) + 1) / total)
                    schemes = [folds[number].splits(), *([] if shared else blockless)]
                    spatial, *rest = _validated(
                        recipe, kept, slope, schemes, stack.grid, metres, folder, part
                    )
                    shared = shared or rest
                    trials.append(
                        ComparisonRun.of(
                            learner,
                            strategy,
                            ratio,
                            chosen.name,
                            seed,
                            metres,
                            layout,
                            spatial,
                            *shared,
                        )
                    )
    shutil.rmtree(folder, ignore_errors=True)
    admitted = [leak.factor for leak in guarded.admitted]
    return summarise(trials, fits, notes), Subject(grid=grid_digest(stack.grid), admitted=admitted)


def _without_unfit_learners(design: Design, stack: Source, job: Job) -> tuple[Design, list[str]]:
    """Less the learners that cannot take the study's triggers, with a sentence on each."""
    used = {name for chosen in design.factor_sets for name in chosen.factors}
    bands = [band for band in stack.bands if band.name in used]
    if not (triggers := trigger_names(bands)):
        return design, []
    able = [name for name in design.learners if learner_named(name).takes_triggers]
    if not able:
        refuse_triggers(design.learners[0], bands)
    notes = [
        tr(
            "{learner} is left out, since it cannot promise that more of a trigger never makes "
            "ground safer. To compare it too, use factor sets without {triggers}.",
            learner=tr(learner_named(name).title),
            triggers=listed(triggers),
        )
        for name in design.learners
        if name not in able
    ]
    for note in notes:
        job.info("{verdict}", verdict=note)
    return replace(design, learners=able), notes


def _keeping(rows: TrainingTable, chosen: FactorSet) -> TrainingTable:
    indices = [index for index, factor in enumerate(rows.factors) if factor.name in chosen.factors]
    if not indices:
        raise InputError(
            "No factor of the set '{name}' varies. Leave the set out.", name=chosen.name
        )
    return rows.keeping(indices)


def _shared_folds(
    samples: Sequence[TrainingTable], grid: Grid, count: int, metres: float, seed: int, layer: str
) -> tuple[float, str, list[Folds]]:
    """Each block is in the same fold for every sample."""
    everything = TrainingTable.joined([rows.keeping([]) for rows in samples])
    owner = np.repeat(np.arange(len(samples)), [len(rows.labels) for rows in samples])
    everything = replace(everything, groups=everything.groups * len(samples) + owner)
    blocks = blocks_for(samples[0], grid, count, metres)
    shared = paired_folds(everything, blocks, count, not metres, seed, layer)[0]
    folds = [
        replace(shared, tested_in=shared.tested_in[owner == n], lies_in=shared.lies_in[owner == n])
        for n in range(len(samples))
    ]
    if not all(each.usable(rows.labels) for each, rows in zip(folds, samples, strict=True)):
        raise InputError(
            "With one of the strategies, a fold of layer '{layer}' has no landslides or no stable "
            "points. Use smaller blocks or fewer folds.",
            layer=layer,
        )
    return blocks.metres, shared.describe(blocks), folds


def _validated(
    recipe: Recipe,
    rows: TrainingTable,
    slope: Values | None,
    schemes: Sequence[Sequence[tuple[Mask, Mask]]],
    grid: Grid,
    metres: float,
    folder: Path,
    job: Job,
) -> list[dict[str, Any]]:
    """Each scheme's fold scores and mean ROC curve, kept on disk for resuming."""
    splits = [split for scheme in schemes for split in scheme]
    arrays = (*rows.arrays().values(), slope, *itertools.chain(*splits))
    key = digest(asdict(recipe), rows.factors, metres, job.provenance.get("version"), *arrays)
    path = folder / f"{key}.json"
    try:
        found = json.loads(path.read_bytes())
        job.info(
            "Resuming: one combination with {learner} was done before.", learner=recipe.learner
        )
    except (FileNotFoundError, ValueError):
        fits = fit_each(recipe, rows, [training for training, _ in splits], grid, metres, job)
        tests = (
            FoldTest(rows[test], fit.predict(rows[test]), None if slope is None else slope[test])
            for fit, (_, test) in zip(fits, splits, strict=True)
        )
        found = [_scored(list(itertools.islice(tests, len(scheme)))) for scheme in schemes]
        write_whole(path, json.dumps(found).encode())
    return found


def _scored(tests: Sequence[FoldTest]) -> dict[str, Any]:
    curves = [roc_points(test.rows.labels, test.predicted, test.rows.weights) for test in tests]
    dated = [test for test in tests if test.rows.events.max() >= 0]
    of_slope = [area for test in tests if (area := slope_auc(test)) is not None]
    return {
        "folds": [fold_scores(test.rows, test.predicted) for test in tests],
        "auc_slope": float(np.mean(of_slope)) if of_slope else None,
        "roc": np.mean(curves, axis=0).round(4).tolist() if tests else [],
        "events": [asdict(each) for each in event_tests(dated)],
    }
