"""The difference between two dates."""

from dataclasses import replace

import numpy as np
import pytest
from engine_layers import open_values, read_all
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.satellite.change import difference_between


def image(day, values):
    layer = open_values(day, [values])
    return replace(layer, bands=(replace(layer.bands[0], dates=(day, day)),))


@pytest.mark.parametrize(
    ("day", "days_apart"), [("2023-01-10", None), ("2023-12-01", None), ("2023-02-18", 60)]
)
def test_seasons_are_compared_within_the_year(day, days_apart):
    job = Job()
    change = difference_between(image("2022-12-20", [0.75, 0.5]), image(day, [0.25, np.nan]), job)
    np.testing.assert_array_equal(read_all(change)[0, 0], [-0.5, np.nan])
    expected = [True] if days_apart else []
    assert [f"are {days_apart} days apart" in warning for warning in job.warnings] == expected
