"""How much the map would differ had other ground been sampled."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.executor import in_order
from ..core.job import Job
from ..core.language import tr
from ..learning.factors import Encoder
from ..learning.fitting import DRAWS_IN_A_FOLD, learner_named
from ..learning.folds import blocks_for
from ..learning.learner import Predictor, susceptibility
from ..learning.model import Model
from ..learning.monotone import as_trained
from ..learning.training_table import TrainingTable, model_rows
from ..raster import quantities
from ..raster.bands import Band
from ..raster.classes import CLASSES, HIGH
from ..raster.distribution import distribution
from ..raster.grid import Grid, Window
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from ..sampling.points import Points
from ..trees.ensemble import Committee
from .cells import over_cells, require_mapped_cells
from .classify import breaks_of

SURE = 0.9  # of the models
COMMITTEE, LEVELS = 25, 256


@dataclass(frozen=True)
class ClassDoubt:
    cells: int
    spread: float | None
    agreement: float | None


@dataclass(frozen=True, kw_only=True)
class Uncertainty:
    result_kind: ClassVar[str] = "uncertainty"

    verdict: str
    models: int
    block_metres: float
    breaks: list[float]
    spread: float
    agreement: float
    """With `spread`, the mean over the cells."""
    undecided: float
    """The share of cells that under 90% of the models put on one side of High."""
    classes: list[ClassDoubt]


def uncertainty(
    model: Model,
    stack: Source,
    points: Points,
    count: int,
    breaks: Sequence[float],
    seed: int,
    paths: Sequence[Path | None],
    job: Job,
) -> Uncertainty:
    """`paths` are for the spread, the agreement and the share of models that say High."""
    encoder = Encoder.of(model.factors, stack)
    rows = model_rows(encoder, points, job.part(0, 0.02))
    trained = {row.tobytes() for row in model.training["table"]}
    if np.mean([row.tobytes() in trained for row in rows.table[rows.labels]]) < 0.5:
        raise InputError(
            "The model was not trained on the samples of layer '{layer}' with this stack. Give "
            "the ones that it was trained on.",
            layer=points.name,
        )
    metres = model.held_out.blocks.metres if model.held_out else 0
    members, metres = _refitted(model, rows, stack.grid, metres, count, seed, job.part(0.02, 0.4))
    if not breaks:

        def mapped(tile: Window) -> tuple[Values, None]:
            return over_cells(encoder, tile, lambda c: susceptibility(model.predictor, c), 1, job)[
                0
            ], None

        histogram = distribution(mapped, stack.grid, job.part(0.4, 0.45), bands=len(model.factors))
        require_mapped_cells(len(histogram.counts), stack.name)
        breaks = breaks_of(histogram, "jenks", stack.name)
    limits = np.array(breaks, np.float32)[:, None, None]

    together = _in_committees(members)

    def doubt(columns: Values) -> Values:
        parts = [susceptibility(each, columns) for each in (model.predictor, *together)]
        values = np.vstack(parts)
        classes = (values > limits).sum(axis=0, dtype=np.uint8)
        votes = [(classes[1:] == classes[0]).mean(axis=0), (classes[1:] >= HIGH - 1).mean(axis=0)]
        return np.array([values[1:].std(axis=0, ddof=1), *votes, classes[0]], np.float32)

    def map_tile(tile: Window) -> tuple[list[Values], NDArray[np.float64]]:
        *layers, classes = over_cells(encoder, tile, doubt, 4, job)
        known = ~np.isnan(classes)
        spread, agreement, high = (layer[known] for layer in layers)
        undecided = np.maximum(high, 1 - high) < SURE - 1e-6
        sums = [
            np.bincount(classes[known].astype(np.intp), w, CLASSES)
            for w in (None, spread, agreement, undecided)
        ]
        return [layer[None] for layer, path in zip(layers, paths, strict=True) if path], np.array(
            sums
        )

    kinds = (
        ("spread", quantities.SPREAD),
        ("class agreement", quantities.AGREEMENT),
        ("share High or Very high", quantities.SUSCEPTIBILITY),
    )
    writers = [
        Writer(path, stack.grid, [Band(name, quantity=quantity)], job)
        for path, (name, quantity) in zip(paths, kinds, strict=True)
        if path
    ]
    sums = np.sum(
        write_tiles(map_tile, writers, job.part(0.45, 1), bands=len(model.factors)), axis=0
    )
    require_mapped_cells(int(sums[0].sum()), stack.name)
    spread, agreement, undecided = (sums[1:].sum(axis=1) / sums[0].sum()).tolist()
    verdict = tr(
        "Of {count} models trained on resampled ground, {agreement:.0%} give a cell its class, on "
        "average. On {undecided:.0%} of the map, fewer than nine in ten agree on whether it is "
        "High or Very high: look at such ground before deciding on it. This is the doubt from "
        "sampling alone, not from missing factors or another kind of event.",
        count=count,
        agreement=agreement,
        undecided=undecided,
    )
    return Uncertainty(
        verdict=verdict,
        models=count,
        block_metres=metres,
        breaks=list(breaks),
        spread=spread,
        agreement=agreement,
        undecided=undecided,
        classes=[
            ClassDoubt(
                int(cells), *((spreads / cells, agreeing / cells) if cells else (None, None))
            )
            for cells, spreads, agreeing, _ in sums.T.tolist()
        ],
    )


def _in_committees(members: list[Predictor]) -> list[Any]:
    groups = [members[first : first + COMMITTEE] for first in range(0, len(members), COMMITTEE)]
    committees = [Committee.of(group) for group in groups]
    return committees if all(committees) else members


def _on_levels(table: Values) -> Values:
    """Each column rounded down to as many values as XGBoost has bins, so that trees share tests."""
    columns = []
    for column in table.T:
        levels = np.unique(column)
        if len(levels) > LEVELS:
            levels = np.sort(column)[np.arange(LEVELS) * len(column) // LEVELS]
        columns.append(levels[np.searchsorted(levels, column, "right") - 1])
    return np.column_stack(columns)


@serial_blas()
def _refitted(
    model: Model, rows: TrainingTable, grid: Grid, metres: float, count: int, seed: int, job: Job
) -> tuple[list[Predictor], float]:
    """With the model's own settings, each on blocks drawn with replacement."""
    blocks, learner = blocks_for(rows, grid, choices.FOLDS, metres), learner_named(model.learner)
    settings, rows = model.record["hyperparameters"], as_trained(rows, model)
    block = np.unique(blocks.ids(rows.x, rows.y), return_inverse=True)[1]
    if min(len(np.unique(block[side])) for side in (rows.labels, ~rows.labels)) < 2:
        raise InputError("The samples lie in one block, so there is nothing to resample.")
    draws = np.unique(rows.draws[rows.draws > 0])
    # A learner that pools its draws was trained on more stable points than one of them holds.
    pooled = min(len(draws), DRAWS_IN_A_FOLD) if model.learner == "auto" else 1
    ratio = rows.weights[~rows.labels].sum() / rows.weights[rows.labels].sum() * max(pooled, 1)
    if model.learner in ("xgboost", "auto") and not {"max_bin", "tree_method"} & set(settings):
        rows = replace(rows, table=_on_levels(rows.table))

    def fit(number: int) -> Predictor:
        rng, times = np.random.default_rng([seed, number]), 0 * block
        while not (times[rows.labels].any() and times[~rows.labels].any()):
            times = np.bincount(
                rng.integers(block.max() + 1, size=block.max() + 1), minlength=block.max() + 1
            )[block]
        failed = np.repeat(np.flatnonzero(rows.labels), times[rows.labels])
        # The same ratio as before, or the whole map would rise and fall with it.
        odds = times * ~rows.labels
        stable = rng.choice(len(odds), max(1, round(ratio * len(failed))), p=odds / odds.sum())
        drawn = rows[np.append(failed, stable)]
        drawn = replace(drawn, draws=0 * drawn.draws)
        return learner.fit([drawn], settings, seed + number, job).predictor

    return list(in_order(fit, range(count), job)), blocks.metres
