"""Nested, paired cross-validation and the final fit."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from ..core import choices
from ..core.errors import InputError
from ..core.executor import in_order
from ..core.job import Job
from ..core.period import Period
from ..raster.source import Source
from ..sampling.leakage import refuse_leaks
from ..sampling.points import Points
from ..stats.blocks import Blocks
from .accuracy import Training, fold_scores, spreads, verdict
from .factors import Encoder
from .folds import Folds, blocks_for, random_folds, spatial_folds
from .learner import Fit, Learner, Settings, susceptibility
from .model import HeldOut, Model
from .rows import Rows, read_rows
from .search import best_settings, candidates, inner_splits

SMALLEST_BLOCK = 50  # metres; less is a size in kilometres
SMALLEST_SCATTERED = 2000  # metres; smaller scattered blocks score like a random split
TINY_BLOCK = 5  # cells
DRAWS_IN_A_FOLD = 4  # more steady the final map, but barely change a fold's AUC


@dataclass(frozen=True, kw_only=True)
class TrainSettings:
    learner: str = "xgboost"
    tuning: str = "random"
    hyperparameters: Settings = field(default_factory=dict)
    """Held fixed; a search varies only the others."""
    search_settings: int = choices.SEARCH_SETTINGS
    inner_folds: str = "spatial"
    folds: int = choices.FOLDS
    block_metres: float = 0
    """0 chooses the size."""
    event: Period | None = None
    seed: int = choices.SEED


def learner_named(name: str) -> Learner:
    # Each library takes about a second to import.
    if name == "xgboost":
        from .boosting import Boosting

        return Boosting()
    from .logistic import Logistic

    return Logistic()


def train(
    stack: Source, points: Points, settings: TrainSettings, job: Job
) -> tuple[Model, Training]:
    for event in dict.fromkeys(filter(None, (settings.event, points.event))) or (None,):
        refuse_leaks(stack, event, job)
    learner, count, seed = learner_named(settings.learner), settings.folds, settings.seed
    learner.check(settings.hyperparameters)
    rows, encoder = read_rows(stack, points, job.part(0, 0.05))
    blocks = blocks_for(rows, stack.grid, count or choices.FOLDS, settings.block_metres)
    schemes = _paired_folds(rows, blocks, settings, points.name) if count else []
    if count and blocks.metres < TINY_BLOCK * max(stack.grid.cell_metres):
        job.warn(
            "Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as "
            "optimistic as the random one. The block size is in metres.",
            size=blocks.metres,
        )
    layout = ""
    if count:
        parts = "regions" if schemes[0].regions else "folds"
        layout = f"{count} {parts} of {blocks.metres:,.0f} m blocks"
        job.info("Validating on {layout}.", layout=layout)

    # The final fit, then the spatial folds, then the random ones.
    everything = np.ones(len(rows.labels), bool)
    splits = [(everything, ~everything), *(s.split(k) for s in schemes for k in range(count))]
    options = [learner.defaults | settings.hyperparameters]
    if settings.tuning == "random":
        options = candidates(learner, settings.hyperparameters, settings.search_settings, seed)
    chosen, searched = options * len(splits), 0.05
    if len(options) > 1:
        job.info("Trying {count} settings inside each fold.", count=len(options))
        spatial, searched = settings.inner_folds == "spatial", 0.85
        inner = [inner_splits(rows[t], stack.grid, blocks.metres, spatial, seed) for t, _ in splits]
        chosen = best_settings(learner, inner, options, seed, job.part(0.05, searched))

    def fit(number: int) -> tuple[Fit, dict[str, float]]:
        training, test = (rows[side] for side in splits[number])
        draws = training.by_draw()[: DRAWS_IN_A_FOLD if number else None]
        fitted = learner.fit(draws, chosen[number], seed, job)
        if not number:
            return fitted, {}
        scores = fold_scores(test, susceptibility(fitted.predictor, test.table.T))
        return Fit(fitted.predictor, fitted.importances), scores

    fits, scores = zip(*in_order(fit, range(len(splits)), job.part(searched, 1)), strict=True)
    findings = _findings(
        learner, rows, encoder, blocks, layout, fits[0], scores[1:], chosen, len(options)
    )
    held_out = None
    if count:
        ids, first = np.unique(blocks.ids(rows.x, rows.y), return_index=True)
        predictors = [each.predictor for each in fits[1 : count + 1]]
        held_out = HeldOut(blocks, stack.grid.crs, ids, schemes[0].lies_in[first], predictors)
    return Model(
        learner=settings.learner,
        factors=encoder.factors,
        predictor=fits[0].predictor,
        held_out=held_out,
        record=_record(settings, rows, findings, job),
        training={
            **asdict(rows),
            "folds": schemes[0].tested_in if count else np.full(len(rows.x), -1),
        },
        exports=fits[0].export(),
    ), findings


def _paired_folds(rows: Rows, blocks: Blocks, settings: TrainSettings, layer: str) -> list[Folds]:
    count, seed = settings.folds, settings.seed
    if count == 1:
        raise InputError("One fold tests nothing. Give 2 or more, or 0 to skip validation.")
    schemes = [spatial_folds(rows, blocks, count, seed), random_folds(rows, count, seed)]
    if 0 < settings.block_metres < SMALLEST_BLOCK:
        raise InputError(
            "Blocks of {size:g} m would make the spatial folds random. The block size is in "
            "metres.",
            size=settings.block_metres,
        )
    if not settings.block_metres and blocks.metres < SMALLEST_SCATTERED:
        regions = spatial_folds(rows, blocks, count, seed, regions=True)
        schemes[0] = regions if regions.usable(rows.labels) else schemes[0]
    if not all(scheme.usable(rows.labels) for scheme in schemes):
        raise InputError(
            "The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in "
            "{groups:,} groups, which leaves one of {count} folds without landslides or without "
            "stable points. Use smaller blocks, fewer folds or another group field.",
            layer=layer,
            blocks=len(np.unique(blocks.ids(rows.x, rows.y)[rows.labels])),
            size=blocks.metres,
            groups=len(np.unique(rows.groups[rows.labels])),
            count=count,
        )
    return schemes


def _findings(
    learner: Learner,
    rows: Rows,
    encoder: Encoder,
    blocks: Blocks,
    layout: str,
    final: Fit,
    scores: tuple[dict[str, float], ...],
    chosen: list[Settings],
    tried: int,
) -> Training:
    count = len(scores) // 2
    spatial, random = spreads(scores[:count]), spreads(scores[count:])
    shares = np.bincount(encoder.owners, final.importances) / (final.importances.sum() or 1)
    triggers = [factor.name for factor in encoder.factors if factor.role == "trigger"]
    positives = round(rows.weights[rows.labels].sum())
    return Training(
        verdict=verdict(spatial, random, layout, positives, triggers),
        learner=learner.title,
        hyperparameters=chosen[0],
        settings_tried=tried,
        positives=positives,
        negatives=round(rows.weights[~rows.labels].sum()),
        draws=len(rows.by_draw()),
        folds=count,
        block_metres=blocks.metres if count else None,
        layout=layout,
        spatial=spatial,
        random=random,
        optimism_gap=random["auc"].mean - spatial["auc"].mean if spatial and random else None,
        fold_hyperparameters=chosen[1 : count + 1],
        importances={encoder.factors[i].name: float(shares[i]) for i in np.argsort(-shares)},
        triggers=triggers,
    )


def _record(settings: TrainSettings, rows: Rows, findings: Training, job: Job) -> dict[str, Any]:
    return {
        "scaling": {
            "minimum": rows.table.min(axis=0).tolist(),
            "maximum": rows.table.max(axis=0).tolist(),
        },
        "settings": asdict(settings) | {"event": str(settings.event or "")},
        "hyperparameters": findings.hyperparameters,
        "seed": settings.seed,
        "accuracy": asdict(findings),
        "importances": findings.importances,
        "provenance": job.provenance,
    }
