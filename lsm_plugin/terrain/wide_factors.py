"""The formulas of the terrain factors over windows that are wider than 3 x 3 cells.

Each takes a `WideWindow` and returns a value for every cell of its tile.
"""

from __future__ import annotations

import numpy as np

from ..raster.source import Values
from .wide_window import WideWindow


def slope(window: WideWindow) -> Values:
    """Compute the slope of the window's fitted plane, in degrees."""
    east, south = window.gradient
    return np.degrees(np.arctan(np.sqrt(east * east + south * south)))


def position_index(window: WideWindow) -> Values:
    """Compute TPI: a cell's height above the window's fitted plane, in metres."""
    return window.height - window.smoothed


def curvature(window: WideWindow) -> Values:
    """Compute the total curvature of the smoothed surface, per 100 m. It is positive on a dome."""
    # Smoothing lowers a dome by half its second derivative times the window's variance, along each
    # axis. The total curvature is thus four times that drop over the summed variances.
    across, down = (cells * (cells + 1) / 3 for cells in window.radius_cells)
    cell_x, cell_y = window.cell_metres
    drop = window.smoothed - window.smoothed_twice
    return 400 * drop / (across * cell_x**2 + down * cell_y**2)


def relief(window: WideWindow) -> Values:
    """Compute the difference between the window's highest and lowest ground, in metres."""
    return window.highest + 0 * window.height - window.lowest  # the middle term keeps voids NaN


def valley_depth(window: WideWindow) -> Values:
    """Compute a cell's depth below the window's highest ground, in metres."""
    return window.highest - window.height
