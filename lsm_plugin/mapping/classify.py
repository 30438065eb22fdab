"""Five susceptibility classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..core.numbers import parse_numbers
from ..raster import quantities
from ..raster.bands import Band
from ..raster.checksum import cells_digest, checksum
from ..raster.classes import CLASS_COLOURS, CLASS_NAMES, CLASSES, HIGH
from ..raster.distribution import distribution
from ..raster.grid import Grid, Window
from ..raster.lineage import DeliveredClasses, Lineage, lineage_of, subject_of, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source
from ..raster.true_north import row_areas
from ..raster.writer import Writer
from ..stats import breaks as rules
from ..stats.histogram import Histogram
from .out_of_fold import matching_classes, shares_up_to, sided_histogram

LATTICE = 400  # points along a side, for the share of the map outside the mapped area
METHODS = {
    "jenks": (tr_noop("Jenks natural breaks"), rules.jenks_breaks),
    "quantile": (tr_noop("quantiles"), rules.quantile_breaks),
    "equal": (tr_noop("equal intervals"), rules.equal_breaks),
    "stddev": (tr_noop("standard deviations"), rules.deviation_breaks),
}


@dataclass(frozen=True)
class ClassShare:
    name: str
    cells: int
    km2: float
    share: float


@dataclass(frozen=True, kw_only=True)
class Classification:
    result_kind: ClassVar[str] = "classification"

    verdict: str
    basis: str
    """Of the map: 'fitted', 'out_of_fold', or empty for another program's."""
    method: str
    breaks: list[float]
    classes: list[ClassShare]
    outside_mapped_area: float | None
    """The share of the map beyond the ground that its model learned from, if that is known."""
    moves: list[list[float]] | None = None
    """Square kilometres, by class in a reference map and class in this one."""


def parse_breaks(text: str) -> list[float]:
    """Four numbers between commas, or between semicolons or spaces if they have decimal commas."""
    # That there are four settles which commas are decimal in such as '-0,5, 0, 0,5, 1'.
    for reading in (text, text.replace(", ", ";")):
        numbers = parse_numbers(reading) or []
        if len(numbers) == CLASSES - 1 and min(np.diff(numbers)) > 0:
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
        source=source,
        labels=dict(enumerate(map(tr, CLASS_NAMES), start=1)),
        colours=dict(enumerate(CLASS_COLOURS, start=1)),
        quantity=quantities.CLASSES,
        basis=basis,
        breaks=",".join(map(str, breaks)),
    )


def delivered_classes(source: Source, job: Job) -> DeliveredClasses:
    """The shares of ground in a raster of classes, or in the Jenks classes of a fitted map."""
    histogram, band = sided_histogram(source, job), source.bands[0]
    if band.quantity == quantities.CLASSES:
        breaks, limits = parse_breaks(band.breaks), np.arange(1.0, CLASSES).tolist()
    else:
        breaks = limits = breaks_of(histogram, "jenks", source.name)
    return DeliveredClasses(breaks, *shares_up_to(histogram, limits))


def shares_to_match(
    source: Source, method: str, breaks: Sequence[float], reference: Source | None, job: Job
) -> DeliveredClasses | None:
    """For an out-of-fold map: the delivered classes that these choices would give its fitted map.

    None for any other map, and for choices whose effect on the fitted map is not known.
    """
    lineage = lineage_of(source)
    if source.bands[0].basis != "out_of_fold" or not lineage.cells:
        return None
    if reference and lineage_of(reference).subject.breaks and reference.bands[0].basis == "fitted":
        if subject_of(reference, job).difference_from(lineage.subject):
            return None
        return delivered_classes(reference, job)
    delivered = lineage.delivered
    is_default = list(breaks) == (delivered and delivered.breaks) if breaks else method == "jenks"
    return delivered if is_default else None


