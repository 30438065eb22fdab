"""Where the map can be trusted: each block's own lift, and those of each kind of ground.

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
section 4.8.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..core.language import tr_noop
from ..raster.zonal import ZonalSums
from .bootstrap import Bootstrap, Z, lifts
from .footprint_overlay import FootprintOverlay
from .measure import CELLS_FOR_A_BLOCK_LIFT, OUTCOMES, block_quantiles, judged_lifts

FEWEST_INDEPENDENT = 5  # disturbed cells
BLOCK_OUTCOMES = {
    "better": (OUTCOMES["better"], "#0072b2"),
    "chance": (OUTCOMES["chance"], "#f0e442"),
    "worse": (OUTCOMES["worse"], "#d55e00"),
    "missed": (tr_noop("disturbed, but without high ground"), "#882255"),
    "sparse": (tr_noop("too little evidence"), "#8c8c8c"),
}


@dataclass(frozen=True, kw_only=True)
class BlockLift:
    bounds: list[float]
    """West, south, east and north."""
    cells: int
    disturbed: int
    base_rate: float
    lift: float | None
    low: float | None
    high: float | None
    outcome: str
    group: str | None
    """The commonest class of the groups."""


@dataclass(frozen=True, kw_only=True)
class GroupLift:
    name: str
    cells: int
    disturbed: int
    base_rate: float
    lift: float | None
    """Of all its cells, against its own base rate."""
    block_lifts: list[float]
    """Of the blocks where it is the commonest."""
    block_quantiles: list[float] | None


def block_lifts(
    trial: FootprintOverlay, bootstrap: Bootstrap, groups: ZonalSums | None
) -> list[BlockLift]:
    blocks = bootstrap.pooled(trial.fields)
    cells, high, disturbed, caught = blocks
    # Neighbouring cells fail together, so they are worth fewer independent ones.
    p, q = high.sum() / cells.sum(), disturbed.sum() / cells.sum()
    variance = bootstrap.dependence.variance
    independent = disturbed / max(1, variance / (cells.sum() * p * (1 - p) * q * (1 - q)))
    with np.errstate(invalid="ignore", divide="ignore"):
        lows, tops = _wilson(caught / disturbed, independent) / (high / cells)
    outcomes = np.select(
        [
            (disturbed < CELLS_FOR_A_BLOCK_LIFT) | (independent < FEWEST_INDEPENDENT),
            high == 0,
            lows > 1,
            (tops < 1) & (high < cells),
        ],
        ["sparse", "missed", "better", "worse"],
        "chance",
    )
    names, judged = _commonest(groups, len(cells)), judged_lifts(blocks)
    return [
        BlockLift(
            bounds=bounds,
            cells=int(cells[n]),
            disturbed=int(disturbed[n]),
            base_rate=float(high[n] / cells[n]),
            lift=finite(judged[n]),
            low=finite(lows[n] + 0 * judged[n]),
            high=finite(tops[n] + 0 * judged[n]),
            outcome=str(outcomes[n]),
            group=names[n],
        )
        for n, bounds in enumerate(_bounds(trial, bootstrap))
    ]


def group_lifts(
    trial: FootprintOverlay, bootstrap: Bootstrap, groups: ZonalSums
) -> list[GroupLift]:
    blocks = bootstrap.pooled(trial.fields)
    names, found = _commonest(groups, blocks.shape[1]), []
    for name, sums in groups.by_label.items():
        states, own = sums.sum(axis=0), blocks[:, names == name]
        fields = np.array([states.sum(), states[2:].sum(), states[1::2].sum(), states[3]])
        judged = judged_lifts(own)
        found.append(
            GroupLift(
                name=name,
                cells=int(fields[0]),
                disturbed=int(fields[2]),
                base_rate=float(fields[1] / fields[0]),
                lift=finite(lifts(fields)) if fields[2] >= CELLS_FOR_A_BLOCK_LIFT else None,
                block_lifts=judged[~np.isnan(judged)].tolist(),
                block_quantiles=block_quantiles(own),
            )
        )
    return sorted(found, key=lambda group: -group.cells)


def finite(value: float | NDArray) -> float | None:
    return float(value) if np.isfinite(value) else None


def _wilson(share: Doubles, count: Doubles) -> Doubles:
    reach = Z * np.sqrt(share * (1 - share) / count + (Z / count) ** 2 / 4)
    ends = (share + Z**2 / count / 2 + np.array([-reach, reach])) / (1 + Z**2 / count)
    return ends.clip(0, 1)


def _commonest(groups: ZonalSums | None, blocks: int) -> NDArray[np.object_]:
    labels = groups.by_label if groups else {}
    cells = [np.full(blocks, 0.5), *(sums.sum(axis=1) for sums in labels.values())]
    return np.array([None, *labels], object)[np.argmax(cells, axis=0)]


def _bounds(trial: FootprintOverlay, bootstrap: Bootstrap) -> list[list[float]]:
    squares, grid = trial.counted.squares, trial.classes.grid
    rows, columns = (
        start + np.searchsorted(square // bootstrap.side, np.arange(count + 1))
        for start, square, count in zip(
            squares.window, squares.of_cells(squares.window), bootstrap.occupied.shape, strict=False
        )
    )
    x, y = grid.centres(rows - 0.5, columns - 0.5)
    down, across = np.nonzero(bootstrap.occupied)
    return np.column_stack([x[across], y[down + 1], x[across + 1], y[down]]).tolist()
