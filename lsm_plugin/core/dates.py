"""Parses dates as people, spreadsheets and databases write them, in any parameter or field.

A text such as 5/1/2023 can mean several days. This module returns them all, and the caller chooses
or asks. A "serial" is a spreadsheet's date: the number of days since 30 December 1899.
"""

from __future__ import annotations

import re
import unicodedata
from calendar import monthrange
from datetime import date, timedelta
from functools import lru_cache

from .numbers import parse_number

Span = tuple[date, date]
"""The first and last day of a day, a month, a year or a period."""
PossibleDates = dict[str, Span]
"""The meanings of a text, by the order of day, month and year (one of ORDERS) that gives each."""

DATE_ORDERS = ("dmy", "mdy", "ymd")
FIRST_YEAR = 1500  # an earlier year is taken as mistyped
UNIX_ZERO = date(1970, 1, 1)
SPREADSHEET_ZERO = date(1899, 12, 30)
SECONDS_PER_DAY = 86_400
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
ROMAN_MONTHS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")

# Such as 'T14:30:00Z', ', at 2:30 pm' or ' 14.30', with any time zone.
TIME_OF_DAY = re.compile(
    r"(?:(?<=\d)t|,? (?:at |ore |um |a |as )?|_)"
    r"\d\d?[:h]\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?"
    r"(?: ?(?:z|utc|gmt|[a-z]{1,3}[sd]t|[cew]et)\b)?(?: ?[+-]\d\d(?::?\d\d)?(?![\d-]))?"
    r"|(?<=\d\d)t\d{2,6}z?|(?<=[./-]\d{4}) \d\d?\.\d\d(?:\.\d\d)?$"
)
# Two or three numbers, as in '05/2023' and '16. 5. 2023 r.'. Group 2 is their separator.
NUMERIC_DATE = re.compile(r"(\d+)(?:([./_-]) ?| )(\d+)(?:(?:\2 ?| )(\d+))?\.?(?: ?r\.?|z)?")
# Such as '1-17 may 2023'.
DAYS_OF_A_MONTH = re.compile(r"(\d\d?) ?[-–/] ?(\d\d?)(\.? [a-z].*)")
RANGE_SEPARATOR = re.compile(r" ?(?:[/–—-]|\.\.+) ?| (?:to|al?|do|au|bis|ate) ")
DATE_LIKE = re.compile(r"\d+([./-])\d+\1\d+|\d\d?\W+[^\W\d]+\W+(\d\d){1,2}\b|\d+/\d+$")


def possible_dates(text: str, *, least_serial: int = MODERN_SERIAL) -> PossibleDates:
    """Return every day, month, year or period that `text` can mean; nothing if it is no date.

    It may be ISO 8601, numbers in any order, a date with its month's name, a spreadsheet's serial
    from `least_serial` on, or seconds or milliseconds since 1970, which give the day in UTC. A time
    of day is ignored, so a timestamp gives the day as written. Placeholders such as 1899-12-30 are
    read like any other day: see `is_placeholder`.
    """
    return dict(_read_date_or_range(_normalise(text), least_serial))


def looks_like_date(text: str) -> bool:
    """Tell whether `text` was meant as a date, as the unreadable '31/02/2023' was."""
    from .months import has_month_name

    return bool(DATE_LIKE.match(_normalise(text))) or has_month_name(_normalise(text))


def is_placeholder(span: Span, last_year: int) -> bool:
    """Tell whether a span stands for "no date", or lies before FIRST_YEAR or after `last_year`."""
    first, last = span
    if first == last:
        return first in PLACEHOLDERS or not FIRST_YEAR <= first.year <= last_year
    # 1899 and 1900 are what a spreadsheet makes of the year of an empty cell.
    return last.year in (1899, 1900) or last.year < FIRST_YEAR or first.year > last_year


def _normalise(text: str) -> str:
    """Put the text in lower case, without accents, quotes, extra spaces or a time of day."""
    decomposed = unicodedata.normalize("NFKD", text)
    text = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    text = " ".join(text.casefold().split()).strip("'\"")
    text = re.sub("[年月]", "-", text).rstrip("日-")  # the Chinese and Japanese year, month and day
    return TIME_OF_DAY.sub("", text)


@lru_cache(maxsize=50_000)
def _read_date_or_range(text: str, least_serial: int) -> PossibleDates:
    if single_date := _read_single_date(text, least_serial):
        return single_date
    splits = [
        (text[: separator.start()], text[separator.end() :])
        for separator in RANGE_SEPARATOR.finditer(text)
    ]
    if days := DAYS_OF_A_MONTH.fullmatch(text):
        splits = [(days[1] + days[3], days[2] + days[3])]
    ranges = [
        (_read_single_date(start, least_serial), _read_single_date(end, least_serial))
        for start, end in splits
    ]
    ranges = [(start, end) for start, end in ranges if start and end]
    if len(ranges) != 1:
        return {}
    start, end = ranges[0]
    valid_orders = (order for order in start if order in end and start[order][0] <= end[order][1])
    return {order: (start[order][0], end[order][1]) for order in valid_orders}


