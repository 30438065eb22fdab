from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class SampleData(Algorithm):
    """Writes a small simulated region to try the other algorithms on, with a QGIS project.

    It has a DEM, geology, land cover, roads, buildings and people; the rain and the landslides of a
    storm on 2023-05-16; optical and radar imagery from before and after it; and the true
    susceptibility that the landslides were drawn from. A flood and harvests also show as change in
    the imagery, as they would in reality. Nothing in it was observed.
    """

    title = "Simulated sample region"
    keywords = "demo, example, tutorial"

    def declare(self) -> Iterator[Any]:
        yield p.folder_out("OUTPUT", "Folder")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.integrity import write_error
        from ....lsm_plugin.core.sidecars import STYLE_SUFFIX, files_replaced_with, may_write_style
        from ....lsm_plugin.demo.region import (
            PROJECT,
            TITLES,
            refuse_to_replace,
            write_sample_region,
        )
        from ....lsm_plugin.raster.readback import check_readable
        from ...gui.sample_project import write_project

        folder, staged = run.out.folder("OUTPUT", PROJECT)
        refuse_to_replace(folder)
        run.out.check_replaceable(
            folder / PROJECT,
            [path for name in TITLES for path in files_replaced_with(folder / name)],
        )
        try:
            write_sample_region(staged, run.job)
        except RuntimeError as error:  # from GDAL
            raise write_error(folder, error) from error
        check_readable(staged)
        write_project(staged)
        for name in TITLES:
            if not may_write_style(folder / name):
                (staged / name).with_suffix(STYLE_SUFFIX).unlink(missing_ok=True)
        run.job.info("Open '{project}'.", project=folder / PROJECT)
        return {}
