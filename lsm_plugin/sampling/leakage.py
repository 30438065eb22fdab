"""The leakage guard: it refuses factors that show the landslides which they are meant to predict.

A factor is refused if its metadata shows that it is a result, was made from the inventory or was
observed after the landslides; or if its values fail a test of `target_leakage`. Every kind of
training takes a `GuardedStack`, which only `guard` makes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from ..core.arrays import Doubles, Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import match_names
from ..core.period import Period
from ..core.subject import admission_notice
from ..raster.bands import Band
from ..raster.source import Source
from ..vector.features import Features
from .date_field import DateField
from .events import days_by_reading, first_days
from .inventory import Inventory
from .target_leakage.detection import Evidence, find_leaking_factors
from .target_leakage.terrain_residuals import terrain_residuals

IMAGERY_NAME = re.compile("nd[vwm]i|nbr|savi|evi\\b|landsat|sentinel|cover|lulc", re.IGNORECASE)
MAX_EVENT_DAYS = 366  # an inventory that spans more is of many years, and not of one event


class LandslideLocations(NamedTuple):
    """Points on landslides, in the stack's CRS: one or many for each landslide."""

    x: Doubles
    y: Doubles
    groups: Integers
    """The number of each point's landslide, or -1 if it is unknown."""


@dataclass(frozen=True)
class LandslideDates:
    """When the landslides happened, as far as that is known."""

    periods: Sequence[Period] = ()
    """The dates or periods that were stated for the whole inventory."""
    days: Sequence[date] = ()
    """From an event field: the earliest day on which each dated landslide can have happened."""


@dataclass(frozen=True, kw_only=True)
class LandslideRecord:
    """What the guard needs to know of the landslides."""

    locate: Callable[[Job], LandslideLocations]
    """Finds points on them. That may burn the inventory, so it is only called when needed."""
    source: str = ""
    """The inventory's file or table, if that is known."""
    dates: LandslideDates = LandslideDates()
    """If a date such as 5/1/2023 is ambiguous, these have every period and the earliest day."""
    date_readings: Sequence[LandslideDates] = ()
    """The dates once for each order of day and month that their fields allow."""
    ambiguity: str = ""
    """What to tell the user if the answer depends on that order. Empty if there is only one."""
    known_leaks: Sequence[str] = ()
    """The factors that leaked when the whole inventory was tested. Samples show only part of it."""

    @classmethod
    def of(
        cls, layer: Features, inventory: Inventory, period: Period | None, event_field: str = ""
    ) -> LandslideRecord:
        """Describe a whole inventory, with the period that the user gave and its field of dates.

        Raises
        ------
        InputError
            If the event field holds ids, or many dates that cannot be read.
        """

        def locate(job: Job) -> LandslideLocations:
            landslide, rows, columns = inventory.cells(job)
            x, y = inventory.grid.centres(rows, columns)
            return LandslideLocations(x, y, landslide)

        column = layer.column(event_field) if event_field else ()
        values = [column[index] for index in inventory.features] if column else []
        date_field = DateField.of(values, event_field, layer.name)
        date_field.check()
        periods = [period] if period else []
        return cls(
            locate=locate,
            source=layer.source,
            dates=LandslideDates(periods, first_days(values)),
            date_readings=[LandslideDates(periods, days) for days in days_by_reading(date_field)],
            ambiguity=date_field.ambiguity(),
        )


@dataclass(frozen=True)
class Leak:
    """A factor that the guard refuses."""

    factor: str
    reason: str
    """The layer, the evidence and a remedy, in the user's language."""
    certain: bool = True
    """Whether the factor's metadata proves it, so that even sampling stops."""


@dataclass(frozen=True)
class GuardedStack:
    """Factors that a model may be trained on."""

    factors: Source
    admitted: list[Leak]
    """The leaking factors among them, which the user has admitted by name."""


