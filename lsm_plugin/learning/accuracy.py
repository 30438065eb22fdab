"""The accuracy that cross-validation measured, in numbers and in words.

Results files store the fields of these records by name.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from ..core.arrays import Mask
from ..core.language import tr, tr_noop
from ..raster.classes import CLASS_COUNT, HIGH
from ..raster.source import Values
from ..stats.breaks import jenks_breaks
from ..stats.histogram import Histogram
from ..stats.metrics import Confusion, Estimate, roc_auc
from ..stats.variogram import Variogram
from .baseline import FoldTest
from .search import Hyperparameters
from .training_table import TrainingTable

RARE_SHARE = 0.1  # landslides are rare if they are a smaller share of the samples
FEW_LANDSLIDES = 50  # with fewer, the verdict warns that all is uncertain
GRADES = (  # the least AUC for each phrase
    (0.9, tr_noop("very well")),
    (0.8, tr_noop("well")),
    (0.7, tr_noop("moderately well")),
    (0.6, tr_noop("poorly")),
    (0.4, tr_noop("little or no better than chance")),
    (0.0, tr_noop("worse than chance, as if its scale were reversed")),
)


@dataclass(frozen=True)
class Spread:
    """One measure of accuracy over the folds."""

    mean: float
    deviation: float
    """The sample standard deviation."""
    folds: list[float]
    """The value in each fold."""

    @classmethod
    def of(cls, folds: list[float]) -> Spread:
        """Summarise the folds' values."""
        return cls(float(np.mean(folds)), float(np.std(folds, ddof=1)), folds)


Scores = dict[str, Spread]
"""By measure: 'auc', 'f1', 'precision', 'recall', 'kappa' and 'accuracy'."""


@dataclass(frozen=True)
class EventTest:
    """The accuracy on one event, of a model that was trained on the others."""

    name: str
    landslides: int
    auc: float
    auc_slope: float | None = None
    """The AUC of slope alone, on the same points."""


@dataclass(frozen=True, kw_only=True)
class Training:
    """The findings of a training run. A measure is None if its test was not made."""

    result_kind: ClassVar[str] = "training"

    verdict: str
    learner: str
    """The learner's title, translated."""
    hyperparameters: Hyperparameters
    """Those of the final model."""
    settings_tried: int
    """The number of candidates in tuning; 1 without tuning."""
    selection: str
    """The method of factor selection, or 'none'."""
    left_out: list[str]
    """The factors that the selection dropped."""
    landslides: int
    """The number of distinct landslides."""
    positives: int
    """The number of landslide samples."""
    negatives: int
    """The number of stable samples in each draw."""
    draws: int
    """The number of draws of stable points."""
    folds: int
    block_metres: float | None
    blocks_too_small: bool
    """Whether blocks are so few cells wide that the spatial folds prove nothing."""
    layout: str
    """The spatial folds, in words."""
    variogram: Variogram | None
    """The variogram of an additive model's residuals."""
    spatial: Scores | None
    """The accuracy on held-out blocks, which is the one to quote."""
    auc_interval: Estimate | None
    """The spatial AUC, with its 95% interval."""
    slope: dict[str, Spread] | None
    """The AUC of slope alone, on the same 'spatial' and 'random' folds."""
    gain_over_slope: Estimate | None
    """The spatial AUC less that of slope alone, with its 95% interval."""
    random: Scores | None
    """The accuracy on random folds."""
    events: list[EventTest]
    """Empty unless the landslides belong to two or more events."""
    auc_events: float | None
    """The mean AUC of the events."""
    holdout: dict[str, float] | None
    """The measures of one random split, with High and Very high counted as predicted landslide."""
    holdout_slope: float | None
    """The AUC of slope alone on that split."""
    optimism_gap: float | None
    """The random AUC less the spatial AUC."""
    fold_hyperparameters: list[Hyperparameters]
    """What tuning chose inside each spatial fold."""
    fold_factors: list[list[str]]
    """What the selection kept inside each spatial fold."""
    class_tables: dict[str, list[dict[str, Any]]]
    """For a bivariate model: by factor name, the counts and weights of each class."""
    importances: dict[str, float]
    """Each factor's share of the importance, largest first."""
    triggers: list[str]
    """The final model's factors that are triggers, such as one storm's rain."""

    @property
    def auc_slope(self) -> float | None:
        """The spatial AUC of slope alone."""
        return self.slope["spatial"].mean if self.slope else None


def describe_auc(auc: float) -> str:
    """Return the translated adverb for an AUC, such as 'moderately well'."""
    return tr(next(words for least, words in GRADES if auc >= least))


def fold_scores(
    test: TrainingTable, predicted: Values, threshold: float | None = None
) -> dict[str, float]:
    """Compute the AUC of one fold's predictions, and the measures of their confusion matrix.

    A susceptibility above `threshold` counts as a predicted landslide. The default is 0.5. But
    where landslides are rare hardly a cell passes that, so the lower limit of High is used.
    """
    if threshold is None:
        are_rare = np.average(test.labels, weights=test.weights) < RARE_SHARE
        threshold = _lower_limit_of_high(predicted) if are_rare else 0.5
    confusion = Confusion.of(test.labels, predicted > threshold, test.weights)
    return {"auc": roc_auc(test.labels, predicted, test.weights), **confusion.measures()}


