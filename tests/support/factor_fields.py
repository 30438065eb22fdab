"""Simulated factors on one small grid, as other programs would write them."""

import numpy as np
from helpers import hills, smooth

SHAPE = (90, 100)
ROWS, COLUMNS = np.indices(SHAPE)
FIELD = smooth(0, SHAPE, 5)
RISING = (FIELD - FIELD.min()) / np.ptp(FIELD)
"""A smooth surface from 0 to 1."""
FOREST = 55 + 45 * RISING
"""An amount that stays far above 0."""
PATCHES = np.random.default_rng(0).integers(0, 30, (10, 10)).repeat(9, 0).repeat(10, 1)
BASIN = np.hypot(ROWS - 45, COLUMNS - 50) < 44

_SOUTHWARD, _EASTWARD = np.gradient(hills(SHAPE), 30)
ASPECT = np.degrees(np.arctan2(-_EASTWARD, _SOUTHWARD)) % 360
GRADIENT = 2 * np.hypot(_SOUTHWARD, _EASTWARD)
"""Rise over run, of hills twice as steep as `hills`."""
