"""Derives a stack of terrain factors from a DEM, as their entries in the catalogue describe."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..hydrology import flow_factors
from ..hydrology.flow import note_lost_catchments, route
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.source import Derived, Source, Values
from ..raster.true_north import gradient_correction, is_askew
from ..raster.window import Window
from ..terrain import local_factors, wide_factors
from ..terrain.local_kernel import NO_CORRECTION, fill_local_factors, formula_codes
from ..terrain.wide_window import WideTile, WideWindow, radius_in_cells
from .stack import stack_layers
from .terrain_catalogue import CATALOGUE, FlowFactor, LocalFactor, TerrainFactor, WideFactor

# A cell size may be this much finer than the DEM's: "30 m" cells of one arc-second are up to 31 m.
MIN_CELL_SIZE_RATIO = 0.9
MIN_WIDE_CELL_METRES = 2.0


@dataclass(frozen=True, kw_only=True)
class TerrainSettings:
    """Which terrain factors to derive, and how."""

    factors: Sequence[str]
    """Names from the catalogue, in the order of the bands."""
    cell_size: float = 0
    """Of the output, in metres. 0 keeps the DEM's cells."""
    stream_km2: float = choices.STREAM_AREA
    """A stream starts where this much ground drains through a cell."""

    @property
    def routes_flow(self) -> bool:
        """Whether any of the factors needs flow routed over the whole DEM."""
        return any(isinstance(CATALOGUE[name], FlowFactor) for name in self.factors)


def derive_terrain_factors(heights: Source, settings: TerrainSettings, job: Job) -> Source:
    """Derive terrain factors from heights in metres, as a source with a named band for each.

    Flow is routed at once, if a factor needs it. Everything else is computed when it is read.
    Local and flow factors are derived on the DEM's own cells and then summarised to the cell size.
    Wide windows need no finer cells than the output has, so their heights are resampled first.

    Raises
    ------
    InputError
        If the cell size is finer than the DEM's or too fine for a wide window, or if the DEM is
        too large to route flow over.
    """
    grid = terrain_grid(heights, settings.cell_size)
    names = list(settings.factors)
    factors = [CATALOGUE[name] for name in names]
    wide = [factor for factor in factors if isinstance(factor, WideFactor)]
    others = [factor for factor in factors if not isinstance(factor, WideFactor)]

    # The wide factors come first, so that they can refuse the DEM before flow is routed.
    layers = [_wide_factors(align(heights, grid), wide)] if wide else []
    if others:
        on_dem_cells = _local_and_flow_factors(heights, others, settings.stream_km2, job)
        layers.insert(0, align(on_dem_cells, grid))
    if len(layers) == 1:
        return layers[0]
    stack = replace(stack_layers(layers, grid, job), name=heights.name)
    if stack.band_names == names:
        return stack
    return stack.select_bands([stack.band_names.index(name) for name in names])


def terrain_grid(heights: Source, cell_size: float) -> Grid:
    """Return the DEM's grid with cells of `cell_size` metres, or with its own cells if that is 0.

    Raises
    ------
    InputError
        If the cell size is finer than the DEM's.
    """
    native = min(heights.grid.cell_metres)
    if 0 < cell_size < native * MIN_CELL_SIZE_RATIO:
        raise InputError(
            "The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and "
            "would add no detail. Give a larger size, or none.",
            size=cell_size,
            native=native,
            layer=heights.name,
        )
    return heights.grid.with_cell_metres(cell_size) if cell_size else heights.grid


def _local_and_flow_factors(
    heights: Source, factors: Sequence[TerrainFactor], stream_km2: float, job: Job
) -> Source:
    grid = heights.grid
    from_flow = [factor for factor in factors if isinstance(factor, FlowFactor)]
    needs = list(dict.fromkeys(need for factor in from_flow for need in factor.needs))
    flow_readers = {}
    if from_flow:
        flow = route(heights, job)
        note_lost_catchments(flow, heights.name, job)
        inputs = flow_factors.flow_inputs(heights, flow, stream_km2, job.quiet)
        flow_readers = {need: inputs[need]() for need in needs if need in inputs}

    # Local factors that only feed a flow factor get bands after the others, and are then cut off.
    feeding = [CATALOGUE[need] for need in needs if need not in flow_readers]
    computed = [*factors, *(factor for factor in feeding if factor not in factors)]
    codes = formula_codes(
        getattr(local_factors, factor.function) if isinstance(factor, LocalFactor) else None
        for factor in computed
    )
    row_metres = grid.cell_metres_by_row.astype(np.float32)
    askew = is_askew(grid)
    if askew:
        job.note(
            "The grid of '{layer}' is turned or sheared on the ground. Slope, aspect and curvature "
            "are measured from true north and in true metres.",
            layer=heights.name,
        )

    def derive(window: Window, values: Values) -> Values:
        out = np.empty((len(computed), *window.shape), np.float32)
        cell_x, cell_y = row_metres[:, window.row : window.row + window.height]
        correction = gradient_correction(grid, window) if askew else NO_CORRECTION
        fill_local_factors(values[0], cell_x, cell_y, correction, codes, out)
        layers = {factor.name: layer for factor, layer in zip(computed, out, strict=True)}
        available = layers | {need: read(window) for need, read in flow_readers.items()}
        for factor in from_flow:
            function = getattr(flow_factors, factor.function)
            layers[factor.name][:] = function(**{need: available[need] for need in factor.needs})
        return out[: len(factors)]

    bands = _bands(factors, heights)
    return Derived(heights.name, grid, bands, derive, (heights,), halo=LocalFactor.halo_cells)


def _wide_factors(heights: Source, factors: Sequence[WideFactor]) -> Source:
    grid = heights.grid
    if min(grid.cell_metres) < MIN_WIDE_CELL_METRES:
        raise InputError(
            "The cells of layer '{layer}' are too fine for factors such as '{factor}'. Give a "
            "cell size (CELL_SIZE) of {least:g} m or more.",
            layer=heights.name,
            factor=factors[0].name,
            least=MIN_WIDE_CELL_METRES,
        )
    radii = {factor.radius_metres for factor in factors}
    halo = max(
        max(radius_in_cells(factor.radius_metres, grid)) * factor.halo_radii for factor in factors
    )
    askew = is_askew(grid)

    def derive(window: Window, values: Values) -> Values:
        tile = WideTile(heights=values[0], grid=grid, window=window, halo=halo, askew=askew)
        # Factors of one radius share a WideWindow, and so its fitted planes and extremes.
        by_radius = {radius: WideWindow(tile, radius) for radius in radii}
        out = np.empty((len(factors), *window.shape), np.float32)
        for layer, factor in zip(out, factors, strict=True):
            layer[:] = getattr(wide_factors, factor.function)(by_radius[factor.radius_metres])
        return out

    return Derived(heights.name, grid, _bands(factors, heights), derive, (heights,), halo)


def _bands(factors: Sequence[TerrainFactor], heights: Source) -> tuple[Band, ...]:
    """Describe the factors' bands, which keep the DEM's role, source and dates."""
    origin = heights.bands[0]
    return tuple(
        Band(
            factor.name,
            kind=factor.kind,
            unit=factor.unit,
            role=origin.role,
            quantity=quantities.derived_from(origin.quantity),
            source=origin.source,
            dates=origin.dates,
            labels=factor.labels,
        )
        for factor in factors
    )
