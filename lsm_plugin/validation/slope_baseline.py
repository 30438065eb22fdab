"""A map's classes beside a map of slope alone that flags as much ground, on the same test."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from ..core.job import Job
from ..core.language import tr
from ..raster.align import align
from ..raster.classes import HIGH
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..sampling.eligibility import slope_band
from ..stats.metrics import Estimate
from .bootstrap import lift_fields, lifts
from .curves import Curve, marked_values
from .footprint_overlay import FootprintOverlay
from .overlap import UNOBSERVED, count_overlap

SLOPE = re.compile("slope|pend[ei]|pente|decliv|neigung|nachyl|spad[ek]", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class SlopeBaseline:
    """The steepest ground, as much of it as High + Very high cover."""

    capture: float
    lift: float
    gain: Estimate | None
    """The map's lift less this one, from the same resampled blocks."""
    curve: Curve
    """The share of disturbed cells against the share of ground, from the steepest down."""


def slope_in(stack: Source, on: Source) -> Source:
    """The slope of a stack, or a raster that is named as one, on the grid of another raster."""
    is_slope = len(stack.bands) == 1 and SLOPE.search(f"{stack.name} {stack.names[0]}")
    return align(stack if is_slope else stack.pick([slope_band(stack)]), on.grid)


def where_mapped(slope: Source, mapped: Source) -> Source:
    """Slope on exactly the cells that the map has. One without a slope counts as flat."""

    def same_cells(_: Window, slopes: Values, values: Values) -> Values:
        return np.nan_to_num(slopes) + 0 * values

    return Derived(slope.name, slope.grid, slope.bands, same_cells, (slope, mapped))


def slope_baseline(trial: FootprintOverlay, slope: Source, job: Job) -> SlopeBaseline | None:
    """None where there is nothing to test, or where the slope does not vary."""
    if trial.bootstrap is None:
        return None
    slope = where_mapped(slope, trial.classes)
    histogram = marked_values(slope, trial.footprint, trial.domain, job.part(0, 0.5))
    cut = np.float32(histogram.quantile(1 - trial.headline.base_rate))

    def flagged(_: Window, slopes: Values) -> Values:
        return 0 * slopes + np.where(slopes > cut, np.float32(HIGH), np.float32(1))

    steepest = Derived(slope.name, slope.grid, slope.bands, flagged, (slope,))
    counts = count_overlap(
        steepest, trial.footprint, trial.domain, trial.counted.squares, job.part(0.5, 1)
    )
    fields = lift_fields(counts[..., 1, :UNOBSERVED])
    totals = fields.sum(axis=(1, 2))
    if not totals[1]:
        return None
    return SlopeBaseline(
        capture=float(totals[3] / totals[2]),
        lift=float(lifts(totals)),
        gain=trial.bootstrap.estimate(
            lambda both: lifts(both[0]) - lifts(both[1]), np.array([trial.fields, fields])
        ),
        curve=Curve.of(histogram.counts, histogram.marked),
    )


def describe_baseline(baseline: SlopeBaseline | None) -> str:
    if baseline is None or baseline.gain is None:
        return tr("Slope alone was not scored; for that, give a factor stack with a slope.")
    return tr(
        "Slope alone, flagging as much ground, holds {capture:.1%} of the disturbed cells: its "
        "lift is {lift:.2f}. The map's lift differs from that by {value:+.2f} (95% interval "
        "{low:+.2f} to {high:+.2f}).",
        capture=baseline.capture,
        lift=baseline.lift,
        **vars(baseline.gain),
    )
