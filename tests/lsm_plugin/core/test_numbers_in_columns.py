"""Numbers that a table holds as text."""

import numpy as np
import pytest
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.numbers import parse_column


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1,5", "1,234", " 2 "], [1.5, 1.234, 2]),
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.234,5", "1.234", "1 200"], [1234.5, 1234, 1200]),
        ([1.234, 1e-7, None, "NA", -3], [1.234, 1e-7, np.nan, np.nan, -3]),
        (["1,234", "987"], "decimals or thousands"),
        (["1.234", "987"], "decimals or thousands"),
        (["1,5", "2.5"], "not a number"),
        (["12 mm"], "12mm"),
    ],
)
def test_numbers_held_as_text(texts, numbers):
    if isinstance(numbers, str):
        with pytest.raises(InputError, match=numbers):
            parse_column(texts, "mm", "gauges")
    else:
        np.testing.assert_array_equal(parse_column(texts, "mm", "gauges"), numbers)
