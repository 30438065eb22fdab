"""Labelled points: ours, edited, or the user's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..raster.vectors import Features, parts
from .leakage import EventDates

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
    event: EventDates | None = None

    @classmethod
    def of(cls, layer: Features, label_field: str, group_field: str = "") -> Points:
        shapes = [(index, part) for index, shape in layer.shapes() for part in parts(shape)]
        if not shapes or any(shape.GetDimension() for _, shape in shapes):
            raise InputError(
                "Layer '{layer}' is not a layer of points. Make samples with 'Sample landslides "
                "and stable ground', or load a table with its X and Y fields as geometry.",
                layer=layer.name,
            )

        def column(field: str) -> list[object]:
            values = layer.column(field) if field else None
            return [values[index] if values else None for index, _ in shapes]

        def own(field: str) -> str:
            return field if {field, choices.ID_FIELD} <= set(layer.attributes) else ""

        groups = column(group_field or own(choices.ID_FIELD))
        numbers: dict[object, int] = {None: -1, "": -1}
        draws = column(own(choices.DRAW_FIELD))
        x, y = np.array([shape.GetPoint_2D() for _, shape in shapes]).T
        labels = [_label(value, label_field, layer.name) for value in column(label_field)]
        return cls(
            layer.name,
            x,
            y,
            labels=np.array(labels, bool),
            groups=np.array(
                [numbers.setdefault(key, len(numbers) - 2) for key in groups], np.int64
            ),
            draws=np.array([_number(value) or 0 for value in draws], np.int64),
            event=_event(column(own(choices.DATE_FIELD))),
        )


def _number(value: object) -> float | None:
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return None


def _label(value: object, field: str, layer: str) -> bool:
    number = WORDS.get(str(value).strip().lower(), _number(value))
    if number not in (0, 1):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, "
            "true or false, or yes or no.",
            field=field,
            layer=layer,
            value="an empty value" if value in (None, "") else f"'{value}'",
        )
    return bool(number)


def _event(texts: Sequence[object]) -> EventDates | None:
    events = [event for text in set(texts) if (event := EventDates.parse(str(text or "")))]
    if not events:
        return None
    return EventDates(min(event.first for event in events), max(event.last for event in events))
