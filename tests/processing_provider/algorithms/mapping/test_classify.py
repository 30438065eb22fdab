"""Classifying a map, against jenkspy and numpy."""

import jenkspy
import numpy as np
import pytest
from helpers import info, load, raster, read, smooth
from in_qgis import refused, run
from lsm.lsm_plugin.stats.breaks import jenks_breaks
from lsm.lsm_plugin.stats.histogram import Histogram
from scipy.special import expit


def classify(values, **parameters):
    done = run("classify", INPUT=raster("map.tif", values), OUTPUT="classes.tif", **parameters)
    return np.array(done["BREAKS"].split(","), np.float32)


def variance_within(values, breaks):
    codes = np.digitize(values, breaks, right=True)
    return sum(values[codes == k].var(dtype=float) * (codes == k).sum() for k in np.unique(codes))


@pytest.mark.parametrize("seed", range(6))
def test_jenks_equals_jenkspy(seed):
    rng = np.random.default_rng(seed)
    values = (rng.beta(0.4, 1.5, (60, 70)) * 10**seed - seed).astype(np.float32)
    values = np.round(values) if seed > 2 else values
    values[rng.random(values.shape) < 0.1] = np.nan
    known = values[~np.isnan(values)]
    expected = jenkspy.jenks_breaks(known.astype(float), n_classes=5)[1:-1]
    np.testing.assert_array_equal(classify(values), np.float32(expected))
    codes = np.where(np.isnan(values), np.nan, np.digitize(values, expected, right=True) + 1)
    np.testing.assert_array_equal(read("classes.tif"), codes)


@pytest.mark.parametrize("shape", ["probability", "signed", "offset", "outlier"])
def test_jenks_on_many_cells_is_as_good_as_the_exact_optimum(shape):
    field = smooth(1, (700, 1100), 3)
    values = {"signed": field, "offset": 5000 + field}.get(shape, expit(3 * field - 2))
    if shape == "outlier":
        values[0, 0] = 1e6
    optimum = jenks_breaks(Histogram.exact(values), 5)
    assert variance_within(values, classify(values)) < 1.0001 * variance_within(values, optimum)


def test_quantile_equal_stddev_and_typed_breaks():
    values = smooth(2, (80, 90), 2)
    quantiles = np.quantile(values, [0.2, 0.4, 0.6, 0.8], method="inverted_cdf")
    np.testing.assert_array_equal(classify(values, METHOD="quantile"), quantiles)
    equal = np.linspace(values.min(), values.max(), 6)[1:-1]
    np.testing.assert_allclose(classify(values, METHOD="equal"), equal, atol=1e-6)
    np.testing.assert_allclose(classify(values, METHOD="stddev"), [-1.5, -0.5, 0.5, 1.5], atol=1e-5)
    for text in ("-0.5,0,0.5,1", "-0,5; 0; 0,5; 1", "-0,5, 0, 0,5, 1", "-0.5 0 0.5 1"):
        assert classify(values, METHOD="given", BREAKS=text).tolist() == [-0.5, 0, 0.5, 1]


def test_the_breaks_given_back_make_the_same_named_classes():
    values = expit(smooth(3, (80, 90), 2))
    breaks = run("classify", INPUT=raster("map.tif", values), OUTPUT="first.tif")["BREAKS"]
    classify(values, BREAKS=breaks, RESULTS="r.json", REPORT="r.html")
    codes = read("classes.tif")
    np.testing.assert_array_equal(codes, read("first.tif"))
    assert info("classes.tif")["bands"][0]["type"] == "Byte"
    for code, row in enumerate(load("r.json")["classes"], start=1):
        assert row["cells"] == (codes == code).sum()
        assert row["km2"] == pytest.approx(row["cells"] * 0.0009)


def test_too_few_values_and_malformed_breaks_are_refused():
    raster("three.tif", np.arange(100.0).reshape(10, 10) % 3)
    with refused("three", "3 distinct values"):
        run("classify", INPUT="three.tif", OUTPUT="c.tif")
    for text in ("", "1,2,3", "4,3,2,1", "a,b,c,d"):
        with refused("four rising numbers"):
            run("classify", INPUT="three.tif", METHOD="given", BREAKS=text, OUTPUT="c.tif")
