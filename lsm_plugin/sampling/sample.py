"""One cell for each landslide, and stable cells from the same kind of ground."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import format_number, tr, tr_noop
from ..core.names import listed, match_names, spelt_alike
from ..core.period import Period
from ..factors import worldcover
from ..factors.categories import class_label
from ..factors.distance import distance
from ..raster.grid import Grid
from ..raster.source import Source
from ..stats.cell_sampling import Cells, sample_cells
from ..vector.features import Burner, Features, area_burner
from .eligibility import EligibilityMask
from .inventory import DUPLICATE, OFF_THE_MAP, Inventory
from .mapped_area import outline_of
from .points import Points
from .survey import NO_DATA, OFF_GRID, OTHER_TYPE, RULED_OUT, UNMAPPED, USABLE, Survey, survey

MAX_DRAWS = 16
MAX_POOLED_DRAWS = 100  # when more stable points are asked for
FEW_LANDSLIDES = 1000
GROUND_CELLS = 20_000  # stable cells kept to stand for the mapped ground
MAX_STABLE_POINTS = 5_000_000

REASONS = {
    RULED_OUT: tr_noop("on ground that is too gentle or excluded"),
    NO_DATA: tr_noop("where a factor has no data"),
    UNMAPPED: tr_noop("outside the mapped area"),
    OFF_GRID: OFF_THE_MAP,
    OTHER_TYPE: tr_noop("of another type"),
}
# For each strategy: the least slope, and WorldCover's classes to leave out.
RULES: dict[str, tuple[float, tuple[int, ...]]] = {
    "plausible": (choices.PLAUSIBLE_SLOPE, worldcover.WATER),
    "restricted": (choices.DOMAIN_SLOPE, worldcover.FLOODED_OR_WORKED),
    **dict.fromkeys(("random", "buffered", "all"), (0, ())),
}
THINNED = tr_noop("thinned away, or under another")
SHARED_CELL = tr_noop("in the same cell as another")
OVER_THE_CAP = tr_noop("over the cap on their number")


@dataclass(frozen=True, kw_only=True)
class SampleSettings:
    strategy: str = "plausible"
    ratio: float = 1.0
    min_slope: float | None = None
    """By default the strategy's."""
    buffer: float = choices.BUFFER
    max_cells: int = choices.MAX_CELLS_SAMPLED
    exclude: str = ""
    landcover: str = ""
    max_landslides: int = choices.MAX_LANDSLIDES
    draws: int = 0
    """0 chooses by the size of the inventory."""
    event: Period | None = None
    event_field: str = ""
    type_field: str = ""
    types: str = ""
    """Those to sample, comma-separated. The others are still not stable ground."""
    wanted_stable: int = choices.STABLE_POINTS
    """Draws are repeated until they hold about so many stable points at a ratio of 1."""
    seed: int = choices.SEED


@dataclass(frozen=True, kw_only=True)
class Sampling:
    result_kind: ClassVar[str] = "sampling"

    verdict: str
    inventory: str
    positives: int
    negatives: int
    """In each draw."""
    draws: int
    dropped: dict[str, int]
    by_type: dict[str, int]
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
    rule: EligibilityMask
    survey: Survey
    findings: Sampling


def for_learner(settings: SampleSettings, learner: str) -> SampleSettings:
    """The blend pools its draws, so more stable points cost it little."""
    return (
        replace(settings, wanted_stable=choices.POOLED_STABLE_POINTS)
        if learner == "auto"
        else settings
    )


