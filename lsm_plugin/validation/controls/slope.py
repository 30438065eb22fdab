"""Is the lift anything more than slope?"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Doubles
from ...core.language import tr
from ...raster.classes import CLASS_NAMES
from ..bootstrap import Bootstrap, lifts
from ..footprint_overlay import FootprintOverlay
from ..local import finite
from ..measure import CELLS_FOR_A_BLOCK_LIFT
from ..overlap import Counts
from .check import Check, not_made, shown, with_interval
from .control_counts import SLOPE_STEPS, STRATA, Census, Terrain

DECILES = 10
SLOPE_BIAS = 5.0  # degrees


@dataclass(frozen=True)
class Decile:
    up_to: float | None
    cells: int
    disturbed: int
    base_rate: float | None
    lift: float | None


def baseline_checks(
    trial: FootprintOverlay, bootstrap: Bootstrap, census: Census, terrain: Terrain
) -> dict[str, Check]:
    titles = {
        "slope_only": tr("A map of slope alone, flagging as much ground"),
        "terrain_composite": tr(
            "A composite of {factors}, flagging as much ground",
            factors=", ".join(terrain.factors.names),
        ),
    }
    checks = {}
    for index, (key, title) in enumerate(titles.items()):
        theirs = _fields(census.baselines[:, :, index])
        own = _fields(census.strata.sum(axis=2))
        gain = bootstrap.estimate(lambda f: lifts(f[0]) - lifts(f[1]), np.array([own, theirs]))
        if gain is None:
            checks[key] = not_made(title, tr("the terrain factors do not vary, or have no data"))
            continue
        value = float(lifts(theirs.sum(axis=(1, 2))))
        if gain.low > 0:
            verdict = tr("The map does better, by {gain}.", gain=with_interval(gain))
        elif gain.high < 0:
            verdict = tr("The map does worse, by {gain}.", gain=with_interval(gain))
        else:
            verdict = tr("The map does no better: {gain}.", gain=with_interval(gain))
        checks[key] = Check(title, shown(value), verdict, gain.low > 0, value)
    return checks


def within_deciles(bootstrap: Bootstrap, census: Census) -> Check:
    """Observed over expected, each summed.

    Slope still varies inside a decile, so the verdict must also hold in five times finer strata.
    """
    title = tr("Lift within slope deciles")
    coarse, fine = (
        bootstrap.estimate(_observed_over_expected, np.moveaxis(_fields(counts), -1, 1))
        for counts in (_by_decile(census.strata), census.strata)
    )
    if coarse is None or fine is None:
        return not_made(title, tr("the terrain factors do not vary, or have no data"))
    holds = min(coarse.low, fine.low) > 1
    verdict = (
        tr("The map has skill beyond slope.") if holds else tr("No skill beyond slope is shown.")
    )
    return Check(
        title, with_interval(replace(coarse, low=max(0, coarse.low))), verdict, holds, coarse.value
    )


def deciles(census: Census, terrain: Terrain) -> list[Decile]:
    fields = _fields(_by_decile(census.strata).sum(axis=(0, 1)))
    tops = [*terrain.strata[STRATA // DECILES - 1 :: STRATA // DECILES].tolist(), None]
    return [
        Decile(
            top, int(own[0]), int(own[2]), own[1] / own[0] if own[0] else None, finite(lifts(own))
        )
        for top, own in zip(tops, fields.T, strict=True)
    ]


def slope_bias_checks(census: Census) -> dict[str, Check]:
    titles = (
        tr("Median slope of the footprint, and of the domain"),
        tr("The same difference within each class"),
    )
    footprint, ground = _medians(census.slopes.sum(axis=0))
    if footprint is None or ground is None:
        reason = tr("too few disturbed cells have a slope")
        return {
            "footprint_slope": not_made(titles[0], reason),
            "slope_within_classes": not_made(titles[1], reason),
        }
    gaps = [
        None if hit is None else hit - (whole or 0) for hit, whole in map(_medians, census.slopes)
    ]
    widest = max((gap for gap in gaps if gap is not None), key=abs, default=0.0)
    neutral, even = abs(footprint - ground) <= SLOPE_BIAS, abs(widest) <= SLOPE_BIAS
    return {
        "footprint_slope": Check(
            titles[0],
            f"{footprint:.1f}°, {ground:.1f}°",
            tr("The footprint is not just the steeper or the gentler ground.")
            if neutral
            else tr("The footprint leans by slope, so read the lift within slope deciles."),
            neutral,
            footprint - ground,
        ),
        "slope_within_classes": Check(
            titles[1],
            ", ".join(
                f"{tr(name)} {shown(gap, '+.1f')}°"
                for name, gap in zip(CLASS_NAMES, gaps, strict=True)
                if gap is not None
            ),
            tr("No class hides a bias in slope.")
            if even
            else tr("Within a class, slope still tells disturbed ground from the rest."),
            even,
            widest,
        ),
    }


def _medians(counts: Counts) -> list[float | None]:
    """Of the disturbed cells and of all cells, from disturbed x slope."""
    return [
        float(np.searchsorted(np.cumsum(each), each.sum() / 2) / SLOPE_STEPS)
        if each.sum() >= CELLS_FOR_A_BLOCK_LIFT
        else None
        for each in (counts[1], counts.sum(axis=0))
    ]


def _fields(counts: Counts) -> Doubles:
    """The four fields of a lift, from last axes of flagged x disturbed."""
    cells = counts[..., 0] + counts[..., 1]
    fields = [cells.sum(axis=-1), cells[..., 1], counts[..., 1].sum(axis=-1), counts[..., 1, 1]]
    return np.array(fields, np.float64)


def _by_decile(strata: Counts) -> Counts:
    return strata.reshape(*strata.shape[:2], DECILES, -1, 2, 2).sum(axis=3)


def _observed_over_expected(fields: NDArray) -> Doubles:
    cells, high, disturbed, caught = fields
    return caught.sum(axis=0) / (disturbed * high / np.maximum(cells, 1)).sum(axis=0)
