"""What a raster records of how it was made.

Every output has a provenance: the algorithm, inputs and settings of its run. A susceptibility map
and its classes also have a lineage: the model, the factors and the scenario that they show. With
it, a report can check that a test was made on the very map that it is shown with.
"""

from __future__ import annotations

import base64
import json
import zlib
from dataclasses import MISSING, asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal

from ..core.arrays import Integers
from ..core.digest import digest
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.subject import Subject
from . import quantities
from .checksum import cells_digest, checksum, grid_digest
from .file import Raster
from .runner import scan_tiles
from .source import Source
from .window import Window

Provenance = dict[str, Any]

MAX_LANDSLIDE_CELLS = 25_000  # that a map records
PACKED_TYPE = np.dtype("<i8")


@dataclass(frozen=True)
class FinalMapClasses:
    """How much of the final map each class covers, so that the out-of-fold map can match it.

    The names of the fields are stored in rasters.
    """

    breaks: list[float]
    """The final map's four class breaks."""
    inside: list[float]
    """For each break, the share of the cells inside the mapped area that do not exceed it."""
    outside: list[float]
    """The same for the cells outside the mapped area."""


@dataclass(frozen=True, kw_only=True)
class Lineage:
    """What a susceptibility map, or a raster of its classes, records of how it was made.

    The names of the fields are stored in rasters.
    """

    subject: Subject
    """The model, factors, scenario and breaks that the raster shows."""
    cells: str = ""
    """A digest of the raster's cells as they were written, which reveals later changes."""
    mapped_area: str = ""
    """The area that the model was trained in, as WKT in the raster's CRS."""
    landslides: str = ""
    """The cells of the training landslides, as `pack_cells` encodes them."""
    delivered: FinalMapClasses | None = None
    """For an out-of-fold map: the classes of the final map."""

    def landslide_cells(self) -> Integers:
        """Decode the cells of the training landslides, each as row * width + column."""
        packed = base64.b64decode(self.landslides)
        max_bytes = PACKED_TYPE.itemsize * MAX_LANDSLIDE_CELLS
        differences = zlib.decompressobj().decompress(packed, max_bytes)
        return np.frombuffer(differences, PACKED_TYPE).cumsum()

    def with_cells_digest(self, cells: str) -> Lineage:
        """Return the lineage that holds for a raster whose cells now have the digest `cells`.

        Clipping, warping and editing keep a file's metadata. If the digest has changed, the raster
        therefore no longer counts as the map that the model made.
        """
        if self.cells == cells:
            return self
        edited = replace(self.subject, ground=cells, on_training_ground=False)
        return replace(self, subject=edited, cells=cells, delivered=None)


def pack_cells(cells: Integers) -> str:
    """Encode cell numbers as short text: their sorted differences, deflated, in base 64.

    Of more than `MAX_LANDSLIDE_CELLS` cells, a fixed random sample is kept.
    """
    sample = np.random.default_rng(0).permutation(np.unique(cells))[:MAX_LANDSLIDE_CELLS]
    differences = np.diff(np.sort(sample), prepend=0).astype(PACKED_TYPE)
    return base64.b64encode(zlib.compress(differences.tobytes())).decode()


def lineage_of(source: Source) -> Lineage:
    """Read the lineage of a map from its metadata. That of another program's map has no model.

    No cells are read, so later edits go unnoticed. `subject_of` and `with_cells_digest` detect
    them.

    Raises
    ------
    InputError
        If the metadata is damaged, or has fields that this release does not know.
    """
    current_grid = grid_digest(source.grid)
    if not source.bands[0].lineage:
        return Lineage(subject=replace(_subject_without_lineage(source), grid=current_grid))
    lineage = _parse_lineage(source.bands[0].lineage)
    if lineage is None:
        raise _damaged_metadata(source)
    if lineage.subject.grid == current_grid:
        return lineage
    # The raster was clipped or warped, so the recorded area and landslide cells no longer fit it.
    return Lineage(subject=replace(lineage.subject, grid=current_grid), cells=lineage.cells)


def subject_of(source: Source, job: Job) -> Subject:
    """Identify what a susceptibility map or its classes show, reading every cell to find edits."""
    lineage = lineage_of(source)
    # Classes of release 0.1.0 have no digest to check, and are known by their model and breaks.
    if lineage.subject.model and lineage.subject.breaks and not lineage.cells:
        return lineage.subject
    return lineage.with_cells_digest(cells_digest_of(source, job)).subject


