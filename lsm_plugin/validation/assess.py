"""Any map against any inventory, cell by cell."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from typing import ClassVar

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..learning.accuracy import grade
from ..mapping.classify import breaks_of
from ..mapping.out_of_fold import matching_classes
from ..raster.align import align
from ..raster.classes import CLASSES, HIGH
from ..raster.distribution import distribution
from ..raster.grid import Window
from ..raster.lineage import lineage_of
from ..raster.runner import values_at
from ..raster.source import Derived, Source, Values
from ..sampling.inventory import Inventory
from ..stats.histogram import Histogram
from ..stats.metrics import Confusion, curve_area
from ..vector.features import Burner, clipped
from .bootstrap import LiftSettings
from .curves import Curve, marked_values
from .lift import FootprintTest, lift
from .slope_baseline import where_mapped

UNASSESSED = tr_noop("on nodata, or outside the domain or the mapped area")


@dataclass(frozen=True, kw_only=True)
class Assessment:
    result_kind: ClassVar[str] = "assessment"

    verdict: str
    inventory: str
    landslides: int
    dropped: dict[str, int]
    roc: Curve
    """Landslide cells against all other cells."""
    rate: Curve
    """Landslide cells against all ground."""
    auc_slope: float | None
    """The area under the ROC curve of slope alone, on the same cells."""
    basis: str
    test: FootprintTest
    """The lift of High + Very high on the same cells, whose interval gives the map's standing."""
    breaks: list[float] | None
    """Of the classes, unless those were given."""
    cells_by_class: list[int]
    landslide_cells_by_class: list[int]
    confusion: dict[str, float]
    measures: dict[str, float]


def assess(
    values: Source,
    inventory: Inventory,
    classes: Source | None,
    domain: Source | None,
    area: Burner | None,
    slope: Source | None,
    job: Job,
) -> Assessment:
    """Score a map, and slope alone if that is given, against the cells of an inventory.

    Without `classes`, those that `classify` would make by default are used.
    """
    values.single()
    mask = inventory.as_mask(job.part(0, 0.2))
    if area := area or inventory.searched_ground(job):
        mask = clipped(mask, area)
    histogram = marked_values(values, mask, domain, job.part(0.2, 0.6))
    stable = histogram.counts - histogram.marked
    if not histogram.marked.any() or not stable.any():
        raise InputError(
            "Layer '{inventory}' covers none, or all, of the cells of '{layer}' that are assessed. "
            "Check the inventory, the domain and the map's nodata.",
            inventory=inventory.name,
            layer=values.name,
        )
    breaks = None
    if not classes and (delivered := lineage_of(values).delivered):
        classes, breaks = matching_classes(values, delivered, job.quiet), delivered.breaks
    if not classes:
        whole = distribution(lambda t: (values.read(t)[0], None), values.grid, job.part(0.6, 0.7))
        breaks = _own_breaks(whole, values.name, job)
        classes = _classes_between(values, breaks)
    classes = align(classes.single(), values.grid, nearest=True)
    (test,) = lift(
        classes, [mask], domain, None, LiftSettings(), job.part(0.7, 1), slope=slope
    ).footprints
    cells, failed = np.array([test.headline.cells_by_class, test.headline.disturbed_by_class])
    if not failed.any():
        raise InputError(
            "Layer '{classes}' has no class under the landslides of '{inventory}'. "
            "Choose the classes of this map.",
            classes=classes.name,
            inventory=mask.name,
        )
    high, caught = cells[HIGH - 1 :].sum(), failed[HIGH - 1 :].sum()
    missed = failed.sum() - caught
    confusion = Confusion(*map(int, (caught, high - caught, missed, cells.sum() - high - missed)))
    roc, rate = Curve.of(stable, histogram.marked), Curve.of(histogram.counts, histogram.marked)
    verdict = tr(
        "The map tells the landslides of '{inventory}' from other ground {grade}: AUC {auc:.3f}, "
        "where 0.5 is chance and 1 is perfect. High + Very high cover {ground:.1%} of the ground "
        "and hold {landslides:.1%} of the landslide cells.",
        inventory=inventory.name,
        grade=grade(roc.area),
        auc=roc.area,
        ground=high / cells.sum(),
        landslides=caught / failed.sum(),
    )
    auc_slope = None
    if slope:
        slopes = marked_values(where_mapped(slope, values), mask, domain, job.quiet)
        auc_slope = curve_area(slopes.counts - slopes.marked, slopes.marked)
        verdict += " " + tr("Slope alone scores {auc:.3f} on the same cells.", auc=auc_slope)
    lost = _unassessed(inventory, [values, mask, domain], job.quiet)
    if lost:
        verdict += " " + tr(
            "{lost:,} of the {count:,} landslides lie {where}.",
            lost=lost,
            count=len(inventory.features),
            where=tr(UNASSESSED),
        )
    if values.bands[0].basis != "out_of_fold":
        verdict += " " + tr(
            "If the map was made from these landslides, that is its fit, not its skill."
        )
    return Assessment(
        verdict=verdict,
        inventory=inventory.name,
        landslides=len(inventory.features) - lost,
        dropped=dict(inventory.dropped + Counter({UNASSESSED: lost})),
        roc=roc,
        rate=rate,
        auc_slope=auc_slope,
        basis=values.bands[0].basis,
        test=test,
        breaks=breaks,
        cells_by_class=cells.astype(int).tolist(),
        landslide_cells_by_class=failed.astype(int).tolist(),
        confusion=asdict(confusion),
        measures=confusion.measures(),
    )


def _own_breaks(histogram: Histogram, layer: str, job: Job) -> list[float]:
    if len(histogram.counts) >= CLASSES:
        return breaks_of(histogram, "jenks", layer)
    job.warn("Layer '{layer}' has under five values; its highest counts as Very high.", layer=layer)
    return [float(histogram.tops[max(-2, -len(histogram.tops))])] * (CLASSES - 1)


def _classes_between(values: Source, breaks: list[float]) -> Source:
    def classes(_: Window, cells: Values) -> Values:
        codes = 0 * cells + 1  # NaN stays NaN
        for limit in breaks:
            codes += cells > np.float32(limit)
        return codes

    return Derived(values.name, values.grid, values.bands, classes, (values,))


def _unassessed(inventory: Inventory, layers: list[Source | None], job: Job) -> int:
    """Landslides whose inner point is on nodata, or outside the mapped area or the domain."""
    values, mask, domain = (
        values_at(layer, inventory.rows, inventory.columns, job)[0] if layer else 1.0
        for layer in layers
    )
    return int(np.count_nonzero(np.isnan(values + mask) | (domain != 1)))
