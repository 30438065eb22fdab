"""Random draws of cells."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.cell_sampling import sample_cells


def test_a_draw_from_the_tiles_draws_equals_a_draw_from_all_cells():
    everything = np.arange(100_000)
    from_tiles = np.concatenate([sample_cells(tile, 500, 1) for tile in np.split(everything, 8)])
    assert set(sample_cells(from_tiles, 500, 1)) == set(sample_cells(everything, 500, 1))


def test_draws_are_even_and_independent_between_seeds():
    first, second = (sample_cells(np.arange(100_000), 10_000, seed) for seed in (1, 2))
    np.testing.assert_allclose(np.bincount(first // 10_000), 1000, atol=100)
    assert len(np.intersect1d(first, second)) == pytest.approx(1000, abs=100)
