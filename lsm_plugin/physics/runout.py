"""Gentle ground that debris can reach: the energy line of Heim (1932), followed downhill."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import kernel
from ..raster.source import Values


@dataclass(frozen=True)
class Runout:
    reach_angle: float
    """Degrees: the drop from the source over the length of the path."""
    metres: float
    """The farthest that a path is followed."""


@kernel
def follow_energy_line(
    heights: Values, line: Values, across: Values, down: Values, steps: int
) -> NDArray:
    """The highest energy line that comes down to each cell, a ring of neighbours at a time.

    A fixed number of steps makes the result a function of the halo alone.
    """
    rows, width = heights.shape
    new = line.copy()
    for step in range(1, steps + 1):
        changed = False
        for row in range(step, rows - step):
            here, best, count = heights[row, step:], new[row, step:], width - 2 * step
            old = line[row, step:]
            best[:count] = old[:count]
            for below in (-1, 0, 1):
                for beside in (-1, 0, 1):
                    loss = np.float32(np.hypot(beside * across[row], below * down[row]))
                    ground = heights[row + below, step + beside :]
                    energy = line[row + below, step + beside :]
                    for n in range(count):
                        left = energy[n] - loss
                        arrives = (ground[n] >= here[n]) & (left >= here[n]) & (left > best[n])
                        best[n] = left if arrives else best[n]
            for n in range(count):
                changed |= best[n] != old[n]
        line, new = new, line
        if not changed:
            break
    return line
