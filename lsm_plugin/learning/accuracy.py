"""What cross-validation found, in numbers and in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.language import tr, tr_noop
from ..raster.source import Values
from ..stats.breaks import jenks_breaks
from ..stats.histogram import Histogram
from ..stats.metrics import Confusion, Estimate, roc_auc
from ..stats.variogram import Variogram
from .baseline import FoldTest
from .learner import Settings
from .training_table import TrainingTable

RARE = 0.1  # share of landslides
FEW_LANDSLIDES = 50
GRADES = (
    (0.9, tr_noop("very well")),
    (0.8, tr_noop("well")),
    (0.7, tr_noop("moderately well")),
    (0.6, tr_noop("poorly")),
    (0.4, tr_noop("little or no better than chance")),
    (0.0, tr_noop("worse than chance, as if its scale were reversed")),
)


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float
    folds: list[float]


Scores = dict[str, Spread]
"""auc, f1, precision, recall, kappa and accuracy."""


@dataclass(frozen=True)
class EventTest:
    name: str
    landslides: int
    auc: float
    auc_slope: float | None = None
    """Of slope alone, on the same points."""


@dataclass(frozen=True, kw_only=True)
class Training:
    result_kind: ClassVar[str] = "training"

    verdict: str
    learner: str
    hyperparameters: Settings
    settings_tried: int
    selection: str
    left_out: list[str]
    """The factors that the selection dropped."""
    landslides: int
    positives: int
    negatives: int
    """In each draw."""
    draws: int
    folds: int
    block_metres: float | None
    blocks_too_small: bool
    layout: str
    """The spatial folds, in words."""
    variogram: Variogram | None
    spatial: Scores | None
    auc_interval: Estimate | None
    """Of the spatial AUC."""
    slope: dict[str, Spread] | None
    """The AUC of slope alone, on the same 'spatial' and 'random' folds."""
    gain_over_slope: Estimate | None
    """In spatial AUC."""
    random: Scores | None
    events: list[EventTest]
    """Each scored by a model that never saw it."""
    auc_events: float | None
    holdout: dict[str, float] | None
    """One random split, with High + Very high as positive."""
    holdout_slope: float | None
    """The AUC of slope alone on that split."""
    optimism_gap: float | None
    fold_hyperparameters: list[Settings]
    """What the search chose inside each spatial fold."""
    fold_factors: list[list[str]]
    class_tables: dict[str, list[dict[str, Any]]]
    importances: dict[str, float]
    """Each factor's share, largest first."""
    triggers: list[str]

    @property
    def auc_slope(self) -> float | None:
        """The spatial AUC of slope alone."""
        return self.slope["spatial"].mean if self.slope else None


def grade(auc: float) -> str:
    return tr(next(words for least, words in GRADES if auc >= least))


def fold_scores(
    test: TrainingTable, predicted: Values, threshold: float | None = None
) -> dict[str, float]:
    """Where landslides are rare, hardly a cell passes 0.5, so High + Very high count instead."""
    if threshold is None:
        threshold = (
            _high(predicted) if np.average(test.labels, weights=test.weights) < RARE else 0.5
        )
    confusion = Confusion.of(test.labels, predicted > threshold, test.weights)
    return {"auc": roc_auc(test.labels, predicted, test.weights), **confusion.measures()}


def holdout_scores(
    rows: TrainingTable, predicted: Values, test: NDArray[np.bool_]
) -> dict[str, float]:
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


def slope_auc(test: FoldTest) -> float | None:
    """The AUC of steepness by itself, which needs no fitting."""
    return None if test.slope is None else roc_auc(test.rows.labels, test.slope, test.rows.weights)


def slope_spread(tests: Sequence[FoldTest]) -> Spread | None:
    areas = [area for test in tests if (area := slope_auc(test)) is not None]
    return Spread(float(np.mean(areas)), float(np.std(areas, ddof=1)), areas) if areas else None


def event_tests(tests: Sequence[FoldTest]) -> list[EventTest]:
    return [
        EventTest(
            test.rows.event_names[test.rows.events.max()],
            len(np.unique(test.rows.groups[test.rows.labels])),
            roc_auc(test.rows.labels, test.predicted, test.rows.weights),
            slope_auc(test),
        )
        for test in tests
    ]


def _beside_slope(found: Training) -> str:
    if not found.gain_over_slope:
        return tr("There is no factor called 'slope', so slope alone was not scored.")
    gain = found.gain_over_slope
    return tr(
        "Slope alone scores {auc:.3f} on the same folds, and the model {finding}: the difference "
        "is {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).",
        auc=found.auc_slope,
        finding=tr("does better")
        if gain.low > 0 and not found.blocks_too_small
        else tr("is not shown to do better"),
        **vars(gain),
    )


def verdict(found: Training) -> str:
    text = [tr("The model's accuracy is unknown: it was fitted without cross-validation.")]
    if found.spatial and found.random:
        auc = found.spatial["auc"]
        text[0] = tr(
            "On ground that it had not seen, the model tells landslides from stable ground "
            "{grade}: spatial AUC {auc:.3f} ± {deviation:.3f} over {layout}, where 0.5 is chance "
            "and 1 is perfect. A random split gives {random:.3f}, an optimism gap of {gap:+.3f}.",
            grade=grade(auc.mean),
            auc=auc.mean,
            deviation=auc.deviation,
            layout=found.layout,
            random=found.random["auc"].mean,
            gap=found.optimism_gap,
        )
        text.append(_beside_slope(found))
    if found.auc_events is not None:
        worst = min(found.events, key=lambda each: each.auc)
        text.append(
            tr(
                "It foresees events that it had not seen {grade}: AUC {auc:.3f} over {count} "
                "events, and {least:.3f} for the worst, {event}.",
                grade=grade(found.auc_events),
                auc=found.auc_events,
                count=len(found.events),
                least=worst.auc,
                event=worst.name,
            )
        )
        if found.spatial and found.auc_events > found.spatial["auc"].mean:
            text.append(
                tr(
                    "The events share ground, which flatters that figure. For planning, quote the "
                    "spatial AUC."
                )
            )
        else:
            text.append(tr("For planning, quote that."))
    if found.holdout:
        text.append(
            tr(
                "A single random split of the cells gives {auc:.3f}. It ignores places and "
                "landslides, so do not quote it alone.",
                auc=found.holdout["auc"],
            )
        )
    if found.landslides < FEW_LANDSLIDES:
        text.append(
            tr(
                "With only {count} landslides, both map and accuracy are very uncertain.",
                count=found.landslides,
            )
        )
    if found.triggers:
        text.append(
            tr(
                "The model is event-conditioned: with {factors} among its factors, it maps that "
                "event, not the next. For planning, use the map under uniform rain.",
                factors=", ".join(found.triggers),
            )
        )
    return " ".join(text)