def draw_sample(
    stack: Source,
    layer: Features,
    area: Features | None,
    settings: SampleSettings,
    job: Job,
    inventory: Inventory | None = None,
) -> Sample:
    """Draw landslide and stable cells. Without `area`, the inventory's hull counts as mapped.

    `inventory` is the layer on the stack's grid, if the caller has made that already.
    """
    grid, (least_slope, unasked) = stack.grid, RULES[settings.strategy]
    if settings.min_slope is not None:
        least_slope = settings.min_slope
    rule = EligibilityMask.of(stack, least_slope, settings.exclude, settings.landcover, unasked)
    rule.check_codes(stack, job.quiet)
    inventory = inventory or Inventory.of(layer, grid, job)
    if area is None:
        hull, margin = inventory.hull()
        mapped = Burner.of(np.array([hull]), grid)
        where = tr(
            "the inventory's convex hull plus {margin:.0f} m, since no mapped area was given",
            margin=margin,
        )
    else:
        mapped, where = area_burner(area, grid), tr("layer '{layer}'", layer=area.name)
    buffer, every_cell = None, settings.strategy == "all"
    if settings.strategy == "buffered":
        buffer = distance(layer, grid, job), settings.buffer
        job.warn(
            "Stable points kept {size:g} m from landslides are easy to tell from them, which "
            "inflates the accuracy.",
            size=settings.buffer,
        )
    pool = settings.max_cells if every_cell else _pool(len(inventory.features), settings)
    found = survey(
        stack,
        inventory,
        mapped,
        rule,
        pool,
        settings.seed,
        job,
        buffer=buffer,
        every_cell=every_cell,
    )
    types = types_of(layer, inventory, settings.type_field)
    if settings.types:
        found = found.without(~np.isin(types, _chosen_types(types, settings, layer.name)))
    dropped = inventory.dropped + Counter(
        {text: int((found.status == code).sum()) for code, text in REASONS.items()}
    )
    if USABLE not in found.status:
        for name in np.array(stack.names)[found.lacking >= max(found.mapped_cells, 1)]:
            raise InputError(
                "'{factor}' in layer '{layer}' has no data in the mapped area. Leave it out.",
                factor=name,
                layer=stack.name,
            )
        raise InputError(
            "No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the "
            "factors' coverage and the least slope.",
            layer=layer.name,
            reasons="; ".join(
                f"{format_number(count)} {tr(reason)}" for reason, count in dropped.items()
            ),
        )
    ground = f"{where}; {rule.describe()}"
    draw = _every_cell(found, settings) if every_cell else _one_cell_each(found, settings, ground)
    dropped += draw.dropped
    for reason, count in dropped.items():
        job.info("Landslides left out, {reason}: {count:,}", count=count, reason=tr(reason))
    findings = Sampling(
        verdict=_verdict(draw, dropped, every_cell),
        inventory=layer.name,
        positives=len(draw.failed),
        negatives=len(draw.stable) // draw.draws,
        draws=draw.draws,
        dropped=dict(dropped),
        by_type=dict(Counter(types[np.unique(draw.owners)].tolist())) if len(types) else {},
        ground=rule.describe(),
        mapped_area=where,
        usable_km2=found.usable_cells * math.prod(grid.cell_metres) / 1e6,
    )
    features = np.concatenate([inventory.features[draw.owners], np.full(len(draw.stable), -1)])
    points = _points(draw, grid, settings.event, layer.name)
    points = replace(points, mapped_area=outline_of(mapped.shapes, grid))
    if settings.event_field:
        column = layer.column(settings.event_field)
        if repeated := dropped[DUPLICATE] + dropped[SHARED_CELL]:
            job.note(
                "{count:,} landslides lie where another does. Each place counts once, so events "
                "are tested on new places only.",
                count=repeated,
            )
        points = points.with_events(
            [column[index] for index in features], settings.event_field, job
        )
    return Sample(points, features, inventory, mapped, rule, found, findings)


def type_labels(layer: Features, field: str) -> list[str]:
    """Each feature's; none without a field."""
    return spelt_alike([class_label(value) for value in layer.column(field)]) if field else []


def types_of(layer: Features, inventory: Inventory, field: str) -> NDArray[np.str_]:
    """Each landslide's; none without a field."""
    labels = np.array(type_labels(layer, field), str)
    return labels[inventory.features] if field else labels


def _chosen_types(types: NDArray[np.str_], settings: SampleSettings, layer: str) -> list[str]:
    known = np.unique(types).tolist()
    chosen, unknown = match_names(settings.types, known)
    if unknown:
        raise InputError(
            "Layer '{layer}' has no landslide of the type {unknown}. Give the type field "
            "(TYPE_FIELD), and choose from {known}.",
            layer=layer,
            unknown=listed(unknown),
            known=listed(known),
        )
    return chosen


@dataclass(frozen=True)
class _Draw:
    owners: NDArray[np.int64]
    failed: Cells
    stable: Cells
    draws: int
    dropped: Counter[str]


def _most_draws(settings: SampleSettings) -> int:
    return MAX_POOLED_DRAWS if settings.wanted_stable > choices.STABLE_POINTS else MAX_DRAWS


