"""Is the footprint made of landslides, and of which?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import chdtrc, fdtrc

from ...core.job import Job
from ...core.language import tr
from ...raster.classes import HIGH
from ...raster.runner import values_at
from ...raster.source import Source, Values
from ...sampling.inventory import Inventory
from ...stats.metrics import share
from ..footprint_overlay import FootprintOverlay
from .check import Check, not_made, shown
from .control_counts import MASK_SLOPES

SIZES = {1: "1", 2: "2", 3: "3–4", 5: "5–9", 10: "≥10"}  # cells, by the least
ENRICHED = 2.0
FEWEST_OF_A_KIND = 10
EVEN_CAPTURE = 0.1
SMALL_LOSS = 0.1


@dataclass(frozen=True)
class Kind:
    """Landslides of one size or type that were observed inside the domain."""

    name: str
    landslides: int
    detected: int
    """With at least one disturbed cell."""
    recall: float
    capture: float
    """The share of a landslide's cells that are High or Very high, as their mean."""
    capture_variance: float


@dataclass(frozen=True)
class Landslides:
    """Every landslide cell, and what lies there."""

    inventory: Inventory
    split: int
    """Its cells along one side of the map's, so that a finer image is read in full."""
    owners: NDArray[np.int64]
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    distinct: NDArray[np.bool_]
    """False where another landslide already has the cell."""
    classes: Values
    inside: NDArray[np.bool_]

    @classmethod
    def of(cls, inventory: Inventory, split: int, trial: FootprintOverlay, job: Job) -> Landslides:
        owners, rows, columns = inventory.cells(job.part(0, 0.7))
        distinct = np.zeros(len(owners), bool)
        distinct[np.unique(rows * inventory.grid.width + columns, return_index=True)[1]] = True
        classes, domain = (
            values_at(layer, rows // split, columns // split, job.part(0.7, 1))[0]
            if layer
            else np.ones(len(rows), np.float32)
            for layer in (trial.classes, trial.domain)
        )
        # Ground where the domain has no data, as on calibration's own blocks, is not tested.
        return cls(
            inventory, split, owners, rows, columns, distinct, classes + 0 * domain, domain == 1
        )

    def under(self, layer: Source, job: Job) -> Values:
        """NaN off the map."""
        step = 1 if layer.grid == self.inventory.grid else self.split
        return values_at(layer, self.rows // step, self.columns // step, job)[0] + 0 * self.classes

    def count(self, cells: NDArray[np.bool_]) -> NDArray[np.int64]:
        """For each landslide."""
        return np.bincount(self.owners[cells], minlength=len(self.inventory.features))


def enrichment(slides: Landslides, trial: FootprintOverlay, seen: Values) -> Check:
    """How many times commoner landslide cells are in the footprint than on observed ground."""
    title = tr(
        "Landslides in '{footprint}', over chance: raw, masked", footprint=trial.footprint.name
    )
    values = []
    for found, cells in (
        (trial.raw, slides.distinct),
        (trial.headline, slides.distinct & slides.inside),
    ):
        by_chance = share(sum(found.disturbed_by_class), sum(found.cells_by_class))
        observed = seen[cells & ~np.isnan(seen)]
        values.append(
            float(observed.mean(dtype=np.float64) / by_chance)
            if by_chance and len(observed)
            else None
        )
    if values[1] is None:
        return not_made(title, tr("no landslide was observed, or nothing is disturbed"))
    holds = values[1] >= ENRICHED
    verdict = (
        tr("The footprint carries a real landslide signal.")
        if holds
        else tr("The footprint hardly shows the landslides, so it is a weak test of any map.")
    )
    return Check(
        title, ", ".join(f"{shown(value, '.1f')}×" for value in values), verdict, holds, values[1]
    )


def kinds(slides: Landslides, seen: Values, types: Sequence[str]) -> tuple[list[Kind], list[Kind]]:
    """By size, and by type. `types` has one for each feature of the layer, or none."""
    counted = slides.inside & ~np.isnan(seen)
    observed = slides.count(counted)
    detected = slides.count(counted & (seen == 1)) > 0
    caught = slides.count(counted & (slides.classes >= HIGH)) / np.maximum(observed, 1)

    def table(names: Sequence[str], index: NDArray) -> list[Kind]:
        sums = (
            np.bincount(index, each, len(names))
            for each in (observed > 0, detected, caught, caught**2)
        )
        return [
            Kind(
                name,
                int(count),
                int(hits),
                float(hits / count),
                float(high / count),
                float(squares / count - (high / count) ** 2),
            )
            for name, count, hits, high, squares in zip(names, *sums, strict=True)
            if count
        ]

    sizes = (
        np.searchsorted(
            list(SIZES),
            (slides.count(np.ones_like(counted)) / slides.split**2).round().clip(1),
            "right",
        )
        - 1
    )
    by_type = []
    if types:
        names, index = np.unique(np.array(types)[slides.inventory.features], return_inverse=True)
        by_type = sorted(table(names.tolist(), index), key=lambda kind: -kind.recall)
    return table(list(SIZES.values()), sizes), by_type


def recall_check(by_size: Sequence[Kind]) -> Check:
    title = tr("Landslides that the footprint finds: all; smallest to largest")
    if not by_size:
        return not_made(title, tr("no landslide was observed, or nothing is disturbed"))
    recall = sum(kind.detected for kind in by_size) / sum(kind.landslides for kind in by_size)
    by_size = [kind for kind in by_size if kind.landslides >= FEWEST_OF_A_KIND] or by_size
    verdict = tr(
        "The test speaks for the {share:.0%} of landslides that the sensor shows.", share=recall
    )
    if (
        len(by_size) > 1
        and _chi_square(by_size)[2] < 0.05
        and by_size[-1].recall > by_size[0].recall
    ):
        verdict += " " + tr("It misses small ones more often.")
    result = f"{recall:.1%}; {by_size[0].recall:.1%} → {by_size[-1].recall:.1%}"
    return Check(title, result, verdict, None, recall)


def type_checks(by_type: Sequence[Kind]) -> dict[str, Check]:
    titles = tr("Does the footprint favour a type?"), tr("Does the map favour a type?")
    common = [kind for kind in by_type if kind.landslides >= FEWEST_OF_A_KIND]
    if len(common) < 2:
        reason = tr("that needs a type field, and two types with ten landslides each")
        return {
            "type_bias": not_made(titles[0], reason),
            "capture_by_type": not_made(titles[1], reason),
        }
    statistic, freedom, p = _chi_square(common)
    bias = tr("No: it finds each type about as often.")
    if p < 0.05:
        bias = tr(
            "Yes: it finds {most:.0%} of '{first}', but {least:.0%} of '{last}'.",
            most=common[0].recall,
            first=common[0].name,
            least=common[-1].recall,
            last=common[-1].name,
        )
    worst, *_, best = sorted(common, key=lambda kind: kind.capture)
    even = best.capture - worst.capture <= EVEN_CAPTURE or _captures_alike(common) >= 0.05
    capture = tr("No: High + Very high hold each type alike, as far as can be told.")
    if not even:
        capture = tr(
            "Yes: it serves '{best}' better than '{worst}'.", best=best.name, worst=worst.name
        )
    return {
        "type_bias": Check(
            titles[0],
            f"χ² = {statistic:.1f}, df = {freedom}, p = {p:.2g}",
            bias,
            p >= 0.05,
            statistic,
        ),
        "capture_by_type": Check(
            titles[1],
            f"{worst.capture:.0%} – {best.capture:.0%}",
            capture,
            even,
            best.capture - worst.capture,
        ),
    }


def _chi_square(table: Sequence[Kind]) -> tuple[float, int, float]:
    """Pearson's, on detected or not by kind."""
    counts, hits = np.array([(kind.landslides, kind.detected) for kind in table]).T
    rate = hits.sum() / counts.sum()
    statistic = share((np.square(hits - rate * counts) / counts).sum(), rate * (1 - rate))
    return statistic, len(table) - 1, float(chdtrc(len(table) - 1, statistic))


def _captures_alike(table: Sequence[Kind]) -> float:
    """The p of a one-way analysis of variance."""
    counts, means, variances = np.array(
        [(k.landslides, k.capture, k.capture_variance) for k in table]
    ).T
    freedom = len(table) - 1, counts.sum() - len(table)
    between = counts @ np.square(means - np.average(means, weights=counts)) / freedom[0]
    return float(fdtrc(*freedom, between / max(counts @ variances / freedom[1], 1e-12)))


def mask_loss(slides: Landslides, slope: Values) -> Check:
    title = tr("Landslides that the mask removes")
    mapped = ~np.isnan(slides.classes)
    cells, lost = slides.count(mapped), slides.count(mapped & ~slides.inside)
    if not cells.any():
        return not_made(title, tr("no landslide was observed, or nothing is disturbed"))
    cells, lost, once = cells[cells > 0], lost[cells > 0], mapped & slides.distinct
    removed = float((~slides.inside)[once].mean())
    result = tr(
        "{cells:.1%} of cells; {partly:.1%} of landslides in part, {wholly:.1%} whole. "
        "Below 10°: {ten:.1%} of cells; below 5°: {five:.1%}",
        cells=removed,
        partly=((lost > 0) & (lost < cells)).mean(),
        wholly=(lost == cells).mean(),
        ten=(slope[once] < MASK_SLOPES[1]).mean(),
        five=(slope[once] < MASK_SLOPES[0]).mean(),
    )
    holds = removed <= SMALL_LOSS
    verdict = (
        tr("The mask hides few landslides.")
        if holds
        else tr("The mask hides many landslides. Lower its slope, or give it a reach angle.")
    )
    return Check(title, result, verdict, holds, removed)
