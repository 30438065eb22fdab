"""The energy line, on profiles whose answer is known."""

import numpy as np
from lsm.lsm_plugin.physics.runout import follow_energy_line

STEPS = 12


def line_along(profile, drop):
    """The line from a source in the first cell of a profile that is the same in every row."""
    heights = np.tile(np.pad(np.float32(profile), STEPS, mode="edge"), (2 * STEPS + 1, 1))
    sources = np.full_like(heights, -np.inf)
    sources[:, STEPS] = profile[0]
    drops = np.full(len(heights), drop, np.float32)
    return follow_energy_line(heights, sources, drops, drops, STEPS)[STEPS, STEPS:-STEPS]


def test_the_line_falls_evenly_until_it_meets_the_ground():
    line = line_along([20, 0, 0, 0, 0, 0, 0], drop=4.5)
    np.testing.assert_array_equal(line, [20, 15.5, 11, 6.5, 2, -np.inf, -np.inf])


def test_debris_does_not_climb_even_below_the_line():
    np.testing.assert_array_equal(line_along([20, 0, 1, 0], drop=1), [20, 19, -np.inf, -np.inf])


def test_no_path_is_longer_than_the_steps():
    assert np.isfinite(line_along([100] + [0] * 20, drop=1)).sum() == 1 + STEPS
