"""The 'peaks' test: does a factor peak at single landslides?

Idea
    A cause continues beyond a landslide in some direction: along the slope, the stream, the road
    or the outcrop. Only what was made from the landslide, or shows its scar, falls away on every
    side. So the value at each landslide is compared with closed rings of cells around it.

Statistic
    A landslide's *prominence* over a ring is (value - ring's maximum) / (value - ring's median).
    It is 0 if any cell of the ring is as high, and 1 for a spike on level ground. Pits are measured
    likewise, and a class has a prominence of 1 if the ring lacks it. A `PeakRule` says which
    landslides count as peaks, and the statistic is the lower confidence bound of their share.

Threshold
    That bound must exceed the rule's `max_share`, with more than MAX_LUCKY_PEAKS peaks. The
    strongest result of all rules counts.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ...core.arrays import Doubles, Indices, Integers
from .cells import CellPairs, square_offsets

PeakKind = Literal["higher", "lower", "distinct"]
"""'distinct' is a class, or a fill value, that the ring lacks."""


@dataclass(frozen=True, kw_only=True)
class PeakRule:
    """What counts as a peak, and how many peaks a cause may have."""

    min_prominence: float
    min_rings: int
    """The number of rings over which a peak must be that prominent."""
    max_share: float
    """No true cause peaks at a greater share of the landslides."""
    min_radius: int = 0
    """Smaller rings, in cells, do not count."""


RULES = (
    # A noisy image of the scars has low peaks at most landslides.
    PeakRule(min_prominence=0.5, min_rings=1, max_share=0.45),
    # A factor that was made from a part of the inventory has tall peaks at some.
    PeakRule(min_prominence=0.6, min_rings=3, max_share=0.17),
)
# Another mapper's points stray by some cells, so the highest cell near each landslide is tried too.
STRAY_DISTANCE = 3.7  # cells
STRAY_RULE = PeakRule(min_prominence=0.55, min_rings=1, max_share=0.5, min_radius=6)
MAX_LUCKY_PEAKS = 7  # so few clusters of landslides may each lie on a peak of a cause
CONFIDENCE_Z = 2.5  # standard deviations, for the lower bound of the share of peaks

RING_RADII = (2, 3, 4, 6, 8, 12, 17, 24, 34, 48, 68, 96)  # cells
MIN_RING_COVERAGE = 0.7  # the share of a ring that must have data
MAX_EXAMINED = 256  # landslides
# The share of peaks is taken among the most isolated landslides, for each of these numbers.
SUBSET_SIZES = (16, 32, 64, 128, MAX_EXAMINED)
# Rings beyond this radius have many cells to read, so fewer landslides get them.
WIDE_RADIUS, MAX_EXAMINED_WIDE = 24, 64
# A value of a continuous factor that so many landslides share is a fill value: a class, in effect.
MIN_FILL_SHARE, MIN_FILL_COUNT = 0.2, 4

MAX_SHIFT = 4.5  # cells by which a copy of the inventory may have been moved
MIN_SHIFT_SCORE = 0.6  # the factor's mean standard score at that offset
MIN_SHIFT_Z = 4.0  # the same, in standard errors


@dataclass(frozen=True)
class PeakCount:
    """The number of examined landslides at which a factor peaks, by one rule."""

    kind: PeakKind
    count: int
    examined: int
    rule: PeakRule

    @property
    def strength(self) -> float:
        """Wilson's lower bound of the share of peaks, over the share that the rule allows."""
        z_squared = CONFIDENCE_Z**2
        spread = math.sqrt(self.count * (1 - self.count / max(self.examined, 1)) + z_squared / 4)
        bound = (self.count + z_squared / 2 - CONFIDENCE_Z * spread) / (self.examined + z_squared)
        return min(bound / self.rule.max_share, self.count / MAX_LUCKY_PEAKS)


