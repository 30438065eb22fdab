"""Rain in episodes, against sums of the simulated hours."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import open_values, read_all
from era5_files import ACCUMULATED, EPISODES, EXPECTED, RAIN, netcdf
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.rain.episodes import parse_episodes
from lsm.lsm_plugin.factors.rain.totals import episode_rainfall


def rain_of(metres, job, episodes=EPISODES, step_kind="auto", **axes):
    transform = (-0.45, 0.1, 0, 44.55, 0, -0.1)
    grid = open_values("grid", np.zeros((9, 10)), crs="EPSG:4326", transform=transform).grid
    paths = [Path(netcdf("rain.nc", metres, **axes))]
    return episode_rainfall(
        paths, parse_episodes(episodes), grid, job, step_kind=step_kind, scratch=Path()
    )


@pytest.mark.parametrize("metres", [ACCUMULATED, RAIN.reshape(120, 9, 10) / 1000])
def test_accumulated_and_hourly_steps_give_the_same_totals(metres):
    rain = rain_of(metres, Job())
    assert rain.band_names == list(EXPECTED)
    np.testing.assert_allclose(read_all(rain), list(EXPECTED.values()), atol=1e-3)


def test_long_and_overlapping_episodes_count_each_day_once_in_the_total():
    episodes = "long=2023-05-01/2023-05-20; inside=2023-05-16/2023-05-17"
    rain = rain_of(np.tile(ACCUMULATED, (4, 1, 1)), Job(), episodes, hours=np.arange(1, 481))
    long, inside, total, _ = read_all(rain)
    np.testing.assert_allclose([long, total], [4 * RAIN.sum(axis=(0, 1))] * 2, atol=1e-3)
    np.testing.assert_allclose(inside, RAIN[:2].sum(axis=(0, 1)), atol=1e-3)


def test_summing_accumulated_steps_as_hourly_draws_a_warning():
    job = Job()
    rain_of(ACCUMULATED, job, step_kind="hourly")
    assert ["seem accumulated" in warning for warning in job.warnings] == [True]
