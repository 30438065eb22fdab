"""Controls against the inventory: is the footprint made of landslides, and of which ones?

A footprint of floods and harvests says nothing of a landslide map. One that shows only the large
landslides, or one type, tests the map only for those.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import chdtrc, fdtrc

from ...core.arrays import Mask
from ...core.language import tr, tr_noop
from ...raster.classes import HIGH
from ...raster.source import Values
from ...stats.metrics import ratio_or_zero
from ..footprint_overlay import FootprintOverlay
from ..measure import Lift
from .check import SIGNIFICANCE, Check, format_or_dash, not_tested
from .control_counts import MASK_SLOPES
from .landslide_cells import LandslideCells

SIZE_CLASSES = {1: "1", 2: "2", 3: "3–4", 5: "5–9", 10: "≥10"}  # by the fewest cells of the map
MIN_ENRICHMENT = 2.0
MIN_GROUP_SIZE = 10  # landslides, for a size or a type to be compared with others
MAX_CAPTURE_GAP = 0.1  # between types, for them to count as alike whatever a test says
MAX_MASK_LOSS = 0.1  # the share of the landslide cells
NOTHING_OBSERVED = tr_noop("no landslide was observed, or nothing is disturbed")


@dataclass(frozen=True, kw_only=True)
class LandslideGroup:
    """The landslides of one size or type that were observed in the domain. In results files."""

    name: str
    landslides: int
    detected: int
    """How many have at least one disturbed cell."""
    recall: float
    """The share that was detected."""
    capture: float
    """The share of a landslide's cells that is High or Very high, averaged over the landslides."""
    capture_variance: float
    """The variance of that share among them."""


class _ChiSquare(NamedTuple):
    statistic: float
    degrees_of_freedom: int
    p: float


def check_enrichment(cells: LandslideCells, overlay: FootprintOverlay, disturbed: Values) -> Check:
    """Check that landslide cells are disturbed at least twice as often as all observed cells.

    That ratio, the enrichment, also says how much commoner landslides are in the footprint than
    on all the ground. `disturbed` is the overlay's footprint under `cells`.
    """

    def enrichment(lift: Lift, selected: Mask) -> float | None:
        observed = disturbed[selected & ~np.isnan(disturbed)]
        if not lift.disturbed_share or not len(observed):
            return None
        return float(observed.mean(dtype=np.float64) / lift.disturbed_share)

    title = tr(
        "How much commoner landslides are in '{footprint}' than by chance (raw, masked)",
        footprint=overlay.footprint.name,
    )
    raw = enrichment(overlay.raw, cells.is_first)
    masked = enrichment(overlay.deciding_lift, cells.is_first & cells.in_domain)
    if masked is None:
        return not_tested(title, tr(NOTHING_OBSERVED))
    holds = masked >= MIN_ENRICHMENT
    if holds:
        verdict = tr("The footprint does show the landslides.")
    else:
        verdict = tr("The footprint hardly shows the landslides, so it is a weak test of any map.")
    return Check(title, f"{format_or_dash(raw, '.1f')}×, {masked:.1f}×", verdict, holds, masked)


def group_by_size(cells: LandslideCells, disturbed: Values) -> list[LandslideGroup]:
    """Summarise the landslides in each of SIZE_CLASSES, from the smallest to the largest."""
    fine_cells = cells.count_by_landslide(np.ones(len(disturbed), bool))
    map_cells = (fine_cells / cells.subdivision**2).round().clip(1)
    size_class = np.searchsorted(list(SIZE_CLASSES), map_cells, "right") - 1
    return _summarise(cells, disturbed, list(SIZE_CLASSES.values()), size_class)


def group_by_type(
    cells: LandslideCells, disturbed: Values, types: Sequence[str]
) -> list[LandslideGroup]:
    """Summarise the landslides of each type, from the best detected to the worst.

    `types` has a label for each feature of the inventory's layer, or is empty.
    """
    if not types:
        return []
    names, type_index = np.unique(np.array(types)[cells.inventory.features], return_inverse=True)
    groups = _summarise(cells, disturbed, names.tolist(), type_index)
    return sorted(groups, key=lambda group: -group.recall)


def _summarise(
    cells: LandslideCells, disturbed: Values, names: Sequence[str], group_of_landslide: NDArray
) -> list[LandslideGroup]:
    tested = cells.in_domain & ~np.isnan(disturbed)
    tested_cells = cells.count_by_landslide(tested)
    is_detected = cells.count_by_landslide(tested & (disturbed == 1)) > 0
    high_cells = cells.count_by_landslide(tested & (cells.classes >= HIGH))
    capture = high_cells / np.maximum(tested_cells, 1)
    landslides, detected, capture_sums, capture_squares = (
        np.bincount(group_of_landslide, weights, len(names))
        for weights in (tested_cells > 0, is_detected, capture, capture**2)
    )
    return [
        LandslideGroup(
            name=names[group],
            landslides=int(count),
            detected=int(detected[group]),
            recall=float(detected[group] / count),
            capture=float(capture_sums[group] / count),
            capture_variance=float(
                capture_squares[group] / count - (capture_sums[group] / count) ** 2
            ),
        )
        for group, count in enumerate(landslides)
        if count
    ]


