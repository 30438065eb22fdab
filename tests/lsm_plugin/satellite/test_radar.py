"""The radar score, against scipy, on simulated HyP3 products."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import open_values
from helpers import read
from hyp3_products import DAWN, SHAPE, insar, rtc
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.core.period import Period
from lsm.lsm_plugin.satellite.hyp3 import find_images
from lsm.lsm_plugin.satellite.radar import RadarPaths, write_radar_change
from lsm.lsm_plugin.satellite.radar_pairs import pair_images
from scipy.ndimage import uniform_filter

EVENT = Period.parse("2023-05-16")


def test_the_score_averages_coherence_loss_and_smoothed_backscatter_change():
    before, after = np.random.default_rng(0).gamma(2, 0.05, (2, *SHAPE))
    rtc("0510", before, DAWN)
    rtc("0522", after, DAWN)
    insar("0428", "0510", 0.8)
    insar("0510", "0522", 0.2)
    summary = write_radar_change(
        find_images([Path("hyp3")]),
        EVENT,
        open_values("grid", np.zeros(SHAPE)).grid,
        Job(tile_size=5),
        speckle_window=3,
        paths=RadarPaths(Path("score.tif")),
    )
    ratio = uniform_filter(after, 3, mode="constant") / uniform_filter(before, 3, mode="constant")
    expected = (0.75 + np.minimum(np.abs(10 * np.log10(ratio)) / 6, 1)) / 2
    expected[-1] = np.nan  # water
    np.testing.assert_allclose(read("score.tif"), expected, atol=1e-5)
    assert summary.mean_coherence_loss == pytest.approx(0.75)


def test_the_nearest_images_are_paired_even_if_the_track_crosses_midnight():
    rtc("0429", 0.1, "235950")
    before, after = rtc("0511", 0.1, "235950"), rtc("0524", 0.1, "000010")
    job = Job()
    (pair,) = pair_images(find_images([Path("hyp3")]), EVENT, job)
    names = [image.name for image in pair.before + pair.after]
    assert names == [f"{before}_VV.tif", f"{after}_VV.tif"]
    assert ["20230429" in warning for warning in job.warnings] == [True]
