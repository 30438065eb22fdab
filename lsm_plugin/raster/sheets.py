"""A very large output as GeoTIFF sheets under one VRT, which an interrupted run resumes."""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core.files import unfinished_folder
from ..core.job import Job
from ..core.resume import digest
from .grid import Window
from .writer import Summary, Writer

SIDE = 8192  # cells; a multiple of every tile's side


@dataclass(frozen=True)
class Sheets:
    """The sheets of one pass, kept beside its VRT in a folder that only the same request finds."""

    folder: Path
    writers: Sequence[Writer]
    job: Job

    @classmethod
    def of(cls, writers: Sequence[Writer], job: Job) -> Sheets:
        staged = next(writer.path for writer in writers if writer.is_mosaic)
        outputs = [(writer.path.name, writer.grid, writer.bands) for writer in writers]
        request = digest(job.provenance, outputs, job.tile_size)
        return cls(unfinished_folder(staged.parent.with_name(staged.name)) / request, writers, job)

    @property
    def windows(self) -> list[Window]:
        return self.writers[0].grid.tiles(2 * self.job.tile_size if self.job.tile_size else SIDE)

    def has(self, sheet: Window) -> bool:
        return (self.folder / _name(sheet)).is_dir()

    def begin(self, sheet: Window) -> list[Writer]:
        scratch = self.folder / f"partial-{uuid.uuid4().hex}"
        scratch.mkdir(parents=True)
        return [
            Writer(
                scratch / f"{number}.tif",
                whole.grid.part(sheet),
                whole.bands,
                self.job,
                as_bytes=whole.as_bytes,
            )
            for number, whole in enumerate(self.writers)
        ]

    def keep(self, sheet: Window, parts: Sequence[Writer], tallies: Sequence[Any]) -> None:
        """One rename marks it as finished."""
        scratch = parts[0].path.parent
        for part in parts:
            part.finish()
            np.savez(part.path.with_suffix(".npz"), **asdict(part.summary))
        np.save(scratch / "tallies.npy", [0 if each is None else each for each in tallies])
        scratch.rename(self.folder / _name(sheet))

    def assemble(self) -> list[Any]:
        """Hands each sheet to its writer. Returns the tallies of all tiles."""
        tallies = []
        for sheet in self.windows:
            own = self.folder / _name(sheet)
            tallies += list(np.load(own / "tallies.npy"))
            for number, writer in enumerate(self.writers):
                with np.load(own / f"{number}.npz") as stored:
                    writer.take(sheet, own / f"{number}.tif", _name(sheet), Summary(**stored))
        return tallies


def _name(sheet: Window) -> str:
    return f"{sheet.row:06}_{sheet.column:06}"
