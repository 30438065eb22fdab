"""Controls on the analyst's choices: does the lift survive other thresholds, masks and blocks?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...core import choices
from ...core.language import tr
from ...sampling.eligibility import EligibilityMask
from ..bootstrap import LiftSettings
from ..footprint_overlay import FootprintOverlay
from ..lift_terms import terms_by_class
from ..measure import Lift, measure_lift
from ..overlap import OverlapCounts
from ..threshold import Threshold
from .check import NO_VALUE, Check, format_or_dash, not_tested
from .control_counts import MASK_SLOPES, ControlCounts

# The published thresholds, as sizes of a change in NDVI or as radar scores.
LOSSES = (0.30, 0.25, 0.20, 0.15, 0.10)
SLIGHT_LOSSES = (0.05, 0.0)
GAINS = (0.05, 0.10)
RADAR_SCORES = (0.7, 0.6, 0.5, 0.4, 0.3)
MIN_NULL_CELLS = 30


@dataclass(frozen=True)
class VariantLift:
    """The lift under another mask, or another block size. Written to results files."""

    name: str
    found: Lift


@dataclass(frozen=True, kw_only=True)
class ThresholdLift:
    """The lifts of the footprint that another threshold gives. Written to results files."""

    threshold: float
    above: bool
    """Whether disturbed values lie above it."""
    regime: str
    """'disturbance'; 'unclear' for a change too slight to tell; or 'null' for change the other way,
    which no landslide causes."""
    raw: Lift
    masked: Lift


def thresholds_to_try(chosen: Threshold, *, radar: bool) -> dict[Threshold, str]:
    """Return the published thresholds in the layer's direction and units, each with its regime.

    A chosen threshold outside the published range shows that the layer has other units. The
    published ones are then scaled so that the default falls on the chosen one.
    """
    if radar:
        scale = chosen.value / choices.RADAR_THRESHOLD if chosen.value >= 1 else 1
        return {Threshold(scale * score, chosen.above): "disturbance" for score in RADAR_SCORES}
    in_usual_units = not chosen.value or SLIGHT_LOSSES[0] <= abs(chosen.value) <= LOSSES[0]
    scale = 1 if in_usual_units else abs(chosen.value / choices.CHANGE_THRESHOLD)

    def threshold(size: float, above: bool) -> Threshold:
        value = scale * size if above else -scale * size
        return Threshold(value + 0.0, above)  # adding 0.0 turns -0.0 into 0.0

    return {
        **{threshold(size, chosen.above): "disturbance" for size in LOSSES},
        **{threshold(size, chosen.above): "unclear" for size in SLIGHT_LOSSES},
        **{threshold(size, not chosen.above): "null" for size in GAINS},
    }


def threshold_lifts(
    counts: ControlCounts, regimes: dict[Threshold, str], settings: LiftSettings
) -> list[ThresholdLift]:
    """Measure the raw and the masked lift at each threshold of `thresholds_to_try`."""
    return [
        ThresholdLift(
            threshold=threshold.value,
            above=threshold.above,
            regime=regime,
            raw=_lift_without_resamples(counts.by_threshold[threshold].raw, settings),
            masked=_lift_without_resamples(counts.by_threshold[threshold].masked, settings),
        )
        for threshold, regime in regimes.items()
    ]


def mask_lifts(
    counts: ControlCounts, landcover_rule: EligibilityMask, settings: LiftSettings
) -> list[VariantLift]:
    """Measure the lift on the ground that is at least as steep as each of MASK_SLOPES."""
    return [
        VariantLift(
            replace(landcover_rule, min_slope=degrees, slope_index=0).describe(),
            _lift_without_resamples(overlap, settings),
        )
        for degrees, overlap in zip(MASK_SLOPES, counts.by_mask, strict=True)
    ]


def block_size_lifts(overlay: FootprintOverlay) -> list[VariantLift]:
    """Measure the deciding lift's interval with blocks of half, once and twice the size."""
    if overlay.bootstrap is None:
        return []
    side, overlap = overlay.bootstrap.side, overlay.deciding_counts
    variants = []
    for squares in sorted({max(1, side // 2), side, 2 * side}):
        metres = squares * overlap.squares.metres
        settings = replace(overlay.settings, block_metres=metres)
        variants.append(VariantLift(f"{metres:.0f} m", _lift_without_resamples(overlap, settings)))
    return variants


def _lift_without_resamples(overlap: OverlapCounts, settings: LiftSettings) -> Lift:
    return replace(measure_lift(overlap, settings)[0], resampled=[])


def check_variants(title: str, lifts: Sequence[Lift]) -> Check:
    """Check that the map is better than chance in every variant that is conclusive.

    Any other conclusive outcome fails it. To pass, more than half must be conclusive. The check's
    value is the lowest conclusive lift.
    """
    conclusive = [lift for lift in lifts if lift.outcome != "inconclusive"]
    result = ", ".join(format_or_dash(lift.lift) for lift in lifts) or NO_VALUE
    if not conclusive:
        return Check(title, result, tr("Inconclusive in every case."))
    better = sum(lift.outcome == "better" for lift in conclusive)
    verdict = tr(
        "Better than chance in {better} of {count} cases.", better=better, count=len(lifts)
    )
    if inconclusive := len(lifts) - len(conclusive):
        verdict += " " + tr(
            "The test is inconclusive for {count} of the variants.", count=inconclusive
        )
    holds: bool | None = better == len(conclusive)
    if holds and inconclusive >= len(conclusive):
        holds = None
    return Check(title, result, verdict, holds, min(lift.lift or 0 for lift in conclusive))


def check_against_gain(
    overlay: FootprintOverlay, counts: ControlCounts, sweep: Sequence[ThresholdLift]
) -> Check:
    """Check that the lift exceeds the highest that any threshold of vegetation gain gives.

    No landslide makes vegetation greener. If gain gathers on high ground too, then that ground
    merely varies more between any two dates. The check's value is the ratio of the two lifts.
    """
    title = tr("Lift divided by that of vegetation gain, which no landslide causes")
    nulls = [row for row in sweep if row.regime == "null"]
    if not nulls:
        return not_tested(title, tr("a radar score has no counterpart to vegetation gain"))
    usable = [
        row
        for row in nulls
        if row.masked.lift
        and row.masked.outcome != "inconclusive"
        and sum(row.masked.disturbed_by_class) >= MIN_NULL_CELLS
    ]
    too_little_gain = not_tested(title, tr("too few places changed the other way"))
    if not usable or not overlay.bootstrap:
        return too_little_gain
    null = max(usable, key=lambda row: row.masked.lift or 0)
    null_counts = counts.by_threshold[Threshold(null.threshold, null.above)].masked
    ratio = overlay.bootstrap.lift_ratio(overlay.terms, terms_by_class(null_counts.counts))
    if ratio is None:
        return too_little_gain
    holds = ratio.low > 1 and overlay.deciding_lift.outcome == "better"
    result = (
        f"{overlay.deciding_lift.lift:.2f} / {null.masked.lift:.2f} = {ratio.value:.2f} "
        f"[{max(0, ratio.low):.2f}, {ratio.high:.2f}]"
    )
    if holds:
        verdict = tr("The lift is more than seasonal change would give.")
    else:
        verdict = tr("Seasonal change alone could give this lift.")
    return Check(title, result, verdict, holds, ratio.value)
