"""How well scores tell two classes apart."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    """With `low`, a 95% interval."""


def curve_area(x_counts: NDArray, y_counts: NDArray) -> float:
    """Area under the curve of two shares, each summed from the highest score down.

    The counts are given for ascending scores. Ties make a straight line.
    """
    higher = y_counts.sum() - np.cumsum(y_counts)
    return float((x_counts * (higher + y_counts / 2)).sum() / (x_counts.sum() * y_counts.sum()))


def curve_points(x_counts: NDArray, y_counts: NDArray, most: int = 200) -> list[list[float]]:
    """That curve as x and y lists, thinned evenly along its length."""
    x, y = (np.append(0, np.cumsum(counts[::-1])) / counts.sum() for counts in (x_counts, y_counts))
    kept = np.unique(np.searchsorted(x + y, np.linspace(0, 2, most)).clip(max=len(x) - 1))
    return [x[kept].round(6).tolist(), y[kept].round(6).tolist()]


def roc_auc(labels: NDArray[np.bool_], scores: NDArray, weights: NDArray) -> float:
    rank = np.unique(scores, return_inverse=True)[1]
    return curve_area(np.bincount(rank, weights * ~labels), np.bincount(rank, weights * labels))


def auc_influence(
    labels: NDArray[np.bool_], scores: NDArray, weights: NDArray
) -> tuple[float, NDArray[np.float64]]:
    """The AUC, and how far each row moves it (DeLong, DeLong and Clarke-Pearson 1988).

    For independent rows, the squares of those add up to the AUC's variance.
    """
    rank = np.unique(scores, return_inverse=True)[1]
    stable, failed = (np.bincount(rank, weights * side) for side in (~labels, labels))
    area = curve_area(stable, failed)
    stable_below, failed_below = (
        ((np.cumsum(counts) - counts / 2) / counts.sum())[rank] for counts in (stable, failed)
    )
    moved = np.where(
        labels, (stable_below - area) / failed.sum(), (1 - failed_below - area) / stable.sum()
    )
    return area, weights * moved


def roc_points(labels: NDArray[np.bool_], scores: NDArray, weights: NDArray) -> NDArray[np.float64]:
    """The true-positive rate at 101 evenly spaced false-positive rates."""
    rank = np.unique(scores, return_inverse=True)[1]
    x, y = curve_points(
        np.bincount(rank, weights * ~labels), np.bincount(rank, weights * labels), 2000
    )
    return np.append(0, np.interp(np.linspace(0.01, 1, 100), x, y))


@dataclass(frozen=True)
class Confusion:
    true_positive: float
    false_positive: float
    false_negative: float
    true_negative: float

    @classmethod
    def of(
        cls, labels: NDArray[np.bool_], flagged: NDArray[np.bool_], weights: NDArray
    ) -> Confusion:
        return cls(*np.bincount(2 * ~flagged + ~labels, weights, minlength=4).tolist())

    def measures(self) -> dict[str, float]:
        """A measure that would divide by zero is 0, as in scikit-learn."""
        tp, fp, fn, tn = (
            self.true_positive,
            self.false_positive,
            self.false_negative,
            self.true_negative,
        )
        return {
            "f1": share(2 * tp, 2 * tp + fp + fn),
            "precision": share(tp, tp + fp),
            "recall": share(tp, tp + fn),
            "kappa": share(2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
            "accuracy": share(tp + tn, tp + fp + fn + tn),
        }


def share(part: float, whole: float) -> float:
    return float(part / whole) if whole else 0.0
