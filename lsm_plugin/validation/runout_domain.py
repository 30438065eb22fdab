"""A domain that also takes in the gentle ground that debris can reach."""

from __future__ import annotations

import math

import numpy as np

from ..core.errors import InputError
from ..core.names import quote_names
from ..physics.runout import Runout, follow_energy_line
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..sampling.eligibility import EligibilityMask
from .masks import domain_mask, mask_values

MAX_RUNOUT_CELLS = 500  # each tile is read with a halo this wide


def runout_domain(stack: Source, rule: EligibilityMask, runout: Runout) -> Source:
    """Mark the ground that the rule keeps, and the gentler ground that debris can reach.

    Debris may start on or cross land cover that the rule leaves out, but that ground stays out.

    Raises
    ------
    InputError
        If the stack has no elevation, or the runout is longer than MAX_RUNOUT_CELLS.
    """
    grid = stack.grid
    without_runout = domain_mask(stack, rule)
    elevation_band = stack.band_index("elevation")
    if elevation_band is None:
        raise InputError(
            "Layer '{layer}' has no factor called 'elevation', which runout needs; it has {known}. "
            "Add elevation from 'Terrain factors' to the stack.",
            layer=stack.name,
            known=quote_names(stack.band_names),
        )
    if rule.slope_index is None:  # gentle ground is already kept
        return without_runout
    steps = math.ceil(runout.metres / min(grid.cell_metres))
    if steps > MAX_RUNOUT_CELLS:
        raise InputError(
            "A runout of {metres:g} m is {steps:,} cells of layer '{layer}'; the limit is {limit}. "
            "Shorten it, or use larger cells.",
            metres=runout.metres,
            steps=steps,
            layer=stack.name,
            limit=MAX_RUNOUT_CELLS,
        )
    gradient = math.tan(math.radians(runout.reach_angle))
    drop_across, drop_down = (grid.cell_metres_by_row * gradient).astype(np.float32)

    def mark(window: Window, bands: Values) -> Values:
        factors, heights = bands[:-1], bands[-1]
        steep = factors[0] >= np.float32(rule.min_slope)
        with_halo = window.grown(steps)
        rows = with_halo.rows.clip(0, grid.height - 1)
        sources = np.where(steep & ~np.isnan(heights), heights, np.float32("-inf"))
        line = follow_energy_line(heights, sources, drop_across[rows], drop_down[rows], steps)
        inner = (..., *window.slices_in(with_halo))
        reached = (line >= heights)[inner] | steep[inner]
        return mask_values(reached & rule.keeps_classes(factors[inner]), factors[inner])

    inputs = stack.select_bands([*rule.bands, elevation_band])
    return Derived(stack.name, grid, without_runout.bands, mark, (inputs,), halo=steps)
