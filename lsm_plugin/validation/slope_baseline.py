"""The baseline that a map must beat: slope alone, put to the same test on the same cells."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from ..core.job import Job
from ..raster.align import align
from ..raster.classes import HIGH
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..sampling.eligibility import slope_band
from ..stats.metrics import Estimate
from .curves import Curve, marked_histogram
from .footprint_overlay import FootprintOverlay
from .lift_terms import CAPTURED, DISTURBED, HIGH_GROUND, lift_of, terms_by_class
from .overlap import INSIDE, UNOBSERVED, count_overlap

# In English, Italian, Spanish, French, Portuguese, German and Polish.
WORDS_FOR_SLOPE = re.compile("slope|pend[ei]|pente|decliv|neigung|nachyl|spad[ek]", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class SlopeBaseline:
    """The test of the steepest ground, as much as High and Very high cover. In results files."""

    capture: float
    """The share of the disturbed cells that lies on that ground."""
    lift: float
    gain: Estimate | None
    """The map's lift minus this one, from the same resampled blocks."""
    curve: Curve
    """The capture curve of slope."""


def slope_from_stack(stack: Source, on: Source) -> Source:
    """Return the slope band of a stack, resampled to the grid of the raster `on`.

    A raster of one band is taken as it is, if its name or its band's is a word for slope.

    Raises
    ------
    InputError
        If the stack has no factor called 'slope'.
    """
    is_slope = len(stack.bands) == 1 and WORDS_FOR_SLOPE.search(
        f"{stack.name} {stack.band_names[0]}"
    )
    return align(stack if is_slope else stack.select_bands([slope_band(stack)]), on.grid)


def slope_on_mapped_cells(slope: Source, mapped: Source) -> Source:
    """Return slope on exactly the cells where a map has data. A missing slope counts as flat."""

    def same_cells(_: Window, slopes: Values, map_values: Values) -> Values:
        return np.nan_to_num(slopes) + 0 * map_values  # NaN where the map is

    return Derived(slope.name, slope.grid, slope.bands, same_cells, (slope, mapped))


def slope_baseline(overlay: FootprintOverlay, slope: Source, job: Job) -> SlopeBaseline | None:
    """Test the steepest ground as if it were High and Very high, and compare the two lifts.

    Returns None where there is nothing to test, or where the slope does not vary.
    """
    if overlay.bootstrap is None:
        return None
    ranking, counting = job.split(1, 1)
    slope = slope_on_mapped_cells(slope, overlay.classes)
    histogram = marked_histogram(slope, overlay.footprint, overlay.domain, ranking)
    cutoff = np.float32(histogram.quantile(1 - overlay.deciding_lift.base_rate))

    def as_classes(_: Window, slopes: Values) -> Values:
        return 0 * slopes + np.where(slopes > cutoff, np.float32(HIGH), np.float32(1))

    table = count_overlap(
        Derived(slope.name, slope.grid, slope.bands, as_classes, (slope,)),
        overlay.footprint,
        overlay.domain,
        squares=overlay.deciding_counts.squares,
        job=counting,
    )
    terms = terms_by_class(table[..., INSIDE, :UNOBSERVED])
    totals = terms.sum(axis=(1, 2))
    if not totals[HIGH_GROUND]:
        return None
    return SlopeBaseline(
        capture=float(totals[CAPTURED] / totals[DISTURBED]),
        lift=float(lift_of(totals)),
        gain=overlay.bootstrap.lift_difference(overlay.terms, terms),
        curve=Curve.capture(histogram),
    )
