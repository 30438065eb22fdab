"""The changes of a scenario, as users type them."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.mapping.scenario import FactorChange, parse_change
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import Derived

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
CENTS = st.integers(-(10**9), 10**9).map(lambda cents: cents / 100)
COVER = Band("land cover", kind="categorical", labels={1: "Forest", 2: "Bare"})
BANDS = (Band("rain"), Band("rain-3"), COVER)
STACK = Derived("stack", Grid(1, 1, 0, 0, 1, 1, ""), BANDS, np.ones, ())


@seeded
@given(
    st.sampled_from([0, 1]),
    st.sampled_from("+-*×="),
    CENTS,
    *map(st.sampled_from, (".,", ["", " "])),
)
def test_a_scenario_does_the_arithmetic_that_it_says(band, sign, number, mark, gap):
    text = gap.join([BANDS[band].name, sign, f"{number:.2f}".replace(".", mark)])
    change = parse_change(text, STACK, [])
    expected = {"+": 7 + number, "-": 7 - number, "=": number}.get(sign, 7 * number)
    assert (change.band_index, 7 * change.scale + change.shift) == (band, expected)


@seeded
@given(
    st.sampled_from(["rain", "land cover", "snow", ""]),
    st.lists(st.sampled_from([*"+-*=:,. 019²", "->", "Forest", "Bare", "nan", "e9"]), max_size=6),
)
def test_any_scenario_is_a_change_or_a_message(factor, words):
    try:
        change = parse_change(factor + "".join(words), STACK, [])
    except InputError as error:
        assert any(remedy in str(error) for remedy in ("Write", "Choose"))
    else:
        assert BANDS[change.band_index].name == factor and math.isfinite(
            change.scale + change.shift
        )


def test_scenarios_of_classes_and_of_unclear_numbers():
    assert parse_change("land cover: Forest -> Bare", STACK, []) == FactorChange(2, 0, 2, (1,))
    with pytest.raises(InputError, match="thousands or decimals"):
        parse_change("rain = 1,200", STACK, [])
