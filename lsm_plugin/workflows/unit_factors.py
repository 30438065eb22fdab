"""A stack's factors, summarised over polygons."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from ..core.arrays import Doubles
from ..core.job import Job
from ..learning.factors import Factor
from ..raster import quantities
from ..raster.align import sine_and_cosine
from ..raster.bands import Band
from ..raster.runner import values_at
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..raster.zonal import (
    CELLS,
    SQUARES,
    TOTAL,
    TileZones,
    ZonalSums,
    add_tile_sums,
    tile_sums,
    zonal_sums,
)
from ..vector.burning import Burner
from ..vector.geometry import inner_points

MAX_OVERLAP = 0.05  # share of the units' area that may overlap without a warning
ROUNDING_CELLS = 100  # burning alone may lose this many cells
MIN_KNOWN = 0.5  # share of a unit that must have a factor's values for it to get a summary
COMPONENT = quantities.Quantity("sine or cosine of a direction", may_be_factor=True)


class UnitFactors(NamedTuple):
    """The factors of mapping units."""

    factors: list[Factor]
    """One for each column of the table, named such as 'slope_mean' or 'geology: Marl'."""
    table: Values
    """A row for each unit."""
    km2: Doubles
    """Each unit's area."""


def unit_factors(stack: Source, units: Burner, layer: str, job: Job) -> UnitFactors:
    """Summarise each band of a stack over each unit.

    A continuous factor gives its mean and standard deviation, a direction its mean sine and cosine,
    and a categorical factor each class's share. A trigger gives only its mean. A unit that covers
    no cell's centre takes the cell under it.
    """
    source = _with_directions_split(stack)
    count = len(units.shapes)

    def zones_in(tile: Window) -> TileZones:
        near = units.near(tile)
        # The extra last entry keeps -1, for cells in no unit, as it is.
        position_in_tile = np.full(count + 1, -1, np.int32)
        position_in_tile[near] = np.arange(len(near))
        return tile, near, position_in_tile[units.indices(tile)]

    *band_sums, all_cells = zonal_sums(
        source, zones_in, count=count, job=job, wanted=lambda tile: len(units.near(tile)) > 0
    )
    burnt_cells = all_cells.sums[CELLS]
    tiny = np.flatnonzero(burnt_cells == 0)
    if len(tiny):
        cells_under = stack.grid.cells_at(*inner_points(units.shapes[tiny]))
        zones = np.arange(len(tiny), dtype=np.int32)
        values = values_at(source, *cells_under, job.quiet)[:-1]
        for sums, band_values in zip(band_sums, values, strict=True):
            add_tile_sums(sums, tile_sums(sums.band, band_values, zones, len(tiny)), tiny, count)

    size_in_cells = shapely.area(units.shapes) / (stack.grid.cell_x * stack.grid.cell_y)
    on_grid = _share_on_grid(units)
    if burnt_cells.sum() < (1 - MAX_OVERLAP) * (size_in_cells * on_grid).sum() - ROUNDING_CELLS:
        job.warn(
            "Units of layer '{layer}' overlap. The shared area counts for the smaller unit.",
            layer=layer,
        )
    # Ground beyond the stack's edge is as unknown as a void in it.
    cells = np.maximum(burnt_cells, 1) + size_in_cells * (1 - on_grid)
    factors, columns = [], []
    for sums in band_sums:
        for name, column in _summaries(sums, cells).items():
            role = sums.band.role if name.endswith("_mean") else "conditioning"
            factors.append(Factor(name, "continuous", "", role, ()))
            columns.append(column)
    km2 = size_in_cells * np.prod(stack.grid.cell_metres) / 1e6
    return UnitFactors(factors, np.array(columns, np.float32).T.copy(), km2)


def _share_on_grid(units: Burner) -> Doubles:
    inside = shapely.clip_by_rect(units.shapes, *units.grid.bounds)
    return shapely.area(inside) / shapely.area(units.shapes)


def _with_directions_split(stack: Source) -> Source:
    """Replace each direction by its sine and cosine, and add a band of ones for counting cells."""
    bands = []
    for band in stack.bands:
        if band.kind == "circular":
            component = replace(band, kind="continuous", quantity=COMPONENT)
            bands += [replace(component, name=band.name + end) for end in ("_sin", "_cos")]
        else:
            bands.append(band)

    def split(window: Window, values: Values) -> Values:
        layers = [
            component
            for band, layer in zip(stack.bands, values, strict=True)
            for component in (sine_and_cosine(layer) if band.kind == "circular" else (layer,))
        ]
        return np.array([*layers, np.ones(window.shape, np.float32)])

    return Derived(stack.name, stack.grid, (*bands, Band("ones")), split, (stack,))


def _summaries(zonal: ZonalSums, cells: Doubles) -> dict[str, Doubles]:
    """One band's summaries by name, with NaN for units in which too few `cells` have a value."""
    name, is_categorical = zonal.band.name, zonal.band.kind == "categorical"
    known = sum(zonal.sums.values(), np.zeros_like(cells)) if is_categorical else zonal.sums[CELLS]
    known = np.where(known >= MIN_KNOWN * cells, known, np.nan)
    if is_categorical:
        return {f"{name}: {label}": count / known for label, count in zonal.by_label.items()}
    mean = zonal.sums[TOTAL] / known
    if zonal.band.quantity == COMPONENT:
        return {name: mean}
    if zonal.band.role == "trigger":
        # More rain can widen or narrow its spread, through which it could make a unit safer.
        return {f"{name}_mean": mean}
    variance = zonal.sums[SQUARES] / known - mean**2
    return {f"{name}_mean": mean, f"{name}_sd": np.sqrt(variance.clip(0))}
