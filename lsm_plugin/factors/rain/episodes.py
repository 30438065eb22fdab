"""Episodes of rain: named periods of whole days, in UTC."""

from datetime import date

import numpy as np

from ...core.arrays import Integers
from ...core.errors import InputError
from ...core.period import Period

EPOCH = date(1970, 1, 1)
MAX_DAYS = 20_000
RESERVED_NAMES = ("total", "peak")  # the bands 'rain_total' and 'rain_peak' are always written


def parse_episodes(text: str) -> dict[str, Integers]:
    """Read text such as 'first=2023-05-01/2023-05-03; second=2023-05-16'.

    Returns
    -------
    episodes
        Each episode's days, counted from 1970-01-01, by its name. One without a name is 'event'.

    Raises
    ------
    InputError
        If an episode is not understood, is too long, or has a name that is taken.
    """
    entries = [entry for entry in text.replace("\n", ";").split(";") if entry.strip()]
    episodes: dict[str, Integers] = {}
    for entry in entries or [text]:  # blank text is refused like any other bad entry
        name, _, period_text = entry.rpartition("=")
        name = name.strip() or "event"
        if "=" in name or not period_text.strip():
            raise InputError(
                "The episode '{text}' is not understood. Write episodes as "
                "first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.",
                text=entry.strip(),
            )
        period = Period.parse(period_text.strip())
        first, last = (period.first - EPOCH).days, (period.last - EPOCH).days
        if last - first > MAX_DAYS:
            raise InputError(
                "The episode '{name}' is over {limit:,} days. Shorten it.",
                name=name,
                limit=MAX_DAYS,
            )
        if name.casefold() in (*RESERVED_NAMES, *map(str.casefold, episodes)):
            raise InputError(
                "The episode name '{name}' is taken. Give each episode its own name, other than "
                "'total' and 'peak'.",
                name=name,
            )
        episodes[name] = np.arange(first, last + 1)
    return episodes


def format_day(day: int) -> str:
    """Write a number of days since 1970 as '2023-05-16'."""
    return str(np.datetime64(int(day), "D"))


def format_hour(hour: int) -> str:
    """Write a number of hours since 1970 as '2023-05-16 06:00'."""
    return f"{format_day(hour // 24)} {hour % 24:02}:00"
