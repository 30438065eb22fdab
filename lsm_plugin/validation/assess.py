"""Scoring any susceptibility map against any inventory, cell by cell."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from typing import ClassVar

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr, tr_noop
from ..learning.accuracy import describe_auc
from ..mapping.classify import find_breaks
from ..mapping.out_of_fold import matching_classes
from ..raster.align import align
from ..raster.classes import CLASS_COUNT, HIGH
from ..raster.histogram import raster_histogram
from ..raster.lineage import lineage_of
from ..raster.runner import values_at
from ..raster.source import Derived, Source, Values
from ..raster.window import Window
from ..sampling.inventory import Inventory
from ..stats.metrics import Confusion
from ..vector.burning import Burner
from .bootstrap import LiftSettings
from .curves import Curve, marked_histogram
from .lift import FootprintTest, lift
from .masks import inventory_mask
from .measure import Lift
from .slope_baseline import slope_on_mapped_cells

# A key of `Assessment.dropped`, so results files hold these very words.
UNASSESSED = tr_noop("on nodata, or outside the domain or the mapped area")


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """A map scored against an inventory. Written to results files."""

    result_kind: ClassVar[str] = "assessment"

    verdict: str
    inventory: str
    """The inventory's name."""
    landslides: int
    """How many were assessed."""
    dropped: dict[str, int]
    """How many were not, for each reason."""
    roc: Curve
    """Landslide cells against all other cells."""
    rate: Curve
    """Landslide cells against all cells: the success-rate or prediction-rate curve."""
    auc_slope: float | None
    """The area under the ROC curve of slope alone, on the same cells."""
    basis: str
    """How the map was made: 'fitted', 'out_of_fold', or empty for another program's map."""
    test: FootprintTest
    """The lift on the same cells, whose interval says whether the map is better than chance."""
    breaks: list[float] | None
    """The breaks between the classes, unless the classes were given."""
    cells_by_class: list[int]
    landslide_cells_by_class: list[int]
    confusion: dict[str, float]
    """The confusion matrix of cells, with High and Very high as the positive prediction."""
    measures: dict[str, float]
    """Precision, recall and the other measures of that matrix."""


def assess(
    susceptibility: Source,
    inventory: Inventory,
    *,
    classes: Source | None = None,
    domain: Source | None = None,
    area: Burner | None = None,
    slope: Source | None = None,
    job: Job,
) -> Assessment:
    """Score a map against the cells of an inventory, by its ROC curve and by its classes.

    Parameters
    ----------
    susceptibility
        On any scale where higher is worse. The other layers but `classes` are on its grid.
    classes
        The map's classes. By default, those that `classify` would make.
    domain
        A mask of the cells to assess.
    area
        The ground that was searched for landslides. By default it is guessed from where they lie.
    slope
        Slope, to score slope alone on the same cells.

    Raises
    ------
    InputError
        If the assessed cells are all landslide or all stable, or no landslide has a class.
    """
    susceptibility.require_one_band()
    burning, ranking, classifying, testing = job.split(2, 4, 1, 3)
    landslides = inventory_mask(inventory, area, burning)
    histogram = marked_histogram(susceptibility, landslides, domain, ranking)
    if not 0 < histogram.marked.sum() < histogram.counts.sum():
        raise InputError(
            "Layer '{inventory}' covers none, or all, of the cells of '{layer}' that are assessed. "
            "Check the inventory, the domain and the map's nodata.",
            inventory=inventory.name,
            layer=susceptibility.name,
        )
    roc = Curve.roc(histogram)

    breaks = None
    if classes is None:
        classes, breaks = _default_classes(susceptibility, classifying)
    classes = align(classes.require_one_band(), susceptibility.grid, nearest=True)
    (test,) = lift(
        classes,
        [landslides],
        domain=domain,
        susceptibility=None,
        settings=LiftSettings(),
        slope=slope,
        job=testing,
    ).footprints
    if not any(test.deciding_lift.disturbed_by_class):
        raise InputError(
            "Layer '{classes}' has no class under the landslides of '{inventory}'. "
            "Choose the classes of this map.",
            classes=classes.name,
            inventory=landslides.name,
        )
    confusion = _confusion(test.deciding_lift)

    sentences = [
        tr(
            "High and Very high cover {ground:.1%} of the assessed ground and hold "
            "{landslides:.1%} of the landslide area in '{inventory}'. The map tells those "
            "landslides from other ground {grade}: its AUC is {auc:.3f}, where 0.5 is chance and "
            "1 is perfect.",
            ground=test.deciding_lift.base_rate,
            landslides=test.deciding_lift.capture,
            inventory=inventory.name,
            grade=describe_auc(roc.area),
            auc=roc.area,
        )
    ]
    auc_slope = None
    if slope:
        slope = slope_on_mapped_cells(slope, susceptibility)
        auc_slope = Curve.roc(marked_histogram(slope, landslides, domain, job.quiet)).area
        sentences.append(tr("Slope alone scores {auc:.3f} on the same cells.", auc=auc_slope))
    unassessed = _count_unassessed(inventory, [susceptibility, landslides], domain, job.quiet)
    if unassessed:
        sentences.append(
            tr(
                "{lost:,} of the {count:,} landslides lie {where}.",
                lost=unassessed,
                count=len(inventory.features),
                where=tr(UNASSESSED),
            )
        )
    basis = susceptibility.bands[0].basis
    if basis != "out_of_fold":
        sentences.append(
            tr(
                "If the map was made from these landslides, the figures show how well it fits "
                "them, and not how well it predicts new ones."
            )
        )
    return Assessment(
        verdict=" ".join(sentences),
        inventory=inventory.name,
        landslides=len(inventory.features) - unassessed,
        dropped=dict(inventory.dropped + Counter({UNASSESSED: unassessed})),
        roc=roc,
        rate=Curve.capture(histogram),
        auc_slope=auc_slope,
        basis=basis,
        test=test,
        breaks=breaks,
        cells_by_class=test.deciding_lift.cells_by_class,
        landslide_cells_by_class=test.deciding_lift.disturbed_by_class,
        confusion=asdict(confusion),
        measures=confusion.measures(),
    )


