"""Counting cells by square, against numpy on whole arrays."""

import numpy as np
import pytest
from engine_layers import open_values
from helpers import CELL
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.validation.overlap import count_footprint, count_overlap
from lsm.lsm_plugin.validation.squares import SquareGrid


@pytest.mark.parametrize("tile_size", [37, 512])
def test_each_cell_is_counted_in_its_square_class_domain_and_state(tile_size):
    rng = np.random.default_rng(0)
    shape = (150, 280)
    classes = rng.choice([1, 2, 3, 4, 5, np.nan], shape)
    footprint, domain = rng.choice([0, 1, np.nan], (2, *shape))
    layers = (
        open_values("classes", classes),
        open_values("footprint", footprint),
        open_values("domain", domain),
    )
    grid = layers[0].grid
    squares = SquareGrid.over(grid, grid.whole)
    assert squares.metres == pytest.approx(3 * CELL)

    counts = count_overlap(*layers, squares=squares, job=Job(tile_size=tile_size))
    rows, columns = np.indices(shape) // 3
    entry = np.array([rows, columns, classes - 1, domain == 1, np.nan_to_num(footprint, nan=2)])
    expected = np.zeros((50, 94, 5, 2, 3), int)
    np.add.at(expected, tuple(entry[:, ~np.isnan(classes)].astype(int)), 1)
    np.testing.assert_array_equal(counts, expected)


@pytest.mark.parametrize("block_metres", [500, 900, 2500])
def test_half_a_given_block_is_whole_squares(block_metres):
    grid = open_values("any", np.zeros((300, 300))).grid
    squares_in_half = block_metres / 2 / SquareGrid.over(grid, grid.whole, block_metres).metres
    assert squares_in_half == pytest.approx(round(squares_in_half))


def test_a_small_domain_is_counted_on_finer_squares():
    ones, domain = np.ones((400, 400), np.uint8), np.zeros((400, 400), np.uint8)
    domain[100:140, 200:250] = 1
    raw, masked = count_footprint(
        open_values("classes", ones),
        open_values("footprint", ones),
        open_values("domain", domain),
        block_metres=0,
        job=Job(),
    )
    assert (raw.counts.sum(), masked.counts.sum()) == (400 * 400, 40 * 50)
    assert raw.squares.metres == pytest.approx(5 * CELL)
    assert masked.squares.metres == pytest.approx(CELL)
