"""A lift, and how sure it is."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

import numpy as np

from ..core.arrays import Doubles
from ..core.language import tr, tr_noop
from ..stats.metrics import share
from .bootstrap import Bootstrap, LiftSettings, Z, lift_fields, lifts
from .overlap import Counted

FEWEST_BLOCKS = 8
CELLS_FOR_A_BLOCK_LIFT = 10
OUTCOMES = {
    "better": tr_noop("better than chance"),
    "chance": tr_noop("no better than chance"),
    "worse": tr_noop("worse than chance"),
    "inconclusive": tr_noop("inconclusive"),
}


@dataclass(frozen=True, kw_only=True)
class Lift:
    """The share of disturbed cells in High + Very high, over that share of all observed cells."""

    outcome: str = "inconclusive"
    """better, chance, worse or inconclusive."""
    doubt: str = ""
    """Why it is inconclusive."""
    lift: float | None = None
    low: float | None = None
    high: float | None = None
    percentile_interval: list[float] | None = None
    """The resamples' 2.5th and 97.5th percentiles, before widening."""
    resampled_median: float | None = None
    resampled: list[float] = field(default_factory=list)
    capture: float
    base_rate: float
    coverage: float
    """The share of the classified ground that the footprint observed."""
    cells_by_class: list[int]
    disturbed_by_class: list[int]
    range_metres: float | None = None
    block_metres: float | None = None
    blocks: int = 0
    effective_blocks: float = 0
    median_block_lift: float | None = None
    block_quantiles: list[float] | None = None
    """The 10th, 50th and 90th percentiles of the blocks' own lifts."""


def measure_lift(counted: Counted, settings: LiftSettings) -> tuple[Lift, Bootstrap | None]:
    """There is no bootstrap where there is nothing to test."""
    fields, by_class = lift_fields(counted.counts), counted.counts.sum(axis=(0, 1))
    observed, high, hit, caught = totals = fields.sum(axis=(1, 2))
    plain = Lift(
        capture=share(caught, hit),
        base_rate=share(high, observed),
        coverage=counted.coverage,
        cells_by_class=by_class.sum(axis=1).tolist(),
        disturbed_by_class=by_class[:, 1].tolist(),
    )
    lift = float(lifts(totals))
    if doubt := _nothing_to_test(observed, high, hit):
        return replace(plain, doubt=doubt, lift=lift if hit and high else None), None
    bootstrap = Bootstrap.of(counted, settings)
    resampled = lifts(bootstrap.resampled(fields))
    resampled = resampled[np.isfinite(resampled)]
    interval, dependence = bootstrap.widened(lift, resampled), bootstrap.dependence
    # Resampling cannot show what chance would do with a few cells that all fell the same way.
    by_chance = Z * math.sqrt(dependence.variance) * observed / (high * hit)
    low = min(interval.low, lift - by_chance) if lift > 1 else interval.low
    top = interval.high if lift > 1 else max(interval.high, lift + by_chance)
    if bootstrap.side < dependence.range and settings.block_metres:
        doubt = tr("the blocks are smaller than the range of autocorrelation")
    elif bootstrap.side < dependence.range or bootstrap.effective < FEWEST_BLOCKS:
        doubt = tr("the footprint and the high ground span too few independent blocks")
    outcome = "inconclusive" if doubt else "better" if low > 1 else "worse" if top < 1 else "chance"
    quantiles = block_quantiles(bootstrap.pooled(fields))
    return replace(
        plain,
        outcome=outcome,
        doubt=doubt,
        lift=lift,
        low=max(0.0, float(low)),
        high=min(float(top), float(observed / high)),
        percentile_interval=np.percentile(resampled, [2.5, 97.5]).tolist(),
        resampled_median=float(np.median(resampled)),
        resampled=resampled.round(4).tolist(),
        range_metres=dependence.range * counted.squares.metres,
        block_metres=bootstrap.side * counted.squares.metres,
        blocks=int(bootstrap.occupied.sum()),
        effective_blocks=bootstrap.effective,
        median_block_lift=quantiles[1] if quantiles else None,
        block_quantiles=quantiles,
    ), bootstrap


def judged_lifts(blocks: Doubles) -> Doubles:
    """NaN for a block with few disturbed cells. One without high ground caught nothing."""
    return np.where(blocks[2] >= CELLS_FOR_A_BLOCK_LIFT, np.nan_to_num(lifts(blocks)), np.nan)


def block_quantiles(blocks: Doubles) -> list[float] | None:
    judged = judged_lifts(blocks)
    return None if np.isnan(judged).all() else np.nanpercentile(judged, [10, 50, 90]).tolist()


def _nothing_to_test(observed: float, high: float, disturbed: float) -> str:
    if not disturbed:
        return tr("no observed cell is disturbed")
    if disturbed == observed:
        return tr("every observed cell is disturbed; undisturbed ground must be 0, not nodata")
    if high in (0, observed):
        return tr("High + Very high cover all or none of the observed ground")
    return ""
