"""What cross-validation found, in numbers and in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..raster.source import Values
from ..stats.breaks import jenks_breaks
from ..stats.histogram import Histogram
from ..stats.metrics import Confusion, roc_auc
from .learner import Settings
from .rows import Rows

RARE = 0.1  # share of landslides
FEW_LANDSLIDES = 50
GRADES = (
    (0.9, "very well"),
    (0.8, "well"),
    (0.7, "moderately well"),
    (0.6, "poorly"),
    (0.4, "little or no better than chance"),
    (0.0, "worse than chance, as if its scale were reversed"),
)


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float
    folds: list[float]


Scores = dict[str, Spread]
"""auc, f1, precision, recall, kappa and accuracy."""


@dataclass(frozen=True, kw_only=True)
class Training:
    verdict: str
    learner: str
    hyperparameters: Settings
    settings_tried: int
    selection: str
    left_out: list[str]
    """The factors that the selection dropped."""
    positives: int
    negatives: int
    """In each draw."""
    draws: int
    folds: int
    block_metres: float | None
    layout: str
    """The spatial folds, in words."""
    spatial: Scores | None
    random: Scores | None
    holdout: dict[str, float] | None
    """One random split, with High + Very high as positive."""
    optimism_gap: float | None
    fold_hyperparameters: list[Settings]
    """What the search chose inside each spatial fold."""
    fold_factors: list[list[str]]
    class_tables: dict[str, list[dict[str, Any]]]
    importances: dict[str, float]
    """Each factor's share, largest first."""
    triggers: list[str]


def grade(auc: float) -> str:
    return next(words for least, words in GRADES if auc >= least)


def fold_scores(test: Rows, predicted: Values, threshold: float | None = None) -> dict[str, float]:
    """Where landslides are rare, hardly a cell passes 0.5, so High + Very high count instead."""
    if threshold is None:
        threshold = (
            _high(predicted) if np.average(test.labels, weights=test.weights) < RARE else 0.5
        )
    confusion = Confusion.of(test.labels, predicted > threshold, test.weights)
    return {"auc": roc_auc(test.labels, predicted, test.weights), **confusion.measures()}


def holdout_scores(rows: Rows, predicted: Values, test: NDArray[np.bool_]) -> dict[str, float]:
    """The samples stand for the map, whose High + Very high count as landslide."""
    return fold_scores(rows[test], predicted[test], _high(predicted))


def _high(predicted: Values) -> float:
    """The break below the top two of five Jenks classes."""
    histogram = Histogram.exact(predicted)
    return float(jenks_breaks(histogram, 5)[2]) if len(histogram.counts) >= 5 else 0.5


def spreads(folds: Sequence[dict[str, float]]) -> Scores | None:
    if not folds:
        return None
    columns = {name: [fold[name] for fold in folds] for name in folds[0]}
    return {
        name: Spread(float(np.mean(values)), float(np.std(values, ddof=1)), values)
        for name, values in columns.items()
    }


def verdict(
    spatial: Scores | None,
    random: Scores | None,
    holdout: dict[str, float] | None,
    layout: str,
    positives: int,
    triggers: list[str],
) -> str:
    if spatial is None or random is None:
        text = "The model's accuracy is unknown: it was fitted without cross-validation."
    else:
        auc = spatial["auc"]
        text = (
            "On ground that it had not seen, the model tells landslides from stable ground"
            f" {grade(auc.mean)}: spatial AUC {auc.mean:.3f} ± {auc.deviation:.3f} over {layout},"
            " where 0.5 is chance and 1 is perfect. A random split gives"
            f" {random['auc'].mean:.3f}, an optimism gap of {random['auc'].mean - auc.mean:+.3f}."
        )
    if holdout:
        text += (
            f" A single random split of the cells gives {holdout['auc']:.3f}. It ignores places"
            " and landslides, so do not quote it alone."
        )
    if positives < FEW_LANDSLIDES:
        text += f" With only {positives} landslides, both map and accuracy are very uncertain."
    if triggers:
        text += (
            f" The model is event-conditioned: with {', '.join(triggers)} among its factors,"
            " it maps that event, not the next. For planning, use the map under uniform rain."
        )
    return text
