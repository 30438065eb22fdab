"""Dates as people, spreadsheets and databases write them, for every parameter and field."""

from __future__ import annotations

import re
import unicodedata
from calendar import monthrange
from datetime import date, timedelta
from functools import lru_cache

from .numbers import parse_number

Span = tuple[date, date]
"""The first and last day of a day, a month, a year or a period."""
Readings = dict[str, Span]
"""What a text means in each of the ORDERS in which it is a date."""

ORDERS = ("dmy", "mdy", "ymd")
FIRST_YEAR = 1500
UNIX_ZERO, SPREADSHEET_ZERO = date(1970, 1, 1), date(1899, 12, 30)
# Smaller serials are more often mistyped years, such as 20123, than days before 1970.
MODERN_SERIAL = (UNIX_ZERO - SPREADSHEET_ZERO).days
# What spreadsheets, databases and clocks write for no date, in any time zone.
PLACEHOLDERS = frozenset(
    date.fromisoformat(day) + timedelta(shift)
    for day, shifts in {
        "1601-01-01": (0,),
        "1753-01-01": (0,),
        "1800-01-01": (0,),
        "1899-12-30": (-1, 0, 1, 2),
        "1901-01-01": (0,),
        "1901-12-13": (0,),
        "1904-01-01": (0,),
        "1970-01-01": (-1, 0),
    }.items()
    for shift in shifts
)
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")

TIME = re.compile(
    r"(?:(?<=\d)t|,? (?:at |ore |um |a |as )?|_)"
    r"\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?"
    r"(?: ?(?:z|utc|gmt|[a-z]{1,3}[sd]t|[cew]et)\b)?(?: ?[+-]\d\d(?::?\d\d)?(?![\d-]))?"
    r"|(?<=\d\d)t\d{2,6}z?|(?<=[./-]\d{4}) \d\d?\.\d\d(?:\.\d\d)?$"
)
NUMBERS = re.compile(r"(\d+)(?:([./_-]) ?| )(\d+)(?:(?:\2 ?| )(\d+))?\.?(?: ?r\.?|z)?")
DAYS_OF_A_MONTH = re.compile(r"(\d\d?) ?[-–/] ?(\d\d?)(\.? [a-z].*)")
BETWEEN = re.compile(r" ?(?:[/–—-]|\.\.+) ?| (?:to|al?|do|au|bis|ate) ")
DATE_LIKE = re.compile(r"\d+([./-])\d+\1\d+|\d\d?\W+[^\W\d]+\W+(\d\d){1,2}\b|\d+/\d+$")


def readings(text: str, *, least_serial: int = MODERN_SERIAL) -> Readings:
    """Every day, month, year or period that `text` can mean; none if it is no date.

    It may be ISO 8601, numbers in any order, a date with its month's name, a spreadsheet's serial
    from `least_serial` on, or seconds or milliseconds since 1970, which give the day in UTC. A time
    of day is left out, so a timestamp gives the day as written. Placeholders are read as any day.
    """
    return dict(_readings(_tidy(text), least_serial))


def looks_like_date(text: str) -> bool:
    """Whether `text` was meant as a date, even if it is none: '31/02/2023', '1 mei 2023'."""
    from .months import names_a_month

    return bool(DATE_LIKE.match(_tidy(text))) or names_a_month(_tidy(text))


def is_placeholder(span: Span, last_year: int) -> bool:
    """Whether it stands for no date, or lies in a year that must be mistyped."""
    first, last = span
    if first == last:
        return first in PLACEHOLDERS or not FIRST_YEAR <= first.year <= last_year
    # 1899 and 1900 are what a spreadsheet makes of the year of an empty cell.
    return last.year in (1899, 1900) or last.year < FIRST_YEAR or first.year > last_year


def _tidy(text: str) -> str:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    plain = re.sub("[年月]", "-", " ".join(plain.casefold().split()).strip("'\"")).rstrip("日-")
    return TIME.sub("", plain)


@lru_cache(maxsize=50_000)
def _readings(text: str, least_serial: int) -> Readings:
    if whole := _single(text, least_serial):
        return whole
    splits = [(text[: gap.start()], text[gap.end() :]) for gap in BETWEEN.finditer(text)]
    if days := DAYS_OF_A_MONTH.fullmatch(text):
        splits = [(days[1] + days[3], days[2] + days[3])]
    ends = [(_single(start, least_serial), _single(end, least_serial)) for start, end in splits]
    ends = [(start, end) for start, end in ends if start and end]
    if len(ends) != 1:
        return {}
    start, end = ends[0]
    shared = (order for order in start if order in end and start[order][0] <= end[order][1])
    return {order: (start[order][0], end[order][1]) for order in shared}


