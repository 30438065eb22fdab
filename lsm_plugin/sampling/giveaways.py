"""Recognises, from its values alone, a factor that was made from the landslides or shows them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..core.job import Job
from ..core.language import tr
from ..raster import quantities
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..stats.cell_sampling import sample_cells
from .giveaway_patches import Patches, busiest_window, may_have_patches
from .giveaway_peaks import Peaks, Rings
from .giveaway_surfaces import Resemblance, Surfaces, neighbourhoods, probes_near

Cells = NDArray[np.int64]
"""Rows of row and column."""

MOST_PLACES = 200_000
TOUCHING = 1.5  # cells
ALIKE = 0.05  # by which the numbers of landslides and of their cells may differ, and count as one
SQUARE = 0.03  # by which a cell's sides may differ
ON_THE_FEATURES = 0.95  # of the landslides; so many lie only on features that mark them
GROUND_SIDE, GROUND_MARGIN = 64, 5  # cells that stand for the ground, and that it reaches beyond


@dataclass(frozen=True)
class Giveaway:
    factor: str
    """The band's name."""
    evidence: str
    """What was measured, in the user's language."""


@dataclass(frozen=True)
class Evidence:
    factor: str
    test: str
    """'peaks', 'surface', 'patches', 'counts' or 'features'."""
    strength: float
    """What was measured over the most that a cause is allowed, so above 1 gives the factor away."""
    text: str


def find_giveaways(
    stack: Source, x: NDArray, y: NDArray, job: Job, *, groups: NDArray | None = None
) -> list[Giveaway]:
    """Find the factors that were made from the landslides, or that show their scars.

    A factor is given away if it peaks at the landslides against closed rings around them; if it
    follows their density, the distance to them or their number in its patches more closely than a
    bootstrap sample of them does; or if a landslide lies in nearly every patch of one of its
    classes. A factor whose peaks lie a few cells to one side is judged with the landslides moved
    there too. Telling landslides from stable ground, however well, is no evidence by itself.

    Parameters
    ----------
    x, y
        Places on landslides, in the stack's CRS: one or many for each landslide. The more of the
        inventory they cover, the wider the density that can be recognised.
    groups
        The landslide of each place, or a negative number. Unless all are known, places in touching
        cells are taken for one landslide.

    Returns
    -------
    The strongest evidence against each such factor, in band order. It does not depend on a seed,
    the tile size or the threads.
    """
    evidence = weigh_evidence(stack, x, y, job, groups=groups)
    strongest = {each.factor: each for each in sorted(evidence, key=lambda each: each.strength)}
    return [
        Giveaway(name, strongest[name].text)
        for name in stack.names
        if name in strongest and strongest[name].strength > 1
    ]


def weigh_evidence(
    stack: Source, x: NDArray, y: NDArray, job: Job, *, groups: NDArray | None = None
) -> list[Evidence]:
    """Every test of `find_giveaways` on every factor that it applies to, however weak."""
    grid = stack.grid
    places, landslides = _places_and_landslides(grid, x, y, groups)
    if not len(places):
        return []
    evidence, shifts = _weigh(stack, places, landslides, job.part(0, 0.9))
    for index, shift in shifts.items():
        moved = [cells + shift for cells in (places, landslides)]
        note = tr(
            "For this the landslides were moved by {metres:,.0f} m.",
            metres=math.hypot(*(shift[::-1] * grid.cell_metres)),
        )
        again = _weigh(stack.pick([index]), moved[0], moved[1], job.quiet)[0]
        evidence += [replace(each, text=f"{each.text} {note}") for each in again]
    return evidence


