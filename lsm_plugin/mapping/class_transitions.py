"""The ground that changes class between two maps."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.classes import CLASSES, HIGH
from ..raster.grid import Window
from ..raster.lineage import lineage_of
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source, Values
from ..raster.true_north import row_areas
from ..raster.writer import Writer
from .classify import Classification, parse_breaks
from .codes import read_codes

COLOURS = (
    "#053061",
    "#2166ac",
    "#4393c3",
    "#92c5de",
    "#f7f7f700",
    "#f4a582",
    "#d6604d",
    "#b2182b",
    "#67001f",
)


def breaks_in(reference: Source) -> list[float]:
    if not reference.single().bands[0].breaks:
        raise InputError(
            "Layer '{layer}' does not record its breaks. Give classes from 'Classify "
            "susceptibility', or type the breaks.",
            layer=reference.name,
        )
    return parse_breaks(reference.bands[0].breaks)


def with_moves(
    found: Classification, classes: Source, reference: Source, path: Path, job: Job
) -> Classification:
    """Writes each cell's class less its class in the reference."""
    grid = classes.grid
    before, row_km2 = (
        align(reference, grid, nearest=True, may_miss=True),
        row_areas(grid) / 1e6,
    )

    def compare(tile: Window) -> tuple[list[Values], NDArray]:
        old, new = (read_codes(each, tile, CLASSES) for each in (before, classes))
        both = (old != NO_CODE) & (new != NO_CODE)
        km2 = np.broadcast_to(row_km2[tile.rows, None], tile.shape)[both]
        pairs = (old[both] - 1) * CLASSES + new[both] - 1
        steps = np.where(both, new.astype(np.float32) - old, np.float32("nan"))
        return [steps[None]], np.bincount(pairs, km2, CLASSES**2)

    steps = range(1 - CLASSES, CLASSES)
    band = Band(
        "scenario class change" if lineage_of(classes).subject.scenario else "class change",
        "categorical",
        quantity=quantities.OTHER_RESULT,
        source=reference.name,
        labels={step: f"{step:+}" if step else tr("The same") for step in steps},
        colours=dict(zip(steps, COLOURS, strict=True)),
    )
    moves = np.sum(write_tiles(compare, [Writer(path, grid, [band], job)], job), axis=0).reshape(
        CLASSES, -1
    )
    if not moves.any():
        job.info(
            "'{layer}' is of another region, so only its breaks are used.", layer=reference.name
        )
        return found
    high = HIGH - 1
    verdict = tr(
        "Against '{layer}', {changed:,.2f} km² ({share:.1%}) change class: {up:,.2f} km² go up and "
        "{down:,.2f} km² down. {gained:,.2f} km² become High or Very high, and {lost:,.2f} km² "
        "cease to be.",
        layer=reference.name,
        changed=moves.sum() - moves.trace(),
        share=1 - moves.trace() / moves.sum(),
        up=np.triu(moves, 1).sum(),
        down=np.tril(moves, -1).sum(),
        gained=moves[:high, high:].sum(),
        lost=moves[high:, :high].sum(),
    )
    return replace(found, verdict=f"{found.verdict}\n{verdict}", moves=moves.tolist())
