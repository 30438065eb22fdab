"""The findings of a comparison: each run's scores, and what varying one choice does to them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..core.language import tr, tr_noop
from ..learning.accuracy import EventTest, Scores
from ..stats.ranks import ALPHA, Friedman

# What a comparison can vary: the field of a run, and what the report calls its values.
AXES = {
    "learner": tr_noop("learners"),
    "strategy": tr_noop("sampling strategies"),
    "ratio": tr_noop("ratios"),
    "factors": tr_noop("factor sets"),
    "block_metres": tr_noop("block sizes"),
    "seed": tr_noop("seeds"),
}
# Runs that differ only in one of these share their folds, so Friedman's paired test applies.
PAIRED_AXES = ("learner", "strategy", "ratio", "factors")
# What may change along with an axis: 'all' has no chosen ratio, and a seed may choose its blocks.
DEPENDENT_AXES = {"strategy": "ratio", "seed": "block_metres"}


@dataclass(frozen=True, kw_only=True)
class ComparisonRun:
    """One combination of choices, and its cross-validated scores."""

    learner: str
    strategy: str
    ratio: float
    """Stable points per landslide; 0 for the strategy 'all', which takes every cell."""
    factors: str
    """The name of the factor set."""
    seed: int
    block_metres: float
    layout: str
    """The spatial blocks and folds, in words."""
    spatial: Scores
    random: Scores
    optimism_gap: float
    """The mean AUC by random folds, less that by spatial folds."""
    roc: list[float]
    """The spatial folds' mean true-positive rate, at evenly spaced false-positive rates."""
    events: list[EventTest]
    auc_events: float | None
    """The mean AUC on events that were left out of training, if there are events."""
    auc_slope: float | None
    """The AUC of slope alone, on the same spatial folds."""

    @property
    def deciding_auc(self) -> float:
        """The AUC that ranks runs: on unseen events if there are any, as the harder test."""
        return self.spatial["auc"].mean if self.auc_events is None else self.auc_events


@dataclass(frozen=True)
class Contrast:
    """The runs that differ from the reference run along one axis only."""

    axis: str
    title: str
    levels: list[str]
    """The values that the axis takes, such as the learners' names."""
    trials: list[int]
    """For each level, the position of its run in `Comparison.trials`."""
    friedman: Friedman | None
    verdict: str


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Every run of a comparison, and a contrast for each axis that was varied."""

    result_kind: ClassVar[str] = "comparison"

    verdict: str
    fits: int
    """The most model fits that the comparison could need."""
    contrasts: list[Contrast]
    trials: list[ComparisonRun]
    """The first is the reference run."""

    @property
    def best(self) -> ComparisonRun:
        """The best learner's run on the reference samples. Other samples would be another test."""
        rivals = next((each.trials for each in self.contrasts if each.axis == "learner"), [0])
        return max((self.trials[index] for index in rivals), key=lambda run: run.deciding_auc)


def summarise(runs: list[ComparisonRun], fits: int, notes: list[str]) -> Comparison:
    """Contrast the runs along each axis and write the verdict, which ends with the `notes`."""
    contrasts = [contrast for axis in AXES if (contrast := _contrast(runs, axis))]
    first = runs[0]
    reference = tr(
        "The reference run is {learner} on {strategy} samples with the factor set '{factors}'. It "
        "has a spatial AUC of {auc:.3f} over {layout}. A random split changes that by "
        "{optimism_gap:+.3f}, which is the optimism gap.",
        auc=first.spatial["auc"].mean,
        **vars(first),
    )
    if first.auc_slope is not None:
        reference += " " + tr("Slope alone scores {auc_slope:.3f} on those folds.", **vars(first))
    verdict = "\n".join([*(contrast.verdict for contrast in contrasts), reference, *notes])
    return Comparison(verdict=verdict, fits=fits, contrasts=contrasts, trials=runs)


def _contrast(runs: list[ComparisonRun], axis: str) -> Contrast | None:
    """None if the comparison does not vary this axis."""
    reference = runs[0]
    if axis == "ratio":
        reference = next((run for run in runs if run.ratio), reference)
    fixed_axes = AXES.keys() - {axis, DEPENDENT_AXES.get(axis)}
    run_of_level: dict[str, int] = {}
    for index, run in enumerate(runs):
        if all(getattr(run, other) == getattr(reference, other) for other in fixed_axes):
            level = getattr(run, axis)
            run_of_level.setdefault(f"{level:g}" if isinstance(level, float) else str(level), index)
    if len(run_of_level) < 2:
        return None
    levels, indices = list(run_of_level), list(run_of_level.values())
    fold_aucs = np.array([runs[index].spatial["auc"].folds for index in indices]).T
    friedman = Friedman.of(fold_aucs) if axis in PAIRED_AXES else None
    text = [
        tr(
            "Among the {things}, spatial AUC runs from {least:.3f} ({worst}) to {most:.3f} "
            "({best}).",
            things=tr(AXES[axis]),
            **_worst_and_best(fold_aucs.mean(axis=0), levels),
        )
    ]
    if friedman:
        text.append(_describe_difference(friedman, levels))
    if reference.auc_events is not None:
        text.append(
            tr(
                "On events left out, AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).",
                **_worst_and_best(
                    np.array([runs[index].deciding_auc for index in indices]), levels
                ),
            )
        )
    if axis == "strategy":
        text.append(
            tr(
                "Each is scored on its own stable points, so a higher AUC means an easier test, "
                "not a better map."
            )
        )
    return Contrast(axis, tr(AXES[axis]), levels, indices, friedman, " ".join(text))


def _worst_and_best(scores: np.ndarray, levels: list[str]) -> dict[str, object]:
    low, high = scores.argmin(), scores.argmax()
    return {"least": scores[low], "worst": levels[low], "most": scores[high], "best": levels[high]}


def _describe_difference(friedman: Friedman, levels: list[str]) -> str:
    if friedman.p >= ALPHA:
        return tr(
            "The folds show no clear difference between them (Friedman p = {p:.2g}).",
            p=friedman.p,
        )
    ranks = np.array(friedman.mean_ranks)
    behind = np.array(levels)[ranks - ranks.min() > friedman.critical_difference]
    if not len(behind):
        return tr("They differ (Friedman p = {p:.2g}), but no one pair does clearly.", p=friedman.p)
    return tr(
        "They differ (Friedman p = {p:.2g}), and {best} clearly beats {others}.",
        p=friedman.p,
        best=levels[ranks.argmin()],
        others=", ".join(behind),
    )