def guard(stack: Source, landslides: LandslideRecord, admit: str, job: Job) -> GuardedStack:
    """Check a stack for target leakage, by its metadata and its values, and pass it for training.

    Parameters
    ----------
    admit
        The names of factors to let through all the same, comma-separated. Each gives a warning.

    Raises
    ------
    InputError
        If a factor leaks and is not admitted, or `admit` names a factor that the stack lacks.
    """
    stack.select_named_bands(admit)  # refuses unknown names
    # What the metadata shows is refused before a cell is read.
    _refuse(_metadata_leaks(stack, landslides, job), stack, admit)
    leaks = find_leaks(stack, landslides, job)
    _refuse(leaks, stack, admit)
    for leak in leaks:
        job.warn("{verdict}", verdict=admission_notice(leak.factor))
    return GuardedStack(stack, leaks)


def refuse_certain_leaks(stack: Source, landslides: LandslideRecord, admit: str, job: Job) -> None:
    """Refuse the leaks that the factors' metadata proves. It reads no cell, so it fails early."""
    leaks = _metadata_leaks(stack, landslides, job)
    _refuse([leak for leak in leaks if leak.certain], stack, admit)


def warn_of_leaks(stack: Source, landslides: LandslideRecord, admit: str, job: Job) -> list[str]:
    """Warn of the factors that training will refuse, and return the names of all that leak.

    Sampling sees the whole inventory, which training may not, so it stores them with the samples.
    """
    leaks = find_leaks(stack, landslides, job)
    for leak in _not_admitted(leaks, stack, admit):
        job.warn("Training will refuse a factor. {reason}", reason=leak.reason)
    return [leak.factor for leak in leaks]


def find_leaks(stack: Source, landslides: LandslideRecord, job: Job) -> list[Leak]:
    """List all that `guard` would refuse, with one reason for each factor."""
    leaks = {leak.factor: leak for leak in _metadata_leaks(stack, landslides, job)}
    for evidence in _evidence_in_values(stack, landslides, job):
        reason = tr(
            "{evidence} It seems to be made from the inventory itself, or to show the scars, so "
            "the model's accuracy would be misleading. Leave out this factor of layer '{layer}'.",
            evidence=evidence.text,
            layer=stack.bands[stack.band_names.index(evidence.factor)].source or stack.name,
        )
        leaks.setdefault(evidence.factor, Leak(evidence.factor, reason, certain=False))
    for name in stack.band_names:
        if name in landslides.known_leaks:
            reason = tr(
                "When these samples were drawn, '{factor}' was found to be made from the "
                "landslides or to show their scars. Leave it out of layer '{layer}', or sample "
                "again if you have replaced it.",
                factor=name,
                layer=stack.name,
            )
            leaks.setdefault(name, Leak(name, reason, certain=False))
    return list(leaks.values())


def _evidence_in_values(stack: Source, landslides: LandslideRecord, job: Job) -> list[Evidence]:
    locating, testing, retesting = job.split(2, 7, 1)
    x, y, groups = landslides.locate(locating)
    evidence = find_leaking_factors(stack, x, y, testing, groups=groups)
    if residuals := terrain_residuals(stack, x, y, job.quiet):
        for result in find_leaking_factors(residuals, x, y, retesting, groups=groups):
            text = tr(
                "After the influence of the terrain is removed from the factor, this remains: "
                "{evidence}",
                evidence=result.text,
            )
            evidence.append(replace(result, text=text))
    return evidence


def _not_admitted(leaks: Sequence[Leak], stack: Source, admit: str) -> list[Leak]:
    admitted, _unknown = match_names(admit, stack.band_names)
    return [leak for leak in leaks if leak.factor not in admitted]


def _refuse(leaks: Sequence[Leak], stack: Source, admit: str) -> None:
    if refused := _not_admitted(leaks, stack, admit):
        raise InputError(
            "{reasons} If you know a factor to be a true cause, name it under 'Admit factors' "
            "(ADMIT); the report will say so.",
            reasons=" ".join(leak.reason for leak in refused),
        )


def _metadata_leaks(stack: Source, landslides: LandslideRecord, job: Job) -> list[Leak]:
    """The first leak of each band. A band that has one gets no warning about its date."""
    firsts = (next(_band_leaks(band, stack.name, landslides, job), None) for band in stack.bands)
    return [leak for leak in firsts if leak]


