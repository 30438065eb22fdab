"""Whether a footprint is new evidence, or the training landslides over again.

A copy of the inventory may have been renamed, rasterised, buffered, shifted or thinned, so the two
are compared by where they lie. Every share of matches is corrected for chance, by making the same
comparison a little way off. Otherwise a footprint that covers much of the ground would seem to be
made from the landslides.
"""

from __future__ import annotations

import itertools
import math

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..core.arrays import Integers, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..mapping.codes import read_mask
from ..raster import quantities
from ..raster.lineage import lineage_of
from ..raster.runner import scan_tiles, values_at
from ..raster.source import Source
from ..raster.window import Window
from ..sampling.inventory import Inventory
from ..stats.cell_sampling import sample_cells

SAMPLE_SIZE = 2000  # cells
NEAR = 2  # cells
COPY_DISTANCES = (2, 4, 8, 16)  # cells by which a copy may have been moved or buffered
# In rows and columns: a place itself, then four control places on like ground but off the slide.
PLACE_AND_CONTROLS = np.array([(0, 0), (40, 0), (-40, 0), (0, 40), (0, -40)])
SOME, MOST, NEARLY_ALL, ALL = 0.1, 0.8, 0.9, 0.99  # shares


def refuse_copy_of_inventory(footprint: Source, inventory: Inventory, job: Job) -> None:
    """Refuse a footprint that repeats the inventory or part of it, in any form or by any name.

    Raises
    ------
    InputError
        If it does. The footprint must be on the inventory's grid.
    """
    if _compare(np.column_stack([inventory.rows, inventory.columns]), footprint, job) == "all":
        raise InputError(
            "Layer '{layer}' marks the same landslides as the inventory '{inventory}', so it is no "
            "independent test. The map is tested against the inventory anyway. Leave it out of "
            "the footprints, or give only the landslides of a later event.",
            layer=footprint.name,
            inventory=inventory.name,
        )


def use_of_training_landslides(mapped: Source, footprint: Source, job: Job) -> str:
    """Tell how far a footprint, on the grid of a map, repeats that map's training landslides.

    Returns
    -------
    'all'
        It is a copy of them, or of some of them.
    'some'
        It overlaps them.
    'event'
        It is dated imagery in which they show.
    'none'
        It has nothing to do with them.
    ''
        The map does not record its training landslides.
    """
    cells = lineage_of(mapped).landslide_cells()
    if not len(cells):
        return ""
    return _compare(np.column_stack(np.divmod(cells, footprint.grid.width)), footprint, job)


def _compare(landslides: NDArray, footprint: Source, job: Job) -> str:
    """`landslides` has the row and the column of one cell of each landslide."""
    band = footprint.bands[0]
    marked, nearly_marked = _shares_marked(landslides, footprint, job)
    # Dated imagery is independent however well it finds the landslides.
    if band.dates:
        return "event" if marked >= SOME else "none"
    disturbed_cells, patches = _sample_cells_and_count_patches(footprint, job)
    landslides_per_patch = marked * len(landslides) / max(patches, 1)
    # A raster may be an honest image without dates, which would miss at least a few landslides.
    is_inventory = band.quantity == quantities.LANDSLIDES
    holds_every_landslide = nearly_marked >= (NEARLY_ALL if is_inventory else ALL)
    every_patch_is_a_landslide = MOST <= landslides_per_patch < 1 / MOST
    if (
        holds_every_landslide
        or every_patch_is_a_landslide
        or _share_near_landslides(disturbed_cells, landslides) >= NEARLY_ALL
    ):
        return "all"
    return "some" if max(marked, landslides_per_patch) >= SOME else "none"


def _shares_marked(landslides: NDArray, footprint: Source, job: Job) -> tuple[float, float]:
    """Return the shares of the landslides that the footprint marks: exactly, and within NEAR."""
    # Landslides x (place, controls) x (row, column).
    places = landslides[:, None] + PLACE_AND_CONTROLS
    # For a sample of the landslides, with a further axis of the cells around each place.
    offsets = np.array([*itertools.product(range(-NEAR, NEAR + 1), repeat=2)])
    surroundings = places[:: math.ceil(len(places) / SAMPLE_SIZE), :, None] + offsets

    # Both are looked up in one pass over the raster.
    rows, columns = np.vstack([places.reshape(-1, 2), surroundings.reshape(-1, 2)]).T
    at_place, around = np.split(values_at(footprint, rows, columns, job)[0], [places.size // 2])
    at_place = at_place.reshape(places.shape[:-1])
    around = around.reshape(surroundings.shape[:-1])
    centre = len(offsets) // 2
    return (
        _share_beyond_chance(at_place == 1, ~np.isnan(at_place)),
        _share_beyond_chance((around == 1).any(axis=2), ~np.isnan(around[..., centre])),
    )


def _sample_cells_and_count_patches(footprint: Source, job: Job) -> tuple[NDArray, int]:
    """Return the rows and columns of a sample of its disturbed cells, and roughly its patches."""
    width = footprint.grid.width

    def scan_tile(tile: Window) -> tuple[Integers, int]:
        disturbed = read_mask(footprint, tile) == 1
        rows, columns = np.nonzero(disturbed)
        # A patch starts at a cell with no disturbed neighbour in the row above, or to its left.
        padded = np.pad(disturbed, 1)
        earlier_neighbours = [
            padded[rows + 1 + down, columns + 1 + across]
            for down, across in ((-1, -1), (-1, 0), (-1, 1), (0, -1))
        ]
        starts_patch = ~np.any(earlier_neighbours, axis=0)
        cells = (rows + tile.row) * width + columns + tile.column
        return sample_cells(cells, SAMPLE_SIZE, 0), int(np.count_nonzero(starts_patch))

    samples, patches = zip(*scan_tiles(scan_tile, footprint.grid, job), strict=True)
    sample = sample_cells(np.concatenate(samples), SAMPLE_SIZE, 0)
    return np.column_stack(np.divmod(sample, width)), sum(patches)


def _share_near_landslides(cells: NDArray, landslides: NDArray) -> float:
    distances = KDTree(landslides).query(cells[:, None] + PLACE_AND_CONTROLS)[0]
    everywhere = np.ones(distances.shape, bool)
    return max(_share_beyond_chance(distances <= limit, everywhere) for limit in COPY_DISTANCES)


def _share_beyond_chance(matches: Mask, observed: Mask) -> float:
    """Return the share of places that match: 0 if no more than their controls do, 1 if all.

    In both arrays, the first column is for the places and the others are for their controls.
    """
    if not observed[:, 0].any():
        return 0.0
    at_places = matches[:, 0][observed[:, 0]].mean()
    by_chance = matches[:, 1:][observed[:, 1:]].sum() / max(observed[:, 1:].sum(), 1)
    # What covers most of the ground matches the landslides without being made from them.
    return float((at_places - by_chance) / (1 - by_chance)) if by_chance < MOST else 0.0
