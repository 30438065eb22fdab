"""Computes any number of 3 x 3 terrain factors in one pass over the heights.

For each row of a tile, the neighbours' rises and the gradient are worked out once. Each formula
of `local_factors.py` that is asked for then reads them while they are in the processor's cache.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from ..core.arrays import Floats, Integers
from ..core.kernels import inline_kernel, kernel
from .local_factors import FORMULAS, Cell, F, per_cell, to_true_north

NO_CORRECTION = np.empty((2, 2, 0, 0), np.float32)
"""The gradient correction of a grid that is not askew."""
_SKIP = -1

# One row of cells is held in a single array, because numba counts references to every array that
# it passes on. These are that array's layers. The first nine are the window, row by row: the cell's
# height in the middle, and its neighbours' rises around it. Nine more are for `_extrapolate`.
_WINDOW, _HEIGHT = 9, 4
_EAST, _SOUTH = 18, 19
_CORRECTION = 20  # and the next three
_LAYERS = 24


def formula_codes(formulas: Iterable[Callable[..., Any] | None]) -> Integers:
    """Return the codes by which `fill_local_factors` knows these formulas. None skips a band.

    Each must be marked with `@formula`.
    """
    codes = [_SKIP if formula is None else FORMULAS.index(formula) for formula in formulas]
    return np.array(codes, np.int64)


@per_cell
def _correction_at(layers: Floats, n: int) -> tuple:
    first = _CORRECTION
    return layers[first, n], layers[first + 1, n], layers[first + 2, n], layers[first + 3, n]


@per_cell
def _cell_at(layers: Floats, n: int, per_x: np.float32, per_y: np.float32, askew: bool) -> Cell:
    """Gather a cell. The compiler drops whatever a formula does not use."""
    a, b, c, d = layers[0, n], layers[1, n], layers[2, n], layers[3, n]
    f, g, h, i = layers[5, n], layers[6, n], layers[7, n], layers[8, n]
    height, east, south = layers[_HEIGHT, n], layers[_EAST, n], layers[_SOUTH, n]
    correction = _correction_at(layers, n)
    return Cell(height, (a, b, c, d, f, g, h, i), east, south, per_x, per_y, askew, correction)


def _switch_over(formulas: Sequence[Callable[..., Any]]) -> Callable[..., Any]:
    """Build a function that fills a row of results by `formulas[code]`.

    A cached kernel cannot index a list of functions, so this compiles to a chain of if and else.
    """
    if not formulas:
        return inline_kernel(lambda code, layers, per_x, per_y, askew, result: None)
    formula, apply_later = formulas[0], _switch_over(formulas[1:])

    def apply(
        code: int, layers: Floats, per_x: np.float32, per_y: np.float32, askew: bool, result: Floats
    ) -> None:
        if code:
            apply_later(code - 1, layers, per_x, per_y, askew, result)
        elif askew:  # tested outside the loops, so that they vectorise
            for n in range(len(result)):
                result[n] = formula(_cell_at(layers, n, per_x, per_y, True))
        else:
            for n in range(len(result)):
                result[n] = formula(_cell_at(layers, n, per_x, per_y, False))

    return inline_kernel(apply)


_apply_formula = _switch_over(FORMULAS)


@kernel
def fill_local_factors(
    heights: Floats,
    cell_x: Floats,
    cell_y: Floats,
    correction: Floats,
    codes: Integers,
    out: Floats,
) -> None:
    """Fill each band `out[k]` of a tile by the formula that `codes[k]` stands for.

    Parameters
    ----------
    heights
        In metres, with a halo of one cell.
    cell_x, cell_y
        The width and the length of a cell in each row, in metres.
    correction
        The tile's `true_north.gradient_correction` if the grid is askew, or else NO_CORRECTION.
    codes
        From `formula_codes`.
    """
    width = out.shape[2]
    askew = correction.size > 0
    layers = np.zeros((_LAYERS, width), np.float32)
    a, b, c, d = layers[0], layers[1], layers[2], layers[3]
    f, g, h, i = layers[5], layers[6], layers[7], layers[8]
    east, south = layers[_EAST], layers[_SOUTH]
    rise_sum = np.empty(width, np.float32)
    for number in range(out.shape[1]):
        centre = heights[number + 1, 1:]
        for k in range(_WINDOW):
            neighbour, target = heights[number + k // 3, k % 3 :], layers[k]
            for n in range(width):
                target[n] = centre[n] if k == _HEIGHT else neighbour[n] - centre[n]

        # The sum is NaN where a neighbour is missing. It has its own loop, which vectorises.
        for n in range(width):
            rise_sum[n] = a[n] + b[n] + c[n] + d[n] + f[n] + g[n] + h[n] + i[n]
        for n in range(width):
            if np.isnan(rise_sum[n]) and not np.isnan(centre[n]):
                _extrapolate(layers, n)

        per_x, per_y = F(1) / cell_x[number], F(1) / cell_y[number]
        for n in range(width):
            east[n] = ((c[n] - a[n]) + F(2) * (f[n] - d[n]) + (i[n] - g[n])) * (per_x / F(8))
        for n in range(width):
            south[n] = ((g[n] - a[n]) + F(2) * (h[n] - b[n]) + (i[n] - c[n])) * (per_y / F(8))
        if askew:
            for k in range(4):
                entries, target = correction[k // 2, k % 2, number], layers[_CORRECTION + k]
                for n in range(width):
                    target[n] = entries[n]
            for n in range(width):
                east[n], south[n] = to_true_north(_correction_at(layers, n), east[n], south[n])

        for band, code in enumerate(codes):
            if code != _SKIP:
                _apply_formula(code, layers, per_x, per_y, askew, out[band, number])


@kernel
def _extrapolate(layers: Floats, column: int) -> None:
    """Extend the surface into a cell's missing neighbours, so that a plane stays that plane."""
    rise = layers[:, column]
    # A corner continues the window's column, or else its row. It waits in a spare layer, so
    # that no estimate is made from another.
    for corner, column_middle, column_end, row_middle, row_end in (
        (0, 3, 6, 1, 2),
        (2, 5, 8, 1, 0),
        (6, 3, 0, 7, 8),
        (8, 5, 2, 7, 6),
    ):
        estimate = _WINDOW + corner
        rise[estimate] = rise[corner]
        if np.isnan(rise[estimate]):
            rise[estimate] = 2 * rise[column_middle] - rise[column_end]
        if np.isnan(rise[estimate]):
            rise[estimate] = 2 * rise[row_middle] - rise[row_end]
    # A side mirrors the opposite side, or else is level.
    for side in (1, 3, 5, 7):
        if np.isnan(rise[side]):
            rise[side] = 0 if np.isnan(rise[8 - side]) else -rise[8 - side]
    # A corner that is still missing lies on the plane through the two sides next to it.
    for corner, one_side, other_side in ((0, 3, 1), (2, 5, 1), (6, 3, 7), (8, 5, 7)):
        estimated = rise[_WINDOW + corner]
        rise[corner] = rise[one_side] + rise[other_side] if np.isnan(estimated) else estimated
