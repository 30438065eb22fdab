"""The measures of accuracy, against scikit-learn."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.metrics import Confusion, curve_area, curve_points, roc_auc, roc_points
from scipy.spatial.distance import cdist
from sklearn import metrics


def scored_rows(decimals):
    """Labels, scores and weights. Few decimals give many ties."""
    rng = np.random.default_rng(decimals)
    labels = rng.random(1500) < 0.3
    return labels, (labels + rng.normal(size=1500)).round(decimals), rng.random(1500)


@pytest.mark.parametrize("decimals", [0, 1, 8])
def test_the_auc_equals_scikit_learns(decimals):
    labels, scores, weights = scored_rows(decimals)
    expected = metrics.roc_auc_score(labels, scores, sample_weight=weights)
    assert roc_auc(labels, scores, weights) == pytest.approx(expected, abs=1e-12)
    rates = roc_points(labels, scores, weights)
    assert metrics.auc(np.linspace(0, 1, 101), rates) == pytest.approx(expected, abs=2e-3)


def test_a_curve_from_counts_equals_that_from_rows():
    labels, scores, _ = scored_rows(0)
    counts = [
        [np.sum(side & (scores == s)) for s in np.unique(scores)] for side in (~labels, labels)
    ]
    x, y, _ = metrics.roc_curve(labels, scores, drop_intermediate=False)
    assert curve_area(*np.array(counts)) == pytest.approx(metrics.auc(x, y))
    points = np.transpose(curve_points(*np.array(counts)))
    assert cdist(points, np.c_[x, y]).min(axis=1).max() < 1e-6
    assert metrics.auc(*points.T) == pytest.approx(metrics.auc(x, y), abs=1e-3)


@pytest.mark.parametrize("threshold", [-99, 0.5, 99])
def test_the_measures_of_a_confusion_matrix_equal_scikit_learns(threshold):
    labels, scores, weights = scored_rows(8)
    rows, weighted = (labels, scores > threshold), {"sample_weight": weights}
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        *rows, average="binary", zero_division=0, **weighted
    )
    expected = {
        "f1": f1,
        "precision": precision,
        "recall": recall,
        "kappa": metrics.cohen_kappa_score(*rows, **weighted),
        "accuracy": metrics.accuracy_score(*rows, **weighted),
    }
    assert Confusion.of(*rows, weights).measures() == pytest.approx(expected, abs=1e-12)