def cells_digest_of(source: Source, job: Job) -> str:
    """Compute the digest of a source's first band, by reading every cell."""
    band = source.select_bands([0])
    is_classes = band.bands[0].quantity == quantities.CLASSES

    def tile_checksum(tile: Window) -> int:
        # Classes are written as bytes, and their recorded digest is that of the bytes.
        return checksum(band.read_codes(tile)[None] if is_classes else band.read(tile), tile)

    return cells_digest(band.grid, sum(scan_tiles(tile_checksum, band.grid, job)))


def write_lineage(path: Path, lineage: Lineage) -> None:
    """Store a lineage in the first band of a finished raster.

    This comes after the cells are written, since it includes their digest. Raises an `OSError` if
    it could not be stored.
    """
    text = json.dumps(asdict(lineage))
    stored_text = None
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        if dataset := gdal.Open(str(path), gdal.GA_Update):
            dataset.GetRasterBand(1).SetMetadataItem("LSM_LINEAGE", text)
            dataset.Close()
        # GDAL does not always report a full disk, so the file is read back.
        if dataset := gdal.Open(str(path)):
            stored_text = dataset.GetRasterBand(1).GetMetadataItem("LSM_LINEAGE")
            dataset.Close()
    if stored_text != text:
        raise OSError(tr("'{file}' could not be finished", file=path.name))


def provenance_of(raster: Raster) -> Provenance | None:
    """Return the algorithm, inputs and settings that made a raster, or None if it does not say."""
    provenance = _parse_json(raster.address.open().GetMetadataItem("LSM_PROVENANCE") or "null")
    return provenance if isinstance(provenance, dict) else None


def legacy_subject(provenance: Provenance, raster: Source | None = None) -> Subject:
    """Infer the subject of a raster, model or results file that release 0.1.0 wrote.

    That release stored no subject, and identified a model by the run that trained it.
    """
    band = raster.bands[0] if raster else None
    band_name = band.name if band else ""
    scenario = provenance["settings"].get("SCENARIO", "")
    if band_name.startswith("susceptibility under uniform rain"):
        scenario = tr("uniform rain")
    elif band_name.startswith("scenario") or provenance["inputs"].get("REPLACEMENTS"):
        scenario = scenario or tr("changed factors")
    return Subject(
        model=provenance.get("subject") or digest(json.dumps(provenance, sort_keys=True)),
        # Reference classes served to compare a scenario or another region with a first map.
        on_training_ground=False if "REFERENCE" in provenance["inputs"] else None,
        scenario=scenario,
        breaks=band.breaks if band and band.basis == "fitted" and band.breaks else None,
    )


def _subject_without_lineage(source: Source) -> Subject:
    """Give the subject of a map from release 0.1.0, or of one from another program."""
    provenance = provenance_of(source) if isinstance(source, Raster) else None
    if not provenance or not source.bands[0].basis:
        return Subject(model="", samples="", scenario="")
    if not all(isinstance(provenance.get(key), dict) for key in ("settings", "inputs")):
        raise _damaged_metadata(source)
    return legacy_subject(provenance, source)


def _parse_lineage(text: str) -> Lineage | None:
    """Parse a stored lineage. Returns None unless it has the structure that we write."""
    stored = _parse_json(text)
    if not _has_fields_of(Lineage, stored) or not _has_fields_of(Subject, stored["subject"]):
        return None
    subject = stored.pop("subject")
    delivered = stored.pop("delivered", None)
    if delivered is not None and not _has_fields_of(FinalMapClasses, delivered):
        return None
    if not all(isinstance(value, str) for value in stored.values()):
        return None
    return Lineage(
        subject=Subject(**subject),
        delivered=FinalMapClasses(**delivered) if delivered else None,
        **stored,
    )


def _parse_json(text: str) -> Any:
    """Parse JSON. Returns None if the text is not JSON."""
    try:
        return json.loads(text)
    except ValueError:
        return None


def _has_fields_of(record_type: type, stored: object) -> bool:
    """Tell whether parsed JSON has all the required fields of a dataclass, and no unknown ones."""
    known = {field.name for field in fields(record_type)}
    required = {
        field.name
        for field in fields(record_type)
        if field.default is MISSING and field.default_factory is MISSING
    }
    return isinstance(stored, dict) and required <= stored.keys() <= known


def _damaged_metadata(source: Source) -> InputError:
    return InputError(
        "Layer '{layer}' comes from a newer release, or its metadata is damaged. Update the "
        "plugin, or make the map again.",
        layer=source.name,
    )