def _weigh(
    stack: Source, places: Cells, landslides: Cells, job: Job
) -> tuple[list[Evidence], dict[int, NDArray[np.int64]]]:
    """The evidence, and the shift of each band whose peaks lie to one side of the landslides."""
    grid = stack.grid
    sites = np.unique(landslides, axis=0)
    rings, probes = Rings.around(sites), probes_near(sites, grid.whole.shape)
    wanted = [rings.cells, neighbourhoods(probes)]
    if any(band.quantity == quantities.DISTANCE for band in stack.bands):
        wanted += [places, _ground(places)]
    on_rings, at_probes, *on_features = np.split(
        _read(stack, np.vstack(wanted), job.part(0, 0.7)),
        np.cumsum([len(cells) for cells in wanted[:-1]]),
        axis=1,
    )
    # A factor may count cells, or landslides.
    counted = [places] if abs(len(landslides) / len(places) - 1) < ALIKE else [places, landslides]
    # A surface may have been made in cells, or in metres.
    stretch = grid.cell_metres[1] / grid.cell_metres[0]
    surfaces = [
        Surfaces(cells, probes, grid.whole.shape, each)
        for cells in counted
        for each in ([1.0, stretch] if abs(stretch - 1) > SQUARE else [1.0])
    ]
    evidence, shifts = [], {}
    for index, band in enumerate(stack.bands):
        job.check_cancelled()
        categorical = band.kind == "categorical"
        evidence.append(_of_peaks(band, rings.peaks(on_rings[index], categorical)))
        evidence += [
            _of_surface(band, each.resemblance(at_probes[index], categorical), grid)
            for each in surfaces
        ]
        if not categorical and (shift := rings.shift(on_rings[index])) is not None:
            shifts[index] = shift
        if band.quantity == quantities.DISTANCE:
            evidence.append(_of_features(band, grid, *(each[index] for each in on_features)))
    if patchy := [index for index, values in enumerate(at_probes) if may_have_patches(values)]:
        evidence += _of_patches(stack.pick(patchy), sites, counted, job.part(0.7, 1))
    return evidence, shifts


def _places_and_landslides(
    grid: Grid, x: NDArray, y: NDArray, groups: NDArray | None
) -> tuple[Cells, Cells]:
    """The distinct cells under the places, and the most central cell of each landslide."""
    rows, columns = grid.cells_at(x, y)
    on_grid = grid.whole.holds(rows, columns)
    numbers = (rows * grid.width + columns)[on_grid]
    if not len(numbers):
        return _capped(numbers, grid), _capped(numbers, grid)
    grouped = groups is not None and (groups >= 0).all()
    numbers = numbers if grouped else np.unique(numbers)
    cells = np.column_stack(np.divmod(numbers, grid.width))
    if groups is not None and grouped:
        owners = np.unique(groups[on_grid], return_inverse=True)[1]
    else:
        pairs = KDTree(cells).query_pairs(TOUCHING, output_type="ndarray")
        links = sparse.coo_matrix((np.ones(len(pairs), bool), pairs.T), (len(cells),) * 2)
        owners = connected_components(links, directed=False)[1]
    middles = np.column_stack([np.bincount(owners, each) / np.bincount(owners) for each in cells.T])
    order = np.lexsort((numbers, np.hypot(*(cells - middles[owners]).T), owners))
    central = order[np.unique(owners[order], return_index=True)[1]]
    return _capped(np.unique(numbers), grid), _capped(numbers[central], grid)


def _capped(numbers: NDArray[np.int64], grid: Grid) -> Cells:
    return np.column_stack(np.divmod(np.sort(sample_cells(numbers, MOST_PLACES, 0)), grid.width))


def _ground(places: Cells) -> Cells:
    """An even spread of cells over the places' extent."""
    lines = np.linspace(
        places.min(axis=0) - GROUND_MARGIN, places.max(axis=0) + GROUND_MARGIN, GROUND_SIDE
    )
    return np.stack(np.meshgrid(*lines.T), axis=-1).reshape(-1, 2).round().astype(np.int64)


def _read(stack: Source, cells: Cells, job: Job) -> Values:
    return values_at(stack, cells[:, 0], cells[:, 1], job)


