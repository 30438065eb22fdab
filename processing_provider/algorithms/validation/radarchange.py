from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class RadarChange(Algorithm):
    """Scores the disturbance of the ground from 0 to 1 with Sentinel-1 radar, which sees through
    cloud. Give products of the Alaska Satellite Facility's HyP3 service, as downloaded.

    It compares RTC backscatter from before and after the event, and the InSAR coherence of a pair
    before it with that of a pair across it. Either kind is enough. Only images of one track are
    compared; layover, shadow and water are masked, and the tracks are then averaged.

    A score of 0.5 is half of the coherence lost, or backscatter halved or doubled. The result is
    for validation, and is refused as a factor.
    """

    title = "Radar change (Sentinel-1)"
    keywords = "sar, insar, coherence, hyp3"

    def declare(self) -> Iterator[Any]:
        folder_help = "Its ZIPs and unpacked products are found by name, at any depth."
        yield p.folder("INPUT", "Folder of HyP3 products", folder_help, optional=True)
        yield p.layers(
            "FILES", "Or the products' ZIPs", "Instead of a folder, or beside it.", p.FILES
        )
        day_help = "A day (2023-05-16) or a period. Images from inside it are left out."
        yield p.text("EVENT_DATE", "Date of the event", day_help, optional=False)
        yield shared.grid()
        window_help = "Backscatter is averaged over a square of so many cells. An odd number."
        yield from p.advanced(
            p.number("WINDOW", "Speckle window (cells)", window_help, default=3, least=1, most=15)
        )
        yield p.raster_out("OUTPUT", "Radar disturbance")
        yield p.raster_out("COHERENCE", "Coherence loss", "on request")
        yield p.raster_out("BACKSCATTER", "Backscatter change (dB)", "on request")
        yield from p.report_outputs("on request")
        yield p.number_out("COVERAGE", "Share of the grid that was observed")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.core.period import Period
        from ....lsm_plugin.satellite.hyp3 import find_images
        from ....lsm_plugin.satellite.radar import RadarPaths, write_radar_change

        inputs = [run.folder("INPUT")] if run.is_set("INPUT") else []
        if run.is_set("FILES"):
            inputs += run.files("FILES")
        images = find_images(inputs)
        for image in images:
            run.protect(image.files, image.name)
        summary = write_radar_change(
            images,
            Period.parse(run.text("EVENT_DATE")),
            run.raster("GRID").grid,
            run.job,
            speckle_window=run.integer("WINDOW"),
            paths=RadarPaths(
                score=run.out.path("OUTPUT"),
                coherence_loss=run.out.optional_path("COHERENCE"),
                backscatter_change=run.out.optional_path("BACKSCATTER"),
            ),
        )
        run.out.write_findings(summary)
        return {"COVERAGE": summary.coverage}
