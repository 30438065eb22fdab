"""Which run made a raster, and which model, ground and scenario a map shows."""

from __future__ import annotations

import base64
import json
import zlib
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.resume import digest
from ..core.subject import Subject
from . import quantities
from .checksum import cells_digest, checksum, grid_digest
from .file import Raster
from .runner import scan
from .source import Source

Provenance = dict[str, Any]

MOST_LANDSLIDES = 25_000  # cells that a map remembers


@dataclass(frozen=True)
class DeliveredClasses:
    """The classes of a fitted map, which its out-of-fold map is to match in shares of ground."""

    breaks: list[float]
    inside: list[float]
    outside: list[float]
    """With `inside`: the share of the cells up to each break, by side of the mapped area's edge."""


@dataclass(frozen=True, kw_only=True)
class Lineage:
    """What a susceptibility map or its classes remember of their making."""

    subject: Subject
    cells: str = ""
    """A digest of the raster's own cells, which shows whether they were changed since."""
    mapped_area: str = ""
    """The ground that the model learned from, as WKT in the raster's CRS."""
    landslides: str = ""
    """The cells of the training landslides, from `packed_cells`."""
    delivered: DeliveredClasses | None = None
    """For an out-of-fold map."""

    def landslide_cells(self) -> NDArray[np.int64]:
        """Each is its row times the raster's width, plus its column."""
        packed = base64.b64decode(self.landslides)
        steps = zlib.decompressobj().decompress(packed, 8 * MOST_LANDSLIDES)
        return np.frombuffer(steps, "<i8").cumsum()

    def with_cells(self, cells: str) -> Lineage:
        """The lineage of a raster whose cells have that digest.

        Clipping, warping and editing keep a file's metadata, but make another map of it.
        """
        if self.cells == cells:
            return self
        edited = replace(self.subject, ground=cells, on_training_ground=False)
        return replace(self, subject=edited, cells=cells, delivered=None)


def packed_cells(cells: NDArray[np.int64]) -> str:
    """Cell numbers as a few characters each: their sorted steps, deflated, in base 64."""
    kept = np.random.default_rng(0).permutation(np.unique(cells))[:MOST_LANDSLIDES]
    steps = np.diff(np.sort(kept), prepend=0).astype("<i8")
    return base64.b64encode(zlib.compress(steps.tobytes())).decode()


def lineage_of(source: Source) -> Lineage:
    """What a map's metadata says. Only `with_cells` or `subject_of` tells if that still holds."""
    grid = grid_digest(source.grid)
    if not source.bands[0].lineage:
        provenance = provenance_of(source) if isinstance(source, Raster) else None
        if provenance and source.bands[0].basis:
            return Lineage(subject=replace(released_subject(provenance, source), grid=grid))
        return Lineage(subject=Subject(model="", samples="", grid=grid, scenario=""))
    try:
        stored = json.loads(source.bands[0].lineage)
        subject, delivered = Subject(**stored.pop("subject")), stored.pop("delivered")
        lineage = Lineage(
            subject=subject, delivered=delivered and DeliveredClasses(**delivered), **stored
        )
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(
            "Layer '{layer}' comes from a newer release, or its metadata is damaged. Update the "
            "plugin, or make the map again.",
            layer=source.name,
        ) from error
    if subject.grid == grid:
        return lineage
    # On another grid, the coordinates that it remembers may be of another CRS.
    return Lineage(subject=replace(subject, grid=grid), cells=lineage.cells)


def subject_of(source: Source, job: Job) -> Subject:
    """The subject of a susceptibility map or of its classes. Reads every cell."""
    lineage = lineage_of(source)
    # Classes of release 0.1.0 have no digest to check, and are known by their model and breaks.
    if lineage.subject.model and lineage.subject.breaks and not lineage.cells:
        return lineage.subject
    return lineage.with_cells(cells_digest_of(source, job)).subject


def cells_digest_of(source: Source, job: Job) -> str:
    """Of the first band."""
    source = source.pick([0])
    as_codes = source.bands[0].quantity == quantities.CLASSES
    checksums = scan(
        lambda tile: checksum(
            source.read_codes(tile)[None] if as_codes else source.read(tile), tile
        ),
        source.grid,
        job,
    )
    return cells_digest(source.grid, sum(checksums))


def write_lineage(path: Path, lineage: Lineage) -> None:
    """Add it to a finished raster's first band: it depends on the cells, so it comes last."""
    text = json.dumps(asdict(lineage))
    # GDAL does not always report a full disk, so the file is read back.
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        for access in (gdal.GA_Update, gdal.GA_ReadOnly):
            dataset, stored = gdal.Open(str(path), access), None
            if dataset:
                if access == gdal.GA_Update:
                    dataset.GetRasterBand(1).SetMetadataItem("LSM_LINEAGE", text)
                stored = dataset.GetRasterBand(1).GetMetadataItem("LSM_LINEAGE")
                dataset.Close()
    if stored != text:
        raise OSError(tr("'{file}' could not be finished", file=path.name))


def provenance_of(raster: Raster) -> Provenance | None:
    """The algorithm, inputs and settings that made a raster; None for another program's."""
    try:
        found = json.loads(raster.address.open().GetMetadataItem("LSM_PROVENANCE") or "null")
    except ValueError:
        return None
    return found if isinstance(found, dict) else None


def released_subject(provenance: Provenance, raster: Source | None = None) -> Subject:
    """As much as a file of release 0.1.0 tells, which knew a model by the run that trained it."""
    scenario = provenance["settings"].get("SCENARIO", "")
    name = raster.names[0] if raster else ""
    if name.startswith("susceptibility under uniform rain"):
        scenario = tr("uniform rain")
    elif name.startswith("scenario") or provenance["inputs"].get("REPLACEMENTS"):
        scenario = scenario or tr("changed factors")
    return Subject(
        model=provenance.get("subject") or digest(json.dumps(provenance, sort_keys=True)),
        # Reference classes served to compare a scenario or another region with a first map.
        on_training_ground=False if "REFERENCE" in provenance["inputs"] else None,
        scenario=scenario,
        breaks=(raster and raster.bands[0].basis == "fitted" and raster.bands[0].breaks) or None,
    )
