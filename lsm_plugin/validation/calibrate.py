"""A footprint's threshold, fitted to the landslides of some blocks and tested on the others.

The Italian paper fits and tests on the same polygons, and names that as a limit (section 5.2).
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..learning.accuracy import grade
from ..raster import quantities
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..sampling.inventory import Inventory
from ..stats.blocks import Blocks, assign_folds, largest_block_size
from ..stats.cell_sampling import cell_hash
from ..stats.histogram import Histogram
from ..stats.metrics import share
from ..vector.features import Burner, clipped
from .curves import Curve, marked_values
from .masks import mask_band
from .threshold import Threshold

FEWEST_CELLS = 10  # of landslides, in each half
FEWEST_LANDSLIDES = 5
SMALLEST_BLOCK = 10  # cells
BLOCK_FOLDS = 5  # blocks are as large as those of cross-validation
BINS = 60
USEFUL = 0.6  # AUC


@dataclass(frozen=True)
class Spread:
    cells: int
    mean: float
    quartiles: list[float]
    shares: list[float]
    """Of the cells, between the calibration's `edges`."""


@dataclass(frozen=True)
class Rates:
    threshold: float
    recall: float
    false_alarms: float
    youden: float
    precision: float


@dataclass(frozen=True, kw_only=True)
class Calibration:
    result_kind: ClassVar[str] = "calibration"

    verdict: str
    threshold: float
    above: bool
    block_metres: float
    fitted: Rates
    """On the blocks that chose the threshold."""
    tested: Rates
    """On the others, as are `usual` and `roc`."""
    usual: Rates
    """At the threshold that `footprint` takes by default."""
    swapped_threshold: float
    """What the test blocks would have chosen."""
    roc: Curve
    inside: Spread
    outside: Spread
    edges: list[float]


def calibrate(
    change: Source,
    inventory: Inventory,
    domain: Source | None,
    area: Burner | None,
    usual: Threshold,
    block_metres: float,
    seed: int,
    job: Job,
) -> tuple[Calibration, Source]:
    """Also returns the part of the domain that the threshold never saw."""
    sign = 1 if usual.above else -1
    rising = Derived(change.name, change.grid, change.bands, lambda _, v: sign * v, (change,))
    mask = inventory.as_mask(job.part(0, 0.3))
    if area := area or inventory.searched_ground(job):
        mask = clipped(mask, area)
    metres, halves = _halves(inventory, domain, block_metres, seed)
    fitting, testing = (
        marked_values(rising, mask, half, job.part(0.3 + 0.35 * n, 0.65 + 0.35 * n))
        for n, half in enumerate(halves)
    )
    for half in (fitting, testing):
        if min(half.marked.sum(), (half.counts - half.marked).sum()) < FEWEST_CELLS:
            raise InputError(
                "Half of the {size:,.0f} m blocks hold {count:,.0f} observed landslide cells of "
                "'{inventory}'; each half needs {least}, and other ground. Check the domain and "
                "the clouds in '{layer}'.",
                size=metres,
                count=half.marked.sum(),
                inventory=inventory.name,
                least=FEWEST_CELLS,
                layer=change.name,
            )
    cut, both = _youden(fitting), fitting + testing
    inside, outside = (replace(both, counts=c) for c in (both.marked, both.counts - both.marked))
    ends = [each.quantile(tail) for each in (inside, outside) for tail in (0.005, 0.995)]
    edges = np.sort(sign * np.linspace(min(ends), max(ends), BINS + 1))
    tested, roc = (
        _rates(testing, cut, sign),
        Curve.of(testing.counts - testing.marked, testing.marked),
    )
    if roc.area < USEFUL:
        job.warn(
            "'{layer}' hardly shows these landslides, so no threshold makes it a footprint of "
            "them. Check the dates and the direction.",
            layer=change.name,
        )
    verdict = tr(
        "The best threshold is {threshold}, fitted on half of the {size:,.0f} m blocks. On the "
        "other half it finds {recall:.0%} of the landslide cells and marks {alarms:.1%} of other "
        "ground. There '{layer}' tells landslides from other ground {grade}: AUC {auc:.3f}.",
        threshold=Threshold(tested.threshold, usual.above),
        size=metres,
        recall=tested.recall,
        alarms=tested.false_alarms,
        layer=change.name,
        grade=grade(roc.area),
        auc=roc.area,
    )
    return Calibration(
        verdict=verdict,
        threshold=tested.threshold,
        above=usual.above,
        block_metres=metres,
        fitted=_rates(fitting, cut, sign),
        tested=tested,
        usual=_rates(testing, sign * usual.value, sign),
        swapped_threshold=sign * _youden(testing),
        roc=roc,
        inside=_spread(inside, edges, sign),
        outside=_spread(outside, edges, sign),
        edges=edges.tolist(),
    ), halves[1]


