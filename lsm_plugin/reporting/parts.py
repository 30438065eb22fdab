"""Results files as the parts of one document."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import InputError
from ..core.language import phrase
from ..factors.heights import heights_in
from ..raster.file import Raster, open_raster
from ..raster.lineage import provenance_of, subject
from .results import FORMAT_VERSION, Record

MAX_BYTES = 200_000_000
# In the order of a document.
TITLES = {
    "classification": phrase("Susceptibility classes"),
    "units": phrase("Susceptibility by unit"),
    "types": phrase("Susceptibility by landslide type"),
    "training": phrase("Model accuracy"),
    "comparison": phrase("Model study"),
    "explanation": phrase("What drives the model"),
    "lifts": phrase("Test against footprints"),
    "assessment": phrase("Test against an inventory"),
    "robustness": phrase("Robustness of the lift"),
    "calibration": phrase("Calibration of the threshold"),
    "applicability": phrase("Area of applicability"),
    "uncertainty": phrase("Uncertainty of the map"),
    "exposure": phrase("Exposure"),
    "audit": phrase("Audit of the inputs"),
    "sampling": phrase("Samples"),
    "selection": phrase("Factor selection"),
    "radar": phrase("Radar change"),
    "composite": phrase("Sentinel-2 composite"),
    "interpolation": phrase("Interpolated surface"),
    "landcover": phrase("Land-cover accuracy"),
}
OF_A_MAP = (
    "classification",
    "units",
    "types",
    "training",
    "explanation",
    "lifts",
    "assessment",
    "robustness",
    "applicability",
    "uncertainty",
    "exposure",
)
STUDY_PARTS = {
    "classification": "classification",
    "training": "training",
    "against_footprints": "lifts",
    "against_inventory": "lifts",
    "audit": "audit",
    "sampling": "sampling",
}


@dataclass(frozen=True)
class Part:
    kind: str
    found: Record
    record: Record
    """The whole of its results file, which for `map` holds several parts."""
    files: Mapping[str, Path]
    """The outputs of its run that are still to be had, by name."""
    on_the_inventory: bool = False
    """For a lift: against the landslides that the model was trained on."""
    of_another_map: bool = False

    @property
    def classes(self) -> Path | None:
        return self.files.get("OUTPUT" if self.record["kind"] == "classification" else "CLASSES")


def parts_of(record: Record, files: Mapping[str, Path]) -> list[Part]:
    if record["kind"] != "study":
        return [Part(record["kind"], record, record, files)]
    return [
        Part(kind, record[key], record, files, key == "against_inventory")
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
            subject(record["provenance"])  # fails here if the record has none
            parts += parts_of(record, dict(_surviving(record, path.parent)))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise damaged(path.name, error) from error
    parts.sort(key=lambda part: list(TITLES).index(part.kind))
    subjects = [
        subject(part.record["provenance"]) if part.kind in OF_A_MAP else "" for part in parts
    ]
    first = next(filter(None, subjects), "")
    return [
        replace(part, of_another_map=own not in ("", first))
        for part, own in zip(parts, subjects, strict=True)
    ]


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
