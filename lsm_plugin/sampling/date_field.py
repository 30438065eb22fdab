"""A field of dates, years or event names. The field as a whole tells how each value is meant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from ..core.dates import MODERN_SERIAL, ORDERS, Readings, is_placeholder, looks_like_date, readings
from ..core.errors import InputError
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed
from ..core.numbers import parse_number
from ..core.period import Period
from ..factors.categories import BLANK, class_label

UNKNOWN = re.compile(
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
OLDEST_SERIAL = 10_000  # 1927; smaller numbers are years
RARE = 5  # landslides; a value that fewer share is more like an id than an event
MOST_UNREADABLE = 0.1


@dataclass(frozen=True)
class DateField:
    """Values are known by their `class_label`. One that is in none of these is an event's name."""

    field: str
    layer: str
    counts: Counter[str]
    """Landslides of each value."""
    readings: Sequence[Mapping[str, Period]]
    """Each value's days: once, or once for each order of day, month and year that fits."""
    undated: frozenset[str]
    """Placeholders, words for unknown, and dates that cannot be."""
    unreadable: frozenset[str]
    """Those of `undated` that were meant as dates."""
    holds_ids: bool

    @classmethod
    def of(cls, values: Iterable[object], field: str = "", layer: str = "") -> DateField:
        """`values` has one for each landslide."""
        counts = Counter(map(class_label, values))
        del counts[BLANK]
        undated = {x for x in counts if UNKNOWN.fullmatch(x) or MISTYPED_DATE.fullmatch(x)}
        numbers = {x: n for x in counts.keys() - undated if (n := parse_number(x)) is not None}
        least = OLDEST_SERIAL if _are_serials(numbers.values()) else MODERN_SERIAL
        meanings = {x: readings(x, least_serial=least) for x in counts.keys() - undated}
        unreadable = {x for x, spans in meanings.items() if not spans and looks_like_date(x)}
        dated = {x: real for x, spans in meanings.items() if (real := _real(spans))}
        undated |= unreadable | {x for x, spans in meanings.items() if spans and x not in dated}

        def landslides(labels: Iterable[str]) -> int:
            return sum(counts[label] for label in labels)

        strays = numbers.keys() - dated.keys()
        codes = {x for x in strays if not (MISTYPED_YEAR.fullmatch(x) or _is_zero(meanings[x]))}
        if dated and landslides(dated) >= landslides(codes):
            undated |= strays
        elif codes or not dated:  # events are numbered, and a few numbers happen to be years
            undated -= {x for x in numbers if not _is_zero(meanings[x])}
            dated = {x: spans for x, spans in dated.items() if x not in numbers}
        names = counts.keys() - undated - dated.keys()
        suspects = names | _running_numbers({x: numbers[x] for x in dated if x in numbers}, field)
        rare = landslides(x for x in suspects if counts[x] < RARE)
        holds_ids = rare > max(RARE, (counts.total() - landslides(undated)) / 2)
        each_order = _in_each_order({} if holds_ids else dated)
        return cls(
            field, layer, counts, each_order, frozenset(undated), frozenset(unreadable), holds_ids
        )

    def check(self, job: Job | None = None) -> None:
        """Refuse ids, and many dates that cannot be read. Note the landslides left undated."""
        names = {"field": self.field, "layer": self.layer}
        if self.holds_ids:
            raise InputError(
                "Field '{field}' of layer '{layer}' has another value for nearly every landslide, "
                "such as {values}, so it holds ids or measurements and not events. Choose the "
                "field with the year, date or name of the event, or none. If these are dates, "
                "write them as 2023-05-16.",
                values=listed(self.counts, 3),
                **names,
            )
        if sum(self.counts[x] for x in self.unreadable) > MOST_UNREADABLE * self.counts.total():
            self.refuse_values(self.unreadable)
        if job and self.undated:
            job.note(
                "Landslides taken as undated, since field '{field}' of layer '{layer}' holds a "
                "placeholder or an impossible date ({values}): {count:,}.",
                values=listed(sorted(self.undated), 5),
                count=sum(self.counts[label] for label in self.undated),
                **names,
            )

    def refuse_values(self, labels: Iterable[str]) -> None:
        raise InputError(
            "Field '{field}' of layer '{layer}' holds dates that are not understood, such as "
            "{values}. Write them as 2023-05-16, or leave them empty.",
            field=self.field,
            layer=self.layer,
            values=listed(sorted(labels), 3),
        )

    def question(self) -> str:
        """What to ask where its `readings` give different results; empty if it has only one."""
        for label in sorted(self.readings[0]):
            if len(meanings := dict.fromkeys(each[label] for each in self.readings)) > 1:
                return tr(
                    "In field '{field}' of layer '{layer}', '{value}' could be any of {meanings}, "
                    "and the result depends on which. Write the dates year first, as 2023-05-16, "
                    "or convert them in the field calculator with to_date() and their format.",
                    field=self.field,
                    layer=self.layer,
                    value=label,
                    meanings=listed(meanings),
                )
        return ""


def _real(spans: Readings) -> Readings:
    """None is left if the likeliest reading is a placeholder, as that of 01/01/70 is."""
    last_year = date.today().year + 1
    real = {order: span for order, span in spans.items() if not is_placeholder(span, last_year)}
    return real if next(iter(spans), None) in real else {}


def _is_zero(spans: Readings) -> bool:
    """A day that a program writes for none, as against a number that is just no likely year."""
    return any(first == last and first.year <= 1970 for first, last in spans.values())


def _are_serials(numbers: Iterable[float]) -> bool:
    sizes = {"year" if 1900 < n < 2100 else "serial" * (MODERN_SERIAL < n < 1e5) for n in numbers}
    return "serial" in sizes and "year" not in sizes


def _running_numbers(numbers: Mapping[str, float], field: str) -> set[str]:
    """Numbers that would pass for dates, if they count up or the field is named as an id."""
    if not numbers or ID_NAME.search(field):
        return set(numbers)
    whole = set(map(int, numbers.values()))
    consecutive = sum(number + 1 in whole for number in whole)
    # The years of a long catalogue follow each other too.
    are_years = all(1800 < number < 2100 for number in whole)
    return set(numbers) if consecutive > 0.7 * len(numbers) and not are_years else set()


def _in_each_order(dated: Mapping[str, Readings]) -> list[dict[str, Period]]:
    """One value such as 16/05/2023 settles the order, unless another contradicts it."""
    orders = [order for order in ORDERS if all(order in spans for spans in dated.values())]
    orders = orders or list(ORDERS[:2])

    def years(order: str) -> int:
        return len({spans[order][0].year for spans in dated.values()})

    # 16/05/23 and 17/05/23 are days of one year, and not one day of two years.
    if "ymd" in orders and years("ymd") > years(orders[0]):
        orders.remove("ymd")
    distinct: list[dict[str, Period]] = []
    for order in orders:
        reading = {x: Period(*(s.get(order) or next(iter(s.values())))) for x, s in dated.items()}
        if reading not in distinct:
            distinct.append(reading)
    return distinct
