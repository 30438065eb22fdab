"""Whether a factor peaks at each landslide, against closed rings of the ground around it.

A cause goes on beyond a landslide in some direction: along the slope, the stream, the road or the
outcrop. Only what was made from the landslide, or shows its scar, falls away on every side.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

Form = Literal["higher", "lower", "apart"]

RADII = (2, 3, 4, 6, 8, 12, 17, 24, 34, 48, 68, 96)  # cells
MOST_EXAMINED = 256
WIDE_RADIUS, MOST_WIDE = 24, 64  # wider rings are long, so fewer landslides get them
LONELIEST = (16, 32, 64, 128, MOST_EXAMINED)  # landslides that are counted together
KNOWN_RING = 0.7  # the share of a ring that must have data
FILL_SHARE, FEWEST_FILLS = 0.2, 4  # of the landslides; an amount that so many share is a class
MOST_SHIFT = 4.5  # cells, by which a copy of the inventory may have been moved
LEAST_SHIFTED, SHIFT_DEVIATIONS = 0.6, 4.0  # standard scores: of the factor, and of its mean
LUCKY_PEAKS = 7  # so few clusters may each lie on a peak of a cause
DEVIATIONS = 2.5  # below the share of peaks, for its confidence bound


@dataclass(frozen=True)
class PeakRule:
    prominence: float
    """How far a peak clears all of a ring, as a share of its height above the ring's median."""
    rings: int
    """How many rings it must clear."""
    share: float
    """Of the landslides; no cause peaks at more."""
    radius: int = 0
    """Of the smallest ring that counts."""


# A noisy image of the scars has low peaks at most landslides. A factor that was made from a part of
# the inventory has tall ones at some.
RULES = (PeakRule(0.5, 1, 0.45), PeakRule(0.6, 3, 0.17))
# Another mapper's points stray by some cells, so the highest cell near each landslide is tried too.
STRAY, STRAY_RULE = 3.7, PeakRule(0.55, 1, 0.5, radius=6)


@dataclass(frozen=True)
class Peaks:
    form: Form
    """'apart' is a class, or a fill value, that the ring lacks."""
    count: int
    examined: int
    rule: PeakRule

    @property
    def strength(self) -> float:
        """Wilson's lower bound of the share of peaks, over the share that the rule allows."""
        square = DEVIATIONS**2
        spread = math.sqrt(self.count * (1 - self.count / max(self.examined, 1)) + square / 4)
        least = (self.count + square / 2 - DEVIATIONS * spread) / (self.examined + square)
        return min(least / self.rule.share, self.count / LUCKY_PEAKS)