def holdout_scores(rows: TrainingTable, predicted: Values, test: Mask) -> dict[str, float]:
    """Score the test rows, counting High and Very high as predicted landslide.

    The predictions at all the rows stand for the map, and set the breaks of its classes.
    """
    return fold_scores(rows[test], predicted[test], _lower_limit_of_high(predicted))


def _lower_limit_of_high(predicted: Values) -> float:
    histogram = Histogram.exact(predicted)
    if len(histogram.counts) < CLASS_COUNT:
        return 0.5
    return float(jenks_breaks(histogram, CLASS_COUNT)[HIGH - 2])  # the first break starts class 2


def summarise_folds(folds: Sequence[dict[str, float]]) -> Scores | None:
    """Summarise each measure of `fold_scores` over the folds. Returns None if there are none."""
    if not folds:
        return None
    return {measure: Spread.of([fold[measure] for fold in folds]) for measure in folds[0]}


def slope_auc(test: FoldTest) -> float | None:
    """Compute the AUC of ranking a fold's rows by slope alone. Returns None without a slope."""
    return None if test.slope is None else roc_auc(test.rows.labels, test.slope, test.rows.weights)


def slope_spread(tests: Sequence[FoldTest]) -> Spread | None:
    """Summarise the AUC of slope alone over the folds. Returns None without a slope."""
    aucs = [auc for test in tests if (auc := slope_auc(test)) is not None]
    return Spread.of(aucs) if aucs else None


def event_tests(tests: Sequence[FoldTest]) -> list[EventTest]:
    """Score folds that each hold the landslides of one event."""
    return [
        EventTest(
            name=test.rows.event_names[test.rows.events.max()],
            landslides=test.rows.landslide_count,
            auc=roc_auc(test.rows.labels, test.predicted, test.rows.weights),
            auc_slope=slope_auc(test),
        )
        for test in tests
    ]


def training_verdict(training: Training) -> str:
    """Say in one paragraph how accurate the model is, and what limits that."""
    sentences = [*_on_cross_validation(training), *_on_events(training)]
    if training.holdout:
        sentences.append(
            tr(
                "A single random split of the cells gives an AUC of {auc:.3f}. It puts cells of "
                "the same places and landslides on both sides, so do not quote it alone.",
                auc=training.holdout["auc"],
            )
        )
    if training.landslides < FEW_LANDSLIDES:
        sentences.append(
            tr(
                "With only {count} landslides, both map and accuracy are very uncertain.",
                count=training.landslides,
            )
        )
    if training.triggers:
        sentences.append(
            tr(
                "The model is event-conditioned: with {factors} among its factors, it maps that "
                "event, not the next. For planning, use the map under uniform rain.",
                factors=", ".join(training.triggers),
            )
        )
    return " ".join(sentences)


def _on_cross_validation(training: Training) -> list[str]:
    if not (training.spatial and training.random):
        return [tr("The model's accuracy is unknown: it was fitted without cross-validation.")]
    auc = training.spatial["auc"]
    accuracy = tr(
        "On ground that it had not seen, the model tells landslides from stable ground {grade}: "
        "spatial AUC {auc:.3f} ± {deviation:.3f} over {layout}, where 0.5 is chance and 1 is "
        "perfect. A random split, which tests the model close to where it was trained, gives "
        "{random:.3f}: an optimism gap of {gap:+.3f}.",
        grade=describe_auc(auc.mean),
        auc=auc.mean,
        deviation=auc.deviation,
        layout=training.layout,
        random=training.random["auc"].mean,
        gap=training.optimism_gap,
    )
    return [accuracy, _on_slope_alone(training)]


def _on_slope_alone(training: Training) -> str:
    gain = training.gain_over_slope
    if not gain:
        return tr("There is no factor called 'slope', so slope alone was not scored.")
    is_better = gain.low > 0 and not training.blocks_too_small
    return tr(
        "Slope alone scores {auc:.3f} on the same folds, and the model {finding}: the difference "
        "is {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).",
        auc=training.auc_slope,
        finding=tr("does better") if is_better else tr("is not shown to do better"),
        **vars(gain),
    )


def _on_events(training: Training) -> list[str]:
    if training.auc_events is None:
        return []
    worst = min(training.events, key=lambda event: event.auc)
    accuracy = tr(
        "It predicts events that it had not seen {grade}: the mean AUC of {count} events is "
        "{auc:.3f}, and the worst, {event}, has {least:.3f}.",
        grade=describe_auc(training.auc_events),
        auc=training.auc_events,
        count=len(training.events),
        least=worst.auc,
        event=worst.name,
    )
    if training.spatial and training.auc_events > training.spatial["auc"].mean:
        advice = tr(
            "The events struck the same ground, which flatters that figure. For planning, quote "
            "the spatial AUC."
        )
    else:
        advice = tr("For planning, quote the mean AUC of the events.")
    return [accuracy, advice]
