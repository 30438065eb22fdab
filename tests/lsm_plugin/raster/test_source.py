"""The contract of a source: shapes, NaN off the grid, halos, byte codes and choosing bands."""

import numpy as np
import pytest
from engine_layers import make_source, read_all
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.source import NO_CODE, NOT_A_CODE, Derived
from lsm.lsm_plugin.raster.window import Window

VALUES = np.arange(3 * 4 * 5.0).reshape(3, 4, 5) ** 2


def test_cells_off_the_grid_are_nan_and_the_array_is_the_callers_own():
    source = make_source(VALUES)
    values = source.read(source.grid.whole.grown(2))
    assert values.dtype == np.float32
    np.testing.assert_array_equal(
        values, np.pad(VALUES, [(0,), (2,), (2,)], constant_values=np.nan)
    )
    assert np.isnan(source.read(Window(10, 10, 2, 2))).all()
    read_all(source)[:] = 0
    np.testing.assert_array_equal(read_all(source), VALUES)


def test_a_derived_source_gets_its_inputs_with_a_halo():
    def rise(window, heights):
        return heights[:, 1:-1, 2:] - heights[:, 1:-1, :-2]

    dem = make_source(VALUES[0])
    derived = Derived(dem.name, dem.grid, (Band("rise"),), rise, (dem,), halo=1)
    expected = 2 * np.gradient(VALUES[0], axis=1)
    expected[:, [0, -1]] = np.nan
    for tile in dem.grid.tiles(2):
        np.testing.assert_array_equal(
            derived.read(tile)[0], expected[tile.slices_in(dem.grid.whole)]
        )


def test_codes_mark_missing_values_and_those_that_do_not_fit():
    source = make_source([[0, 253, np.nan, 1.5, -1, 255, 300]])
    assert source.read_codes(source.grid.whole).tolist() == [[0, 253, NO_CODE, *[NOT_A_CODE] * 4]]


def test_bands_are_chosen_by_index_or_by_name():
    source = make_source(VALUES)
    np.testing.assert_array_equal(read_all(source.select_bands([2, 0])), VALUES[[2, 0]])
    np.testing.assert_array_equal(read_all(source.select_named_bands("C, a")), VALUES[[0, 2]])
    assert source.select_named_bands("") is source
    assert (source.band_index("B"), source.band_index("z")) == (1, None)
    with pytest.raises(InputError, match="no factor 'z'"):
        source.select_named_bands("a, z")
    with pytest.raises(InputError, match="3 bands"):
        source.require_one_band()
