"""A lift, and how sure it is, from counts on a grid of squares."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from ..mapping.classify import HIGH
from ..stats.dependence import Dependence
from ..stats.metrics import share

Z = 1.959964
LARGEST_BLOCK = 10_000.0  # metres, unless the range is larger
PLENTY_OF_BLOCKS = 50
FEWEST_BLOCKS = 8
FEWEST_TO_SHOW = 4  # along a side; the interval of an inconclusive lift still needs blocks
CELLS_FOR_A_BLOCK_LIFT = 10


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
    capture: float
    base_rate: float
    cells_by_class: list[int]
    disturbed_by_class: list[int]
    range_metres: float | None = None
    block_metres: float | None = None
    blocks: int = 0
    effective_blocks: float = 0
    median_block_lift: float | None = None


def measure_lift(
    counts: NDArray[np.int64], square_metres: float, block_metres: float, resamples: int, seed: int
) -> Lift:
    """`counts` is square rows x square columns x class x (undisturbed, disturbed)."""
    cells, disturbed = counts[..., 0] + counts[..., 1], counts[..., 1]
    fields = np.array(
        [each[..., first:].sum(axis=2) for each in (cells, disturbed) for first in (0, HIGH - 1)],
        np.float64,
    )
    observed, high, hit, caught = totals = fields.sum(axis=(1, 2))
    plain = Lift(
        capture=share(caught, hit),
        base_rate=share(high, observed),
        cells_by_class=cells.sum(axis=(0, 1)).tolist(),
        disturbed_by_class=disturbed.sum(axis=(0, 1)).tolist(),
    )
    lift = float(_lifts(totals))
    if doubt := _nothing_to_test(observed, high, hit):
        return replace(plain, doubt=doubt, lift=lift if hit and high else None)

    rates = disturbed.sum(axis=(0, 1)) / np.maximum(cells.sum(axis=(0, 1)), 1)
    dependence = Dependence.between(fields[0], fields[1], fields[2], cells @ rates)
    side = _block_side(fields[0], dependence.range, square_metres, block_metres)
    blocks = _pooled(fields, side)
    # Kish's count: blocks that hold little of the disturbance, or of the high ground, say little.
    effective = min(each.sum() ** 2 / np.square(each).sum() for each in blocks[1:3])
    rng, total = np.random.default_rng(seed), blocks.shape[1]
    resampled = [blocks.take(rng.integers(total, size=total), 1).sum(1) for _ in range(resamples)]
    percentiles = np.nanpercentile(_lifts(np.transpose(resampled)), [2.5, 97.5])
    # Few blocks, and correlation across their edges, both make the percentiles too narrow.
    count = max(effective, 2)
    widening = stdtrit(count - 1, 0.975) / Z * math.sqrt(count / (count - 1))
    widening /= math.sqrt(dependence.share_held(side))
    low, top = lift + widening * (percentiles - lift)
    # Resampling cannot show what chance would do with a few cells that all fell the same way.
    by_chance = Z * math.sqrt(dependence.variance) * observed / (high * hit)
    low, top = (min(low, lift - by_chance), top) if lift > 1 else (low, max(top, lift + by_chance))

    if side < dependence.range and block_metres:
        doubt = "the blocks are smaller than the range of autocorrelation"
    elif side < dependence.range or effective < FEWEST_BLOCKS:
        doubt = "the footprint and the high ground span too few independent blocks"
    outcome = "inconclusive" if doubt else "better" if low > 1 else "worse" if top < 1 else "chance"
    judged = blocks[:, blocks[2] >= CELLS_FOR_A_BLOCK_LIFT]
    return replace(
        plain,
        outcome=outcome,
        doubt=doubt,
        lift=lift,
        low=max(0.0, float(low)),
        high=min(float(top), float(observed / high)),
        percentile_interval=percentiles.tolist(),
        range_metres=dependence.range * square_metres,
        block_metres=side * square_metres,
        blocks=total,
        effective_blocks=float(effective),
        # A disturbed block without high ground caught nothing.
        median_block_lift=float(np.median(np.nan_to_num(_lifts(judged)))) if judged.size else None,
    )


def _lifts(counts: NDArray) -> NDArray[np.float64]:
    observed, high, disturbed, caught = counts
    with np.errstate(invalid="ignore", divide="ignore"):
        return (caught / disturbed) / (high / observed)


def _nothing_to_test(observed: float, high: float, disturbed: float) -> str:
    if not disturbed:
        return "no observed cell is disturbed"
    if disturbed == observed:
        return "every observed cell is disturbed; undisturbed ground must be 0, not nodata"
    if high in (0, observed):
        return "High + Very high cover all or none of the observed ground"
    return ""


def _block_side(cells: NDArray, reach: int, square_metres: float, block_metres: float) -> int:
    """In squares: as large as leaves plenty of blocks, and no smaller than the range."""
    if block_metres:
        return max(1, round(block_metres / square_metres))
    roomy = min(
        LARGEST_BLOCK / square_metres, math.sqrt(np.count_nonzero(cells) / PLENTY_OF_BLOCKS)
    )
    return max(1, int(roomy), min(reach, math.ceil(max(cells.shape) / FEWEST_TO_SHOW)))


def _pooled(fields: NDArray, side: int) -> NDArray[np.float64]:
    """The fields summed over blocks, for the blocks with observed cells."""
    for axis in (1, 2):
        fields = np.add.reduceat(fields, np.arange(0, fields.shape[axis], side), axis=axis)
    return fields[:, fields[0] > 0]
