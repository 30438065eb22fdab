"""Run the tests for target leakage on every factor of a stack, and word what they find."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Integers
from ...core.job import Job
from ...core.language import tr
from ...raster import quantities
from ...raster.bands import Band
from ...raster.grid import Grid
from ...raster.runner import values_at, values_at_each
from ...raster.source import Source, Values
from .cells import CellPairs, LandslideCells
from .patches import Patches, densest_window, may_have_patches
from .peaks import PeakCount, Rings
from .surfaces import RebuiltSurfaces, SurfaceFit, choose_probes, probe_neighbourhoods

SQUARE_CELL_TOLERANCE = 0.03  # the relative difference of a cell's sides

# The 'features' test, of a distance that this plugin measured and whose zero is therefore known.
# Only features that mark the landslides have so many of them on them, and so little other ground.
MIN_LANDSLIDES_ON_FEATURES = 0.95
MAX_BACKGROUND_ON_FEATURES = 0.5
BACKGROUND_SIDE = 64  # points along each side of the lattice that samples the other ground
BACKGROUND_MARGIN = 5  # cells by which the lattice reaches beyond the landslides


@dataclass(frozen=True)
class Evidence:
    """The result of one test on one factor."""

    factor: str
    """The band's name."""
    test: Literal["peaks", "surface", "patches", "counts", "features"]
    strength: float
    """The test's statistic over its threshold. Above 1, the factor leaks."""
    text: str
    """What was measured, as a sentence in the user's language."""


def find_leaking_factors(
    stack: Source, x: NDArray, y: NDArray, job: Job, *, groups: NDArray | None = None
) -> list[Evidence]:
    """Find the factors that were made from the landslides, or that show their scars.

    Parameters
    ----------
    x, y
        Points on landslides, in the stack's CRS: one or many for each landslide. The more of the
        inventory they cover, the wider the density that can be recognised.
    groups
        The number of each point's landslide, negative if it is unknown. Unless all are known,
        points in touching cells are taken as one landslide.

    Returns
    -------
    The strongest evidence against each such factor, in band order. It does not depend on a seed,
    the tile size or the threads.
    """
    evidence = collect_evidence(stack, x, y, job, groups=groups)
    evidence.sort(key=lambda result: result.strength)
    strongest = {result.factor: result for result in evidence if result.strength > 1}
    return [strongest[name] for name in stack.band_names if name in strongest]


def collect_evidence(
    stack: Source, x: NDArray, y: NDArray, job: Job, *, groups: NDArray | None = None
) -> list[Evidence]:
    """Return the result of every test on every factor that it applies to, however weak.

    A factor whose peaks lie a few cells to one side of the landslides is tested again, with the
    landslides moved there. The parameters are those of `find_leaking_factors`.
    """
    landslides = LandslideCells.of(stack.grid, x, y, groups)
    if not len(landslides.covered):
        return []
    evidence, peak_offsets = _run_tests(stack, landslides, job)
    for index, offset in peak_offsets.items():
        note = tr(
            "For this the landslides were moved by {metres:,.0f} m.",
            metres=math.hypot(*(offset[::-1] * stack.grid.cell_metres)),
        )
        retested, _ = _run_tests(stack.select_bands([index]), landslides.shifted(offset), job.quiet)
        evidence += [replace(result, text=f"{result.text} {note}") for result in retested]
    return evidence


def _run_tests(
    stack: Source, landslides: LandslideCells, job: Job
) -> tuple[list[Evidence], dict[int, Integers]]:
    """Return the evidence, and by band index the offset of peaks that lie to one side."""
    reading, testing_patches = job.split(7, 3)
    grid = stack.grid
    distinct_centres = np.unique(landslides.centres, axis=0)
    rings = Rings.around(distinct_centres)
    probes = choose_probes(distinct_centres, grid.whole.shape)
    cell_sets = [rings.cells, probe_neighbourhoods(probes)]
    if any(band.quantity == quantities.DISTANCE for band in stack.bands):
        cell_sets += [landslides.covered, _background_cells(landslides.covered)]
    at_rings, at_probes, *for_distances = values_at_each(
        stack, [tuple(cells.T) for cells in cell_sets], reading
    )
    surface_sets = _rebuild_surfaces(landslides, probes, grid)

    evidence, peak_offsets = [], {}
    for index, band in enumerate(stack.bands):
        job.check_cancelled()
        categorical = band.kind == "categorical"
        peaks = rings.count_peaks(at_rings[index], categorical=categorical)
        evidence.append(_peak_evidence(band, peaks))
        for surfaces in surface_sets:
            fit = surfaces.best_fit(at_probes[index], categorical=categorical)
            evidence.append(_surface_evidence(band, fit, grid))
        if not categorical and (offset := rings.peak_offset(at_rings[index])) is not None:
            peak_offsets[index] = offset
        if band.quantity == quantities.DISTANCE:
            at_landslides, at_background = (values[index] for values in for_distances)
            evidence.append(_feature_evidence(band, grid, at_landslides, at_background))
    if patchy := [index for index, values in enumerate(at_probes) if may_have_patches(values)]:
        evidence += _patch_evidence(stack.select_bands(patchy), landslides, testing_patches)
    return evidence, peak_offsets


