"""The 'surface' test: is a factor a density of the landslides, or the distance to them?

Idea
    Rebuild what an analyst may have made from the inventory: the distance to the nearest landslide,
    and kernel densities of several shapes and widths. Take the one that the factor resembles most.
    To keep that cheap, all are compared only at *probes*: a fixed sample of cells at all distances
    from the landslides.

Statistic and threshold
    Those of `rank_fit`: the factor must follow the surface far more closely than the same surface
    of a bootstrap sample of the landslides does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial import KDTree

from ...core.arrays import Doubles, Indices, Integers
from .cells import CellPairs, centroids, square_offsets
from .rank_fit import SCREENING_MISFIT, RankFit, bootstrap_weights, mid_ranks

PROBE_COUNT = 2000
MIN_PROBES_WITH_DATA = 100
MIN_PROBE_DISTANCE, MAX_PROBE_DISTANCE = 2.0, 128.0  # cells from a landslide
NEIGHBOURHOOD = square_offsets(1)
COARSE_WIDTHS = (2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0)  # cells
REFINING_STEPS = (1 / 2, 1 / 4, 1 / 8, 1 / 16)  # powers of 2 by which a width is then varied
BOOTSTRAP_BLOCK = 3  # cells; points so close are of one landslide, and are resampled together
TIE_BREAK = 1e-12  # times the distance; beyond a kernel's reach, nearer still ranks higher


class Kernel(NamedTuple):
    """The shape of a smoothing kernel."""

    reach: float
    """The radius at which it ends, in standard deviations."""
    weight: Callable[[NDArray], NDArray]
    """Its weight at a distance, which is given as a share of that radius."""


KERNELS = {
    "gaussian": Kernel(4.0, lambda share: np.exp(-8 * share**2)),
    "quartic": Kernel(8**0.5, lambda share: (1 - share**2) ** 2),  # as in QGIS's heatmap
    "uniform": Kernel(2.0, np.ones_like),
}


@dataclass(frozen=True)
class Surface:
    """One way to make a raster from the landslides."""

    kernel: str = ""
    """A key of KERNELS for a density. Empty for the distance to the nearest landslide."""
    width: float = 0.0
    """The kernel's standard deviation, in cells."""
    mirrored: bool = False
    """Whether landslides are reflected at the raster's edges, as image filters do."""


NEAREST_DISTANCE = Surface()


@dataclass(frozen=True)
class SurfaceFit:
    """The surface that a factor resembles most, with their rank correlation."""

    surface: Surface
    correlation: float
    strength: float


def choose_probes(landslides: CellPairs, grid_shape: tuple[int, int]) -> CellPairs:
    """Choose cells on the grid at all distances from the landslides, evenly on a log scale."""
    rng = np.random.default_rng(0)
    span = MAX_PROBE_DISTANCE / MIN_PROBE_DISTANCE
    radius = MIN_PROBE_DISTANCE * span ** rng.random(PROBE_COUNT)
    angle = rng.uniform(0, 2 * np.pi, PROBE_COUNT)
    offsets = np.rint(radius * np.array([np.sin(angle), np.cos(angle)])).astype(np.int64).T
    probes = landslides[rng.integers(len(landslides), size=PROBE_COUNT)] + offsets
    on_grid = ((probes >= 0) & (probes < grid_shape)).all(axis=1)
    return np.unique(probes[on_grid], axis=0)


def probe_neighbourhoods(probes: CellPairs) -> CellPairs:
    """List the 3 x 3 cells around each probe. Their mean evens out a factor's noise."""
    return (probes[:, None] + NEIGHBOURHOOD).reshape(-1, 2)


