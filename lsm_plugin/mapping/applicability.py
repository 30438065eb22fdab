"""The area of applicability: the cells that are like ground that the model was trained on.

After Meyer and Pebesma (2021), "Predicting into unknown space? Estimating the area of
applicability of spatial prediction models". A cell's dissimilarity index is its distance to the
nearest training sample, over the factors weighted by importance, in units of the mean distance
between samples.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import pdist

from ..core.arrays import Doubles, Integers
from ..core.executor import parallel_map
from ..core.job import Job
from ..core.language import tr
from ..learning.factors import Encoder, column_factor, first_columns
from ..learning.model import Model
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source, Values
from ..raster.window import Window
from ..raster.writer import Writer
from ..stats.nearest import NearestNeighbourIndex
from .cells import apply_to_cells, require_mapped_cells

MAX_REFERENCE_SAMPLES = 50_000
MAX_PAIRED_SAMPLES = 3000  # for the mean distance between samples
RANDOM_FOLDS = 10  # for a model that has no spatial ones
MIN_THRESHOLD = 1e-4  # with categorical factors alone, every distance is 0 but for rounding
HISTOGRAM_EDGES = np.linspace(0, 3, 61)  # in multiples of the threshold
CHUNK_SIZE = 4096  # cells
NOTABLE_SHARE = 0.2  # of the inapplicable cells, for the verdict to name a factor


@dataclass(frozen=True, kw_only=True)
class Applicability:
    """The findings of `map_applicability`. Results files store the fields by name."""

    result_kind: ClassVar[str] = "applicability"

    verdict: str
    threshold: float
    """The largest dissimilarity index that is applicable."""
    applicable: float
    """The share of the mapped cells that are applicable."""
    cells: int
    """The number of mapped cells."""
    unseen_classes: int
    """Cells in a class that training never met, which are inapplicable whatever their index."""
    beyond: dict[str, float]
    """For each factor: the share of the inapplicable cells where it is outside its training
    range, largest first."""
    edges: list[float]
    """The edges of the bins of the two histograms of the index."""
    training_shares: list[float]
    """The histogram of the training samples, each measured against the other folds."""
    map_shares: list[float]
    """The histogram of the mapped cells."""


def map_applicability(
    model: Model, stack: Source, *, index_path: Path, mask_path: Path, is_scenario: bool, job: Job
) -> Applicability:
    """Write each cell's dissimilarity index, and the mask of the applicable cells.

    The threshold is the largest index, outliers aside, that a training sample has from the
    samples of the other folds.

    Raises
    ------
    InputError
        If the model has no training record, or no cell has all its factors.
    """
    encoder = Encoder.of(model.factors, stack)
    samples, folds = _reference_samples(model, job)
    weights = _column_weights(model, samples)
    training_index = _index_across_folds(samples, folds, weights, job.quiet)
    threshold = _upper_whisker(training_index)
    nearest = NearestNeighbourIndex.of(samples, weights)
    lowest, highest = samples.min(axis=0)[:, None], samples.max(axis=0)[:, None]
    factor_count = len(model.factors)
    factor_of, firsts = column_factor(model.factors), first_columns(model.factors)
    categorical = [i for i, factor in enumerate(model.factors) if factor.kind == "categorical"]

    def map_tile(tile: Window) -> tuple[list[NDArray], Integers]:
        unseen_cells, cells_beyond = 0, np.zeros(factor_count, np.int64)

        def measure(columns: Values) -> Values:
            nonlocal unseen_cells, cells_beyond
            index = nearest.distances(columns)
            unseen = np.zeros((factor_count, columns.shape[1]), bool)
            for factor in categorical:
                unseen[factor] = ~columns[factor_of == factor].any(axis=0)
            inapplicable = (index > threshold) | unseen.any(axis=0)
            outliers = columns[:, inapplicable]
            beyond = np.logical_or.reduceat((outliers < lowest) | (outliers > highest), firsts)
            cells_beyond += (beyond | unseen[:, inapplicable]).sum(axis=1)
            unseen_cells += unseen.any(axis=0).sum()
            return np.array([index, ~inapplicable], np.float32)

        index, applicable = apply_to_cells(
            encoder, tile, measure, layers=2, job=job, chunk_size=CHUNK_SIZE
        )
        mask = np.nan_to_num(applicable, nan=NO_CODE).astype(np.uint8)
        histogram = _histogram(index[~np.isnan(index)], threshold)
        tally = [np.count_nonzero(mask == 0), unseen_cells, *cells_beyond, *histogram]
        return [index[None], mask[None]], np.array(tally)

    writers = _writers(stack.grid, index_path, mask_path, is_scenario=is_scenario, job=job)
    tallies = write_tiles(map_tile, writers, job, bands=factor_count)
    inapplicable_cells, unseen_cells, *counts = np.sum(tallies, axis=0).tolist()
    cells_beyond, histogram = counts[:factor_count], counts[factor_count:]
    cells = int(writers[0].summary.cells[0])
    require_mapped_cells(cells, stack.name)
    ranked = sorted(zip(cells_beyond, encoder.stack.band_names, strict=True), reverse=True)
    beyond = {name: count / inapplicable_cells for count, name in ranked if count}
    return Applicability(
        verdict=_verdict(inapplicable_cells / cells, unseen_cells, beyond),
        threshold=float(threshold),
        applicable=1 - inapplicable_cells / cells,
        cells=cells,
        unseen_classes=unseen_cells,
        beyond=beyond,
        edges=(HISTOGRAM_EDGES * threshold).tolist(),
        training_shares=(_histogram(training_index, threshold) / len(training_index)).tolist(),
        map_shares=[count / cells for count in histogram],
    )


def _reference_samples(model: Model, job: Job) -> tuple[Values, Integers]:
    """The training samples that cells are compared with, and the fold of each."""
    table, folds = model.training.table, model.training.folds
    if folds.max() < 1:
        job.warn(
            "The model was trained without folds, so the threshold comes from a random split and "
            "is stricter than spatial folds would make it."
        )
        folds = np.unique(model.training.groups, return_inverse=True)[1] % RANDOM_FOLDS
    kept = np.sort(np.random.default_rng(0).permutation(len(table))[:MAX_REFERENCE_SAMPLES])
    return table[kept], folds[kept]


def _column_weights(model: Model, samples: Values) -> Doubles:
    """Each column's importance over its deviation, scaled so that samples are 1 apart on average.

    Classes and directions are not standardised: they differ about as much as standardised values.
    """
    factor_of = column_factor(model.factors)
    importances = np.array([model.manifest["importances"][factor.name] for factor in model.factors])
    if not importances.any():
        importances = importances + 1
    is_continuous = np.array([factor.kind == "continuous" for factor in model.factors])[factor_of]
    deviations = np.where(is_continuous, samples.std(axis=0, dtype=np.float64), 1)
    weights = importances[factor_of] / np.where(deviations > 0, deviations, 1)
    paired = samples[:: math.ceil(len(samples) / MAX_PAIRED_SAMPLES)]
    return weights / (pdist(paired * weights).mean() or 1)


def _index_across_folds(samples: Values, folds: Integers, weights: Doubles, job: Job) -> Values:
    def from_other_folds(fold: int) -> Values:
        return NearestNeighbourIndex.of(samples[folds != fold], weights).distances(
            samples[folds == fold].T
        )

    return np.concatenate(list(parallel_map(from_other_folds, np.unique(folds).tolist(), job)))


def _upper_whisker(index: Values) -> np.float32:
    """The largest value within 1.5 interquartile ranges above the upper quartile."""
    lower, upper = np.percentile(index, [25, 75])
    return np.float32(max(index[index <= upper + 1.5 * (upper - lower)].max(), MIN_THRESHOLD))


def _histogram(index: Values, threshold: np.float32) -> Integers:
    """The last bin also holds all larger values."""
    bin_count = len(HISTOGRAM_EDGES) - 1
    bins = (index / (threshold * HISTOGRAM_EDGES[1])).clip(max=bin_count - 1)
    return np.bincount(bins.astype(np.int64), minlength=bin_count)


def _writers(
    grid: Grid, index_path: Path, mask_path: Path, *, is_scenario: bool, job: Job
) -> list[Writer]:
    prefix = "scenario " if is_scenario else ""
    index_band = Band(f"{prefix}dissimilarity", quantity=quantities.DISSIMILARITY)
    mask_band = Band(
        f"{prefix}applicability",
        "categorical",
        labels={0: tr("Unlike the training ground"), 1: tr("Applicable")},
        colours={0: "#404040c0", 1: "#ffffff00"},
        quantity=quantities.APPLICABILITY,
    )
    return [
        Writer(index_path, grid, [index_band], job),
        Writer(mask_path, grid, [mask_band], job, as_bytes=True),
    ]


def _verdict(inapplicable_share: float, unseen_cells: int, beyond: dict[str, float]) -> str:
    sentences = [
        tr(
            "{share:.1%} of the map is unlike any ground that the model was trained on. Its "
            "measured accuracy does not hold there, so treat that ground as not assessed.",
            share=inapplicable_share,
        )
    ]
    if unseen_cells:
        sentences.append(
            tr("{cells:,} cells are in a class that training never met.", cells=unseen_cells)
        )
    factor, share = next(iter(beyond.items()), ("", 0))
    if share > NOTABLE_SHARE:
        sentences.append(
            tr(
                "On {share:.0%} of the ground that is not assessed, '{factor}' has a value that "
                "lies outside those of the training samples.",
                share=share,
                factor=factor,
            )
        )
    return " ".join(sentences)
