"""Joining layers into a stack, and saving it."""

from pathlib import Path

import numpy as np
import pytest
from engine_layers import open_values, read_all
from helpers import NORTH, WEST, hills
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.stack import as_categorical, save_factors, stack_layers


def test_a_finer_layer_is_averaged_and_a_repeated_name_is_numbered():
    fine_values = hills((20, 20))
    coarse = open_values("coarse", np.ones((10, 10)), names=["a"])
    fine = open_values("fine", fine_values, names=["a"], transform=(WEST, 15, 0, NORTH, 0, -15))
    job = Job()
    stack = stack_layers([coarse, fine], coarse.grid, job)
    assert stack.band_names == ["a", "a_2"]
    assert len(job.warnings) == 1
    expected = fine_values.reshape(10, 2, 10, 2).mean(axis=(1, 3))
    np.testing.assert_allclose(read_all(stack)[1], expected, rtol=1e-6)


def test_a_fraction_is_no_class_code():
    with pytest.raises(InputError, match=r"2\.5"):
        read_all(as_categorical(open_values("codes", [[1, 2.5, np.nan]])))


def test_a_factor_without_data_is_refused():
    layer = open_values("layer", [[[1.0]], [[np.nan]]], names=["full", "empty"])
    with pytest.raises(InputError, match="'empty'"):
        save_factors(layer, Path("stack.tif"), Job())
