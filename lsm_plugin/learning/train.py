"""Training a model: nested cross-validation, the final fit to all samples, and their findings."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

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
from ..sampling.mapped_area import outline_from_samples
from ..sampling.points import Points
from .accuracy import (
    Training,
    event_tests,
    fold_scores,
    holdout_scores,
    slope_auc,
    slope_spread,
    summarise_folds,
    training_verdict,
)
from .baseline import FoldTest, auc_estimate, gain_over_slope, slope_at
from .cross_validation_plan import CrossValidationPlan, FoldSettings
from .fitting import Recipe, SubsetModel, fit_subsets
from .folds import SplitMasks, event_splits, holdout_split
from .learners.catalogue import CATALOGUE
from .model import HeldOut, Model, model_digest
from .selected_stack import undo_selection
from .training_record import TrainingRecord
from .training_table import TrainingTable, training_rows


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    """The user's choices for training. Model files store the fields by name."""

    recipe: Recipe = field(default_factory=Recipe)
    folds: FoldSettings = field(default_factory=FoldSettings)
    holdout: float = 0
    """The share of the rows, from 0 to 1, to test on in one more random split; 0 skips it."""
    event: Period | None = None
    """When the landslides happened, so that a factor observed after them can be refused."""
    admit: str = ""
    """Factors to train on although the leakage guard would refuse them, comma-separated."""


@dataclass(frozen=True, kw_only=True)
class TrainingSet:
    """A training table of cells or of mapping units, and where it came from."""

    name: str
    """The layer of samples or units, for messages."""
    stack: GuardedStack
    rows: TrainingTable
    slope: Values | None
    """The slope at each row, which the model is compared with; None if the stack has none."""
    mapped_area: shapely.Geometry
    """The ground that was searched for landslides, in the stack's CRS."""
    samples: str = ""
    """The digest of the points, if the rows are those of points."""

    @classmethod
    def of(cls, stack: GuardedStack, points: Points, with_slope: Source, job: Job) -> TrainingSet:
        """Read a stack at labelled points.

        `with_slope` is the stack before any factors were left out, in which slope is looked up.
        """
        rows, grid = training_rows(stack, points, job), stack.factors.grid
        return cls(
            name=points.name,
            stack=stack,
            rows=rows,
            slope=slope_at(rows, with_slope, job.quiet),
            mapped_area=points.mapped_area or outline_from_samples(rows.x, rows.y, grid),
            samples=points.digest(grid),
        )


class _FoldModel(NamedTuple):
    model: SubsetModel
    test: Mask
    """The rows that were held out from it."""


def train_on_samples(
    stack: Source, factors: str, points: Points, settings: TrainSettings, job: Job
) -> tuple[Model, Training]:
    """Train on the comma-separated `factors` of a stack, or on all, at any labelled points.

    If the stack came from `select`, each fold selects again from the full stack, since a selection
    that has seen the test points would flatter the accuracy.
    """
    candidates = stack.select_named_bands(factors)
    final_factors: Sequence[str] = ()
    if settings.folds.count and (selection := undo_selection(candidates, job.quiet)):
        final_factors = candidates.band_names
        stack = candidates = selection.full_stack
        settings = replace(settings, recipe=replace(settings.recipe, selection=selection.method))
    guarded = guard(candidates, points.landslides(settings.event), settings.admit, job.quiet)
    training_set = TrainingSet.of(guarded, points, stack, job.quiet)
    return train(training_set, settings, job, final_factors)


def train(
    training_set: TrainingSet, settings: TrainSettings, job: Job, final_factors: Sequence[str] = ()
) -> tuple[Model, Training]:
    """Cross-validate by blocks, at random and by events, and fit the final model to all rows.

    Parameters
    ----------
    final_factors
        The factors of the final model, if `select` chose them already. Each fold still makes its
        own selection.

    Returns
    -------
    The model, and the findings on its accuracy.
    """
    rows, grid, recipe = training_set.rows, training_set.stack.factors.grid, settings.recipe
    plan = CrossValidationPlan.of(
        rows, grid, settings.folds, seed=recipe.seed, layer=training_set.name, job=job
    )
    schemes = _validation_schemes(rows, plan, settings)
    all_rows = np.ones(len(rows.labels), bool)
    subsets = [all_rows, *(split.train for splits in schemes.values() for split in splits)]
    job.info("Up to {fits:,} models will be fitted.", fits=recipe.fits_per_split * len(subsets))
    models = iter(
        fit_subsets(recipe, rows, subsets, grid, block_metres=plan.blocks.metres, job=job)
    )
    final = next(models)
    fold_models = {
        scheme: [_FoldModel(next(models), split.test) for split in splits]
        for scheme, splits in schemes.items()
    }

    final_rows = rows.with_factors(final.factors)
    wanted = [index for index, factor in enumerate(rows.factors) if factor.name in final_factors]
    if wanted and wanted != final.factors:  # these points select otherwise than `select` did
        final_rows = rows.with_factors(wanted)
        as_tuned = replace(recipe, tuning="none", selection="none", hyperparameters=final.settings)
        (final,) = fit_subsets(
            as_tuned, final_rows, [all_rows], grid, block_metres=0, job=job.quiet
        )

    findings = _findings(
        training_set, recipe, plan, fold_models=fold_models, final=final, final_rows=final_rows
    )
    folds = plan.spatial.test_fold if plan.spatial else np.full(len(rows.labels), -1)
    training_record = TrainingRecord(**final_rows.arrays(), folds=folds)
    model = Model(
        learner=recipe.learner,
        factors=final_rows.factors,
        predictor=final.fit.predictor,
        manifest=_identity(training_set, final_rows, final)
        | _how_trained(settings, final_rows, findings, job),
        held_out=_held_out(rows, plan, [fold.model for fold in fold_models["spatial"]], grid.crs),
        read_training=lambda: training_record,
        exports=final.fit.export(),
    )
    return model, findings


