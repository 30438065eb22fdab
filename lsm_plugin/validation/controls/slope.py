"""Controls on slope: does the map know anything that a map of steepness would not?"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Doubles, Integers
from ...core.language import tr, tr_noop
from ...raster.classes import CLASS_NAMES
from ...stats.metrics import Estimate
from ..bootstrap import BlockBootstrap
from ..lift_terms import MIN_DISTURBED_CELLS, finite_or_none, lift_of, terms_by_flag
from .check import Check, format_or_dash, format_with_interval, not_tested
from .control_counts import BINS_PER_DEGREE, ControlCounts
from .terrain_maps import SLOPE_STRATA, TerrainMaps

DECILES = 10
STRATA_PER_DECILE = SLOPE_STRATA // DECILES
MAX_SLOPE_BIAS = 5.0  # degrees between the median slopes of disturbed ground and of all ground
NO_TERRAIN = tr_noop("the terrain factors do not vary, or have no data")


@dataclass(frozen=True, kw_only=True)
class SlopeDecile:
    """The lift within one tenth of the tested ground, by slope. Written to results files."""

    up_to: float | None
    """Its upper limit in degrees, or None for the steepest."""
    cells: int
    disturbed: int
    base_rate: float | None
    lift: float | None


def check_terrain_maps(
    bootstrap: BlockBootstrap, counts: ControlCounts, terrain: TerrainMaps
) -> dict[str, Check]:
    """Check that the map's lift exceeds those of slope alone and of the terrain composite.

    All three are measured on the cells that have terrain. Each check's value is the rival's lift.
    """
    map_terms = terms_by_flag(counts.by_stratum.sum(axis=2))

    def compare(title: str, rival_counts: Integers) -> Check:
        rival_terms = terms_by_flag(rival_counts)
        difference = bootstrap.lift_difference(map_terms, rival_terms)
        if difference is None:
            return not_tested(title, tr(NO_TERRAIN))
        if difference.low > 0:
            template = tr_noop("The map does better. Its lift differs by {gain}.")
        elif difference.high < 0:
            template = tr_noop("The map does worse. Its lift differs by {gain}.")
        else:
            template = tr_noop("The map is not shown to do better. Its lift differs by {gain}.")
        verdict = tr(template, gain=format_with_interval(difference))
        rival_lift = float(lift_of(rival_terms.sum(axis=(1, 2))))
        return Check(title, format_or_dash(rival_lift), verdict, difference.low > 0, rival_lift)

    composite_title = tr(
        "Lift of an equal area chosen by terrain alone ({factors})",
        factors=", ".join(terrain.factors.band_names),
    )
    return {
        "slope_only": compare(tr("Lift of an equal area chosen by slope alone"), counts.slope_map),
        "terrain_composite": compare(composite_title, counts.composite_map),
    }


def check_within_deciles(bootstrap: BlockBootstrap, counts: ControlCounts) -> Check:
    """Check that the map is better than chance among cells of about the same slope.

    The statistic is the number of captured cells, divided by the number expected if disturbance
    fell at random within each decile of slope. Slope still varies inside a decile, so the check
    must also hold in the five times finer strata.
    """

    def stratified_lift(by_stratum: Integers) -> Estimate | None:
        terms = np.moveaxis(terms_by_flag(by_stratum), -1, 1)  # terms x strata x squares
        return bootstrap.estimate(_captured_over_expected, terms)

    title = tr("Lift within slope deciles")
    coarse = stratified_lift(_merge_into_deciles(counts.by_stratum))
    fine = stratified_lift(counts.by_stratum)
    if coarse is None or fine is None:
        return not_tested(title, tr(NO_TERRAIN))
    holds = min(coarse.low, fine.low) > 1
    if holds:
        verdict = tr("Among equally steep slopes, the map still picks out the disturbed ones.")
    else:
        verdict = tr(
            "Among equally steep slopes, the map is not shown to pick out the disturbed ones."
        )
    result = format_with_interval(replace(coarse, low=max(0, coarse.low)))
    return Check(title, result, verdict, holds, coarse.value)


def decile_lifts(counts: ControlCounts, terrain: TerrainMaps) -> list[SlopeDecile]:
    """Compute the lift within each decile of slope, from the gentlest to the steepest."""
    terms_by_decile = terms_by_flag(_merge_into_deciles(counts.by_stratum).sum(axis=(0, 1))).T
    limits = terrain.stratum_edges[STRATA_PER_DECILE - 1 :: STRATA_PER_DECILE].tolist()
    deciles = []
    for limit, terms in zip([*limits, None], terms_by_decile, strict=True):
        observed, high, disturbed, _ = terms
        deciles.append(
            SlopeDecile(
                up_to=limit,
                cells=int(observed),
                disturbed=int(disturbed),
                base_rate=high / observed if observed else None,
                lift=finite_or_none(lift_of(terms)),
            )
        )
    return deciles


def check_slope_bias(counts: ControlCounts) -> dict[str, Check]:
    """Check that disturbed ground is about as steep as all tested ground, overall and by class.

    A sensor that sees change more readily on steep ground would favour any map that follows slope.
    """
    overall_title = tr("Median slope of the disturbed ground, and of all tested ground")
    by_class_title = tr("The difference between those slopes within each class")
    medians = _median_slopes(counts.slope_histograms.sum(axis=0))
    if medians is None:
        reason = tr("too few disturbed cells have a slope")
        return {
            "footprint_slope": not_tested(overall_title, reason),
            "slope_within_classes": not_tested(by_class_title, reason),
        }

    disturbed_slope, tested_slope = medians
    bias = disturbed_slope - tested_slope
    is_unbiased = abs(bias) <= MAX_SLOPE_BIAS
    if is_unbiased:
        verdict = tr("The footprint is not just the steeper or the gentler ground.")
    else:
        verdict = tr(
            "The footprint lies on steeper or gentler ground than the rest, so rely on the lift "
            "within slope deciles."
        )
    result = f"{disturbed_slope:.1f}°, {tested_slope:.1f}°"
    overall = Check(overall_title, result, verdict, is_unbiased, bias)

    bias_by_class = {
        name: class_medians[0] - class_medians[1]
        for name, histograms in zip(CLASS_NAMES, counts.slope_histograms, strict=True)
        if (class_medians := _median_slopes(histograms))
    }
    largest = max(bias_by_class.values(), key=abs, default=0.0)
    is_unbiased = abs(largest) <= MAX_SLOPE_BIAS
    if is_unbiased:
        verdict = tr("In every class, disturbed ground is about as steep as the rest.")
    else:
        verdict = tr("Within a class, slope still tells disturbed ground from the rest.")
    result = ", ".join(f"{tr(name)} {degrees:+.1f}°" for name, degrees in bias_by_class.items())
    by_class = Check(by_class_title, result, verdict, is_unbiased, largest)
    return {"footprint_slope": overall, "slope_within_classes": by_class}


def _median_slopes(histograms: Integers) -> tuple[float, float] | None:
    """Return the median slope of the disturbed cells and of all cells, if enough are disturbed."""

    def median(histogram: Integers) -> float:
        return float(np.searchsorted(np.cumsum(histogram), histogram.sum() / 2) / BINS_PER_DEGREE)

    undisturbed, disturbed = histograms
    if disturbed.sum() < MIN_DISTURBED_CELLS:
        return None
    return median(disturbed), median(undisturbed + disturbed)


def _merge_into_deciles(by_stratum: Integers) -> Integers:
    return by_stratum.reshape(*by_stratum.shape[:2], DECILES, STRATA_PER_DECILE, 2, 2).sum(axis=3)


def _captured_over_expected(terms: NDArray) -> Doubles:
    """Each term has a first axis of strata."""
    observed, high, disturbed, captured = terms
    return captured.sum(axis=0) / (disturbed * high / np.maximum(observed, 1)).sum(axis=0)
