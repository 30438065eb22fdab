"""Reading labelled points from a layer."""

import pytest
from engine_layers import layer_of
from helpers import point
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.sampling.points import Points

PLACES = [point(n, n) for n in range(4)]


def test_labels_may_be_words_or_numbers_and_nothing_else():
    points = Points.of(layer_of(PLACES, label=["Yes", "0", True, "f"]), "label")
    assert points.labels.tolist() == [True, False, True, False]
    with pytest.raises(InputError, match="holds '2'"):
        Points.of(layer_of(PLACES, label=[1, 0, 2, 0]), "label")


def test_points_of_one_landslide_share_a_group_and_stable_points_have_none():
    layer = layer_of(PLACES, label=[1, 1, 1, 0], slide_id=[7, 0, 7, 0], basin=["a", "", "b", "a"])
    assert Points.of(layer, "label").groups.tolist() == [0, 1, 0, -1]
    assert Points.of(layer, "label", group_field="basin").groups.tolist() == [0, -1, 1, 0]
