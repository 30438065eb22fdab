"""The variance of an AUC, against DeLong's."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.metrics import auc_influence
from sklearn.metrics import roc_auc_score


def test_the_influences_give_delongs_variance():
    rng = np.random.default_rng(0)
    labels = np.arange(300) < 100
    scores = (rng.normal(size=300) + labels).round(1)
    wins = np.sign(scores[labels, None] - scores[~labels]) / 2 + 0.5
    area, influences = auc_influence(labels, scores, np.ones(300))
    assert area == pytest.approx(roc_auc_score(labels, scores))
    variance = wins.mean(axis=1).var() / 100 + wins.mean(axis=0).var() / 200
    assert np.square(influences).sum() == pytest.approx(variance)
