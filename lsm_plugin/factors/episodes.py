"""Named spells of whole days, in UTC."""

from datetime import date

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.period import Period

MAX_DAYS = 20_000
RESERVED = ("total", "peak")


def parse_episodes(text: str) -> dict[str, NDArray[np.int64]]:
    """Each episode's days since 1970, from 'first=2023-05-01/2023-05-03; second=2023-05-16'."""
    episodes: dict[str, NDArray[np.int64]] = {}
    for part in [each for each in text.replace("\n", ";").split(";") if each.strip()] or [text]:
        name, _, period = part.rpartition("=")
        name = name.strip() or "event"
        if "=" in name or not period.strip():
            raise InputError(
                "The episode '{text}' is not understood. Write episodes as "
                "first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.",
                text=part.strip(),
            )
        days = Period.of(period.strip())
        ends = [(day - date(1970, 1, 1)).days for day in (days.first, days.last)]
        if ends[1] - ends[0] > MAX_DAYS:
            raise InputError(
                "The episode '{name}' is over {limit:,} days. Shorten it.",
                name=name,
                limit=MAX_DAYS,
            )
        if name.casefold() in (*RESERVED, *map(str.casefold, episodes)):
            raise InputError("The episode name '{name}' is taken. Give each its own.", name=name)
        episodes[name] = np.arange(ends[0], ends[-1] + 1)
    return episodes


def day_text(day: int) -> str:
    return str(np.datetime64(int(day), "D"))


def hour_text(hour: int) -> str:
    return f"{day_text(hour // 24)} {hour % 24:02}:00"
