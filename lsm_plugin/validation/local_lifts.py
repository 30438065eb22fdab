"""Where the map can be trusted: the lift within each block, and within each group of ground.

A lift over a whole region can come from a few places, or just from telling hills from plains. Here
each block or group is set against its own base rate. After "Independent Multi-Sensor Validation of
Machine-Learning Landslide Susceptibility", section 4.8.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Integers
from ..core.language import tr_noop
from ..raster.zonal import ZonalSums
from .bootstrap import Z_95, BlockBootstrap
from .footprint_overlay import FootprintOverlay
from .lift_terms import (
    MIN_DISTURBED_CELLS,
    block_lift_quantiles,
    finite_or_none,
    lift_by_block,
    lift_of,
    terms_by_flag,
)
from .measure import OUTCOMES

MIN_INDEPENDENT_CELLS = 5  # the least that a block's disturbed cells must be worth
# The label and the colour of each outcome that a block can have.
BLOCK_OUTCOMES = {
    "better": (OUTCOMES["better"], "#0072b2"),
    "chance": (OUTCOMES["chance"], "#f0e442"),
    "worse": (OUTCOMES["worse"], "#d55e00"),
    "missed": (tr_noop("disturbed, but with no High or Very high ground"), "#882255"),
    "sparse": (tr_noop("too little evidence"), "#8c8c8c"),
}


@dataclass(frozen=True, kw_only=True)
class BlockLift:
    """The lift within one bootstrap block. Written to results files."""

    bounds: list[float]
    """West, south, east and north, in the map's CRS."""
    cells: int
    """How many of its cells were tested."""
    disturbed: int
    base_rate: float
    """The share of its tested cells that is High or Very high."""
    lift: float | None
    """None if too few cells are disturbed."""
    low: float | None
    """With `high`, a 95% interval."""
    high: float | None
    outcome: str
    """A key of BLOCK_OUTCOMES."""
    group: str | None
    """The group that covers most of it, if groups were given."""


@dataclass(frozen=True, kw_only=True)
class GroupLift:
    """The lift within one group, such as one lithology. Written to results files."""

    name: str
    cells: int
    disturbed: int
    base_rate: float
    lift: float | None
    """Over all its cells, or None if too few are disturbed."""
    block_lifts: list[float]
    """The lifts of the blocks where it is the commonest group."""
    block_quantiles: list[float] | None
    """The 10th, 50th and 90th percentiles of those."""


def block_lifts(
    overlay: FootprintOverlay, bootstrap: BlockBootstrap, group_cells: ZonalSums | None
) -> list[BlockLift]:
    """Compute the lift of each occupied block. `group_cells` is from `block_composition`.

    One block cannot be bootstrapped. Its interval is Wilson's score interval for the capture,
    divided by the base rate, with the sample size reduced for autocorrelation.
    """
    terms = bootstrap.block_totals(overlay.terms)
    observed, high, disturbed, captured = terms
    independent_cells = disturbed / _design_effect(terms, bootstrap.dependence.variance)
    with np.errstate(invalid="ignore", divide="ignore"):
        lower, upper = _wilson_interval(captured / disturbed, independent_cells) / (high / observed)
    first_that_applies = {
        "sparse": (disturbed < MIN_DISTURBED_CELLS) | (independent_cells < MIN_INDEPENDENT_CELLS),
        "missed": high == 0,
        "better": lower > 1,
        "worse": (upper < 1) & (high < observed),
    }
    outcomes = np.select(list(first_that_applies.values()), list(first_that_applies), "chance")
    lifts = lift_by_block(terms)
    lower[np.isnan(lifts)] = upper[np.isnan(lifts)] = np.nan
    groups = _commonest_group(group_cells, len(observed))
    return [
        BlockLift(
            bounds=bounds,
            cells=int(observed[block]),
            disturbed=int(disturbed[block]),
            base_rate=float(high[block] / observed[block]),
            lift=finite_or_none(lifts[block]),
            low=finite_or_none(lower[block]),
            high=finite_or_none(upper[block]),
            outcome=str(outcomes[block]),
            group=groups[block],
        )
        for block, bounds in enumerate(_block_bounds(overlay, bootstrap))
    ]


def group_lifts(
    overlay: FootprintOverlay, bootstrap: BlockBootstrap, group_cells: ZonalSums
) -> list[GroupLift]:
    """Compute the lift of each group, largest first. `group_cells` is from `block_composition`."""
    block_terms = bootstrap.block_totals(overlay.terms)
    commonest = _commonest_group(group_cells, block_terms.shape[1])
    groups = []
    for name, cells_by_block in group_cells.by_label.items():
        terms = terms_by_flag(cells_by_block.sum(axis=0).reshape(2, 2))
        observed, high, disturbed, _ = terms
        dominated_blocks = block_terms[:, commonest == name]
        lifts = lift_by_block(dominated_blocks)
        groups.append(
            GroupLift(
                name=name,
                cells=int(observed),
                disturbed=int(disturbed),
                base_rate=float(high / observed),
                lift=finite_or_none(lift_of(terms)) if disturbed >= MIN_DISTURBED_CELLS else None,
                block_lifts=lifts[~np.isnan(lifts)].tolist(),
                block_quantiles=block_lift_quantiles(dominated_blocks),
            )
        )
    return sorted(groups, key=lambda group: -group.cells)


def _design_effect(block_terms: Doubles, variance: float) -> float:
    """Return how many neighbouring cells are worth one independent cell.

    That is the variance of the number of captured cells, over what independent cells would give.
    """
    observed, high, disturbed, _ = block_terms.sum(axis=1)
    p, q = high / observed, disturbed / observed
    return max(1, variance / (observed * p * (1 - p) * q * (1 - q)))


def _wilson_interval(share: Doubles, count: Doubles) -> Doubles:
    """Return the lower and the upper ends of the 95% score intervals of proportions."""
    margin = Z_95 * np.sqrt(share * (1 - share) / count + (Z_95 / count) ** 2 / 4)
    ends = (share + Z_95**2 / count / 2 + np.array([-margin, margin])) / (1 + Z_95**2 / count)
    return ends.clip(0, 1)


def _commonest_group(group_cells: ZonalSums | None, block_count: int) -> NDArray[np.object_]:
    by_label = group_cells.by_label if group_cells else {}
    # None enters with half a cell, so it wins only in a block where no group has any.
    cells = [np.full(block_count, 0.5), *(sums.sum(axis=1) for sums in by_label.values())]
    return np.array([None, *by_label], object)[np.argmax(cells, axis=0)]


def _block_bounds(overlay: FootprintOverlay, bootstrap: BlockBootstrap) -> list[list[float]]:
    def first_cells(square_of_cell: Integers, block_count: int) -> Integers:
        return np.searchsorted(square_of_cell // bootstrap.side, np.arange(block_count + 1))

    squares = overlay.deciding_counts.squares
    square_rows, square_columns = squares.indices(squares.window)
    row_edges = squares.window.row + first_cells(square_rows, bootstrap.occupied.shape[0])
    column_edges = squares.window.column + first_cells(square_columns, bootstrap.occupied.shape[1])
    x, y = overlay.classes.grid.centres(row_edges - 0.5, column_edges - 0.5)
    rows, columns = np.nonzero(bootstrap.occupied)
    return np.column_stack([x[columns], y[rows + 1], x[columns + 1], y[rows]]).tolist()
