"""Inverse distance weighting, against brute force."""

import numpy as np
import pytest
from engine_layers import features_from_wkt, open_values, read_all
from helpers import at
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.gauges.interpolate import interpolate_gauges
from lsm.lsm_plugin.raster.bands import Band
from scipy.spatial.distance import cdist


def brute_force(distances, readings, neighbours, power):
    nearest = np.argsort(distances, axis=1)[:, :neighbours]
    weights = np.take_along_axis(distances, nearest, axis=1) ** -power
    return (weights * readings[nearest]).sum(axis=1) / weights.sum(axis=1)


@pytest.mark.parametrize(
    ("gauges", "neighbours", "power"), [(5, 12, 2.0), (20, 12, 1.0), (300, 4, 2.0), (300, 40, 3.5)]
)
def test_the_surface_and_its_errors_equal_brute_force(gauges, neighbours, power):
    rng = np.random.default_rng(gauges)
    places, readings = rng.uniform(-5, 45, (gauges, 2)), rng.uniform(20, 60, gauges)
    layer = features_from_wkt([f"POINT ({at(*place)})" for place in places], mm=readings.tolist())
    grid = open_values("grid", np.zeros((35, 40))).grid
    surface, accuracy = interpolate_gauges(
        layer, "mm", grid, Job(), band=Band("rain"), power=power, neighbours=neighbours
    )
    centres = np.indices((35, 40)).reshape(2, -1).T + 0.5
    expected = brute_force(cdist(centres, places), readings, neighbours, power)
    np.testing.assert_allclose(read_all(surface).ravel(), expected, rtol=1e-6)

    to_others = cdist(places, places) + np.diag(np.full(gauges, np.inf))
    errors = brute_force(to_others, readings, neighbours, power) - readings
    assert accuracy.rmse == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert accuracy.bias == pytest.approx(errors.mean())
    mean_of_others = (readings.sum() - readings) / (gauges - 1)
    assert accuracy.rmse_of_mean == pytest.approx(np.std(mean_of_others - readings))