def _validation_schemes(
    rows: TrainingTable, plan: CrossValidationPlan, settings: TrainSettings
) -> dict[str, list[SplitMasks]]:
    seed = settings.recipe.seed
    return {
        "spatial": plan.spatial.splits() if plan.spatial else [],
        "random": plan.random.splits() if plan.random else [],
        "events": event_splits(rows, seed) if settings.folds.count else [],
        "holdout": [holdout_split(rows, settings.holdout, seed)] if settings.holdout else [],
    }


def _findings(
    training_set: TrainingSet,
    recipe: Recipe,
    plan: CrossValidationPlan,
    *,
    fold_models: dict[str, list[_FoldModel]],
    final: SubsetModel,
    final_rows: TrainingTable,
) -> Training:
    rows, slope = training_set.rows, training_set.slope
    tests = {
        scheme: [
            FoldTest(rows[test], model.predict(rows[test]), None if slope is None else slope[test])
            for model, test in folds
        ]
        for scheme, folds in fold_models.items()
    }
    spatial, random = (
        summarise_folds([fold_scores(test.rows, test.predicted) for test in tests[scheme]])
        for scheme in ("spatial", "random")
    )
    slope_alone = {
        scheme: spread
        for scheme in ("spatial", "random")
        if (spread := slope_spread(tests[scheme]))
    }
    holdout = holdout_slope = None
    if tests["holdout"]:
        ((model, test),) = fold_models["holdout"]
        holdout = holdout_scores(rows, model.predict(rows), test)
        holdout_slope = slope_auc(tests["holdout"][0])
    events = event_tests(tests["events"])
    spatial_models = [fold.model for fold in fold_models["spatial"]]
    findings = Training(
        verdict="",
        learner=tr(CATALOGUE[recipe.learner].title),
        hyperparameters=final.settings,
        settings_tried=recipe.settings_tried,
        selection=recipe.selection,
        left_out=[factor.name for factor in rows.factors if factor not in final_rows.factors],
        landslides=rows.landslide_count,
        positives=round(rows.weights[rows.labels].sum()),
        negatives=round(rows.weights[~rows.labels].sum()),
        draws=len(rows.by_draw()),
        folds=len(spatial_models),
        block_metres=plan.blocks.metres if spatial else None,
        blocks_too_small=plan.blocks_too_small,
        layout=plan.describe(),
        variogram=plan.variogram,
        spatial=spatial,
        auc_interval=auc_estimate(tests["spatial"], plan.blocks) if spatial else None,
        slope=slope_alone or None,
        gain_over_slope=gain_over_slope(tests["spatial"], plan.blocks) if spatial else None,
        random=random,
        events=events,
        auc_events=float(np.mean([event.auc for event in events])) if events else None,
        holdout=holdout,
        holdout_slope=holdout_slope,
        optimism_gap=random["auc"].mean - spatial["auc"].mean if spatial and random else None,
        fold_hyperparameters=[model.settings for model in spatial_models],
        fold_factors=[[rows.factors[i].name for i in model.factors] for model in spatial_models],
        importances=_importance_shares(final_rows, final),
        class_tables=final.fit.class_tables,
        triggers=[factor.name for factor in final_rows.factors if factor.role == "trigger"],
    )
    return replace(findings, verdict=training_verdict(findings))


def _importance_shares(rows: TrainingTable, model: SubsetModel) -> dict[str, float]:
    importances = model.fit.importances
    shares = np.bincount(rows.column_factor, importances) / (importances.sum() or 1)
    return {rows.factors[index].name: float(shares[index]) for index in np.argsort(-shares)}


def _held_out(
    rows: TrainingTable, plan: CrossValidationPlan, models: list[SubsetModel], crs: str
) -> HeldOut | None:
    if not plan.spatial:
        return None
    block_ids, first_row = np.unique(plan.blocks.ids(rows.x, rows.y), return_index=True)
    return HeldOut(
        blocks=plan.blocks,
        crs=crs,
        block_ids=block_ids,
        block_folds=plan.spatial.block_fold[first_row],
        predictors=[model.fit.predictor for model in models],
        factors=rows.factors,
        fold_factors=[model.factors for model in models],
    )


def _identity(
    training_set: TrainingSet, final_rows: TrainingTable, final: SubsetModel
) -> dict[str, Any]:
    """The manifest's entries that tell this model, and its training ground, from any other."""
    grid, arrays = training_set.stack.factors.grid, training_set.rows.arrays().values()
    subject = Subject(
        model=model_digest(final.fit.predictor, final_rows.factors, arrays),
        factors=[factor.name for factor in final_rows.factors],
        samples=training_set.samples,
        grid=grid_digest(grid),
        on_training_ground=True,
        scenario="",
        admitted=[leak.factor for leak in training_set.stack.admitted],
    )
    return {
        "subject": asdict(subject),
        "grid": asdict(grid),
        "mapped_area": training_set.mapped_area.wkt,
    }


def _how_trained(
    settings: TrainSettings, rows: TrainingTable, findings: Training, job: Job
) -> dict[str, Any]:
    """The manifest's entries that say how the model was trained, and how well it did."""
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
