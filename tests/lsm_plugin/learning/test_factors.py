"""Encoding factors as columns."""

import numpy as np
from lsm.lsm_plugin.learning.factors import (
    Encoder,
    Factor,
    column_factor,
    column_names,
    first_columns,
)
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.source import Source


def test_a_code_that_now_has_another_label_is_not_the_old_class():
    factor = Factor("rock", "categorical", "", "conditioning", ["1", "2", "3"])
    band = Band("rock", "categorical", labels={1: "1", 2: "2", 3: "(blank)"})
    encoder = Encoder.of([factor], Source("stack", None, (band,)))
    assert encoder.columns(np.float32([[2, 3]])).T.tolist() == [[0, 1, 0], [0, 0, 0]]


def test_each_kind_of_factor_gets_its_columns():
    bands = (
        Band("rock", "categorical", labels={4: "clay", 7: "marl"}),
        Band("aspect", "circular"),
        Band("slope"),
    )
    values = np.float32([[4, 7, 4], [90, 180, -1], [10, 20, 30]])
    factors = [Factor.of(band, row) for band, row in zip(bands, values, strict=True)]
    assert column_names(factors) == ["rock=clay", "rock=marl", "aspect_sin", "aspect_cos", "slope"]
    assert column_factor(factors).tolist() == [0, 0, 1, 1, 2]
    assert first_columns(factors).tolist() == [0, 2, 4]
    columns = Encoder.of(factors, Source("stack", None, bands)).columns(values)
    expected = [[1, 0, 1, 0, 10], [0, 1, 0, -1, 20], [1, 0, 0, 0, 30]]
    np.testing.assert_allclose(columns.T, expected, atol=1e-6)


def test_a_factor_prints_as_the_digests_of_stored_models_expect():
    assert repr(Factor("rock", "categorical", "", "conditioning", ["clay"])) == (
        "Factor(name='rock', kind='categorical', unit='', role='conditioning', categories=['clay'])"
    )
