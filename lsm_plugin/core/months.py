"""Dates whose month is a word, read by dateutil in seven languages."""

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


def names_a_month(text: str) -> bool:
    """Whether `text`, in lower case without accents, has a number, a month and no other word."""
    words = re.findall(r"[^\W\d_]+", FILLER.sub(" ", text))
    return bool(words and re.search(r"\d", text)) and MONTH_WORDS.issuperset(words)


def named_date(text: str) -> tuple[int, int, int] | None:
    """The year, month and day of such as '1 maggio 2023'. The day is 0 if there is none.

    A year of two digits comes back as those two. None if it lacks a year, or is no date.
    """
    words = re.findall(r"\d+|[^\W\d_]+", FILLER.sub(" ", text))
    digits = [word for word in words if word.isdecimal()]
    # A spreadsheet writes May 2023 as May-23, but 'May 23' and '23-May' are days of no year.
    if short := re.fullmatch(r"([a-z]+)\.?(?:[-/]| ?['’])(\d\d)", text):
        words = [short[1], f"20{short[2]}"]
    elif len(digits) == 1 and len(digits[0]) < 3:
        return None
    if len(words) - len(digits) != 1 or len(digits) > 2:
        return None
    try:
        day: date = parse(" ".join(words), _Months(dayfirst=True), default=datetime(2000, 1, 1))
    except (ValueError, OverflowError):
        return None
    has_century = any(len(word) > 2 for word in digits)
    return day.year if has_century else day.year % 100, day.month, day.day * (len(digits) == 2)
