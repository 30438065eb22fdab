"""A model of mapping units, such as slope units, that predicts which hold a landslide."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.arrays import Indices, Mask
from ..core.digest import digest
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..learning.accuracy import Training
from ..learning.learner import susceptibility
from ..learning.model import Model
from ..learning.train import TrainingSet, TrainSettings, train
from ..learning.training_table import MIN_POINTS, TrainingTable
from ..mapping.classify import ClassShare, class_band, find_breaks
from ..mapping.training_ground import map_lineage
from ..raster.classes import CLASS_COUNT, HIGH, UNIT_CLASS_COLOURS, UNIT_CLASS_NAMES
from ..raster.file import open_raster
from ..raster.lineage import Lineage, cells_digest_of, pack_cells, write_lineage
from ..raster.runner import save_raster
from ..raster.source import Source
from ..sampling.inventory import Inventory
from ..sampling.leakage import LandslideRecord, guard
from ..sampling.mapped_area import simplified_outline
from ..stats.histogram import Histogram
from ..stats.metrics import roc_auc
from ..vector.burning import Burner, area_burner, burn_values
from ..vector.features import Features
from ..vector.geometry import Shapes, inner_points
from .unit_cover import refuse_scattered_units
from .unit_factors import unit_factors

MIN_COVERED = 0.1  # share of a unit that a neighbour's landslide must cover to count for it too


@dataclass(frozen=True, kw_only=True)
class UnitFindings:
    """The classes of the units, and the accuracy of their model."""

    result_kind: ClassVar[str] = "units"

    verdict: str
    units: int
    trained_on: int
    """The units that lie in the mapped area and have every factor."""
    with_landslides: int
    """Those of the training units that hold a landslide."""
    auc_of_area: float
    """The AUC of a unit's size alone: a large one holds a landslide more often, on any terrain."""
    breaks: list[float]
    classes: list[ClassShare]
    """Here their `cells` count units."""
    outside_mapped_area: float
    """The share of the units' area that was not trained on."""
    training: Training


@dataclass(frozen=True)
class UnitMap:
    """Each unit's results. The units are in order of size, the largest first."""

    features: Indices
    """Each unit's position in the user's layer."""
    burner: Burner
    """The units' shapes on the stack's grid."""
    columns: dict[str, NDArray]
    """The output layer's new fields, with NaN where a unit has no value."""
    findings: UnitFindings
    lineage: Lineage


def map_units(
    stack: Source,
    layer: Features,
    *,
    landslides: Features,
    area: Features | None,
    settings: TrainSettings,
    job: Job,
) -> UnitMap:
    """Train a model on the polygons of `layer`, and give each a susceptibility and a Jenks class.

    A unit belongs to the mapped `area` if its inner point does. The others are predicted, but not
    trained on. Without `area`, the inventory's hull stands in.

    Raises
    ------
    InputError
        If the units are scattered, or too few of them have a landslide or have none.
    """
    summarising, fitting = job.split(3, 7)
    grid = stack.grid
    inventory = Inventory.of(landslides, grid, job.quiet)
    guarded = guard(
        stack, LandslideRecord.of(landslides, inventory, settings.event), settings.admit, job.quiet
    )
    feature_indices, units = _units_by_size(layer, stack)
    mapped_area = area_burner(area, grid).shapes if area else np.array([inventory.hull().polygon])
    refuse_scattered_units(stack, units.shapes, mapped_area, layer.name, job.quiet)
    factors, table, km2 = unit_factors(stack, units, layer.name, summarising)

    x, y = inner_points(units.shapes)
    counts, groups = _landslides_in(units.shapes, inventory.burner.shapes)
    labels = counts > 0
    searched = np.zeros(len(x), bool)
    searched[shapely.STRtree(shapely.points(x, y)).query(mapped_area, "intersects")[1]] = True
    complete = np.asarray(~np.isnan(table).any(axis=1))
    trained_on = searched & complete
    _refuse_one_sided(labels[trained_on], layer.name)
    if not complete.all():
        job.warn("{count:,} units lack a factor, and are not mapped.", count=(~complete).sum())

    weights = np.ones(len(x))
    first_draw, no_event = np.zeros_like(counts), np.full_like(counts, -1)
    rows = TrainingTable(table, labels, x, y, groups, first_draw, weights, no_event, factors)
    varying = np.ptp(table[trained_on], axis=0) > 0
    rows = rows.with_factors(np.flatnonzero(varying).tolist())
    names = [factor.name.casefold() for factor in factors]
    training_set = TrainingSet(
        name=layer.name,
        stack=guarded,
        rows=rows[trained_on],
        slope=table[trained_on, names.index("slope_mean")] if "slope_mean" in names else None,
        mapped_area=simplified_outline(mapped_area, grid),
    )
    model, training = train(training_set, settings, fitting)

    fitted, out_of_fold = _predict(model, rows, complete)
    breaks = find_breaks(Histogram.exact(fitted[complete]), "jenks", layer.name)
    classes = np.where(complete, 1 + np.searchsorted(np.array(breaks, np.float32), fitted), np.nan)
    columns = {
        "class": classes,
        "susceptibility": fitted,
        "out_of_fold": out_of_fold,
        "landslides": np.where(searched, counts, np.nan),
        **{factor.name: column for factor, column in zip(factors, table.T, strict=True)},
    }
    auc_of_area = roc_auc(labels[trained_on], km2[trained_on], weights[trained_on])
    findings = _findings(
        training,
        classes=classes,
        km2=km2,
        trained_on=trained_on,
        breaks=breaks,
        auc_of_area=max(auc_of_area, 1 - auc_of_area),
    )
    subject = replace(model.subject, factors=stack.band_names, ground=digest(table, x, y))
    on_grid = grid.whole.contains(inventory.rows, inventory.columns)
    lineage = replace(
        map_lineage(model, grid, subject.with_breaks(breaks)),
        landslides=pack_cells((inventory.rows * grid.width + inventory.columns)[on_grid]),
    )
    return UnitMap(feature_indices, units, columns, findings, lineage)


