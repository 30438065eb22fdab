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
from ..core.language import say
from ..core.numbers import parse_number
from ..core.period import Period
from ..core.resume import digest
from ..raster.grid import Grid
from ..raster.vectors import Features
from .events import events_of, first_days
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
    days: Sequence[date] = ()
    """Of the landslides that the event field dates, for the same."""
    leaks: Sequence[str] = ()
    """The factors that gave away the inventory that they were drawn from."""
    mapped_area: shapely.Geometry | None = None
    """The ground that they were drawn from, if that is known."""

    def landslides(self, period: Period | None) -> Landslides:
        """For the leakage guard. `period` is one that the user gives beside the points' own."""
        periods = list(dict.fromkeys(filter(None, (period, self.event))))
        places = self.x[self.labels], self.y[self.labels], self.groups[self.labels]
        return Landslides(
            places=lambda _: places, periods=periods, days=self.days, known_leaks=self.leaks
        )

    def digest(self, grid: Grid) -> str:
        """Of the labelled cells, whatever their order and the format that they were saved in."""
        rows, columns = grid.cells_at(self.x, self.y)
        return digest(np.sort(2 * (rows * (grid.width + 1) + columns) + self.labels))

    def with_events(self, values: Sequence[object], field: str) -> Points:
        """`values` has one for each point."""
        alone = self.groups.max() + 1 + np.arange(len(self.groups))
        landslides = np.where(self.labels, np.where(self.groups < 0, alone, self.groups), -1)
        events, names = events_of(values, landslides, field, self.name)
        days = first_days(
            [value for value, label in zip(values, self.labels, strict=True) if label]
        )
        return replace(self, events=events, event_names=names, days=days)

    @classmethod
    def of(
        cls, layer: Features, label_field: str, group_field: str = "", event_field: str = ""
    ) -> Points:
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
            event=_event(column(choices.DATE_FIELD, optional=True)),
            leaks=[
                name
                for text in set(column(choices.LEAKS_FIELD, optional=True))
                for name in str(text or "").split(LEAKS_SEPARATOR)
            ],
        )
        return points.with_events(column(event_field), event_field) if event_field else points


def _label(value: object, field: str, layer: str) -> bool:
    number = WORDS.get(str(value).strip().lower(), parse_number(value, thousands=False))
    if number not in (0, 1):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, "
            "true or false, or yes or no.",
            field=field,
            layer=layer,
            value=say("an empty value") if value in (None, "") else f"'{value}'",
        )
    return bool(number)


def _event(texts: Sequence[object]) -> Period | None:
    events = [event for text in set(texts) if (event := Period.optional(str(text or "")))]
    if not events:
        return None
    return Period(min(event.first for event in events), max(event.last for event in events))