def _default_classes(susceptibility: Source, job: Job) -> tuple[Source, list[float]]:
    """Return the classes that `classify` would make by default, and their breaks."""
    if final_classes := lineage_of(susceptibility).delivered:
        return matching_classes(susceptibility, final_classes, job), final_classes.breaks
    name, grid = susceptibility.name, susceptibility.grid
    histogram = raster_histogram(lambda tile: (susceptibility.read(tile)[0], None), grid, job)
    if len(histogram.counts) >= CLASS_COUNT:
        breaks = find_breaks(histogram, "jenks", name)
    else:
        job.warn(
            "Layer '{layer}' has fewer than five distinct values, so its highest value counts as "
            "Very high and the others as Very low.",
            layer=name,
        )
        second_highest = float(histogram.tops[-2:][0])  # or the only one
        breaks = [second_highest] * (CLASS_COUNT - 1)

    def classify(_: Window, values: Values) -> Values:
        codes = 0 * values + 1  # NaN stays NaN
        for limit in breaks:
            codes += values > np.float32(limit)
        return codes

    return Derived(name, grid, susceptibility.bands, classify, (susceptibility,)), breaks


def _confusion(deciding_lift: Lift) -> Confusion:
    landslide = np.array(deciding_lift.disturbed_by_class)
    stable = np.array(deciding_lift.cells_by_class) - landslide
    high = np.arange(1, CLASS_COUNT + 1) >= HIGH
    return Confusion(
        true_positive=int(landslide[high].sum()),
        false_positive=int(stable[high].sum()),
        false_negative=int(landslide[~high].sum()),
        true_negative=int(stable[~high].sum()),
    )


def _count_unassessed(
    inventory: Inventory, layers: list[Source], domain: Source | None, job: Job
) -> int:
    """Count the landslides whose inner point is on any layer's nodata, or outside the domain."""

    def under_landslides(layer: Source) -> Values:
        return values_at(layer, inventory.rows, inventory.columns, job)[0]

    unassessed = np.isnan([under_landslides(layer) for layer in layers]).any(axis=0)
    if domain:
        unassessed |= under_landslides(domain) != 1
    return int(np.count_nonzero(unassessed))