def _rebuild_surfaces(
    landslides: LandslideCells, probes: CellPairs, grid: Grid
) -> list[RebuiltSurfaces]:
    """A surface may have been made of cells or of landslides, and in cells or in metres."""
    aspect = grid.cell_metres[1] / grid.cell_metres[0]
    aspects = [1.0, aspect] if abs(aspect - 1) > SQUARE_CELL_TOLERANCE else [1.0]
    return [
        RebuiltSurfaces(cells, probes, grid_shape=grid.whole.shape, cell_aspect=cell_aspect)
        for cells in landslides.countable
        for cell_aspect in aspects
    ]


def _background_cells(landslides: CellPairs) -> CellPairs:
    """An even lattice of cells over the landslides' extent."""
    first = landslides.min(axis=0) - BACKGROUND_MARGIN
    last = landslides.max(axis=0) + BACKGROUND_MARGIN
    rows, columns = np.linspace(first, last, BACKGROUND_SIDE).T
    return np.stack(np.meshgrid(rows, columns), axis=-1).reshape(-1, 2).round().astype(np.int64)


def _peak_evidence(band: Band, peaks: PeakCount) -> Evidence:
    figures = {"factor": band.name, "count": peaks.count, "examined": peaks.examined}
    if peaks.kind == "higher":
        text = tr(
            "At {count} of the {examined} landslides examined, '{factor}' is clearly higher than "
            "on all the ground around them.",
            **figures,
        )
    elif peaks.kind == "lower":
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


def _surface_evidence(band: Band, fit: SurfaceFit, grid: Grid) -> Evidence:
    if fit.surface.kernel:
        text = tr(
            "'{factor}' follows the density of the landslides, smoothed over about {width:,.0f} m, "
            "more closely than a cause could (rank correlation {correlation:.3f}).",
            factor=band.name,
            width=fit.surface.width * grid.cell_metres[0],
            correlation=fit.correlation,
        )
    else:
        text = tr(
            "'{factor}' follows the distance to the nearest landslide more closely than a cause "
            "could (rank correlation {correlation:.3f}).",
            factor=band.name,
            correlation=fit.correlation,
        )
    return Evidence(band.name, "surface", fit.strength, text)


def _feature_evidence(
    band: Band, grid: Grid, at_landslides: Values, at_background: Values
) -> Evidence:
    """Run the 'features' test on distances in metres. Its strength is 0 or infinite."""
    half_diagonal = math.hypot(*grid.cell_metres) / 2

    def share_on_features(distances: Values) -> float:
        return (distances <= half_diagonal).sum() / max(1, (~np.isnan(distances)).sum())

    share = share_on_features(at_landslides)
    leaks = (
        share >= MIN_LANDSLIDES_ON_FEATURES
        and share_on_features(at_background) < MAX_BACKGROUND_ON_FEATURES
    )
    text = tr(
        "{share:.0%} of the landslides lie on the features that '{factor}' measures to, as if "
        "those were the inventory itself.",
        share=share,
        factor=band.name,
    )
    return Evidence(band.name, "features", math.inf if leaks else 0.0, text)


def _patch_evidence(stack: Source, landslides: LandslideCells, job: Job) -> Iterator[Evidence]:
    """Run the 'patches' and 'counts' tests, in the window where the landslides are densest."""
    distinct_centres = np.unique(landslides.centres, axis=0)
    window = densest_window(distinct_centres, stack.grid.whole)
    corner = np.array([window.row, window.column])

    def in_window(cells: CellPairs) -> CellPairs:
        return cells[window.contains(*cells.T)] - corner

    centres = in_window(distinct_centres)
    countable = [in_window(cells) for cells in landslides.countable]
    rows, columns = (np.indices(window.shape).reshape(2, -1).T + corner).T
    for band, values in zip(stack.bands, values_at(stack, rows, columns, job), strict=True):
        patches = Patches.of(values.reshape(window.shape))
        categorical = band.kind == "categorical"
        if (occupancy := patches.occupancy(centres)).patches:
            text = tr(
                "A landslide lies in {occupied:,} of the {patches:,} patches examined where "
                "'{factor}' is '{value}'. By chance, about {expected:,.0f} would hold one.",
                occupied=occupancy.occupied,
                patches=occupancy.patches,
                factor=band.name,
                value=band.label(int(occupancy.value)) if categorical else f"{occupancy.value:g}",
                expected=occupancy.expected,
            )
            yield Evidence(band.name, "patches", occupancy.strength, text)
        for cells in countable:
            exact = patches.exact_counts(cells)
            text = tr(
                "'{factor}' equals the number of landslides in {equal:,} of the {patches:,} "
                "patches examined.",
                factor=band.name,
                equal=exact.equal,
                patches=exact.patches,
            )
            yield Evidence(band.name, "counts", exact.strength, text)
        for cells in countable:
            ranked = patches.ranked_counts(cells, categorical=categorical)
            text = tr(
                "'{factor}' follows the number of landslides in {patches:,} of its patches more "
                "closely than a cause could (rank correlation {correlation:.3f}).",
                factor=band.name,
                patches=ranked.patches,
                correlation=ranked.correlation,
            )
            yield Evidence(band.name, "counts", ranked.strength, text)
