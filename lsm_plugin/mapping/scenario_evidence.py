"""Refusing a scenario that the model's training samples give no evidence for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from ..core.arrays import Doubles, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import quote_names
from ..learning.factors import Encoder, Factor
from ..learning.model import Model
from ..learning.monotone import never_falls_with
from ..raster.bands import Band
from ..raster.runner import scan_tiles
from ..raster.source import Source
from ..raster.window import Window

# Rain in several languages, but not terrain, drainage, grain, strain, moraine or regeneration.
RAIN_NAME = re.compile(
    "(?<!ter)(?<![dg])(?<!st)(?<!mo)rain|precip|storm|piogg|opad|lluvia|pluie|regen(?!er)", re.I
)
MIN_CLASS_SAMPLES = 10
# A later land-cover map may always turn a few stray cells into a rare class.
MAX_STRAY_SHARE_OF_MAP, MAX_STRAY_SHARE_OF_CHANGE = 0.01, 0.1
MAX_CHANGE_OUT_OF_RANGE = 0.5  # as a share of the summed change; more is refused
MAX_CELLS_OUT_OF_RANGE = 0.01  # as a share of the cells; more brings a warning


class ChangedFactor(NamedTuple):
    """One of a model's factors, with its band before and after a scenario's changes."""

    factor: Factor
    before: Source
    after: Source


def refuse_falling_trigger(model: Model, factor: Factor, band: Band) -> None:
    """Refuse to change rain or another trigger if the model maps more of it as safer anywhere."""
    is_trigger = factor.is_monotone or band.role == "trigger" or RAIN_NAME.search(factor.name)
    if not is_trigger or never_falls_with(model, factor):
        return
    if factor.is_monotone:
        raise InputError(
            "In this model, more of the trigger '{factor}' makes some ground safer, so it cannot "
            "map a change of it. An earlier release allowed that. Train again.",
            factor=factor.name,
        )
    raise InputError(
        "'{factor}' was not trained as a trigger, and in this model more of it makes some ground "
        "safer. Stack it under 'Triggers' (TRIGGERS), and train again.",
        factor=factor.name,
    )


def refuse_rare_classes(
    model: Model, changed: ChangedFactor, named_codes: Collection[int], job: Job
) -> None:
    """Refuse to turn ground into a class of which training had under MIN_CLASS_SAMPLES samples.

    `named_codes` are those that the scenario's text sets. They are refused however few cells
    change, while a replacement layer may bring a rare class to a few stray cells.
    """
    factor, before, after = changed
    (class_codes,) = Encoder.of([factor], before).codes
    by_class = zip(class_codes, _independent_samples(model, factor), strict=True)
    samples = Counter({code: count for codes, count in by_class for code in codes})

    def count_tile(tile: Window) -> tuple[int, dict[int, int]]:
        old, new = before.read(tile), after.read(tile)
        has_class = ~np.isnan(new)
        codes, cells = np.unique(new[has_class & (new != old)], return_counts=True)
        return int(has_class.sum()), dict(zip(map(int, codes), cells.tolist(), strict=True))

    map_cells, cells_gained = 0, Counter[int]()
    for tile_cells, tile_gains in scan_tiles(count_tile, after.grid, job):
        map_cells += tile_cells
        cells_gained.update(tile_gains)
    refused = [code for code in named_codes if samples[code] < MIN_CLASS_SAMPLES]
    rare = [code for code, _ in cells_gained.most_common() if samples[code] < MIN_CLASS_SAMPLES]
    strays_allowed = min(
        MAX_STRAY_SHARE_OF_MAP * map_cells, MAX_STRAY_SHARE_OF_CHANGE * cells_gained.total()
    )
    if not refused and sum(cells_gained[code] for code in rare) > strays_allowed:
        refused = rare
    if refused:
        band = after.bands[0]
        common = [code for code in samples if samples[code] >= MIN_CLASS_SAMPLES]
        raise InputError(
            "The scenario turns ground into the class '{label}' of '{factor}', which training "
            "hardly saw: its independent samples come to {count}, and {least} are needed. Merge it "
            "with a like class, or map more of such ground, and train again. Classes with enough "
            "samples: {known}.",
            label=band.label(refused[0]),
            factor=factor.name,
            count=samples[refused[0]],
            least=MIN_CLASS_SAMPLES,
            known=quote_names(dict.fromkeys(map(band.label, common))),
        )


def _independent_samples(model: Model, factor: Factor) -> list[int]:
    """Count each class's samples: each landslide once, and the stable points as at most as many.

    Further cells, draws or stable points tell where a class lies, but not how often it fails.
    """
    training = model.training

    def landslides_among(rows: Mask) -> int:
        return len(np.unique(training.groups[rows & training.labels]))

    stable_weights = training.weights * ~training.labels
    stable_weights *= min(1, landslides_among(training.labels) / stable_weights.sum())
    classes = (model.training_values(column) > 0 for column in factor.columns)
    return [landslides_among(rows) + round(stable_weights[rows].sum()) for rows in classes]


def refuse_extrapolation(model: Model, changed: ChangedFactor, job: Job) -> None:
    """Refuse a change that lies mostly beyond the factor's training range, and warn of a lesser.

    Trees are level out there, so the map would be that of a far milder scenario.
    """
    factor, before, after = changed
    trained = model.training_values(factor.name)
    low, high = trained.min(), trained.max()

    def sum_tile(tile: Window) -> Doubles:
        old, new = (source.read(tile).astype(np.float64) for source in (before, after))
        old_excess, new_excess = (np.abs(values - values.clip(low, high)) for values in (old, new))
        return np.array(
            [
                np.nansum(np.abs(new - old)),
                np.nansum((new_excess - old_excess).clip(0)),
                np.count_nonzero(new_excess > 0),
                np.count_nonzero(~np.isnan(new)),
            ]
        )

    sums = np.sum(list(scan_tiles(sum_tile, after.grid, job)), axis=0)
    change, change_out_of_range, cells_out_of_range, cells = sums
    if change_out_of_range > MAX_CHANGE_OUT_OF_RANGE * change:
        raise InputError(
            "Of the scenario's change to '{factor}', {share:.0%} lies outside the {low:.4g} to "
            "{high:.4g} that the model was trained on, so the map would not show it. Check the "
            "unit, make a smaller change, or train on an event that reached such values.",
            factor=factor.name,
            share=change_out_of_range / change,
            low=low,
            high=high,
        )
    if cells_out_of_range > MAX_CELLS_OUT_OF_RANGE * cells:
        job.warn(
            "In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} "
            "that the model was trained on. The model cannot know what happens there, and a model "
            "of trees maps those cells as if they were at that limit.",
            share=cells_out_of_range / cells,
            factor=factor.name,
            low=low,
            high=high,
        )
