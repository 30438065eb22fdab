"""Rain in named episodes, from hourly ERA5-Land.

ERA5-Land accumulates through each day, and the step at 00:00 holds the total of the day before. So
a day is its steps from 01:00 to the next 00:00. Other products have the same steps, unaccumulated.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import osr
from scipy import ndimage

from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import align
from ..raster.bands import Band
from ..raster.file import reading
from ..raster.grid import Grid
from ..raster.runner import overview
from ..raster.source import Source, held
from .episodes import day_text, hour_text
from .era5 import RainFile, rain_files

STEP = 0.1  # degrees
COAST = 3  # cells over which sea takes the nearest land's rain
DAYS_AT_ONCE = 16
NOISE = 0.02  # mm; packing makes an accumulation dip by less


@dataclass(frozen=True)
class _Cut:
    """A file's cells around the grid, north up and west first."""

    file: RainFile
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    grid: Grid

    def read(self, steps: NDArray) -> NDArray[np.float64]:
        rows = slice(int(self.rows.min()), int(self.rows.max()) + 1)
        columns = slice(int(self.columns.min()), int(self.columns.max()) + 1)
        with reading(self.file.name):
            values = self.file.read(steps, rows, columns)
        return values[:, self.rows - rows.start][:, :, self.columns - columns.start]


def rainfall(
    paths: Sequence[Path],
    episodes: Mapping[str, NDArray],
    grid: Grid,
    kind: str,
    scratch: Path,
    job: Job,
) -> Source:
    """Millimetres in each episode and in all, and the wettest hour. `kind` is of the steps."""
    cuts = []
    for path in paths:
        with reading(path.name):
            cuts += [_cut(file, grid) for file in rain_files(path, scratch)]
    for cut in cuts:
        if cut.grid.whole != cuts[0].grid.whole or cut.grid.offset_in(cuts[0].grid) != (0, 0):
            raise InputError(
                "'{file}' and '{first}' have different cells around the grid. Download all files "
                "for the same area.",
                file=cut.file.name,
                first=cuts[0].file.name,
            )
    days = np.unique(np.concatenate(list(episodes.values())))
    _refuse_missing_hours(days, cuts)
    # Both readings of the steps are kept until all have shown which is right.
    shape = cuts[0].grid.whole.shape
    sums = {each: np.zeros((len(episodes) + 2, *shape)) for each in ("accumulated", "hourly")}
    changes = np.zeros((len(cuts), 3))
    runs = np.split(days, np.flatnonzero(np.diff(days) > 1) + 1)
    for run in (r[n : n + DAYS_AT_ONCE] for r in runs for n in range(0, len(r), DAYS_AT_ONCE)):
        steps = _steps(run, cuts, changes)
        for each, hourly in (("accumulated", np.diff(steps, axis=1, prepend=0)), ("hourly", steps)):
            daily = hourly.sum(axis=1).clip(0)
            for index, wanted in enumerate((*episodes.values(), days)):
                sums[each][index] += daily[np.isin(run, wanted)].sum(axis=0)
            sums[each][-1] = np.maximum(sums[each][-1], hourly.max(axis=(0, 1)))
        job.progress(np.searchsorted(days, run[-1], "right") / len(days))
    kind = _kind_of_steps(kind, changes, cuts, job)
    job.info("The steps are read as {kind}.", kind=kind)
    name = paths[0].stem
    spans = {**episodes, "total": days, "peak": days}
    bands = tuple(
        Band(
            f"rain_{episode}",
            unit="mm/h" if episode == "peak" else "mm",
            role="trigger",
            source=name,
            dates=(day_text(span[0]), day_text(span[-1])),
        )
        for episode, span in spans.items()
    )
    rain = held(name, cuts[0].grid, bands, _over_the_coast(sums[kind]))
    if np.isnan(overview(align(rain.pick([0]), grid.with_cell_metres(2000)), job.quiet)).any():
        job.warn(
            "Part of the grid is over {km} km from any land in '{file}', and gets no rain. If that "
            "is an island, use ERA5, which covers the sea.",
            km=10 * COAST,
            file=paths[0].name,
        )
    return align(rain, grid)


def _cut(file: RainFile, grid: Grid) -> _Cut:
    crs = osr.GetUserInputAsWKT("EPSG:4326")
    west, south, east, north = grid.bounds_in(crs) or (np.nan,) * 4
    longitudes = (file.longitudes - (west + east) / 2 + 180) % 360 - 180 + (west + east) / 2
    chosen, sizes = [], []
    for centres, low, high in ((-file.latitudes, -north, -south), (longitudes, west, east)):
        size = np.median(np.diff(np.unique(centres))) if len(centres) > 1 else STEP
        near = np.flatnonzero(np.abs(centres.clip(low, high) - centres) <= (COAST + 1) * size)
        near = near[np.argsort(centres[near])]
        if not len(near) or centres[near[0]] - size > low or centres[near[-1]] + size < high:
            raise InputError(
                "'{file}' does not cover the grid. Download the area from {south:.1f}° to "
                "{north:.1f}° north and from {west:.1f}° to {east:.1f}° east.",
                file=file.name,
                south=south - 2 * STEP,
                north=north + 2 * STEP,
                west=west - 2 * STEP,
                east=east + 2 * STEP,
            )
        chosen.append(near)
        sizes.append(float(np.ptp(centres[near]) / (len(near) - 1) if len(near) > 1 else size))
    # One more cell all round: the store cuts an area at the centres inside it.
    (rows, columns), (tall, wide) = (np.pad(near, 1, "edge") for near in chosen), sizes
    corner = longitudes[columns[0]] - 1.5 * wide, file.latitudes[rows[0]] + 1.5 * tall
    return _Cut(file, rows, columns, Grid(len(rows), len(columns), *corner, wide, tall, crs))


