"""Gentle ground that debris can reach: the energy line of Heim (1932), followed downhill."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.kernels import kernel
from ..core.names import listed
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..sampling.eligibility import EligibilityMask
from ..validation.masks import domain, flags

MAX_STEPS = 500


@dataclass(frozen=True)
class Runout:
    reach_angle: float
    """Degrees: the drop from the source over the length of the path."""
    metres: float
    """The farthest that a path is followed."""


def runout_domain(stack: Source, rule: EligibilityMask, runout: Runout) -> Source:
    """The rule's ground, and the ground of its classes that is reached from its slopes."""
    grid, plain, elevation = stack.grid, domain(stack, rule), stack.find("elevation")
    if elevation is None:
        raise InputError(
            "Layer '{layer}' has no factor called 'elevation', which runout needs; it has {known}. "
            "Add elevation from 'Terrain factors' to the stack.",
            layer=stack.name,
            known=listed(stack.names),
        )
    if rule.slope is None:
        return plain
    steps = math.ceil(runout.metres / min(grid.cell_metres))
    if steps > MAX_STEPS:
        raise InputError(
            "A runout of {metres:g} m is {steps:,} cells of layer '{layer}'; the limit is {limit}. "
            "Shorten it, or use larger cells.",
            metres=runout.metres,
            steps=steps,
            layer=stack.name,
            limit=MAX_STEPS,
        )
    losses = (grid.row_metres * math.tan(math.radians(runout.reach_angle))).astype(np.float32)

    def extend(window: Window, values: Values) -> Values:
        heights, steep = values[-1], values[0] >= np.float32(rule.min_slope)
        rows = window.grown(steps).rows.clip(0, grid.height - 1)
        line = np.where(steep & ~np.isnan(heights), heights, np.float32("-inf"))
        line = _follow(heights, line, losses[0, rows], losses[1, rows], steps)
        inner = (..., *window.within(window.grown(steps)))
        values = values[:-1][inner]
        reached = (line >= heights)[inner] | steep[inner]
        return flags(reached & rule.keeps_classes(values), values)

    used = stack.pick([*rule.bands, elevation])
    return Derived(stack.name, grid, plain.bands, extend, (used,), halo=steps)


@kernel
def _follow(heights: Values, line: Values, across: Values, down: Values, steps: int) -> NDArray:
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
