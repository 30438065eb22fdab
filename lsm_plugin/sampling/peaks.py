"""Whether a factor peaks at each landslide, against a closed ring of the ground around it.

A cause goes on beyond a landslide in some direction: along the slope, the stream, the road or the
outcrop. Only what was made from the landslide, or shows its scar, falls away on every side.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

RADII = (2, 3, 4, 6, 8, 12, 17, 24)  # cells
MOST_EXAMINED = 256
SAME_LANDSLIDE = 3.0  # cells
PROMINENCE = 0.4  # of the height above the ring's median, by which a peak clears all of the ring
KNOWN_RING = 0.7  # the share of a ring that must have data
DEVIATIONS = 2.5  # of the lower confidence bound


def _ring(radius: int) -> NDArray[np.int64]:
    """Offsets of its cells, which are so thick that no diagonal line slips through."""
    offsets = np.indices((2 * radius + 3,) * 2).reshape(2, -1).T - radius - 1
    within = np.hypot(*offsets.T) < radius - 0.5
    touching = np.hypot(*(np.abs(offsets) - 1).clip(0).T) < radius - 0.5
    return offsets[touching & ~within]


RINGS = [_ring(radius) for radius in RADII]


@dataclass(frozen=True)
class Peaks:
    count: int
    examined: int
    form: str

    @property
    def least_share(self) -> float:
        """Wilson's lower bound of the share of landslides that are peaks."""
        if not self.examined:
            return 0.0
        square = DEVIATIONS**2
        spread = np.sqrt(self.count * (1 - self.count / self.examined) + square / 4)
        return float((self.count + square / 2 - DEVIATIONS * spread) / (self.examined + square))


@dataclass(frozen=True)
class Rings:
    centres: NDArray[np.int64]
    room: NDArray[np.float64]

    @classmethod
    def around(cls, places: NDArray[np.int64]) -> Rings:
        gaps = KDTree(places).query(places, 30)[0]
        isolation = np.where(gaps > SAME_LANDSLIDE, gaps, np.inf).min(axis=1)
        ranked = places[np.argsort(-isolation, kind="stable")[: 8 * MOST_EXAMINED]]
        kept, room = [ranked[0]], [np.inf]
        for place in ranked[1:]:
            gap = np.hypot(*(np.array(kept) - place).T).min()
            if gap > SAME_LANDSLIDE:
                kept.append(place)
                room.append(gap)
            if len(kept) == MOST_EXAMINED:
                break
        return cls(np.array(kept), np.array(room))

    @property
    def cells(self) -> NDArray[np.int64]:
        offsets = np.vstack([np.zeros(2, np.int64), *RINGS])
        return (self.centres[:, None] + offsets).reshape(-1, 2)

    def table(self, values: NDArray, categorical: bool) -> NDArray:
        values = values.reshape(len(self.centres), -1)
        centre = values[:, 0]
        rings = np.split(values[:, 1:], np.cumsum([len(ring) for ring in RINGS[:-1]]), axis=1)
        out = np.zeros((3, len(RADII), len(centre)), np.float32)
        each = np.arange(len(centre))
        for n, (radius, around) in enumerate(zip(RADII, rings, strict=True)):
            ring = np.sort(around, axis=1)
            known = (~np.isnan(ring)).sum(axis=1)
            usable = (
                (known >= KNOWN_RING * ring.shape[1]) & (self.room > radius) & ~np.isnan(centre)
            )
            low, middle, high = ring[:, 0], ring[each, known // 2 - 1], ring[each, known - 1]
            with np.errstate(all="ignore"):
                if not categorical:
                    out[0, n] = np.where(
                        usable & (centre > high), (centre - high) / (centre - middle), 0
                    )
                    out[1, n] = np.where(
                        usable & (centre < low), (centre - low) / (centre - middle), 0
                    )
            shared = (centre[:, None] == centre).mean(axis=1) >= 0.2
            out[2, n] = usable & (categorical | shared) & ~(ring == centre[:, None]).any(axis=1)
        return out[:, :, ~np.isnan(centre)]

    def peaks(self, values: NDArray, categorical: bool) -> Peaks:
        found = self.table(values, categorical).max(axis=1) > PROMINENCE
        return max(
            (
                Peaks(int(row[:most].sum()), len(row[:most]), form)
                for form, row in zip(("higher", "lower", "apart"), found, strict=True)
                for most in (32, 64, 128, 256)
            ),
            key=lambda peaks: peaks.least_share,
        )
