"""Cloud masks from quality bands."""

import numpy as np
import pytest
from engine_layers import open_values, read_all
from helpers import CELL
from lsm.lsm_plugin.satellite.clouds import clear_ground


@pytest.mark.parametrize(
    ("legend", "ground", "cloud", "snow"), [("scl", 4, 9, 11), ("qa_pixel", 21824, 22280, 30048)]
)
def test_cloud_is_masked_with_a_margin_and_snow_without(legend, ground, cloud, snow):
    codes = np.full((9, 9), ground, np.uint16)
    codes[3, 3], codes[8, 8] = cloud, snow
    expected = np.ones((9, 9))
    expected[1:6, 1:6] = expected[8, 8] = 0
    clear = clear_ground(open_values("codes", codes), legend, margin=2 * CELL)
    np.testing.assert_array_equal(read_all(clear)[0], expected)
