"""How often a model is wrongly said to differ from slope alone."""

import numpy as np
from helpers import smooth
from lsm.lsm_plugin.learning.baseline import FoldTest, gain_over_slope
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.stats.blocks import Blocks


def test_a_score_that_is_only_as_good_as_slope_is_seldom_called_better():
    """Two causes of equal weight, smooth over a third of a block, so neighbours are alike."""
    blocks, claims = Blocks(20, 0, 0, 20, 20), []
    for seed in range(200):
        rng = np.random.default_rng(seed)
        x, y = rng.integers(100, size=(2, 1000))
        own, steep, unknown = (smooth(3 * seed + n, (100, 100), 3)[y, x] for n in range(3))
        labels, ones = own + steep + unknown + rng.logistic(size=1000) > 0, np.ones(1000)
        rows = TrainingTable(own[:, None], labels, x + 0.5, -0.5 - y, x, 0 * x, ones, 0 * x - 1)
        folds = rng.permutation(25)[5 * (y // 20) + x // 20] % 5
        tests = [FoldTest(rows[folds == n], own[folds == n], steep[folds == n]) for n in range(5)]
        gain = gain_over_slope(tests, blocks)
        claims.append(gain.low > 0 or gain.high < 0)
    assert 0 < np.mean(claims) <= 0.07
