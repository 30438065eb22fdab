"""Does the lift outlast other thresholds, masks and blocks?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core import choices
from ...core.language import tr
from ...sampling.eligibility import EligibilityMask
from ..bootstrap import lift_fields, lifts
from ..footprint_overlay import FootprintOverlay
from ..measure import Lift, measure_lift
from ..overlap import Counted
from ..threshold import Threshold
from .check import Check, not_made, shown
from .control_counts import MASK_SLOPES, Census

LOSSES, UNCLEAR, GAINS = (0.30, 0.25, 0.20, 0.15, 0.10), (0.05, 0.0), (0.05, 0.10)
RADAR_SCORES = (0.7, 0.6, 0.5, 0.4, 0.3)
FEWEST_FOR_A_NULL = 30  # cells


@dataclass(frozen=True)
class Variant:
    name: str
    found: Lift


@dataclass(frozen=True)
class Swept:
    threshold: float
    above: bool
    regime: str
    """disturbance, unclear, or null: change the other way, which no landslide causes."""
    raw: Lift
    masked: Lift


def sweep_of(threshold: Threshold, radar: bool) -> dict[Threshold, str]:
    """The paper's thresholds, in the layer's direction and units, each with its regime."""
    if radar:
        size = threshold.value / choices.RADAR_THRESHOLD if threshold.value >= 1 else 1
        return {Threshold(size * score, threshold.above): "disturbance" for score in RADAR_SCORES}
    usual = not threshold.value or UNCLEAR[0] <= abs(threshold.value) <= LOSSES[0]
    size = 1 if usual else abs(threshold.value / choices.CHANGE_THRESHOLD)
    size *= 1 if threshold.above else -1
    return {
        Threshold(sign * size * step + 0.0, threshold.above == (sign > 0)): regime
        for steps, sign, regime in (
            (LOSSES, 1, "disturbance"),
            (UNCLEAR, 1, "unclear"),
            (GAINS, -1, "null"),
        )
        for step in steps
    }


def swept_lifts(
    trial: FootprintOverlay, census: Census, sweep: dict[Threshold, str]
) -> list[Swept]:
    return [
        Swept(threshold.value, threshold.above, regime, *(_lift(each, trial) for each in pair))
        for (threshold, regime), pair in zip(sweep.items(), census.sweep, strict=True)
    ]


def mask_lifts(trial: FootprintOverlay, census: Census, cover: EligibilityMask) -> list[Variant]:
    return [
        Variant(replace(cover, min_slope=least, slope=0).describe(), _lift(counted, trial))
        for least, counted in zip(MASK_SLOPES, census.masks, strict=True)
    ]


def block_size_lifts(trial: FootprintOverlay) -> list[Variant]:
    """Half, once and twice the headline's."""
    if not (bootstrap := trial.bootstrap):
        return []
    sides = sorted({max(1, bootstrap.side // 2), bootstrap.side, 2 * bootstrap.side})
    return [
        Variant(f"{metres:.0f} m", _lift(trial.counted, trial, metres))
        for metres in (side * trial.counted.squares.metres for side in sides)
    ]


def _lift(counted: Counted, trial: FootprintOverlay, block_metres: float = 0) -> Lift:
    settings = replace(trial.settings, block_metres=block_metres or trial.settings.block_metres)
    return replace(measure_lift(counted, settings)[0], resampled=[])


def steady(title: str, found: Sequence[Lift]) -> Check:
    """Whether the map is better than chance under every variant that gives an answer."""
    answers = [each for each in found if each.outcome != "inconclusive"]
    result = ", ".join(shown(each.lift) for each in found) or "–"
    if not answers:
        return Check(title, result, tr("Inconclusive under every one."))
    better = sum(each.outcome == "better" for each in answers)
    verdict = tr("Better than chance under {better} of {count}.", better=better, count=len(found))
    if len(answers) < len(found):
        verdict += " " + tr("Inconclusive under {count}.", count=len(found) - len(answers))
    least = min(each.lift or 0 for each in answers)
    holds = None if better == len(answers) <= len(found) / 2 else better == len(answers)
    return Check(title, result, verdict, holds, least)


def over_null(trial: FootprintOverlay, census: Census, swept: Sequence[Swept]) -> Check:
    """The lift over the highest that vegetation gain reaches, which is phenology alone."""
    title = tr("Lift over the vegetation-gain null")
    if all(each.regime != "null" for each in swept):
        return not_made(title, tr("a radar score has no opposite"))
    nulls = [
        (each.masked.lift, pair[1])
        for each, pair in zip(swept, census.sweep, strict=True)
        if each.regime == "null"
        and each.masked.lift
        and each.masked.outcome != "inconclusive"
        and sum(each.masked.disturbed_by_class) >= FEWEST_FOR_A_NULL
    ]
    if not nulls or not trial.bootstrap:
        return not_made(title, tr("too few places changed the other way"))
    null, counted = max(nulls, key=lambda pair: pair[0])
    fields = np.array([trial.fields, lift_fields(counted.counts)])
    ratio = trial.bootstrap.estimate(lambda both: lifts(both[0]) / lifts(both[1]), fields)
    if ratio is None:
        return not_made(title, tr("too few places changed the other way"))
    holds = ratio.low > 1 and trial.headline.outcome == "better"
    return Check(
        title,
        f"{trial.headline.lift:.2f} / {null:.2f} = {ratio.value:.2f} [{max(0, ratio.low):.2f}, "
        f"{ratio.high:.2f}]",
        tr("The lift is more than seasonal change would give.")
        if holds
        else tr("Seasonal change alone could give this lift."),
        holds,
        ratio.value,
    )
