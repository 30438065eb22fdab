"""Labelled points for training: drawn by this plugin, edited afterwards, or the user's own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import shapely

from ..core import choices
from ..core.arrays import Doubles, Integers, Mask
from ..core.digest import digest
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.numbers import parse_number
from ..core.period import Period
from ..raster.grid import Grid
from ..vector.features import Features
from .date_field import DateField
from .events import assign_events, days_by_reading, first_days
from .leakage import LandslideDates, LandslideLocations, LandslideRecord

LEAKS_SEPARATOR = " | "  # between the names in the samples' field of leaking factors
LABEL_WORDS = {"true": 1, "t": 1, "yes": 1, "y": 1, "false": 0, "f": 0, "no": 0, "n": 0}
SAMPLE_FIELDS = (
    choices.LABEL_FIELD,
    choices.ID_FIELD,
    choices.DRAW_FIELD,
    choices.DATE_FIELD,
    choices.LEAKS_FIELD,
)


@dataclass(frozen=True)
class Points:
    """Landslide and stable points, in the stack's CRS. Each array has a value for every point."""

    name: str
    """The layer, as messages call it."""
    x: Doubles
    y: Doubles
    labels: Mask
    """True for a landslide, and False for stable ground."""
    groups: Integers
    """Points with the same number, such as one landslide's, share a fold. -1 is in no group."""
    draws: Integers
    """The draw of stable points that a point belongs to, from 1. A point with 0 is in all."""
    events: Integers
    """A landslide's index in `event_names`, and otherwise -1."""
    event_names: Sequence[str] = ()
    mapped_area: shapely.Geometry | None = None
    """The area that the points were drawn from, if that is known."""

    # The rest is for the leakage guard.
    event: Period | None = None
    """The date or period of the whole inventory."""
    alternative_events: Sequence[Period] = ()
    """What `event` is instead, if the day and month in its field are the other way round."""
    days: Sequence[date] = ()
    """The earliest day of each landslide that the event field dates."""
    day_readings: Sequence[Sequence[date]] = ((),)
    """Those days, once for each order of day and month that the event field allows."""
    date_ambiguity: str = ""
    """What to tell the user if that order matters."""
    leaks: Sequence[str] = ()
    """The factors that were found to leak when the points were drawn."""

    @classmethod
    def of(
        cls,
        layer: Features,
        label_field: str,
        *,
        group_field: str = "",
        event_field: str = "",
        job: Job | None = None,
    ) -> Points:
        """Read labelled points from a layer, with any of the fields that `sample` writes.

        Parameters
        ----------
        label_field
            Holds 1 or 0, true or false, or yes or no.
        group_field
            Points with the same value share a fold. By default, the landslide ids of `sample`.
        event_field
            Holds the date, year or name of each landslide's event.
        job
            Is told of dates that are placeholders.

        Raises
        ------
        InputError
            If a label is neither true nor false, or a field of dates or events cannot be used.
        """
        feature_indices, x, y = layer.points()
        field_names = [name.casefold() for name in layer.attributes]

        def column(field: str) -> list[object]:
            values = layer.column(field)
            return [values[index] for index in feature_indices]

        def optional_column(field: str) -> list[object]:
            return column(field) if field in field_names else [None] * len(x)

        labels = np.array(
            [_parse_label(value, label_field, layer.name) for value in column(label_field)], bool
        )
        if group_field:
            group_keys = column(group_field)
        else:  # some formats save a stable point's empty id as 0
            ids = optional_column(choices.ID_FIELD)
            group_keys = [key if label else None for key, label in zip(ids, labels, strict=True)]
        draws = [parse_number(value) or 0 for value in optional_column(choices.DRAW_FIELD)]
        dates = optional_column(choices.DATE_FIELD)
        # Landslides that were added by hand may lack the date, and take that of the other points.
        landslide_dates = [day for day, label in zip(dates, labels, strict=True) if label and day]
        date_field = DateField.of(landslide_dates or dates, choices.DATE_FIELD, layer.name)
        date_field.check(job)
        periods = _overall_periods(date_field)
        leak_lists = set(optional_column(choices.LEAKS_FIELD))
        points = cls(
            layer.name,
            x,
            y,
            labels=labels,
            groups=_number_groups(group_keys),
            draws=np.array(draws, np.int64),
            events=np.full(len(x), -1),
            event=periods[0] if periods else None,
            alternative_events=periods[1:],
            date_ambiguity=date_field.ambiguity(),
            leaks=[name for text in leak_lists for name in str(text or "").split(LEAKS_SEPARATOR)],
        )
        if not event_field:
            return points
        event_field = _name_in_samples(event_field, field_names)
        return points.with_events(column(event_field), event_field, job)

    def with_events(self, values: Sequence[object], field: str, job: Job | None = None) -> Points:
        """Return the points with their events, from a field's value at each point."""
        unused_ids = self.groups.max() + 1 + np.arange(len(self.groups))
        landslide_ids = np.where(self.groups < 0, unused_ids, self.groups)
        events = assign_events(
            values, np.where(self.labels, landslide_ids, -1), field=field, layer=self.name, job=job
        )
        at_landslides = [value for value, label in zip(values, self.labels, strict=True) if label]
        date_field = DateField.of(at_landslides, field, self.name)
        return replace(
            self,
            events=events.numbers,
            event_names=events.names,
            days=first_days(at_landslides),
            day_readings=days_by_reading(date_field),
            date_ambiguity=date_field.ambiguity() or self.date_ambiguity,
        )

    def landslides(self, period: Period | None) -> LandslideRecord:
        """Describe the landslide points for the leakage guard.

        `period` is an event date that the user gives, which is checked beside the points' own.
        """
        events = (self.event, *self.alternative_events)
        periods = list(dict.fromkeys(filter(None, (period, *events))))
        locations = LandslideLocations(
            self.x[self.labels], self.y[self.labels], self.groups[self.labels]
        )
        return LandslideRecord(
            locate=lambda _: locations,
            dates=LandslideDates(periods, self.days),
            date_readings=[
                LandslideDates(list(filter(None, (period, event))), days)
                for event in events
                for days in self.day_readings
            ],
            ambiguity=self.date_ambiguity,
            known_leaks=self.leaks,
        )

    def digest(self, grid: Grid) -> str:
        """Hash the labelled cells, whatever their order and the format that they were saved in."""
        rows, columns = grid.cells_at(self.x, self.y)
        return digest(np.sort(2 * (rows * (grid.width + 1) + columns) + self.labels))


