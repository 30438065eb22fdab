"""A stack's factors, summarised over polygons."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.job import Job
from ..learning.factors import Factor
from ..raster import quantities
from ..raster.align import sine_and_cosine
from ..raster.grid import Window
from ..raster.runner import values_at
from ..raster.source import Derived, Source, Values
from ..raster.zonal import CELLS, SQUARES, TOTAL, ZonalSums, Zones, add_part, tile_sums, zonal_sums
from ..vector.features import Burner, inner_points

OVERLAP, FEW_CELLS = 0.05, 100
COMPONENT = quantities.Quantity("sine or cosine of a direction", may_be_factor=True)
MOSTLY = 0.5  # of a unit must have a factor


def unit_factors(
    stack: Source, units: Burner, layer: str, job: Job
) -> tuple[list[Factor], Values, NDArray[np.float64]]:
    """The summaries, their table of units x summaries, and each unit's square kilometres.

    An amount gives its mean and deviation, a direction its mean sine and cosine, and a category
    each class's share. A trigger gives only its mean. A unit that covers no cell's centre takes the
    cell under it.
    """
    source, count = _with_directions_split(stack), len(units.shapes)

    def zones_in(tile: Window) -> Zones:
        near, places = units.near(tile), np.full(count + 1, -1, np.int32)
        places[near] = np.arange(len(near))
        return tile, near, places[units.indices(tile)]

    *sums, everywhere = zonal_sums(
        source, zones_in, count, job, lambda tile: len(units.near(tile)) > 0
    )
    burnt = everywhere.sums[CELLS]
    small = np.flatnonzero(burnt == 0)
    values = values_at(source, *stack.grid.cells_at(*inner_points(units.shapes[small])), job.quiet)
    for whole, own in zip(sums, values if len(small) else (), strict=False):
        add_part(
            whole,
            tile_sums(whole.band, own, np.arange(len(small), dtype=np.int32), len(small)),
            small,
            count,
        )
    cells = shapely.area(units.shapes) / (stack.grid.cell_x * stack.grid.cell_y)
    on_grid = _share_on_grid(units)
    if burnt.sum() < (1 - OVERLAP) * (cells * on_grid).sum() - FEW_CELLS:
        job.warn(
            "Units of layer '{layer}' overlap. Shared ground counts for the smaller.", layer=layer
        )
    # Ground beyond the stack's edge is as unknown as a void in it.
    off_grid = cells * (1 - on_grid)
    factors, columns = [], []
    for whole in sums:
        for name, column in _summaries(whole, np.maximum(burnt, 1) + off_grid).items():
            role = whole.band.role if name.endswith("_mean") else "conditioning"
            factors.append(Factor(name, "continuous", "", role, ()))
            columns.append(column)
    return (
        factors,
        np.array(columns, np.float32).T.copy(),
        cells * np.prod(stack.grid.cell_metres) / 1e6,
    )


def _share_on_grid(units: Burner) -> NDArray[np.float64]:
    inside = shapely.clip_by_rect(units.shapes, *units.grid.bounds)
    return shapely.area(inside) / shapely.area(units.shapes)


def _with_directions_split(stack: Source) -> Source:
    """Directions as two amounts, and a last band that is 1 everywhere."""
    bands = [
        replace(band, name=band.name + end, kind="continuous", quantity=COMPONENT) if end else band
        for band in stack.bands
        for end in (("_sin", "_cos") if band.kind == "circular" else ("",))
    ]

    def split(window: Window, values: Values) -> Values:
        layers = [
            part
            for band, layer in zip(stack.bands, values, strict=True)
            for part in (sine_and_cosine(layer) if band.kind == "circular" else (layer,))
        ]
        return np.array([*layers, np.ones(window.shape, np.float32)])

    return Derived(
        stack.name, stack.grid, (*bands, replace(bands[0], kind="continuous")), split, (stack,)
    )


def _summaries(whole: ZonalSums, cells: NDArray[np.float64]) -> dict[str, NDArray[np.float64]]:
    name, coded = whole.band.name, whole.band.kind == "categorical"
    known = sum(whole.sums.values(), 0 * cells) if coded else whole.sums[CELLS]
    known = np.where(known >= MOSTLY * cells, known, np.nan)
    if coded:
        return {f"{name}: {label}": own / known for label, own in whole.by_label.items()}
    mean = whole.sums[TOTAL] / known
    if whole.band.quantity == COMPONENT:
        return {name: mean}
    if whole.band.role == "trigger":
        # More rain can widen or narrow its spread, through which it could make a unit safer.
        return {f"{name}_mean": mean}
    return {
        f"{name}_mean": mean,
        f"{name}_sd": np.sqrt((whole.sums[SQUARES] / known - mean**2).clip(0)),
    }
