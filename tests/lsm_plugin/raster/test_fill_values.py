"""Undeclared fill values are told apart from real values that look like them."""

import numpy as np
import pytest
from lsm.lsm_plugin.raster.fill_values import find_fill_values, zero_lies_apart

RAIN = np.linspace(1500, 1900, 500)


@pytest.mark.parametrize(
    ("others", "value", "classes", "is_fill"),
    [
        pytest.param(RAIN, -32768, False, True, id="far below rain"),
        pytest.param(RAIN, 9999, False, True, id="far above rain"),
        pytest.param(RAIN, -1, False, True, id="minus one beside rain"),
        pytest.param(np.arange(500, 1500), 999, False, False, id="among heights"),
        pytest.param(np.arange(101), 255, False, True, id="above percentages"),
        pytest.param(np.arange(255), 255, False, False, id="top of a full byte"),
        pytest.param([0], 255, False, False, id="mask"),
        pytest.param([1, 2, 3], 999, True, False, id="class for other"),
        pytest.param([1, 2, 3], 65535, True, True, id="beyond any legend"),
    ],
)
def test_a_customary_number_is_a_fill_only_if_it_lies_apart(others, value, classes, is_fill):
    cells = np.append(others, [value] * 10).astype(np.float32)
    assert (value in find_fill_values(cells, is_byte=value == 255, classes=classes)) == is_fill


def test_zero_lies_apart_from_annual_rain_but_not_from_distances():
    assert zero_lies_apart(np.append(RAIN, 0))
    assert not zero_lies_apart(np.linspace(0, 1900, 500))
