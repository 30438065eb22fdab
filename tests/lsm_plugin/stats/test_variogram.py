"""The variogram, on simulated fields and against a general optimiser."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.variogram import Variogram
from scipy.optimize import curve_fit
from scipy.spatial.distance import cdist
from threadpoolctl import threadpool_limits


def simulate(seed, true_range, count=1200):
    """Points in a square of 15 km, with an exponential covariance and a nugget of 0.5."""
    rng = np.random.default_rng(seed)
    places = rng.uniform(0, 15_000, (count, 2))
    covariance = np.exp(-3 * cdist(places, places) / (true_range or 1e-9)) + 0.5 * np.eye(count)
    with threadpool_limits(1):  # on a busy machine, more threads only wait for each other
        return places, np.linalg.cholesky(covariance) @ rng.normal(size=count)


@pytest.mark.parametrize("true_range", [0, 600, 2000])
def test_the_variogram_recovers_a_known_range(true_range):
    ranges = [Variogram.of(*simulate(seed, true_range)).range for seed in range(5)]
    assert np.median(ranges) == pytest.approx(true_range, rel=0.3, abs=150)


@pytest.mark.parametrize("seed", range(3))
def test_the_fit_is_within_a_step_of_the_optimum(seed):
    places, values = simulate(seed, 2000, count=600)
    ours = Variogram.of(places, values)
    distances = cdist(places, places)[np.triu_indices(len(places), 1)]
    edges = np.linspace(0, 1, 21) ** 2 * np.hypot(*np.ptp(places, axis=0)) / 2
    pairs = np.histogram(distances, edges)[0]

    def model(lag, nugget, partial_sill, range_):
        return nugget + partial_sill * (1 - np.exp(-3 * lag / range_))

    sigma = np.minimum(pairs[pairs >= 30], 10 * len(places)) ** -0.5
    nugget, partial_sill, range_ = curve_fit(
        model, ours.lags, ours.semivariances, (0.5, 1, 2000), sigma, bounds=(0, np.inf)
    )[0]
    assert ours.range == pytest.approx(range_, rel=0.06)
    assert (ours.nugget, ours.sill) == pytest.approx((nugget, nugget + partial_sill), abs=0.04)


def test_a_few_points_give_no_variogram():
    assert Variogram.of(*simulate(0, 2000, count=12)) is None