@dataclass(frozen=True)
class Rings:
    """Rings around the loneliest landslides, whose peaks no neighbour hides."""

    centres: NDArray[np.int64]
    """Rows of row and column, the loneliest first."""
    owners: list[NDArray[np.intp]]
    """For each radius, the centres that have a ring of it."""

    @classmethod
    def around(cls, landslides: NDArray[np.int64]) -> Rings:
        """`landslides` has the row and column of one cell of each."""
        isolation = KDTree(landslides).query(landslides, [2])[0][:, 0]
        centres = landslides[np.argsort(-isolation, kind="stable")[:MOST_EXAMINED]]
        gaps = np.hypot(*(centres[:, None] - centres).T)
        # A ring stops short of the earlier centres, so that a cluster's one peak counts once.
        room = np.where(np.tri(len(centres), k=-1, dtype=bool), gaps, np.inf).min(axis=1)
        owners = [
            np.flatnonzero(room[: MOST_WIDE if radius > WIDE_RADIUS else None] > radius)
            for radius in RADII
        ]
        return cls(centres, owners)

    @property
    def cells(self) -> NDArray[np.int64]:
        """The cells whose values `peaks` needs."""
        rings = [
            (self.centres[owners, None] + offsets).reshape(-1, 2)
            for owners, offsets in zip(self.owners, RING_OFFSETS, strict=True)
        ]
        return np.vstack([(self.centres[:, None] + NEARBY).reshape(-1, 2), *rings])

    def peaks(self, values: NDArray, categorical: bool) -> Peaks:
        """The strongest finding in one factor's values at `cells`."""
        nearby = self._nearby(values)
        at_centres, rims = nearby[:, 0], self._rims(values[nearby.size :], nearby[:, 0])
        alike = (at_centres[:, None] == at_centres).sum(axis=1)
        is_class = categorical | (alike >= max(FEWEST_FILLS, FILL_SHARE * len(alike)))
        trials: list[tuple[Form, NDArray, Sequence[PeakRule]]] = [
            ("apart", rims.lacking * is_class, RULES)
        ]
        if not categorical:
            close = nearby[:, np.hypot(*NEARBY.T) <= STRAY]
            highest, lowest = np.fmax.reduce(close, axis=1), np.fmin.reduce(close, axis=1)
            trials += [
                ("higher", _prominence(at_centres, rims.highest, rims.median), RULES),
                ("lower", _prominence(-at_centres, -rims.lowest, -rims.median), RULES),
                ("higher", _prominence(highest, rims.highest, rims.median), [STRAY_RULE]),
                ("lower", _prominence(-lowest, -rims.lowest, -rims.median), [STRAY_RULE]),
            ]
        found = []
        for form, prominence, rules in trials:
            for rule in rules:
                cleared = prominence[np.array(RADII) >= rule.radius] > rule.prominence
                is_peak = (cleared.sum(axis=0) >= rule.rings)[~np.isnan(at_centres)]
                found += [
                    Peaks(form, int(is_peak[:most].sum()), len(is_peak[:most]), rule)
                    for most in LONELIEST
                ]
        return max(found, key=lambda peaks: peaks.strength)

    def shift(self, values: NDArray) -> NDArray[np.int64] | None:
        """The rows and columns from the landslides to a factor's peaks, if they lie to one side."""
        nearby = self._nearby(values)
        nearby = nearby[np.isfinite(nearby).all(axis=1)].astype(np.float64)
        nearby = nearby[np.ptp(nearby, axis=1) > 0]
        if not len(nearby):
            return None
        scores = (nearby - nearby.mean(axis=1, keepdims=True)) / nearby.std(axis=1, keepdims=True)
        typical = np.abs(scores.mean(axis=0))
        # The rim is left out, since it is as extreme as the tip.
        best = np.argmax(typical * (np.hypot(*NEARBY.T) <= MOST_SHIFT))
        clear = typical[best] > max(LEAST_SHIFTED, SHIFT_DEVIATIONS / math.sqrt(len(nearby)))
        return NEARBY[best] if best and clear else None

    def _nearby(self, values: NDArray) -> NDArray:
        return values[: len(self.centres) * len(NEARBY)].reshape(-1, len(NEARBY))

    def _rims(self, values: NDArray, at_centres: NDArray) -> _Rims:
        summary, start = np.full((3, len(RADII), len(self.centres)), np.nan), 0
        lacking = np.zeros(summary.shape[1:])
        for step, (owners, offsets) in enumerate(zip(self.owners, RING_OFFSETS, strict=True)):
            end = start + len(owners) * len(offsets)
            ring, start = np.sort(values[start:end].reshape(-1, len(offsets)), axis=1), end
            known = (~np.isnan(ring)).sum(axis=1)
            closed = known >= KNOWN_RING * len(offsets)
            levels = ring[np.arange(len(ring)), [0 * known, known // 2, known - 1]]
            summary[:, step, owners] = np.where(closed, levels, np.nan)
            lacking[step, owners] = closed & (ring != at_centres[owners, None]).all(axis=1)
        return _Rims(summary[0], summary[1], summary[2], lacking)


@dataclass(frozen=True)
class _Rims:
    """A factor on the rings, as radii x centres; NaN where a ring is missing or open."""

    lowest: NDArray
    median: NDArray
    highest: NDArray
    lacking: NDArray
    """1 where a ring lacks its centre's value."""


def _prominence(top: NDArray, rim: NDArray, median: NDArray) -> NDArray:
    with np.errstate(all="ignore"):
        return np.where(top > rim, (top - rim) / (top - median), 0)


def _disc(radius: float) -> NDArray[np.int64]:
    """Offsets of its cells, from the centre outward."""
    reach = int(radius)
    offsets = np.indices((2 * reach + 1,) * 2).reshape(2, -1).T - reach
    distances = np.hypot(*offsets.T)
    return offsets[np.argsort(distances, kind="stable")[: (distances <= radius).sum()]]


def _ring(radius: int) -> NDArray[np.int64]:
    """Offsets of the cells that touch a disc, even at a corner, so that no line slips through."""
    offsets = np.indices((2 * radius + 1,) * 2).reshape(2, -1).T - radius
    inside = np.hypot(*offsets.T) < radius - 0.5
    touching = np.hypot(*(np.abs(offsets) - 1).clip(0).T) < radius - 0.5
    return offsets[touching & ~inside]


RING_OFFSETS = [_ring(radius) for radius in RADII]
NEARBY = _disc(MOST_SHIFT + 1)
