"""The spectral indices NDVI and NBR, with checks for bands that are swapped or wrongly scaled."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..core.arrays import Floats
from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.runner import write_tiles
from ..raster.source import Source
from ..raster.window import Window
from ..raster.writer import Writer
from .clouds import MIN_CLEAR_SHARE

MAX_REFLECTANCE = 10.0  # a higher value is a digital number
# An offset that was applied twice leaves many cells clearly below zero.
NEGATIVE_REFLECTANCE = -0.02
MAX_NEGATIVE_SHARE = 0.2  # water and shadow alone give fewer
# Swapped bands give a low mean index, and hardly any green cell.
MIN_MEAN_INDEX = -0.3
GREEN_INDEX = 0.5
MIN_GREEN_SHARE = 0.01


class _CellCounts(NamedTuple):
    negative_nir: int
    negative_other: int
    green: int
    before_masking: int
    """Cells that both bands have. They are counted only if there is a cloud mask."""


def normalised_difference(nir: Floats, other: Floats) -> Floats:
    """Compute (nir - other) / (nir + other): NDVI if `other` is red, and NBR if it is SWIR.

    Atmospheric correction can leave a reflectance just below 0, which counts as 0.
    """
    nir, other = np.maximum(nir, 0), np.maximum(other, 0)
    with np.errstate(invalid="ignore"):
        return (nir - other) / (nir + other)


def as_reflectance(raster: Raster, *, scale: float, offset: float) -> Raster:
    """Read digital numbers with this scale and offset in place of the file's, and 0 as no data."""
    storage = tuple(replace(band, scale=scale, offset=offset) for band in raster.storage)
    return replace(raster, storage=storage).with_nodata([(0, 0)])


def write_index(
    index: str,
    path: Path,
    job: Job,
    *,
    nir: Raster,
    other: Raster,
    clear: Source | None = None,
    dates: tuple[str, str] | None = None,
) -> None:
    """Write the normalised difference of two bands of reflectance, on the grid of `nir`.

    Parameters
    ----------
    index
        'ndvi' or 'nbr', which names the band.
    other
        Red for NDVI, or short-wave infrared for NBR.
    clear
        The share of each cell that is free of cloud. Any cell with cloud gets no data.
    dates
        The image's first and last day, as ISO text. By default those of its bands.

    Raises
    ------
    InputError
        If the bands are the same one, of different days, not reflectance, or seem swapped.
    """
    _check_bands_belong_together(nir, other, dates)
    aligned_other = align(other, nir.grid)

    def compute(tile: Window) -> tuple[list[Floats], _CellCounts]:
        nir_values, other_values = nir.read(tile), aligned_other.read(tile)
        _refuse_digital_numbers(nir_values, nir.name)
        _refuse_digital_numbers(other_values, other.name)
        before_masking = 0
        if clear:
            before_masking = int(np.count_nonzero(~np.isnan(nir_values + other_values)))
            nir_values[~(clear.read(tile) > MIN_CLEAR_SHARE)] = np.nan
        values = normalised_difference(nir_values, other_values)
        return [values], _CellCounts(
            negative_nir=int(np.count_nonzero(nir_values < NEGATIVE_REFLECTANCE)),
            negative_other=int(np.count_nonzero(other_values < NEGATIVE_REFLECTANCE)),
            green=int(np.count_nonzero(values > GREEN_INDEX)),
            before_masking=before_masking,
        )

    band = Band(
        index,
        quantity=quantities.derived_from(nir.bands[0].quantity, other.bands[0].quantity),
        source=nir.name,
        dates=dates or nir.bands[0].dates or other.bands[0].dates,
    )
    writer = Writer(path, nir.grid, [band], job)
    counts = _CellCounts(*np.sum(write_tiles(compute, [writer], job, bands=3), axis=0))
    observed = writer.summary.cells[0]
    if clear and not observed:
        # A quality band can be believed. A plain mask that hides everything is likely inverted.
        if counts.before_masking and clear.bands[0].source != "mask":
            job.warn(
                "According to layer '{layer}', clouds hide all of the ground, so no cell is "
                "observed. Use an image of another day.",
                layer=clear.name,
            )
            return
        raise InputError(
            "According to layer '{layer}', no cell is clear. A cloud mask must be 0 where the sky "
            "is clear. A quality band must have SCL or QA_PIXEL in its name.",
            layer=clear.name,
        )
    most_negative = max(counts.negative_nir, counts.negative_other)
    if not observed or most_negative > MAX_NEGATIVE_SHARE * observed:
        raise InputError(
            "Layer '{layer}' has no data, or much of its reflectance is below zero. If its "
            "offset was already applied, as on Earth Search, set the offset to 0.",
            layer=nir.name if counts.negative_nir == most_negative else other.name,
        )
    count, total, _ = writer.summary.moments[0]
    # Water lowers the mean too, but then the land beside it is green.
    if total < MIN_MEAN_INDEX * count and counts.green < MIN_GREEN_SHARE * observed:
        raise InputError(
            "The index is mostly far below 0, and shows hardly any vegetation. Check that the "
            "bands of '{first}' and '{second}' are not swapped, and are in the same units.",
            first=nir.name,
            second=other.name,
        )
    if band.dates is None:
        job.warn(
            "The image has no date, so it cannot be checked that it was taken before the "
            "landslides. Give its date."
        )


def _check_bands_belong_together(nir: Raster, other: Raster, dates: tuple[str, str] | None) -> None:
    if (nir.address, nir.storage[0].number) == (other.address, other.storage[0].number):
        raise InputError(
            "Both bands are band {number} of layer '{layer}'. Give each its own layer or number.",
            number=nir.storage[0].number,
            layer=nir.name,
        )
    periods = {period for period in (dates, nir.bands[0].dates, other.bands[0].dates) if period}
    first_days = sorted(first for first, _ in periods)
    if len(periods) > 1 and first_days[-1] > min(last for _, last in periods):
        raise InputError(
            "Layers '{first}' and '{second}', and the date given for them, are not of one day: "
            "{dates}. Choose bands of one image, and check the date.",
            first=nir.name,
            second=other.name,
            dates=", ".join(first_days),
        )


def _refuse_digital_numbers(values: Floats, layer: str) -> None:
    if (highest := np.fmax.reduce(values, axis=None)) > MAX_REFLECTANCE:
        raise InputError(
            "Layer '{layer}' holds values up to {value:g}, which are not reflectance, and an "
            "offset changes the index. Give SCALE and OFFSET: 0.0001 and -0.1 for Sentinel-2 of "
            "processing baseline 04.00 or later; 0.0001 and 0 for earlier ones and for Earth "
            "Search's sentinel-2-l2a; 0.0000275 and -0.2 for Landsat Collection 2 Level-2.",
            layer=layer,
            value=highest,
        )
