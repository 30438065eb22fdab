"""How much the map would differ had other ground been sampled, by a block bootstrap."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from ..core import choices
from ..core.arrays import Doubles, Indices
from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.executor import parallel_map
from ..core.job import Job
from ..core.language import tr
from ..learning.factors import Encoder
from ..learning.fitting import MAX_DRAWS_IN_A_FOLD
from ..learning.folds import blocks_for
from ..learning.learner import Predictor, learner_named, susceptibility
from ..learning.model import Model
from ..learning.monotone import constrained_like
from ..learning.training_table import TrainingTable, rows_for_model
from ..raster import quantities
from ..raster.bands import Band
from ..raster.classes import CLASS_COUNT, HIGH
from ..raster.histogram import raster_histogram
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..raster.writer import Writer
from ..sampling.points import Points
from ..stats.blocks import Blocks
from ..trees.ensemble import Committee
from .cells import apply_to_cells, require_mapped_cells
from .classify import find_breaks

DECIDED_SHARE = 0.9  # of the models must put a cell on the same side of High
MIN_KNOWN_LANDSLIDES = 0.5  # the share of the given landslides that the model must have seen
COMMITTEE_SIZE = 25  # models that are mapped together
COLUMN_LEVELS = 256  # XGBoost's number of bins


@dataclass(frozen=True, kw_only=True)
class UncertaintySettings:
    """The user's choices for `map_uncertainty`."""

    models: int
    """The number of bootstrap refits."""
    breaks: Sequence[float] = ()
    """The four class breaks; by default the Jenks breaks of the model's map."""
    seed: int


@dataclass(frozen=True, kw_only=True)
class UncertaintyFiles:
    """Where to write each raster; None skips it."""

    spread: Path
    """The standard deviation of the refits' susceptibility."""
    agreement: Path | None = None
    """The share of the refits that give a cell the same class as the model does."""
    high: Path | None = None
    """The share of the refits that call a cell High or Very high."""


@dataclass(frozen=True)
class ClassUncertainty:
    """The means over the cells of one class, which are None if it has no cells."""

    cells: int
    spread: float | None
    agreement: float | None


@dataclass(frozen=True, kw_only=True)
class Uncertainty:
    """The findings of `map_uncertainty`. Results files store the fields by name."""

    result_kind: ClassVar[str] = "uncertainty"

    verdict: str
    models: int
    """The number of bootstrap refits."""
    block_metres: float
    """The side of the blocks that were resampled."""
    breaks: list[float]
    spread: float
    """The mean over the cells of the refits' standard deviation."""
    agreement: float
    """The mean over the cells of the share of refits that give the same class as the model."""
    undecided: float
    """The share of the cells that under 90% of the refits put on one side of High."""
    classes: list[ClassUncertainty]
    """From Very low to Very high."""


def map_uncertainty(
    model: Model,
    stack: Source,
    points: Points,
    *,
    settings: UncertaintySettings,
    files: UncertaintyFiles,
    job: Job,
) -> Uncertainty:
    """Refit a model to resampled blocks of its samples, and map how far the refits disagree.

    Raises
    ------
    InputError
        If the points are not those that the model was trained on, or lie in one block.
    """
    fitting, classifying, mapping = job.split(8, 1, 11)
    encoder = Encoder.of(model.factors, stack)
    rows = rows_for_model(encoder, points, job.quiet)
    _require_training_samples(model, rows, points.name)
    block_metres = model.held_out.blocks.metres if model.held_out else 0
    blocks = blocks_for(rows, stack.grid, choices.FOLDS, block_metres)
    refits = bootstrap_refits(
        model, rows, blocks, count=settings.models, seed=settings.seed, job=fitting
    )
    breaks = list(settings.breaks) or _jenks_breaks(model.predictor, encoder, classifying)
    class_sums = _write_maps(
        [model.predictor, *_in_committees(refits)], encoder, breaks, files=files, job=mapping
    )
    cells = class_sums[0].sum()
    require_mapped_cells(int(cells), stack.name)
    spread, agreement, undecided = (class_sums[1:].sum(axis=1) / cells).tolist()
    verdict = tr(
        "The model was refitted {count} times to resampled ground. On average, {agreement:.0%} of "
        "those models put a cell in the same class as the map does. On {undecided:.0%} of the map, "
        "fewer than nine in ten agree on whether the ground is High or Very high: inspect such "
        "ground before deciding on it. This is the uncertainty from sampling alone, not from "
        "missing factors or another kind of event.",
        count=settings.models,
        agreement=agreement,
        undecided=undecided,
    )
    return Uncertainty(
        verdict=verdict,
        models=settings.models,
        block_metres=blocks.metres,
        breaks=breaks,
        spread=spread,
        agreement=agreement,
        undecided=undecided,
        classes=[
            ClassUncertainty(int(count), spread_sum / count, agreement_sum / count)
            if count
            else ClassUncertainty(0, None, None)
            for count, spread_sum, agreement_sum, _ in class_sums.T.tolist()
        ],
    )


