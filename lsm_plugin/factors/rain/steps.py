"""Reading the hourly time steps of whole days, and telling whether they are accumulated.

ERA5-Land accumulates through each day, and the step at 00:00 holds the total of the day before. So
a day is its steps from 01:00 to the next 00:00. Other products have the same steps, unaccumulated.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Doubles, Integers
from ...core.errors import InputError
from ...core.job import Job
from .cropping import CroppedFile
from .episodes import format_hour

NOISE_MM = 0.02  # packing into integers makes an accumulation dip by less
MAX_ACCUMULATED_FALL = 0.01  # of the sum of the rises


@dataclass
class _Trend:
    """Sums over one file's steps within days, in mm, which show whether they are accumulated."""

    rises: float = 0.0
    falls: float = 0.0
    values: float = 0.0

    def add(self, values: Doubles, hours: Integers) -> None:
        continues_day = (np.diff(hours) == 1) & (hours[1:] % 24 != 1)
        changes = np.diff(values, axis=0)[continues_day]
        self.rises += _sum_above_noise(changes)
        self.falls += _sum_above_noise(-changes)
        self.values += _sum_above_noise(values[1:][continues_day])

    @property
    def kind(self) -> str:
        """Units do not tell the products apart, but an accumulation never falls within a day."""
        if self.falls > MAX_ACCUMULATED_FALL * self.rises:
            return "hourly"
        if self.rises:
            return "accumulated"
        return "unclear" if self.values else "dry"


class StepReader:
    """Reads days from a set of files, and learns on the way whether their steps are accumulated."""

    def __init__(self, crops: Sequence[CroppedFile]) -> None:
        self._crops = crops
        self._trends = [_Trend() for _ in crops]

    def require_days(self, days: Integers) -> None:
        """Raise an InputError unless the files have every hour of these days since 1970."""
        available = np.concatenate([crop.file.hours for crop in self._crops])
        missing = np.setdiff1d(_hours_of(days), available)
        if len(missing):
            raise InputError(
                "'{file}' lacks {count:,} of the episodes' hours, starting with {hour} UTC. The "
                "files run from {first} to {last}. A day needs every hour from 01:00 to 00:00 of "
                "the next day. Add a file with those hours, or shorten the episodes.",
                file="', '".join(dict.fromkeys(crop.file.name for crop in self._crops)),
                count=len(missing),
                hour=format_hour(missing[0]),
                first=format_hour(available.min()),
                last=format_hour(available.max()),
            )

    def read(self, days: Integers) -> Doubles:
        """Read consecutive days as they are stored, in mm: days x 24 x rows x columns.

        Raises
        ------
        InputError
            If two files disagree about an hour, or an hour has no value on land.
        """
        hours = _hours_of(days)
        steps = np.full((len(hours), *self._crops[0].grid.whole.shape), np.nan)
        for crop, trend in zip(self._crops, self._trends, strict=True):
            in_file = np.flatnonzero(np.isin(crop.file.hours, hours))
            if not len(in_file):
                continue
            values = crop.read(in_file)
            file_hours = crop.file.hours[in_file]
            positions = file_hours - hours[0]
            if np.any(np.abs(steps[positions] - values) > NOISE_MM):
                raise InputError(
                    "'{file}' and an earlier file give different rain for the same hour. "
                    "Use one product, and each hour once.",
                    file=crop.file.name,
                )
            steps[positions] = np.fmax(steps[positions], values)
            trend.add(values, file_hours)
        self._refuse_gaps_on_land(steps, hours)
        return steps.reshape(len(days), 24, *steps.shape[1:])

    def _refuse_gaps_on_land(self, steps: Doubles, hours: Integers) -> None:
        missing = np.isnan(steps)
        is_land = ~missing.all(axis=0)
        bad_hours = hours[(missing & is_land).any(axis=(1, 2))] if is_land.any() else hours
        if len(bad_hours):
            raise InputError(
                "'{file}' has no value for {hour} UTC on some or all of the land around the grid. "
                "Download it again, for the same area; for a small island, use ERA5.",
                file=next(
                    crop.file.name for crop in self._crops if bad_hours[0] in crop.file.hours
                ),
                hour=format_hour(bad_hours[0]),
            )

    def decide_kind(self, stated_kind: str, job: Job) -> str:
        """Return 'accumulated' or 'hourly' for the steps read so far.

        `stated_kind` is the user's choice: one of those two, or 'auto'.

        Raises
        ------
        InputError
            If the steps contradict that choice, or it is 'auto' and they could be either.
        """
        kinds = {trend.kind for trend in self._trends} - {"dry"}
        file = self._crops[0].file.name
        if stated_kind == "accumulated" and "hourly" in kinds:
            raise InputError(
                "The values in '{file}' sometimes decrease within a day, so they are not "
                "accumulated. Set STEPS to auto.",
                file=file,
            )
        if stated_kind == "hourly" and kinds == {"accumulated"}:
            job.warn(
                "The values in '{file}' never decrease within a day, so they seem accumulated, and "
                "summing them gives far too much rain. Hourly ERA5-Land is accumulated: set STEPS "
                "to auto.",
                file=file,
            )
        if stated_kind != "auto":
            return stated_kind
        if kinds == {"unclear"} or kinds >= {"hourly", "accumulated"}:
            raise InputError(
                "It is not clear whether the values in '{file}' are accumulated through the day, "
                "as in ERA5-Land, or are each hour's own rain. Use files of one product, and set "
                "STEPS to accumulated or hourly.",
                file=file,
            )
        return "hourly" if "hourly" in kinds else "accumulated"


def _hours_of(days: Integers) -> Integers:
    return (24 * days[:, None] + np.arange(1, 25)).ravel()


def _sum_above_noise(millimetres: Doubles) -> float:
    return float(millimetres[millimetres > NOISE_MM].sum())
