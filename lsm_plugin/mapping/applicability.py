"""Where a model has seen ground like this.

After Meyer and Pebesma (2021), "Predicting into unknown space? Estimating the area of
applicability of spatial prediction models".
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import pdist

from ..core.executor import in_order
from ..core.job import Job
from ..core.language import tr
from ..learning.factors import Encoder, owners_of
from ..learning.model import Model
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source, Values
from ..raster.writer import Writer
from ..stats.nearest import Nearest
from .cells import over_cells, require_mapped_cells

MOST_REFERENCES = 50_000
PAIRED_ROWS = 3000  # for the mean distance
STAND_IN_FOLDS = 10
ROUNDING = 1e-4  # with classes alone, every distance is 0 but for this
EDGES = np.linspace(0, 3, 61)  # of the histograms, in thresholds
CHUNK = 4096


@dataclass(frozen=True, kw_only=True)
class Applicability:
    result_kind: ClassVar[str] = "applicability"

    verdict: str
    threshold: float
    applicable: float
    """The share of the mapped cells."""
    cells: int
    unseen_classes: int
    """Cells in a class that training never met, which are outside whatever their index."""
    beyond: dict[str, float]
    """For each factor: the share of the outside cells where it lies beyond all training rows."""
    edges: list[float]
    training_shares: list[float]
    map_shares: list[float]
    """With `training_shares`: of the index, between the edges."""


def applicability(
    model: Model, stack: Source, index_path: Path, mask_path: Path, job: Job, *, is_scenario: bool
) -> Applicability:
    """Write each cell's dissimilarity from the training rows, and the mask of applicable cells."""
    label = "scenario " if is_scenario else ""
    encoder, owners = Encoder.of(model.factors, stack), owners_of(model.factors)
    table, folds = _references(model, job)
    weights = _weights(model, table)
    weights /= pdist(table[:: -(-len(table) // PAIRED_ROWS)] * weights).mean() or 1

    def across_folds(fold: int) -> Values:
        return Nearest.of(table[folds != fold], weights).distances(table[folds == fold].T)

    own = np.concatenate(list(in_order(across_folds, np.unique(folds).tolist(), job.part(0, 0.05))))
    lower, upper = np.percentile(own, [25, 75])
    threshold = np.float32(max(own[own <= upper + 1.5 * (upper - lower)].max(), ROUNDING))
    nearest, ranges = (
        Nearest.of(table, weights),
        (table.min(axis=0)[:, None], table.max(axis=0)[:, None]),
    )
    coded = np.array([factor.kind == "categorical" for factor in model.factors])
    firsts = np.searchsorted(owners, np.arange(len(coded)))

    def judge(tile: Window) -> tuple[list[NDArray], NDArray[np.int64]]:
        tally = np.zeros(1 + len(coded), np.int64)

        def measure(columns: Values) -> Values:
            index, unseen = (
                nearest.distances(columns),
                np.zeros((len(coded), columns.shape[1]), bool),
            )
            for factor in np.flatnonzero(coded):
                unseen[factor] = ~columns[owners == factor].any(axis=0)
            outside = (index > threshold) | unseen.any(axis=0)
            odd = columns[:, outside]
            beyond = (
                np.logical_or.reduceat((odd < ranges[0]) | (odd > ranges[1]), firsts)
                | unseen[:, outside]
            )
            tally[:] += [unseen.any(axis=0).sum(), *beyond.sum(axis=1)]
            return np.array([index, ~outside], np.float32)

        index, inside = over_cells(encoder, tile, measure, 2, job, CHUNK)
        mask = np.nan_to_num(inside, nan=NO_CODE).astype(np.uint8)
        counts = [np.count_nonzero(mask == 0), *tally, *_binned(index[~np.isnan(index)], threshold)]
        return [index[None], mask[None]], np.array(counts)

    mask_band = Band(
        f"{label}applicability",
        "categorical",
        labels={0: tr("Unlike the training ground"), 1: tr("Applicable")},
        colours={0: "#404040c0", 1: "#ffffff00"},
        quantity=quantities.APPLICABILITY,
    )
    writers = [
        Writer(
            index_path,
            stack.grid,
            [Band(f"{label}dissimilarity", quantity=quantities.DISSIMILARITY)],
            job,
        ),
        Writer(mask_path, stack.grid, [mask_band], job, as_bytes=True),
    ]
    outside, unseen, *rest = np.sum(
        write_tiles(judge, writers, job.part(0.05, 1), bands=len(coded)), axis=0
    ).tolist()
    cells = int(writers[0].summary.cells[0])
    require_mapped_cells(cells, stack.name)
    counts = sorted(zip(rest, encoder.stack.names, strict=False), reverse=True)
    beyond = {name: count / outside for count, name in counts if count}
    return Applicability(
        verdict=_verdict(outside / cells, unseen, beyond),
        threshold=float(threshold),
        applicable=1 - outside / cells,
        cells=cells,
        unseen_classes=unseen,
        beyond=beyond,
        edges=(EDGES * threshold).tolist(),
        training_shares=(_binned(own, threshold) / len(own)).tolist(),
        map_shares=[count / cells for count in rest[len(coded) :]],
    )


def _references(model: Model, job: Job) -> tuple[Values, NDArray[np.int64]]:
    table, folds = model.training["table"], model.training["folds"]
    if folds.max() < 1:
        job.warn(
            "The model was trained without folds, so the threshold comes from a random split and "
            "is stricter than spatial folds would make it."
        )
        folds = np.unique(model.training["groups"], return_inverse=True)[1] % STAND_IN_FOLDS
    kept = np.sort(np.random.default_rng(0).permutation(len(table))[:MOST_REFERENCES])
    return table[kept], folds[kept]


def _weights(model: Model, table: Values) -> NDArray[np.float64]:
    """Importance over deviation. Classes and directions differ as much as standardised amounts."""
    shares = np.array([model.record["importances"][factor.name] for factor in model.factors])
    owners = owners_of(model.factors)
    amounts = np.array([factor.kind == "continuous" for factor in model.factors])[owners]
    deviations = np.where(amounts, table.std(axis=0, dtype=np.float64), 1)
    return (shares if shares.any() else shares + 1)[owners] / np.where(
        deviations > 0, deviations, 1
    )


def _binned(index: Values, threshold: np.float32) -> NDArray[np.int64]:
    places = (index / max(threshold * EDGES[1], 1e-30)).clip(max=len(EDGES) - 2)
    return np.bincount(places.astype(np.int64), minlength=len(EDGES) - 1)


def _verdict(outside: float, unseen: int, beyond: dict[str, float]) -> str:
    text = [
        tr(
            "{share:.1%} of the map is unlike any ground that the model was trained on. Its "
            "measured accuracy does not hold there, so treat that ground as not assessed.",
            share=outside,
        )
    ]
    if unseen:
        text.append(tr("{cells:,} cells are in a class that training never met.", cells=unseen))
    for name, share in list(beyond.items())[:1]:
        if share > 0.2:
            text.append(
                tr(
                    "In {share:.0%} of that ground, '{factor}' is beyond all that it saw.",
                    share=share,
                    factor=name,
                )
            )
    return " ".join(text)