def _hours_of(days: NDArray) -> NDArray[np.int64]:
    return (24 * days[:, None] + np.arange(1, 25)).ravel()


def _refuse_missing_hours(days: NDArray, cuts: Sequence[_Cut]) -> None:
    present = np.concatenate([cut.file.hours for cut in cuts])
    missing = np.setdiff1d(_hours_of(days), present)
    if len(missing):
        raise InputError(
            "'{file}' lacks {count:,} of the episodes' hours, first {hour} UTC; the files run from "
            "{first} to {last}. A day needs every hour from 01:00 to 00:00 of the next day. Add a "
            "file with those hours, or shorten the episodes.",
            file="', '".join(dict.fromkeys(cut.file.name for cut in cuts)),
            count=len(missing),
            hour=hour_text(missing[0]),
            first=hour_text(present.min()),
            last=hour_text(present.max()),
        )


def _steps(days: NDArray, cuts: Sequence[_Cut], changes: NDArray) -> NDArray[np.float64]:
    """Days x 24 x rows x columns. Tallies each file's rises, falls and values in `changes`."""
    hours = _hours_of(days)
    steps = np.full((len(hours), *cuts[0].grid.whole.shape), np.nan)
    for cut, tally in zip(cuts, changes, strict=True):
        if len(found := np.flatnonzero(np.isin(cut.file.hours, hours))):
            values, at = cut.read(found), cut.file.hours[found]
            if np.any(np.abs(steps[at - hours[0]] - values) > NOISE):
                raise InputError(
                    "'{file}' and an earlier file give different rain for the same hour. "
                    "Use one product, and each hour once.",
                    file=cut.file.name,
                )
            steps[at - hours[0]] = np.fmax(steps[at - hours[0]], values)
            same_day = (np.diff(at) == 1) & (at[1:] % 24 != 1)
            change, value = np.diff(values, axis=0)[same_day], values[1:][same_day]
            tally[:] += [each[each > NOISE].sum() for each in (change, -change, value)]
    missing = np.isnan(steps)
    if len(
        gaps := np.flatnonzero((missing & ~missing.all(axis=0)).any(axis=(1, 2)) | missing.all())
    ):
        raise InputError(
            "'{file}' has no value for {hour} UTC on some or all of the land around the grid. "
            "Download it again, for the same area; for a small island, use ERA5.",
            file=next(cut.file.name for cut in cuts if hours[gaps[0]] in cut.file.hours),
            hour=hour_text(hours[gaps[0]]),
        )
    return steps.reshape(len(days), 24, *steps.shape[1:])


def _kind_of_steps(given: str, changes: NDArray, cuts: Sequence[_Cut], job: Job) -> str:
    """Units do not tell the products apart, but an accumulation never falls within a day."""
    kinds = {
        "hourly" if falls > 0.01 * rises else "accumulated" if rises else "unclear"
        for rises, falls, values in changes
        if rises or falls or values
    }
    if given == "accumulated" and "hourly" in kinds:
        raise InputError(
            "The steps of '{file}' fall within a day, so they are not accumulated. Set STEPS to "
            "auto.",
            file=cuts[0].file.name,
        )
    if given == "hourly" and kinds == {"accumulated"}:
        job.warn(
            "The steps of '{file}' never fall within a day, so they seem accumulated, and summing "
            "them gives far too much rain. Hourly ERA5-Land is accumulated: set STEPS to auto.",
            file=cuts[0].file.name,
        )
    if given != "auto":
        return given
    if kinds == {"unclear"} or kinds >= {"hourly", "accumulated"}:
        raise InputError(
            "It is not clear whether the steps of '{file}' are accumulated through the day, as in "
            "ERA5-Land, or hourly. Use files of one product, and say which they are (STEPS).",
            file=cuts[0].file.name,
        )
    return "hourly" if "hourly" in kinds else "accumulated"


def _over_the_coast(values: NDArray) -> NDArray[np.float32]:
    """ERA5-Land's coast is 9 km coarse, so real land lies in its sea cells."""
    cells, (rows, columns) = ndimage.distance_transform_edt(
        np.isnan(values[-1]), return_indices=True
    )
    return np.where(cells <= COAST, values[:, rows, columns], np.nan).astype(np.float32)
