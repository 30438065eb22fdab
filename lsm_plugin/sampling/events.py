"""Landslides grouped into events that can each be left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

import numpy as np
from dateutil.parser import parse
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.names import spelt_alike
from ..factors.categories import BLANK, class_label

FEWEST_LANDSLIDES = 20
MOST_EVENTS = 8
ONE_STORM = 30  # days
YEAR = re.compile(r"(1[5-9]|20)\d\d")
YEAR_FIRST = re.compile(r"(\d{4})[./-]?(\d\d)[./-]?(\d\d)([T ].*)?")
YEAR_LAST = re.compile(r"(\d\d?)[./-](\d\d?)[./-](\d{4})( .*)?")
MONTH_NAMED = re.compile(r"(\d\d?\W[a-z]{3,9}|[a-z]{3,9}\W\d\d?,?)\W\d{4}", re.IGNORECASE)
UNKNOWN = re.compile(r"0|-\d+|9999+|\W*|n\W?[ad]\W?|unknown|undated|none|null|nan|no ?data", re.I)


def events_of(
    values: Sequence[object], landslides: NDArray[np.int64], field: str, layer: str
) -> tuple[NDArray[np.int64], list[str]]:
    """Each point's event, or -1, and the events' names.

    `landslides` numbers each point's landslide, and is -1 for a stable point. Years, days or names
    with few landslides join those that follow them.
    """
    labels = _labels(
        [value if slide >= 0 else None for value, slide in zip(values, landslides, strict=True)]
    )
    counts = Counter(
        label for label, _ in set(zip(labels, landslides.tolist(), strict=True)) if label != BLANK
    )
    order = sorted(counts, key=_in_time)
    runs = _runs(order, counts, FEWEST_LANDSLIDES)
    if len(runs) > MOST_EVENTS:
        runs = _runs(order, counts, max(FEWEST_LANDSLIDES, counts.total() / (MOST_EVENTS + 0.5)))
    if len(runs) < 2:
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
    numbers = {label: number for number, run in enumerate(runs) for label in run}
    names = [run[0] if len(run) == 1 else f"{run[0]} – {run[-1]}" for run in runs]
    return np.array([numbers.get(label, -1) for label in labels], np.int64), names


def first_days(values: Sequence[object]) -> list[date]:
    """For each value that is a date or a year: the earliest day that it can mean."""
    labels = [class_label(value) for value in values]
    days = _days(set(labels))
    days |= {label: date(int(label), 1, 1) for label in set(labels) if YEAR.fullmatch(label)}
    return [days[label] for label in labels if label in days]


def _labels(values: Sequence[object]) -> list[str]:
    """One label for each event, however it was typed."""
    labels = spelt_alike([class_label(value) for value in values])
    days, first = _days(set(labels)), None
    events = {label: BLANK for label in set(labels) if UNKNOWN.fullmatch(label)}
    for label in sorted(days, key=days.__getitem__):
        if first is None or (days[label] - first).days > ONE_STORM:
            first = days[label]
        events[label] = str(first)
    return [events.get(label, label) for label in labels]


def _days(labels: set[str]) -> dict[str, date]:
    """The day comes before the month, unless some date shows otherwise."""
    late = [found for label in labels if (found := YEAR_LAST.fullmatch(label))]
    order = (3, 1, 2) if any(int(found[2]) > 12 for found in late) else (3, 2, 1)
    parts = {found[0]: found.group(*order) for found in late}
    parts |= {
        label: found.group(1, 2, 3) for label in labels if (found := YEAR_FIRST.fullmatch(label))
    }
    days = {}
    for label, numbers in parts.items():
        with suppress(ValueError):
            days[label] = date(*map(int, numbers))
    for label in filter(MONTH_NAMED.fullmatch, labels):
        with suppress(ValueError):
            days[label] = parse(label).date()
    return days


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
