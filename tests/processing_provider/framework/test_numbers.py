"""Numbers with decimal commas, in parameters, lists and scenarios."""

import math

import numpy as np
import pytest
from helpers import point, raster, smooth, vector
from hypothesis import given, settings
from hypothesis import strategies as st
from in_qgis import qgis_process, refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.numbers import column_numbers, parse_number, parse_numbers
from lsm.lsm_plugin.mapping.scenario import Change, parse_change
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import Derived
from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
)

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
FINITE = st.floats(allow_nan=False, allow_infinity=False)
CENTS = st.integers(-(10**9), 10**9).map(lambda cents: cents / 100)
COVER = Band("land cover", kind="categorical", labels={1: "Forest", 2: "Bare"})
BANDS = (Band("rain"), Band("rain-3"), COVER)
STACK = Derived("stack", Grid(1, 1, 0, 0, 1, 1, ""), BANDS, np.ones, ())


@seeded
@given(FINITE)
def test_a_comma_gives_the_same_number_or_a_question(number):
    assert parse_number(number) == parse_number(repr(number)) == number
    typed = repr(number).replace(".", ",")
    assert parse_number(typed, thousands=False) == number
    could_be_thousands = 1 <= abs(number) < 1000 and len(typed.partition(",")[2]) == 3
    assert parse_number(typed) == (None if could_be_thousands else number)


@seeded
@given(CENTS, st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_thousands_may_be_marked(number, marks):
    typed = f"{number:,.2f}".translate(str.maketrans(",.", marks))
    assert parse_number(typed) == column_numbers([typed], "mm", "gauges")[0] == number


@seeded
@given(st.text("0123456789.,;-+e _", max_size=12) | st.text(max_size=6))
def test_any_text_gives_finite_numbers_or_none(text):
    assert all(map(math.isfinite, [parse_number(text) or 0, *(parse_numbers(text) or ())]))


@seeded
@given(st.lists(CENTS, min_size=2, max_size=5), st.sampled_from([";", "; ", " ", ", ", ","]))
def test_lists(numbers, gap):
    words = [f"{number:.2f}" for number in numbers]
    assert parse_numbers(gap.join(words)) == numbers
    if gap != ",":
        assert parse_numbers(gap.join(word.replace(".", ",") for word in words)) == numbers


def test_what_could_be_either_is_no_number():
    for text in ("1,234", "-12,000", "1,2,3", "1 2", "nan", "1e999", "1_0", ""):
        assert parse_number(text) is None
    assert parse_numbers("1,000; 2,000") is None
    assert parse_numbers("1,000") is None
    assert parse_numbers("0,5; 1,125") == [0.5, 1.125]
    assert parse_numbers("500,1000, 2000") == [500, 1000, 2000]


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
    assert (change.band, 7 * change.scale + change.shift) == (band, expected)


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
        assert BANDS[change.band].name == factor and math.isfinite(change.scale + change.shift)


def test_scenarios_of_classes_and_of_unclear_numbers():
    assert parse_change("land cover: Forest -> Bare", STACK, []) == Change(2, 0, 2, (1,))
    with pytest.raises(InputError, match="thousands or decimals"):
        parse_change("rain = 1,200", STACK, [])


def test_every_number_parameter_takes_the_comma():
    provider = QgsApplication.processingRegistry().providerById("lsm")
    accepted = {
        (algorithm.name(), each.name()): (
            each.checkValueIsAcceptable(f"{each.maximum():.1f}".replace(".", ",")),
            each.checkValueIsAcceptable(f"{each.maximum() + 2:.1f}".replace(".", ",")),
        )
        for algorithm in provider.algorithms()
        for each in algorithm.parameterDefinitions()
        if each.type() == "number"
    }
    assert set(accepted.values()) == {(True, False)}, accepted


def test_a_threshold_of_one_half_by_every_way_in():
    change = raster("change.tif", 0.3 * smooth(0, (20, 20), 2))
    given = {"INPUT": change, "DIRECTION": "above", "THRESHOLD": "0,5", "OUTPUT": "f.tif"}
    assert run("footprint", **given)["THRESHOLD"] == 0.5
    assert qgis_process("footprint", **given)["THRESHOLD"] == 0.5
    step, model = QgsProcessingModelChildAlgorithm("lsm:footprint"), QgsProcessingModelAlgorithm()
    step.setChildId("step")
    for name, value in given.items():
        step.addParameterSources(
            name, [QgsProcessingModelChildParameterSource.fromStaticValue(value)]
        )
    model.addChildAlgorithm(step)
    assert model.validateChildAlgorithm("step")[0]
    assert run(model)["CHILD_RESULTS"]["step"]["THRESHOLD"] == 0.5


def test_a_parameter_that_may_be_thousands_is_a_question():
    given = {"STACK": raster("s.tif", np.ones((4, 4))), "SAMPLES": vector("p.gpkg", [point(1, 1)])}
    with refused("GAP=1,234", "thousands or decimals"):
        run("train", **given, GAP="1,234", MODEL="m.lsm")
    with refused("SEED", "without a point"):
        run("train", **given, SEED="10.000", MODEL="m.lsm")
