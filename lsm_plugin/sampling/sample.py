"""One cell for each landslide, and stable cells from the same kind of ground.

Every cell gets a seeded pseudo-random ticket from its position, and the lowest tickets win. The
draw is therefore uniform, and the same at any tile size or thread count.
"""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import Source
from ..raster.vectors import Burner, Features, area_burner
from .ground import GroundRule
from .inventory import OFF_THE_MAP, Inventory
from .leakage import EventDates, refuse_leaks
from .points import Points

Cells = NDArray[np.int64]
"""Row x width + column."""

MAX_DRAWS = 10
ENOUGH_LANDSLIDES = 2000  # draws x landslides, beyond which more draws change little
MAX_STABLE_POINTS = 5_000_000

# How far a cell gets, best first.
USABLE, RULED_OUT, NO_DATA, UNMAPPED, OFF_GRID = range(5)
REASONS = {
    RULED_OUT: "lies on ground that is too gentle or excluded",
    NO_DATA: "lies where a factor has no data",
    UNMAPPED: "lies outside the mapped area",
    OFF_GRID: OFF_THE_MAP,
}
SHARED_CELL = "shares its cell with another"
OVER_THE_CAP = "is over the cap on landslides"


@dataclass(frozen=True, kw_only=True)
class SampleSettings:
    strategy: str = "plausible"
    ratio: float = 1.0
    min_slope: float = choices.PLAUSIBLE_SLOPE
    exclude: str = ""
    landcover: str = ""
    max_landslides: int = choices.MAX_LANDSLIDES
    draws: int = 0
    """0 chooses by the size of the inventory."""
    event: EventDates | None = None
    seed: int = choices.SEED


@dataclass(frozen=True, kw_only=True)
class Sampling:
    verdict: str
    inventory: str
    positives: int
    negatives: int
    """In each draw."""
    draws: int
    dropped: dict[str, int]
    ground: str
    mapped_area: str
    usable_km2: float


@dataclass(frozen=True)
class Sample:
    points: Points
    features: NDArray[np.int64]
    """For each point, its landslide's index in the layer, or -1."""
    inventory: Inventory
    area: Burner
    findings: Sampling


