"""Blocks whose size follows the variogram, and the gap between folds."""

import pytest
from helpers import raster, smooth
from in_qgis import refused
from scipy.special import expit
from training_runs import train, write_labelled_points


def test_blocks_follow_the_variogram_of_what_the_factors_miss():
    a, hidden = smooth(0, (300, 300), 1), smooth(1, (300, 300), 8)
    raster("stack.tif", a, names=["a"])
    write_labelled_points(expit(a + 3 * hidden), 2500)
    _, results = train(
        LEARNER="logistic", TUNING="none", BLOCK_METHOD="variogram", GAP=200, REPORT="r.html"
    )
    # A Gaussian field smoothed over 240 m has lost 95% of its correlation at 830 m.
    assert results["variogram"]["range"] == pytest.approx(830, rel=0.4)
    assert results["block_metres"] == pytest.approx(results["variogram"]["range"], rel=0.1)
    assert "gap of 200 m" in results["verdict"]
    with refused("gap of 9,000 m"):
        train(LEARNER="logistic", GAP=9000)
