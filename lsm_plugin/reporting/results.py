"""Findings as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..core.job import Job
from ..core.subject import Subject
from ..workflows.main_job import Study

FORMAT_VERSION = 1

Record = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """An algorithm's findings, with the map, model or ground that they are about."""

    findings: Any
    subject: Subject

    @property
    def verdict(self) -> str:
        return "\n".join(filter(None, (self.subject.scenario_notice(), self.findings.verdict)))


def record_of(result: Any, job: Job, outputs: Mapping[str, str]) -> Record:
    """The verdict first, then the numbers, the warnings and how they were made.

    `result` is a `Result`, or bare findings that hold for any map, such as a composite's.
    """
    result = result if isinstance(result, Result) else Result(result, Subject())
    findings = result.findings
    if isinstance(findings, Study):
        body = {
            name: part and asdict(part)
            for name, part in vars(findings).items()
            if name not in ("verdict", "sample")
        } | {"sampling": asdict(findings.sample.findings)}
    else:
        body = {name: value for name, value in asdict(findings).items() if name != "verdict"}
    return {
        "verdict": result.verdict,
        "kind": findings.result_kind,
        **body,
        "subject": asdict(result.subject),
        "warnings": job.warnings,
        "notes": job.notes,
        "outputs": {name: str(Path(path).resolve()) for name, path in outputs.items()},
        "provenance": job.provenance,
        "format_version": FORMAT_VERSION,
    }


def write_results(record: Record, path: Path) -> None:
    path.write_text(json.dumps(record, indent=1, ensure_ascii=False, allow_nan=False), "utf-8")
