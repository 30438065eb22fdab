from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Rainfall(Algorithm):
    """Sums hourly ERA5-Land precipitation over named episodes, in millimetres, on a grid.

    The bands are 'rain_' and each episode's name, 'rain_total' for all their days, and 'rain_peak'
    for the wettest hour. They are triggers: a model that uses them maps that storm.

    Give the files as the Climate Data Store delivers them. A day's last hour is stored at 00:00 of
    the next day, so download one day more than you need. A missing hour is an error. Coastal land
    in ERA5-Land's sea takes the nearest land's rain.
    """

    title = "Rainfall from ERA5-Land"
    keywords = "era5, precipitation, trigger"

    def declare(self) -> Iterator[Any]:
        files = "NetCDF, GRIB or ZIP, with total precipitation."
        yield p.layers("INPUT", "ERA5-Land files", files, p.FILES, optional=False)
        about = "Whole UTC days, ends included: first=2023-05-01/2023-05-03; second=2023-05-16."
        yield p.text("EPISODES", "Episodes", about, optional=False)
        yield shared.grid()
        steps = "ERA5-Land accumulates through each day; ERA5 and the time-series product do not."
        yield from p.advanced(p.choice("STEPS", "Steps", steps, choices.RAIN_STEPS, "auto"))
        yield p.raster_out("OUTPUT", "Rainfall")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.episodes import parse_episodes
        from ....lsm_plugin.factors.rainfall import rainfall
        from ....lsm_plugin.factors.stack import save_factors

        episodes, grid = parse_episodes(run.text("EPISODES")), run.raster("GRID").grid
        rain = rainfall(
            run.files("INPUT"),
            episodes,
            grid,
            run.choice("STEPS"),
            run.out.scratch(),
            run.job.part(0, 0.4),
        )
        save_factors(rain, run.out.path("OUTPUT"), run.job.part(0.4, 1))
        return {}
