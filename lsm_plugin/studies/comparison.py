"""What a study of many combinations found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..learning.accuracy import Scores, spreads
from ..stats.ranks import ALPHA, Friedman

AXES = {
    "learner": "learners",
    "strategy": "sampling strategies",
    "ratio": "ratios",
    "factors": "factor sets",
    "block_metres": "block sizes",
    "seed": "seeds",
}
RANKED = ("learner", "strategy", "ratio", "factors")  # those whose folds are the same ground


@dataclass(frozen=True)
class Trial:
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

    @classmethod
    def of(cls, *fields: Any) -> Trial:
        """From the fields up to `layout`, then the spatial and the random folds' results."""
        *design, spatial, random = fields
        first, second = spreads(spatial["folds"]) or {}, spreads(random["folds"]) or {}
        return cls(*design, first, second, second["auc"].mean - first["auc"].mean, spatial["roc"])  # type: ignore[call-arg]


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
    verdict: str
    fits: int
    contrasts: list[Contrast]
    trials: list[Trial]

    @property
    def best(self) -> Trial:
        """Among the learners, on the reference samples: other samples are another test."""
        rivals = next((each.trials for each in self.contrasts if each.axis == "learner"), [0])
        return max(
            (self.trials[index] for index in rivals), key=lambda trial: trial.spatial["auc"].mean
        )


def summarise(trials: list[Trial], fits: int) -> Comparison:
    contrasts = [contrast for axis in AXES if (contrast := _contrast(trials, axis))]
    first = trials[0]
    reference = (
        f"The reference, {first.learner} on {first.strategy} samples with the factor set "
        f"'{first.factors}', has a spatial AUC of {first.spatial['auc'].mean:.3f} over "
        f"{first.layout}, and an optimism gap of {first.optimism_gap:+.3f}."
    )
    verdict = "\n".join([*(contrast.verdict for contrast in contrasts), reference])
    return Comparison(verdict=verdict, fits=fits, contrasts=contrasts, trials=trials)


def _contrast(trials: list[Trial], axis: str) -> Contrast | None:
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
    text = (
        f"Among the {AXES[axis]}, spatial AUC runs from {means.min():.3f} "
        f"({levels[means.argmin()]}) to {means.max():.3f} ({levels[means.argmax()]})."
    )
    if friedman and friedman.p < ALPHA:
        ranks = np.array(friedman.mean_ranks)
        behind = [
            n
            for n, rank in zip(levels, ranks, strict=True)
            if rank - ranks.min() > friedman.critical_difference
        ]
        text += f" They differ (Friedman p = {friedman.p:.2g})"
        text += (
            f", and {levels[ranks.argmin()]} clearly beats {', '.join(behind)}."
            if behind
            else ", but no one pair does clearly."
        )
    elif friedman:
        text += f" So few folds cannot tell them apart (Friedman p = {friedman.p:.2g})."
    if axis == "strategy":
        text += (
            " Each is scored on its own stable points, so a higher AUC means an easier test,"
            " not a better map."
        )
    return Contrast(axis, AXES[axis], levels, list(found.values()), friedman, text)
