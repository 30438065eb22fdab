"""The results file: the findings of one run as JSON, with how they were made."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..core.job import Job
from ..core.subject import Subject

FORMAT_VERSION = 1
STUDY = "study"
"""The kind of the results of `map`, which hold several other kinds."""

Record = dict[str, Any]
"""The content of a results file, as plain dictionaries and lists."""


@dataclass(frozen=True)
class Result:
    """An algorithm's findings, with the map, model or ground that they are about."""

    findings: Any
    """A dataclass with a `verdict` and a `result_kind`. Its fields become the file's keys."""
    subject: Subject

    @property
    def verdict(self) -> str:
        """The verdict of the findings, after a line that names the scenario if there is one."""
        return "\n".join(filter(None, (self.subject.scenario_notice(), self.findings.verdict)))


@dataclass(frozen=True)
class InputLayer:
    """A layer that a run read."""

    name: str
    source: str
    """Its file or address, without any password."""


@dataclass(frozen=True, kw_only=True)
class RunProvenance:
    """How a run was started."""

    algorithm: str
    version: str
    """The version of the plugin."""
    language: str = "en"
    """The language of the sentences in its results."""
    inputs: dict[str, list[InputLayer]]
    """The layers, by parameter name."""
    settings: dict[str, Any]
    """The other parameters, by name."""


@dataclass(frozen=True, kw_only=True, eq=False)
class RunInfo:
    """What every results file holds beside its findings. Two runs never compare equal."""

    kind: str
    subject: Subject
    warnings: list[str]
    notes: list[str]
    outputs: dict[str, str]
    """The files that the run wrote, by parameter name."""
    provenance: RunProvenance
    from_first_release: bool = False
    """Whether release 0.1.0 wrote the file. This and the next field are set by `upgrade`."""
    subject_is_vague: bool = False
    """Whether the file tells its model, but not the ground or classes that it was measured on."""


def record_of(result: Any, job: Job, outputs: Mapping[str, str]) -> Record:
    """Build the record of a run: the verdict, the numbers, the warnings and how they were made.

    Parameters
    ----------
    result
        A `Result`, or bare findings that hold for any map, such as those of a composite.
    outputs
        The files that the run writes, by parameter name.
    """
    result = result if isinstance(result, Result) else Result(result, Subject())
    findings = result.findings
    if findings.result_kind == STUDY:
        body = {
            name: stage and asdict(stage)
            for name, stage in vars(findings).items()
            if name not in ("verdict", "sample")
        } | {"sampling": asdict(findings.sample.findings)}
    else:
        body = {name: value for name, value in asdict(findings).items() if name != "verdict"}
    if result.subject.scenario:
        # A report places the scenario's notice itself, so it needs the verdict without it.
        body["findings_verdict"] = findings.verdict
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
    """Write a record as UTF-8 JSON."""
    path.write_text(json.dumps(record, indent=1, ensure_ascii=False, allow_nan=False), "utf-8")
