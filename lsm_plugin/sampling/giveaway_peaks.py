"""Whether a factor peaks at each landslide, against closed rings of the ground around it.

A cause goes on beyond a landslide in some direction: along the slope, the stream, the road or the
outcrop. Only what was made from the landslide, or shows its scar, falls away on every side.
"""

from __future__ import annotations

import math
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


# A noisy image of the scars has low peaks at most landslides. A factor that was made from a part of
# the inventory has tall ones at some.
RULES = (PeakRule(0.5, 1, 0.45), PeakRule(0.6, 3, 0.17))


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
        return np.vstack([self.centres, *rings])

    def peaks(self, values: NDArray, categorical: bool) -> Peaks:
        """The strongest finding in one factor's values at `cells`."""
        known = ~np.isnan(values[: len(self.centres)])
        found = []
        for form, prominence in self._prominences(values, categorical).items():
            for rule in RULES:
                is_peak = (prominence[:, known] > rule.prominence).sum(axis=0) >= rule.rings
                found += [
                    Peaks(form, int(is_peak[:most].sum()), len(is_peak[:most]), rule)
                    for most in LONELIEST
                ]
        return max(found, key=lambda peaks: peaks.strength)

    def _prominences(self, values: NDArray, categorical: bool) -> dict[Form, NDArray]:
        """Radii x centres, for each form of peak."""
        start = len(self.centres)
        at_centres = values[:start]
        alike = (at_centres[:, None] == at_centres).sum(axis=1)
        is_class = categorical | (alike >= max(FEWEST_FILLS, FILL_SHARE * start))
        higher, lower, apart = np.zeros((3, len(RADII), start))
        for step, (owners, offsets) in enumerate(zip(self.owners, RING_OFFSETS, strict=True)):
            end = start + len(owners) * len(offsets)
            ring, start = np.sort(values[start:end].reshape(-1, len(offsets)), axis=1), end
            centre, known = at_centres[owners], (~np.isnan(ring)).sum(axis=1)
            closed = known >= KNOWN_RING * len(offsets)
            median, highest = ring[np.arange(len(ring)), [known // 2, known - 1]]
            with np.errstate(all="ignore"):
                for prominence, rim, beyond in (
                    (higher, highest, centre > highest),
                    (lower, ring[:, 0], centre < ring[:, 0]),
                ):
                    share = (centre - rim) / (centre - median)
                    prominence[step, owners] = np.where(closed & beyond, share, 0)
            apart[step, owners] = closed & is_class[owners] & (ring != centre[:, None]).all(axis=1)
        return (
            {"apart": apart} if categorical else {"higher": higher, "lower": lower, "apart": apart}
        )


def _ring(radius: int) -> NDArray[np.int64]:
    """Offsets of the cells that touch a disc, even at a corner, so that no line slips through."""
    offsets = np.indices((2 * radius + 1,) * 2).reshape(2, -1).T - radius
    inside = np.hypot(*offsets.T) < radius - 0.5
    touching = np.hypot(*(np.abs(offsets) - 1).clip(0).T) < radius - 0.5
    return offsets[touching & ~inside]


RING_OFFSETS = [_ring(radius) for radius in RADII]