class RebuiltSurfaces:
    """The landslides' surfaces at the probes. Each is built once, and serves all factors.

    `cell_aspect` is a cell's height over its width, or 1 to measure distances in cells.
    """

    def __init__(
        self,
        landslides: CellPairs,
        probes: CellPairs,
        *,
        grid_shape: tuple[int, int],
        cell_aspect: float,
    ) -> None:
        scale = np.array([cell_aspect, 1.0])
        self._landslides = (landslides + 0.5) * scale
        self._probes = (probes + 0.5) * scale
        self._grid_size = np.array(grid_shape) * scale
        self._cache: dict[Surface, Doubles] = {}

    def best_fit(self, values: NDArray, *, categorical: bool) -> SurfaceFit:
        """Find the surface most like a factor, from its values at `probe_neighbourhoods`."""
        values = values.reshape(-1, len(NEIGHBOURHOOD))
        has_data = np.isfinite(values).all(axis=1)
        if has_data.sum() < MIN_PROBES_WITH_DATA:
            return SurfaceFit(NEAREST_DISTANCE, correlation=0.0, strength=0.0)
        # The factor is ranked by the probe's own cell, and by the mean of its neighbourhood.
        rankings = [mid_ranks(values[has_data, len(NEIGHBOURHOOD) // 2])]
        if not categorical:
            rankings.append(mid_ranks(values[has_data].mean(axis=1, dtype=np.float64)))

        def fit_to(surface: Surface) -> RankFit:
            order = np.argsort(self._at_probes(surface)[has_data], kind="stable")
            fits = (RankFit.of(ranks, order, categorical=categorical) for ranks in rankings)
            return min(fits, key=lambda fit: fit.misfit)

        def misfit(surface: Surface) -> float:
            return fit_to(surface).misfit

        surface = min([NEAREST_DISTANCE, *_best_densities(misfit)], key=misfit)
        fit = fit_to(surface)
        strength = 0.0
        if fit.misfit < SCREENING_MISFIT:
            weights = bootstrap_weights(_square_bins(self._landslides, BOOTSTRAP_BLOCK))
            replicates = self._build(surface, weights)
            strength = fit.strength(self._at_probes(surface)[has_data], replicates[:, has_data])
        return SurfaceFit(surface, correlation=1 - fit.misfit, strength=strength)

    def _at_probes(self, surface: Surface) -> Doubles:
        if surface not in self._cache:
            self._cache[surface] = self._build(surface, np.ones((len(self._landslides), 1)))[0]
        return self._cache[surface]

    @cached_property
    def _nearest_distance(self) -> Doubles:
        return KDTree(self._landslides).query(self._probes)[0]

    def _build(self, surface: Surface, weights: Doubles) -> Doubles:
        """Compute a surface as replicates x probes, from weights of landslides x replicates.

        Distances are negated, so that every surface is highest at the landslides.
        """
        if not surface.kernel:
            trees = (KDTree(self._landslides[replicate > 0]) for replicate in weights.T)
            return -np.array([tree.query(self._probes)[0] for tree in trees])
        kernel = KERNELS[surface.kernel]
        radius = kernel.reach * surface.width
        points = self._landslides
        if surface.mirrored:
            points, weights = _add_reflections(points, weights, self._grid_size, radius)
        # Points much closer than the kernel is wide act as one, which bounds the work.
        bins = _square_bins(points, max(1, surface.width // 2))
        bin_weights = np.column_stack([np.bincount(bins, replicate) for replicate in weights.T])
        pairs = KDTree(self._probes).sparse_distance_matrix(
            KDTree(centroids(points, bins)), radius, output_type="ndarray"
        )
        probe_by_bin = sparse.coo_matrix(
            (kernel.weight(pairs["v"] / radius), (pairs["i"], pairs["j"])),
            (len(self._probes), len(bin_weights)),
        )
        return (probe_by_bin @ bin_weights).T - TIE_BREAK * self._nearest_distance


def _best_densities(misfit: Callable[[Surface], float]) -> Iterator[Surface]:
    """Yield each kernel at its best width, or nothing if no Gaussian density comes near."""
    coarse = min((Surface("gaussian", width) for width in COARSE_WIDTHS), key=misfit)
    if misfit(coarse) > SCREENING_MISFIT:
        return
    starts = [replace(coarse, mirrored=True), *(replace(coarse, kernel=name) for name in KERNELS)]
    for start in starts:
        best = start
        for step in REFINING_STEPS:
            widths = (round(best.width * 2 ** (step * sign), 3) for sign in (0, -1, 1))
            best = min([replace(best, width=width) for width in widths], key=misfit)
        yield best


def _add_reflections(
    points: Doubles, weights: Doubles, grid_size: Doubles, radius: float
) -> tuple[Doubles, Doubles]:
    """Add the mirror image of each point within `radius` of the grid's edge, and its weights."""
    for axis, size in enumerate(grid_size):
        images = points.copy()
        images[:, axis] = np.where(points[:, axis] < size / 2, 0, 2 * size) - points[:, axis]
        near_edge = np.abs(images - points)[:, axis] < 2 * radius
        points = np.vstack([points, images[near_edge]])
        weights = np.vstack([weights, weights[near_edge]])
    return points, weights


def _square_bins(points: Doubles, side: float) -> Indices:
    """Number the squares that hold points, and return each point's number."""
    squares: Integers = (points // side).astype(np.int64)
    return np.unique(squares[:, 0] * 2**32 + squares[:, 1], return_inverse=True)[1]
