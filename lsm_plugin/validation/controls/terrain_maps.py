"""Two rival maps that know only the terrain, and the strata of slope for a like-for-like test."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...core.job import Job
from ...raster.runner import scan_tiles
from ...raster.source import Source, Values
from ...raster.window import Window
from ...sampling.eligibility import slope_band
from ..footprint_overlay import FootprintOverlay

SLOPE_STRATA = 50  # of equal area; five make a decile
SAMPLE_SIZE = 400_000  # cells from which quantiles are taken
# The factors of the composite, each with the sign under which it is held to favour landslides.
COMPOSITE_SIGNS = {"slope": 1, "tri": 1, "twi": 1, "plan_curvature": -1}


@dataclass(frozen=True, kw_only=True)
class TerrainMaps:
    """A map of slope alone, and a composite: the signed sum of standardised terrain factors.

    Neither is fitted to landslides. Each counts as high the same share of the tested ground as the
    map under test does.
    """

    factors: Source
    """Those of COMPOSITE_SIGNS that the stack has, with slope first."""
    weights: Values
    """For each factor, its sign divided by its standard deviation."""
    slope_cutoff: np.float32
    """The lowest slope that counts as high, in degrees."""
    composite_cutoff: np.float32
    """The lowest composite that counts as high."""
    stratum_edges: Values
    """The slopes between SLOPE_STRATA strata of the tested ground."""

    @classmethod
    def of(cls, stack: Source, overlay: FootprintOverlay, job: Job) -> TerrainMaps:
        """Find the weights and cutoffs from a regular sample of the tested cells."""
        slope_band(stack)  # refuses a stack without slope
        signs = {
            band: sign
            for name, sign in COMPOSITE_SIGNS.items()
            if (band := stack.band_index(name)) is not None
        }
        factors = stack.select_bands(list(signs))
        sample = _sample_tested_cells(factors, overlay, job)
        # Sorting makes the rounding independent of the order of the tiles.
        deviations = np.sort(sample).std(axis=1, dtype=np.float64)
        deviations = np.where(deviations > 0, deviations, np.inf)  # a constant gets no weight
        weights = (list(signs.values()) / deviations).astype(np.float32)
        slopes = sample[0]
        slope_cutoff, composite_cutoff = np.quantile(
            [slopes, _weighted_sum(weights, sample)],
            1 - overlay.deciding_lift.base_rate,
            axis=1,
            method="higher",
        )
        levels = np.arange(1, SLOPE_STRATA) / SLOPE_STRATA
        return cls(
            factors=factors,
            weights=weights,
            slope_cutoff=slope_cutoff,
            composite_cutoff=composite_cutoff,
            stratum_edges=np.quantile(slopes, levels, method="higher"),
        )

    def composite(self, factor_values: Values) -> Values:
        """Compute the composite from values of `factors`. It is NaN where any of them is."""
        return _weighted_sum(self.weights, factor_values)


def _sample_tested_cells(factors: Source, overlay: FootprintOverlay, job: Job) -> Values:
    """Return factors x cells, from every n-th row and column of the whole grid."""
    step = math.ceil(math.sqrt(sum(overlay.deciding_lift.cells_by_class) / SAMPLE_SIZE))

    def sample_tile(tile: Window) -> Values:
        lattice = np.s_[..., -tile.row % step :: step, -tile.column % step :: step]
        values = factors.read(tile)[lattice][:, overlay.read(tile).tested[lattice]]
        return values[:, ~np.isnan(values).any(axis=0)]

    count = len(factors.bands)
    sample = np.hstack(list(scan_tiles(sample_tile, factors.grid, job, bands=count + 2)))
    return sample if sample.size else np.zeros((count, 1), np.float32)


def _weighted_sum(weights: Values, values: Values) -> Values:
    # Not a matrix product, whose rounding would depend on the shape of the tile.
    total = weights[0] * values[0]
    for weight, factor in zip(weights[1:], values[1:], strict=True):
        total += weight * factor
    return total
