"""Blocks, and the folds that are made of them."""

import numpy as np
from lsm.lsm_plugin.stats.blocks import Blocks, assign_folds, kmeans_folds, largest_block_size
from sklearn import metrics


def test_points_share_a_block_only_within_one_square():
    blocks = Blocks.from_corner(100, 900, 50, per_unit=(0.5, 1))
    ids = blocks.ids(np.array([101, 199, 201, 101, 99]), np.array([899, 851, 899, 849, 899]))
    assert ids[0] == ids[1]
    assert len(set(ids)) == 4


def test_the_largest_size_gives_each_fold_four_blocks():
    x, y = np.random.default_rng(0).uniform(0, 10_000, (2, 1000))
    assert largest_block_size(x, -y, folds=4) == 3000  # 16 blocks
    assert largest_block_size(x, -y, folds=5) == 2000  # 25 blocks


def test_folds_split_no_unit_and_are_balanced():
    rng = np.random.default_rng(0)
    units, labels = rng.integers(100, size=1000), rng.random(1000) < 0.2
    folds = assign_folds(units, labels, 5, rng)
    assert len(set(zip(units, folds, strict=True))) == len(set(units))
    assert np.ptp(np.bincount(folds, labels)) <= np.bincount(units, labels).max()


def test_kmeans_folds_find_separate_regions():
    rng, regions = np.random.default_rng(0), np.arange(300) % 3
    places = 100 * regions[:, None] + rng.normal(size=(300, 2))
    assert metrics.rand_score(regions, kmeans_folds(places, rng.random(300) < 0.5, 3, rng)) == 1
