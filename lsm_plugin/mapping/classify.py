"""Dividing a susceptibility map into five classes, from Very low (1) to Very high (5)."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, NamedTuple

import numpy as np
import shapely

from ..core.arrays import Bytes, Doubles, Floats, Mask, shortest_decimal
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..core.numbers import parse_numbers
from ..raster import quantities
from ..raster.bands import Band
from ..raster.checksum import cells_digest, checksum
from ..raster.classes import CLASS_COLOURS, CLASS_COUNT, CLASS_NAMES, HIGH
from ..raster.grid import Grid
from ..raster.histogram import raster_histogram
from ..raster.lineage import FinalMapClasses, lineage_of, subject_of, write_lineage
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source
from ..raster.true_north import row_areas
from ..raster.window import Window
from ..raster.writer import Writer
from ..stats.breaks import deviation_breaks, equal_breaks, jenks_breaks, quantile_breaks
from ..stats.histogram import Histogram
from .out_of_fold import cumulative_shares, histogram_by_mapped_area, matching_classes

LATTICE_POINTS = 400  # along a side, to estimate the share of the map outside the mapped area
BREAKS_BETWEEN_CODES = (1.0, 2.0, 3.0, 4.0)  # for a raster that already holds classes


class BreakMethod(NamedTuple):
    """A way to find breaks from a histogram and a number of classes."""

    title: str
    find: Callable[[Histogram, int], Doubles]


METHODS = {
    "jenks": BreakMethod(tr_noop("Jenks natural breaks"), jenks_breaks),
    "quantile": BreakMethod(tr_noop("quantiles"), quantile_breaks),
    "equal": BreakMethod(tr_noop("equal intervals"), equal_breaks),
    "stddev": BreakMethod(tr_noop("standard deviations"), deviation_breaks),
}


@dataclass(frozen=True)
class ClassShare:
    """The extent of one class. Written to results files."""

    name: str
    """In English."""
    cells: int
    km2: float
    share: float
    """Of the classified area."""


@dataclass(frozen=True, kw_only=True)
class Classification:
    """How a map was classified, and what each class covers. Written to results files."""

    result_kind: ClassVar[str] = "classification"

    verdict: str
    basis: str
    """How the map was made: 'fitted', 'out_of_fold', or empty for another program's map."""
    method: str
    """How the breaks were found, in the user's language."""
    breaks: list[float]
    """The highest value of each class but the last."""
    classes: list[ClassShare]
    outside_mapped_area: float | None
    """The share of the map beyond the ground that its model learned from, if that is known."""
    moves: list[list[float]] | None = None
    """If a reference map was given, the km² by class in that map (rows) and in this (columns)."""

    @property
    def changed_km2(self) -> float | None:
        """The area whose class differs from that in the reference map, if there is one."""
        if self.moves is None:
            return None
        return sum(sum(row) - row[unchanged] for unchanged, row in enumerate(self.moves))


def parse_breaks(text: str) -> list[float]:
    """Read four rising numbers, separated by commas, semicolons or spaces.

    They may have decimal commas.

    Raises
    ------
    InputError
        If the text cannot be read so.
    """
    # That there must be four settles which commas are decimal in '-0,5, 0, 0,5, 1'.
    for reading in (text, text.replace(", ", ";")):
        numbers = parse_numbers(reading) or []
        if len(numbers) == CLASS_COUNT - 1 and min(np.diff(numbers)) > 0:
            return numbers
    raise InputError(
        "The breaks '{text}' are not four rising numbers. Write them as 0.2, 0.4, 0.6, 0.8.",
        text=text,
    )


def find_breaks(histogram: Histogram, method: str, layer: str) -> list[float]:
    """Find the four breaks of a map's histogram, by one of METHODS.

    Raises
    ------
    InputError
        If the map, whose name is `layer`, has fewer than five distinct values.
    """
    if len(histogram.counts) < CLASS_COUNT:
        raise InputError(
            "Layer '{layer}' has {count} distinct values, too few for five classes. "
            "Choose a continuous susceptibility map, or give the breaks.",
            layer=layer,
            count=len(histogram.counts),
        )
    return [shortest_decimal(value) for value in METHODS[method].find(histogram, CLASS_COUNT)]


