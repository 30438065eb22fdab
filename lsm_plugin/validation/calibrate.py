"""Fitting a footprint's threshold to the landslides of some blocks, and testing it on the others.

"Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility" fits and tests
on the same polygons, and names that as a limitation (section 5.2).
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from ..core.arrays import Doubles, shortest_decimal
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..learning.accuracy import describe_auc
from ..raster.source import Derived, Source
from ..sampling.inventory import Inventory
from ..stats.histogram import Histogram
from ..stats.metrics import ratio_or_zero
from ..vector.burning import Burner
from .calibration_split import split_ground
from .curves import Curve, marked_histogram
from .masks import inventory_mask
from .threshold import Threshold

MIN_CELLS = 10  # of landslides, and of other ground, in each half
CHART_BINS = 60
CHART_QUANTILES = (0.005, 0.995)  # the range of change that those bins span
MIN_USEFUL_AUC = 0.6


@dataclass(frozen=True)
class ChangeDistribution:
    """The change in the cells inside, or outside, the landslides. Written to results files."""

    cells: int
    mean: float
    quartiles: list[float]
    shares: list[float]
    """The share of the cells in each bin between `Calibration.edges`."""


@dataclass(frozen=True)
class DetectionRates:
    """How well one threshold finds the landslide cells. Written to results files."""

    threshold: float
    recall: float
    """The share of the landslide cells that it marks."""
    false_alarms: float
    """The share of the other cells that it marks."""
    youden: float
    """Youden's J: recall minus false alarms."""
    precision: float
    """The share of the marked cells that are landslide cells."""


@dataclass(frozen=True, kw_only=True)
class Calibration:
    """A fitted threshold and its test. Written to results files."""

    result_kind: ClassVar[str] = "calibration"

    verdict: str
    threshold: float
    above: bool
    """Whether disturbed values lie above the threshold."""
    block_metres: float
    fitted: DetectionRates
    """On the blocks that chose the threshold."""
    tested: DetectionRates
    """On the test blocks."""
    usual: DetectionRates
    """On the test blocks, at the default threshold instead."""
    swapped_threshold: float
    """The threshold that the test blocks would have chosen, which shows how stable it is."""
    roc: Curve
    """On the test blocks."""
    inside: ChangeDistribution
    """Inside the landslides of all blocks."""
    outside: ChangeDistribution
    edges: list[float]
    """The edges of the bins of `inside` and `outside`."""


