"""One pass over a stack that finds the candidate cells for landslide and stable points.

Cells are given as flat indices, row x width + column. Every random choice takes the cells with the
lowest `cell_hash`, so the result does not depend on the tile size or the number of threads.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..core.arrays import Integers, Mask
from ..core.job import Job
from ..raster.runner import scan_tiles
from ..raster.source import Source
from ..raster.window import Window
from ..stats.cell_sampling import Cells, cell_hash, sample_cells
from ..vector.burning import Burner
from .eligibility import EligibilityMask
from .inventory import Inventory

# The status of a cell or a landslide, best first. Only landslides have the last two.
USABLE, INELIGIBLE, NO_DATA, UNMAPPED, OFF_GRID, OTHER_TYPE = range(6)


class StableBuffer(NamedTuple):
    """Keeps stable points away from the landslides."""

    distance: Source
    """To the nearest landslide, in metres."""
    metres: float


@dataclass(frozen=True, kw_only=True)
class Survey:
    """The cells that a sample can be drawn from. Landslides are in the order of the `Inventory`."""

    status: Integers
    """For each landslide, the status of its best cell."""
    random_cells: Cells
    """For each landslide, one of its best cells at random."""
    central_cells: Cells
    """For each landslide, the cell under its inner point, or another if that one is not usable.
    It does not depend on the seed."""
    covered: Integers
    """If asked for, all usable landslide cells: a row of landslides and a row of cells."""
    stable_pool: Cells
    """A random sample of the usable cells that no landslide touches, in random order."""
    stable_count: int
    """The number of all such cells."""
    usable_count: int
    """The number of cells in the mapped area that are eligible and have every factor."""
    mapped_count: int
    """The number of cells in the mapped area that have any factor."""
    gap_counts: Integers
    """For each band, the number of those cells that lack it."""

    def without_types(self, is_other_type: Mask) -> Survey:
        """Set aside the landslides that are of another type. They are still not stable ground."""
        status = np.where(is_other_type, OTHER_TYPE, self.status)
        covered = self.covered[:, ~is_other_type[self.covered[0]]]
        return replace(self, status=status, covered=covered)


class _TileSurvey(NamedTuple):
    """One tile's part of the `Survey`."""

    candidates: Integers
    """The best cells of its landslides, as `_best_candidates` takes them."""
    covered: Integers
    stable_pool: Cells
    stable_count: int
    usable_count: int
    mapped_count: int
    gap_counts: Integers


def survey_cells(
    stack: Source,
    inventory: Inventory,
    job: Job,
    *,
    mapped_area: Burner,
    eligibility: EligibilityMask,
    pool_size: int,
    seed: int,
    buffer: StableBuffer | None = None,
    every_cell: bool = False,
) -> Survey:
    """Find each landslide's best cells and a random pool of stable cells, and count the rest.

    Parameters
    ----------
    pool_size
        The most stable cells that may be needed.
    every_cell
        Whether to list all usable landslide cells too, in `Survey.covered`.
    """

    def survey_tile(tile: Window) -> _TileSurvey:
        values = stack.read(tile)
        missing = np.isnan(values)
        unmapped = mapped_area.indices(tile) < 0
        eligible = eligibility.keeps(values[eligibility.bands])
        status = np.where(eligible, np.int8(USABLE), np.int8(INELIGIBLE))
        status[missing.any(axis=0)] = NO_DATA
        status[unmapped] = UNMAPPED
        usable = status == USABLE
        mapped = ~(unmapped | missing.all(axis=0))

        cells = tile.rows[:, None] * stack.grid.width + tile.columns
        landslide_at = inventory.burner.indices(tile)
        covered = landslide_at >= 0
        covering = landslide_at[covered]
        with_inner_point, inner_cells = inventory.inner_points_in(tile)
        is_inner = np.ones_like(with_inner_point)
        candidates = np.hstack(
            [
                [covering, status[covered], np.zeros_like(covering), cells[covered]],
                [with_inner_point, status[inner_cells], is_inner, cells[inner_cells]],
            ]
        )
        best = [_best_candidates(candidates, seed), _best_candidates(candidates, None)]
        listed = usable & covered & every_cell

        near_landslide = covered | (inventory.burner.indices(tile, all_touched=True) >= 0)
        near_landslide[inner_cells] = True
        if buffer:
            near_landslide |= buffer.distance.read(tile)[0] < buffer.metres
        stable = cells[usable & ~near_landslide]
        return _TileSurvey(
            candidates=np.hstack(best),
            covered=np.array([landslide_at[listed], cells[listed]]),
            stable_pool=sample_cells(stable, pool_size, seed),
            stable_count=len(stable),
            usable_count=int(np.count_nonzero(usable)),
            mapped_count=int(np.count_nonzero(mapped)),
            gap_counts=missing[:, mapped & (status == NO_DATA)].sum(axis=1),
        )

    def is_needed(tile: Window) -> bool:
        return len(mapped_area.near(tile)) + len(inventory.burner.near(tile)) > 0

    tiles = []
    pool = np.empty(0, np.int64)
    for tile in scan_tiles(survey_tile, stack.grid, job, bands=len(stack.bands), wanted=is_needed):
        # Only the merged pool is kept, so that memory does not grow with the raster.
        pool = sample_cells(np.concatenate([pool, tile.stable_pool]), pool_size, seed)
        tiles.append(tile._replace(stable_pool=np.empty(0, np.int64)))

    candidates = np.hstack([tile.candidates for tile in tiles])
    landslides, best_status, is_inner, best_cells = _best_candidates(candidates, seed)
    status, random_cells, central_cells = np.full((3, len(inventory.features)), OFF_GRID, np.int64)
    status[landslides] = best_status
    random_cells[landslides] = best_cells
    central_cells[landslides] = _best_candidates(candidates, None)[-1]
    # A landslide that covers no usable cell's centre has the cell under its inner point.
    small = (best_status == USABLE) & (is_inner == 1) & every_cell
    covered = [*(tile.covered for tile in tiles), np.array([landslides[small], best_cells[small]])]
    return Survey(
        status=status,
        random_cells=random_cells,
        central_cells=central_cells,
        covered=np.hstack(covered),
        stable_pool=pool[cell_hash(pool, seed).argsort()],
        stable_count=sum(tile.stable_count for tile in tiles),
        usable_count=sum(tile.usable_count for tile in tiles),
        mapped_count=sum(tile.mapped_count for tile in tiles),
        gap_counts=np.sum([tile.gap_counts for tile in tiles], axis=0, dtype=np.int64),
    )


def _best_candidates(candidates: Integers, seed: int | None) -> Integers:
    """Keep each landslide's candidate with the best status, and break ties at random.

    Candidates are columns. Their four rows are the landslide, the cell's status, 1 if the cell is
    under the landslide's inner point, and the cell. With a seed the inner point is the last resort;
    without one it is the first choice.
    """
    landslide, status, is_inner, cell = candidates
    inner_rank = -is_inner if seed is None else is_inner
    order = np.lexsort((cell_hash(cell, seed or 0), inner_rank, status, landslide))
    first_of_each = np.unique(landslide[order], return_index=True)[1]
    return candidates[:, order[first_of_each]]
