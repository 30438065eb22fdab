"""Draw training points: one cell for each landslide, and stable cells from similar ground."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NoReturn

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import format_number, tr, tr_noop
from ..core.names import match_names, quote_names, unify_case
from ..core.period import Period
from ..factors.categories import class_label
from ..factors.distance import distance_to_features
from ..raster.grid import Grid
from ..raster.source import Source
from ..vector.burning import Burner, area_burner
from ..vector.features import Features
from .cell_choice import (
    SHARED_CELL,
    ChosenCells,
    choose_every_cell,
    choose_one_cell_each,
    stable_pool_size,
)
from .eligibility import EligibilityMask
from .inventory import DUPLICATE, OFF_THE_MAP, Inventory
from .mapped_area import simplified_outline
from .points import Points
from .settings import STRATEGY_DEFAULTS, SampleSettings
from .survey import (
    INELIGIBLE,
    NO_DATA,
    OFF_GRID,
    OTHER_TYPE,
    UNMAPPED,
    USABLE,
    StableBuffer,
    Survey,
    survey_cells,
)

# Why landslides are left out. These texts are also keys in results files.
STATUS_REASONS = {
    INELIGIBLE: tr_noop("on ground that is too gentle or excluded"),
    NO_DATA: tr_noop("where a factor has no data"),
    UNMAPPED: tr_noop("outside the mapped area"),
    OFF_GRID: OFF_THE_MAP,
    OTHER_TYPE: tr_noop("of another type"),
}


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """The summary of a sample. Its field names are keys in results files."""

    result_kind: ClassVar[str] = "sampling"

    verdict: str
    inventory: str
    """The name of the landslides' layer."""
    positives: int
    """The number of landslide points."""
    negatives: int
    """The number of stable points in each draw."""
    draws: int
    dropped: dict[str, int]
    """The number of landslides that were left out, by untranslated reason."""
    by_type: dict[str, int]
    """The number of sampled landslides of each type. Empty without a type field."""
    ground: str
    """The slopes and classes that were eligible, in words."""
    mapped_area: str
    """Where the mapped area came from, in words."""
    usable_km2: float
    """The part of the mapped area that is eligible and has every factor."""


@dataclass(frozen=True, kw_only=True)
class Sample:
    """The points that were drawn, and what they were drawn from."""

    points: Points
    features: Integers
    """For each point, its landslide's index in the layer, or -1 if it is stable."""
    inventory: Inventory
    area: Burner
    """The mapped area."""
    eligibility: EligibilityMask
    survey: Survey
    findings: Sampling


def draw_sample(
    stack: Source,
    layer: Features,
    area: Features | None,
    settings: SampleSettings,
    job: Job,
    *,
    inventory: Inventory | None = None,
) -> Sample:
    """Draw landslide and stable points, at the centres of cells that have every factor.

    The limits on slope, classes and area hold for both. No stable point lies on a cell that a
    landslide touches. Every landslide that is left out is counted, with the reason.

    Parameters
    ----------
    layer
        The landslides, in the stack's CRS.
    area
        The ground that was searched for landslides. By default their convex hull, with a margin.
    inventory
        `layer` on the stack's grid, if the caller has made that already.

    Raises
    ------
    InputError
        If no landslide can be used, there are too few stable cells, or a class, type or field in
        the settings does not exist.
    """
    grid = stack.grid
    every_cell = settings.strategy == "all"
    eligibility = _eligibility(stack, settings)
    eligibility.check_codes(stack, job.quiet)
    inventory = inventory or Inventory.of(layer, grid, job)
    mapped_area, area_text = _mapped_area(area, inventory)
    survey = survey_cells(
        stack,
        inventory,
        job,
        mapped_area=mapped_area,
        eligibility=eligibility,
        buffer=_stable_buffer(layer, grid, settings, job),
        pool_size=settings.max_cells if every_cell else stable_pool_size(inventory, settings),
        seed=settings.seed,
        every_cell=every_cell,
    )
    types = landslide_types(layer, inventory, settings.type_field)
    if settings.types:
        survey = survey.without_types(~np.isin(types, _chosen_types(types, settings, layer.name)))
    dropped = inventory.dropped + Counter(
        {reason: int((survey.status == status).sum()) for status, reason in STATUS_REASONS.items()}
    )
    if USABLE not in survey.status:
        _refuse_unusable(stack, survey, layer.name, dropped)

    if every_cell:
        chosen = choose_every_cell(survey, settings)
    else:
        chosen = choose_one_cell_each(survey, settings, f"{area_text}; {eligibility.describe()}")
    dropped += chosen.dropped
    for reason, count in dropped.items():
        job.info("Landslides left out, {reason}: {count:,}", count=count, reason=tr(reason))
    sampled_types = types[np.unique(chosen.landslides)].tolist() if len(types) else []
    findings = Sampling(
        verdict=_verdict(chosen, dropped, every_cell=every_cell),
        inventory=layer.name,
        positives=len(chosen.landslide_cells),
        negatives=chosen.stable_per_draw,
        draws=chosen.draws,
        dropped=dict(dropped),
        by_type=dict(Counter(sampled_types)),
        ground=eligibility.describe(),
        mapped_area=area_text,
        usable_km2=survey.usable_count * math.prod(grid.cell_metres) / 1e6,
    )

    no_feature = np.full(len(chosen.stable_cells), -1)
    features = np.concatenate([inventory.features[chosen.landslides], no_feature])
    points = _as_points(chosen, mapped_area, settings.event, layer.name)
    if settings.event_field:
        column = layer.column(settings.event_field)
        if repeated := dropped[DUPLICATE] + dropped[SHARED_CELL]:
            job.note(
                "{count:,} landslides lie where another does. Each place counts once, so events "
                "are tested on new places only.",
                count=repeated,
            )
        values = [column[index] for index in features]
        points = points.with_events(values, settings.event_field, job)
    return Sample(
        points=points,
        features=features,
        inventory=inventory,
        area=mapped_area,
        eligibility=eligibility,
        survey=survey,
        findings=findings,
    )


