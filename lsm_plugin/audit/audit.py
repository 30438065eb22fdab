"""Run every check of the inventory and the factors, and sum up what they find."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from ..core.job import Job
from ..core.language import tr
from ..raster.source import Source
from ..sampling.leakage import Leak
from ..sampling.sample import Sample
from ..vector.geometry import Shapes
from .cells import AuditCells
from .factors import factor_findings, scar_findings
from .finding import Finding
from .inventory_bias import find_unmapped_ground, road_findings
from .inventory_quality import inventory_findings


@dataclass(frozen=True, kw_only=True)
class Audit:
    """The result of an audit. Its field names are keys in results files."""

    result_kind: ClassVar[str] = "audit"

    verdict: str
    findings: list[Finding]
    """The serious ones come first."""

    @property
    def problems(self) -> int:
        """The number of serious findings."""
        return sum(finding.serious for finding in self.findings)


def audit(
    stack: Source,
    sample: Sample,
    *,
    leaks: Sequence[Leak],
    roads: Source | None,
    seed: int,
    job: Job,
) -> tuple[Audit, Shapes]:
    """Check the inventory and the factors for faults and biases that a model would learn.

    Parameters
    ----------
    sample
        Drawn from this stack. Its landslide points and its pool of stable cells are examined.
    leaks
        What the leakage guard found, to be listed with the rest.
    roads
        The distance to roads, in metres. Without it, every distance in the stack is tested.

    Returns
    -------
    The findings, and polygons of the ground that seems not to have been searched for landslides.
    """
    cells = AuditCells.read(stack, sample, seed, job)
    unmapped = find_unmapped_ground(sample, cells)
    findings = [
        *_merge_leaks_and_scars(leaks, list(scar_findings(stack, cells))),
        *inventory_findings(sample),
        *unmapped.findings,
        *road_findings(stack, roads, cells, job.quiet),
        *factor_findings(stack, sample.survey, cells),
    ]
    findings.sort(key=lambda finding: not finding.serious)
    return Audit(verdict=audit_verdict(findings), findings=findings), unmapped.polygons


def audit_verdict(findings: Sequence[Finding]) -> str:
    """Sum up an audit on one line: the serious findings in full, or else the number of others."""
    problems = [finding.text for finding in findings if finding.serious]
    if not problems:
        return tr(
            "The audit found nothing serious in the inputs. The number of minor findings is "
            "{count}.",
            count=len(findings),
        )
    if len(problems) == 1:
        opening = tr("One problem was found in the inputs.")
    else:
        opening = tr("{count} problems were found in the inputs.", count=len(problems))
    return " ".join([opening, *problems])


def _merge_leaks_and_scars(leaks: Sequence[Leak], scars: Sequence[Finding]) -> Iterator[Finding]:
    """List once a factor that both checks find: as a leak if that is certain, or else as scars."""
    refusal = tr("Training refuses this factor.")
    scarred = {finding.factor for finding in scars}
    leaking = {leak.factor for leak in leaks}
    certainly_leaking = {leak.factor for leak in leaks if leak.certain}
    for leak in leaks:
        if leak.certain or leak.factor not in scarred:
            yield Finding(
                check="leak", serious=True, text=leak.reason, remedy=refusal, factor=leak.factor
            )
    for finding in scars:
        if finding.factor not in leaking:
            yield finding
        elif finding.factor not in certainly_leaking:
            yield replace(finding, remedy=f"{refusal} {finding.remedy}")
