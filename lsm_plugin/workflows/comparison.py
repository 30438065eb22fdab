"""What a study of many combinations found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from ..core.language import tr, tr_noop
from ..learning.accuracy import EventTest, Scores, spreads
from ..stats.ranks import ALPHA, Friedman

AXES = {
    "learner": tr_noop("learners"),
    "strategy": tr_noop("sampling strategies"),
    "ratio": tr_noop("ratios"),
    "factors": tr_noop("factor sets"),
    "block_metres": tr_noop("block sizes"),
    "seed": tr_noop("seeds"),
}
RANKED = ("learner", "strategy", "ratio", "factors")  # those whose folds are the same ground


@dataclass(frozen=True)
class ComparisonRun:
    learner: str
    strategy: str
    ratio: float
    """0 for the ground's own."""
    factors: str
    seed: int
    block_metres: float
    layout: str
    spatial: Scores
    random: Scores
    optimism_gap: float
    roc: list[float]
    """The spatial folds' mean true-positive rate, at evenly spaced false-positive rates."""
    events: list[EventTest]
    auc_events: float | None
    auc_slope: float | None
    """Of slope alone, on the same spatial folds."""

    @classmethod
    def of(cls, *fields: Any) -> ComparisonRun:
        """From the fields up to `layout`, then the results by blocks, at random and by events."""
        *design, spatial, random, by_event = fields
        first, second = spreads(spatial["folds"]) or {}, spreads(random["folds"]) or {}
        events = [EventTest(**each) for each in by_event["events"]]
        mean = float(np.mean([each.auc for each in events])) if events else None
        gap = second["auc"].mean - first["auc"].mean
        return cls(*design, first, second, gap, spatial["roc"], events, mean, spatial["auc_slope"])  # type: ignore[call-arg]

    @property
    def merit(self) -> float:
        """Foreseeing events counts above explaining them."""
        return self.spatial["auc"].mean if self.auc_events is None else self.auc_events


@dataclass(frozen=True)
class Contrast:
    """The trials that differ from the first in one thing."""

    axis: str
    title: str
    levels: list[str]
    trials: list[int]
    friedman: Friedman | None
    verdict: str


@dataclass(frozen=True, kw_only=True)
class Comparison:
    result_kind: ClassVar[str] = "comparison"

    verdict: str
    fits: int
    contrasts: list[Contrast]
    trials: list[ComparisonRun]

    @property
    def best(self) -> ComparisonRun:
        """Among the learners, on the reference samples: other samples are another test."""
        rivals = next((each.trials for each in self.contrasts if each.axis == "learner"), [0])
        return max((self.trials[index] for index in rivals), key=lambda trial: trial.merit)


def summarise(trials: list[ComparisonRun], fits: int, notes: list[str]) -> Comparison:
    """`notes` end the verdict."""
    contrasts = [contrast for axis in AXES if (contrast := _contrast(trials, axis))]
    first = trials[0]
    reference = tr(
        "The reference, {learner} on {strategy} samples with the factor set '{factors}', has a "
        "spatial AUC of {auc:.3f} over {layout}, and an optimism gap of {optimism_gap:+.3f}.",
        auc=first.spatial["auc"].mean,
        **vars(first),
    )
    if first.auc_slope is not None:
        reference += " " + tr("Slope alone scores {auc_slope:.3f} on those folds.", **vars(first))
    verdict = "\n".join([*(contrast.verdict for contrast in contrasts), reference, *notes])
    return Comparison(verdict=verdict, fits=fits, contrasts=contrasts, trials=trials)


def _contrast(trials: list[ComparisonRun], axis: str) -> Contrast | None:
    # Samples of all cells have no ratio of their own choosing, and each seed may choose its blocks.
    free = {axis, *{"strategy": ["ratio"], "seed": ["block_metres"]}.get(axis, [])}
    first = next((each for each in trials if each.ratio and axis == "ratio"), trials[0])
    found: dict[str, int] = {}
    for index, trial in enumerate(trials):
        if all(getattr(trial, other) == getattr(first, other) for other in AXES.keys() - free):
            level = getattr(trial, axis)
            found.setdefault(f"{level:g}" if isinstance(level, float) else str(level), index)
    if len(found) < 2:
        return None
    levels, scores = (
        list(found),
        np.array([trials[i].spatial["auc"].folds for i in found.values()]).T,
    )
    means, friedman = scores.mean(axis=0), Friedman.of(scores) if axis in RANKED else None
    text = [
        tr(
            "Among the {things}, spatial AUC runs from {least:.3f} ({worst}) to {most:.3f} "
            "({best}).",
            things=tr(AXES[axis]),
            **_ends(means, levels),
        )
    ]
    if friedman:
        text.append(_difference(friedman, levels))
    if first.auc_events is not None:
        text.append(
            tr(
                "On events left out, AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).",
                **_ends(np.array([trials[index].merit for index in found.values()]), levels),
            )
        )
    if axis == "strategy":
        text.append(
            tr(
                "Each is scored on its own stable points, so a higher AUC means an easier test, "
                "not a better map."
            )
        )
    return Contrast(axis, tr(AXES[axis]), levels, list(found.values()), friedman, " ".join(text))


def _ends(scores: np.ndarray, levels: list[str]) -> dict[str, object]:
    low, high = scores.argmin(), scores.argmax()
    return {"least": scores[low], "worst": levels[low], "most": scores[high], "best": levels[high]}


def _difference(friedman: Friedman, levels: list[str]) -> str:
    if friedman.p >= ALPHA:
        return tr("So few folds cannot tell them apart (Friedman p = {p:.2g}).", p=friedman.p)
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