def calibrate(
    change: Source,
    inventory: Inventory,
    *,
    usual: Threshold,
    domain: Source | None = None,
    area: Burner | None = None,
    block_metres: float = 0,
    seed: int,
    job: Job,
) -> tuple[Calibration, Source]:
    """Find the threshold with the best Youden's J on half of the blocks, and test it on the rest.

    Parameters
    ----------
    usual
        The default threshold. It gives the direction, and is tested for comparison.
    domain
        A mask of the cells to use.
    area
        The ground that was searched for landslides. By default it is guessed from where they lie.
    block_metres
        The side of a block. With 0 it is chosen from the inventory.

    Returns
    -------
    The calibration, and the domain cut down to the test blocks, which the threshold never saw.

    Raises
    ------
    InputError
        If either half has too few landslides, or too few observed cells.
    """
    burning, reading_fit, reading_test = job.split(1, 1, 1)
    # Until values are reported, change is multiplied by this sign, so that high means disturbed.
    sign = usual.sign
    signed = Derived(change.name, change.grid, change.bands, lambda _, v: sign * v, (change,))
    landslides = inventory_mask(inventory, area, burning)
    split = split_ground(inventory, domain, block_metres=block_metres, seed=seed)
    fitting = marked_histogram(signed, landslides, split.fitting, reading_fit)
    testing = marked_histogram(signed, landslides, split.testing, reading_test)
    for half in (fitting, testing):
        if min(half.marked.sum(), (half.counts - half.marked).sum()) < MIN_CELLS:
            raise InputError(
                "One half of the {size:,.0f} m blocks has {count:,.0f} observed landslide cells of "
                "'{inventory}'. Each half needs at least {least}, and as many cells of other "
                "ground. Check the domain, and the clouds in '{layer}'.",
                size=split.block_metres,
                count=half.marked.sum(),
                inventory=inventory.name,
                least=MIN_CELLS,
                layer=change.name,
            )

    cutoff = _youden_cutoff(fitting)
    tested = _detection_rates(testing, cutoff, sign)
    roc = Curve.roc(testing)
    if roc.area < MIN_USEFUL_AUC:
        job.warn(
            "'{layer}' hardly shows these landslides, so no threshold makes it a footprint of "
            "them. Check the dates and the direction.",
            layer=change.name,
        )
    verdict = tr(
        "Landslides are best marked by a change {threshold}. That threshold was fitted on half of "
        "the ground, in blocks of {size:,.0f} m. On the other half it finds {recall:.0%} of the "
        "landslide cells, and wrongly marks {alarms:.1%} of the other cells. There '{layer}' "
        "tells landslides from other ground {grade}: its AUC is {auc:.3f}.",
        threshold=Threshold(tested.threshold, usual.above),
        size=split.block_metres,
        recall=tested.recall,
        alarms=tested.false_alarms,
        layer=change.name,
        grade=describe_auc(roc.area),
        auc=roc.area,
    )

    all_blocks = fitting + testing
    inside = replace(all_blocks, counts=all_blocks.marked)
    outside = replace(all_blocks, counts=all_blocks.counts - all_blocks.marked)
    ends = [side.quantile(tail) for side in (inside, outside) for tail in CHART_QUANTILES]
    edges = np.sort(sign * np.linspace(min(ends), max(ends), CHART_BINS + 1))
    calibration = Calibration(
        verdict=verdict,
        threshold=tested.threshold,
        above=usual.above,
        block_metres=split.block_metres,
        fitted=_detection_rates(fitting, cutoff, sign),
        tested=tested,
        usual=_detection_rates(testing, sign * usual.value, sign),
        swapped_threshold=sign * _youden_cutoff(testing),
        roc=roc,
        inside=_change_distribution(inside, edges, sign),
        outside=_change_distribution(outside, edges, sign),
        edges=edges.tolist(),
    )
    return calibration, split.testing


def _youden_cutoff(histogram: Histogram) -> float:
    """Return the value above which recall exceeds the false alarms by most."""
    stable = histogram.counts - histogram.marked
    specificity = np.cumsum(stable) / stable.sum()
    missed = np.cumsum(histogram.marked) / histogram.marked.sum()
    return shortest_decimal(histogram.tops[(specificity - missed).argmax()])


def _detection_rates(histogram: Histogram, cutoff: float, sign: int) -> DetectionRates:
    disturbed = histogram[histogram.tops > np.float32(cutoff)]
    hits, disturbed_cells = disturbed.marked.sum(), disturbed.counts.sum()
    recall = ratio_or_zero(hits, histogram.marked.sum())
    false_alarms = ratio_or_zero(
        disturbed_cells - hits, (histogram.counts - histogram.marked).sum()
    )
    return DetectionRates(
        threshold=sign * cutoff,
        recall=recall,
        false_alarms=false_alarms,
        youden=recall - false_alarms,
        precision=ratio_or_zero(hits, disturbed_cells),
    )


def _change_distribution(histogram: Histogram, edges: Doubles, sign: int) -> ChangeDistribution:
    cells = histogram.counts.sum()
    shares = np.histogram(sign * histogram.means, edges, weights=histogram.counts)[0] / cells
    return ChangeDistribution(
        cells=int(cells),
        mean=sign * histogram.mean_and_deviation()[0],
        quartiles=sorted(sign * histogram.quantile(level) for level in (0.25, 0.5, 0.75)),
        shares=shares.round(6).tolist(),
    )