def _halves(
    inventory: Inventory, domain: Source | None, metres: float, seed: int
) -> tuple[float, list[Source]]:
    """The block size, and two masks that share out the domain and the landslides."""
    grid = inventory.grid
    x, y = grid.centres(inventory.rows, inventory.columns)
    per_x, per_y = grid.metres_per_unit
    # Blocks as small as a landslide would put it in both halves.
    least = max(SMALLEST_BLOCK * max(grid.cell_metres), 2 * float(np.median(inventory.diagonals)))
    largest = largest_block_size((x - grid.west) * per_x, (y - grid.north) * per_y, BLOCK_FOLDS)
    metres = metres or max(largest, round(least))
    blocks = Blocks.on(grid.west, grid.north, metres, grid.metres_per_unit)
    ids, first = np.unique(blocks.ids(x, y), return_index=True)
    dealt = assign_folds(blocks.ids(x, y), np.ones(len(x), bool), 2, np.random.default_rng(seed))
    if np.bincount(dealt, minlength=2).min() < FEWEST_LANDSLIDES:
        raise InputError(
            "The {count} landslides of '{inventory}' cannot be shared between two halves of "
            "{size:,.0f} m blocks so that each has {least}. Give a fixed or an unsupervised "
            "threshold instead.",
            count=len(x),
            inventory=inventory.name,
            size=metres,
            least=FEWEST_LANDSLIDES,
        )
    dealt = dealt[first]

    def half(number: int) -> Source:
        def choose(window: Window, *inside: Values) -> Values:
            across, down = grid.centres(window.rows, window.columns)
            starts = [blocks.ids(grid.west, down), blocks.ids(across, grid.north)]
            (rows, row), (columns, column) = (np.unique(s, return_inverse=True) for s in starts)
            here = rows[:, None] + columns
            at = np.searchsorted(ids, here).clip(max=len(ids) - 1)
            # Blocks without landslides fall either way by lot.
            lots = (cell_hash(here, seed) >> np.uint64(63)).astype(np.int64)
            own = np.where(ids[at] == here, dealt[at], lots) == number
            chosen = np.where(own, np.float32(1), np.float32("nan"))
            return math.prod(inside, start=chosen[row].take(column, axis=1)[None])

        name = domain.name if domain else inventory.name
        band = replace(
            mask_band(quantities.DOMAIN, name), excluded=domain.bands[0].excluded if domain else ""
        )
        return Derived(name, grid, (band,), choose, (domain,) if domain else ())

    return metres, [half(0), half(1)]


def _youden(histogram: Histogram) -> float:
    """The value above which recall exceeds false alarms by most."""
    other = histogram.counts - histogram.marked
    gains = np.cumsum(other) / other.sum() - np.cumsum(histogram.marked) / histogram.marked.sum()
    return float(str(np.float32(histogram.tops[gains.argmax()])))


def _rates(histogram: Histogram, cut: float, sign: int) -> Rates:
    flagged = histogram[histogram.tops > np.float32(cut)]
    hits, cells = flagged.marked.sum(), flagged.counts.sum()
    recall = share(hits, histogram.marked.sum())
    alarms = share(cells - hits, (histogram.counts - histogram.marked).sum())
    return Rates(sign * cut, recall, alarms, recall - alarms, share(hits, cells))


def _spread(histogram: Histogram, edges: np.ndarray, sign: int) -> Spread:
    cells = histogram.counts.sum()
    shares = np.histogram(sign * histogram.means, edges, weights=histogram.counts)[0] / cells
    return Spread(
        int(cells),
        sign * histogram.mean_and_deviation()[0],
        sorted(sign * histogram.quantile(part) for part in (0.25, 0.5, 0.75)),
        shares.round(6).tolist(),
    )
