"""Findings as JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..core.job import Job
from ..studies.chain import Study

FORMAT_VERSION = 1

Record = dict[str, Any]


def record_of(findings: Any, job: Job, outputs: Mapping[str, str]) -> Record:
    """The verdict first, then the numbers, the warnings and how they were made."""
    if isinstance(findings, Study):
        body = {
            name: part and asdict(part)
            for name, part in vars(findings).items()
            if name not in ("verdict", "sample")
        } | {"sampling": asdict(findings.sample.findings)}
    else:
        body = asdict(findings)
    return {
        "verdict": findings.verdict,
        "kind": type(findings).__name__.lower(),
        **body,
        "warnings": job.warnings,
        "outputs": {name: str(Path(path).resolve()) for name, path in outputs.items()},
        "provenance": job.provenance,
        "format_version": FORMAT_VERSION,
    }


def write_results(record: Record, path: Path) -> None:
    path.write_text(json.dumps(record, indent=1, ensure_ascii=False, allow_nan=False), "utf-8")
