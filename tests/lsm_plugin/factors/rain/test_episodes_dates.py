"""The dates of rain episodes, however they are written."""

import numpy as np
from lsm.lsm_plugin.factors.rain.episodes import parse_episodes


def test_episodes_take_any_form():
    typed = parse_episodes("a=1 maggio 2023/3 maggio 2023; b=16/05/2023")
    clean = parse_episodes("a=2023-05-01/2023-05-03; b=2023-05-16")
    np.testing.assert_equal(typed, clean)
