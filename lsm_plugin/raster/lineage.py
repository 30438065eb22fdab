"""Which run made a file, and which model or foreign map a result is about."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from ..core.resume import digest
from .file import Raster

Provenance = dict[str, Any]


def provenance_of(raster: Raster) -> Provenance | None:
    try:
        found = json.loads(raster.address.open().GetMetadataItem("LSM_PROVENANCE") or "null")
    except ValueError:
        return None
    return found if isinstance(found, dict) else None


def _identity(provenance: Provenance) -> str:
    return digest(json.dumps(provenance, sort_keys=True))


def subject(provenance: Provenance) -> str:
    """A run that took over no subject, such as a training, is its own."""
    return provenance.get("subject") or _identity(provenance)


def stamp(raster: Raster) -> str:
    """Changes when the file is made anew from something else."""
    if own := provenance_of(raster):
        return _identity(own)
    path = Path(raster.address.path)
    return digest((path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else str(path))


def subject_of(raster: Raster) -> str:
    own = provenance_of(raster)
    return subject(own) if own else stamp(raster)
