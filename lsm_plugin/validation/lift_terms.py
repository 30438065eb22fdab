"""The four counts of cells that make up a lift.

    lift = (captured / disturbed) / (high / observed)

An array of "terms" has these four along its first axis. They can be added up over squares, blocks
or resamples, which lifts cannot, so the code passes terms around and divides last.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Integers
from ..raster.classes import HIGH

OBSERVED, HIGH_GROUND, DISTURBED, CAPTURED = range(4)
"""Indices into terms: all observed cells, the high ones, the disturbed ones, and those both."""

MIN_DISTURBED_CELLS = 10  # for a block or a group to get a lift of its own


def terms_by_class(counts: Integers) -> Doubles:
    """Compute terms from counts whose last axes are class x (undisturbed, disturbed)."""
    return _terms(counts, first_high=HIGH - 1)


def terms_by_flag(counts: Integers) -> Doubles:
    """Compute terms from counts whose last axes are (not high, high) x (undisturbed, disturbed)."""
    return _terms(counts, first_high=1)


def _terms(counts: Integers, first_high: int) -> Doubles:
    disturbed = counts[..., 1]
    observed = counts[..., 0] + disturbed
    cells = observed, observed[..., first_high:], disturbed, disturbed[..., first_high:]
    return np.array([by_class.sum(axis=-1) for by_class in cells], np.float64)


def lift_of(terms: NDArray) -> Doubles:
    """Compute lifts from terms. A lift is NaN where no cell is disturbed, or none is high."""
    observed, high, disturbed, captured = terms
    with np.errstate(invalid="ignore", divide="ignore"):
        return (captured / disturbed) / (high / observed)


def lift_by_block(block_terms: Doubles) -> Doubles:
    """Compute each block's lift against its own base rate.

    It is NaN for a block with too few disturbed cells to judge. It is 0 for a disturbed block
    without high ground, since the map captured nothing there.
    """
    can_be_judged = block_terms[DISTURBED] >= MIN_DISTURBED_CELLS
    return np.where(can_be_judged, np.nan_to_num(lift_of(block_terms)), np.nan)


def block_lift_quantiles(block_terms: Doubles) -> list[float] | None:
    """Compute the 10th, 50th and 90th percentiles of the blocks' lifts, if any block has one."""
    lifts = lift_by_block(block_terms)
    return None if np.isnan(lifts).all() else np.nanpercentile(lifts, [10, 50, 90]).tolist()


def finite_or_none(value: float | NDArray) -> float | None:
    """Prepare a number for a results file, which cannot hold NaN or infinity."""
    return float(value) if np.isfinite(value) else None
