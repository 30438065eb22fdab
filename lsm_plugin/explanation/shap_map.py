"""Maps of how much each factor raises or lowers each cell's susceptibility, by exact SHAP."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import match_names, quote_names
from ..learning.exact_shap import ExactShap, exact_shap
from ..learning.factors import Encoder, column_factor
from ..learning.model import Model
from ..mapping.cells import apply_to_cells, require_mapped_cells
from ..raster import quantities
from ..raster.bands import Band
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.window import Window
from ..raster.writer import Writer

RANKING_ROWS = 500  # of the training samples, to find the leading factor
LONG_RUN_SECONDS = 600


class ShapMap(NamedTuple):
    """What `shap_map` wrote."""

    factors: list[str]
    """The factor of each band."""
    base: float
    """With the SHAP values of all factors, this adds up to a cell's prediction."""


def shap_map(
    model: Model, stack: Source, names: str, *, path: Path, dominant_path: Path | None, job: Job
) -> ShapMap:
    """Write a band of SHAP values for each named factor, in log-odds if the model has them.

    Parameters
    ----------
    names
        Factors, comma-separated; or 'all'; or empty for the most important one.
    dominant_path
        Where to write, for each cell, the factor that raises its susceptibility most.

    Raises
    ------
    InputError
        If a name is unknown, or the model's learner has no exact SHAP values.
    """
    encoder = Encoder.of(model.factors, stack)
    all_names = [factor.name for factor in model.factors]
    written = _chosen_factors(model, names)
    computed = list(range(len(all_names))) if dominant_path else written
    written_layers = [computed.index(factor) for factor in written]
    shap = _shap_by_factor(model, computed)
    seconds = shap.nanoseconds * stack.grid.height * stack.grid.width / job.threads / 1e9
    if seconds > LONG_RUN_SECONDS:
        job.warn(
            "This may take {hours:.1f} hours. Shallow trees, as XGBoost's, are far quicker.",
            hours=seconds / 3600,
        )

    def map_tile(tile: Window) -> tuple[list[Values], None]:
        values = apply_to_cells(
            encoder, tile, shap.values, layers=len(computed), job=job, chunk_size=shap.chunk_size
        )
        rasters = [values[written_layers]]
        if dominant_path:
            rasters.append(_dominant_factor(values)[None])
        return rasters, None

    unit = "log-odds" if model.predictor.log_odds else "susceptibility"
    bands = [Band(f"shap_{all_names[i]}", unit=unit, quantity=quantities.SHAP) for i in written]
    writers = [Writer(path, stack.grid, bands, job)]
    if dominant_path:
        band = Band(
            "dominant factor",
            "categorical",
            labels=dict(enumerate([tr("None raises it"), *all_names])),
            colours={0: "#f0f0f0"},
            quantity=quantities.DOMINANT_FACTOR,
        )
        writers.append(Writer(dominant_path, stack.grid, [band], job))
    write_tiles(map_tile, writers, job, bands=3 * len(all_names))
    require_mapped_cells(writers[0].summary.cells[0], stack.name)
    return ShapMap([all_names[index] for index in written], shap.base)


def _dominant_factor(shap: Values) -> Values:
    """The number, from 1, of the factor with the highest SHAP value; 0 if none is positive."""
    highest = shap.max(axis=0)
    numbers = (shap.argmax(axis=0) + 1) * (highest > 0)
    return np.where(np.isnan(highest), highest, numbers).astype(np.float32)


def _shap_by_factor(model: Model, factors: Sequence[int]) -> ExactShap:
    """Prepare the values of these factors, in this order, each summed over its columns."""
    if not model.entry.exact_shap:
        raise InputError(
            "The learner {learner} has no exact SHAP values, so they cannot be mapped. Explain "
            "the model at its samples, or train another learner.",
            learner=tr(model.entry.title),
        )
    factor_layer = np.full(len(model.factors), -1)
    factor_layer[list(factors)] = np.arange(len(factors))
    return exact_shap(
        model.entry,
        model.predictor,
        groups=factor_layer[column_factor(model.factors)],
        read_table=lambda: model.training.table,
    )


def _chosen_factors(model: Model, names: str) -> list[int]:
    all_names = [factor.name for factor in model.factors]
    matched, unknown = match_names(names, all_names)
    if [name.lower() for name in unknown] == ["all"]:
        return list(range(len(all_names)))
    if unknown:
        raise InputError(
            "The model has no factor {unknown}. Give 'all', or choose from {known}.",
            unknown=quote_names(unknown),
            known=quote_names(all_names),
        )
    return [all_names.index(name) for name in matched] or [_leading_factor(model)]


def _leading_factor(model: Model) -> int:
    shap, table = _shap_by_factor(model, range(len(model.factors))), model.training.table
    values = shap.values(table[:: 1 + len(table) // RANKING_ROWS].T)
    return int(np.abs(values).mean(axis=1).argmax())
