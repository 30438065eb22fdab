"""Measures of how well scores tell landslides from stable ground.

In the functions that take rows, `labels` is true for a landslide, a higher score means more
susceptible, and each row counts by its weight.

scikit-learn takes most of a second to import, so it is imported only by the functions that use
it. Algorithms that train have loaded it already, and the others do not call those functions.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Mask

ROC_POINTS = 2000  # that are kept of a curve before it is interpolated


@dataclass(frozen=True)
class Estimate:
    """A value with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


def curve_area(x_counts: NDArray, y_counts: NDArray) -> float:
    """Compute the area under a ROC or success-rate curve, from counts at each ascending score.

    The curve runs from the highest score down, and plots the share of `y_counts` so far against
    that of `x_counts`. Ties make a straight line. Counting first lets a whole raster be scored.
    """
    higher = y_counts.sum() - np.cumsum(y_counts)
    return float((x_counts * (higher + y_counts / 2)).sum() / (x_counts.sum() * y_counts.sum()))


def curve_points(x_counts: NDArray, y_counts: NDArray) -> list[list[float]]:
    """Return the curve of `curve_area` as a list of x and a list of y, of at most 200 points."""
    x, y = (np.append(0, np.cumsum(counts[::-1])) / counts.sum() for counts in (x_counts, y_counts))
    return _thin_curve(x, y, max_points=200)


def roc_auc(labels: Mask, scores: NDArray, weights: NDArray) -> float:
    """Compute the area under the ROC curve, as scikit-learn's `roc_auc_score` does.

    Tuning calls this in its inner loop. On 500 to 40,000 rows it is 45 to 12 times as fast as
    scikit-learn's, which checks its input on every call.
    """
    rank = np.unique(scores, return_inverse=True)[1]
    return curve_area(*_class_weights_by_rank(rank, labels, weights))


def auc_influence(labels: Mask, scores: NDArray, weights: NDArray) -> tuple[float, Doubles]:
    """Compute the AUC, and each row's influence on it (DeLong, DeLong and Clarke-Pearson 1988).

    For independent rows, the squares of the influences add up to the AUC's variance.
    """
    rank = np.unique(scores, return_inverse=True)[1]
    stable, landslides = _class_weights_by_rank(rank, labels, weights)
    auc = curve_area(stable, landslides)
    # The share of each class that scores below each row, with ties counting half.
    stable_below, landslides_below = (
        ((np.cumsum(counts) - counts / 2) / counts.sum())[rank] for counts in (stable, landslides)
    )
    as_landslide = (stable_below - auc) / landslides.sum()
    as_stable = (1 - landslides_below - auc) / stable.sum()
    return auc, weights * np.where(labels, as_landslide, as_stable)


def roc_points(labels: Mask, scores: NDArray, weights: NDArray) -> Doubles:
    """Compute the true-positive rate at the 101 false-positive rates 0, 0.01, ..., 1."""
    from sklearn.metrics import roc_curve

    x, y, _ = roc_curve(labels, scores, sample_weight=weights, drop_intermediate=False)
    x, y = _thin_curve(x, y, ROC_POINTS)
    return np.append(0, np.interp(np.linspace(0.01, 1, 100), x, y))


@dataclass(frozen=True)
class Confusion:
    """A confusion matrix, in rows, cells or their weights. Positive means landslide."""

    true_positive: float
    false_positive: float
    false_negative: float
    true_negative: float

    @classmethod
    def of(cls, labels: Mask, flagged: Mask, weights: NDArray) -> Confusion:
        """Add up the rows' weights, where `flagged` is true for a predicted landslide."""
        from sklearn.metrics import confusion_matrix

        matrix = confusion_matrix(labels, flagged, labels=[True, False], sample_weight=weights)
        (caught, missed), (false_alarms, cleared) = matrix.astype(np.float64).tolist()
        return cls(caught, false_alarms, missed, cleared)

    def measures(self) -> dict[str, float]:
        """Compute F1, precision, recall, Cohen's kappa and accuracy; 0 where one is undefined.

        They equal scikit-learn's. `assess` has only the four counts, and would import that library
        for nothing else.
        """
        tp, fp = self.true_positive, self.false_positive
        fn, tn = self.false_negative, self.true_negative
        return {
            "f1": ratio_or_zero(2 * tp, 2 * tp + fp + fn),
            "precision": ratio_or_zero(tp, tp + fp),
            "recall": ratio_or_zero(tp, tp + fn),
            "kappa": ratio_or_zero(
                2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)
            ),
            "accuracy": ratio_or_zero(tp + tn, tp + fp + fn + tn),
        }


def ratio_or_zero(part: float, whole: float) -> float:
    """Divide a part by its whole, giving 0 if the whole is 0."""
    return float(part / whole) if whole else 0.0


def _class_weights_by_rank(
    rank: NDArray, labels: Mask, weights: NDArray
) -> tuple[NDArray, NDArray]:
    """Add up the weights of the stable rows, and of the landslides, at each distinct score."""
    return np.bincount(rank, weights * ~labels), np.bincount(rank, weights * labels)


def _thin_curve(x: Doubles, y: Doubles, max_points: int) -> list[list[float]]:
    """Keep points that are evenly spaced along a curve from (0, 0) to (1, 1)."""
    kept = np.unique(np.searchsorted(x + y, np.linspace(0, 2, max_points)).clip(max=len(x) - 1))
    return [x[kept].round(6).tolist(), y[kept].round(6).tolist()]