def _single(text: str, least_serial: int) -> Readings:
    from dateutil.parser import isoparse

    from .months import named_date, names_a_month

    if roman := re.fullmatch(rf"(\d\d?)\W+({'|'.join(ROMAN)})\W+(\d{{4}})( ?r\.?)?", text):
        text = f"{roman[3]}-{ROMAN.index(roman[2]) + 1}-{roman[1]}"
    if packed := re.fullmatch(r"(\d\d)(\d\d)((?:19|20)\d\d)", text):
        text = "/".join(packed.groups())
    span = None
    if grouped := re.fullmatch(r"([12])[., ](\d{3})", text):  # a year formatted as an amount
        span = _span(int(grouped[1] + grouped[2]))
    elif (parts := NUMBERS.fullmatch(text)) and parts[4]:
        return _in_any_order(parts[1], parts[3], parts[4])
    elif parts and (month := _month(parts[1], parts[3])):
        span = month
    elif (number := parse_number(text)) is not None:
        span = _counted(number, least_serial)
    elif re.fullmatch(r"\d{4}-?w\d\d-?\d?", text):
        try:
            day = isoparse(text.upper()).date()
            span = day, day
        except (ValueError, OverflowError):
            return {}
    elif names_a_month(text) and (named := named_date(text)):
        span = _span(_full_year(named[0]), *named[1:])
    return dict.fromkeys(ORDERS, span) if span else {}


def _in_any_order(first: str, second: str, third: str) -> Readings:
    if max(map(len, (first, second, third))) > 4:
        return {}
    a, b, c = int(first), int(second), int(third)
    if len(first) > 2:
        spans = dict.fromkeys(ORDERS, _span(a, b, c))
    elif len(third) > 2:
        spans = {"dmy": _span(c, b, a), "mdy": _span(c, a, b)}
    elif len(third) == 2 and b:
        year = _full_year(c)
        spans = {"dmy": _span(year, b, a), "mdy": _span(year, a, b)} if a else {}
        if len(first) == len(second) == 2 and c:
            spans["ymd"] = _span(_full_year(a), b, c)
    else:
        return {}
    return {order: span for order, span in spans.items() if span}


def _month(first: str, second: str) -> Span | None:
    year, month = (first, second) if len(first) == 4 else (second, first)
    if len(year) != 4 or len(month) > 2 or not FIRST_YEAR <= int(year) < 2200:
        return None
    return _span(int(year), int(month))


def _counted(number: float, least_serial: int) -> Span | None:
    """By its size: a year, a serial, the digits of a date run together, or a time since 1970."""
    digits = str(int(number))
    if 1000 <= number < 10_000:
        return _span(int(number))
    if least_serial <= number < 100_000:
        return (SPREADSHEET_ZERO + timedelta(int(number)),) * 2
    if len(digits) == 6 and digits[:2] in ("19", "20"):
        return _span(int(digits[:4]), int(digits[4:]))
    # With an hour, 1505011200 is not in 1505: it is seconds, in 2017.
    packed = len(digits) == 8 or (len(digits) in (10, 12, 14) and digits[:2] in ("19", "20"))
    if packed and number > 0 and (day := _span(*map(int, (digits[:4], digits[4:6], digits[6:8])))):
        return day
    for per_second in (1, 1e3, 1e6, 1e9) if abs(number) >= 1e8 else ():
        if abs(seconds := number / per_second) < 1e10:
            return (UNIX_ZERO + timedelta(seconds // 86_400),) * 2
    return None


def _span(year: int, month: int = 0, day: int = 0) -> Span | None:
    """A month or day of 0 is not known, as catalogues write it."""
    try:
        if day:
            return (date(year, month, day),) * 2
        last_month = month or 12
        return date(year, month or 1, 1), date(year, last_month, monthrange(year, last_month)[1])
    except ValueError:
        return None


def _full_year(year: int) -> int:
    """Two digits are the last such year: landslides and images lie in the past."""
    now = date.today().year
    return now - (now - year) % 100 if year < 100 else year
