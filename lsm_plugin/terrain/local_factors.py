"""The formulas of the terrain factors that come from a cell and its eight neighbours.

Each formula gives the value of one cell. `local_kernel.py` compiles them all into one numba
kernel, which makes a single pass over the heights. The window is named as in the papers:

    a b c      north is up,
    d e f      and e is the cell itself
    g h i

Constants are wrapped in `F`, since one float64 would make the whole loop half as fast.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numba
import numpy as np

F = np.float32
CURVATURE_SCALE = F(100)  # ArcGIS gives curvatures per 100 m
NEGATIVE_NAN = -F("nan")

per_cell = numba.njit(forceinline=True, error_model="numpy")
"""Compiles a function into the kernel that calls it, as `inline_kernel` does. Here LLVM does the
inlining, since numba's own takes ten times as long to compile so many formulas."""

FORMULAS: list[Callable[..., Any]] = []
"""Every function that is marked with `@formula`."""


class Cell(NamedTuple):
    """What a formula knows about one cell. On a void, the heights and the gradient are NaN."""

    height: np.float32
    """In metres."""
    rises: tuple
    """The metres by which a, b, c, d, f, g, h and i lie above it. Missing ones are extrapolated."""
    east: np.float32
    """Horn's (1981) gradient: the rise per metre towards true east."""
    south: np.float32
    """Likewise, towards true south."""
    per_x: np.float32
    """One over the cell's width in metres."""
    per_y: np.float32
    """One over the cell's length in metres."""
    askew: bool
    """Whether the grid is turned or sheared on the ground."""
    correction: tuple
    """If so, the matrix for `to_true_north`, row by row."""


def formula(function: Callable[[Cell], np.float32]) -> Callable[..., Any]:
    """Make a function of a `Cell` part of the one-pass kernel."""
    FORMULAS.append(per_cell(function))
    return FORMULAS[-1]


@formula
def elevation(cell: Cell) -> np.float32:
    """Return the height in metres."""
    return cell.height


@formula
def slope(cell: Cell) -> np.float32:
    """Compute the slope in degrees (Horn 1981)."""
    return _slope_degrees(np.sqrt(cell.east * cell.east + cell.south * cell.south))


@formula
def aspect(cell: Cell) -> np.float32:
    """Compute the downhill direction in degrees clockwise from north; -1 on flats (Horn 1981)."""
    p, q = cell.east, cell.south
    angle = _atan2_degrees(abs(p), abs(q))
    angle = F(180) - angle if q < 0 else angle
    angle = F(360) - angle if p > 0 else angle
    angle = F(0) if angle >= F(360) else angle
    return F(-1) if (p == 0) & (q == 0) else angle + p * F(0)  # the last term keeps NaN


@formula
def site_exposure_index(cell: Cell) -> np.float32:
    """Compute slope x cos(aspect - 180°), in degrees: positive where the ground faces south."""
    gradient = np.sqrt(cell.east * cell.east + cell.south * cell.south)
    southness = F(0) if gradient == 0 else -cell.south / gradient
    return _slope_degrees(gradient) * southness


@formula
def hillshade(cell: Cell) -> np.float32:
    """Compute the brightness, from 0 to 255, under a sun in the north-west at 45° of elevation."""
    p, q = cell.east, cell.south
    light = F(255) * (F(0.70710678) + F(0.5) * (p + q)) / np.sqrt(F(1) + p * p + q * q)
    return F(0) if light < 0 else light


@formula
def ruggedness_index(cell: Cell) -> np.float32:
    """Compute TRI: the root of the summed squared rises, in metres (Riley et al. 1999)."""
    a, b, c, d, f, g, h, i = cell.rises
    return np.sqrt(b * b + d * d + f * f + h * h + a * a + c * c + g * g + i * i)


@formula
def position_index(cell: Cell) -> np.float32:
    """Compute TPI: a cell's height above the mean of its eight neighbours, in metres."""
    a, b, c, d, f, g, h, i = cell.rises
    return (a + b + c + d + f + g + h + i) * F(-0.125)


