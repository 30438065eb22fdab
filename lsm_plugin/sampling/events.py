"""Landslides grouped into events that can each be left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..factors.categories import BLANK, class_label

FEWEST_LANDSLIDES = 20
MOST_EVENTS = 8
DAY_FIRST = re.compile(r"(\d\d?)[./-](\d\d?)[./-](\d{4})")


def events_of(
    values: Sequence[object], landslides: NDArray[np.int64], field: str, layer: str
) -> tuple[NDArray[np.int64], list[str]]:
    """Each point's event, or -1, and the events' names.

    `landslides` numbers each point's landslide, and is -1 for a stable point. Years, days or names
    with few landslides join those that follow them.
    """
    labels = [
        class_label(value) if slide >= 0 else BLANK
        for value, slide in zip(values, landslides, strict=True)
    ]
    labels = [re.sub(r"^(\d{4}-\d\d-\d\d)[T ].*", r"\1", label) for label in labels]
    counts = Counter(
        label for label, _ in set(zip(labels, landslides.tolist(), strict=True)) if label != BLANK
    )
    order = sorted(counts, key=_in_time)
    runs = _runs(order, counts, FEWEST_LANDSLIDES)
    if len(runs) > MOST_EVENTS:
        runs = _runs(order, counts, max(FEWEST_LANDSLIDES, counts.total() / (MOST_EVENTS + 0.5)))
    if len(runs) < 2:
        raise InputError(
            "Field '{field}' of layer '{layer}' does not tell two events with {least} landslides "
            "each apart. Choose the field with the year, date or name of the event, or none.",
            field=field,
            layer=layer,
            least=FEWEST_LANDSLIDES,
        )
    numbers = {label: number for number, run in enumerate(runs) for label in run}
    names = [run[0] if len(run) == 1 else f"{run[0]} – {run[-1]}" for run in runs]
    return np.array([numbers.get(label, -1) for label in labels], np.int64), names


def _in_time(label: str) -> list[tuple[int, str]]:
    """Numbers sort by value, and a date that ends in its year by that year."""
    if found := DAY_FIRST.fullmatch(label):
        label = "-".join(found.groups()[::-1])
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
