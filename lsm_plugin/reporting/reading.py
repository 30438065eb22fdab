"""Reads results files, checks their structure, and finds the rasters that go with them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.language import tr
from ..core.subject import Subject
from ..raster.file import Raster, open_raster
from ..raster.lineage import provenance_of
from ..terrain.heights import elevation_band
from .belonging import arrange_sections
from .results import FORMAT_VERSION, STUDY, Record, RunInfo
from .schema import StructureError, decode
from .sections.base import ResultSection
from .sections.catalogue import SECTIONS, section_class
from .upgrade import upgrade

MAX_MEGABYTES = 200
# The keys of the results of `map`, and the kind of result that each holds.
STUDY_STAGES = {
    "classification": "classification",
    "training": "training",
    "against_footprints": "lifts",
    "against_inventory": "lifts",
    "audit": "audit",
    "sampling": "sampling",
}
OPTIONAL_STAGE = "against_footprints"


def read_sections(paths: Sequence[Path]) -> list[ResultSection]:
    """Read results files into sections, in the order of a report. A repeated file counts once.

    Raises
    ------
    InputError
        If a file is not a results file, is damaged, or comes from a newer release.
    """
    sections = []
    for path in dict.fromkeys(path.resolve() for path in paths):
        try:
            record = _load_record(path)
            upgrade(record)
            sections += sections_of(record, dict(_find_rasters(record, path.parent)))
        except StructureError as error:
            raise InputError(
                "'{file}' is not a results file of this plugin, or is damaged ({reason}). Give the "
                "JSON files that the algorithms write as RESULTS.",
                file=path.name,
                reason=str(error)[:100],
            ) from error
    return arrange_sections(sections)


def sections_of(record: Record, files: Mapping[str, Path]) -> list[ResultSection]:
    """Turn the record of one run into its sections: several for `map`, and otherwise one.

    Parameters
    ----------
    files
        The outputs of the run that still exist, by parameter name.

    Raises
    ------
    StructureError
        If the record lacks a value, or holds one of the wrong kind.
    """
    run = decode(RunInfo, record)

    def section(kind: str, data: Any, subject: Subject, path: str = "") -> ResultSection:
        cls = section_class(kind)
        findings = decode(cls.findings_class(), data, path)
        result = cls(kind=kind, findings=findings, run=run, files=files, subject=subject)
        if not result.is_consistent():
            raise StructureError(tr("the values of '{key}' do not fit together", key=path or kind))
        return result

    if run.kind != STUDY:
        if "findings_verdict" in record:
            record = record | {"verdict": record["findings_verdict"]}
        return [section(run.kind, record, run.subject)]
    return [
        section(kind, record.get(key), _subject_of_stage(kind, run.subject), key)
        for key, kind in STUDY_STAGES.items()
        if key != OPTIONAL_STAGE or record.get(key)
    ]


def find_heights(sections: Sequence[ResultSection]) -> Raster | None:
    """Open the heights for a hillshade: the first DEM or stack of these runs that still exists."""
    for section in sections:
        for parameter in ("DEM", "STACK"):
            for layer in section.run.provenance.inputs.get(parameter, ()):
                with suppress(InputError, OSError):
                    if not Path(layer.source).is_file():
                        continue
                    raster = open_raster(layer.source, drivers=("GTiff",))
                    if parameter == "DEM" or raster.band_index("elevation") is not None:
                        return elevation_band(raster)
    return None


def _load_record(path: Path) -> Record:
    if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
        raise StructureError(tr("it is larger than {size} MB", size=MAX_MEGABYTES))
    try:
        record = json.loads(path.read_bytes(), parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise StructureError(str(error)) from error
    if not isinstance(record, dict) or "format_version" not in record:
        raise StructureError(tr("'{key}' is missing", key="format_version"))
    is_newer = decode(int, record["format_version"], "format_version") > FORMAT_VERSION
    if is_newer or decode(str, record.get("kind"), "kind") not in (*SECTIONS, STUDY):
        raise InputError(
            "The results '{file}' come from a newer release. Update the plugin.", file=path.name
        )
    return record


def _refuse_constant(name: str) -> None:
    """Python would read NaN and Infinity, which are not JSON and which the plugin never writes."""
    raise ValueError(name)


def _subject_of_stage(kind: str, subject: Subject) -> Subject:
    """Only the classes and their tests depend on the whole subject of `map`."""
    if kind == "training":
        return replace(subject, ground=None, breaks=None)
    if kind == "audit":
        return Subject(grid=subject.grid, factors=subject.factors)
    if kind == "sampling":
        return Subject(grid=subject.grid, samples=subject.samples)
    return subject


def _find_rasters(record: Record, folder: Path) -> Iterator[tuple[str, Path]]:
    """Find a run's rasters where they were written, or else in `folder`, beside its results."""
    for name, address in decode(RunInfo, record).outputs.items():
        file_name = address.replace("\\", "/").rpartition("/")[2]  # it may come from Windows
        for path in (Path(address), folder / file_name):
            if _is_raster_of_run(path, record["provenance"]):
                yield name, path
                break


def _is_raster_of_run(path: Path, provenance: Record) -> bool:
    """A later run may have written another raster under the same name."""
    if path.suffix.lower() not in (".tif", ".tiff", ".vrt") or not path.is_file():
        return False
    try:
        return provenance_of(open_raster(path, drivers=("GTiff", "VRT"))) == provenance
    except InputError:
        return False