def _band_leaks(band: Band, layer: str, landslides: LandslideRecord, job: Job) -> Iterator[Leak]:
    if not band.quantity.may_be_factor:
        reason = tr(
            "'{factor}' in layer '{layer}' is a result or was made for validation, so it cannot be "
            "a factor: the map would be tested on the data that it was trained on. Leave it out.",
            factor=band.name,
            layer=layer,
        )
        yield Leak(band.name, reason)
    if landslides.source and band.source == landslides.source:
        reason = tr(
            "'{factor}' in layer '{layer}' was made from the inventory itself, so it would "
            "give the answer away. Leave it out.",
            factor=band.name,
            layer=layer,
        )
        yield Leak(band.name, reason)
    if band.role == "trigger":  # the storm or the earthquake is measured when it happens
        return
    dates = landslides.dates
    if not band.dates:
        if (dates.periods or dates.days) and IMAGERY_NAME.search(band.name):
            job.warn(
                "'{factor}' has no date, so it could not be checked against the event. If it comes "
                "from imagery, give it a time range in the layer's Temporal properties.",
                factor=band.name,
            )
        return
    observation = _Observation(factor=band.name, layer=layer, last_day=band.dates[1])
    readings = landslides.date_readings if landslides.ambiguity else ()
    too_late = [any(observation.leaks(reading)) for reading in readings]
    # `dates` has the earliest day of all readings, which may be too early for each of them.
    if all(too_late):
        yield from observation.leaks(dates)
    elif any(too_late):
        reason = tr(
            "'{factor}' may have been observed after the landslides. {question}",
            factor=band.name,
            question=landslides.ambiguity,
        )
        yield Leak(band.name, reason)
    observation.warn_if_doubtful(dates, job)


@dataclass(frozen=True, kw_only=True)
class _Observation:
    """A factor with a date, such as one made from imagery."""

    factor: str
    layer: str
    last_day: str
    """The last day on which it was observed. In ISO form, so days compare as text."""

    def leaks(self, dates: LandslideDates) -> Iterator[Leak]:
        """Yield a leak for each way in which it was observed after the landslides."""
        names = {"factor": self.factor, "layer": self.layer, "seen": self.last_day}
        for period in dates.periods:
            is_one_event = (period.last - period.first).days < MAX_EVENT_DAYS
            if is_one_event and self.last_day > str(period.first):
                reason = tr(
                    "'{factor}' in layer '{layer}' was observed up to {seen}, after the event of "
                    "{event}, so it shows the scars and not their causes. Use imagery from before "
                    "the event, or leave it out.",
                    event=period.first,
                    **names,
                )
                yield Leak(self.factor, reason)
            elif self.last_day > str(period.last):
                reason = tr(
                    "'{factor}' was observed up to {seen}, after all the landslides of {period}, "
                    "so it can show their scars. Use older imagery, or leave it out of layer "
                    "'{layer}'.",
                    period=period,
                    **names,
                )
                yield Leak(self.factor, reason, certain=False)
        earlier_landslides = sum(str(day) < self.last_day for day in dates.days)
        if earlier_landslides > len(dates.days) / 2:
            reason = tr(
                "'{factor}' in layer '{layer}' was observed up to {seen}, after {share:.0%} of the "
                "dated landslides, so it shows their scars and not their causes. Use imagery from "
                "before them, or leave it out.",
                share=earlier_landslides / len(dates.days),
                **names,
            )
            yield Leak(self.factor, reason)

    def warn_if_doubtful(self, dates: LandslideDates, job: Job) -> None:
        """Warn if the landslides have no date, or some may be older than the factor."""
        first_day = min([*(period.first for period in dates.periods), *dates.days], default=None)
        if first_day is None:
            job.warn(
                "'{factor}' was observed up to {seen}. If landslides had happened by then, it may "
                "show their scars and flatter the accuracy. Give the event date to have it "
                "checked.",
                factor=self.factor,
                seen=self.last_day,
            )
        elif self.last_day >= str(first_day):
            job.warn(
                "'{factor}' was observed up to {seen}, and the landslides date from {event} on. "
                "It may show their scars and flatter the accuracy.",
                factor=self.factor,
                seen=self.last_day,
                event=first_day,
            )
