"""Whether a footprint is new evidence, or the training landslides over again."""

from __future__ import annotations

import itertools

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..core.errors import InputError
from ..core.job import Job
from ..mapping.codes import read_codes
from ..raster import quantities
from ..raster.grid import Window
from ..raster.lineage import lineage_of
from ..raster.runner import scan, values_at
from ..raster.source import Source
from ..sampling.inventory import Inventory
from ..stats.cell_sampling import sample_cells

MOST_CELLS = 2000
NEAR = 2  # cells
REACHES = (2, 4, 8, 16)  # cells, for a copy that was moved, jittered or buffered
# Chance is measured this far away: on like ground, but off the landslide.
ASIDE = np.array([(0, 0), (40, 0), (-40, 0), (0, 40), (0, -40)])
SOME, MOST, NEARLY_ALL, ALL = 0.1, 0.8, 0.9, 0.99


def refuse_copy_of_inventory(footprint: Source, inventory: Inventory, job: Job) -> None:
    """Refuse a footprint that repeats the inventory or part of it, in any form or name."""
    if _use_of(np.column_stack([inventory.rows, inventory.columns]), footprint, job) == "all":
        raise InputError(
            "Layer '{layer}' marks the same landslides as the inventory '{inventory}', so it is no "
            "independent test. The map is tested against the inventory anyway. Leave it out of "
            "the footprints, or give only the landslides of a later event.",
            layer=footprint.name,
            inventory=inventory.name,
        )


def use_of_training_landslides(mapped: Source, footprint: Source, job: Job) -> str:
    """What a footprint, on the grid of a map, has to do with that map's training landslides.

    Returns
    -------
    'all' if it is they, or consists of them; 'some' if it overlaps them; 'event' if it is dated
    imagery that shows them; 'none'; or '' if the map does not remember them.
    """
    cells = lineage_of(mapped).landslide_cells()
    if not len(cells):
        return ""
    return _use_of(np.column_stack(np.divmod(cells, footprint.grid.width)), footprint, job)


def _use_of(landslides: NDArray, footprint: Source, job: Job) -> str:
    """`landslides` has the row and column of a cell of each."""
    band = footprint.bands[0]
    marked, nearly_marked = _marked_shares(landslides, footprint, job)
    # Dated imagery is independent however well it finds the landslides.
    if band.dates:
        return "event" if marked >= SOME else "none"
    cells, patches = _cells_and_patches(footprint, job)
    of_patches = marked * len(landslides) / max(patches, 1)
    # A raster may be an undated but honest image, which misses a few landslides at least.
    holds_all = nearly_marked >= (NEARLY_ALL if band.quantity == quantities.LANDSLIDES else ALL)
    if holds_all or (MOST <= of_patches < 1 / MOST) or _share_near(cells, landslides) >= NEARLY_ALL:
        return "all"
    return "some" if max(marked, of_patches) >= SOME else "none"


def _marked_shares(landslides: NDArray, footprint: Source, job: Job) -> tuple[float, float]:
    """The shares of the landslides that the footprint marks, exactly and within NEAR cells."""
    square = np.array([*itertools.product(range(-NEAR, NEAR + 1), repeat=2)])
    places = landslides[:, None] + ASIDE
    around = places[:: -(-len(places) // MOST_CELLS), :, None] + square
    wanted = np.vstack([places.reshape(-1, 2), around.reshape(-1, 2)])
    values = values_at(footprint, wanted[:, 0], wanted[:, 1], job)[0]
    exact, near = np.split(values, [places.size // 2])
    exact, near = exact.reshape(places.shape[:-1]), near.reshape(around.shape[:-1])
    return (
        _beyond_chance(exact == 1, ~np.isnan(exact)),
        _beyond_chance((near == 1).any(axis=2), ~np.isnan(near[..., len(square) // 2])),
    )


def _cells_and_patches(footprint: Source, job: Job) -> tuple[NDArray, int]:
    """The rows and columns of a sample of its marked cells, and about how many patches it has."""
    width = footprint.grid.width

    def marked(tile: Window) -> tuple[NDArray[np.int64], int]:
        inside = read_codes(footprint, tile, 1) == 1
        rows, columns = np.nonzero(inside)
        # A patch starts at a cell with no marked neighbour before it.
        padded = np.pad(inside, 1)
        follows = np.any(
            [padded[rows + r, columns + c] for r, c in ((0, 0), (0, 1), (0, 2), (1, 0))], 0
        )
        cells = (rows + tile.row) * width + columns + tile.column
        return sample_cells(cells, MOST_CELLS, 0), int(np.count_nonzero(~follows))

    cells, patches = zip(*scan(marked, footprint.grid, job), strict=True)
    sample = sample_cells(np.concatenate(cells), MOST_CELLS, 0)
    return np.column_stack(np.divmod(sample, width)), sum(patches)


def _share_near(cells: NDArray, landslides: NDArray) -> float:
    distances = KDTree(landslides).query(cells[:, None] + ASIDE)[0]
    return max(_beyond_chance(distances <= reach, distances >= 0) for reach in REACHES)


def _beyond_chance(hits: NDArray[np.bool_], observed: NDArray[np.bool_]) -> float:
    """The first column is at the places themselves, and the others beside them."""
    if not observed[:, 0].any():
        return 0.0
    own = hits[:, 0][observed[:, 0]].mean()
    chance = hits[:, 1:][observed[:, 1:]].sum() / max(observed[:, 1:].sum(), 1)
    # What covers most of the ground hits the landslides without being made from them.
    return float((own - chance) / (1 - chance)) if chance < MOST else 0.0
