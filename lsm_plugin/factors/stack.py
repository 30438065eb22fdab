"""Joining layers into a stack, one raster with a named band for each factor, and saving it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.arrays import Floats
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import unused_name
from ..raster.align import align
from ..raster.bands import FLAT, MAX_CODE, Band
from ..raster.file import Raster
from ..raster.grid import Grid
from ..raster.runner import save_raster
from ..raster.source import Derived, Source
from ..raster.window import Window
from ..vector.burning import area_burner, clip_to_area
from ..vector.features import Features
from .gaps import factors_by_gap_count

MAX_FACTORS = 500
MAX_FLAT_SLOPE = 5.0  # degrees


def as_categorical(source: Source) -> Source:
    """Mark every band as class codes. Reading raises an InputError at a value that is no code."""
    bands = tuple(replace(band, kind="categorical") for band in source.bands)

    def check(_: Window, values: Floats) -> Floats:
        not_a_code = (np.abs(values - np.rint(values)) > 0) | (np.abs(values) > MAX_CODE)
        if not_a_code.any():
            raise InputError(
                "Layer '{layer}' is given as classes but holds the value {value:g}. Class codes "
                "are whole numbers up to {limit:,}. Give it as a continuous layer, or reclassify "
                "it.",
                layer=source.name,
                value=values[not_a_code][0],
                limit=MAX_CODE,
            )
        return values

    return Derived(source.name, source.grid, bands, check, (source,))


def as_trigger(source: Raster) -> Raster:
    """Mark every band as a trigger, such as one storm's rain."""
    bands = tuple(replace(band, role="trigger") for band in source.bands)
    return replace(source, bands=bands)


def clear_false_flats(directions: Floats, slope: Floats) -> None:
    """Set to NaN, in place, the directions that are marked flat where the slope says otherwise.

    Some programs write one value both for a flat cell and for no data. `slope` is in degrees.
    """
    directions[(directions == FLAT) & ~(slope < MAX_FLAT_SLOPE)] = np.nan


def stack_layers(
    layers: Sequence[Source], grid: Grid, job: Job, *, area: Features | None = None
) -> Source:
    """Align all bands of all layers to `grid`, as one source.

    With `area`, the grid shrinks to the polygons' extent, and cells outside them have no data. A
    band whose name is taken gets a numbered one, with a warning.

    Raises
    ------
    InputError
        If there are over MAX_FACTORS bands, or a layer does not overlap the grid.
    """
    if area is not None:
        left, right, bottom, top = area_burner(area, grid).extents
        extent = grid.window_over((left.min(), bottom.min(), right.max(), top.max()))
        grid = grid.subgrid(extent.intersection(grid.whole) or grid.whole)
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
            "The layers hold {count} bands; a stack takes at most {limit}. Leave some out.",
            count=len(bands),
            limit=MAX_FACTORS,
        )
    inputs = tuple(align(layer, grid) for layer in layers)
    slope_bands = [index for index, band in enumerate(bands) if band.name.casefold() == "slope"]
    doubtful_aspects = [index for index, band in enumerate(bands) if band.flat_or_gap]

    def join(_: Window, *layer_values: Floats) -> Floats:
        values = np.concatenate(layer_values)
        if slope_bands:
            for index in doubtful_aspects:
                clear_false_flats(values[index], values[slope_bands[0]])
        return values

    stack = Derived("stack", grid, tuple(bands), join, inputs)
    return stack if area is None else clip_to_area(stack, area_burner(area, grid))


def save_factors(source: Source, path: Path, job: Job) -> Raster:
    """Write factors to a raster, log how many cells lack each, and return the written raster.

    Raises
    ------
    InputError
        If a factor turns out to have no data at all.
    """
    raster, summary = save_raster(source, path, job)
    for band, cells in zip(source.bands, summary.cells, strict=True):
        if not cells:
            raise InputError(
                "'{factor}', from layer '{layer}', has no data in the study area. "
                "Check the layer's extent, CRS and nodata value.",
                factor=band.name,
                layer=band.source or source.name,
            )
    for count, names in factors_by_gap_count(
        source.band_names, summary.cells.max() - summary.cells
    ).items():
        job.info(
            "{count:,} cells have other factors, but lack {factors}.", count=count, factors=names
        )
    return raster
