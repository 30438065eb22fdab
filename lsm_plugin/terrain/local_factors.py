"""The 3x3 terrain factors in one pass.

Slope and aspect follow Horn (1981), curvatures Zevenbergen and Thorne (1987) with ArcGIS's signs
and scale, and TRI Riley et al. (1999). The window is a b c / d e f / g h i, north up.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import inlined, kernel

F = np.float32

# Positions in core.TERRAIN_CHOICES.
ELEVATION, SLOPE, ASPECT, CURVATURE, PLAN, PROFILE, TRI, TPI, SEI, HILLSHADE = range(10)


@inlined
def _degrees(opposite: np.float32, adjacent: np.float32) -> np.float32:
    """atan2 of two lengths, to float32 precision. libm's does not vectorise."""
    small, large = min(opposite, adjacent), max(opposite, adjacent)
    folded = small > F(0.41421356) * large
    x = (small - large if folded else small) / (small + large if folded else large)
    z = x * x
    series = ((F(8.05374449538e-2) * z - F(1.38776856032e-1)) * z + F(1.99777106478e-1)) * z
    angle = ((series - F(3.33329491539e-1)) * z * x + x) * F(57.29577951) + F(45 if folded else 0)
    return F(90) - angle if opposite > adjacent else angle


@inlined
def _corrected(
    correction: Floats, row: int, n: int, across: np.float32, down: np.float32
) -> tuple[np.float32, np.float32]:
    return (
        correction[0, 0, row, n] * across + correction[0, 1, row, n] * down,
        correction[1, 0, row, n] * across + correction[1, 1, row, n] * down,
    )


@kernel
def _complete(rise: Floats, column: int) -> None:
    """Extend the surface into a cell's missing neighbours, so that a plane stays that plane."""
    r = rise[:, column]
    for corner, beside, beyond, above, across in (
        (0, 3, 6, 1, 2),
        (2, 5, 8, 1, 0),
        (6, 3, 0, 7, 8),
        (8, 5, 2, 7, 6),
    ):
        r[9 + corner] = r[corner]
        if np.isnan(r[9 + corner]):
            r[9 + corner] = 2 * r[beside] - r[beyond]
        if np.isnan(r[9 + corner]):
            r[9 + corner] = 2 * r[above] - r[across]
    for side in (1, 3, 5, 7):
        if np.isnan(r[side]):
            r[side] = 0 if np.isnan(r[8 - side]) else -r[8 - side]
    for corner, beside, above in ((0, 3, 1), (2, 5, 1), (6, 3, 7), (8, 5, 7)):
        r[corner] = r[beside] + r[above] if np.isnan(r[9 + corner]) else r[9 + corner]


