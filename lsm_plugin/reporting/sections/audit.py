"""The section on problems in the inventory and the factors."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...audit.audit import Audit, audit_verdict
from ...core.language import tr, tr_noop
from ...core.subject import Subject
from ..document import Element, Label, Paragraph, Table
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage


class AuditSection(ResultSection):
    """The results of `audit`, or the audit in `map`."""

    title = tr_noop("Audit of the inputs")
    stage = Stage.INPUTS
    findings: Audit

    def elements(self, maps: MapContext) -> Iterator[Element]:
        rows = [
            (
                Label(tr("Problem"), tone="bad") if finding.serious else tr("Note"),
                finding.text,
                finding.remedy,
            )
            for finding in self.findings.findings
        ]
        if rows:
            header = ("", tr("Finding"), tr("Remedy"))
            yield Table(tr("What the audit found, and what to do"), header, rows, "sentences")
        yield Paragraph(
            tr(
                "The audit looks for lost, duplicated and small landslides, for ground that was "
                "not searched, and for a bias toward roads if roads are given. It also looks for "
                "factors that have gaps, are constant or collinear, or show the scars themselves."
            ),
            "note",
        )

    def limits(self) -> list[str]:
        return [finding.text for finding in self.findings.findings if finding.serious]

    def methods(self, cite: Cite) -> list[Element]:
        return []  # an audit changes nothing in the map

    def difference_from(self, subject: Subject) -> str:
        audited = set(self.subject.factors or ())
        misses_factors = (
            audited and subject.model is not None and set(subject.factors or ()) - audited
        )
        return super().difference_from(subject) or ("model" if misses_factors else "")

    def merge(self, later: AuditSection) -> ResultSection | None:
        """Join two audits of the same inputs, since one may have had more layers to go on."""
        if self.about_another:
            return super().merge(later)
        earlier = self.findings.findings
        checks = {finding.check for finding in earlier}
        added = [finding for finding in later.findings.findings if finding.check not in checks]
        findings = sorted([*earlier, *added], key=lambda finding: not finding.serious)
        return replace(self, findings=Audit(verdict=audit_verdict(findings), findings=findings))
