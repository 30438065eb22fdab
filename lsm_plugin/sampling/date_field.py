"""Interpret an attribute field of dates, years or event names.

A single value is often ambiguous: 5/1/2023 may be in January or in May, and 2005 a year or an id.
So the field is judged as a whole. A *reading* is one consistent interpretation of all its dates.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NoReturn

from ..core.dates import (
    DATE_ORDERS,
    MODERN_SERIAL,
    PossibleDates,
    is_placeholder,
    looks_like_date,
    possible_dates,
)
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import quote_names
from ..core.numbers import parse_number
from ..core.period import Period
from ..factors.categories import BLANK, class_label

UNKNOWN_DATE = re.compile(
    r"[0\W]*|-\d{1,7}(\.0*)?|-?9999+(\W99\W99)?|(99\W){2}9+|\W?n\W?[ad]\W?|s\W?[df]\W?|nat|nan"
    r"|none|\W?null\W?|no ?dat[ae]|unknown|undated|not (known|available)|#\w+[!?]"
    r"|sconosciut[ao]|ignot[ao]|non not[ao]|nieznan[ay]|brak( danych| daty)?"
    r"|desconocid[ao]|sin (fecha|datos?)|inconnue?|unbekannt|desconhecid[ao]|sem data"
    r"|2958465|2534022\d{5}(000)?|2534023\d{5}(000)?",  # 9999-12-31, as a serial and since 1970
    re.IGNORECASE,
)
# A digit too few or too many: alone, or as the year of a date.
MISTYPED_YEAR = re.compile(r"(19|20)\d(\d\d)?")
MISTYPED_DATE = re.compile(r"\d{5}\W\d\d?\W\d\d?\b.*|\d\d?\W+\w+\W+\d{5}\b.*")
ID_NAME = re.compile(r"(^|[\W_])(id|[fgou]id|objectid|cod|code|codice|nr|no)($|[\W_\d])", re.I)
# A serial is a spreadsheet's count of days since 1900.
OLDEST_SERIAL = 10_000  # 1927; smaller numbers are years
NEWEST_SERIAL = 100_000
MIN_EVENT_SIZE = 5  # landslides; a value that fewer share is more like an id than an event
MIN_CONSECUTIVE_SHARE = 0.7  # of the numbers, in a series of ids
MAX_UNREADABLE_SHARE = 0.1  # of the landslides


@dataclass(frozen=True, kw_only=True)
class DateField:
    """What each value of a field means. Values are known by their `class_label`.

    A value that is neither in `readings` nor in `undated` is the name of an event.
    """

    field: str
    layer: str
    counts: Counter[str]
    """The number of landslides with each value."""
    readings: Sequence[Mapping[str, Period]]
    """The period of each date, once for each order of day, month and year that fits them all."""
    undated: frozenset[str]
    """Placeholders, words for unknown, and impossible dates."""
    unreadable: frozenset[str]
    """Those of `undated` that were meant as dates."""
    holds_ids: bool
    """Whether most landslides have a value of their own that is no date."""

    @classmethod
    def of(cls, values: Iterable[object], field: str = "", layer: str = "") -> DateField:
        """Interpret a field from its values, one for each landslide."""
        counts = Counter(map(class_label, values))
        del counts[BLANK]

        def landslides_with(labels: Iterable[str]) -> int:
            return sum(counts[label] for label in labels)

        unknown = {
            label
            for label in counts
            if UNKNOWN_DATE.fullmatch(label) or MISTYPED_DATE.fullmatch(label)
        }
        candidates = counts.keys() - unknown
        numbers = {label: n for label in candidates if (n := parse_number(label)) is not None}
        least_serial = OLDEST_SERIAL if _are_serials(numbers.values()) else MODERN_SERIAL
        meanings = {label: possible_dates(label, least_serial=least_serial) for label in candidates}
        dated = {label: real for label in candidates if (real := _real_dates(meanings[label]))}
        placeholders = {label for label in candidates if meanings[label] and label not in dated}
        unreadable = {
            label for label in candidates if not meanings[label] and looks_like_date(label)
        }
        undated = unknown | placeholders | unreadable

        # Numbers that are no dates are either slips among dates, or the codes of events.
        other_numbers = numbers.keys() - dated.keys()
        zero_days = {label for label in numbers if _is_zero_day(meanings[label])}
        codes = {label for label in other_numbers - zero_days if not MISTYPED_YEAR.fullmatch(label)}
        if dated and landslides_with(dated) >= landslides_with(codes):
            undated |= other_numbers
        elif codes or not dated:  # events are numbered, and a few numbers happen to be years
            undated -= numbers.keys() - zero_days
            dated = {label: spans for label, spans in dated.items() if label not in numbers}

        event_names = counts.keys() - undated - dated.keys()
        dated_numbers = {label: numbers[label] for label in dated if label in numbers}
        possible_ids = event_names | _running_numbers(dated_numbers, field)
        with_rare_value = landslides_with(
            label for label in possible_ids if counts[label] < MIN_EVENT_SIZE
        )
        with_any_value = counts.total() - landslides_with(undated)
        holds_ids = with_rare_value > max(MIN_EVENT_SIZE, with_any_value / 2)
        return cls(
            field=field,
            layer=layer,
            counts=counts,
            readings=_consistent_readings({} if holds_ids else dated),
            undated=frozenset(undated),
            unreadable=frozenset(unreadable),
            holds_ids=holds_ids,
        )

    def check(self, job: Job | None = None) -> None:
        """Refuse ids, and many dates that cannot be read. Tell `job` of undated landslides."""
        names = {"field": self.field, "layer": self.layer}
        if self.holds_ids:
            raise InputError(
                "Field '{field}' of layer '{layer}' has another value for nearly every landslide, "
                "such as {values}, so it holds ids or measurements and not events. Choose the "
                "field with the year, date or name of the event, or none. If these are dates, "
                "write them as 2023-05-16.",
                values=quote_names(self.counts, 3),
                **names,
            )
        unreadable_count = sum(self.counts[label] for label in self.unreadable)
        if unreadable_count > MAX_UNREADABLE_SHARE * self.counts.total():
            self.refuse_values(self.unreadable)
        if job and self.undated:
            job.note(
                "Landslides taken as undated, since field '{field}' of layer '{layer}' holds a "
                "placeholder or an impossible date ({values}): {count:,}.",
                values=quote_names(sorted(self.undated), 5),
                count=sum(self.counts[label] for label in self.undated),
                **names,
            )

    def refuse_values(self, labels: Iterable[str]) -> NoReturn:
        """Raise the error that these values are not understood as dates."""
        raise InputError(
            "Field '{field}' of layer '{layer}' holds dates that are not understood, such as "
            "{values}. Write them as 2023-05-16, or leave them empty.",
            field=self.field,
            layer=self.layer,
            values=quote_names(sorted(labels), 3),
        )

    def ambiguity(self) -> str:
        """Word the error for a result that depends on the reading. Empty if there is only one."""
        for label in sorted(self.readings[0]):
            meanings = dict.fromkeys(reading[label] for reading in self.readings)
            if len(meanings) > 1:
                return tr(
                    "In field '{field}' of layer '{layer}', '{value}' could be any of {meanings}, "
                    "and the result depends on which. Write the dates year first, as 2023-05-16, "
                    "or convert them in the field calculator with to_date() and their format.",
                    field=self.field,
                    layer=self.layer,
                    value=label,
                    meanings=quote_names(meanings),
                )
        return ""


def _real_dates(meanings: PossibleDates) -> PossibleDates:
    """Drop the placeholders. Nothing is left if the likeliest meaning is one, as with 01/01/70."""
    last_year = date.today().year + 1
    real = {order: span for order, span in meanings.items() if not is_placeholder(span, last_year)}
    likeliest_order = next(iter(meanings), None)
    return real if likeliest_order in real else {}


def _is_zero_day(meanings: PossibleDates) -> bool:
    """Whether it is a day that programs write for no date, and not just an unlikely year."""
    return any(first == last and first.year <= 1970 for first, last in meanings.values())


def _are_serials(numbers: Collection[float]) -> bool:
    has_years = any(1900 < number < 2100 for number in numbers)
    return not has_years and any(MODERN_SERIAL < number < NEWEST_SERIAL for number in numbers)


def _running_numbers(numbers: Mapping[str, float], field: str) -> set[str]:
    """Return the labels if these numbers are ids: they count up, or the field is named as an id."""
    if not numbers or ID_NAME.search(field):
        return set(numbers)
    integers = set(map(int, numbers.values()))
    consecutive = sum(number + 1 in integers for number in integers)
    # The years of a long catalogue follow each other too.
    are_years = all(1800 < number < 2100 for number in integers)
    counts_up = consecutive > MIN_CONSECUTIVE_SHARE * len(numbers)
    return set(numbers) if counts_up and not are_years else set()


def _consistent_readings(dated: Mapping[str, PossibleDates]) -> list[dict[str, Period]]:
    """Read all dates in each order that fits them. One value such as 16/05/2023 settles it.

    If no order fits all, both day first and month first are kept, and a value that does not fit
    one takes its likeliest meaning.
    """
    orders = [order for order in DATE_ORDERS if all(order in spans for spans in dated.values())]
    orders = orders or list(DATE_ORDERS[:2])

    def year_count(order: str) -> int:
        return len({spans[order][0].year for spans in dated.values()})

    # 16/05/23 and 17/05/23 are days of one year, and not one day of two years.
    if "ymd" in orders and year_count("ymd") > year_count(orders[0]):
        orders.remove("ymd")
    distinct: list[dict[str, Period]] = []
    for order in orders:
        reading = {
            label: Period(*(spans.get(order) or next(iter(spans.values()))))
            for label, spans in dated.items()
        }
        if reading not in distinct:
            distinct.append(reading)
    return distinct
