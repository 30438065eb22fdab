"""Measures of accuracy, against scikit-learn."""

import numpy as np
import pytest
from lsm.lsm_plugin.learning.accuracy import fold_scores
from lsm.lsm_plugin.learning.training_table import TrainingTable
from sklearn import metrics


@pytest.mark.parametrize("seed", range(5))
def test_measures_equal_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    labels, weights = rng.random(200) < 0.4, rng.choice([1, 0.25], 200)
    scores = np.round(rng.random(200) * 0.7 + 0.3 * labels, 1)
    ours = fold_scores(
        TrainingTable(*[None, labels, None, None, None, None, weights, None]), scores
    )
    assert ours.pop("auc") == pytest.approx(
        metrics.roc_auc_score(labels, scores, sample_weight=weights)
    )
    for name, value in ours.items():
        measure = getattr(metrics, f"{'cohen_kappa' if name == 'kappa' else name}_score")
        assert value == pytest.approx(measure(labels, scores > 0.5, sample_weight=weights))
