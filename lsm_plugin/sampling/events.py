"""Group landslides into events by their dates or names, for leave-one-event-out validation."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from ..core.arrays import Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import unify_case
from ..core.period import Period
from ..factors.categories import BLANK, class_label
from .date_field import DateField

MIN_LANDSLIDES = 20  # in an event
MAX_EVENTS = 8
STORM_DAYS = 30  # dates so close are one event
# The days from the first of a period to its last:
YEAR_SPANS = range(364, 366)
MONTH_SPANS = range(27, 31)


class Events(NamedTuple):
    """The event of each point."""

    numbers: Integers
    """Each point's index in `names`. It is -1 for a stable point or an undated landslide."""
    names: list[str]
    """In the order of time, such as '2005' or '2010 – 2012'."""


def assign_events(
    values: Sequence[object],
    landslides: Integers,
    *,
    field: str,
    layer: str,
    job: Job | None = None,
) -> Events:
    """Assign each point to an event, by its value in a field of dates, years or names.

    A date, year or name with few landslides joins those that follow it.

    Parameters
    ----------
    landslides
        The number of each point's landslide, or -1 for a stable point.
    field, layer
        Names for messages.
    job
        Is told of undated landslides and ambiguous dates.

    Raises
    ------
    InputError
        If the field holds ids, tells no two events apart, or has dates such as 5/1/2023 that give
        other events, or another order of them, with day and month swapped.
    """
    landslide_ids = landslides.tolist()
    labels = unify_case(
        [
            class_label(None if landslide < 0 else value)
            for value, landslide in zip(values, landslide_ids, strict=True)
        ]
    )
    once_per_landslide = dict.fromkeys(zip(labels, landslide_ids, strict=True))
    date_field = DateField.of((label for label, _ in once_per_landslide), field, layer)
    date_field.check(job)

    def events_under(reading: Mapping[str, Period]) -> Events:
        renamed = dict.fromkeys(date_field.undated, BLANK) | _storm_names(reading)
        return _number_events([renamed.get(label, label) for label in labels], landslide_ids)

    events, *alternatives = map(events_under, date_field.readings)
    for other in alternatives:
        has_several = max(len(events.names), len(other.names)) > 1
        if has_several and not np.array_equal(events.numbers, other.numbers):
            raise InputError("{question}", question=date_field.ambiguity())
    if len(events.names) < 2:
        raise InputError(
            "Field '{field}' of layer '{layer}' does not give two events with {least} usable "
            "landslides each. Dates within {days} days are one event, and a place that "
            "failed twice counts once. Choose the field with the year, date or name of the event, "
            "or none.",
            days=STORM_DAYS,
            field=field,
            layer=layer,
            least=MIN_LANDSLIDES,
        )
    if alternatives and job:
        job.note(
            "In field '{field}' of layer '{layer}', day and month could be either. The events are "
            "the same both ways, and are named as if the day came first.",
            field=field,
            layer=layer,
        )
    return events


def first_days(values: Sequence[object]) -> list[date]:
    """Return, sorted, the earliest day that each value can mean, if it is a date or a year."""
    days_by_value = zip(*days_by_reading(DateField.of(values)), strict=True)
    return sorted(min(days) for days in days_by_value)


def days_by_reading(date_field: DateField) -> list[list[date]]:
    """List, for each reading of a field, the first day of each landslide that it dates.

    Landslides that are dated less exactly than to a year are left out.
    """
    labels = [
        label
        for label, period in date_field.readings[0].items()
        if _span(period) <= YEAR_SPANS[-1]
        for _ in range(date_field.counts[label])
    ]
    return [[reading[label].first for label in labels] for reading in date_field.readings]


def _span(period: Period) -> int:
    return (period.last - period.first).days


def _storm_names(periods: Mapping[str, Period]) -> dict[str, str]:
    """Give one name to dates that may be the same storm. A month or a year takes in its days."""
    names = {}
    storm_name, storm_end = "", 0  # an ordinal day
    for label in sorted(periods, key=lambda label: (periods[label].first, -_span(periods[label]))):
        period = periods[label]
        if _span(period) > YEAR_SPANS[-1]:  # such as 2005-2010, which stays a name
            continue
        if period.first.toordinal() > storm_end:
            storm_name = _period_name(period)
            storm_end = period.last.toordinal() + (0 if _span(period) in YEAR_SPANS else STORM_DAYS)
        names[label] = storm_name
        storm_end = max(storm_end, period.last.toordinal())
    return names


def _period_name(period: Period) -> str:
    """'2023' for a year, '2023-05' for a month, and otherwise the first day."""
    if _span(period) in YEAR_SPANS:
        return str(period.first.year)
    is_month = period.first.day == 1 and _span(period) in MONTH_SPANS
    return str(period.first)[:7] if is_month else str(period.first)


def _number_events(labels: Sequence[str], landslide_ids: Sequence[int]) -> Events:
    distinct = set(zip(labels, landslide_ids, strict=True))
    counts = Counter(label for label, _ in distinct if label != BLANK)
    groups = _merge_small(counts, MIN_LANDSLIDES)
    if len(groups) > MAX_EVENTS:
        groups = _merge_small(counts, max(MIN_LANDSLIDES, counts.total() / (MAX_EVENTS + 0.5)))
    numbers = {label: number for number, group in enumerate(groups) for label in group}
    names = [group[0] if len(group) == 1 else f"{group[0]} – {group[-1]}" for group in groups]
    return Events(np.array([numbers.get(label, -1) for label in labels], np.int64), names)


def _merge_small(counts: Counter[str], min_landslides: float) -> list[list[str]]:
    """Join consecutive labels into groups with enough landslides. A remainder joins the last."""
    groups: list[list[str]] = []
    pending: list[str] = []
    pending_landslides = 0
    for label in sorted(counts, key=_natural_order):
        pending.append(label)
        pending_landslides += counts[label]
        if pending_landslides >= min_landslides:
            groups.append(pending)
            pending, pending_landslides = [], 0
    if groups:
        groups[-1] += pending
    return groups


def _natural_order(label: str) -> list[tuple[int, str]]:
    """A key that sorts numbers by value, so that 'storm 9' comes before 'storm 10'."""
    pieces = re.split(r"(\d+)", label)
    return [(int(piece), "") if piece.isdecimal() else (-1, piece) for piece in pieces]