def save_unit_classes(mapped: UnitMap, layer: str, path: Path, job: Job) -> None:
    """Write each unit's class, 1 to 5, on the stack's cells, with the legend of units."""
    band = replace(
        class_band("unit class", source=layer, basis="fitted", breaks=mapped.findings.breaks),
        labels=dict(enumerate(map(tr, UNIT_CLASS_NAMES), start=1)),
        colours=dict(enumerate(UNIT_CLASS_COLOURS, start=1)),
    )
    classes = burn_values(layer, band, mapped.burner, mapped.columns["class"].tolist())
    save_raster(classes, path, job, as_bytes=True)
    cells = cells_digest_of(open_raster(path), job.quiet)
    write_lineage(path, replace(mapped.lineage, cells=cells))


def _units_by_size(layer: Features, stack: Source) -> tuple[Indices, Burner]:
    """The largest come first, so that where units overlap the smaller is burnt on top."""
    area_burner(layer, stack.grid)  # refuses a layer that has no polygon on the grid
    indices, shapes = layer.shapes()
    order = np.argsort(-shapely.area(shapes), kind="stable")
    order = order[shapely.area(shapes[order]) > 0]
    return indices[order], Burner.of(shapes[order], stack.grid)


def _landslides_in(units: Shapes, landslides: Shapes) -> tuple[NDArray, NDArray]:
    """Count each unit's landslides, and group the units under one landslide, which share a fold.

    A landslide counts for its home unit, which holds its inner point, and for any other unit of
    which it covers MIN_COVERED.
    """
    tree = shapely.STRtree(units)
    slide, unit = tree.query(shapely.points(inner_points(landslides).T), "intersects")
    # On a shared side, or where units overlap, the home is the smallest unit, which comes last.
    home = np.full(len(landslides), -1)
    np.maximum.at(home, slide, unit)

    slide, unit = tree.query(landslides)
    min_area = MIN_COVERED * shapely.area(units)[unit]
    candidate = (home[slide] != unit) & (shapely.area(landslides)[slide] >= min_area)
    slide, unit, min_area = slide[candidate], unit[candidate], min_area[candidate]
    covers = shapely.area(shapely.intersection(landslides[slide], units[unit])) >= min_area
    slide, unit = slide[covers], unit[covers]

    groups = np.arange(len(units))
    # Reversed, so that a unit under several landslides joins the group of the first.
    groups[unit[::-1]] = np.where(home[slide] < 0, unit, home[slide])[::-1]
    return np.bincount(np.append(home[home >= 0], unit), minlength=len(units)), groups


def _refuse_one_sided(labels: Mask, layer: str) -> None:
    failed, stable = labels.sum(), (~labels).sum()
    if min(failed, stable) < MIN_POINTS:
        raise InputError(
            "In the mapped area, {failed:,} units of layer '{layer}' have a landslide and "
            "{stable:,} have none; {least} of each are needed. Use smaller units, or check the "
            "factors' coverage.",
            failed=failed,
            stable=stable,
            layer=layer,
            least=MIN_POINTS,
        )


def _predict(model: Model, rows: TrainingTable, complete: Mask) -> tuple[NDArray, NDArray]:
    """Each unit's susceptibility by the final model, and by the model that did not see its fold."""
    fitted = np.full(len(complete), np.nan, np.float32)
    fitted[complete] = susceptibility(model.predictor, rows.table[complete].T)
    if not model.held_out:
        return fitted, np.full(len(complete), np.nan)
    out_of_fold = fitted.copy()
    folds = model.held_out.folds_at(rows.x, rows.y)
    for fold, predictor in enumerate(model.held_out.predictors):
        in_fold = complete & (folds == fold)
        out_of_fold[in_fold] = susceptibility(predictor, rows.table[in_fold].T)
    return fitted, out_of_fold


def _findings(
    training: Training,
    *,
    classes: NDArray,
    km2: NDArray,
    trained_on: Mask,
    breaks: list[float],
    auc_of_area: float,
) -> UnitFindings:
    classified = ~np.isnan(classes)
    positions = classes[classified].astype(np.intp) - 1
    areas = np.bincount(positions, km2[classified], CLASS_COUNT)
    counts = np.bincount(positions, minlength=CLASS_COUNT)
    verdict = tr(
        "{failed:,} of the {used:,} units in the mapped area hold a landslide. High and Very high "
        "units cover {share:.1%} of the area. Large units hold a landslide more often, so size "
        "alone reaches an AUC of {auc:.3f}. That, and not 0.5, is the figure to beat.",
        failed=training.positives,
        used=int(trained_on.sum()),
        share=areas[HIGH - 1 :].sum() / areas.sum(),
        auc=auc_of_area,
    )
    return UnitFindings(
        verdict=f"{training.verdict}\n{verdict}",
        units=len(classes),
        trained_on=int(trained_on.sum()),
        with_landslides=training.positives,
        auc_of_area=auc_of_area,
        breaks=breaks,
        classes=[
            ClassShare(name, int(count), float(area), float(area / areas.sum()))
            for name, count, area in zip(UNIT_CLASS_NAMES, counts, areas, strict=True)
        ],
        outside_mapped_area=float(km2[classified & ~trained_on].sum() / areas.sum()),
        training=training,
    )