@serial_blas()
def bootstrap_refits(
    model: Model, rows: TrainingTable, blocks: Blocks, *, count: int, seed: int, job: Job
) -> list[Predictor]:
    """Refit a model `count` times with its own settings, each on blocks drawn with replacement."""
    learner, settings = learner_named(model.learner), model.hyperparameters
    rows = constrained_like(model, rows)
    row_blocks = np.unique(blocks.ids(rows.x, rows.y), return_inverse=True)[1]
    if min(len(np.unique(row_blocks[side])) for side in (rows.labels, ~rows.labels)) < 2:
        raise InputError("The samples lie in one block, so there is nothing to resample.")
    # Refits keep the model's ratio, or the whole map would rise and fall with it.
    stable_ratio = rows.weights[~rows.labels].sum() / rows.weights[rows.labels].sum()
    if model.entry.pools_draws:  # it was trained on more stable points than one draw holds
        stable_ratio *= max(1, min(len(rows.draw_numbers), MAX_DRAWS_IN_A_FOLD))
    if model.entry.quick_refits and not {"max_bin", "tree_method"} & set(settings):
        rows = replace(rows, table=_round_to_levels(rows.table))

    def refit(number: int) -> Predictor:
        sample = _resample(rows, row_blocks, stable_ratio, np.random.default_rng([seed, number]))
        return learner.fit([sample], settings, seed + number, job).predictor

    return list(parallel_map(refit, range(count), job))


def _resample(
    rows: TrainingTable, row_blocks: Indices, stable_ratio: float, rng: np.random.Generator
) -> TrainingTable:
    """Draw blocks, and take their landslides with `stable_ratio` times as many stable points."""
    block_count = row_blocks.max() + 1
    times_drawn = np.zeros_like(row_blocks)
    while not (times_drawn[rows.labels].any() and times_drawn[~rows.labels].any()):
        drawn_blocks = rng.integers(block_count, size=block_count)
        times_drawn = np.bincount(drawn_blocks, minlength=block_count)[row_blocks]
    landslides = np.repeat(np.flatnonzero(rows.labels), times_drawn[rows.labels])
    chances = times_drawn * ~rows.labels
    stable_count = max(1, round(stable_ratio * len(landslides)))
    stable = rng.choice(len(chances), stable_count, p=chances / chances.sum())
    sample = rows[np.append(landslides, stable)]
    return replace(sample, draws=np.zeros_like(sample.draws))


def _require_training_samples(model: Model, rows: TrainingTable, layer: str) -> None:
    trained = {row.tobytes() for row in model.training.table}
    known = np.mean([row.tobytes() in trained for row in rows.table[rows.labels]])
    if known < MIN_KNOWN_LANDSLIDES:
        raise InputError(
            "The model was not trained on the samples of layer '{layer}' with this stack. Give "
            "the ones that it was trained on.",
            layer=layer,
        )


def _round_to_levels(table: Values) -> Values:
    """Round each column down to a few values, so that all refits have the same thresholds."""
    columns = []
    for column in table.T:
        levels = np.unique(column)
        if len(levels) > COLUMN_LEVELS:
            levels = np.sort(column)[np.arange(COLUMN_LEVELS) * len(column) // COLUMN_LEVELS]
        columns.append(levels[np.searchsorted(levels, column, "right") - 1])
    return np.column_stack(columns)


def _in_committees(refits: list[Predictor]) -> list[Any]:
    """Group ensembles of shallow trees, which are quicker to map together than one by one."""
    committees = [
        Committee.of(refits[first : first + COMMITTEE_SIZE])
        for first in range(0, len(refits), COMMITTEE_SIZE)
    ]
    return committees if all(committees) else refits


def _jenks_breaks(predictor: Predictor, encoder: Encoder, job: Job) -> list[float]:
    def map_tile(tile: Window) -> tuple[Values, None]:
        values = apply_to_cells(
            encoder, tile, lambda columns: susceptibility(predictor, columns), layers=1, job=job
        )
        return values[0], None

    stack = encoder.stack
    histogram = raster_histogram(map_tile, stack.grid, job, bands=len(stack.bands))
    require_mapped_cells(len(histogram.counts), stack.name)
    return list(find_breaks(histogram, "jenks", stack.name))


def _write_maps(
    predictors: Sequence[Any],
    encoder: Encoder,
    breaks: Sequence[float],
    *,
    files: UncertaintyFiles,
    job: Job,
) -> Doubles:
    """Map the model, which is the first predictor, and its refits.

    Returns four rows with a sum for each class: of cells, spread, agreement and undecided cells.
    """
    limits = np.array(breaks, np.float32)[:, None, None]
    outputs = (
        (files.spread, Band("spread", quantity=quantities.SPREAD)),
        (files.agreement, Band("class agreement", quantity=quantities.AGREEMENT)),
        (files.high, Band("share High or Very high", quantity=quantities.SUSCEPTIBILITY)),
    )
    written = [index for index, (path, _) in enumerate(outputs) if path]

    def compare_models(columns: Values) -> Values:
        values = np.vstack([susceptibility(predictor, columns) for predictor in predictors])
        classes = (values > limits).sum(axis=0, dtype=np.uint8)  # counted from 0
        model_class, refit_classes = classes[0], classes[1:]
        spread = values[1:].std(axis=0, ddof=1)
        agreement = (refit_classes == model_class).mean(axis=0)
        high = (refit_classes >= HIGH - 1).mean(axis=0)
        return np.array([spread, agreement, high, model_class], np.float32)

    def map_tile(tile: Window) -> tuple[list[Values], Doubles]:
        layers = apply_to_cells(encoder, tile, compare_models, layers=4, job=job)
        is_mapped = ~np.isnan(layers[0])
        spread, agreement, high, classes = (layer[is_mapped] for layer in layers)
        undecided = np.maximum(high, 1 - high) < DECIDED_SHARE - 1e-6
        sums = [
            np.bincount(classes.astype(np.intp), weights, CLASS_COUNT)
            for weights in (None, spread, agreement, undecided)
        ]
        return [layers[index][None] for index in written], np.array(sums)

    writers = [Writer(path, encoder.stack.grid, [band], job) for path, band in outputs if path]
    return np.sum(write_tiles(map_tile, writers, job, bands=len(encoder.factors)), axis=0)
