"""Controls on the blocks: does the map work in most of them, and what sets those apart?"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.stats import binomtest, spearmanr

from ...core.arrays import Doubles
from ...core.language import tr
from ...raster.zonal import CELLS, TOTAL, ZonalSums
from ..lift_terms import DISTURBED, HIGH_GROUND, OBSERVED, lift_by_block
from ..measure import MIN_BLOCKS
from .check import SIGNIFICANCE, Check, not_tested

MIN_BLOCKS_COMPARED = 3  # of low lift, and of high lift
MAX_NAMED = 3  # contrasts in the table of checks


@dataclass(frozen=True, kw_only=True)
class Contrast:
    """How one property of the blocks goes with their lifts. Written to results files."""

    name: str
    is_share: bool
    """Whether the property is a share of a block's cells, and not the mean of a factor."""
    low: float
    """Its mean over the blocks of low lift."""
    high: float
    """Its mean over the blocks of high lift."""
    correlation: float
    """Spearman's rank correlation with the blocks' lifts."""
    p: float
    """The p-value of that, multiplied by the number of properties tried (Bonferroni)."""


class _BlockProperty(NamedTuple):
    name: str
    values: Doubles
    is_share: bool


def find_contrasts(
    block_terms: Doubles, compositions: Sequence[ZonalSums]
) -> tuple[float, list[Contrast]]:
    """Compare the blocks of high lift with those of low lift, in each factor and class.

    `compositions` is from `block_composition`.

    Returns
    -------
    The lift that divides low from high, and the contrasts with the strongest first. That lift is
    1, or the median if too few blocks lie on one side of 1.
    """
    lifts = lift_by_block(block_terms)
    known_lifts = lifts[~np.isnan(lifts)]
    if len(known_lifts) < 2 * MIN_BLOCKS_COMPARED:
        return 1.0, []
    on_smaller_side = min((known_lifts > 1).sum(), (known_lifts <= 1).sum())
    dividing_lift = 1.0 if on_smaller_side >= MIN_BLOCKS_COMPARED else float(np.median(known_lifts))

    properties = list(_block_properties(block_terms, compositions))
    contrasts = []
    for block_property in properties:
        known = ~np.isnan(block_property.values + lifts)
        values = block_property.values[known]
        is_high = lifts[known] > dividing_lift
        if min(is_high.sum(), (~is_high).sum()) < MIN_BLOCKS_COMPARED or np.ptp(values) == 0:
            continue
        correlation, p = map(float, spearmanr(values, lifts[known]))
        contrasts.append(
            Contrast(
                name=block_property.name,
                is_share=block_property.is_share,
                low=float(values[~is_high].mean()),
                high=float(values[is_high].mean()),
                correlation=correlation,
                p=min(1.0, p * len(properties)),
            )
        )
    return dividing_lift, sorted(contrasts, key=lambda contrast: -abs(contrast.correlation))


def _block_properties(
    block_terms: Doubles, compositions: Sequence[ZonalSums]
) -> Iterator[_BlockProperty]:
    def share_of_block(name: str, cells: Doubles) -> _BlockProperty:
        return _BlockProperty(name, cells / block_terms[OBSERVED], is_share=True)

    yield share_of_block(tr("High + Very high"), block_terms[HIGH_GROUND])
    yield share_of_block(tr("Disturbed ground"), block_terms[DISTURBED])
    for factor in compositions:
        if factor.band.kind == "categorical":
            for label, cells in factor.by_label.items():
                yield share_of_block(f"{factor.band.name}: {label}", cells.sum(axis=1))
        else:
            cells = factor.sums[CELLS].sum(axis=1)
            means = factor.sums[TOTAL].sum(axis=1) / np.where(cells > 0, cells, np.nan)
            yield _BlockProperty(factor.band.name, means, is_share=False)


def check_block_spread(block_terms: Doubles | None) -> Check:
    """Check that the median block's lift is above 1, and by a sign test that this is not chance."""
    title = tr("Lift by block: 10th, 50th and 90th percentile")
    lifts = lift_by_block(block_terms) if block_terms is not None else np.zeros(0)
    lifts = lifts[~np.isnan(lifts)]
    if len(lifts) < MIN_BLOCKS:
        return not_tested(title, tr("too few blocks have enough disturbed cells"))
    quantiles = np.percentile(lifts, [10, 50, 90]).tolist()
    median = quantiles[1]
    above = int((lifts > 1).sum())
    holds: bool | None = median > 1
    verdict = tr("The lift is above 1 in {above} of {count} blocks.", above=above, count=len(lifts))
    if not holds:
        verdict += " " + tr("Do not rely on the map to compare sites that lie close together.")
    elif binomtest(above, len(lifts)).pvalue >= SIGNIFICANCE:
        holds = None
        verdict += " " + tr("Chance alone could give that many.")
    result = " / ".join(f"{quantile:.2f}" for quantile in quantiles)
    return Check(title, result, verdict, holds=holds, value=median)


def check_contrasts(contrasts: Sequence[Contrast]) -> Check:
    """Name the properties that go most clearly with a block's lift. This only informs."""
    title = tr("What separates low-lift from high-lift blocks")
    if not contrasts:
        return not_tested(title, tr("too few blocks have enough disturbed cells"))
    # The base rate is the lift's denominator, so their correlation is mere arithmetic.
    base_rate = tr("High + Very high")
    contrasts = [contrast for contrast in contrasts if contrast.name != base_rate] or contrasts
    significant = [contrast for contrast in contrasts if contrast.p < SIGNIFICANCE][:MAX_NAMED]
    verdict = " ".join(
        tr("The map works better in blocks with more '{name}'.", name=contrast.name)
        if contrast.correlation > 0
        else tr("The map works worse in blocks with more '{name}'.", name=contrast.name)
        for contrast in significant
    )
    result = "; ".join(
        f"{contrast.name} ρ = {contrast.correlation:+.2f}"
        for contrast in significant or contrasts[:1]
    )
    verdict = verdict or tr("No factor separates them by more than chance would.")
    return Check(title, result, verdict, value=contrasts[0].correlation)
