"""How far debris can run, by the energy line of Heim (1932).

The energy line starts at the height of a source and falls at the reach angle along the path of the
debris. The debris moves on for as long as that line is above the ground.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.kernels import kernel
from ..raster.source import Values


@dataclass(frozen=True)
class Runout:
    """The limits on how far debris runs."""

    reach_angle: float
    """In degrees. Its tangent is the drop from the source, divided by the length of the path."""
    metres: float
    """The farthest that a path is followed along the rows or the columns."""


@kernel
def follow_energy_line(
    heights: Values, line: Values, drop_across: Values, drop_down: Values, steps: int
) -> Values:
    """Compute the height of the highest energy line that arrives at each cell.

    Each step passes the lines on to the eight neighbours of a cell, but never uphill. Debris
    reaches a cell where the result is at least the height of the ground.

    Parameters
    ----------
    heights
        The ground, in metres.
    line
        The height of the ground at the sources, and -inf elsewhere. It is overwritten.
    drop_across, drop_down
        For each row, the metres that a line falls over the width and over the height of a cell.
    steps
        The longest path, in cells. The result is not valid in a margin this wide, and elsewhere
        depends on nothing farther away, so tiles with such a halo fit together exactly.
    """
    rows, width = heights.shape
    next_line = line.copy()
    for step in range(1, steps + 1):
        changed = False
        count = width - 2 * step  # the valid part shrinks by a cell on each side
        for row in range(step, rows - step):
            ground = heights[row, step:]
            previous = line[row, step:]
            best = next_line[row, step:]
            best[:count] = previous[:count]
            for down in (-1, 0, 1):
                for across in (-1, 0, 1):
                    drop = np.float32(np.hypot(across * drop_across[row], down * drop_down[row]))
                    neighbour_ground = heights[row + down, step + across :]
                    neighbour_line = line[row + down, step + across :]
                    # Without branches, so that the compiler can vectorise it.
                    for n in range(count):
                        arriving = neighbour_line[n] - drop
                        reaches = (neighbour_ground[n] >= ground[n]) & (arriving >= ground[n])
                        best[n] = arriving if reaches & (arriving > best[n]) else best[n]
            for n in range(count):
                changed |= best[n] != previous[n]
        line, next_line = next_line, line
        if not changed:
            break
    return line
