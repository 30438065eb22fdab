"""The lift, its interval and its baseline, against numpy and scipy on whole arrays."""

import numpy as np
import pytest
from engine_layers import open_values
from helpers import classes_of, smooth
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.validation.bootstrap import LiftSettings
from lsm.lsm_plugin.validation.lift import lift
from scipy import stats

SHAPE = (120, 120)


def lifts_of(classes, disturbed, *, domain=None, slope=None, job=None, **settings):
    return lift(
        open_values("classes", classes),
        [open_values("footprint", disturbed)],
        domain=None if domain is None else open_values("domain", domain),
        susceptibility=None,
        settings=LiftSettings(**settings),
        slope=None if slope is None else open_values("slope", slope),
        job=job or Job(),
    )


def plain_lift(high, disturbed):
    return high[disturbed].mean() / high.mean()


@pytest.fixture
def field():
    return smooth(0, SHAPE, 1)


@pytest.fixture
def disturbed(field):
    return field + 2 * smooth(1, SHAPE, 1) > 2


def test_raw_and_masked_lift_each_have_their_own_base_rate(field, disturbed):
    high, inside = classes_of(field) >= 4, field > -0.5
    (test,) = lifts_of(classes_of(field), disturbed, domain=inside).footprints
    assert test.raw.lift == pytest.approx(plain_lift(high, disturbed))
    assert test.masked.lift == pytest.approx(plain_lift(high[inside], disturbed[inside]))
    assert test.masked.base_rate == pytest.approx(high[inside].mean())
    assert test.deciding_lift is test.masked


def test_the_percentile_interval_is_scipys_bootstrap_of_blocks(field, disturbed):
    high = classes_of(field) >= 4
    measured = lifts_of(classes_of(field), disturbed, block_metres=360, resamples=3000)
    by_block = [
        cells.reshape(10, 12, 10, 12).mean(axis=(1, 3)).ravel()
        for cells in (high, disturbed, high & disturbed)
    ]
    expected = stats.bootstrap(
        by_block,
        lambda high, disturbed, both, axis: (
            both.mean(axis) / disturbed.mean(axis) / high.mean(axis)
        ),
        paired=True,
        method="percentile",
        random_state=np.random.default_rng(1),
    ).confidence_interval
    raw = measured.footprints[0].raw
    np.testing.assert_allclose(raw.percentile_interval, expected, rtol=0.01)
    assert raw.low < expected.low < expected.high < raw.high


def test_blocks_of_independent_cells_get_wilsons_interval():
    rng = np.random.default_rng(0)
    classes, disturbed = rng.integers(1, 6, SHAPE).astype(np.uint8), rng.random(SHAPE) < 0.2
    first = lifts_of(classes, disturbed, block_metres=900).blocks[0]
    high, hit = classes[:30, :30] >= 4, disturbed[:30, :30]
    wilson = stats.binomtest((high & hit).sum(), hit.sum()).proportion_ci(method="wilson")
    assert first.lift == pytest.approx(plain_lift(high, hit))
    np.testing.assert_allclose([first.low, first.high], np.array(wilson) / high.mean(), rtol=0.02)


def test_slope_alone_gets_as_much_ground_as_high_and_very_high(field, disturbed):
    slope = 20 + 3 * (field + smooth(2, SHAPE, 1))
    (test,) = lifts_of(classes_of(field), disturbed, slope=slope).footprints
    steepest = slope > np.quantile(slope, 1 - test.raw.base_rate)
    assert test.slope.lift == pytest.approx(plain_lift(steepest, disturbed), rel=1e-3)
    assert test.slope.gain.value == pytest.approx(test.raw.lift - test.slope.lift)
    assert test.slope.gain.low > 0


def test_the_result_does_not_depend_on_tiles_or_threads(field, disturbed):
    whole = lifts_of(classes_of(field), disturbed, job=Job(threads=1, tile_size=512))
    assert lifts_of(classes_of(field), disturbed, job=Job(threads=2, tile_size=23)) == whole
