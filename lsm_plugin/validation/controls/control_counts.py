"""One pass that counts cells in every way that the controls on the lift need."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Bytes
from ...core.job import Job
from ...mapping.codes import read_codes
from ...raster.classes import CLASSES, HIGH
from ...raster.grid import Window
from ...raster.runner import scan
from ...raster.source import NO_CODE, Source, Values
from ...sampling.eligibility import EligibilityMask, slope_band
from ..footprint_overlay import FootprintOverlay
from ..overlap import Counted, Counts, Part, Tally
from ..threshold import Threshold

MASK_SLOPES = (5.0, 10.0)
STRATA = 50  # of slope; five make a decile
SAMPLED_CELLS = 400_000
SLOPE_STEPS = 100  # to a degree, for medians
SLOPE_BINS = 90 * SLOPE_STEPS + 1
# Each with the sign under which it is commonly held to favour landslides.
TERRAIN = {"slope": 1, "tri": 1, "twi": 1, "plan_curvature": -1}


@dataclass(frozen=True)
class Terrain:
    """Two maps that know only the terrain, and flag as much ground as the map under test."""

    factors: Source
    """Slope first."""
    weights: Values
    cuts: Values
    """The least slope, and the least weighted sum, that is flagged."""
    strata: Values

    @classmethod
    def of(cls, stack: Source, trial: FootprintOverlay, job: Job) -> Terrain:
        slope_band(stack)
        found = {
            index: sign for name, sign in TERRAIN.items() if (index := stack.find(name)) is not None
        }
        factors = stack.pick(list(found))
        step = math.ceil(math.sqrt(sum(trial.headline.cells_by_class) / SAMPLED_CELLS))

        def thin(tile: Window) -> Values:
            lattice = (
                ...,
                slice(-tile.row % step, None, step),
                slice(-tile.column % step, None, step),
            )
            values = factors.read(tile)[lattice][:, trial.read(tile)[2][lattice]]
            return values[:, ~np.isnan(values).any(axis=0)]

        sample = np.hstack(list(scan(thin, stack.grid, job, bands=len(found) + 2)))
        sample = sample if sample.size else np.zeros((len(found), 1), np.float32)
        spread = np.sort(sample).std(axis=1, dtype=np.float64)
        weights = (list(found.values()) / np.where(spread > 0, spread, np.inf)).astype(np.float32)
        scores = [sample[0], _weighted(weights, sample)]
        cuts = np.quantile(scores, 1 - trial.headline.base_rate, axis=1, method="higher")
        strata = np.quantile(sample[0], np.arange(1, STRATA) / STRATA, method="higher")
        return cls(factors, weights, cuts, strata)


def _weighted(weights: Values, values: Values) -> Values:
    return sum(
        (w * layer for w, layer in zip(weights[1:], values[1:], strict=True)),
        weights[0] * values[0],
    )


@dataclass(frozen=True)
class Census:
    sweep: list[tuple[Counted, Counted]]
    """For each threshold: raw and masked."""
    masks: list[Counted]
    """For each of MASK_SLOPES."""
    baselines: Counts
    """Squares x (slope, composite) x flagged x disturbed."""
    strata: Counts
    """Squares x stratum x high x disturbed."""
    slopes: Counts
    """Class x disturbed x SLOPE_BINS."""
    outside: float
    """The share of the map that lies outside the domain."""


def take_census(
    trial: FootprintOverlay,
    change: Source,
    stack: Source,
    cover: EligibilityMask,
    terrain: Terrain,
    thresholds: Sequence[Threshold],
    job: Job,
) -> Census:
    """`cover` is the rule's land cover alone."""
    wide, close = trial.raw_counted.squares, trial.counted.squares
    steps = len(thresholds) + 1
    tallies = [
        Tally(wide, steps, CLASSES),
        Tally(close, steps, CLASSES),
        Tally(wide, len(MASK_SLOPES) + 1, CLASSES, 2),
        Tally(close, 2, 2, 2),
        Tally(close, STRATA, 2, 2),
    ]
    ascending = sorted(thresholds, key=lambda each: (each.value, each.above))
    landcover = stack.pick(cover.bands) if cover.bands else None
    # Slopes are compared in hundredths of a degree, so that one look-up finds the stratum.
    stratum = np.searchsorted(_bins(terrain.strata), np.arange(SLOPE_BINS), "right").astype(
        np.uint8
    )

    def count(tile: Window) -> tuple[list[Part | None], Counts, Counts]:
        classes, seen, counts = trial.read(tile)
        mapped, values, ground = (
            classes != NO_CODE,
            change.read(tile)[0],
            terrain.factors.read(tile),
        )
        observed, slope, index = mapped & (seen != NO_CODE), ground[0], classes - np.uint8(1)
        step = _sum(each.passed_by(values) == each.above for each in ascending)
        level = _sum(slope >= np.float32(least) for least in MASK_SLOPES)
        ruled = read_codes(trial.domain, tile, 1) if trial.domain else np.ones_like(seen)
        judged = ruled != NO_CODE
        level *= judged
        if landcover:
            kinds = landcover.read(tile)
            level *= cover.keeps_classes(kinds) & ~np.isnan(kinds[0])
        score = _weighted(terrain.weights, ground)
        sloped, bins = counts & ~np.isnan(score), _bins(slope)
        keys = [
            (observed, step * CLASSES + index),
            (counts, step * CLASSES + index),
            (observed, (level * CLASSES + index) * 2 + seen),
            (
                sloped,
                _sum([slope >= terrain.cuts[0]]) * 4 + _sum([score >= terrain.cuts[1]]) * 2 + seen,
            ),
            (sloped, stratum[bins] * 4 + _sum([classes >= HIGH]) * 2 + seen),
        ]
        parts = [
            tally.part(tile, key | (kept.view(np.uint8) - np.uint8(1)))
            for tally, (kept, key) in zip(tallies, keys, strict=True)
        ]
        kind = (index * 2 + seen)[sloped].astype(np.int32)
        slopes = np.bincount(kind * SLOPE_BINS + bins[sloped], minlength=2 * CLASSES * SLOPE_BINS)
        return (
            parts,
            slopes,
            np.array([np.count_nonzero(mapped & each) for each in (ruled == 1, judged)]),
        )

    slopes, cells = np.zeros(2 * CLASSES * SLOPE_BINS, np.int64), np.zeros(2, np.int64)
    for parts, more_slopes, more_cells in scan(count, change.grid, job, bands=8):
        for tally, part in zip(tallies, parts, strict=True):
            tally.add(part)
        slopes, cells = slopes + more_slopes, cells + more_cells

    def swept(tally: Tally, like: Counted, threshold: Threshold) -> Counted:
        below = np.arange(steps) <= ascending.index(threshold)
        sides = [tally.counts[:, :, below == (flag != threshold.above)].sum(2) for flag in (0, 1)]
        return replace(like, counts=np.stack(sides, axis=-1))

    both = tallies[3].counts
    return Census(
        [
            (swept(tallies[0], trial.raw_counted, each), swept(tallies[1], trial.counted, each))
            for each in thresholds
        ],
        [Counted(wide, tallies[2].counts[:, :, n + 1 :].sum(2)) for n in range(len(MASK_SLOPES))],
        np.stack([both.sum(axis=3), both.sum(axis=2)], axis=2),
        tallies[4].counts,
        slopes.reshape(CLASSES, 2, SLOPE_BINS),
        float(1 - cells[0] / cells[1]),
    )


def _sum(conditions: Iterable[NDArray[np.bool_]]) -> Bytes:
    return functools.reduce(np.add, (each.view(np.uint8) for each in conditions))


def _bins(slope: Values) -> NDArray[np.int32]:
    return (np.fmin(np.fmax(slope, 0), 90) * SLOPE_STEPS + 0.5).astype(np.int32)
