"""Nested, paired cross-validation and the final fit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np
import shapely

from ..core.arrays import Mask
from ..core.job import Job
from ..core.language import tr
from ..core.period import Period
from ..core.subject import Subject
from ..raster.checksum import grid_digest
from ..raster.source import Source, Values
from ..sampling.leakage import GuardedStack, guard
from ..sampling.mapped_area import outline_around
from ..sampling.points import Points
from .accuracy import (
    Training,
    event_tests,
    fold_scores,
    holdout_scores,
    slope_auc,
    slope_spread,
    spreads,
    verdict,
)
from .baseline import FoldTest, auc_estimate, gain_over_slope, slope_at
from .cross_validation_plan import CrossValidationPlan, FoldSettings
from .fitting import Fitted, Recipe, fit_each, learner_named
from .folds import event_splits, single_split
from .model import HeldOut, Model, model_digest
from .selected import before_selection
from .training_table import TrainingTable, training_rows


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    recipe: Recipe = field(default_factory=Recipe)
    folds: FoldSettings = field(default_factory=FoldSettings)
    holdout: float = 0
    """The share of rows for a single random split as well, as in the Polish paper."""
    event: Period | None = None
    admit: str = ""
    """Factors to train on although the leakage guard would refuse them, comma-separated."""


@dataclass(frozen=True, kw_only=True)
class TrainingSet:
    """Rows of cells or of units, and where they came from."""

    name: str
    """The layer of samples or units, for messages."""
    stack: GuardedStack
    rows: TrainingTable
    slope: Values | None
    """At each row, for the baseline."""
    mapped_area: shapely.Geometry
    samples: str = ""
    """The digest of the points, if the rows are those of points."""

    @classmethod
    def of(cls, stack: GuardedStack, points: Points, with_slope: Source, job: Job) -> TrainingSet:
        """`with_slope` is the stack before any of its factors were left out."""
        rows, grid = training_rows(stack, points, job), stack.factors.grid
        return cls(
            name=points.name,
            stack=stack,
            rows=rows,
            slope=slope_at(rows, with_slope, job.quiet),
            mapped_area=points.mapped_area or outline_around(rows.x, rows.y, grid),
            samples=points.digest(grid),
        )


def train_on_samples(
    stack: Source, factors: str, points: Points, settings: TrainSettings, job: Job
) -> tuple[Model, Training]:
    """Train on the comma-separated `factors` of a stack, or on all, at any labelled points.

    A stack that `select` thinned is selected from again inside each fold.
    """
    named = stack.named(factors)
    method, candidates = before_selection(named, job) if settings.folds.count else ("none", None)
    if candidates:
        settings = replace(settings, recipe=replace(settings.recipe, selection=method))
    guarded = guard(
        candidates or named, points.landslides(settings.event), settings.admit, job.part(0, 0.02)
    )
    given = TrainingSet.of(guarded, points, candidates or stack, job.part(0.02, 0.05))
    return train(given, settings, job.part(0.05, 1), named.names if candidates else ())


def train(
    given: TrainingSet, settings: TrainSettings, job: Job, final_factors: Sequence[str] = ()
) -> tuple[Model, Training]:
    """Cross-validate by blocks, at random and by events, then fit to all rows.

    `final_factors` are those that `select` kept, whatever each fold selects.
    """
    rows, grid = given.rows, given.stack.factors.grid
    recipe, count = settings.recipe, settings.folds.count
    layout = CrossValidationPlan.of(rows, grid, settings.folds, recipe.seed, given.name, job)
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
    findings = _findings(given, kept, final, tests, layout, recipe)
    folds = layout.schemes[0].tested_in if count else np.full(len(rows.x), -1)
    return Model(
        learner=recipe.learner,
        factors=kept.factors,
        predictor=final.fit.predictor,
        held_out=_held_out(rows, layout, rest[:count], grid.crs) if count else None,
        record=_origin(given, kept, final) | _record(settings, kept, findings, job),
        training=kept.arrays() | {"folds": folds},
        exports=final.fit.export(),
    ), findings


def _findings(
    given: TrainingSet,
    kept: TrainingTable,
    final: Fitted,
    tests: dict[str, list[tuple[Fitted, Mask]]],
    layout: CrossValidationPlan,
    recipe: Recipe,
) -> Training:
    rows, slope = given.rows, given.slope
    scored = {
        name: [
            FoldTest(rows[test], fit.predict(rows[test]), None if slope is None else slope[test])
            for fit, test in tests.get(name, ())
        ]
        for name in ("spatial", "random", "events", "holdout")
    }
    spatial, random = (
        spreads([fold_scores(test.rows, test.predicted) for test in scored[name]])
        for name in ("spatial", "random")
    )
    of_slope = {
        name: spread for name in ("spatial", "random") if (spread := slope_spread(scored[name]))
    }
    holdout = next(
        (holdout_scores(rows, fit.predict(rows), test) for fit, test in tests["holdout"]), None
    )
    shares = np.bincount(kept.owners, final.fit.importances) / (final.fit.importances.sum() or 1)
    events, fits = event_tests(scored["events"]), [fit for fit, _ in tests.get("spatial", ())]
    findings = Training(
        verdict="",
        learner=tr(learner_named(recipe.learner).title),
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
        blocks_too_small=layout.blocks_too_small,
        layout=layout.describe(),
        variogram=layout.variogram,
        spatial=spatial,
        auc_interval=auc_estimate(scored["spatial"], layout.blocks) if fits else None,
        slope=of_slope or None,
        gain_over_slope=gain_over_slope(scored["spatial"], layout.blocks) if fits else None,
        random=random,
        events=events,
        auc_events=float(np.mean([each.auc for each in events])) if events else None,
        holdout=holdout,
        holdout_slope=next(map(slope_auc, scored["holdout"]), None),
        optimism_gap=random["auc"].mean - spatial["auc"].mean if spatial and random else None,
        fold_hyperparameters=[each.settings for each in fits],
        fold_factors=[[rows.factors[i].name for i in each.factors] for each in fits],
        importances={kept.factors[i].name: float(shares[i]) for i in np.argsort(-shares)},
        class_tables=final.fit.tables,
        triggers=[factor.name for factor in kept.factors if factor.role == "trigger"],
    )
    return replace(findings, verdict=verdict(findings))


def _held_out(
    rows: TrainingTable, layout: CrossValidationPlan, fits: list[Fitted], crs: str
) -> HeldOut:
    ids, first = np.unique(layout.blocks.ids(rows.x, rows.y), return_index=True)
    return HeldOut(
        layout.blocks,
        crs,
        ids,
        layout.schemes[0].lies_in[first],
        [each.fit.predictor for each in fits],
        rows.factors,
        [each.factors for each in fits],
    )


def _origin(given: TrainingSet, kept: TrainingTable, final: Fitted) -> dict[str, Any]:
    """What tells this model, and the ground that it learned from, from any other."""
    grid = given.stack.factors.grid
    subject = Subject(
        model=model_digest(final.fit.predictor, kept.factors, given.rows.arrays().values()),
        factors=[factor.name for factor in kept.factors],
        samples=given.samples,
        grid=grid_digest(grid),
        on_training_ground=True,
        scenario="",
        admitted=[leak.factor for leak in given.stack.admitted],
    )
    return {"subject": asdict(subject), "grid": asdict(grid), "mapped_area": given.mapped_area.wkt}


def _record(
    settings: TrainSettings, rows: TrainingTable, findings: Training, job: Job
) -> dict[str, Any]:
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