def _read_single_date(text: str, least_serial: int) -> PossibleDates:
    from dateutil.parser import isoparse

    from .months import has_month_name, parse_date_with_month_name

    # Two forms are first rewritten as ordinary ones: '1.v.2023' and '16052023'.
    if roman := re.fullmatch(rf"(\d\d?)\W+({'|'.join(ROMAN_MONTHS)})\W+(\d{{4}})( ?r\.?)?", text):
        text = f"{roman[3]}-{ROMAN_MONTHS.index(roman[2]) + 1}-{roman[1]}"
    if eight_digits := re.fullmatch(r"(\d\d)(\d\d)((?:19|20)\d\d)", text):
        text = "/".join(eight_digits.groups())
    span = None
    if grouped := re.fullmatch(r"([12])[., ](\d{3})", text):  # a year formatted as an amount
        span = _span(int(grouped[1] + grouped[2]))
    elif (numbers := NUMERIC_DATE.fullmatch(text)) and numbers[4]:
        return _read_in_each_order(numbers[1], numbers[3], numbers[4])
    elif numbers and (month := _read_year_and_month(numbers[1], numbers[3])):
        span = month
    elif (number := parse_number(text)) is not None:
        span = _read_number(number, least_serial)
    elif re.fullmatch(r"\d{4}-?w\d\d-?\d?", text):
        try:
            day = isoparse(text.upper()).date()
            span = day, day
        except (ValueError, OverflowError):
            return {}
    elif has_month_name(text) and (year_month_day := parse_date_with_month_name(text)):
        year, *month_and_day = year_month_day
        span = _span(_full_year(year), *month_and_day)
    return dict.fromkeys(DATE_ORDERS, span) if span else {}


def _read_in_each_order(first: str, second: str, third: str) -> PossibleDates:
    """Read three numbers in each order that their lengths allow."""
    if max(map(len, (first, second, third))) > 4:
        return {}
    left, middle, right = int(first), int(second), int(third)
    if len(first) > 2:  # the year comes first, which leaves no doubt
        spans = dict.fromkeys(DATE_ORDERS, _span(left, middle, right))
    elif len(third) > 2:  # the year comes last
        spans = {"dmy": _span(right, middle, left), "mdy": _span(right, left, middle)}
    elif len(third) == 2 and middle:  # a year of two digits, at either end
        year = _full_year(right)
        spans = {"dmy": _span(year, middle, left), "mdy": _span(year, left, middle)} if left else {}
        if len(first) == len(second) == 2 and right:
            spans["ymd"] = _span(_full_year(left), middle, right)
    else:
        return {}
    return {order: span for order, span in spans.items() if span}


def _read_year_and_month(first: str, second: str) -> Span | None:
    year, month = (first, second) if len(first) == 4 else (second, first)
    if len(year) != 4 or len(month) > 2 or not FIRST_YEAR <= int(year) < 2200:
        return None
    return _span(int(year), int(month))


def _read_number(number: float, least_serial: int) -> Span | None:
    """Read a number, by its size, as a year, a serial, yyyymm, yyyymmdd or a time since 1970."""
    digits = str(int(number))
    starts_with_century = digits[:2] in ("19", "20")
    if 1000 <= number < 10_000:
        return _span(int(number))
    if least_serial <= number < 100_000:
        day = SPREADSHEET_ZERO + timedelta(int(number))
        return day, day
    if len(digits) == 6 and starts_with_century:
        return _span(int(digits[:4]), int(digits[4:]))
    # A time may follow yyyymmdd. But 1505011200 is not in 1505: it is seconds, in 2017.
    is_yyyymmdd = len(digits) == 8 or (len(digits) in (10, 12, 14) and starts_with_century)
    if is_yyyymmdd and number > 0:
        span = _span(int(digits[:4]), int(digits[4:6]), int(digits[6:8]))
        if span:
            return span
    if abs(number) >= 1e8:  # over three years from 1970, even in seconds
        for ticks_per_second in (1, 1e3, 1e6, 1e9):
            seconds = number / ticks_per_second
            if abs(seconds) < 1e10:  # within about three centuries
                day = UNIX_ZERO + timedelta(seconds // SECONDS_PER_DAY)
                return day, day
    return None


def _span(year: int, month: int = 0, day: int = 0) -> Span | None:
    """Return the span of a day, of a month (day 0) or of a year (month 0); None if invalid."""
    try:
        if day:
            return (date(year, month, day),) * 2
        last_month = month or 12
        return date(year, month or 1, 1), date(year, last_month, monthrange(year, last_month)[1])
    except ValueError:
        return None


def _full_year(year: int) -> int:
    """Expand a year of two digits into the past, where landslides and images lie."""
    now = date.today().year
    return now - (now - year) % 100 if year < 100 else year
