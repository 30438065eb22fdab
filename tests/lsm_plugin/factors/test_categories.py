"""Class codes and names from polygons."""

import numpy as np
import pytest
from engine_layers import features_from_wkt, open_values, read_all
from helpers import box
from lsm.lsm_plugin.factors.categories import rasterise_categories


@pytest.mark.parametrize(
    ("values", "codes", "labels"),
    [
        ([30.0, 7, None], [30, 7, 31], {7: "7", 30: "30", 31: "(blank)"}),
        (["shale", " clay ", "shale"], [2, 1, 2], {1: "clay", 2: "shale"}),
        (["07", "7", "-1"], [2, 3, 1], {1: "-1", 2: "07", 3: "7"}),
    ],
)
def test_whole_numbers_stay_their_own_codes_and_names_are_numbered(values, codes, labels):
    layer = features_from_wkt([box(0, n, 1, n + 1) for n in range(3)], rock=values)
    factor = rasterise_categories(layer, "rock", open_values("grid", np.zeros((1, 4))).grid)
    np.testing.assert_array_equal(read_all(factor)[0, 0], [*codes, np.nan])
    assert factor.bands[0].labels == labels


def test_the_smaller_polygon_wins_whatever_the_order():
    grid = open_values("grid", np.zeros((1, 3))).grid
    for order in (1, -1):
        layer = features_from_wkt([box(0, 1, 1, 2), box(0, 0, 1, 3)][::order], rock=[5, 9][::order])
        assert read_all(rasterise_categories(layer, "rock", grid)).ravel().tolist() == [9, 5, 9]