def classify(
    source: Source,
    path: Path,
    job: Job,
    *,
    method: str = "jenks",
    breaks: Sequence[float] = (),
    matching: DeliveredClasses | None = None,
) -> Classification:
    """Write the five classes of a susceptibility map. A class includes its upper break.

    Given `breaks` take the place of `method`. With `matching`, an out-of-fold map instead gets
    classes that cover the same shares of ground as those.
    """
    origin, lineage = source.single().bands[0], lineage_of(source)
    if matching:
        how, breaks = tr("the shares of the delivered classes"), matching.breaks
        lineage = replace(lineage, subject=subject_of(source, job.part(0, 0.1)))
        graded = matching_classes(source, matching, job.part(0.1, 0.5))
        limits, job = np.arange(1, CLASSES, dtype=np.float32), job.part(0.5, 1)
    else:
        how = tr("the given breaks") if breaks else tr(METHODS[method][0])
        if not breaks:
            histogram = distribution(
                lambda tile: (source.read(tile)[0], None), source.grid, job.part(0, 0.5)
            )
            breaks, job = breaks_of(histogram, method, source.name), job.part(0.5, 1)
        graded, limits = source, np.array(breaks, np.float32)
    band = class_band(f"{origin.name} class", source.name, origin.basis, breaks)
    counted = _write_classes(graded, limits, band, lineage, path, job)
    if not matching:
        lineage = lineage.with_cells(counted.values_digest)
    # Under breaks of its own, an out-of-fold map stands for no delivered classes.
    own = origin.basis == "out_of_fold" and not matching
    stands_for = f"out of fold {band.breaks}" if own else band.breaks
    subject = replace(lineage.subject, breaks=stands_for)
    write_lineage(path, replace(lineage, subject=subject, cells=counted.digest, delivered=None))

    shares = [
        ClassShare(name, int(count), abs(float(area)), abs(float(area / counted.km2.sum())))
        for name, count, area in zip(CLASS_NAMES, counted.cells, counted.km2, strict=True)
    ]
    for share in shares:
        if not share.cells:
            job.warn("With these breaks the class '{name}' is empty.", name=tr(share.name))
    high = counted.km2[HIGH - 1 :].sum()
    verdict = tr(
        "High and Very high cover {share:.1%} of the map ({km2:,.1f} km²), by {method}. The "
        "classes rank ground; they are not the chance that it fails.",
        share=high / counted.km2.sum(),
        km2=high,
        method=how,
    )
    return Classification(
        verdict=verdict,
        basis=origin.basis,
        method=how,
        breaks=list(breaks),
        classes=shares,
        outside_mapped_area=counted.outside if lineage.mapped_area else None,
    )


@dataclass(frozen=True)
class _Counted:
    cells: NDArray[np.float64]
    km2: NDArray[np.float64]
    outside: float
    digest: str
    values_digest: str


def _write_classes(
    source: Source, limits: NDArray, band: Band, lineage: Lineage, path: Path, job: Job
) -> _Counted:
    grid = source.grid
    row_km2 = row_areas(grid) / 1e6
    step = -(-max(grid.height, grid.width) // LATTICE)
    outside = _outside_on_lattice(lineage.mapped_area, grid, step)

    def classify_tile(tile: Window) -> tuple[list[NDArray[np.uint8]], NDArray[np.float64]]:
        values = source.read(tile)
        codes, reaching = np.ones(tile.shape, np.uint8), [~np.isnan(values[0])]
        for limit in limits:
            reaching.append(values[0] > limit)
            codes += reaching[-1].view(np.uint8)
        codes[~reaching[0]] = NO_CODE
        by_row = np.array([flags.view(np.uint8).sum(axis=1, dtype=np.uint16) for flags in reaching])
        mapped = reaching[0][-tile.row % step :: step, -tile.column % step :: step]
        beyond = outside[-(-tile.row // step) :, -(-tile.column // step) :]
        beyond = beyond[: mapped.shape[0], : mapped.shape[1]]
        return [codes[None]], np.array(
            [
                *by_row.sum(axis=1),
                *(by_row * row_km2[tile.rows]).sum(axis=1),
                mapped.sum(),
                (mapped & beyond).sum(),
                checksum(codes[None], tile),
                checksum(values, tile),
            ]
        )

    writer = Writer(path, grid, [band], job, as_bytes=True)
    *reaching, mapped, beyond, of_codes, of_values = sum(write_tiles(classify_tile, [writer], job))
    cells, km2 = -np.diff(np.reshape(reaching, (2, CLASSES)), append=0)
    if not cells.any():
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=source.name)
    digests = cells_digest(grid, of_codes), cells_digest(grid, of_values)
    return _Counted(cells, km2, float(beyond / max(mapped, 1)), *digests)


def _outside_on_lattice(mapped_area: str, grid: Grid, step: int) -> NDArray[np.bool_]:
    x, y = grid.centres(np.arange(0, grid.height, step)[:, None], np.arange(0, grid.width, step))
    area = shapely.from_wkt(mapped_area or "POLYGON EMPTY")
    shapely.prepare(area)
    return ~shapely.contains_xy(area, x, y)