def type_labels(layer: Features, field: str) -> list[str]:
    """Return the type of each feature, with variant spellings merged. Empty without a field."""
    return unify_case([class_label(value) for value in layer.column(field)]) if field else []


def landslide_types(layer: Features, inventory: Inventory, field: str) -> NDArray[np.str_]:
    """Return the type of each landslide, in the inventory's order. Empty without a field."""
    labels = np.array(type_labels(layer, field), str)
    return labels[inventory.features] if field else labels


def describe_dropped(dropped: Mapping[str, int]) -> str:
    """Word the numbers of landslides that were left out, with reasons: '3 off the raster'."""
    return "; ".join(f"{format_number(count)} {tr(reason)}" for reason, count in dropped.items())


def _eligibility(stack: Source, settings: SampleSettings) -> EligibilityMask:
    defaults = STRATEGY_DEFAULTS[settings.strategy]
    return EligibilityMask.of(
        stack,
        min_slope=defaults.min_slope if settings.min_slope is None else settings.min_slope,
        exclude=settings.exclude,
        landcover=settings.landcover,
        worldcover_default=defaults.worldcover_classes,
    )


def _mapped_area(area: Features | None, inventory: Inventory) -> tuple[Burner, str]:
    """The mapped area, and in words where it came from."""
    if area is not None:
        return area_burner(area, inventory.grid), tr("layer '{layer}'", layer=area.name)
    hull = inventory.hull()
    text = tr(
        "the inventory's convex hull plus {margin:.0f} m, since no mapped area was given",
        margin=hull.margin,
    )
    return Burner.of(np.array([hull.polygon]), inventory.grid), text


def _stable_buffer(
    layer: Features, grid: Grid, settings: SampleSettings, job: Job
) -> StableBuffer | None:
    if settings.strategy != "buffered":
        return None
    buffer = StableBuffer(distance_to_features(layer, grid, job), settings.buffer)
    job.warn(
        "Stable points kept {size:g} m from landslides are easy to tell from them, which "
        "inflates the accuracy.",
        size=settings.buffer,
    )
    return buffer


def _chosen_types(types: NDArray[np.str_], settings: SampleSettings, layer: str) -> list[str]:
    known = np.unique(types).tolist()
    chosen, unknown = match_names(settings.types, known)
    if unknown:
        raise InputError(
            "Layer '{layer}' has no landslide of the type {unknown}. Give the type field "
            "(TYPE_FIELD), and choose from {known}.",
            layer=layer,
            unknown=quote_names(unknown),
            known=quote_names(known),
        )
    return chosen


def _refuse_unusable(stack: Source, survey: Survey, layer: str, dropped: Counter[str]) -> NoReturn:
    """Say why no landslide is usable. A factor without any data is the likeliest cause."""
    empty_bands = np.flatnonzero(survey.gap_counts >= max(survey.mapped_count, 1))
    if len(empty_bands):
        raise InputError(
            "'{factor}' in layer '{layer}' has no data in the mapped area. Leave it out.",
            factor=stack.band_names[empty_bands[0]],
            layer=stack.name,
        )
    raise InputError(
        "No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the "
        "factors' coverage and the minimum slope.",
        layer=layer,
        reasons=describe_dropped(dropped),
    )


def _as_points(chosen: ChosenCells, area: Burner, event: Period | None, name: str) -> Points:
    """The landslide points come first, and then each draw of stable points."""
    cells = np.concatenate([chosen.landslide_cells, chosen.stable_cells])
    x, y = area.grid.centres(*np.divmod(cells, area.grid.width))
    positives = len(chosen.landslide_cells)
    stable_draws = np.arange(1, chosen.draws + 1).repeat(chosen.stable_per_draw)
    # Landslides are numbered in the order of their first cells.
    _, first_cell, inverse = np.unique(chosen.landslides, return_index=True, return_inverse=True)
    landslide_ids = first_cell.argsort().argsort()[inverse]
    return Points(
        name,
        x,
        y,
        labels=np.arange(len(cells)) < positives,
        groups=np.concatenate([landslide_ids, np.full(len(chosen.stable_cells), -1)]),
        draws=np.concatenate([np.zeros(positives, np.int64), stable_draws]),
        events=np.full(len(cells), -1),
        event=event,
        mapped_area=simplified_outline(area.shapes, area.grid),
    )


def _verdict(chosen: ChosenCells, dropped: Counter[str], *, every_cell: bool) -> str:
    positives, negatives = len(chosen.landslide_cells), chosen.stable_per_draw
    if every_cell:
        summary = tr(
            "{failed:,} cells of {landslides:,} landslides and {stable:,} stable cells are "
            "sampled. Landslide cells are {share:.2%} of them, as they are on the ground.",
            failed=positives,
            landslides=len(np.unique(chosen.landslides)),
            stable=negatives,
            share=positives / (positives + negatives),
        )
    else:
        summary = tr(
            "{failed:,} landslides are sampled, one cell each, with {stable:,} stable points.",
            failed=positives,
            stable=negatives,
        )
    sentences = [summary]
    if chosen.draws > 1:
        sentences.append(
            tr(
                "The stable points are drawn {count} times, so that the map depends less on "
                "chance.",
                count=chosen.draws,
            )
        )
    if dropped:
        sentences.append(
            tr("The number of landslides left out is {count:,}.", count=dropped.total())
        )
    return " ".join(sentences)
