"""What tells the blocks where the map works from those where it does not?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest, spearmanr

from ...core.arrays import Doubles
from ...core.language import tr
from ...raster.zonal import CELLS, TOTAL, ZonalSums
from ..measure import FEWEST_BLOCKS, judged_lifts
from .check import Check, not_made

FEWEST_ON_A_SIDE = 3  # blocks
MOST_NAMED = 3


@dataclass(frozen=True)
class Contrast:
    name: str
    is_share: bool
    low: float
    high: float
    """With `low`, the mean in the blocks of high and of low lift."""
    correlation: float
    """Spearman's, with the blocks' lifts."""
    p: float
    """Multiplied by the number of things tried."""


def contrasts(blocks: Doubles, makeups: Sequence[ZonalSums]) -> tuple[float, list[Contrast]]:
    """The lift that divides low from high, and the clearest difference first."""
    lifts = judged_lifts(blocks)
    judged = lifts[~np.isnan(lifts)]
    if len(judged) < 2 * FEWEST_ON_A_SIDE:
        return 1.0, []
    enough = min((judged > 1).sum(), (judged <= 1).sum()) >= FEWEST_ON_A_SIDE
    divide = 1.0 if enough else float(np.median(judged))
    traits = [
        (tr("High + Very high"), True, blocks[1] / blocks[0]),
        (tr("Disturbed ground"), True, blocks[2] / blocks[0]),
    ]
    for makeup in makeups:
        if makeup.band.kind == "categorical":
            traits += [
                (f"{makeup.band.name}: {label}", True, cells.sum(axis=1) / blocks[0])
                for label, cells in makeup.by_label.items()
            ]
        else:
            total, cells = (makeup.sums[key].sum(axis=1) for key in (TOTAL, CELLS))
            traits.append((makeup.band.name, False, total / np.where(cells > 0, cells, np.nan)))
    found = []
    for name, is_share, values in traits:
        known = ~np.isnan(values + lifts)
        own, high = values[known], lifts[known] > divide
        if min(high.sum(), (~high).sum()) >= FEWEST_ON_A_SIDE and np.ptp(own) > 0:
            r, p = map(float, spearmanr(own, lifts[known]))
            p = min(1.0, p * len(traits))
            found.append(
                Contrast(name, is_share, float(own[~high].mean()), float(own[high].mean()), r, p)
            )
    return divide, sorted(found, key=lambda each: -abs(each.correlation))


def spread_check(blocks: Doubles | None) -> Check:
    title = tr("Lift by block: 10th, 50th and 90th percentile")
    lifts = judged_lifts(blocks) if blocks is not None else np.zeros(0)
    lifts = lifts[~np.isnan(lifts)]
    if len(lifts) < FEWEST_BLOCKS:
        return not_made(title, tr("too few blocks have enough disturbed cells"))
    quantiles, above = np.percentile(lifts, [10, 50, 90]).tolist(), int((lifts > 1).sum())
    holds: bool | None = quantiles[1] > 1
    verdict = tr("The lift is above 1 in {above} of {count} blocks.", above=above, count=len(lifts))
    if not holds:
        verdict += " " + tr("The map speaks of the region, not of a site.")
    elif binomtest(above, len(lifts)).pvalue >= 0.05:
        holds, verdict = None, verdict + " " + tr("Chance could do as much.")
    return Check(title, " / ".join(f"{q:.2f}" for q in quantiles), verdict, holds, quantiles[1])


def contrast_check(found: Sequence[Contrast]) -> Check:
    title = tr("What separates low-lift from high-lift blocks")
    if not found:
        return not_made(title, tr("too few blocks have enough disturbed cells"))
    # The base rate divides the lift, so that tie is arithmetic.
    found = [each for each in found if each.name != tr("High + Very high")] or found
    clear = [each for each in found if each.p < 0.05][:MOST_NAMED]
    sentences = [
        tr("Lift is higher with more of '{name}'.", name=each.name)
        if each.correlation > 0
        else tr("Lift is lower with more of '{name}'.", name=each.name)
        for each in clear
    ]
    result = "; ".join(f"{each.name} ρ = {each.correlation:+.2f}" for each in clear or found[:1])
    verdict = " ".join(sentences) or tr("Nothing tried separates them beyond chance.")
    return Check(title, result, verdict, None, found[0].correlation)