def check_recall(by_size: Sequence[LandslideGroup]) -> Check:
    """Say what share of the landslides the footprint finds, and whether it misses small ones."""
    title = tr(
        "Share of landslides that the footprint finds: overall, then from the smallest to the "
        "largest"
    )
    if not by_size:
        return not_tested(title, tr(NOTHING_OBSERVED))
    recall = sum(size.detected for size in by_size) / sum(size.landslides for size in by_size)
    verdict = tr(
        "The sensor shows {share:.0%} of the landslides, and the map is tested only on those.",
        share=recall,
    )
    sizes = [size for size in by_size if size.landslides >= MIN_GROUP_SIZE] or by_size
    smallest, largest = sizes[0], sizes[-1]
    if largest.recall > smallest.recall and _test_equal_recall(sizes).p < SIGNIFICANCE:
        verdict += " " + tr("It misses small ones more often.")
    result = f"{recall:.1%}; {smallest.recall:.1%} → {largest.recall:.1%}"
    return Check(title, result, verdict, value=recall)


def check_types(by_type: Sequence[LandslideGroup]) -> dict[str, Check]:
    """Check that the footprint finds, and the map captures, each type of landslide alike."""
    footprint_title = tr("Does the footprint favour a type?")
    map_title = tr("Does the map favour a type?")
    types = [group for group in by_type if group.landslides >= MIN_GROUP_SIZE]
    if len(types) < 2:
        reason = tr("that needs a type field, and two types with ten landslides each")
        return {
            "type_bias": not_tested(footprint_title, reason),
            "capture_by_type": not_tested(map_title, reason),
        }
    return {
        "type_bias": _check_recall_by_type(footprint_title, types),
        "capture_by_type": _check_capture_by_type(map_title, types),
    }


def _check_recall_by_type(title: str, types: Sequence[LandslideGroup]) -> Check:
    test = _test_equal_recall(types)
    alike = test.p >= SIGNIFICANCE
    if alike:
        verdict = tr("No: it finds each type about as often.")
    else:
        verdict = tr(
            "Yes: it finds {most:.0%} of '{first}', but {least:.0%} of '{last}'.",
            most=types[0].recall,
            first=types[0].name,
            least=types[-1].recall,
            last=types[-1].name,
        )
    result = f"χ² = {test.statistic:.1f}, df = {test.degrees_of_freedom}, p = {test.p:.2g}"
    return Check(title, result, verdict, alike, test.statistic)


def _check_capture_by_type(title: str, types: Sequence[LandslideGroup]) -> Check:
    worst, *_, best = sorted(types, key=lambda group: group.capture)
    gap = best.capture - worst.capture
    alike = gap <= MAX_CAPTURE_GAP or _p_of_equal_capture(types) >= SIGNIFICANCE
    if alike:
        verdict = tr("No: High and Very high hold about the same share of each type.")
    else:
        verdict = tr(
            "Yes: High and Very high hold a larger share of '{best}' than of '{worst}'.",
            best=best.name,
            worst=worst.name,
        )
    return Check(title, f"{worst.capture:.0%} – {best.capture:.0%}", verdict, alike, gap)


def _test_equal_recall(groups: Sequence[LandslideGroup]) -> _ChiSquare:
    """Run Pearson's chi-square test on the table of group x (detected, missed).

    scipy's `chi2_contingency` would refuse a table in which all were detected, or none.
    """
    counts = np.array([group.landslides for group in groups])
    detected = np.array([group.detected for group in groups])
    recall = detected.sum() / counts.sum()
    statistic = ratio_or_zero(
        (np.square(detected - recall * counts) / counts).sum(), recall * (1 - recall)
    )
    freedom = len(groups) - 1
    return _ChiSquare(statistic, freedom, float(chdtrc(freedom, statistic)))


def _p_of_equal_capture(groups: Sequence[LandslideGroup]) -> float:
    """Run a one-way analysis of variance, from each group's size, mean and variance."""
    counts, means, variances = np.array(
        [(group.landslides, group.capture, group.capture_variance) for group in groups]
    ).T
    freedom_between, freedom_within = len(groups) - 1, counts.sum() - len(groups)
    between = counts @ np.square(means - np.average(means, weights=counts)) / freedom_between
    within = max(counts @ variances / freedom_within, 1e-12)
    return float(fdtrc(freedom_between, freedom_within, between / within))


def check_mask_loss(cells: LandslideCells, slope: Values) -> Check:
    """Check that the domain leaves out few landslide cells. `slope` is the slope under them."""
    title = tr("Landslides that the domain leaves out")
    on_map = ~np.isnan(cells.classes)
    sizes = cells.count_by_landslide(on_map)
    if not sizes.any():
        return not_tested(title, tr(NOTHING_OBSERVED))
    lost = cells.count_by_landslide(on_map & ~cells.in_domain)[sizes > 0]
    sizes = sizes[sizes > 0]
    distinct = on_map & cells.is_first
    lost_share = float((~cells.in_domain)[distinct].mean())
    result = tr(
        "{cells:.1%} of the landslide cells; {partly:.1%} of the landslides in part, and "
        "{wholly:.1%} entirely. "
        "Below 10°: {ten:.1%} of the landslide cells; below 5°: {five:.1%}",
        cells=lost_share,
        partly=((lost > 0) & (lost < sizes)).mean(),
        wholly=(lost == sizes).mean(),
        ten=(slope[distinct] < MASK_SLOPES[1]).mean(),
        five=(slope[distinct] < MASK_SLOPES[0]).mean(),
    )
    holds = lost_share <= MAX_MASK_LOSS
    if holds:
        verdict = tr("The domain leaves out few landslides.")
    else:
        verdict = tr(
            "The domain leaves out many landslides. Make it again with a lower minimum slope, or "
            "with a reach angle."
        )
    return Check(title, result, verdict, holds, lost_share)