def draw_sample(
    stack: Source, layer: Features, area: Features | None, settings: SampleSettings, job: Job
) -> Sample:
    refuse_leaks(stack, settings.event, job, layer.source)
    grid = stack.grid
    min_slope = settings.min_slope if settings.strategy == "plausible" else 0
    rule = GroundRule.of(stack, min_slope, settings.exclude, settings.landcover)
    inventory = Inventory.of(layer, grid, job)
    if area is None:
        hull, margin = inventory.hull()
        mapped = Burner.of([hull], grid)
        where = f"the inventory's convex hull plus {margin:.0f} m, since no mapped area was given"
    else:
        mapped, where = area_burner(area, grid), f"layer '{area.name}'"

    most = min(len(inventory.features), settings.max_landslides)
    pool = round(settings.ratio * most + 1) * settings.draws or round(
        settings.ratio * max(most, ENOUGH_LANDSLIDES) + MAX_DRAWS
    )
    if pool > MAX_STABLE_POINTS:
        raise InputError(
            "That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.",
            count=pool,
            limit=MAX_STABLE_POINTS,
        )
    status, cells, stable, usable = _survey(
        stack, inventory, mapped, rule, pool, settings.seed, job
    )
    chosen, dropped = _landslides_kept(status, cells, settings)
    dropped += inventory.dropped
    if not len(chosen):
        raise InputError(
            "No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the "
            "factors' coverage and the least slope.",
            layer=layer.name,
            reasons="; ".join(f"{count:,} × {reason}" for reason, count in dropped.items()),
        )
    each = max(1, round(settings.ratio * len(chosen)))
    if each * max(settings.draws, 1) > len(stable):
        raise InputError(
            "Only {found:,} stable cells of layer '{layer}' lie in {area}, on {ground}; {needed:,} "
            "are needed. Give a larger mapped area, or lower the ratio.",
            found=len(stable),
            layer=stack.name,
            area=where,
            ground=rule.describe(),
            needed=each * max(settings.draws, 1),
        )
    draws = settings.draws or max(
        1, min(MAX_DRAWS, ENOUGH_LANDSLIDES // len(chosen), len(stable) // each)
    )
    for reason, count in dropped.items():
        job.info("Left out {count:,} × landslide that {reason}.", count=count, reason=reason)
    findings = Sampling(
        verdict=_verdict(len(chosen), each, draws, dropped),
        inventory=layer.name,
        positives=len(chosen),
        negatives=each,
        draws=draws,
        dropped=dict(dropped),
        ground=rule.describe(),
        mapped_area=where,
        usable_km2=usable * math.prod(grid.cell_metres) / 1e6,
    )
    points = _points(cells[chosen], stable[: each * draws], draws, grid, settings.event, layer.name)
    features = np.concatenate([inventory.features[chosen], np.full(each * draws, -1)])
    return Sample(points, features, inventory, mapped, findings)


def _tickets(cells: Cells, seed: int) -> NDArray[np.uint64]:
    """SplitMix64, which gives no two cells the same ticket."""
    z = cells.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z += np.random.SeedSequence(seed).generate_state(1, np.uint64)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


def _winners(cells: Cells, count: int, seed: int) -> Cells:
    return (
        cells if len(cells) <= count else cells[_tickets(cells, seed).argpartition(count)[:count]]
    )


def _best_of_each(candidates: Cells, seed: int) -> Cells:
    """From rows of landslide, rank and cell: the column of each landslide's best cell."""
    owner, rank, cell = candidates
    order = np.lexsort((_tickets(cell, seed), rank, owner))
    return candidates[:, order[np.unique(owner[order], return_index=True)[1]]]


def _survey(
    stack: Source,
    inventory: Inventory,
    mapped: Burner,
    rule: GroundRule,
    pool: int,
    seed: int,
    job: Job,
) -> tuple[NDArray, Cells, Cells, int]:
    """Each landslide's status and cell, the first stable cells, and the count of usable cells."""
    width = stack.grid.width

    def survey(tile: Window) -> tuple[Cells, Cells, int]:
        values = stack.read(tile)
        status = np.where(rule.keeps(values[rule.bands]), np.int8(USABLE), np.int8(RULED_OUT))
        status[np.isnan(values).any(axis=0)] = NO_DATA
        status[mapped.indices(tile) < 0] = UNMAPPED
        cells = tile.rows[:, None] * width + tile.columns
        owners = inventory.burner.indices(tile)
        covered = owners >= 0
        anchored, anchors = inventory.anchored_in(tile)
        # The cell under the inner point ranks after a landslide's own cells of the same status.
        candidates = np.concatenate(
            [
                [owners[covered], 2 * status[covered], cells[covered]],
                [anchored, 2 * status[anchors] + 1, cells[anchors]],
            ],
            axis=1,
        )
        touched = covered | (inventory.burner.indices(tile, all_touched=True) >= 0)
        touched[anchors] = True
        usable = status == USABLE
        stable = _winners(cells[usable & ~touched], pool, seed)
        return _best_of_each(candidates, seed), stable, int(np.count_nonzero(usable))

    def wanted(tile: Window) -> bool:
        return len(mapped.near(tile)) + len(inventory.burner.near(tile)) > 0

    found, stable, usable = [], np.empty(0, np.int64), 0
    for candidates, more, count in scan(
        survey, stack.grid, job, bands=len(stack.bands), wanted=wanted
    ):
        found.append(candidates)
        stable, usable = _winners(np.concatenate([stable, more]), pool, seed), usable + count
    owner, rank, cell = _best_of_each(np.concatenate(found, axis=1), seed)
    status = np.full(len(inventory.features), OFF_GRID)
    cells = np.full(len(inventory.features), -1, np.int64)
    status[owner], cells[owner] = rank // 2, cell
    return status, cells, stable[_tickets(stable, seed).argsort()], usable


def _landslides_kept(
    status: NDArray, cells: Cells, settings: SampleSettings
) -> tuple[NDArray[np.intp], Counter[str]]:
    """In the order of their cells."""
    dropped = Counter({text: int((status == code).sum()) for code, text in REASONS.items()})
    usable = np.flatnonzero(status == USABLE)
    distinct = usable[np.unique(cells[usable], return_index=True)[1]]
    # Fresh tickets: a large landslide's best ticket is lower than a small one's.
    lucky = _winners(cells[distinct], settings.max_landslides, settings.seed + 1)
    dropped[SHARED_CELL], dropped[OVER_THE_CAP] = (
        len(usable) - len(distinct),
        len(distinct) - len(lucky),
    )
    return distinct[np.isin(cells[distinct], lucky)], dropped


def _points(
    failed: Cells, stable: Cells, draws: int, grid: Grid, event: EventDates | None, name: str
) -> Points:
    cells = np.concatenate([failed, stable])
    numbers = np.arange(1, draws + 1).repeat(len(stable) // draws)
    return Points(
        name,
        *grid.centres(*np.divmod(cells, grid.width)),
        labels=np.arange(len(cells)) < len(failed),
        groups=np.concatenate([np.arange(len(failed)), np.full(len(stable), -1)]),
        draws=np.concatenate([np.zeros(len(failed), np.int64), numbers]),
        event=event,
    )


def _verdict(positives: int, negatives: int, draws: int, dropped: Counter[str]) -> str:
    text = f"{positives:,} landslides are sampled, one cell each, with {negatives:,} stable points."
    if draws > 1:
        text += (
            f" The inventory is small, so the stable points are drawn {draws} times,"
            " and training averages over the draws."
        )
    if dropped:
        text += f" {dropped.total():,} landslides are left out."
    return text
