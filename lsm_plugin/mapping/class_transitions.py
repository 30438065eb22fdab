"""The ground that changes class between two maps, such as a baseline and a scenario."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..raster import quantities
from ..raster.align import align
from ..raster.bands import Band
from ..raster.classes import CLASS_COUNT, HIGH
from ..raster.lineage import lineage_of
from ..raster.runner import write_tiles
from ..raster.source import NO_CODE, Source, Values
from ..raster.true_north import row_areas
from ..raster.window import Window
from ..raster.writer import Writer
from .classify import Classification, parse_breaks
from .codes import read_classes

# By the change of class: blue for down, clear for none, and red for up.
CHANGE_COLOURS = {
    -4: "#053061",
    -3: "#2166ac",
    -2: "#4393c3",
    -1: "#92c5de",
    0: "#f7f7f700",
    1: "#f4a582",
    2: "#d6604d",
    3: "#b2182b",
    4: "#67001f",
}


def recorded_breaks(reference: Source) -> list[float]:
    """Return the four breaks that a raster of classes records.

    Raises
    ------
    InputError
        If it records none, as when another program made it.
    """
    if not reference.require_one_band().bands[0].breaks:
        raise InputError(
            "Layer '{layer}' does not record its breaks. Give classes from 'Classify "
            "susceptibility', or type the breaks.",
            layer=reference.name,
        )
    return parse_breaks(reference.bands[0].breaks)


def compare_with_reference(
    classification: Classification, *, classes: Source, reference: Source, path: Path, job: Job
) -> Classification:
    """Write each cell's class minus its class in the reference, and measure the changes.

    Returns the classification of `classes` with its `moves` filled in and a second line of
    verdict, or unchanged if the two maps have no cell in common.
    """
    km2 = _write_class_change(classes, reference, path, job)
    if not km2.any():
        job.info(
            "'{layer}' is of another region, so only its breaks are used.", layer=reference.name
        )
        return classification
    first_high = HIGH - 1
    verdict = tr(
        "Compared with '{layer}', {changed:,.2f} km² ({share:.1%} of the area) change class: "
        "{up:,.2f} km² go up and {down:,.2f} km² go down. {gained:,.2f} km² become High or Very "
        "high, and {lost:,.2f} km² are no longer so.",
        layer=reference.name,
        changed=km2.sum() - km2.trace(),
        share=1 - km2.trace() / km2.sum(),
        up=np.triu(km2, 1).sum(),
        down=np.tril(km2, -1).sum(),
        gained=km2[:first_high, first_high:].sum(),
        lost=km2[first_high:, :first_high].sum(),
    )
    return replace(
        classification, verdict=f"{classification.verdict}\n{verdict}", moves=km2.tolist()
    )


def _write_class_change(classes: Source, reference: Source, path: Path, job: Job) -> Doubles:
    """Return the transition matrix in km²: class in the reference x class in `classes`."""
    grid = classes.grid
    aligned_reference = align(reference, grid, nearest=True, may_miss=True)
    cell_km2_by_row = row_areas(grid) / 1e6

    def compare(tile: Window) -> tuple[list[Values], NDArray]:
        old = read_classes(aligned_reference, tile)
        new = read_classes(classes, tile)
        in_both = (old != NO_CODE) & (new != NO_CODE)
        change = np.where(in_both, new.astype(np.float32) - old, np.float32("nan"))
        cell_km2 = np.broadcast_to(cell_km2_by_row[tile.rows, None], tile.shape)[in_both]
        matrix_index = (old[in_both] - 1) * CLASS_COUNT + new[in_both] - 1
        return [change[None]], np.bincount(matrix_index, cell_km2, CLASS_COUNT**2)

    band = Band(
        "scenario class change" if lineage_of(classes).subject.scenario else "class change",
        kind="categorical",
        quantity=quantities.OTHER_RESULT,
        source=reference.name,
        labels={change: f"{change:+}" if change else tr("The same") for change in CHANGE_COLOURS},
        colours=dict(CHANGE_COLOURS),
    )
    by_tile = write_tiles(compare, [Writer(path, grid, [band], job)], job)
    return np.sum(by_tile, axis=0).reshape(CLASS_COUNT, CLASS_COUNT)
