"""Days and periods as users type them."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from .dates import is_placeholder, possible_dates
from .errors import InputError
from .names import quote_names

LAST_PLAUSIBLE_YEAR = 2100


@dataclass(frozen=True)
class Period:
    """A range of days that includes both its ends. For a single day they are equal."""

    first: date
    last: date

    @classmethod
    def parse(cls, text: str) -> Period:
        """Parse a day, a month or a year in any usual form, or two of them with a slash between.

        Raises
        ------
        InputError
            If the text is no date, a placeholder such as 1899-12-30, or ambiguous such as 5/1/2023.
        """
        spans = list(dict.fromkeys(possible_dates(text).values()))
        if not spans:
            raise InputError(
                "The date '{text}' is not understood. Write a day as 2023-05-16, a period as "
                "2023-05-01/2023-05-17, earlier day first, or years as 1990/2020.",
                text=text,
            )
        if len(spans) > 1:
            raise InputError(
                "The date '{text}' could be any of {meanings}. Write the one that you mean, "
                "year first.",
                text=text,
                meanings=quote_names(cls(*span) for span in spans),
            )
        if is_placeholder(spans[0], LAST_PLAUSIBLE_YEAR):
            raise InputError(
                "The date '{text}' stands for no date, or its year is mistyped. Write the real "
                "one, as 2023-05-16.",
                text=text,
            )
        return cls(*spans[0])

    @classmethod
    def parse_optional(cls, text: str) -> Period | None:
        """Parse the text as `parse` does, but return None if it is blank."""
        return cls.parse(text) if text.strip() else None

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}/{self.last}"
