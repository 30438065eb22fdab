"""Nested, paired cross-validation and the final fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from ..core.job import Job
from ..core.language import say
from ..core.period import Period
from ..raster.grid import Grid
from ..raster.source import Source
from ..sampling.leakage import refuse_leaks
from ..sampling.points import Points
from .accuracy import Training, event_tests, fold_scores, holdout_scores, spreads, verdict
from .fitting import Fitted, Mask, Recipe, fit_each, learner_named
from .folds import event_splits, single_split
from .layout import FoldSettings, Layout
from .model import HeldOut, Model
from .rows import Rows, read_rows
from .selected import before_selection


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    recipe: Recipe = field(default_factory=Recipe)
    folds: FoldSettings = field(default_factory=FoldSettings)
    holdout: float = 0
    """The share of rows for a single random split as well, as in the Polish paper."""
    event: Period | None = None


def train(
    stack: Source, points: Points, settings: TrainSettings, job: Job
) -> tuple[Model, Training]:
    method, chosen_from = before_selection(stack, job) if settings.folds.count else ("none", None)
    if chosen_from:
        settings = replace(settings, recipe=replace(settings.recipe, selection=method))
    for event in dict.fromkeys(filter(None, (settings.event, points.event))) or (None,):
        refuse_leaks(chosen_from or stack, event, job)
    rows = read_rows(chosen_from or stack, points, job.part(0, 0.05))
    final_factors = stack.names if chosen_from else ()
    return train_rows(rows, stack.grid, settings, points.name, job.part(0.05, 1), final_factors)


def train_rows(
    rows: Rows,
    grid: Grid,
    settings: TrainSettings,
    layer: str,
    job: Job,
    final_factors: Sequence[str] = (),
) -> tuple[Model, Training]:
    """`final_factors` are those that `select` kept, whatever each fold selects."""
    recipe, count = settings.recipe, settings.folds.count
    layout = Layout.of(rows, grid, settings.folds, recipe.seed, layer, job)
    splits: dict[str, list[tuple[Mask, Mask]]] = {
        name: scheme.splits()
        for name, scheme in zip(("spatial", "random"), layout.schemes, strict=False)
    }
    splits["events"] = event_splits(rows, recipe.seed) if count else []
    splits["holdout"] = (
        [single_split(rows, settings.holdout, recipe.seed)] if settings.holdout else []
    )
    subsets = [np.ones(len(rows.labels), bool), *(s for each in splits.values() for s, _ in each)]
    job.info("Up to {fits:,} fits.", fits=recipe.fits_per_split * len(subsets))
    final, *rest = fit_each(recipe, rows, subsets, grid, layout.blocks.metres, job.part(0, 0.97))
    fitted = iter(rest)
    tests = {name: [(next(fitted), test) for _, test in each] for name, each in splits.items()}

    kept = rows.keeping(final.factors)
    own = [index for index, factor in enumerate(rows.factors) if factor.name in final_factors]
    if own and own != final.factors:  # these points choose otherwise than `select` did
        kept = rows.keeping(own)
        plain = replace(recipe, tuning="none", selection="none", hyperparameters=final.settings)
        (final,) = fit_each(plain, kept, subsets[:1], grid, 0, job.part(0.97, 1))
    findings = _findings(rows, kept, final, tests, layout, recipe)
    folds = layout.schemes[0].tested_in if count else np.full(len(rows.x), -1)
    return Model(
        learner=recipe.learner,
        factors=kept.factors,
        predictor=final.fit.predictor,
        held_out=_held_out(rows, layout, rest[:count], grid) if count else None,
        record=_record(settings, kept, findings, job),
        training=kept.arrays() | {"folds": folds},
        exports=final.fit.export(),
    ), findings


def _findings(
    rows: Rows,
    kept: Rows,
    final: Fitted,
    tests: dict[str, list[tuple[Fitted, Mask]]],
    layout: Layout,
    recipe: Recipe,
) -> Training:
    def predicted(name: str) -> list[tuple[Rows, Any]]:
        return [(rows[test], fit.predict(rows[test])) for fit, test in tests.get(name, ())]

    spatial, random = (
        spreads([fold_scores(*pair) for pair in predicted(name)]) for name in ("spatial", "random")
    )
    holdout = next(
        (holdout_scores(rows, fit.predict(rows), test) for fit, test in tests["holdout"]), None
    )
    shares = np.bincount(kept.owners, final.fit.importances) / (final.fit.importances.sum() or 1)
    events, fits = event_tests(predicted("events")), [fit for fit, _ in tests.get("spatial", ())]
    findings = Training(
        verdict="",
        learner=say(learner_named(recipe.learner).title),
        hyperparameters=final.settings,
        settings_tried=recipe.settings_tried,
        selection=recipe.selection,
        left_out=[factor.name for factor in rows.factors if factor not in kept.factors],
        landslides=len(np.unique(rows.groups[rows.labels])),
        positives=round(rows.weights[rows.labels].sum()),
        negatives=round(rows.weights[~rows.labels].sum()),
        draws=len(rows.by_draw()),
        folds=len(fits),
        block_metres=layout.blocks.metres if fits else None,
        layout=layout.describe(),
        variogram=layout.variogram,
        spatial=spatial,
        random=random,
        events=events,
        auc_events=float(np.mean([each.auc for each in events])) if events else None,
        holdout=holdout,
        optimism_gap=random["auc"].mean - spatial["auc"].mean if spatial and random else None,
        fold_hyperparameters=[each.settings for each in fits],
        fold_factors=[[rows.factors[i].name for i in each.factors] for each in fits],
        importances={kept.factors[i].name: float(shares[i]) for i in np.argsort(-shares)},
        class_tables=final.fit.tables,
        triggers=[factor.name for factor in kept.factors if factor.role == "trigger"],
    )
    return replace(findings, verdict=verdict(findings))


def _held_out(rows: Rows, layout: Layout, fits: list[Fitted], grid: Grid) -> HeldOut:
    ids, first = np.unique(layout.blocks.ids(rows.x, rows.y), return_index=True)
    return HeldOut(
        layout.blocks,
        grid.crs,
        ids,
        layout.schemes[0].lies_in[first],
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
