"""What is wrong or biased in the inputs, before a model learns it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
import shapely

from ..core.job import Job
from ..core.language import format_number, tr
from ..raster.runner import values_at
from ..raster.source import Source, Values
from ..sampling.inventory import DUPLICATE
from ..sampling.leakage import Leak
from ..sampling.sample import GROUND_CELLS, OVER_THE_CAP, Sample
from ..vector.features import POLYGON, Shapes
from .factors import factor_findings, scars
from .finding import Finding
from .inventory_bias import road_bias, unmapped_ground

MANY_LOST = 0.1
MOSTLY_THE_SAME = 0.8  # shared area over joint area


@dataclass(frozen=True, kw_only=True)
class Audit:
    result_kind: ClassVar[str] = "audit"

    verdict: str
    findings: list[Finding]

    @property
    def problems(self) -> int:
        return sum(finding.serious for finding in self.findings)


def audit(
    stack: Source, sample: Sample, leaks: Sequence[Leak], roads: Source | None, seed: int, job: Job
) -> tuple[Audit, Shapes]:
    """Also returns the ground that seems not to have been mapped."""
    grid, points = stack.grid, sample.points
    failed = grid.cells_at(points.x[points.labels], points.y[points.labels])
    ground = np.divmod(sample.survey.stable[:GROUND_CELLS], grid.width)
    beside = _beside(sample, seed)
    cells = [np.concatenate(axis) for axis in zip(failed, ground, beside, strict=True)]
    at_failed, at_ground, at_beside = np.split(
        values_at(stack, cells[0], cells[1], job),
        np.cumsum([len(failed[0]), len(ground[0])]),
        axis=1,
    )
    weights = _by_slope(stack, at_failed, at_ground)
    blank, unmapped = unmapped_ground(sample, ground, weights)
    findings = [
        *_leaks_and_scars(leaks, list(scars(stack, at_failed, at_beside))),
        *_inventory_findings(sample),
        *blank,
        *road_bias(stack, roads, failed, ground, at_failed, at_ground, weights, job),
        *factor_findings(stack, sample, np.hstack([at_failed, at_ground])),
    ]
    findings.sort(key=lambda finding: not finding.serious)
    return Audit(verdict=audit_verdict(findings), findings=findings), unmapped


def audit_verdict(findings: Sequence[Finding]) -> str:
    """The serious findings in full, or else the number of lesser ones."""
    if serious := [finding.text for finding in findings if finding.serious]:
        return " ".join([tr("Problems in the inputs: {count}.", count=len(serious)), *serious])
    return tr(
        "The audit found nothing serious in the inputs. Lesser notes: {count}.", count=len(findings)
    )


def _beside(sample: Sample, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """For each sampled landslide, a cell just outside it."""
    inventory, points = sample.inventory, sample.points
    sizes = np.zeros(inventory.features.max() + 1)
    sizes[inventory.features] = inventory.diagonals
    metres = sizes[sample.features[points.labels]] / 2 + 3 * max(inventory.grid.cell_metres)
    turn = np.random.default_rng(seed).uniform(0, 2 * np.pi, len(metres))
    per_x, per_y = inventory.grid.metres_per_unit
    x, y = points.x[points.labels], points.y[points.labels]
    return inventory.grid.cells_at(
        x + metres * np.cos(turn) / per_x, y + metres * np.sin(turn) / per_y
    )


def _by_slope(stack: Source, at_failed: Values, at_ground: Values) -> np.ndarray:
    """Each ground cell's share of the landslides, if slope were all that mattered."""
    index, weights = stack.find("slope"), np.ones(at_ground.shape[1])
    if index is not None:
        edges = np.quantile(at_ground[index], np.arange(1, 10) / 10)
        failed, ground = (np.searchsorted(edges, each[index]) for each in (at_failed, at_ground))
        weights = (np.bincount(failed, minlength=10) + 0.5)[ground] / np.bincount(ground)[ground]
    return weights / weights.sum()


def _leaks_and_scars(leaks: Sequence[Leak], scarred: Sequence[Finding]) -> Iterator[Finding]:
    """A factor that both checks find is listed once."""
    refusal, found = tr("Training refuses this factor."), {each.factor for each in scarred}
    for leak in leaks:
        if leak.plain or leak.factor not in found:
            yield Finding("leak", True, leak.reason, refusal, leak.factor)
    for each in scarred:
        same = [leak for leak in leaks if leak.factor == each.factor]
        if not any(leak.plain for leak in same):
            yield replace(each, remedy=f"{refusal} {each.remedy}") if same else each


def _inventory_findings(sample: Sample) -> Iterator[Finding]:
    inventory, dropped = sample.inventory, dict(sample.findings.dropped)
    twice, total = dropped.pop(DUPLICATE, 0), len(inventory.features)
    dropped.pop(OVER_THE_CAP, 0)
    if lost := sum(dropped.values()):
        yield Finding(
            "lost",
            lost > MANY_LOST * (lost + sample.findings.positives),
            tr(
                "Landslides that cannot be used: {count:,} ({reasons}).",
                count=lost,
                reasons="; ".join(
                    f"{format_number(count)} {tr(reason)}" for reason, count in dropped.items()
                ),
            ),
            tr("Check the inventory's CRS, widen the mapped area, or fill the factors' gaps."),
        )
    shapes = inventory.burner.shapes[shapely.get_dimensions(inventory.burner.shapes) == POLYGON]
    areas = shapely.area(shapes)
    first, second = shapely.STRtree(shapes).query(shapes)
    alike = (first < second) & (areas[second] >= MOSTLY_THE_SAME * areas[first])
    first, second = first[alike], second[alike]
    shared = shapely.area(shapely.intersection(shapes[first], shapes[second]))
    nearly = len(
        np.unique(second[shared > MOSTLY_THE_SAME * (areas[first] + areas[second] - shared)])
    )
    if twice or nearly:
        yield Finding(
            "duplicates",
            nearly > MANY_LOST * total,
            tr(
                "Landslides mapped twice: {exactly:,} exactly, and {nearly:,} nearly.",
                exactly=twice,
                nearly=nearly,
            ),
            tr("Exact copies count once. Merge the others, unless they are separate failures."),
        )
    if small := int((areas < inventory.grid.cell_x * inventory.grid.cell_y).sum()):
        yield Finding(
            "small",
            False,
            tr(
                "{count:,} landslides ({share:.0%}) are smaller than a cell.",
                count=small,
                share=small / total,
            ),
            tr(
                "Each takes the cell under it, which describes its surroundings. Finer factors "
                "would help."
            ),
        )
