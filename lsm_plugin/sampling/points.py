"""Labelled points: ours, edited, or the user's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.numbers import parse_number
from ..core.period import Period
from ..core.resume import digest
from ..raster.grid import Grid
from ..vector.features import Features
from .date_field import DateField
from .events import days_by_reading, events_of, first_days
from .leakage import Landslides

LEAKS_SEPARATOR = " | "
WORDS = {"true": 1, "t": 1, "yes": 1, "y": 1, "false": 0, "f": 0, "no": 0, "n": 0}


@dataclass(frozen=True)
class Points:
    name: str
    x: NDArray[np.float64]
    y: NDArray[np.float64]
    labels: NDArray[np.bool_]
    groups: NDArray[np.int64]
    """Points with the same number share a fold; -1 for a point on its own."""
    draws: NDArray[np.int64]
    """The draw of stable points that a point belongs to; 0 for every draw."""
    events: NDArray[np.int64]
    """For a landslide, its place in `event_names`; otherwise -1."""
    event_names: Sequence[str] = ()
    event: Period | None = None
    """Of the whole inventory, for the leakage guard."""
    other_events: Sequence[Period] = ()
    """What `event` is instead, if the day and month of its field are the other way round."""
    days: Sequence[date] = ()
    """Of the landslides that the event field dates, for the same."""
    each_days: Sequence[Sequence[date]] = ((),)
    """`days` for each order of day and month that the event field allows."""
    question: str = ""
    """What to ask if that order matters."""
    leaks: Sequence[str] = ()
    """The factors that gave away the inventory that they were drawn from."""
    mapped_area: shapely.Geometry | None = None
    """The ground that they were drawn from, if that is known."""

    def landslides(self, period: Period | None) -> Landslides:
        """For the leakage guard. `period` is one that the user gives beside the points' own."""
        periods = list(dict.fromkeys(filter(None, (period, self.event, *self.other_events))))
        places = self.x[self.labels], self.y[self.labels], self.groups[self.labels]
        readings = [
            (list(filter(None, (period, event))), days)
            for event in (self.event, *self.other_events)
            for days in self.each_days
        ]
        return Landslides(
            places=lambda _: places,
            periods=periods,
            days=self.days,
            readings=readings,
            question=self.question,
            known_leaks=self.leaks,
        )

    def digest(self, grid: Grid) -> str:
        """Of the labelled cells, whatever their order and the format that they were saved in."""
        rows, columns = grid.cells_at(self.x, self.y)
        return digest(np.sort(2 * (rows * (grid.width + 1) + columns) + self.labels))

    def with_events(self, values: Sequence[object], field: str, job: Job | None = None) -> Points:
        """`values` has one for each point."""
        alone = self.groups.max() + 1 + np.arange(len(self.groups))
        landslides = np.where(self.labels, np.where(self.groups < 0, alone, self.groups), -1)
        events, names = events_of(values, landslides, field, self.name, job)
        own = [value for value, label in zip(values, self.labels, strict=True) if label]
        dates = DateField.of(own, field, self.name)
        return replace(
            self,
            events=events,
            event_names=names,
            days=first_days(own),
            each_days=days_by_reading(dates),
            question=dates.question() or self.question,
        )

    @classmethod
    def of(
        cls,
        layer: Features,
        label_field: str,
        group_field: str = "",
        event_field: str = "",
        job: Job | None = None,
    ) -> Points:
        """Read labelled points. `job` is told of dates that are placeholders.

        Raises
        ------
        InputError
            If a label is neither true nor false, or a field of dates or events cannot be used.
        """
        indices, x, y = layer.points()
        fields = [name.casefold() for name in layer.attributes]

        def column(field: str, *, optional: bool = False) -> list[object]:
            if optional and field not in fields:
                return [None] * len(indices)
            values = layer.column(field)
            return [values[index] for index in indices]

        labels = [_label(value, label_field, layer.name) for value in column(label_field)]
        groups = column(group_field or choices.ID_FIELD, optional=not group_field)
        if not group_field:  # some formats save a stable point's empty id as 0
            groups = [key if label else None for key, label in zip(groups, labels, strict=True)]
        numbers: dict[object, int] = {None: -1, "": -1}
        draws = column(choices.DRAW_FIELD, optional=True)
        stated = column(choices.DATE_FIELD, optional=True)
        # Landslides added by hand have the date that the drawn points have.
        own = [day for day, label in zip(stated, labels, strict=True) if label and day]
        dates = DateField.of(own or stated, choices.DATE_FIELD, layer.name)
        dates.check(job)
        periods = _whole_period(dates)
        points = cls(
            layer.name,
            x,
            y,
            labels=np.array(labels, bool),
            groups=np.array(
                [numbers.setdefault(key, len(numbers) - 2) for key in groups], np.int64
            ),
            draws=np.array([parse_number(value) or 0 for value in draws], np.int64),
            events=np.full(len(x), -1),
            event=periods[0] if periods else None,
            other_events=periods[1:],
            question=dates.question(),
            leaks=[
                name
                for text in set(column(choices.LEAKS_FIELD, optional=True))
                for name in str(text or "").split(LEAKS_SEPARATOR)
            ],
        )
        event_field = _inventory_field(event_field, fields)
        return points.with_events(column(event_field), event_field, job) if event_field else points


def _inventory_field(name: str, fields: Sequence[str]) -> str:
    """Sampling renames the inventory's field if it writes one of that name. Ours name no events."""
    ours = (choices.LABEL_FIELD, choices.ID_FIELD, choices.DRAW_FIELD, choices.DATE_FIELD)
    if name.casefold() not in (*ours, choices.LEAKS_FIELD):
        return name
    # A shapefile has ten letters for a name.
    renamed = (f"{name}_2", f"{name[:8]}_1")
    return next((each for each in renamed if each.casefold() in fields), name)


def _label(value: object, field: str, layer: str) -> bool:
    number = WORDS.get(str(value).strip().lower(), parse_number(value, thousands=False))
    if number not in (0, 1):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, "
            "true or false, or yes or no.",
            field=field,
            layer=layer,
            value=tr("an empty value") if value in (None, "") else f"'{value}'",
        )
    return bool(number)


def _whole_period(dates: DateField) -> list[Period]:
    """From the first landslide to the last, in each reading of the field."""
    if words := dates.counts.keys() - dates.undated - dates.readings[0].keys():
        dates.refuse_values(words)
    periods = (
        Period(min(x.first for x in reading.values()), max(x.last for x in reading.values()))
        for reading in dates.readings
        if reading
    )
    return list(dict.fromkeys(periods))
