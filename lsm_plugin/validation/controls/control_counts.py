"""One pass over the rasters, which counts cells in every way that the controls on the lift need.

It fills five tables for each square. `SquareCounter` explains how a cell's place in a table is
packed into a key of one byte.

=============  ==============================================  ==========================
Table          Axes                                            Cells
=============  ==============================================  ==========================
raw_sweep      interval of change x class                      observed
masked_sweep   interval of change x class                      tested
masks          masks passed x class x disturbed                observed
terrain_maps   high by slope x high by composite x disturbed   tested, and with terrain
strata         stratum of slope x high x disturbed             tested, and with terrain
=============  ==============================================  ==========================

N thresholds cut the values of change into N + 1 intervals, so one table serves them all: the cells
that pass a threshold are those in the intervals on one side of it. The slope masks nest in the
same way. A cell passes 0, 1 or 2 of them, and lies in the n-th if it passes at least n.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Bytes, Integers, Mask
from ...core.job import Job
from ...mapping.codes import read_mask
from ...raster.classes import CLASS_COUNT, HIGH
from ...raster.runner import scan_tiles
from ...raster.source import NO_CODE, Source, Values
from ...raster.window import Window
from ...sampling.eligibility import EligibilityMask
from ..footprint_overlay import FootprintOverlay
from ..overlap import OverlapCounts
from ..squares import SquareCounter, TileCounts
from ..threshold import Threshold
from .terrain_maps import SLOPE_STRATA, TerrainMaps

MASK_SLOPES = (5.0, 10.0)  # degrees, ascending
BINS_PER_DEGREE = 100
SLOPE_BINS = 90 * BINS_PER_DEGREE + 1


class ThresholdCounts(NamedTuple):
    """The footprint of one threshold: on all observed ground, and inside the domain."""

    raw: OverlapCounts
    masked: OverlapCounts


@dataclass(frozen=True, kw_only=True)
class ControlCounts:
    """The counts for the controls. 'Squares' stands for two axes, of rows and columns."""

    by_threshold: dict[Threshold, ThresholdCounts]
    by_mask: list[OverlapCounts]
    """The footprint on the ground that is at least as steep as each of MASK_SLOPES."""
    slope_map: Integers
    """Squares x high by slope alone x disturbed."""
    composite_map: Integers
    """Squares x high by the terrain composite x disturbed."""
    by_stratum: Integers
    """Squares x stratum of slope x High or Very high x disturbed."""
    slope_histograms: Integers
    """Class x disturbed x SLOPE_BINS."""
    share_outside_domain: float
    """Of the classified cells where the domain has data."""


class _TileResult(NamedTuple):
    tables: dict[str, TileCounts | None]
    slope_histograms: Integers
    cells_in_domain: int
    cells_with_domain_data: int


def count_for_controls(
    overlay: FootprintOverlay,
    *,
    change: Source,
    stack: Source,
    landcover_rule: EligibilityMask,
    terrain: TerrainMaps,
    thresholds: Sequence[Threshold],
    job: Job,
) -> ControlCounts:
    """Count the cells for all the controls on thresholds, masks and slope.

    All layers are on one grid. `landcover_rule` says which land cover the slope masks leave out.
    """
    raw_squares, masked_squares = overlay.raw_counts.squares, overlay.deciding_counts.squares
    ascending = sorted(thresholds, key=lambda threshold: (threshold.value, threshold.above))
    counters = {
        "raw_sweep": SquareCounter(raw_squares, (len(ascending) + 1, CLASS_COUNT)),
        "masked_sweep": SquareCounter(masked_squares, (len(ascending) + 1, CLASS_COUNT)),
        "masks": SquareCounter(raw_squares, (len(MASK_SLOPES) + 1, CLASS_COUNT, 2)),
        "terrain_maps": SquareCounter(masked_squares, (2, 2, 2)),
        "strata": SquareCounter(masked_squares, (SLOPE_STRATA, 2, 2)),
    }
    landcover = stack.select_bands(landcover_rule.bands) if landcover_rule.bands else None
    # Looking a cell's stratum up by its bin of slope is much faster than a search for each cell.
    edge_bins = _slope_bins(terrain.stratum_edges)
    stratum_of_bin = np.searchsorted(edge_bins, np.arange(SLOPE_BINS), "right").astype(np.uint8)

    def count_tile(tile: Window) -> _TileResult:
        classes, disturbed, tested = overlay.read(tile)
        class_index = classes - np.uint8(1)
        classified = classes != NO_CODE
        observed = classified & (disturbed != NO_CODE)
        domain = read_mask(overlay.domain, tile) if overlay.domain else np.ones_like(classes)
        has_domain_data = domain != NO_CODE

        change_values = change.read(tile)[0]
        # The number of thresholds that a cell's change lies above.
        interval = _count_true(
            threshold.passed_by(change_values) == threshold.above for threshold in ascending
        )
        sweep_keys = interval * CLASS_COUNT + class_index

        terrain_values = terrain.factors.read(tile)
        slope = terrain_values[0]
        masks_passed = _count_true(slope >= np.float32(least) for least in MASK_SLOPES)
        masks_passed *= has_domain_data
        if landcover:
            cover = landcover.read(tile)
            masks_passed *= landcover_rule.keeps_classes(cover) & ~np.isnan(cover[0])

        composite = terrain.composite(terrain_values)
        with_terrain = tested & ~np.isnan(composite)
        high_by_slope = (slope >= terrain.slope_cutoff).view(np.uint8)
        high_by_composite = (composite >= terrain.composite_cutoff).view(np.uint8)
        high_by_map = (classes >= HIGH).view(np.uint8)
        slope_bins = _slope_bins(slope)

        keys_and_cells = {
            "raw_sweep": (sweep_keys, observed),
            "masked_sweep": (sweep_keys, tested),
            "masks": ((masks_passed * CLASS_COUNT + class_index) * 2 + disturbed, observed),
            "terrain_maps": (high_by_slope * 4 + high_by_composite * 2 + disturbed, with_terrain),
            "strata": (stratum_of_bin[slope_bins] * 4 + high_by_map * 2 + disturbed, with_terrain),
        }
        # The histograms are not by square, and their keys are too large for a byte.
        histogram = (class_index * 2 + disturbed)[with_terrain].astype(np.int32)
        histogram_keys = histogram * SLOPE_BINS + slope_bins[with_terrain]
        return _TileResult(
            tables={
                name: counters[name].count_tile(tile, _no_code_outside(cells, keys))
                for name, (keys, cells) in keys_and_cells.items()
            },
            slope_histograms=np.bincount(histogram_keys, minlength=CLASS_COUNT * 2 * SLOPE_BINS),
            cells_in_domain=int(np.count_nonzero(classified & (domain == 1))),
            cells_with_domain_data=int(np.count_nonzero(classified & has_domain_data)),
        )

    slope_histograms = np.zeros(CLASS_COUNT * 2 * SLOPE_BINS, np.int64)
    cells_in_domain = cells_with_domain_data = 0
    for result in scan_tiles(count_tile, change.grid, job, bands=8):
        for name, tile_counts in result.tables.items():
            counters[name].add(tile_counts)
        slope_histograms += result.slope_histograms
        cells_in_domain += result.cells_in_domain
        cells_with_domain_data += result.cells_with_domain_data

    def footprint_at(threshold: Threshold, table: str, like: OverlapCounts) -> OverlapCounts:
        counts, first_above = counters[table].counts, ascending.index(threshold) + 1
        below = counts[:, :, :first_above].sum(axis=2)
        above = counts[:, :, first_above:].sum(axis=2)
        undisturbed_and_disturbed = (below, above) if threshold.above else (above, below)
        return replace(like, counts=np.stack(undisturbed_and_disturbed, axis=-1))

    return ControlCounts(
        by_threshold={
            threshold: ThresholdCounts(
                raw=footprint_at(threshold, "raw_sweep", overlay.raw_counts),
                masked=footprint_at(threshold, "masked_sweep", overlay.deciding_counts),
            )
            for threshold in thresholds
        },
        by_mask=[
            OverlapCounts(raw_squares, counters["masks"].counts[:, :, passed:].sum(axis=2))
            for passed in range(1, len(MASK_SLOPES) + 1)
        ],
        slope_map=counters["terrain_maps"].counts.sum(axis=3),
        composite_map=counters["terrain_maps"].counts.sum(axis=2),
        by_stratum=counters["strata"].counts,
        slope_histograms=slope_histograms.reshape(CLASS_COUNT, 2, SLOPE_BINS),
        share_outside_domain=1 - cells_in_domain / cells_with_domain_data,
    )


def _count_true(conditions: Iterable[Mask]) -> Bytes:
    return functools.reduce(np.add, (condition.view(np.uint8) for condition in conditions))


def _no_code_outside(cells: Mask, keys: Bytes) -> Bytes:
    # A faster np.where(cells, keys, NO_CODE): as a byte, 0 - 1 wraps round to 255.
    return keys | (cells.view(np.uint8) - np.uint8(1))


def _slope_bins(degrees: Values) -> NDArray[np.int32]:
    """Return the nearest of SLOPE_BINS. NaN goes to the first."""
    return (np.fmin(np.fmax(degrees, 0), 90) * BINS_PER_DEGREE + 0.5).astype(np.int32)