def _of_peaks(band: Band, peaks: Peaks) -> Evidence:
    figures = {"factor": band.name, "count": peaks.count, "examined": peaks.examined}
    if peaks.form == "higher":
        text = tr(
            "At {count} of the {examined} landslides examined, '{factor}' is clearly higher than "
            "on all the ground around them.",
            **figures,
        )
    elif peaks.form == "lower":
        text = tr(
            "At {count} of the {examined} landslides examined, '{factor}' is clearly lower than "
            "on all the ground around them.",
            **figures,
        )
    else:
        text = tr(
            "At {count} of the {examined} landslides examined, '{factor}' has a class or value "
            "that the ground around them lacks.",
            **figures,
        )
    return Evidence(band.name, "peaks", peaks.strength, text)


def _of_surface(band: Band, likeness: Resemblance, grid: Grid) -> Evidence:
    if likeness.surface.kernel:
        text = tr(
            "'{factor}' follows the density of the landslides, smoothed over about {width:,.0f} m, "
            "more closely than a cause could (rank correlation {correlation:.3f}).",
            factor=band.name,
            width=likeness.surface.width * grid.cell_metres[0],
            correlation=likeness.correlation,
        )
    else:
        text = tr(
            "'{factor}' follows the distance to the nearest landslide more closely than a cause "
            "could (rank correlation {correlation:.3f}).",
            factor=band.name,
            correlation=likeness.correlation,
        )
    return Evidence(band.name, "surface", likeness.strength, text)


def _of_features(band: Band, grid: Grid, at_places: Values, on_ground: Values) -> Evidence:
    """For a distance that this plugin measured, and whose zero is therefore known."""
    in_the_cell = math.hypot(*grid.cell_metres) / 2
    share, ground_share = (
        (values <= in_the_cell).sum() / max(1, (~np.isnan(values)).sum())
        for values in (at_places, on_ground)
    )
    text = tr(
        "{share:.0%} of the landslides lie on the features that '{factor}' measures to, as if "
        "those were the inventory itself.",
        share=share,
        factor=band.name,
    )
    marked = share >= ON_THE_FEATURES and ground_share < 0.5
    return Evidence(band.name, "features", math.inf if marked else 0.0, text)


def _of_patches(
    stack: Source, landslides: Cells, counted: list[Cells], job: Job
) -> Iterator[Evidence]:
    window = busiest_window(landslides, stack.grid.whole)
    corner = np.array([window.row, window.column])
    landslides, *counted = (
        cells[window.holds(*cells.T)] - corner for cells in (landslides, *counted)
    )
    every_cell = np.indices(window.shape).reshape(2, -1).T + corner
    for band, values in zip(stack.bands, _read(stack, every_cell, job), strict=True):
        patches, categorical = Patches.of(values.reshape(window.shape)), band.kind == "categorical"
        if (held := patches.occupancy(landslides)).patches:
            text = tr(
                "A landslide lies in {occupied:,} of the {patches:,} patches examined where "
                "'{factor}' is '{value}'. By chance, about {expected:,.0f} would hold one.",
                occupied=held.occupied,
                patches=held.patches,
                factor=band.name,
                value=band.label(int(held.value)) if categorical else f"{held.value:g}",
                expected=held.expected,
            )
            yield Evidence(band.name, "patches", held.strength, text)
        for tally in map(patches.tally, counted):
            text = tr(
                "'{factor}' equals the number of landslides in {equal:,} of the {patches:,} "
                "patches examined.",
                factor=band.name,
                equal=tally.equal,
                patches=tally.patches,
            )
            yield Evidence(band.name, "counts", tally.strength, text)
        for counting in (patches.counting(cells, categorical) for cells in counted):
            text = tr(
                "'{factor}' follows the number of landslides in {patches:,} of its patches more "
                "closely than a cause could (rank correlation {correlation:.3f}).",
                factor=band.name,
                patches=counting.patches,
                correlation=counting.correlation,
            )
            yield Evidence(band.name, "counts", counting.strength, text)