def _pool(landslides: int, settings: SampleSettings) -> int:
    """The most stable cells that may be needed."""
    most = min(landslides, settings.max_landslides)
    planned = most * settings.draws or max(most, settings.wanted_stable)
    pool = math.ceil(settings.ratio * planned) + max(settings.draws, _most_draws(settings))
    if pool > MAX_STABLE_POINTS:
        raise InputError(
            "That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.",
            count=pool,
            limit=MAX_STABLE_POINTS,
        )
    return max(pool, GROUND_CELLS)


def _one_cell_each(found: Survey, settings: SampleSettings, where: str) -> _Draw:
    usable = np.flatnonzero(found.status == USABLE)
    # With few landslides, which of their cells is taken moves the map as much as the stable points.
    few = min(len(usable), settings.max_landslides) <= FEW_LANDSLIDES
    cells = found.central if few and settings.draws != 1 else found.seeded
    distinct = usable[np.unique(cells[usable], return_index=True)[1]]
    # Fresh tickets: a large landslide's best ticket is lower than a small one's.
    lucky = sample_cells(cells[distinct], settings.max_landslides, settings.seed + 1)
    chosen = distinct[np.isin(cells[distinct], lucky)]
    each = max(1, round(settings.ratio * len(chosen)))
    if each * max(settings.draws, 1) > len(found.stable):
        raise InputError(
            "Only {found:,} stable cells can be sampled ({where}); {needed:,} are needed. Give a "
            "larger mapped area, or lower the ratio.",
            found=len(found.stable),
            where=where,
            needed=each * max(settings.draws, 1),
        )
    draws = settings.draws or max(
        1,
        min(
            _most_draws(settings), settings.wanted_stable // len(chosen), len(found.stable) // each
        ),
    )
    dropped = Counter(
        {SHARED_CELL: len(usable) - len(distinct), OVER_THE_CAP: len(distinct) - len(chosen)}
    )
    return _Draw(chosen, cells[chosen], found.stable[: each * draws], draws, dropped)


def _every_cell(found: Survey, settings: SampleSettings) -> _Draw:
    """Both classes are thinned by the same share, which keeps their prevalence."""
    cells, first = np.unique(found.failed[1], return_index=True)
    share = min(1, settings.max_cells / (len(cells) + found.stable_cells))
    kept = np.isin(cells, sample_cells(cells, max(1, round(share * len(cells))), settings.seed))
    owners, stable = found.failed[0, first[kept]], found.stable[: round(share * found.stable_cells)]
    lost = int((found.status == USABLE).sum()) - len(np.unique(owners))
    return _Draw(owners, cells[kept], stable, 1, Counter({THINNED: lost}))


def _points(draw: _Draw, grid: Grid, event: Period | None, name: str) -> Points:
    cells = np.concatenate([draw.failed, draw.stable])
    numbers = np.arange(1, draw.draws + 1).repeat(len(draw.stable) // draw.draws)
    # Landslides are numbered in the order of their first cells.
    _, first, owner = np.unique(draw.owners, return_index=True, return_inverse=True)
    return Points(
        name,
        *grid.centres(*np.divmod(cells, grid.width)),
        labels=np.arange(len(cells)) < len(draw.failed),
        groups=np.concatenate([first.argsort().argsort()[owner], np.full(len(draw.stable), -1)]),
        draws=np.concatenate([np.zeros(len(draw.failed), np.int64), numbers]),
        events=np.full(len(cells), -1),
        event=event,
    )


def _verdict(draw: _Draw, dropped: Counter[str], every_cell: bool) -> str:
    failed, stable = len(draw.failed), len(draw.stable) // draw.draws
    text = [
        tr(
            "{failed:,} landslides are sampled, one cell each, with {stable:,} stable points.",
            failed=failed,
            stable=stable,
        )
    ]
    if every_cell:
        text[0] = tr(
            "{failed:,} cells of {landslides:,} landslides and {stable:,} stable cells are "
            "sampled, at their natural prevalence of {share:.2%}.",
            failed=failed,
            landslides=len(np.unique(draw.owners)),
            stable=stable,
            share=failed / (failed + stable),
        )
    if draw.draws > 1:
        text.append(
            tr(
                "The stable points are drawn {count} times, which steadies the map.",
                count=draw.draws,
            )
        )
    if dropped:
        text.append(tr("Left out: {count:,}.", count=dropped.total()))
    return " ".join(text)