@kernel
def terrain_factors(
    heights: Floats,
    cell_x: Floats,
    cell_y: Floats,
    correction: Floats,
    wanted: NDArray[np.int64],
    out: Floats,
) -> None:
    """Fill `out[k]` with factor `wanted[k]`. `heights` has a halo of one; all are in metres.

    `correction` makes gradients true on a grid that is askew, and is empty on any other. Factors
    that need flow routing are left as they are.
    """
    width = out.shape[2]
    # Each neighbour's height above the centre, then room for _complete to work in.
    rise = np.empty((18, width), np.float32)
    a, b, c, d, f, g, h, i = rise[0], rise[1], rise[2], rise[3], rise[5], rise[6], rise[7], rise[8]
    east, south = np.empty(width, np.float32), np.empty(width, np.float32)
    for row in range(out.shape[1]):
        centre = heights[row + 1, 1:]
        for k in range(9):
            neighbour, target = heights[row + k // 3, k % 3 :], rise[k]
            for n in range(width):
                target[n] = neighbour[n] - centre[n]
        for n in range(width):
            east[n] = a[n] + b[n] + c[n] + d[n] + f[n] + g[n] + h[n] + i[n]
        for n in range(width):
            if np.isnan(east[n]) and not np.isnan(centre[n]):
                _complete(rise, n)
        per_x, per_y = F(1) / cell_x[row], F(1) / cell_y[row]
        for n in range(width):
            east[n] = ((c[n] - a[n]) + F(2) * (f[n] - d[n]) + (i[n] - g[n])) * (per_x / F(8))
        for n in range(width):
            south[n] = ((g[n] - a[n]) + F(2) * (h[n] - b[n]) + (i[n] - c[n])) * (per_y / F(8))
        if correction.size:
            for n in range(width):
                east[n], south[n] = _corrected(correction, row, n, east[n], south[n])
        for k, factor in enumerate(wanted):
            result = out[k, row]
            if factor == ELEVATION:
                for n in range(width):
                    result[n] = centre[n]
            elif factor == TRI:
                for n in range(width):
                    sides = b[n] * b[n] + d[n] * d[n] + f[n] * f[n] + h[n] * h[n]
                    result[n] = np.sqrt(
                        sides + a[n] * a[n] + c[n] * c[n] + g[n] * g[n] + i[n] * i[n]
                    )
            elif factor == TPI:
                for n in range(width):
                    result[n] = (a[n] + b[n] + c[n] + d[n] + f[n] + g[n] + h[n] + i[n]) * F(-0.125)
            elif factor in (CURVATURE, PLAN, PROFILE) and correction.size:
                _corrected_curvature(factor, rise, per_x, per_y, correction, row, result)
            elif factor in (CURVATURE, PLAN, PROFILE):
                _curvature(factor, rise, per_x, per_y, result)
            elif factor <= HILLSHADE:
                _from_gradient(factor, east, south, result)


@kernel
def _from_gradient(factor: int, east: Floats, south: Floats, result: Floats) -> None:
    """`east` and `south` are the rise per metre in those directions."""
    if factor == ASPECT:
        for n in range(len(result)):
            p, q = east[n], south[n]
            angle = _degrees(abs(p), abs(q))
            angle = F(180) - angle if q < 0 else angle
            angle = F(360) - angle if p > 0 else angle
            angle = F(0) if angle >= F(360) else angle
            result[n] = F(-1) if (p == 0) & (q == 0) else angle + p * F(0)
    elif factor == HILLSHADE:  # lit from 315 degrees, 45 degrees up
        for n in range(len(result)):
            p, q = east[n], south[n]
            light = F(255) * (F(0.70710678) + F(0.5) * (p + q)) / np.sqrt(F(1) + p * p + q * q)
            result[n] = F(0) if light < 0 else light
    else:
        for n in range(len(result)):
            gradient = np.sqrt(east[n] * east[n] + south[n] * south[n])
            slope = _degrees(gradient, F(1)) + gradient * F(0)  # the last term keeps NaN
            southness = F(0) if gradient == 0 else -south[n] / gradient
            result[n] = slope * southness if factor == SEI else slope


@kernel
def _curvature(factor: int, rise: Floats, per_x: float, per_y: float, result: Floats) -> None:
    a, b, c, d, f, g, h, i = rise[0], rise[1], rise[2], rise[3], rise[5], rise[6], rise[7], rise[8]
    for n in range(len(result)):
        xx = (d[n] + f[n]) * per_x * per_x
        yy = (b[n] + h[n]) * per_y * per_y
        xy = (c[n] + g[n] - a[n] - i[n]) * per_x * per_y * F(0.5)
        x, y = (f[n] - d[n]) * per_x, (b[n] - h[n]) * per_y
        result[n] = _from_derivatives(factor, x, y, xx, yy, xy)


@kernel
def _corrected_curvature(
    factor: int,
    rise: Floats,
    per_x: float,
    per_y: float,
    correction: Floats,
    row: int,
    result: Floats,
) -> None:
    """With y to the south. The second derivatives are corrected along each of their two axes."""
    a, b, c, d, f, g, h, i = rise[0], rise[1], rise[2], rise[3], rise[5], rise[6], rise[7], rise[8]
    for n in range(len(result)):
        mixed = (a[n] + i[n] - c[n] - g[n]) * per_x * per_y * F(0.25)
        first = _corrected(correction, row, n, (d[n] + f[n]) * per_x * per_x, mixed)
        second = _corrected(correction, row, n, mixed, (b[n] + h[n]) * per_y * per_y)
        xx, xy = _corrected(correction, row, n, first[0], second[0])
        yy = _corrected(correction, row, n, first[1], second[1])[1]
        x, y = _corrected(correction, row, n, (f[n] - d[n]) * per_x, (h[n] - b[n]) * per_y)
        result[n] = _from_derivatives(factor, x, y, xx, yy, F(2) * xy)


@inlined
def _from_derivatives(
    factor: int, x: np.float32, y: np.float32, xx: np.float32, yy: np.float32, xy: np.float32
) -> np.float32:
    """`xy` is twice the mixed derivative. Only the direction of `x` and `y` matters."""
    steepness = x * x + y * y
    along = (xx * x * x + yy * y * y + xy * x * y) / steepness
    across = (xx * y * y + yy * x * x - xy * x * y) / steepness
    directed = F(0) if steepness == 0 else along if factor == PROFILE else -across
    return F(100) * (-(xx + yy) if factor == CURVATURE else directed)
