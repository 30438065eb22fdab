"""Landslides grouped into events that can each be left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import spelt_alike
from ..core.period import Period
from ..factors.categories import BLANK, class_label
from .date_field import DateField

FEWEST_LANDSLIDES = 20
MOST_EVENTS = 8
ONE_STORM = 30  # days
ONE_YEAR = 364  # days from its first to its last, or one more


def events_of(
    values: Sequence[object],
    landslides: NDArray[np.int64],
    field: str,
    layer: str,
    job: Job | None = None,
) -> tuple[NDArray[np.int64], list[str]]:
    """Each point's event, or -1, and the events' names.

    `landslides` numbers each point's landslide, and is -1 for a stable point. Years, days or names
    with few landslides join those that follow them. `job` is told how many were left undated.

    Raises
    ------
    InputError
        If the field holds ids, tells no two events apart, or has dates such as 5/1/2023 that give
        other events, or another order of them, with day and month swapped.
    """
    slides = landslides.tolist()
    labels = spelt_alike(
        [class_label(None if slide < 0 else x) for x, slide in zip(values, slides, strict=True)]
    )
    once = dict.fromkeys(zip(labels, slides, strict=True))
    dates = DateField.of((label for label, _ in once), field, layer)
    dates.check(job)
    blanks = dict.fromkeys(dates.undated, BLANK)
    (events, names), *others = (
        _numbered([renamed.get(label, label) for label in labels], slides)
        for renamed in (blanks | _storms(reading) for reading in dates.readings)
    )
    if any(
        other != events for other, other_names in others if max(map(len, (names, other_names))) > 1
    ):
        raise InputError("{question}", question=dates.question())
    if len(names) < 2:
        raise InputError(
            "Field '{field}' of layer '{layer}' does not tell two events with {least} usable "
            "landslides each apart. Dates within {days} days are one event, and a place that "
            "failed twice counts once. Choose the field with the year, date or name of the event, "
            "or none.",
            days=ONE_STORM,
            field=field,
            layer=layer,
            least=FEWEST_LANDSLIDES,
        )
    if others and job:
        job.note(
            "In field '{field}' of layer '{layer}', day and month could be either. The events are "
            "the same both ways, and are named as if the day came first.",
            field=field,
            layer=layer,
        )
    return np.array(events, np.int64), names


def first_days(values: Sequence[object]) -> list[date]:
    """For each value that is a date or a year: the earliest day that it can mean. Sorted."""
    return sorted(min(days) for days in zip(*days_by_reading(DateField.of(values)), strict=True))


def days_by_reading(dates: DateField) -> list[list[date]]:
    """For each reading of the field: the first day of each landslide that it dates to a year."""
    dated = [
        label
        for label, period in dates.readings[0].items()
        if _length(period) <= ONE_YEAR + 1
        for _ in range(dates.counts[label])
    ]
    return [[reading[label].first for label in dated] for reading in dates.readings]


def _length(period: Period) -> int:
    return (period.last - period.first).days


def _storms(periods: Mapping[str, Period]) -> dict[str, str]:
    """One name for dates that may be the same storm. A month or a year takes in its days."""
    names, name, reach = {}, "", 0
    for label, period in sorted(periods.items(), key=lambda x: (x[1].first, -_length(x[1]))):
        if _length(period) > ONE_YEAR + 1:  # such as 2005-2010, which is a name
            continue
        is_year = _length(period) >= ONE_YEAR
        if period.first.toordinal() > reach:
            name = str(period.first.year if is_year else period.first)
            name = name[:7] if period.first.day == 1 and 27 <= _length(period) <= 30 else name
            reach = period.last.toordinal() + (0 if is_year else ONE_STORM)
        names[label], reach = name, max(reach, period.last.toordinal())
    return names


def _numbered(labels: Sequence[str], slides: Sequence[int]) -> tuple[list[int], list[str]]:
    counts = Counter(label for label, _ in set(zip(labels, slides, strict=True)) if label != BLANK)
    order = sorted(counts, key=_in_time)
    runs = _runs(order, counts, FEWEST_LANDSLIDES)
    if len(runs) > MOST_EVENTS:
        runs = _runs(order, counts, max(FEWEST_LANDSLIDES, counts.total() / (MOST_EVENTS + 0.5)))
    numbers = {label: number for number, run in enumerate(runs) for label in run}
    names = [run[0] if len(run) == 1 else f"{run[0]} – {run[-1]}" for run in runs]
    return [numbers.get(label, -1) for label in labels], names


def _in_time(label: str) -> list[tuple[int, str]]:
    """Numbers sort by value."""
    return [
        (int(part), "") if part.isdecimal() else (-1, part) for part in re.split(r"(\d+)", label)
    ]


def _runs(order: Sequence[str], counts: Counter[str], least: float) -> list[list[str]]:
    runs: list[list[str]] = []
    pending, held = list[str](), 0
    for label in order:
        pending, held = [*pending, label], held + counts[label]
        if held >= least:
            runs, pending, held = [*runs, pending], [], 0
    return [*runs[:-1], runs[-1] + pending] if runs else []
