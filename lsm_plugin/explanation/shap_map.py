"""What each factor adds to each cell's susceptibility."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed, match_names
from ..learning.factors import Encoder, owners_of
from ..learning.learner import Predictor
from ..learning.linear import Linear
from ..learning.model import Model
from ..mapping.cells import over_cells, require_mapped_cells
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from ..trees.ensemble import TreeEnsemble
from ..trees.shap import TreeShap, expected_sum

RANKED_ROWS = 500
CHUNK_NANOSECONDS = 3e8  # between looks at the cancel button


@dataclass(frozen=True)
class ExactShap:
    values: Callable[[Values], Values]
    """Groups x cells, from columns x cells."""
    base: float
    nanoseconds: float
    """For one cell, roughly."""

    @classmethod
    def of(cls, predictor: Predictor, training: Values, groups: NDArray) -> ExactShap | None:
        """`groups` gives each column's row in the result, or -1. None if nothing is exact."""
        if isinstance(predictor, TreeEnsemble):
            trees = TreeShap.of(predictor, groups)
            return cls(trees.values, expected_sum(predictor), trees.work)
        if not isinstance(predictor, Linear):
            return None
        mean = training.mean(axis=0, dtype=np.float64)

        def values(columns: Values) -> Values:
            out = np.zeros((groups.max() + 1, columns.shape[1]))
            for index in np.flatnonzero(groups >= 0):
                out[groups[index]] += predictor.weights[index] * (columns[index] - mean[index])
            return out.astype(np.float32)

        return cls(values, float(predictor.intercept[0] + predictor.weights @ mean), len(groups))

    @property
    def chunk(self) -> int:
        """Cells to take at once."""
        return int(np.clip(CHUNK_NANOSECONDS / self.nanoseconds, 128, 16_384)) // 128 * 128


def shap_map(
    model: Model, stack: Source, names: str, path: Path, dominant: Path | None, job: Job
) -> tuple[list[str], float]:
    """Write a band for each named factor. Returns their names, and the value that they add to."""
    encoder, known = Encoder.of(model.factors, stack), [factor.name for factor in model.factors]
    wanted = _wanted(model, names, known)
    computed = list(range(len(known))) if dominant else wanted
    shap = _exact(model, computed)
    shown = [computed.index(index) for index in wanted]
    seconds = shap.nanoseconds * stack.grid.height * stack.grid.width / job.threads / 1e9
    if seconds > 600:
        job.warn(
            "This may take {hours:.1f} hours. Shallow trees, as XGBoost's, are far quicker.",
            hours=seconds / 3600,
        )

    def explain(tile: Window) -> tuple[list[Values], None]:
        shares = over_cells(encoder, tile, shap.values, len(computed), job, shap.chunk)
        maps = [shares[shown]]
        if dominant:
            highest = shares.max(axis=0)
            maps.append(
                np.where(
                    np.isnan(highest), highest, (shares.argmax(axis=0) + 1) * (highest > 0)
                ).astype(np.float32)
            )
        return [each.reshape(-1, *tile.shape) for each in maps], None

    unit = "log-odds" if model.predictor.log_odds else "susceptibility"
    bands = [Band(f"shap_{known[i]}", unit=unit, quantity=quantities.SHAP) for i in wanted]
    writers = [Writer(path, stack.grid, bands, job)]
    if dominant:
        labels = dict(enumerate([tr("None raises it"), *known]))
        band = Band(
            "dominant factor",
            "categorical",
            labels=labels,
            colours={0: "#f0f0f0"},
            quantity=quantities.DOMINANT_FACTOR,
        )
        writers.append(Writer(dominant, stack.grid, [band], job))
    write_tiles(explain, writers, job, bands=3 * len(known))
    require_mapped_cells(writers[0].summary.cells[0], stack.name)
    return [known[index] for index in wanted], shap.base


def _exact(model: Model, factors: Sequence[int]) -> ExactShap:
    rows = np.full(len(model.factors), -1)
    rows[list(factors)] = np.arange(len(factors))
    shap = ExactShap.of(model.predictor, model.training["table"], rows[owners_of(model.factors)])
    if shap is None:
        raise InputError(
            "An SVM has no exact SHAP values, so they cannot be mapped. Explain it at its samples, "
            "or train another learner."
        )
    return shap


def _wanted(model: Model, names: str, known: list[str]) -> list[int]:
    found, unknown = match_names(names, known)
    if [name.lower() for name in unknown] == ["all"]:
        return list(range(len(known)))
    if unknown:
        raise InputError(
            "The model has no factor {unknown}. Give 'all', or choose from {known}.",
            unknown=listed(unknown),
            known=listed(known),
        )
    if found:
        return [known.index(name) for name in found]
    table = model.training["table"]
    shares = _exact(model, range(len(known))).values(table[:: 1 + len(table) // RANKED_ROWS].T)
    return [int(np.abs(shares).mean(axis=1).argmax())]