def class_band(name: str, *, source: str, basis: str, breaks: Sequence[float]) -> Band:
    """Describe a band of the five classes, made with these breaks from the layer `source`."""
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


def final_map_classes(source: Source, job: Job) -> FinalMapClasses:
    """Measure the shares of ground in a raster of classes, or in a fitted map's Jenks classes.

    The classes of the out-of-fold map are then matched to them; see `out_of_fold`.
    """
    histogram = histogram_by_mapped_area(source, job)
    band = source.bands[0]
    if band.quantity == quantities.CLASSES:
        breaks = parse_breaks(band.breaks)
        return FinalMapClasses(breaks, *cumulative_shares(histogram, BREAKS_BETWEEN_CODES))
    breaks = find_breaks(histogram, "jenks", source.name)
    return FinalMapClasses(breaks, *cumulative_shares(histogram, breaks))


def shares_to_match(
    source: Source, *, method: str, breaks: Sequence[float], reference: Source | None, job: Job
) -> FinalMapClasses | None:
    """For an out-of-fold map, find the classes that these choices would give its fitted map.

    They are known if `reference` holds classes of that fitted map, or if the choices are the
    default ones, whose result the out-of-fold map records. Otherwise, and for any other kind of
    map, this returns None.
    """
    lineage = lineage_of(source)
    if source.bands[0].basis != "out_of_fold" or not lineage.cells:
        return None
    if reference and lineage_of(reference).subject.breaks and reference.bands[0].basis == "fitted":
        is_of_another_map = subject_of(reference, job).difference_from(lineage.subject)
        return None if is_of_another_map else final_map_classes(reference, job)
    if lineage.delivered is None:
        return None
    is_default = list(breaks) == lineage.delivered.breaks if breaks else method == "jenks"
    return lineage.delivered if is_default else None


def classify(
    source: Source,
    path: Path,
    job: Job,
    *,
    method: str = "jenks",
    breaks: Sequence[float] = (),
    matching: FinalMapClasses | None = None,
) -> Classification:
    """Write the five classes of a susceptibility map. A class includes its upper break.

    Parameters
    ----------
    method
        A key of METHODS. The breaks are found from every cell, not from a sample.
    breaks
        If given, these take the place of `method`.
    matching
        For an out-of-fold map. If given, the classes cover the same shares of ground as these do,
        and `method` and `breaks` are not used.

    Raises
    ------
    InputError
        If the map has no data, or too few distinct values for `method`.
    """
    source_band = source.require_one_band().bands[0]
    lineage = lineage_of(source)
    needs_histogram = bool(matching or not breaks)
    finding_breaks, writing = job.split(needs_histogram, 1)
    if matching:
        method_title = tr("matching the shares of the final map's classes")
        lineage = replace(lineage, subject=subject_of(source, job.quiet))
        breaks = matching.breaks
    elif breaks:
        method_title = tr("the given breaks")
    else:
        method_title = tr(METHODS[method].title)
        histogram = raster_histogram(
            lambda tile: (source.read(tile)[0], None), source.grid, finding_breaks
        )
        breaks = find_breaks(histogram, method, source.name)

    band = class_band(
        f"{source_band.name} class", source=source.name, basis=source_band.basis, breaks=breaks
    )
    written = _write_classes(
        matching_classes(source, matching, finding_breaks) if matching else source,
        breaks=np.array(BREAKS_BETWEEN_CODES if matching else breaks, np.float32),
        band=band,
        mapped_area=lineage.mapped_area,
        path=path,
        job=writing,
    )

    # The lineage lets a report tell which map, and which classes of it, a result is about.
    recorded_breaks = band.breaks
    if not matching:
        lineage = lineage.with_cells_digest(written.input_digest)
        if source_band.basis == "out_of_fold":
            # Under breaks of its own, an out-of-fold map stands for no final map's classes.
            recorded_breaks = f"out of fold {band.breaks}"
    subject = replace(lineage.subject, breaks=recorded_breaks)
    write_lineage(path, replace(lineage, subject=subject, cells=written.digest, delivered=None))

    total_km2 = written.km2.sum()
    shares = [
        ClassShare(name, int(cells), abs(float(km2)), abs(float(km2 / total_km2)))  # never -0.0
        for name, cells, km2 in zip(CLASS_NAMES, written.cells, written.km2, strict=True)
    ]
    for share in shares:
        if not share.cells:
            job.warn("With these breaks the class '{name}' is empty.", name=tr(share.name))
    high_km2 = written.km2[HIGH - 1 :].sum()
    verdict = tr(
        "High and Very high cover {share:.1%} of the map ({km2:,.1f} km²). The classes were set by "
        "{method}. They rank the ground, and do not give the chance that it fails.",
        share=high_km2 / total_km2,
        km2=high_km2,
        method=method_title,
    )
    return Classification(
        verdict=verdict,
        basis=source_band.basis,
        method=method_title,
        breaks=list(breaks),
        classes=shares,
        outside_mapped_area=written.share_outside if lineage.mapped_area else None,
    )


