from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class SampleData(Algorithm):
    """Writes a small simulated region to try the other algorithms on, with a QGIS project.

    It has a DEM, geology, land cover, roads, buildings, people, districts and rain gauges. It also
    has the rain, the landslides and the mapped area of a storm on 2023-05-16, optical and radar
    imagery from before and after it, and the true susceptibility that the landslides were drawn
    from. A flood and harvests also show as change in the
    imagery, as they would in reality. Nothing in it was observed.
    """

    title = "Simulated sample region"
    keywords = "demo, example, tutorial"

    def declare(self) -> Iterator[Any]:
        yield p.folder_out("OUTPUT", "Folder")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.integrity import write_error
        from ....lsm_plugin.core.sidecars import STYLE_SUFFIX, files_replaced_with, may_write_style
        from ....lsm_plugin.demo.region import (
            LAYER_TITLE_BY_FILE,
            PROJECT,
            refuse_folder_with_other_data,
            write_sample_region,
        )
        from ....lsm_plugin.raster.readback import check_readable
        from ...gui.sample_project import write_project

        folder, staging_folder = run.out.folder("OUTPUT", PROJECT)
        refuse_folder_with_other_data(folder)
        run.out.check_replaceable(
            folder / PROJECT,
            [path for name in LAYER_TITLE_BY_FILE for path in files_replaced_with(folder / name)],
        )
        try:
            write_sample_region(staging_folder, run.job)
        except RuntimeError as error:  # from GDAL
            raise write_error(folder, error) from error
        check_readable(staging_folder)
        write_project(staging_folder)
        # Drop a style that would restyle another layer of the same base name.
        for name in LAYER_TITLE_BY_FILE:
            if not may_write_style(folder / name):
                (staging_folder / name).with_suffix(STYLE_SUFFIX).unlink(missing_ok=True)
        run.job.info("Open '{project}'.", project=folder / PROJECT)
        return {}
