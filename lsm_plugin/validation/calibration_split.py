"""Splitting the ground into blocks that fit a threshold and blocks that test it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ..core.errors import InputError
from ..raster import quantities
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..sampling.inventory import Inventory
from ..stats.blocks import Blocks, assign_folds, largest_block_size
from ..stats.cell_sampling import cell_hash
from .masks import mask_band

MIN_LANDSLIDES = 5  # in each half
MIN_BLOCK_CELLS = 10  # along a side
FOLDS = 5  # by default, blocks are as large as for a cross-validation with so many folds


@dataclass(frozen=True)
class CalibrationSplit:
    """Two domains without a block in common. Each has nodata on the blocks of the other."""

    block_metres: float
    fitting: Source
    testing: Source


def split_ground(
    inventory: Inventory, domain: Source | None, *, block_metres: float, seed: int
) -> CalibrationSplit:
    """Share out the domain by blocks, so that each half has about as many landslides.

    With `block_metres` of 0, the size of the blocks is chosen from the inventory.

    Raises
    ------
    InputError
        If a half would have fewer than MIN_LANDSLIDES.
    """
    grid = inventory.grid
    block_metres = block_metres or _default_block_metres(inventory)
    blocks = Blocks.from_corner(grid.west, grid.north, block_metres, grid.metres_per_unit)
    block_of_landslide = blocks.ids(*grid.centres(inventory.rows, inventory.columns))
    count = len(block_of_landslide)
    rng = np.random.default_rng(seed)
    half_of_landslide = assign_folds(block_of_landslide, np.ones(count, bool), 2, rng)
    if np.bincount(half_of_landslide, minlength=2).min() < MIN_LANDSLIDES:
        raise InputError(
            "The {count} landslides of '{inventory}' cannot be shared between two halves of "
            "{size:,.0f} m blocks so that each has {least}. Give a fixed or an unsupervised "
            "threshold instead.",
            count=count,
            inventory=inventory.name,
            size=block_metres,
            least=MIN_LANDSLIDES,
        )
    landslide_blocks, first_landslide = np.unique(block_of_landslide, return_index=True)
    half_of_landslide_block = half_of_landslide[first_landslide]

    def domain_of(half: int) -> Source:
        def keep_half(window: Window, *domain_values: Values) -> Values:
            # A block's id is the sum of a part for its row and a part for its column. So the
            # halves are worked out for the window's few blocks, and then spread to its cells.
            x, y = grid.centres(window.rows, window.columns)
            row_parts, block_row = np.unique(blocks.ids(grid.west, y), return_inverse=True)
            column_parts, block_column = np.unique(blocks.ids(x, grid.north), return_inverse=True)
            ids = row_parts[:, None] + column_parts
            index = np.searchsorted(landslide_blocks, ids).clip(max=len(landslide_blocks) - 1)
            has_landslides = landslide_blocks[index] == ids
            coin_toss = (cell_hash(ids, seed) >> np.uint64(63)).astype(np.int64)
            halves = np.where(has_landslides, half_of_landslide_block[index], coin_toss)
            by_block = np.where(halves == half, np.float32(1), np.float32("nan"))
            by_cell = by_block[block_row].take(block_column, axis=1)[None]
            return math.prod(domain_values, start=by_cell)

        name = domain.name if domain else inventory.name
        excluded = domain.bands[0].excluded if domain else ""
        band = replace(mask_band(quantities.DOMAIN, name), excluded=excluded)
        return Derived(name, grid, (band,), keep_half, (domain,) if domain else ())

    return CalibrationSplit(block_metres, fitting=domain_of(0), testing=domain_of(1))


def _default_block_metres(inventory: Inventory) -> float:
    grid = inventory.grid
    x, y = grid.centres(inventory.rows, inventory.columns)
    metres_per_x, metres_per_y = grid.metres_per_unit
    east, north = (x - grid.west) * metres_per_x, (y - grid.north) * metres_per_y
    # Blocks as small as a landslide would put it in both halves.
    landslide_metres = float(np.median(inventory.diagonals))
    smallest = max(MIN_BLOCK_CELLS * max(grid.cell_metres), 2 * landslide_metres)
    return max(largest_block_size(east, north, FOLDS), round(smallest))
