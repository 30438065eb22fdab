"""A lift with its interval, and whether it differs from chance."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

import numpy as np

from ..core.language import tr, tr_noop
from ..stats.metrics import ratio_or_zero
from .bootstrap import Z_95, BlockBootstrap, LiftSettings
from .lift_terms import block_lift_quantiles, lift_of, terms_by_class
from .overlap import OverlapCounts

MIN_BLOCKS = 8  # for any verdict but "inconclusive"
OUTCOMES = {
    "better": tr_noop("better than chance"),
    "chance": tr_noop("no better than chance"),
    "worse": tr_noop("worse than chance"),
    "inconclusive": tr_noop("inconclusive"),
}


@dataclass(frozen=True, kw_only=True)
class Lift:
    """One lift, `capture` / `base_rate`, with its uncertainty. Written to results files.

    Where there was nothing to test, the fields that come from the bootstrap keep their defaults.
    """

    outcome: str = "inconclusive"
    """A key of OUTCOMES: where the interval lies with respect to 1, if it can be trusted."""
    doubt: str = ""
    """Why the outcome is inconclusive, as a clause in the user's language."""
    lift: float | None = None
    low: float | None = None
    """The lower end of the 95% interval."""
    high: float | None = None
    """The upper end of the 95% interval."""
    percentile_interval: list[float] | None = None
    """The 2.5th and 97.5th percentiles of the resampled lifts, before they are widened."""
    resampled_median: float | None = None
    resampled: list[float] = field(default_factory=list)
    """The lift of each resample, for a histogram."""
    capture: float
    """The share of the disturbed cells that is High or Very high."""
    base_rate: float
    """The share of all observed cells that is High or Very high."""
    coverage: float
    """The share of the classified cells that the footprint observed."""
    cells_by_class: list[int]
    """Observed cells, from Very low to Very high."""
    disturbed_by_class: list[int]
    range_metres: float | None = None
    """The range of autocorrelation, which a block must reach."""
    block_metres: float | None = None
    blocks: int = 0
    """How many blocks have observed cells."""
    effective_blocks: float = 0
    """How many equally informative blocks those are worth."""
    median_block_lift: float | None = None
    block_quantiles: list[float] | None = None
    """The 10th, 50th and 90th percentiles of the blocks' own lifts."""

    @property
    def disturbed_share(self) -> float:
        """The share of the observed cells that is disturbed."""
        return ratio_or_zero(sum(self.disturbed_by_class), sum(self.cells_by_class))


def measure_lift(
    overlap: OverlapCounts, settings: LiftSettings
) -> tuple[Lift, BlockBootstrap | None]:
    """Compute a lift and its 95% interval, and judge it against chance.

    The bootstrap is returned too, so that other statistics can be resampled with the same blocks.
    It is None where there is nothing to test, as with an empty footprint.
    """
    terms = terms_by_class(overlap.counts)
    totals = terms.sum(axis=(1, 2))
    observed, high, disturbed, captured = totals
    lift = float(lift_of(totals))
    by_class = overlap.counts.sum(axis=(0, 1))
    untested = Lift(
        capture=ratio_or_zero(captured, disturbed),
        base_rate=ratio_or_zero(high, observed),
        coverage=overlap.coverage,
        cells_by_class=by_class.sum(axis=1).tolist(),
        disturbed_by_class=by_class[:, 1].tolist(),
    )
    if reason := _why_nothing_to_test(observed, high, disturbed):
        return replace(untested, doubt=reason, lift=lift if disturbed and high else None), None

    bootstrap = BlockBootstrap.of(overlap, settings)
    resampled = lift_of(bootstrap.resampled_totals(terms))
    resampled = resampled[np.isfinite(resampled)]
    interval = bootstrap.interval(lift, resampled)
    # If a few disturbed cells all fell the same way, every resample agrees with them. So on the
    # side towards 1, the interval is at least as wide as it would be for two unrelated maps.
    chance_margin = Z_95 * math.sqrt(bootstrap.dependence.variance) * observed / (high * disturbed)
    if lift > 1:
        lower, upper = min(interval.low, lift - chance_margin), interval.high
    else:
        lower, upper = interval.low, max(interval.high, lift + chance_margin)

    if reason := _why_blocks_fall_short(bootstrap):
        outcome = "inconclusive"
    else:
        outcome = "better" if lower > 1 else "worse" if upper < 1 else "chance"
    highest_possible = float(observed / high)
    quantiles = block_lift_quantiles(bootstrap.block_totals(terms))
    tested = replace(
        untested,
        outcome=outcome,
        doubt=reason,
        lift=lift,
        low=max(0.0, float(lower)),
        high=min(float(upper), highest_possible),
        percentile_interval=np.percentile(resampled, [2.5, 97.5]).tolist(),
        resampled_median=float(np.median(resampled)),
        resampled=resampled.round(4).tolist(),
        range_metres=bootstrap.dependence.range * overlap.squares.metres,
        block_metres=bootstrap.side * overlap.squares.metres,
        blocks=int(bootstrap.occupied.sum()),
        effective_blocks=bootstrap.effective_blocks,
        median_block_lift=quantiles[1] if quantiles else None,
        block_quantiles=quantiles,
    )
    return tested, bootstrap


def _why_nothing_to_test(observed: float, high: float, disturbed: float) -> str:
    if not disturbed:
        return tr("no observed cell is disturbed")
    if disturbed == observed:
        return tr("every observed cell is disturbed; undisturbed ground must be 0, not nodata")
    if high in (0, observed):
        return tr("High and Very high cover all or none of the observed ground")
    return ""


def _why_blocks_fall_short(bootstrap: BlockBootstrap) -> str:
    too_small = bootstrap.side < bootstrap.dependence.range
    if too_small and bootstrap.settings.block_metres:
        return tr(
            "the blocks are too small to be independent (smaller than the range of autocorrelation)"
        )
    if too_small or bootstrap.effective_blocks < MIN_BLOCKS:
        return tr(
            "the disturbed ground, or the High and Very high ground, lies in too few independent "
            "blocks to rule out chance"
        )
    return ""
