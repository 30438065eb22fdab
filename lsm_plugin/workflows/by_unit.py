"""A model of whole polygons: is there a landslide in this unit?"""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Indices
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.resume import digest
from ..learning.accuracy import Training
from ..learning.learner import susceptibility
from ..learning.train import TrainingSet, TrainSettings, train
from ..learning.training_table import MIN_POINTS, TrainingTable
from ..mapping.classify import ClassShare, breaks_of, class_band
from ..mapping.ground import map_lineage
from ..raster.classes import CLASSES, HIGH, UNIT_CLASS_COLOURS, UNIT_CLASS_NAMES
from ..raster.file import open_raster
from ..raster.lineage import Lineage, cells_digest_of, packed_cells, write_lineage
from ..raster.runner import save
from ..raster.source import Source
from ..sampling.inventory import Inventory
from ..sampling.leakage import Landslides, guard
from ..sampling.mapped_area import outline_of
from ..stats.histogram import Histogram
from ..stats.metrics import roc_auc
from ..vector.features import Burner, Features, Shapes, area_burner, burnt, inner_points
from .unit_cover import refuse_scattered_units
from .unit_factors import unit_factors

COVERED = 0.1  # of a unit, by a landslide whose middle lies in another


@dataclass(frozen=True, kw_only=True)
class Units:
    result_kind: ClassVar[str] = "units"

    verdict: str
    units: int
    trained_on: int
    with_landslides: int
    auc_of_area: float
    """Large units hold landslides more often, whatever their ground."""
    breaks: list[float]
    classes: list[ClassShare]
    """`cells` counts units."""
    outside_mapped_area: float
    """The share of the units' ground that was not trained on."""
    training: Training


@dataclass(frozen=True)
class UnitMap:
    features: Indices
    burner: Burner
    columns: dict[str, NDArray]
    """For each unit; NaN where it has no value."""
    findings: Units
    lineage: Lineage


def map_units(
    stack: Source,
    layer: Features,
    landslides: Features,
    area: Features | None,
    settings: TrainSettings,
    job: Job,
) -> UnitMap:
    grid, inventory = stack.grid, Inventory.of(landslides, stack.grid, job)
    guarded = guard(
        stack, Landslides.of(landslides, inventory, settings.event), settings.admit, job.quiet
    )
    indices, burner = _units(layer, stack)
    mapped = area_burner(area, grid).shapes if area else np.array([inventory.hull()[0]])
    refuse_scattered_units(stack, burner.shapes, mapped, layer.name, job.quiet)
    factors, table, km2 = unit_factors(stack, burner, layer.name, job.part(0, 0.3))
    x, y = inner_points(burner.shapes)
    counts, groups = _landslides_in(burner.shapes, inventory.burner.shapes)
    searched = np.isin(
        np.arange(len(x)), shapely.STRtree(shapely.points(x, y)).query(mapped, "intersects")[1]
    )
    known = ~np.isnan(table).any(axis=1)
    used, labels = searched & known, counts > 0
    if min((used & labels).sum(), (used & ~labels).sum()) < MIN_POINTS:
        raise InputError(
            "In the mapped area, {failed:,} units of layer '{layer}' have a landslide and "
            "{stable:,} have none; {least} of each are needed. Use smaller units, or check the "
            "factors' coverage.",
            failed=(used & labels).sum(),
            stable=(used & ~labels).sum(),
            layer=layer.name,
            least=MIN_POINTS,
        )
    if not known.all():
        job.warn("{count:,} units lack a factor, and are not mapped.", count=(~known).sum())
    ones = np.ones(len(x))
    rows = TrainingTable(table, labels, x, y, groups, 0 * counts, ones, 0 * counts - 1, factors)
    rows = rows.keeping(np.flatnonzero(np.ptp(table[used], axis=0) > 0).tolist())
    names = [factor.name.casefold() for factor in factors]
    given = TrainingSet(
        name=layer.name,
        stack=guarded,
        rows=rows[used],
        slope=table[used, names.index("slope_mean")] if "slope_mean" in names else None,
        mapped_area=outline_of(mapped, grid),
    )
    model, training = train(given, settings, job.part(0.3, 1))

    values, unseen = np.full((2, len(x)), np.nan, np.float32)
    values[known] = unseen[known] = susceptibility(model.predictor, rows.table[known].T)
    if held := model.held_out:
        for fold, predictor in enumerate(held.predictors):
            own = known & (held.folds_at(x, y) == fold)
            unseen[own] = susceptibility(predictor, rows.table[own].T)
    breaks = breaks_of(Histogram.exact(values[known]), "jenks", layer.name)
    classes = np.where(known, 1 + np.searchsorted(np.array(breaks, np.float32), values), np.nan)
    columns = {
        "class": classes,
        "susceptibility": values,
        "out_of_fold": unseen if held else np.nan * ones,
    }
    columns |= {"landslides": np.where(searched, counts, np.nan)}
    columns |= {factor.name: column for factor, column in zip(factors, table.T, strict=True)}
    by_area = roc_auc(labels[used], km2[used], ones[used])
    findings = _findings(training, classes, km2, breaks, max(by_area, 1 - by_area), used)
    subject = replace(model.subject, factors=stack.names, ground=digest(table, x, y))
    on_grid = grid.whole.holds(inventory.rows, inventory.columns)
    lineage = replace(
        map_lineage(model, grid, subject.with_breaks(breaks)),
        landslides=packed_cells((inventory.rows * grid.width + inventory.columns)[on_grid]),
    )
    return UnitMap(indices, burner, columns, findings, lineage)


