"""Whether a footprint is new evidence, or the training landslides over again."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..mapping.codes import read_codes
from ..raster.grid import Window
from ..raster.lineage import lineage_of
from ..raster.runner import scan, values_at
from ..raster.source import Source
from ..sampling.inventory import Inventory
from ..stats.tickets import winners

MOST_CELLS = 2000
NEAR, FAR = 2, 25  # cells: a copy may be shifted by the first; chance is measured at the second
NEARLY_ALL, ALL, SOME = 0.9, 0.99, 0.1


@dataclass(frozen=True)
class Overlap:
    """Shares of some cells that a mask marks, beyond what chance would: 1 for all, 0 for none."""

    exactly: float
    nearly: float
    """Within NEAR cells."""


def refuse_copy_of_inventory(footprint: Source, inventory: Inventory, job: Job) -> None:
    """Refuse a footprint that repeats the inventory or part of it, in any form and under any name.

    A footprint from dated imagery is independent however well it finds the landslides.
    """
    if footprint.bands[0].dates:
        return
    found = _overlap(footprint, inventory.rows, inventory.columns, job)
    contained = _overlap(inventory.as_mask(job), *_marked_cells(footprint, job), job)
    if _repeats(footprint, found) or contained.nearly >= NEARLY_ALL:
        raise InputError(
            "Layer '{layer}' marks the same landslides as the inventory '{inventory}', so it is no "
            "independent test. The map is tested against the inventory anyway. Leave it out of "
            "the footprints, or give only the landslides of a later event.",
            layer=footprint.name,
            inventory=inventory.name,
        )


def use_of_training_landslides(mapped: Source, footprint: Source, job: Job) -> str:
    """Whether a test of that map uses 'all', 'some' or 'none' of them; '' if that is unknown."""
    places = np.reshape(lineage_of(mapped).landslides, (-1, 2))
    if not len(places):
        return ""
    if footprint.bands[0].dates:
        return "none"
    found = _overlap(footprint, *footprint.grid.cells_at(*places.T), job)
    return "all" if _repeats(footprint, found) else "some" if found.exactly >= SOME else "none"


def _repeats(footprint: Source, found: Overlap) -> bool:
    """A raster may be an undated but honest image, which misses a few landslides at least."""
    is_inventory = footprint.bands[0].product == "landslides"
    return found.nearly >= (NEARLY_ALL if is_inventory else ALL)


def _marked_cells(mask: Source, job: Job) -> tuple[NDArray, NDArray]:
    def marked(tile: Window) -> NDArray[np.int64]:
        rows, columns = np.nonzero(read_codes(mask, tile, 1) == 1)
        return winners((rows + tile.row) * mask.grid.width + columns + tile.column, MOST_CELLS, 0)

    cells = winners(np.concatenate([*scan(marked, mask.grid, job)]), MOST_CELLS, 0)
    return np.divmod(cells, mask.grid.width)


def _overlap(mask: Source, rows: NDArray, columns: NDArray, job: Job) -> Overlap:
    step = max(1, len(rows) // MOST_CELLS)
    cells = np.array([rows[::step], columns[::step]]).T
    centres = np.array([(0, 0), (FAR, 0), (-FAR, 0), (0, FAR), (0, -FAR)])
    square = np.array([*itertools.product(range(-NEAR, NEAR + 1), repeat=2)])
    looked_at = cells[:, None, None] + centres[:, None] + square
    values = values_at(mask, looked_at[..., 0].ravel(), looked_at[..., 1].ravel(), job)
    values = values.reshape(looked_at.shape[:-1])
    middle = values[..., len(square) // 2]

    def beyond_chance(hits: NDArray[np.bool_]) -> float:
        observed = ~np.isnan(middle)
        if not observed[:, 0].any():
            return 0.0
        own = hits[:, 0][observed[:, 0]].mean()
        chance = hits[:, 1:][observed[:, 1:]].sum() / max(observed[:, 1:].sum(), 1)
        # A mask that marks most ground finds the landslides without being made from them.
        return float((own - chance) / (1 - chance)) if chance < NEARLY_ALL else 0.0

    return Overlap(beyond_chance(middle == 1), beyond_chance((values == 1).any(axis=2)))
