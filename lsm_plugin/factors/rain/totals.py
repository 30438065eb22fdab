"""Summing hourly rain over named episodes, as trigger factors on a grid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy import ndimage

from ...core.arrays import Doubles, Floats, Integers
from ...core.job import Job
from ...raster.align import align
from ...raster.bands import Band
from ...raster.grid import Grid
from ...raster.runner import thumbnail
from ...raster.source import Source, array_source
from .cropping import COAST_CELLS, crop_files
from .episodes import format_day
from .era5 import open_rain_files
from .steps import StepReader

DAYS_AT_ONCE = 16
CELL_KM = 10  # of ERA5-Land, roughly
COVERAGE_CHECK_METRES = 2000  # the cell size at which the grid is checked for missing rain


def episode_rainfall(
    paths: Sequence[Path],
    episodes: Mapping[str, Integers],
    grid: Grid,
    job: Job,
    *,
    step_kind: str,
    scratch: Path,
) -> Source:
    """Sum the rain of each episode, and resample it to the grid.

    Parameters
    ----------
    paths
        Downloads of hourly total precipitation, as NetCDF, GRIB or ZIP.
    episodes
        Each episode's days since 1970, as from `parse_episodes`.
    step_kind
        'accumulated' if the values add up through each day, 'hourly' if not, or 'auto' to tell.
    scratch
        A folder to unpack ZIPs into.

    Returns
    -------
    Source
        The bands 'rain_' and each episode's name, then 'rain_total' for all of their days, in mm.
        The last, 'rain_peak', is the wettest hour of those days, in mm/h.

    Raises
    ------
    InputError
        If the files miss part of the grid or any hour of an episode, or contradict each other.
    """
    crops = crop_files([file for path in paths for file in open_rain_files(path, scratch)], grid)
    rain_grid = crops[0].grid
    all_days = np.unique(np.concatenate(list(episodes.values())))
    days_by_band = {**episodes, "total": all_days, "peak": all_days}
    reader = StepReader(crops)
    reader.require_days(all_days)

    # Which kind the steps are is known only once all have been read, so sum them as both.
    shape = (len(days_by_band), *rain_grid.whole.shape)
    totals = {"accumulated": np.zeros(shape), "hourly": np.zeros(shape)}
    periods = [*episodes.values(), all_days]
    for days in _consecutive_batches(all_days):
        steps = reader.read(days)
        _add_days(totals["accumulated"], np.diff(steps, axis=1, prepend=0), days, periods)
        _add_days(totals["hourly"], steps, days, periods)
        job.progress(np.searchsorted(all_days, days[-1], "right") / len(all_days))
    step_kind = reader.decide_kind(step_kind, job)
    job.info("The values in the files are read as {kind}.", kind=step_kind)

    source_name = paths[0].stem
    bands = tuple(
        Band(
            f"rain_{name}",
            unit="mm/h" if name == "peak" else "mm",
            role="trigger",
            source=source_name,
            dates=(format_day(days[0]), format_day(days[-1])),
        )
        for name, days in days_by_band.items()
    )
    rain = array_source(source_name, rain_grid, bands, _extend_over_coast(totals[step_kind]))
    coarse_rain = align(rain.select_bands([0]), grid.with_cell_metres(COVERAGE_CHECK_METRES))
    if np.isnan(thumbnail(coarse_rain, job.quiet)).any():
        job.warn(
            "Part of the grid is over {km} km from any land in '{file}', and gets no rain. If that "
            "is an island, use ERA5, which covers the sea.",
            km=CELL_KM * COAST_CELLS,
            file=paths[0].name,
        )
    return align(rain, grid)


def _consecutive_batches(days: Integers) -> Iterator[Integers]:
    for run in np.split(days, np.flatnonzero(np.diff(days) > 1) + 1):
        for start in range(0, len(run), DAYS_AT_ONCE):
            yield run[start : start + DAYS_AT_ONCE]


def _add_days(
    totals: Doubles, hourly_rain: Doubles, days: Integers, periods: Sequence[Integers]
) -> None:
    """Update `totals`, which has a layer for each period and a last one for the wettest hour."""
    daily_rain = hourly_rain.sum(axis=1).clip(0)
    for index, period in enumerate(periods):
        totals[index] += daily_rain[np.isin(days, period)].sum(axis=0)
    totals[-1] = np.maximum(totals[-1], hourly_rain.max(axis=(0, 1)))


def _extend_over_coast(totals: Doubles) -> Floats:
    """Copy the nearest land's rain into the sea, where ERA5-Land's 9 km coast hides real land."""
    cells_to_land, (rows, columns) = ndimage.distance_transform_edt(
        np.isnan(totals[-1]), return_indices=True
    )
    extended = np.where(cells_to_land <= COAST_CELLS, totals[:, rows, columns], np.nan)
    return extended.astype(np.float32)
