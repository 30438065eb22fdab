"""Days and periods as users type them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from .errors import InputError


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @classmethod
    def of(cls, text: str) -> Period:
        """From a day or a year, or two of them with a slash between."""
        ends = [end.strip() for end in text.split("/")]
        try:
            first, last = _day(ends[0], "-01-01"), _day(ends[-1], "-12-31")
            if len(ends) <= 2 and first <= last:
                return cls(first, last)
        except ValueError:
            pass
        raise InputError(
            "The date '{text}' is not understood. Write a day as 2023-05-16, a period as "
            "2023-05-01/2023-05-17, earlier day first, or years as 1990/2020.",
            text=text,
        )

    @classmethod
    def optional(cls, text: str) -> Period | None:
        return cls.of(text) if text.strip() else None

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}/{self.last}"


def _day(text: str, rest_of_year: str) -> date:
    return date.fromisoformat(text + rest_of_year if len(text) == 4 else text.split("T")[0])
