"""Codes for a missing gauge reading are recognised, and real readings are not taken for them."""

import numpy as np
import pytest
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.gauges.readings import check_readings, parse_readings


def test_words_and_usual_codes_are_missing_readings():
    cells = ["12,5", "-999.9", "-9999", "n.d.", "s/d", "M", "---", "missing", "T"]
    np.testing.assert_equal(parse_readings(cells, "mm", "g"), [12.5, *[np.nan] * 7, 0])


@pytest.mark.parametrize(
    "last", [[-888] * 5, [-1, -1], [999, 999, 999], [-7777, 8888], [-1234] * 3, [0, 0, 285]]
)
def test_several_codes_or_a_total_are_refused(last):
    with pytest.raises(InputError, match="missing value or a row of totals"):
        check_readings(np.array([40, 43, 46, 49, 52, 55, *last], float), "rain", "g", Job())


@pytest.mark.parametrize(
    "values", [[-1, 2.5, 4, 8.1, 0.3], [700, 888, 999, 1200, 1350], [0, 0, 0, 0, 12], [-3, -2, -1]]
)
def test_real_readings_pass_without_a_word(values):
    job = Job()
    check_readings(np.array(values, float), "value", "g", job)
    assert not job.warnings
