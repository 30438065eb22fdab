"""NDVI and NBR."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import Raster
from ..raster.grid import Window
from ..raster.runner import write_tiles
from ..raster.source import Source, Values
from ..raster.writer import Writer
from .clouds import CLEAR

BRIGHTEST = 10.0  # no reflectance is higher, so a higher value is a digital number
FAR_BELOW_ZERO, GREEN, SOME_GREEN = -0.3, 0.5, 0.01  # two values of the index, and a share
MOSTLY_NEGATIVE = 0.2  # of the cells; water and shadow alone give fewer
CLEARLY_NEGATIVE = -0.02


def normalised_difference(nir: Values, other: Values) -> Values:
    """From reflectances. Atmospheric correction can leave one just below 0, which counts as 0."""
    nir, other = np.maximum(nir, 0), np.maximum(other, 0)
    with np.errstate(invalid="ignore"):
        return (nir - other) / (nir + other)


def as_reflectance(raster: Raster, scale: float, offset: float) -> Raster:
    """Digital numbers, of which 0 is fill, under this scale and offset and not the file's."""
    storage = tuple(replace(each, scale=scale, offset=offset) for each in raster.storage)
    return replace(raster, storage=storage).with_nodata([(0, 0)])


def save_index(
    index: str,
    nir: Raster,
    other: Raster,
    clear: Source | None,
    dates: tuple[str, str] | None,
    path: Path,
    job: Job,
) -> None:
    if (nir.address, nir.storage[0].number) == (other.address, other.storage[0].number):
        raise InputError(
            "Both bands are band {number} of layer '{layer}'. Give each its own layer or number.",
            number=nir.storage[0].number,
            layer=nir.name,
        )
    second = align(other, nir.grid)

    def compute(tile: Window) -> tuple[list[Values], NDArray]:
        pair = nir.read(tile), second.read(tile)
        for layer, values in zip((nir, other), pair, strict=True):
            _refuse_digital_numbers(values, layer.name)
        imaged = np.count_nonzero(~np.isnan(pair[0] + pair[1])) if clear else 0
        if clear:
            pair[0][~(clear.read(tile) > CLEAR)] = np.nan
        negative = [np.count_nonzero(values < CLEARLY_NEGATIVE) for values in pair]
        result = normalised_difference(*pair)
        return [result], np.array([*negative, np.count_nonzero(result > GREEN), imaged])

    origins = nir.bands[0], other.bands[0]
    if len(
        known := {each for each in (dates, origins[0].dates, origins[1].dates) if each}
    ) > 1 and max(each[0] for each in known) > min(each[1] for each in known):
        raise InputError(
            "Layers '{first}' and '{second}', and the date given for them, are not of one day: "
            "{dates}. Choose bands of one image, and check the date.",
            first=nir.name,
            second=other.name,
            dates=", ".join(sorted(each[0] for each in known)),
        )
    band = Band(
        index,
        quantity=quantities.derived_from(*(each.quantity for each in origins)),
        source=nir.name,
        dates=dates or origins[0].dates or origins[1].dates,
    )
    writer = Writer(path, nir.grid, [band], job)
    negative, (green, imaged) = np.split(sum(write_tiles(compute, [writer], job, bands=3)), [2])
    cells = writer.summary.cells[0]
    if clear and imaged and not cells and clear.bands[0].source != "mask":
        job.warn(
            "By layer '{layer}', clouds hide all of the ground, so no cell is observed. Use an "
            "image of another day.",
            layer=clear.name,
        )
        return
    if clear and not cells:
        raise InputError(
            "By layer '{layer}', no cell is clear. A mask is 0 where it is; a quality band keeps "
            "SCL or QA_PIXEL in its name.",
            layer=clear.name,
        )
    if not cells or negative.max() > MOSTLY_NEGATIVE * cells:
        raise InputError(
            "Layer '{layer}' has no data, or is mostly below zero as reflectance. If its "
            "offset was already applied, as on Earth Search, set the offset to 0.",
            layer=(nir, other)[negative.argmax()].name,
        )
    count, total, _ = writer.summary.moments[0]
    # Water lowers the mean too, but then the land beside it is green.
    if total < FAR_BELOW_ZERO * count and green < SOME_GREEN * cells:
        raise InputError(
            "The index is mostly far below 0, and hardly anywhere green. Check that the bands of "
            "'{first}' and '{second}' are not swapped, and are in the same units.",
            first=nir.name,
            second=other.name,
        )
    if band.dates is None:
        job.warn("The image has no date, so the leakage guard cannot check it. Give its date.")


def _refuse_digital_numbers(values: Values, layer: str) -> None:
    if (highest := np.fmax.reduce(values, axis=None)) > BRIGHTEST:
        raise InputError(
            "Layer '{layer}' holds values up to {value:g}, which are not reflectance, and an "
            "offset changes the index. Give SCALE and OFFSET: 0.0001 and -0.1 for Sentinel-2 of "
            "processing baseline 04.00 or later; 0.0001 and 0 for earlier ones and for Earth "
            "Search's sentinel-2-l2a; 0.0000275 and -0.2 for Landsat Collection 2 Level-2.",
            layer=layer,
            value=highest,
        )
