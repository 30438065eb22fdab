"""Terrain factors from a DEM."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..hydrology.flow import DIRECTION_LABELS, note_lost_catchments, route
from ..hydrology.wetness import drain_heights, moisture_index, stream_power, streams, wetness_index
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.source import Derived, Source, Values
from ..raster.true_north import gradient_correction, is_askew
from ..terrain.local_factors import terrain_factors
from ..terrain.neighbourhood import neighbourhood
from .stack import stacked
from .terrain_catalogue import DRAINAGE_FACTORS, FLOW_FACTORS, TERRAIN_CHOICES, WIDE_FACTORS

UNITS = {
    "elevation": "m",
    "slope": "degrees",
    "aspect": "degrees",
    "curvature": "1/100 m",
    "plan_curvature": "1/100 m",
    "profile_curvature": "1/100 m",
    "tri": "m",
    "tpi": "m",
    "sei": "degrees",
    "flow_accumulation": "cells",
    "stream_distance": "m",
    "relief": "m",
    "valley_depth": "m",
    "hand": "m",
}
NEARLY = 0.9  # "30 m" cells of one arc-second are up to 31 m
HOLLOW_SHARE = 0.1  # of the stream area; hollows drain slopes long before they carry a stream
NO_CORRECTION = np.empty((2, 2, 0, 0), np.float32)
NEEDS = {"twi": ("slope",), "cti": ("slope",), "spi": ("slope",), "imi": ("hillshade", "curvature")}


@dataclass(frozen=True, kw_only=True)
class TerrainSettings:
    factors: Sequence[str]
    cell_size: float = 0
    """Metres. Factors are derived on the DEM's cells and summarised to these; 0 keeps the DEM's."""
    stream_km2: float = choices.STREAM_AREA

    @property
    def routes_flow(self) -> bool:
        return not set(self.factors).isdisjoint((*FLOW_FACTORS, *DRAINAGE_FACTORS))


def terrain(heights: Source, settings: TerrainSettings, job: Job) -> Source:
    """Flow is routed now, if a factor needs it; the rest is computed as it is read."""
    grid, names = terrain_grid(heights, settings.cell_size), list(settings.factors)
    wide = [_band(name, heights.bands[0]) for name in names if name in WIDE_FACTORS]
    # Wide windows need no finer cells than the result has.
    parts = [neighbourhood(align(heights, grid), wide)] if wide else []
    if close := [name for name in names if name not in WIDE_FACTORS]:
        parts.insert(0, align(_on_own_cells(heights, replace(settings, factors=close), job), grid))
    if len(parts) == 1:
        return parts[0]
    both = replace(stacked(parts, grid, job), name=heights.name)
    return both if both.names == names else both.pick([both.names.index(name) for name in names])


def _on_own_cells(heights: Source, settings: TerrainSettings, job: Job) -> Source:
    names = list(settings.factors)
    flow = route(heights, job) if settings.routes_flow else None
    if flow:
        note_lost_catchments(flow, heights.name, job)
    channels = None
    if flow and "stream_distance" in names:
        channels = streams(flow, settings.stream_km2, heights.name, job.quiet)
    drains = None
    if flow and "hand" in names:
        drains = drain_heights(heights, flow, settings.stream_km2 * HOLLOW_SHARE, job.quiet)
    # Factors that others are made from follow the wanted ones, and are cut off at the end.
    helping = [need for name in names for need in NEEDS.get(name, ()) if need not in names]
    slots = [*names, *dict.fromkeys(helping)]
    wanted = np.array([TERRAIN_CHOICES.index(name) for name in slots], np.int64)
    row_metres = heights.grid.row_metres.astype(np.float32)
    if askew := is_askew(heights.grid):
        job.note(
            "The grid of '{layer}' is turned or sheared on the ground. Slope, aspect and curvature "
            "are measured from true north and in true metres.",
            layer=heights.name,
        )

    def derive(window: Window, values: Values) -> Values:
        out = np.empty((len(slots), *window.shape), np.float32)
        cell_x, cell_y = row_metres[:, window.row : window.row + window.height]
        correction = gradient_correction(heights.grid, window) if askew else NO_CORRECTION
        terrain_factors(values[0], cell_x, cell_y, correction, wanted, out)
        if flow:
            made, upstream = dict(zip(slots, out, strict=True)), flow.accumulation(window)
            for name in names:
                if name == "flow_direction":
                    made[name][:] = flow.direction(window)
                elif name == "flow_accumulation":
                    made[name][:] = upstream
                elif name in ("twi", "cti"):
                    made[name][:] = wetness_index(upstream, made["slope"], np.sqrt(cell_x * cell_y))
                elif name == "spi":
                    made[name][:] = stream_power(upstream, made["slope"], np.sqrt(cell_x * cell_y))
                elif name == "hand" and drains is not None:
                    below = drains[flow.slices(window)]
                    made[name][:] = np.maximum(values[0, 1:-1, 1:-1] - below, 0)
                elif name == "imi":
                    made[name][:] = moisture_index(upstream, made["hillshade"], made["curvature"])
                elif name == "stream_distance" and channels:
                    made[name][:] = channels.distances(window) + 0 * upstream  # voids stay voids
        return out[: len(names)]

    bands = tuple(_band(name, heights.bands[0]) for name in names)
    return Derived(heights.name, heights.grid, bands, derive, (heights,), halo=1)


def _band(name: str, origin: Band) -> Band:
    coded = name == "flow_direction"
    return Band(
        name,
        kind="categorical" if coded else "circular" if name == "aspect" else "continuous",
        unit=UNITS.get(name.rpartition("_")[0] if name in WIDE_FACTORS else name, ""),
        role=origin.role,
        quantity=quantities.derived_from(origin.quantity),
        source=origin.source,
        dates=origin.dates,
        labels=DIRECTION_LABELS if coded else {},
    )


def terrain_grid(heights: Source, cell_size: float) -> Grid:
    native = min(heights.grid.cell_metres)
    if 0 < cell_size < native * NEARLY:
        raise InputError(
            "The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and "
            "would add no detail. Give a larger size, or none.",
            size=cell_size,
            native=native,
            layer=heights.name,
        )
    return heights.grid.with_cell_metres(cell_size) if cell_size else heights.grid
