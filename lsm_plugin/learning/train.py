"""Nested, paired cross-validation and the final fit."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from ..core import choices
from ..core.job import Job
from ..core.period import Period
from ..raster.grid import Grid
from ..raster.source import Source
from ..sampling.leakage import refuse_leaks
from ..sampling.points import Points
from ..stats.blocks import Blocks
from .accuracy import Training, fold_scores, holdout_scores, spreads, verdict
from .fitting import Fitted, Recipe, fit_each, learner_named
from .folds import Folds, blocks_for, paired_folds, single_split
from .model import HeldOut, Model
from .rows import Rows, read_rows
from .selected import before_selection

TINY_BLOCK = 5  # cells


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    recipe: Recipe = field(default_factory=Recipe)
    folds: int = choices.FOLDS
    block_metres: float = 0
    """0 chooses the size."""
    holdout: float = 0
    """The share of rows for a single random split as well, as in the Polish paper."""
    event: Period | None = None


def train(
    stack: Source, points: Points, settings: TrainSettings, job: Job
) -> tuple[Model, Training]:
    recipe, count, grid = settings.recipe, settings.folds, stack.grid
    method, chosen_from = before_selection(stack, job) if count else ("none", None)
    if chosen_from:
        recipe = replace(recipe, selection=method)
    for event in dict.fromkeys(filter(None, (settings.event, points.event))) or (None,):
        refuse_leaks(chosen_from or stack, event, job)
    rows = read_rows(chosen_from or stack, points, job.part(0, 0.05))
    blocks = blocks_for(rows, grid, count or choices.FOLDS, settings.block_metres)
    schemes = (
        paired_folds(rows, blocks, count, not settings.block_metres, recipe.seed, points.name)
        if count
        else []
    )
    layout = schemes[0].describe(blocks) if count else ""
    if count and blocks.metres < TINY_BLOCK * max(grid.cell_metres):
        job.warn(
            "Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as "
            "optimistic as the random one.",
            size=blocks.metres,
        )
    splits = [scheme.split(fold) for scheme in schemes for fold in range(count)]
    if settings.holdout:
        splits.append(single_split(rows, settings.holdout, recipe.seed))
    job.info(
        "Up to {fits:,} fits, validated on {layout}.",
        fits=recipe.fits_per_split * (len(splits) + 1),
        layout=layout or "nothing",
    )
    subsets = [np.ones(len(rows.labels), bool), *(training for training, _ in splits)]
    final, *fits = fit_each(recipe, rows, subsets, grid, blocks.metres, job.part(0.05, 0.97))
    kept = rows.keeping(final.factors)
    own = [index for index, factor in enumerate(rows.factors) if factor.name in stack.names]
    if chosen_from and own != final.factors:  # these points choose otherwise than `select` did
        kept = rows.keeping(own)
        plain = replace(recipe, tuning="none", selection="none", hyperparameters=final.settings)
        (final,) = fit_each(plain, kept, subsets[:1], grid, 0, job.part(0.97, 1))
    scores = [
        fold_scores(rows[test], f.predict(rows[test]))
        for f, (_, test) in zip(fits[: 2 * count], splits, strict=False)
    ]
    spatial, random = spreads(scores[:count]), spreads(scores[count:])
    holdout = (
        holdout_scores(rows, fits[-1].predict(rows), splits[-1][1]) if settings.holdout else None
    )
    shares = np.bincount(kept.owners, final.fit.importances) / (final.fit.importances.sum() or 1)
    triggers = [factor.name for factor in kept.factors if factor.role == "trigger"]
    positives = len(np.unique(rows.groups[rows.labels]))
    findings = Training(
        verdict=verdict(spatial, random, holdout, layout, positives, triggers),
        learner=learner_named(recipe.learner).title,
        hyperparameters=final.settings,
        settings_tried=recipe.settings_tried,
        selection=recipe.selection,
        left_out=[factor.name for factor in rows.factors if factor not in kept.factors],
        positives=round(rows.weights[rows.labels].sum()),
        negatives=round(rows.weights[~rows.labels].sum()),
        draws=len(rows.by_draw()),
        folds=count,
        block_metres=blocks.metres if count else None,
        layout=layout,
        spatial=spatial,
        random=random,
        holdout=holdout,
        optimism_gap=random["auc"].mean - spatial["auc"].mean if spatial and random else None,
        fold_hyperparameters=[each.settings for each in fits[:count]],
        fold_factors=[[rows.factors[i].name for i in each.factors] for each in fits[:count]],
        importances={kept.factors[i].name: float(shares[i]) for i in np.argsort(-shares)},
        class_tables=final.fit.tables,
        triggers=triggers,
    )
    held_out = _held_out(rows, blocks, schemes[0], fits[:count], grid) if count else None
    return Model(
        learner=recipe.learner,
        factors=kept.factors,
        predictor=final.fit.predictor,
        held_out=held_out,
        record=_record(settings, kept, findings, job),
        training=kept.arrays()
        | {"folds": schemes[0].tested_in if count else np.full(len(rows.x), -1)},
        exports=final.fit.export(),
    ), findings


def _held_out(rows: Rows, blocks: Blocks, folds: Folds, fits: list[Fitted], grid: Grid) -> HeldOut:
    ids, first = np.unique(blocks.ids(rows.x, rows.y), return_index=True)
    return HeldOut(
        blocks,
        grid.crs,
        ids,
        folds.lies_in[first],
        [each.fit.predictor for each in fits],
        rows.factors,
        [each.factors for each in fits],
    )


def _record(settings: TrainSettings, rows: Rows, findings: Training, job: Job) -> dict[str, Any]:
    return {
        "scaling": {
            "minimum": rows.table.min(axis=0).tolist(),
            "maximum": rows.table.max(axis=0).tolist(),
        },
        "settings": asdict(settings) | {"event": str(settings.event or "")},
        "hyperparameters": findings.hyperparameters,
        "seed": settings.recipe.seed,
        "accuracy": asdict(findings),
        "importances": findings.importances,
        "provenance": job.provenance,
    }
