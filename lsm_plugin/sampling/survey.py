"""One pass over a stack that finds the cells to sample."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Source
from ..stats.cell_sampling import Cells, cell_hash, sample_cells
from ..vector.features import Burner
from .eligibility import EligibilityMask
from .inventory import Inventory

# How far a cell gets, best first.
USABLE, RULED_OUT, NO_DATA, UNMAPPED, OFF_GRID, OTHER_TYPE = range(6)


@dataclass(frozen=True)
class Survey:
    status: NDArray[np.int64]
    """For each landslide, that of its best cell."""
    seeded: Cells
    """For each landslide, one of its cells at random."""
    central: Cells
    """For each landslide, the cell under its inner point if that is usable, whatever the seed."""
    stable: Cells
    """In the order of their tickets."""
    usable_cells: int
    stable_cells: int
    failed: Cells
    """If asked for: rows of landslide and cell, for all usable landslide cells."""
    mapped_cells: int
    lacking: NDArray[np.int64]
    """For each band, the cells of the mapped area that lack it but have another."""

    def without(self, landslides: NDArray[np.bool_]) -> Survey:
        status = np.where(landslides, OTHER_TYPE, self.status)
        return replace(self, status=status, failed=self.failed[:, ~landslides[self.failed[0]]])


def survey(
    stack: Source,
    inventory: Inventory,
    mapped: Burner,
    rule: EligibilityMask,
    pool: int,
    seed: int,
    job: Job,
    *,
    buffer: tuple[Source, float] | None = None,
    every_cell: bool = False,
) -> Survey:
    """`pool` is the most stable cells that may be needed. `buffer` is a distance and its least."""

    def survey_tile(tile: Window) -> tuple[Cells, Cells, Cells, NDArray]:
        values = stack.read(tile)
        status = np.where(rule.keeps(values[rule.bands]), np.int8(USABLE), np.int8(RULED_OUT))
        missing, unmapped = np.isnan(values), mapped.indices(tile) < 0
        status[missing.any(axis=0)] = NO_DATA
        status[unmapped] = UNMAPPED
        ground = ~(unmapped | missing.all(axis=0))
        lacking = missing[:, ground & (status == NO_DATA)].sum(axis=1)
        cells = tile.rows[:, None] * stack.grid.width + tile.columns
        owners = inventory.burner.indices(tile)
        covered = owners >= 0
        anchored, anchors = inventory.anchored_in(tile)
        candidates = np.hstack(
            [
                [owners[covered], status[covered], np.zeros_like(owners[covered]), cells[covered]],
                [anchored, status[anchors], np.ones_like(anchored), cells[anchors]],
            ]
        )
        touched = covered | (inventory.burner.indices(tile, all_touched=True) >= 0)
        touched[anchors] = True
        if buffer:
            touched |= buffer[0].read(tile)[0] < buffer[1]
        usable = status == USABLE
        free, sliding = cells[usable & ~touched], usable & covered & every_cell
        counts = np.array([np.count_nonzero(usable), len(free), np.count_nonzero(ground), *lacking])
        best = np.hstack([_best_of_each(candidates, seed), _best_of_each(candidates, None)])
        return (
            best,
            sample_cells(free, pool, seed),
            np.array([owners[sliding], cells[sliding]]),
            counts,
        )

    def wanted(tile: Window) -> bool:
        return len(mapped.near(tile)) + len(inventory.burner.near(tile)) > 0

    found, failed, stable, totals = (
        [],
        [],
        np.empty(0, np.int64),
        np.zeros(3 + len(stack.bands), np.int64),
    )
    for best, more, sliding, counts in scan(
        survey_tile, stack.grid, job, bands=len(stack.bands), wanted=wanted
    ):
        found.append(best)
        failed.append(sliding)
        stable, totals = sample_cells(np.concatenate([stable, more]), pool, seed), totals + counts
    status, seeded, central = np.full((3, len(inventory.features)), OFF_GRID, np.int64)
    owner, reached, inner, cell = _best_of_each(np.hstack(found), seed)
    status[owner], seeded[owner] = reached, cell
    central[owner] = _best_of_each(np.hstack(found), None)[-1]
    small = (reached == USABLE) & (inner == 1) & every_cell
    stable, sliding = (
        stable[cell_hash(stable, seed).argsort()],
        np.hstack([*failed, [owner[small], cell[small]]]),
    )
    return Survey(
        status,
        seeded,
        central,
        stable,
        int(totals[0]),
        int(totals[1]),
        sliding,
        int(totals[2]),
        totals[3:],
    )


def _best_of_each(candidates: Cells, seed: int | None) -> Cells:
    """Each landslide's best column, from rows of landslide, status, 'is the inner point' and cell.

    With a seed the inner point is the last resort; without one it is the first choice.
    """
    owner, status, inner, cell = candidates
    order = np.lexsort(
        (cell_hash(cell, seed or 0), -inner if seed is None else inner, status, owner)
    )
    return candidates[:, order[np.unique(owner[order], return_index=True)[1]]]
