"""Whether a model has the evidence to answer a scenario."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..learning.factors import Encoder, Factor
from ..learning.model import Model
from ..learning.monotone import never_falls_with
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Source

# But not terrain, drainage, grain, strain, moraine or regeneration.
RAIN = re.compile(
    "(?<!ter)(?<![dg])(?<!st)(?<!mo)rain|precip|storm|piogg|opad|lluvia|pluie|regen(?!er)", re.I
)
MIN_SAMPLES = 10  # of a class
# A later land-cover map may always turn a few cells to a rare class.
STRAY_OF_GROUND, STRAY_OF_CHANGE = 0.01, 0.1
MOST_UNSEEN = 0.5  # of the change of an amount
FEW_BEYOND = 0.01  # of the cells


def refuse_falling_trigger(model: Model, factor: Factor, band: Band) -> None:
    """Refuse to change rain or another trigger if the model maps more of it as safer anywhere."""
    is_trigger = factor.rises or band.role == "trigger" or RAIN.search(factor.name)
    if not is_trigger or never_falls_with(model, factor):
        return
    if factor.rises:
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
    model: Model, factor: Factor, before: Source, after: Source, named: Collection[int], job: Job
) -> None:
    """Refuse to turn ground into a class of which training had under MIN_SAMPLES samples.

    `named` are the codes that the scenario's text sets, which are refused however few cells change.
    """
    (codes,) = Encoder.of([factor], before).codes
    by_class = zip(codes, _samples_by_class(model, factor), strict=True)
    samples = Counter({code: count for own, count in by_class for code in own})

    def count(tile: Window) -> tuple[int, dict[int, int]]:
        old, new = before.read(tile), after.read(tile)
        known = ~np.isnan(new)
        turned, cells = np.unique(new[known & (new != old)], return_counts=True)
        return int(known.sum()), dict(zip(map(int, turned), cells.tolist(), strict=True))

    ground, gains = 0, Counter[int]()
    for cells, turned in scan(count, after.grid, job):
        ground += cells
        gains.update(turned)
    rare = [code for code in named if samples[code] < MIN_SAMPLES]
    gaining = [code for code, _ in gains.most_common() if samples[code] < MIN_SAMPLES]
    allowed = min(STRAY_OF_GROUND * ground, STRAY_OF_CHANGE * gains.total())
    if not rare and sum(gains[code] for code in gaining) > allowed:
        rare = gaining
    if rare:
        band = after.bands[0]
        raise InputError(
            "The scenario turns ground into the class '{label}' of '{factor}', which training "
            "hardly saw: its independent samples come to {count}, and {least} are needed. Merge it "
            "with a like class, or map more of such ground, and train again. Classes with enough "
            "samples: {known}.",
            label=band.label(rare[0]),
            factor=factor.name,
            count=samples[rare[0]],
            least=MIN_SAMPLES,
            known=listed(
                dict.fromkeys(band.label(code) for code in samples if samples[code] >= MIN_SAMPLES)
            ),
        )


def _samples_by_class(model: Model, factor: Factor) -> list[int]:
    """Each landslide counts once, and the stable points together as at most as many.

    Further cells, draws or stable points tell where a class lies, but not how often it fails.
    """
    table, labels, groups, weights = (
        model.training[name] for name in ("table", "labels", "groups", "weights")
    )
    stable = weights * ~labels
    stable *= min(1, len(np.unique(groups[labels])) / stable.sum())
    members = (table[:, model.columns.index(column)] > 0 for column in factor.columns)
    return [len(np.unique(groups[own & labels])) + round(stable[own].sum()) for own in members]


def refuse_extrapolation(
    model: Model, factor: Factor, before: Source, after: Source, job: Job
) -> None:
    """Refuse a change of an amount that lies mostly beyond its training range; warn of a lesser.

    Trees are level out there, so the map would be that of a far milder scenario.
    """
    column = model.training["table"][:, model.columns.index(factor.name)]
    low, high = column.min(), column.max()

    def add_up(tile: Window) -> NDArray[np.float64]:
        old, new = (each.read(tile).astype(np.float64) for each in (before, after))
        was_out, is_out = (np.abs(values - values.clip(low, high)) for values in (old, new))
        return np.array(
            [
                np.nansum(np.abs(new - old)),
                np.nansum((is_out - was_out).clip(0)),
                np.count_nonzero(is_out > 0),
                np.count_nonzero(~np.isnan(new)),
            ]
        )

    change, unseen, beyond, cells = np.sum(list(scan(add_up, after.grid, job)), axis=0)
    if unseen > MOST_UNSEEN * change:
        raise InputError(
            "Of the scenario's change to '{factor}', {share:.0%} lies outside the {low:.4g} to "
            "{high:.4g} that the model was trained on, so the map would not show it. Check the "
            "unit, make a smaller change, or train on an event that reached such values.",
            factor=factor.name,
            share=unseen / change,
            low=low,
            high=high,
        )
    if beyond > FEW_BEYOND * cells:
        job.warn(
            "In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} "
            "that the model was trained on. It cannot know what happens there, and a model of "
            "trees shows no more than at that limit.",
            share=beyond / cells,
            factor=factor.name,
            low=low,
            high=high,
        )
