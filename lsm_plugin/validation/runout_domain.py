"""A test's domain, widened to the gentle ground that debris can reach."""

from __future__ import annotations

import math

import numpy as np

from ..core.errors import InputError
from ..core.names import listed
from ..physics.runout import Runout, follow_energy_line
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..sampling.eligibility import EligibilityMask
from .masks import domain, flags

MAX_STEPS = 500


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
        line = follow_energy_line(heights, line, losses[0, rows], losses[1, rows], steps)
        inner = (..., *window.within(window.grown(steps)))
        values = values[:-1][inner]
        reached = (line >= heights)[inner] | steep[inner]
        return flags(reached & rule.keeps_classes(values), values)

    used = stack.pick([*rule.bands, elevation])
    return Derived(stack.name, grid, plain.bands, extend, (used,), halo=steps)
