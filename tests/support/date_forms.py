"""The many ways in which one day can be written."""

from datetime import date

from hypothesis import strategies as st

DAYS = st.dates(date(1974, 1, 1), date(2025, 12, 31))
MONTHS = (
    "January February March April May June July August September October November December",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
)


def english_month(day):
    return MONTHS[0].split()[day.month - 1]


FORMS = [
    str,
    lambda day: f"{day:%Y%m%d}",
    lambda day: f"{day:%Y/%m/%d} 14:30:00+02",
    lambda day: f"{day}T23:59:59.999Z",
    lambda day: (day - date(1899, 12, 30)).days,
    lambda day: (day - date(1899, 12, 30)).days + 0.75,
    lambda day: (day - date(1970, 1, 1)).days * 86_400 + 3600,
    lambda day: (day - date(1970, 1, 1)).days * 86_400_000.0,
    lambda day: f"{day:%d}-{english_month(day)[:3]}-{day:%y}",
    lambda day: f"{english_month(day)} {day.day}, {day.year} 2:30 PM",
    *(
        lambda day, names=names: f"{day.day} {names.split()[day.month - 1]} {day.year}"
        for names in MONTHS
    ),
]
