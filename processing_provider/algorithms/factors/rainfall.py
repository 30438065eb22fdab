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
    for the wettest hour. They are marked as triggers: a model that uses them maps the landslides
    of that storm, and not susceptibility in general.

    Give the files as the Climate Data Store delivers them. A day's last hour is stored at 00:00 of
    the next day, so download one day more than you need. A missing hour is an error. Coastal land
    that ERA5-Land's coarse cells count as sea gets the rain of the nearest land cell.
    """

    title = "Rainfall from ERA5-Land"
    keywords = "era5, precipitation, trigger"

    def declare(self) -> Iterator[Any]:
        files_help = "NetCDF, GRIB or ZIP, with total precipitation."
        yield p.layers("INPUT", "ERA5-Land files", files_help, p.FILES, optional=False)
        about = "Whole UTC days, ends included: first=2023-05-01/2023-05-03; second=2023-05-16."
        yield p.text("EPISODES", "Episodes", about, optional=False)
        yield shared.grid()
        steps_help = (
            "Whether the hourly values add up through each day, as in ERA5-Land, or are each "
            "hour's own rain, as in ERA5 and the time-series product. 'auto' tells from the values."
        )
        yield from p.advanced(p.choice("STEPS", "Steps", steps_help, choices.RAIN_STEPS, "auto"))
        yield p.raster_out("OUTPUT", "Rainfall")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.factors.rain.episodes import parse_episodes
        from ....lsm_plugin.factors.rain.totals import episode_rainfall
        from ....lsm_plugin.factors.stack import save_factors

        episodes = parse_episodes(run.text("EPISODES"))
        grid = run.raster("GRID").grid
        summing, writing = run.job.split(2, 3)
        rain = episode_rainfall(
            run.files("INPUT"),
            episodes,
            grid,
            summing,
            step_kind=run.choice("STEPS"),
            scratch=run.out.scratch(),
        )
        save_factors(rain, run.out.path("OUTPUT"), writing)
        return {}
