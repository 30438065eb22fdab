"""Whether a factor is a density of the landslides, or the distance to them, on any scale."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial import KDTree

from .giveaway_fit import ROUGH_MISFIT, Match, bootstrap_weights, mid_ranks

PROBES, FEWEST_PROBES = 2000, 100
NEAREST, FARTHEST = 2.0, 128.0  # cells from a landslide to a probe
WIDTHS = (2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0)  # cells
REFINEMENTS = (1 / 2, 1 / 4, 1 / 8, 1 / 16)  # octaves
BLOCK = 3  # cells; places so close are one landslide's, and are resampled together
AROUND = np.indices((3, 3)).reshape(2, -1).T - 1
# For each kernel: its reach in standard deviations, and its weight at a share of that reach.
KERNELS: dict[str, tuple[float, Callable[[NDArray], NDArray]]] = {
    "gaussian": (4.0, lambda share: np.exp(-8 * share**2)),
    "quartic": (8**0.5, lambda share: (1 - share**2) ** 2),
    "uniform": (2.0, np.ones_like),
}


@dataclass(frozen=True)
class Surface:
    kernel: str = ""
    """Empty for the distance to the nearest landslide."""
    width: float = 0.0
    """The kernel's standard deviation, in cells."""
    mirrored: bool = False
    """At the raster's edges, as image filters do."""


@dataclass(frozen=True)
class Resemblance:
    surface: Surface
    correlation: float
    strength: float


def probes_near(places: NDArray[np.int64], shape: tuple[int, int]) -> NDArray[np.int64]:
    """Cells at all distances from the landslides, evenly on a logarithmic scale."""
    rng = np.random.default_rng(0)
    radius = NEAREST * (FARTHEST / NEAREST) ** rng.random(PROBES)
    turn = rng.uniform(0, 2 * np.pi, PROBES)
    offsets = np.rint(radius * np.array([np.sin(turn), np.cos(turn)])).astype(np.int64).T
    probes = places[rng.integers(len(places), size=PROBES)] + offsets
    return np.unique(probes[((probes >= 0) & (probes < shape)).all(axis=1)], axis=0)


def neighbourhoods(probes: NDArray[np.int64]) -> NDArray[np.int64]:
    """The nine cells around each probe, whose mean evens out noise."""
    return (probes[:, None] + AROUND).reshape(-1, 2)


class Surfaces:
    """Density and distance at the probes, each rebuilt from the places when first needed.

    `stretch` is a cell's height over its width.
    """

    def __init__(
        self, places: NDArray, probes: NDArray, shape: tuple[int, int], stretch: float
    ) -> None:
        scale = np.array([stretch, 1.0])
        self._places, self._probes = (places + 0.5) * scale, (probes + 0.5) * scale
        self._size = shape * scale
        self._built: dict[Surface, NDArray] = {}

    def resemblance(self, values: NDArray, categorical: bool) -> Resemblance:
        """The surface most like a factor, from its values at the probes' `neighbourhoods`."""
        values = values.reshape(-1, len(AROUND))
        known = np.isfinite(values).all(axis=1)
        if known.sum() < FEWEST_PROBES:
            return Resemblance(Surface(), 0.0, 0.0)
        readings = [mid_ranks(values[known, len(AROUND) // 2])]
        if not categorical:
            readings.append(mid_ranks(values[known].mean(axis=1, dtype=np.float64)))

        def match(surface: Surface) -> Match:
            order = np.argsort(self._surface(surface)[known], kind="stable")
            matches = (Match.of(ranks, order, categorical) for ranks in readings)
            return min(matches, key=lambda each: each.misfit)

        def misfit(surface: Surface) -> float:
            return match(surface).misfit

        surface = min([Surface(), *_best_densities(misfit)], key=misfit)
        best, strength = match(surface), 0.0
        if best.misfit < ROUGH_MISFIT:
            replicates = self._build(surface, bootstrap_weights(_bins(self._places, BLOCK)))
            strength = best.strength(self._surface(surface)[known], replicates[:, known])
        return Resemblance(surface, 1 - best.misfit, strength)

    def _surface(self, surface: Surface) -> NDArray[np.float64]:
        if surface not in self._built:
            self._built[surface] = self._build(surface, np.ones((len(self._places), 1)))[0]
        return self._built[surface]

    @cached_property
    def _distance(self) -> NDArray[np.float64]:
        return KDTree(self._places).query(self._probes)[0]

    def _build(self, surface: Surface, weights: NDArray) -> NDArray[np.float64]:
        """Replicates x probes, highest at the landslides, from weights of places x replicates."""
        if not surface.kernel:
            trees = (KDTree(self._places[drawn > 0]) for drawn in weights.T)
            return -np.array([tree.query(self._probes)[0] for tree in trees])
        deviations, kernel = KERNELS[surface.kernel]
        reach, places = deviations * surface.width, self._places
        for axis, size in enumerate(self._size if surface.mirrored else ()):
            images = places.copy()
            images[:, axis] = np.where(places[:, axis] < size / 2, 0, 2 * size) - places[:, axis]
            near = np.abs(images - places)[:, axis] < 2 * reach
            places, weights = np.vstack([places, images[near]]), np.vstack([weights, weights[near]])
        # Places much closer than the kernel is wide act as one, which bounds the work.
        bins = _bins(places, max(1, surface.width // 2))
        middles = np.column_stack(
            [np.bincount(bins, each) / np.bincount(bins) for each in places.T]
        )
        binned = np.column_stack([np.bincount(bins, each) for each in weights.T])
        pairs = KDTree(self._probes).sparse_distance_matrix(
            KDTree(middles), reach, output_type="ndarray"
        )
        spread = sparse.coo_matrix(
            (kernel(pairs["v"] / reach), (pairs["i"], pairs["j"])), (len(self._probes), len(binned))
        )
        # Beyond the kernel's reach, nearer is still higher.
        return (spread @ binned).T - 1e-12 * self._distance


def _best_densities(misfit: Callable[[Surface], float]) -> Iterator[Surface]:
    """Each kernel at its best width, unless none comes near."""
    rough = min((Surface("gaussian", width) for width in WIDTHS), key=misfit)
    if misfit(rough) > ROUGH_MISFIT:
        return
    for start in (replace(rough, mirrored=True), *(replace(rough, kernel=k) for k in KERNELS)):
        best = start
        for octaves in REFINEMENTS:
            widths = (round(best.width * 2 ** (octaves * side), 3) for side in (0, -1, 1))
            best = min([replace(best, width=width) for width in widths], key=misfit)
        yield best


def _bins(places: NDArray, side: float) -> NDArray[np.intp]:
    rows, columns = (places // side).astype(np.int64).T
    return np.unique(rows * 2**32 + columns, return_inverse=True)[1]