def _parse_label(value: object, field: str, layer: str) -> bool:
    number = LABEL_WORDS.get(str(value).strip().lower(), parse_number(value, thousands=False))
    if number not in (0, 1):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, "
            "true or false, or yes or no.",
            field=field,
            layer=layer,
            value=tr("an empty value") if value in (None, "") else f"'{value}'",
        )
    return bool(number)


def _number_groups(keys: Sequence[object]) -> Integers:
    """Number the keys from 0 in the order in which they appear. An empty key gets -1."""
    distinct = dict.fromkeys(key for key in keys if key not in (None, ""))
    numbers = {key: number for number, key in enumerate(distinct)}
    return np.array([numbers.get(key, -1) for key in keys], np.int64)


def _name_in_samples(inventory_field: str, sample_fields: Sequence[str]) -> str:
    """Find an inventory's field in the samples, where it is renamed if one of ours has its name."""
    if inventory_field.casefold() not in SAMPLE_FIELDS:
        return inventory_field
    # A shapefile has ten letters for a name.
    renamed = (f"{inventory_field}_2", f"{inventory_field[:8]}_1")
    return next((name for name in renamed if name.casefold() in sample_fields), inventory_field)


def _overall_periods(date_field: DateField) -> list[Period]:
    """The period from the first landslide to the last, in each reading of a field of dates."""
    if not_dates := date_field.counts.keys() - date_field.undated - date_field.readings[0].keys():
        date_field.refuse_values(not_dates)
    periods = (
        Period(
            min(period.first for period in reading.values()),
            max(period.last for period in reading.values()),
        )
        for reading in date_field.readings
        if reading
    )
    return list(dict.fromkeys(periods))
