"""Results files as the parts of one document."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import InputError
from ..core.subject import Subject
from ..raster.file import Raster, open_raster
from ..raster.lineage import provenance_of
from ..terrain.heights import heights_in
from .belonging import arranged
from .part import TITLES, Part
from .released import upgraded
from .results import FORMAT_VERSION, Record

MAX_BYTES = 200_000_000
STUDY_PARTS = {
    "classification": "classification",
    "training": "training",
    "against_footprints": "lifts",
    "against_inventory": "lifts",
    "audit": "audit",
    "sampling": "sampling",
}


def parts_of(record: Record, files: Mapping[str, Path]) -> list[Part]:
    """The sections that one results file gives."""
    subject = Subject(**record["subject"])
    if record["kind"] != "study":
        # A report labels a scenario by itself, wherever that is needed.
        lines = record["verdict"].splitlines()[bool(subject.scenario and subject.grid) :]
        found = record | {"verdict": "\n".join(lines)}
        return [Part(record["kind"], found, record, files, subject)]
    # Only the classes and their tests depend on all of the run's subject.
    subjects = {
        "training": replace(subject, ground=None, breaks=None),
        "audit": Subject(grid=subject.grid, factors=subject.factors),
        "sampling": Subject(grid=subject.grid, samples=subject.samples),
    }
    return [
        Part(kind, record[key], record, files, subjects.get(kind, subject))
        for key, kind in STUDY_PARTS.items()
        if record[key]
    ]


def read_parts(paths: Sequence[Path]) -> list[Part]:
    """In the order of a document. A file that is given twice counts once."""
    parts = []
    for path in dict.fromkeys(each.resolve() for each in paths):
        try:
            if path.stat().st_size > MAX_BYTES:
                raise ValueError(f"over {MAX_BYTES // 1_000_000} MB")
            record = json.loads(path.read_bytes())
            if record["format_version"] > FORMAT_VERSION or record["kind"] not in (
                *TITLES,
                "study",
            ):
                raise InputError(
                    "The results '{file}' come from a newer release. Update the plugin.",
                    file=path.name,
                )
            parts += parts_of(upgraded(record), dict(_surviving(record, path.parent)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise damaged(path.name, error) from error
    return arranged(parts)


def own_heights(parts: Sequence[Part]) -> Raster | None:
    """The DEM or the stack that a run was given, if that is still a file."""
    for part in parts:
        inputs = part.record["provenance"]["inputs"]
        for name in ("DEM", "STACK"):
            for layer in inputs.get(name, ()):
                with suppress(InputError, OSError):
                    raster = (
                        open_raster(layer["source"], drivers=("GTiff",))
                        if Path(layer["source"]).is_file()
                        else None
                    )
                    if raster and (name == "DEM" or raster.find("elevation") is not None):
                        return heights_in(raster)
    return None


def damaged(name: str, error: Exception) -> InputError:
    return InputError(
        "'{file}' is not a results file of this plugin, or is damaged ({reason}). Give the JSON "
        "files that the algorithms write as RESULTS.",
        file=name,
        reason=str(error)[:100],
    )


def _surviving(record: Record, folder: Path) -> Iterator[tuple[str, Path]]:
    """Rasters where they were written, or beside the results, unless another run replaced them."""
    for name, written in record["outputs"].items():
        for path in (Path(written), folder / written.replace("\\", "/").rpartition("/")[2]):
            if path.suffix.lower() in (".tif", ".tiff", ".vrt") and path.is_file():
                with suppress(InputError):
                    raster = open_raster(path, drivers=("GTiff", "VRT"))
                    if provenance_of(raster) == record["provenance"]:
                        yield name, path
                        break
