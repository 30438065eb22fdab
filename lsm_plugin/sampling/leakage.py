"""Keeps what shows the landslides themselves out of the factors that are to foresee them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from ..core.errors import InputError
from ..core.job import Job
from ..raster.source import Source

ONE_EVENT = 366  # days; an inventory that spans more is one of many years


@dataclass(frozen=True)
class EventDates:
    first: date
    last: date

    @classmethod
    def parse(cls, text: str) -> EventDates | None:
        """From a day or a year, or two of them with a slash between."""
        ends = [end.strip() for end in text.split("/")]
        if ends == [""]:
            return None
        try:
            first, last = _day(ends[0], "-01-01"), _day(ends[-1], "-12-31")
            if len(ends) <= 2 and first <= last:
                return cls(first, last)
        except ValueError:
            pass
        raise InputError(
            "The event date '{text}' is not understood. Write a day as 2023-05-16, a period as "
            "2023-05-01/2023-05-17, or the years of an inventory as 1990/2020.",
            text=text,
        )

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}/{self.last}"


def _day(text: str, rest_of_year: str) -> date:
    return date.fromisoformat(text + rest_of_year if len(text) == 4 else text.split("T")[0])


def refuse_leaks(stack: Source, event: EventDates | None, job: Job, inventory: str = "") -> None:
    """`inventory` is the source of the landslide layer, where that is known."""
    for band in stack.bands:
        names = {"factor": band.name, "layer": stack.name}
        if band.role == "validation":
            raise InputError(
                "'{factor}' in layer '{layer}' is a result or was made for validation, so it "
                "cannot be a factor: the map would be tested on what it was taught. Leave it out.",
                **names,
            )
        if inventory and band.source == inventory:
            raise InputError(
                "'{factor}' in layer '{layer}' was made from the inventory itself, so it would "
                "give the answer away. Leave it out.",
                **names,
            )
        if band.dates is None or band.role == "trigger":
            continue
        seen = band.dates[1]
        if event is None:
            job.warn(
                "'{factor}' was observed up to {seen}. If landslides had happened by then, it may "
                "show their scars and flatter the accuracy. Give the event date to have it "
                "checked.",
                factor=band.name,
                seen=seen,
            )
        elif seen > str(event.first) and (event.last - event.first).days < ONE_EVENT:
            raise InputError(
                "'{factor}' in layer '{layer}' was observed up to {seen}, after the event of "
                "{event}, so it shows the scars and not their causes. Use imagery from before the "
                "event, or leave it out.",
                seen=seen,
                event=event.first,
                **names,
            )
        elif seen >= str(event.first):
            job.warn(
                "'{factor}' was observed up to {seen}, and the landslides date from {event} on. "
                "It may show their scars and flatter the accuracy.",
                factor=band.name,
                seen=seen,
                event=event.first,
            )