def _landslides_in(units: Shapes, landslides: Shapes) -> tuple[NDArray, NDArray]:
    """Each unit's count, and a number that the units under one landslide share."""
    tree = shapely.STRtree(units)
    found, holding = tree.query(shapely.points(inner_points(landslides).T), "intersects")
    # On a shared side, or where units overlap, a landslide belongs to the smallest.
    owner = np.full(len(landslides), -1)
    np.maximum.at(owner, found, holding)
    slide, unit = tree.query(landslides)
    least = COVERED * shapely.area(units)[unit]
    may = (owner[slide] != unit) & (shapely.area(landslides)[slide] >= least)
    slide, unit, least = slide[may], unit[may], least[may]
    covers = shapely.area(shapely.intersection(landslides[slide], units[unit])) >= least
    slide, unit = slide[covers], unit[covers]
    groups = np.arange(len(units))
    groups[unit[::-1]] = np.where(owner[slide] < 0, unit, owner[slide])[::-1]
    return np.bincount(np.append(owner[owner >= 0], unit), minlength=len(units)), groups


def save_unit_classes(mapped: UnitMap, layer: str, path: Path, job: Job) -> None:
    """Write each unit's class, 1 to 5, on the stack's cells, with the legend of units."""
    band = replace(
        class_band("unit class", layer, "fitted", mapped.findings.breaks),
        labels=dict(enumerate(map(tr, UNIT_CLASS_NAMES), start=1)),
        colours=dict(enumerate(UNIT_CLASS_COLOURS, start=1)),
    )
    save(
        burnt(layer, band, mapped.burner, mapped.columns["class"].tolist()),
        path,
        job,
        as_bytes=True,
    )
    cells = cells_digest_of(open_raster(path), job.quiet)
    write_lineage(path, replace(mapped.lineage, cells=cells))


def _units(layer: Features, stack: Source) -> tuple[Indices, Burner]:
    """Whole features, largest first."""
    area_burner(layer, stack.grid)
    indices, shapes = layer.shapes()
    order = np.argsort(-shapely.area(shapes), kind="stable")
    order = order[shapely.area(shapes[order]) > 0]
    return indices[order], Burner.of(shapes[order], stack.grid)


def _findings(
    training: Training,
    classes: NDArray,
    km2: NDArray,
    breaks: list[float],
    by_area: float,
    used: NDArray[np.bool_],
) -> Units:
    known = ~np.isnan(classes)
    codes = classes[known].astype(np.intp) - 1
    areas, counts = np.bincount(codes, km2[known], CLASSES), np.bincount(codes, minlength=CLASSES)
    verdict = tr(
        "{failed:,} of the {used:,} units in the mapped area hold a landslide. High and Very high "
        "units cover {share:.1%} of the ground. Their size alone tells units with landslides from "
        "the others with an AUC of {auc:.3f}, so that, and not 0.5, is the figure to beat.",
        failed=training.positives,
        used=int(used.sum()),
        share=areas[HIGH - 1 :].sum() / areas.sum(),
        auc=by_area,
    )
    return Units(
        verdict=f"{training.verdict}\n{verdict}",
        units=len(classes),
        trained_on=int(used.sum()),
        with_landslides=training.positives,
        auc_of_area=by_area,
        breaks=breaks,
        classes=[
            ClassShare(name, int(count), float(area), float(area / areas.sum()))
            for name, count, area in zip(UNIT_CLASS_NAMES, counts, areas, strict=True)
        ],
        outside_mapped_area=float(km2[known & ~used].sum() / areas.sum()),
        training=training,
    )
