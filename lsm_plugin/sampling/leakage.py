"""Keeps what shows the landslides themselves out of the factors that are to foresee them.

Every kind of training takes a `GuardedStack`, which only `guard` makes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from numpy.typing import NDArray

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
from .giveaway_mixtures import without_terrain
from .giveaways import find_giveaways
from .inventory import Inventory

IMAGERY = re.compile("nd[vwm]i|nbr|savi|evi\\b|landsat|sentinel|cover|lulc", re.IGNORECASE)
ONE_EVENT = 366  # days; an inventory that spans more is one of many years


@dataclass(frozen=True, kw_only=True)
class Landslides:
    """What the guard is told of the landslides."""

    places: Callable[[Job], tuple[NDArray, NDArray, NDArray]]
    """Gives the x and y of places on them, and the landslide of each place, or -1."""
    source: str = ""
    """The inventory's file or table, where that is known."""
    periods: Sequence[Period] = ()
    """Stated for the whole inventory."""
    days: Sequence[date] = ()
    """From an event field: the earliest day that each dated landslide can have happened."""
    readings: Sequence[tuple[Sequence[Period], Sequence[date]]] = ()
    """`periods` and `days` for each order of day and month that their fields allow."""
    question: str = ""
    """What to ask if the guard's answer depends on that order; empty if there is only one."""
    known_leaks: Sequence[str] = ()
    """The factors that gave the whole inventory away, of which samples show only a part."""

    @classmethod
    def of(
        cls, layer: Features, inventory: Inventory, period: Period | None, event_field: str = ""
    ) -> Landslides:
        def places(job: Job) -> tuple[NDArray, NDArray, NDArray]:
            landslide, rows, columns = inventory.cells(job)
            return *inventory.grid.centres(rows, columns), landslide

        events = layer.column(event_field) if event_field else ()
        values = [events[index] for index in inventory.features] if events else []
        dates, periods = DateField.of(values, event_field, layer.name), [period] if period else []
        dates.check()
        return cls(
            places=places,
            source=layer.source,
            periods=periods,
            days=first_days(values),
            readings=[(periods, days) for days in days_by_reading(dates)],
            question=dates.question(),
        )


@dataclass(frozen=True)
class Leak:
    factor: str
    reason: str
    """With the layer, the evidence and a remedy, in the user's language."""
    plain: bool = True
    """Whether the factor's own record proves it, so that even sampling need not go on."""


@dataclass(frozen=True)
class GuardedStack:
    """Factors that a model may be trained on."""

    factors: Source
    admitted: list[Leak]
    """Those that are among them only on an expert's word."""


def guard(stack: Source, landslides: Landslides, admit: str, job: Job) -> GuardedStack:
    """Refuse any factor that gives the landslides away, by its record or by its values.

    `admit` lists the names of factors to let through all the same, comma-separated.
    """
    stack.named(admit)
    # What the records show is refused before a cell is read.
    _refuse(_recorded_leaks(stack, landslides, job), stack, admit)
    leaks = find_leaks(stack, landslides, job)
    _refuse(leaks, stack, admit)
    for leak in leaks:
        job.warn("{verdict}", verdict=admission_notice(leak.factor))
    return GuardedStack(stack, leaks)


def refuse_plain_leaks(stack: Source, landslides: Landslides, admit: str, job: Job) -> None:
    """For sampling, or to fail early: refuse what the factors' records prove, reading no cell."""
    _refuse([leak for leak in _recorded_leaks(stack, landslides, job) if leak.plain], stack, admit)


def note_leaks(stack: Source, landslides: Landslides, admit: str, job: Job) -> list[str]:
    """For sampling, which sees the whole inventory: name the factors that training must refuse."""
    leaks = find_leaks(stack, landslides, job)
    for leak in _not_admitted(leaks, stack, admit):
        job.warn("Training will refuse a factor. {reason}", reason=leak.reason)
    return [leak.factor for leak in leaks]


def find_leaks(stack: Source, landslides: Landslides, job: Job) -> list[Leak]:
    """All that `guard` would refuse, once for each factor."""
    leaks = {leak.factor: leak for leak in _recorded_leaks(stack, landslides, job)}
    x, y, groups = landslides.places(job.part(0, 0.2))
    giveaways = find_giveaways(stack, x, y, job.part(0.2, 0.9), groups=groups)
    if mixtures := without_terrain(stack, x, y, job.quiet):
        giveaways += [
            replace(
                found, evidence=tr("With the terrain taken out of it: {evidence}", **vars(found))
            )
            for found in find_giveaways(mixtures, x, y, job.part(0.9, 1), groups=groups)
        ]
    for found in giveaways:
        reason = tr(
            "{evidence} It seems made from the inventory itself, or shows the scars, so the "
            "accuracy would be false. Leave out this factor of layer '{layer}'.",
            evidence=found.evidence,
            layer=stack.bands[stack.names.index(found.factor)].source or stack.name,
        )
        leaks.setdefault(found.factor, Leak(found.factor, reason, plain=False))
    for name in (name for name in stack.names if name in landslides.known_leaks):
        reason = tr(
            "When these samples were drawn, '{factor}' was found to give the landslides away. "
            "Leave it out of layer '{layer}', or sample again if you have replaced it.",
            factor=name,
            layer=stack.name,
        )
        leaks.setdefault(name, Leak(name, reason, plain=False))
    return list(leaks.values())


