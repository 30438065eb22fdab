"""Parse latitudes and longitudes as GPS units, maps and people write them."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..core.numbers import parse_number

WEST_OR_EAST = "O"  # oeste, ouest and ovest, but also Ost
HEMISPHERES = {
    word: letter
    for letter, words in {
        "N": "n north nord norte",
        "S": "s south sud süd sur sul",
        "E": "e l east est este leste ost",
        "W": "w west oeste ouest ovest",
        WEST_OR_EAST: "o",
    }.items()
    for word in words.split()
}
_HEMISPHERE = "|".join(sorted(HEMISPHERES, key=len, reverse=True))
_NUMBER = r"\d+(?:[.,]\d+)?"
_DEGREES, _MINUTES = r"(?:[°º˚ᵒ*]|deg|d|g|o(?=\s*\d))", r"(?:['′’‘´`ʹ]|min|m)"
# An 's' marks seconds only after an 'm' for minutes. Elsewhere it is the south.
_SECONDS = r"""(?:["″”“ʺ]|['′’´`]{2}|sec|(?(lettered)s|(?!)))"""
_ANGLE = re.compile(
    rf"""(?:(?P<before>{_HEMISPHERE})\.?\s*)? (?P<sign>[-+−–]?)\s* (?P<degrees>{_NUMBER})
    (?:(?:\s*{_DEGREES}\s*|\s*[:_-]\s*|\s+) (?P<minutes>{_NUMBER})
        (?:(?:\s*(?P<lettered>m)\s*|\s*{_MINUTES}\s*|\s*[:_-]\s*|\s+) (?P<seconds>{_NUMBER})
            \s*{_SECONDS}?
        |\s*{_MINUTES})?
    |\s*{_DEGREES})?
    \s*(?:(?P<after>{_HEMISPHERE})\.?)?""",
    re.VERBOSE | re.IGNORECASE,
)
# As in 12"5 or 45°.5, where surveyors and astronomers put the mark before the decimals.
_MARK_INSIDE = re.compile(r"""(?<=\d)(?:([°'′"″])[.,]|(["″]))(\d+)""")


@dataclass(frozen=True)
class Angle:
    """A latitude or a longitude."""

    degrees: float
    """Negative to the south and west."""
    hemisphere: str = ""
    """N, S, E, W or WEST_OR_EAST, if the text names one."""

    @property
    def is_latitude(self) -> bool:
        return self.hemisphere in ("N", "S")

    @property
    def is_longitude(self) -> bool:
        return self.hemisphere in ("E", "W", WEST_OR_EAST)


def parse_angle(text: str) -> Angle | None:
    """Parse decimal degrees, degrees and minutes, or degrees, minutes and seconds.

    The hemisphere is a sign, or a letter or word before or after the numbers. Any other text gives
    None.
    """
    match = _ANGLE.fullmatch(_MARK_INSIDE.sub(r".\3\1\2", text.strip()))
    if match is None or (match["before"] and match["after"]):
        return None
    texts = [part for part in match.group("degrees", "minutes", "seconds") if part]
    numbers = [parse_number(part, thousands=False) or 0.0 for part in texts]
    # Only the last number may have decimals. Rounding gives 60 seconds now and then.
    if any(number % 1 for number in numbers[:-1]) or any(number > 60 for number in numbers[1:]):
        return None
    degrees = sum(number / 60**place for place, number in enumerate(numbers))
    hemisphere = HEMISPHERES.get((match["before"] or match["after"] or "").lower(), "")
    if degrees > 360:
        return None
    is_negative = match["sign"] not in ("", "+") or hemisphere in ("S", "W")
    return Angle(-degrees if is_negative else degrees, hemisphere)


def split_position(text: str) -> tuple[str, str] | None:
    """Split "S3 58.2 W79 04.8" or "-3.97, -79.08" into two angles. None if that is unclear."""
    text = text.strip("()[] ")
    halves = [
        (text[: gap.start()], text[gap.end() :]) for gap in re.finditer(r"\s*[,;/]\s*|\s+", text)
    ]
    pairs = [
        (first, second)
        for first, second in halves
        if (first_angle := parse_angle(first))
        and (second_angle := parse_angle(second))
        and bool(first_angle.hemisphere) == bool(second_angle.hemisphere)
    ]
    return pairs[0] if len(pairs) == 1 else None