@dataclass(frozen=True)
class _RingSummary:
    """A factor's values on the rings, as radii x centres. NaN where a ring is missing or open."""

    lowest: Doubles
    median: Doubles
    highest: Doubles
    lacks_centre_value: Doubles
    """1 where a closed ring nowhere has the value of its centre, and otherwise 0."""

    def peak_prominence(self, tops: NDArray) -> Doubles:
        return _prominence(tops, self.highest, self.median)

    def pit_prominence(self, bottoms: NDArray) -> Doubles:
        return _prominence(-bottoms, -self.lowest, -self.median)


@dataclass(frozen=True)
class Rings:
    """Rings around the most isolated landslides, whose peaks no neighbour hides.

    Read a factor at `cells`, and give the values to `count_peaks` and `peak_offset`.
    """

    centres: CellPairs
    """The examined landslides, the most isolated first."""
    centres_by_radius: list[Indices]
    """For each of RING_RADII, the indices of the centres that have such a ring."""

    @classmethod
    def around(cls, landslides: CellPairs) -> Rings:
        """Choose the landslides to examine and their rings, from one cell of each landslide."""
        to_nearest_other = KDTree(landslides).query(landslides, [2])[0][:, 0]
        centres = landslides[np.argsort(-to_nearest_other, kind="stable")[:MAX_EXAMINED]]
        distances = np.hypot(*(centres[:, None] - centres).T)
        # A ring stops short of the earlier centres, so that a cluster's one peak counts once.
        is_earlier = np.tri(len(centres), k=-1, dtype=bool)
        clearance = np.where(is_earlier, distances, np.inf).min(axis=1)
        centres_by_radius = [
            np.flatnonzero(
                clearance[: MAX_EXAMINED_WIDE if radius > WIDE_RADIUS else None] > radius
            )
            for radius in RING_RADII
        ]
        return cls(centres, centres_by_radius)

    @property
    def cells(self) -> CellPairs:
        """The cells to read: a small disc around each centre, and then the rings by radius."""
        discs = (self.centres[:, None] + DISC_OFFSETS).reshape(-1, 2)
        rings = [
            (self.centres[ringed, None] + offsets).reshape(-1, 2)
            for ringed, offsets in zip(self.centres_by_radius, RING_OFFSETS, strict=True)
        ]
        return np.vstack([discs, *rings])

    def count_peaks(self, values: NDArray, *, categorical: bool) -> PeakCount:
        """Count a factor's peaks by every rule, and return the strongest count."""
        discs = self._discs(values)
        at_centres = discs[:, 0]
        rings = self._summarise_rings(values[discs.size :], at_centres)
        sharing_value = (at_centres[:, None] == at_centres).sum(axis=1)
        is_fill = sharing_value >= max(MIN_FILL_COUNT, MIN_FILL_SHARE * len(at_centres))
        trials: list[tuple[PeakKind, Doubles, Sequence[PeakRule]]] = [
            ("distinct", rings.lacks_centre_value * (categorical | is_fill), RULES)
        ]
        if not categorical:
            close = discs[:, np.hypot(*DISC_OFFSETS.T) <= STRAY_DISTANCE]
            trials += [
                ("higher", rings.peak_prominence(at_centres), RULES),
                ("lower", rings.pit_prominence(at_centres), RULES),
                ("higher", rings.peak_prominence(np.fmax.reduce(close, axis=1)), [STRAY_RULE]),
                ("lower", rings.pit_prominence(np.fmin.reduce(close, axis=1)), [STRAY_RULE]),
            ]
        has_data = ~np.isnan(at_centres)
        counts = (
            count
            for kind, prominence, rules in trials
            for rule in rules
            for count in _apply_rule(rule, kind, prominence[:, has_data])
        )
        return max(counts, key=lambda count: count.strength)

    def peak_offset(self, values: NDArray) -> Integers | None:
        """Find the rows and columns from the landslides to a factor's peaks, if they lie aside.

        That is the mark of a factor made from a moved copy of the inventory. The discs around the
        landslides are standardised and averaged, and the most extreme cell is the offset.
        """
        discs = self._discs(values)
        discs = discs[np.isfinite(discs).all(axis=1)].astype(np.float64)
        discs = discs[np.ptp(discs, axis=1) > 0]
        if not len(discs):
            return None
        scores = (discs - discs.mean(axis=1, keepdims=True)) / discs.std(axis=1, keepdims=True)
        mean_score = np.abs(scores.mean(axis=0))
        # The disc's edge is left out, since around a peak it is as extreme as the tip.
        extreme = np.argmax(mean_score * (np.hypot(*DISC_OFFSETS.T) <= MAX_SHIFT))
        is_clear = mean_score[extreme] > max(MIN_SHIFT_SCORE, MIN_SHIFT_Z / math.sqrt(len(discs)))
        is_centre = extreme == 0
        return DISC_OFFSETS[extreme] if is_clear and not is_centre else None

    def _discs(self, values: NDArray) -> NDArray:
        """Centres x DISC_OFFSETS, from the values at `cells`."""
        return values[: len(self.centres) * len(DISC_OFFSETS)].reshape(-1, len(DISC_OFFSETS))

    def _summarise_rings(self, values: NDArray, at_centres: NDArray) -> _RingSummary:
        shape = len(RING_RADII), len(self.centres)
        levels = np.full((3, *shape), np.nan)
        lacks_centre_value = np.zeros(shape)
        start = 0
        for step, offsets in enumerate(RING_OFFSETS):
            ringed = self.centres_by_radius[step]
            end = start + len(ringed) * len(offsets)
            rings = np.sort(values[start:end].reshape(-1, len(offsets)), axis=1)  # NaN comes last
            start = end
            with_data = (~np.isnan(rings)).sum(axis=1)
            is_closed = with_data >= MIN_RING_COVERAGE * len(offsets)
            first_middle_last = [np.zeros_like(with_data), with_data // 2, with_data - 1]
            ring_levels = rings[np.arange(len(rings)), first_middle_last]
            levels[:, step, ringed] = np.where(is_closed, ring_levels, np.nan)
            differs = (rings != at_centres[ringed, None]).all(axis=1)
            lacks_centre_value[step, ringed] = is_closed & differs
        lowest, median, highest = levels
        return _RingSummary(lowest, median, highest, lacks_centre_value)


def _apply_rule(rule: PeakRule, kind: PeakKind, prominence: Doubles) -> Iterator[PeakCount]:
    """Count the peaks in each subset of the landslides. `prominence` is radii x landslides."""
    clears_ring = prominence[np.array(RING_RADII) >= rule.min_radius] > rule.min_prominence
    is_peak = clears_ring.sum(axis=0) >= rule.min_rings
    for size in SUBSET_SIZES:
        yield PeakCount(kind, int(is_peak[:size].sum()), len(is_peak[:size]), rule)


def _prominence(top: NDArray, ring_top: Doubles, ring_median: Doubles) -> Doubles:
    with np.errstate(all="ignore"):
        return np.where(top > ring_top, (top - ring_top) / (top - ring_median), 0)


def _disc_offsets(radius: float) -> CellPairs:
    """From the centre outward."""
    offsets = square_offsets(int(radius))
    distances = np.hypot(*offsets.T)
    return offsets[np.argsort(distances, kind="stable")[: (distances <= radius).sum()]]


def _ring_offsets(radius: int) -> CellPairs:
    """The cells that touch a disc, even at a corner, so that no diagonal line slips through."""
    offsets = square_offsets(radius)
    inside = np.hypot(*offsets.T) < radius - 0.5
    touching = np.hypot(*(np.abs(offsets) - 1).clip(0).T) < radius - 0.5
    return offsets[touching & ~inside]


RING_OFFSETS = [_ring_offsets(radius) for radius in RING_RADII]
DISC_OFFSETS = _disc_offsets(MAX_SHIFT + 1)