@dataclass(frozen=True, kw_only=True)
class _WrittenClasses:
    cells: Doubles
    """For each class, as is `km2`."""
    km2: Doubles
    share_outside: float
    """The share of the classified cells that lies outside the mapped area."""
    digest: str
    """Identifies the cells that were written."""
    input_digest: str
    """Identifies the cells that were read."""


def _write_classes(
    source: Source, *, breaks: Floats, band: Band, mapped_area: str, path: Path, job: Job
) -> _WrittenClasses:
    grid = source.grid
    cell_km2_by_row = row_areas(grid) / 1e6
    step = math.ceil(max(grid.height, grid.width) / LATTICE_POINTS)
    lattice_is_outside = _outside_on_lattice(mapped_area, grid, step)

    def classify_tile(tile: Window) -> tuple[list[Bytes], Doubles]:
        values = source.read(tile)
        has_data = ~np.isnan(values[0])
        from_class = [has_data, *(values[0] > limit for limit in breaks)]
        codes = np.ones(tile.shape, np.uint8)
        for above_break in from_class[1:]:
            codes += above_break.view(np.uint8)
        codes[~has_data] = NO_CODE
        by_row = np.array([mask.view(np.uint8).sum(axis=1, dtype=np.uint16) for mask in from_class])

        # The lattice is every step-th row and column of the whole grid.
        on_lattice = has_data[-tile.row % step :: step, -tile.column % step :: step]
        top, left = math.ceil(tile.row / step), math.ceil(tile.column / step)
        height, width = on_lattice.shape
        is_outside = lattice_is_outside[top : top + height, left : left + width]
        tally = np.concatenate(
            [
                by_row.sum(axis=1, dtype=np.float64),
                (by_row * cell_km2_by_row[tile.rows]).sum(axis=1),
                [on_lattice.sum(), (on_lattice & is_outside).sum()],
                [checksum(codes[None], tile), checksum(values, tile)],
            ]
        )
        return [codes[None]], tally

    writer = Writer(path, grid, [band], job, as_bytes=True)
    total = sum(write_tiles(classify_tile, [writer], job))
    # For each class, the cells and the area that lie in it or in a higher one.
    cells_from_class, km2_from_class, rest = np.split(total, [CLASS_COUNT, 2 * CLASS_COUNT])
    lattice_points, points_outside, output_checksum, input_checksum = rest
    if not cells_from_class.any():
        raise InputError("Layer '{layer}' has no data. Check its nodata value.", layer=source.name)
    return _WrittenClasses(
        cells=-np.diff(cells_from_class, append=0),
        km2=-np.diff(km2_from_class, append=0),
        share_outside=float(points_outside / max(lattice_points, 1)),
        digest=cells_digest(grid, output_checksum),
        input_digest=cells_digest(grid, input_checksum),
    )


def _outside_on_lattice(mapped_area: str, grid: Grid, step: int) -> Mask:
    x, y = grid.centres(np.arange(0, grid.height, step)[:, None], np.arange(0, grid.width, step))
    area = shapely.from_wkt(mapped_area or "POLYGON EMPTY")
    shapely.prepare(area)
    return ~shapely.contains_xy(area, x, y)
