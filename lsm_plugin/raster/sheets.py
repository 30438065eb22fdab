"""Writing a very large output as sheets, so that an interrupted run can resume.

A sheet is a GeoTIFF of one square of the output, and is many tiles large. The output itself is a
VRT that refers to its sheets.
"""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core.digest import digest
from ..core.folders import unfinished_folder
from ..core.job import Job
from .window import Window
from .writer import Summary, Writer

SHEET_SIDE = 8192  # cells; a multiple of every tile's side


@dataclass(frozen=True)
class Sheets:
    """The sheets of one pass of the tile runner, as they are kept on disk until the run ends."""

    folder: Path
    """Has a subfolder for each finished sheet, with the tallies and a GeoTIFF for each writer."""
    writers: Sequence[Writer]
    """The writers of the whole outputs."""
    job: Job

    @classmethod
    def of(cls, writers: Sequence[Writer], job: Job) -> Sheets:
        """Locate the sheets for some outputs, of which at least one is a VRT.

        The folder is named by a digest of the inputs, settings and outputs, so that only the same
        request finds it again.
        """
        staged_vrt = next(writer.path for writer in writers if writer.is_vrt)
        # Outputs are written in a staging folder, which lies beside their final place.
        final_vrt = staged_vrt.parent.with_name(staged_vrt.name)
        outputs = [(writer.path.name, writer.grid, writer.bands) for writer in writers]
        request = digest(job.provenance, outputs, job.tile_size)
        return cls(unfinished_folder(final_vrt) / request, writers, job)

    @property
    def windows(self) -> list[Window]:
        """The window of each sheet, finished or not."""
        side = 2 * self.job.tile_size if self.job.tile_size else SHEET_SIDE
        return self.writers[0].grid.tiles(side)

    def is_finished(self, sheet: Window) -> bool:
        """Tell whether this run or an earlier one has written the sheet."""
        return (self.folder / _sheet_name(sheet)).is_dir()

    def begin(self, sheet: Window) -> list[Writer]:
        """Create a writer for the sheet of each output, in a scratch folder."""
        scratch = self.folder / f"partial-{uuid.uuid4().hex}"
        scratch.mkdir(parents=True)
        return [
            Writer(
                scratch / f"{number}.tif",
                output.grid.subgrid(sheet),
                output.bands,
                self.job,
                as_bytes=output.as_bytes,
            )
            for number, output in enumerate(self.writers)
        ]

    def finish(
        self, sheet: Window, sheet_writers: Sequence[Writer], tallies: Sequence[Any]
    ) -> None:
        """Close the writers from `begin`, store the tallies, and mark the sheet as finished."""
        scratch = sheet_writers[0].path.parent
        for writer in sheet_writers:
            writer.finish()
            np.savez(writer.path.with_suffix(".npz"), **asdict(writer.summary))
        np.save(scratch / "tallies.npy", [0 if tally is None else tally for tally in tallies])
        # A rename is atomic, so an interruption never leaves half a sheet under this name.
        scratch.rename(self.folder / _sheet_name(sheet))

    def assemble(self) -> list[Any]:
        """Add every sheet to its output, and return the tallies of all tiles."""
        tallies = []
        for sheet in self.windows:
            name = _sheet_name(sheet)
            folder = self.folder / name
            tallies += list(np.load(folder / "tallies.npy"))
            for number, writer in enumerate(self.writers):
                with np.load(folder / f"{number}.npz") as summary:
                    writer.add_sheet(sheet, folder / f"{number}.tif", name, Summary(**summary))
        return tallies


def _sheet_name(sheet: Window) -> str:
    return f"{sheet.row:06}_{sheet.column:06}"