def _not_admitted(leaks: Sequence[Leak], stack: Source, admit: str) -> list[Leak]:
    admitted = match_names(admit, stack.names)[0]
    return [leak for leak in leaks if leak.factor not in admitted]


def _refuse(leaks: Sequence[Leak], stack: Source, admit: str) -> None:
    if refused := _not_admitted(leaks, stack, admit):
        raise InputError(
            "{reasons} If you know a factor to be a true cause, name it under 'Admit factors' "
            "(ADMIT); the report will say so.",
            reasons=" ".join(leak.reason for leak in refused),
        )


def _recorded_leaks(stack: Source, landslides: Landslides, job: Job) -> list[Leak]:
    found = (next(_leaks_of(band, stack.name, landslides, job), None) for band in stack.bands)
    return [leak for leak in found if leak]


def _leaks_of(band: Band, layer: str, landslides: Landslides, job: Job) -> Iterator[Leak]:
    if not band.quantity.may_be_factor:
        reason = tr(
            "'{factor}' in layer '{layer}' is a result or was made for validation, so it "
            "cannot be a factor: the map would be tested on what it was taught. Leave it out.",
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
    if band.role == "trigger":
        return
    if band.dates:
        observed = band.name, band.dates[1], layer
        late = [
            any(_seen_too_late(*observed, replace(landslides, periods=periods, days=days), Job()))
            for periods, days in (landslides.readings if landslides.question else ())
        ]
        if any(late) and not all(late):
            reason = tr(
                "'{factor}' may have been observed after the landslides. {question}",
                factor=band.name,
                question=landslides.question,
            )
            yield Leak(band.name, reason)
        # `days` are the earliest of all readings, which may be too early for each of them.
        yield from (leak for leak in _seen_too_late(*observed, landslides, job) if all(late))
    elif (landslides.periods or landslides.days) and IMAGERY.search(band.name):
        job.warn(
            "'{factor}' has no date, so it could not be checked against the event. If it comes "
            "from imagery, give it a time range in the layer's Temporal properties.",
            factor=band.name,
        )


def _seen_too_late(
    factor: str, seen: str, layer: str, landslides: Landslides, job: Job
) -> Iterator[Leak]:
    """`seen` is the last day on which the factor was observed, in ISO form."""
    names = {"factor": factor, "layer": layer, "seen": seen}
    for period in landslides.periods:
        if (period.last - period.first).days < ONE_EVENT:
            if seen > str(period.first):
                reason = tr(
                    "'{factor}' in layer '{layer}' was observed up to {seen}, after the event of "
                    "{event}, so it shows the scars and not their causes. Use imagery from before "
                    "the event, or leave it out.",
                    event=period.first,
                    **names,
                )
                yield Leak(factor, reason)
        elif seen > str(period.last):
            reason = tr(
                "'{factor}' was observed up to {seen}, after all the landslides of {period}, so it "
                "can show their scars. Use older imagery, or leave it out of layer '{layer}'.",
                period=period,
                **names,
            )
            yield Leak(factor, reason, plain=False)
    earlier = sum(str(day) < seen for day in landslides.days)
    if earlier > len(landslides.days) / 2:
        reason = tr(
            "'{factor}' in layer '{layer}' was observed up to {seen}, after {share:.0%} of the "
            "dated landslides, so it shows their scars and not their causes. Use imagery from "
            "before them, or leave it out.",
            share=earlier / len(landslides.days),
            **names,
        )
        yield Leak(factor, reason)
    first = min([*(period.first for period in landslides.periods), *landslides.days], default=None)
    if first is None:
        job.warn(
            "'{factor}' was observed up to {seen}. If landslides had happened by then, it may "
            "show their scars and flatter the accuracy. Give the event date to have it "
            "checked.",
            factor=factor,
            seen=seen,
        )
    elif seen >= str(first):
        job.warn(
            "'{factor}' was observed up to {seen}, and the landslides date from {event} on. "
            "It may show their scars and flatter the accuracy.",
            factor=factor,
            seen=seen,
            event=first,
        )
