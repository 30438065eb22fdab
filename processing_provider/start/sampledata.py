from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import parameters as p
from ..base import Algorithm

if TYPE_CHECKING:
    from ..run import Run


class SampleData(Algorithm):
    """Writes a small simulated region to try the other algorithms on, with a QGIS project.

    It has a DEM, geology, land cover, roads, buildings and people; the rain and the landslides of a
    storm on 2023-05-16; optical and radar imagery from before and after it; and the true
    susceptibility that the landslides were drawn from. A flood and harvests contaminate its raw
    footprint. Nothing in it was observed.
    """

    title = "Simulated sample region"
    keywords = "demo, example, tutorial"

    def declare(self) -> Iterator[Any]:
        yield p.folder_out("OUTPUT", "Folder")

    def execute(self, run: Run) -> dict[str, Any]:
        from ...lsm_plugin.studies.sample_region import (
            PROJECT,
            refuse_to_replace,
            write_sample_region,
        )
        from ..sample_project import write_project

        folder, staged = run.out.in_folder("OUTPUT", PROJECT)
        refuse_to_replace(folder)
        write_sample_region(staged, run.job.part(0, 0.8))
        write_project(staged)
        run.job.info("Open '{project}'.", project=folder / PROJECT)
        return {}
