"""One cell for each landslide, and stable cells from the same kind of ground."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.period import Period
from ..factors import worldcover
from ..raster.grid import Grid
from ..raster.source import Source
from ..raster.vectors import Burner, Features, area_burner
from ..stats.tickets import Cells, winners
from .ground import GroundRule
from .inventory import OFF_THE_MAP, Inventory
from .leakage import refuse_leaks
from .points import Points
from .survey import NO_DATA, OFF_GRID, RULED_OUT, UNMAPPED, USABLE, survey

MAX_DRAWS = 16
ENOUGH_LANDSLIDES = 2000  # draws x landslides, beyond which more draws change little
MAX_STABLE_POINTS = 5_000_000

REASONS = {
    RULED_OUT: "on ground that is too gentle or excluded",
    NO_DATA: "where a factor has no data",
    UNMAPPED: "outside the mapped area",
    OFF_GRID: OFF_THE_MAP,
}
SHARED_CELL = "in the same cell as another"
OVER_THE_CAP = "over the cap on their number"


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
    event: Period | None = None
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
    rule: GroundRule
    findings: Sampling


def draw_sample(
    stack: Source, layer: Features, area: Features | None, settings: SampleSettings, job: Job
) -> Sample:
    refuse_leaks(stack, settings.event, job, layer.source)
    grid = stack.grid
    plausible = settings.strategy == "plausible"
    min_slope, unasked = (settings.min_slope, worldcover.WATER) if plausible else (0, ())
    rule = GroundRule.of(stack, min_slope, settings.exclude, settings.landcover, unasked)
    rule.check_codes(stack, job.part(0, 0))
    inventory = Inventory.of(layer, grid, job)
    if area is None:
        hull, margin = inventory.hull()
        mapped = Burner.of([hull], grid)
        where = f"the inventory's convex hull plus {margin:.0f} m, since no mapped area was given"
    else:
        mapped, where = area_burner(area, grid), f"layer '{area.name}'"

    most = min(len(inventory.features), settings.max_landslides)
    planned = most * settings.draws or max(most, ENOUGH_LANDSLIDES)
    pool = math.ceil(settings.ratio * planned) + max(settings.draws, MAX_DRAWS)
    if pool > MAX_STABLE_POINTS:
        raise InputError(
            "That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.",
            count=pool,
            limit=MAX_STABLE_POINTS,
        )
    found = survey(stack, inventory, mapped, rule, pool, settings.seed, job)
    # With few landslides, which of their cells is taken moves the map as much as the stable points.
    few = min(int(np.sum(found.status == USABLE)), most) <= ENOUGH_LANDSLIDES // 2
    cells, stable = found.central if few and settings.draws != 1 else found.seeded, found.stable
    chosen, dropped = _landslides_kept(found.status, cells, settings)
    dropped += inventory.dropped
    if not len(chosen):
        raise InputError(
            "No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the "
            "factors' coverage and the least slope.",
            layer=layer.name,
            reasons="; ".join(f"{count:,} {reason}" for reason, count in dropped.items()),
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
        job.info("Landslides left out, {reason}: {count:,}", count=count, reason=reason)
    findings = Sampling(
        verdict=_verdict(len(chosen), each, draws, dropped),
        inventory=layer.name,
        positives=len(chosen),
        negatives=each,
        draws=draws,
        dropped=dict(dropped),
        ground=rule.describe(),
        mapped_area=where,
        usable_km2=found.usable_cells * math.prod(grid.cell_metres) / 1e6,
    )
    points = _points(cells[chosen], stable[: each * draws], draws, grid, settings.event, layer.name)
    features = np.concatenate([inventory.features[chosen], np.full(each * draws, -1)])
    return Sample(points, features, inventory, mapped, rule, findings)


def _landslides_kept(
    status: NDArray, cells: Cells, settings: SampleSettings
) -> tuple[NDArray[np.intp], Counter[str]]:
    """In the order of their cells."""
    dropped = Counter({text: int((status == code).sum()) for code, text in REASONS.items()})
    usable = np.flatnonzero(status == USABLE)
    distinct = usable[np.unique(cells[usable], return_index=True)[1]]
    # Fresh tickets: a large landslide's best ticket is lower than a small one's.
    lucky = winners(cells[distinct], settings.max_landslides, settings.seed + 1)
    dropped[SHARED_CELL], dropped[OVER_THE_CAP] = (
        len(usable) - len(distinct),
        len(distinct) - len(lucky),
    )
    return distinct[np.isin(cells[distinct], lucky)], dropped


def _points(
    failed: Cells, stable: Cells, draws: int, grid: Grid, event: Period | None, name: str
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
        text += f" Left out: {dropped.total():,}."
    return text
