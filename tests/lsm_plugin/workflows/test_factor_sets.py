"""Factor sets as users type them."""

import numpy as np
import pytest
from helpers import raster
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.workflows.factor_sets import FactorSet, parse_factor_sets

NAMES = ("elevation", "slope", "geology", "distance_to_roads")


def stack_of(*names):
    return open_raster(raster("stack.tif", np.zeros((len(names), 3, 3)), names=names))


def test_presets_methods_and_lists():
    text = "Terrain, distance; vif; mine = slope, geology;"
    assert parse_factor_sets(text, stack_of(*NAMES)) == [
        FactorSet("terrain", ("elevation", "slope")),
        FactorSet("distance", ("elevation", "distance_to_roads")),
        FactorSet("vif", NAMES, selection="vif"),
        FactorSet("mine", ("slope", "geology")),
    ]


def test_no_text_means_all_factors():
    assert parse_factor_sets(" ", stack_of(*NAMES)) == [FactorSet("all", NAMES)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("distance", "no factor for the set"), ("a=slope; a=geology", "Two factor"), ("rain", "rain")],
)
def test_a_set_that_cannot_be_meant_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_factor_sets(text, stack_of("elevation", "slope", "geology"))