@formula
def curvature(cell: Cell) -> np.float32:
    """Compute the total curvature, which is positive on a dome."""
    _, _, xx, yy, _ = _derivatives(cell)
    return _with_negative_nan(CURVATURE_SCALE * -(xx + yy))


@formula
def plan_curvature(cell: Cell) -> np.float32:
    """Compute the curvature across the slope, which is positive on a spur."""
    x, y, xx, yy, xy = _derivatives(cell)
    steepness = x * x + y * y
    across = (xx * y * y + yy * x * x - xy * x * y) / steepness
    return _with_negative_nan(CURVATURE_SCALE * (F(0) if steepness == 0 else -across))


@formula
def profile_curvature(cell: Cell) -> np.float32:
    """Compute the curvature down the slope, which is positive where the slope eases."""
    x, y, xx, yy, xy = _derivatives(cell)
    steepness = x * x + y * y
    along = (xx * x * x + yy * y * y + xy * x * y) / steepness
    return CURVATURE_SCALE * (F(0) if steepness == 0 else along)


@per_cell
def to_true_north(
    correction: tuple, across: np.float32, down: np.float32
) -> tuple[np.float32, np.float32]:
    """Turn a gradient along an askew grid's rows and columns into one to the east and south."""
    return (
        correction[0] * across + correction[1] * down,
        correction[2] * across + correction[3] * down,
    )


@per_cell
def _derivatives(cell: Cell) -> tuple:
    """Return x, y, xx, yy and xy of the surface that Zevenbergen and Thorne (1987) fit.

    `xy` is twice the mixed derivative. Of the gradient (x, y), only the direction is meaningful.
    """
    a, b, c, d, f, g, h, i = cell.rises
    per_x, per_y = cell.per_x, cell.per_y
    xx = (d + f) * per_x * per_x
    yy = (b + h) * per_y * per_y
    if not cell.askew:
        xy = (c + g - a - i) * per_x * per_y * F(0.5)
        return (f - d) * per_x, (b - h) * per_y, xx, yy, xy
    # Here y runs south. The second derivatives are corrected along each of their two axes.
    mixed = (a + i - c - g) * per_x * per_y * F(0.25)
    first = to_true_north(cell.correction, xx, mixed)
    second = to_true_north(cell.correction, mixed, yy)
    true_xx, true_xy = to_true_north(cell.correction, first[0], second[0])
    true_yy = to_true_north(cell.correction, first[1], second[1])[1]
    x, y = to_true_north(cell.correction, (f - d) * per_x, (h - b) * per_y)
    return x, y, true_xx, true_yy, F(2) * true_xy


@per_cell
def _with_negative_nan(value: np.float32) -> np.float32:
    """Set the sign bit on voids. A stack's checksum includes it, so no compiler may choose it."""
    return NEGATIVE_NAN if np.isnan(value) else value


@per_cell
def _slope_degrees(gradient: np.float32) -> np.float32:
    return _atan2_degrees(gradient, F(1)) + gradient * F(0)  # the last term keeps NaN


@per_cell
def _atan2_degrees(opposite: np.float32, adjacent: np.float32) -> np.float32:
    """Approximate atan2 of two lengths to float32 precision, since libm's does not vectorise."""
    small, large = min(opposite, adjacent), max(opposite, adjacent)
    # The polynomial holds up to 22.5°. A larger angle is measured from 45°.
    from_45 = small > F(0.41421356) * large
    x = (small - large if from_45 else small) / (small + large if from_45 else large)
    z = x * x
    series = ((F(8.05374449538e-2) * z - F(1.38776856032e-1)) * z + F(1.99777106478e-1)) * z
    angle = ((series - F(3.33329491539e-1)) * z * x + x) * F(57.29577951) + F(45 if from_45 else 0)
    return F(90) - angle if opposite > adjacent else angle
