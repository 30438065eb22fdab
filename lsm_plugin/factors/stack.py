"""Several layers as one stack of named factors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import unused_name
from ..raster.align import align
from ..raster.bands import FLAT, MAX_CODE, Band
from ..raster.file import Raster
from ..raster.grid import Grid, Window
from ..raster.runner import save
from ..raster.source import Derived, Source, Values
from ..vector.features import Features, area_burner, clipped
from .gaps import shared_gaps

MAX_FACTORS = 500
NOT_FLAT = 5.0  # degrees; a cell this steep that has no direction is a gap


def as_categorical(source: Source) -> Source:
    """The source's values taken as class codes."""
    bands = tuple(replace(band, kind="categorical") for band in source.bands)

    def check(_: Window, values: Values) -> Values:
        wrong = (np.abs(values - np.rint(values)) > 0) | (np.abs(values) > MAX_CODE)
        if wrong.any():
            raise InputError(
                "Layer '{layer}' is given as classes but holds the value {value:g}. Class codes "
                "are whole numbers up to {limit:,}. Give it as a continuous layer, or reclassify "
                "it.",
                layer=source.name,
                value=values[wrong][0],
                limit=MAX_CODE,
            )
        return values

    return Derived(source.name, source.grid, bands, check, (source,))


def as_trigger(source: Raster) -> Raster:
    """Mark every band as a trigger, such as one storm's rain."""
    bands = tuple(replace(band, role="trigger") for band in source.bands)
    return replace(source, bands=bands)


def clear_false_flats(directions: Values, slope: Values) -> None:
    directions[(directions == FLAT) & ~(slope < NOT_FLAT)] = np.nan


def stacked(
    layers: Sequence[Source], grid: Grid, job: Job, *, area: Features | None = None
) -> Source:
    """All bands of all layers on `grid`, cut to `area` if there is one."""
    if area is not None:
        left, right, bottom, top = area_burner(area, grid).extents
        extent = grid.window_over((left.min(), bottom.min(), right.max(), top.max()))
        grid = grid.part(extent.overlap(grid.whole) or grid.whole)
    bands: list[Band] = []
    for layer in layers:
        for band in layer.bands:
            name = unused_name(band.name, (other.name for other in bands))
            if name != band.name:
                job.warn(
                    "Two factors are called '{name}'. The one from '{layer}' is now '{new}'.",
                    name=band.name,
                    layer=layer.name,
                    new=name,
                )
            bands.append(replace(band, name=name))
    if len(bands) > MAX_FACTORS:
        raise InputError(
            "The layers hold {count} bands; a stack takes {limit}. Leave some out.",
            count=len(bands),
            limit=MAX_FACTORS,
        )
    inputs = tuple(align(layer, grid) for layer in layers)
    slopes = [index for index, band in enumerate(bands) if band.name.casefold() == "slope"]
    unsure = [index for index, band in enumerate(bands) if band.flat_or_gap and slopes]

    def join(_: Window, *parts: Values) -> Values:
        values = np.concatenate(parts)
        for index in unsure:
            clear_false_flats(values[index], values[slopes[0]])
        return values

    stack = Derived("stack", grid, tuple(bands), join, inputs)
    return stack if area is None else clipped(stack, area_burner(area, grid))


def save_factors(source: Source, path: Path, job: Job) -> Raster:
    """Write factors, refusing one that turns out to have no data."""
    raster, summary = save(source, path, job)
    for band, cells in zip(source.bands, summary.cells, strict=True):
        if not cells:
            raise InputError(
                "'{factor}', from layer '{layer}', has no data in the study area. "
                "Check the layer's extent, CRS and nodata value.",
                factor=band.name,
                layer=band.source or source.name,
            )
    for count, names in shared_gaps(source.names, summary.cells.max() - summary.cells).items():
        job.info(
            "{count:,} cells have other factors, but lack {factors}.", count=count, factors=names
        )
    return raster
