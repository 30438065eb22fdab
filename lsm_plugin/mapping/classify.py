"""Five susceptibility classes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import phrase, say
from ..raster.bands import Band
from ..raster.distribution import distribution
from ..raster.grid import Window
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source
from ..raster.writer import Writer
from ..stats import breaks as rules
from ..stats.histogram import Histogram

CLASS_NAMES = (
    phrase("Very low"),
    phrase("Low"),
    phrase("Moderate"),
    phrase("High"),
    phrase("Very high"),
)
CLASS_COLOURS = ("#2c7bb6", "#abd9e9", "#ffffbf", "#fdae61", "#d7191c")  # ColorBrewer RdYlBu
CLASSES = len(CLASS_NAMES)
HIGH = 4  # this class and above are "High + Very high"
METHODS = {
    "jenks": (phrase("Jenks natural breaks"), rules.jenks_breaks),
    "quantile": (phrase("quantiles"), rules.quantile_breaks),
    "equal": (phrase("equal intervals"), rules.equal_breaks),
    "stddev": (phrase("standard deviations"), rules.deviation_breaks),
}


@dataclass(frozen=True)
class ClassShare:
    name: str
    cells: int
    km2: float
    share: float


@dataclass(frozen=True, kw_only=True)
class Classification:
    verdict: str
    method: str
    breaks: list[float]
    classes: list[ClassShare]
    moves: list[list[float]] | None = None
    """Square kilometres, by class in a reference map and class in this one."""


def parse_breaks(text: str) -> list[float]:
    """Four numbers between commas, or between semicolons or spaces if they have decimal commas."""
    for words in (text.split(","), re.split(r";\s*|,?\s+", text.strip())):
        try:
            numbers = [float(word.replace(",", ".")) for word in words]
        except ValueError:
            continue
        if len(numbers) == CLASSES - 1 and np.isfinite(numbers).all() and min(np.diff(numbers)) > 0:
            return numbers
    raise InputError(
        "The breaks '{text}' are not four rising numbers. Write them as 0.2, 0.4, 0.6, 0.8.",
        text=text,
    )


def breaks_of(histogram: Histogram, method: str, layer: str) -> list[float]:
    if len(histogram.counts) < CLASSES:
        raise InputError(
            "Layer '{layer}' has {count} distinct values, too few for five classes. "
            "Choose a continuous susceptibility map, or give the breaks.",
            layer=layer,
            count=len(histogram.counts),
        )
    # The shortest decimals that give the same float32, so that typing them in gives the same map.
    return [float(str(np.float32(value))) for value in METHODS[method][1](histogram, CLASSES)]


def class_band(name: str, source: str, basis: str, breaks: Sequence[float]) -> Band:
    return Band(
        name,
        kind="categorical",
        role="validation",
        source=source,
        labels=dict(enumerate(map(say, CLASS_NAMES), start=1)),
        colours=dict(enumerate(CLASS_COLOURS, start=1)),
        product="classes",
        basis=basis,
        breaks=",".join(map(str, breaks)),
    )


def classify(
    source: Source, path: Path, job: Job, *, method: str = "jenks", breaks: Sequence[float] = ()
) -> Classification:
    """Given `breaks` take the place of `method`."""
    source.single()
    how = say("the given breaks") if breaks else say(METHODS[method][0])
    if not breaks:
        histogram = distribution(lambda t: (source.read(t)[0], None), source.grid, job.part(0, 0.5))
        breaks, job = breaks_of(histogram, method, source.name), job.part(0.5, 1)
    limits = np.array(breaks, np.float32)
    row_km2 = source.grid.row_metres.prod(axis=0) / 1e6

    def classify_tile(tile: Window) -> tuple[list[NDArray[np.uint8]], NDArray[np.float64]]:
        values = source.read(tile)[0]
        codes, reaching = np.ones(tile.shape, np.uint8), [~np.isnan(values)]
        for limit in limits:
            reaching.append(values > limit)
            codes += reaching[-1].view(np.uint8)
        codes[~reaching[0]] = NO_CODE
        by_row = np.array([flags.view(np.uint8).sum(axis=1, dtype=np.uint16) for flags in reaching])
        return [codes[None]], np.array(
            [by_row.sum(axis=1), (by_row * row_km2[tile.rows]).sum(axis=1)]
        )

    origin = source.bands[0]
    band = class_band(f"{origin.name} class", source.name, origin.basis, breaks)
    writer = Writer(path, source.grid, [band], job, as_bytes=True)
    cells, km2 = -np.diff(sum(write_tiles(classify_tile, [writer], job)), append=0)
    if not cells.any():
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=source.name)
    shares = [
        ClassShare(name, int(count), abs(float(area)), abs(float(area / km2.sum())))
        for name, count, area in zip(CLASS_NAMES, cells, km2, strict=True)
    ]
    for share in shares:
        if not share.cells:
            job.warn("With these breaks the class '{name}' is empty.", name=say(share.name))
    high = km2[HIGH - 1 :].sum()
    verdict = say(
        "High and Very high cover {share:.1%} of the map ({km2:,.1f} km²), by {method}. The "
        "classes rank ground; they are not the chance that it fails.",
        share=high / km2.sum(),
        km2=high,
        method=how,
    )
    return Classification(verdict=verdict, method=how, breaks=list(breaks), classes=shares)
