"""Drawing landslide and stable points."""

import numpy as np
import pytest
from engine_layers import layer_of, stack_of
from helpers import CELL, box
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.sampling.sample import draw_sample
from lsm.lsm_plugin.sampling.settings import SampleSettings

ROWS, COLUMNS = np.indices((40, 40))
SLOPE = np.where(COLUMNS < 5, 1, 20)
COVER = np.where(ROWS < 35, 1, 2)
STACK = stack_of({"slope": SLOPE, "cover": COVER}, cover={"kind": "categorical"})
CORNERS = [(row, column) for row in (4, 14, 24) for column in (10, 20, 30)]
SLIDES = layer_of(
    [box(row + 0.2, column + 0.2, row + 2.8, column + 2.8) for row, column in CORNERS],
    kind=["flow", "fall", "fall"] * 3,
)
ON_SLIDES = np.isin(ROWS, [4, 5, 6, 14, 15, 16, 24, 25, 26]) & (COLUMNS >= 10) & (COLUMNS % 10 < 3)


def sample_of(job=None, stack=STACK, **settings):
    area = layer_of([box(0, 0, 40, 40)])
    return draw_sample(stack, SLIDES, area, SampleSettings(**settings), job or Job())


def mask_of(points, label):
    chosen = points.labels == label
    mask = np.zeros((40, 40), bool)
    mask[STACK.grid.cells_at(points.x[chosen], points.y[chosen])] = True
    return mask


def test_all_takes_exactly_the_eligible_cells():
    sample = sample_of(strategy="all", min_slope=10, exclude="2")
    eligible = (SLOPE >= 10) & (COVER != 2)
    np.testing.assert_array_equal(mask_of(sample.points, True), ON_SLIDES)
    np.testing.assert_array_equal(mask_of(sample.points, False), eligible & ~ON_SLIDES)
    assert sample.findings.usable_km2 == pytest.approx(eligible.sum() * CELL**2 / 1e6)


def test_several_draws_take_the_middle_of_each_landslide_and_distinct_stable_cells():
    points = sample_of(draws=4, ratio=2).points
    assert np.argwhere(mask_of(points, True)).tolist() == [[r + 1, c + 1] for r, c in CORNERS]
    assert np.bincount(points.draws).tolist() == [9, 18, 18, 18, 18]
    assert mask_of(points, False).sum() == 4 * 18


def test_the_sample_depends_on_the_seed_but_not_on_tiles_or_threads():
    first = sample_of(Job(tile_size=64, threads=1), draws=1).points
    again = sample_of(Job(tile_size=7, threads=2), draws=1).points
    np.testing.assert_array_equal([first.x, first.y], [again.x, again.y])
    assert sample_of(draws=1, seed=1).points.digest(STACK.grid) != first.digest(STACK.grid)


def test_landslides_of_another_type_are_neither_sampled_nor_stable():
    sample = sample_of(strategy="all", type_field="kind", types="flow")
    assert sample.findings.by_type == {"flow": 3}
    assert sample.findings.dropped == {"of another type": 6}
    np.testing.assert_array_equal(mask_of(sample.points, False), ~ON_SLIDES)


def test_an_excluded_code_that_no_cell_has_is_refused():
    with pytest.raises(InputError, match="no cell with the code '7'"):
        sample_of(exclude="2, 7")


def test_a_factor_without_data_is_named_when_nothing_can_be_sampled():
    with pytest.raises(InputError, match="'soil' in layer 'stack' has no data"):
        sample_of(stack=stack_of({"slope": SLOPE, "soil": np.full((40, 40), np.nan)}))
