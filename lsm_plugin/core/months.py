"""Parses dates whose month is a word, in seven languages, with dateutil."""

from __future__ import annotations

import re
from datetime import date, datetime

from dateutil.parser import parse, parserinfo

# English, Italian, Polish, Spanish, French, German and Portuguese, without their accents.
MONTH_NAMES = (
    "january jan gennaio gen styczen stycznia sty enero ene janvier janv januar janner janeiro",
    "february feb febbraio luty lutego lut febrero fevrier fevr fev februar fevereiro",
    "march mar marzo marzec marca mars marz maerz mrz marco",
    "april apr aprile kwiecien kwietnia kwi abril abr avril avr",
    "may maggio mag maj maja mayo mai maio",
    "june jun giugno giu czerwiec czerwca cze junio juin juni junho",
    "july jul luglio lug lipiec lipca lip julio juillet juil juli julho",
    "august aug agosto ago sierpien sierpnia sie aout",
    "september sep sept settembre set wrzesien wrzesnia wrz septiembre setiembre septembre "
    "setembro",
    "october oct ottobre ott pazdziernik pazdziernika paz octubre octobre oktober okt outubro out",
    "november nov novembre listopad listopada lis noviembre novembro",
    "december dec dicembre dic grudzien grudnia gru diciembre decembre dezember dez dezembro",
)
MONTH_WORDS = frozenset(" ".join(MONTH_NAMES).split())
# Weekdays, ordinal endings and small words, none of which changes the day.
FILLER = re.compile(
    r"(?<![^\W\d])(the|of|on|st|nd|rd|th|er|o|de|del|di|il|le|el|am|den|r|roku|feira"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thur?s?|fri|sat|sun"
    r"|(lune|marte|mercole|giove|vener)di|sabato|domenica"
    r"|poniedziałek|wtorek|sroda|czwartek|piatek|sobota|niedziela"
    r"|lunes|martes|miercoles|jueves|viernes|sabado|domingo"
    r"|(lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|(mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|segunda|terca|quarta|quinta|sexta)(?![^\W\d])"
)


class _Months(parserinfo):
    MONTHS = tuple(tuple(names.split()) for names in MONTH_NAMES)


def has_month_name(text: str) -> bool:
    """Tell whether `text` has a number, a month's name, and no other word but FILLER.

    The text must be in lower case, without accents.
    """
    words = re.findall(r"[^\W\d_]+", FILLER.sub(" ", text))
    return bool(words and re.search(r"\d", text)) and MONTH_WORDS.issuperset(words)


def parse_date_with_month_name(text: str) -> tuple[int, int, int] | None:
    """Return the year, month and day of a text such as '1 maggio 2023'.

    The day is 0 if the text has none. A year of two digits comes back as those two. The result is
    None if the text lacks a year, or is no date.
    """
    words = re.findall(r"\d+|[^\W\d_]+", FILLER.sub(" ", text))
    numbers = [word for word in words if word.isdecimal()]
    # A spreadsheet writes May 2023 as May-23, but 'May 23' and '23-May' are days of no year.
    if month_and_year := re.fullmatch(r"([a-z]+)\.?(?:[-/]| ?['’])(\d\d)", text):
        words = [month_and_year[1], f"20{month_and_year[2]}"]
    elif len(numbers) == 1 and len(numbers[0]) < 3:
        return None
    if len(words) - len(numbers) != 1 or len(numbers) > 2:
        return None
    try:
        parsed: date = parse(" ".join(words), _Months(dayfirst=True), default=datetime(2000, 1, 1))
    except (ValueError, OverflowError):
        return None
    has_century = any(len(word) > 2 for word in numbers)
    year = parsed.year if has_century else parsed.year % 100
    return year, parsed.month, parsed.day if len(numbers) == 2 else 0
