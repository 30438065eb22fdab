"""Numbers as people write them."""

import math
import re
from collections.abc import Sequence

from .errors import InputError

BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
_GROUPED = r"[+-]?[1-9]\d{{0,2}}(\{0}\d{{3}})+(\{1}\d+)?"
_PLAIN = r"[+-]?(\d+\{1}?\d*|\{1}\d+)([eE][+-]?\d+)?"
_WITH_POINT, _WITH_COMMA = (
    re.compile(f"{_GROUPED}|{_PLAIN}".format(*marks)) for marks in (",.", ".,")
)


def column_numbers(values: Sequence[object], field: str, layer: str) -> list[float]:
    """NaN for a blank. The column as a whole tells whether a comma is decimal."""
    texts = [
        "" if value is None else re.sub(r"\s", "", str(value)).replace("−", "-") for value in values
    ]
    filled = [text for text in texts if text.lower() not in BLANKS]
    point, comma = (all(map(form.fullmatch, filled)) for form in (_WITH_POINT, _WITH_COMMA))
    names = {"field": field, "layer": layer}
    if not point and not comma:
        neither = (
            t for t in filled if not _WITH_POINT.fullmatch(t) and not _WITH_COMMA.fullmatch(t)
        )
        raise InputError(
            "Field '{field}' of layer '{layer}' holds '{value}', which is not a number written "
            "like the others. Correct it, or leave it empty.",
            value=next(neither, None) or next(t for t in filled if not _WITH_POINT.fullmatch(t)),
            **names,
        )
    # 1.234 is a decimal, unless it is text beside such as 980.
    beside_hundreds = any(isinstance(v, str) and re.fullmatch(r"\s*\d{3}\s*", v) for v in values)
    marked = (text for text in filled if "," in text or (beside_hundreds and "." in text))
    if point and comma and (unclear := next(marked, None)):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds '{value}', whose mark could mark decimals "
            "or thousands. Write the numbers with a decimal point and no thousands mark.",
            value=unclear,
            **names,
        )
    marks = str.maketrans({",": None} if point else {".": None, ",": "."})
    return [math.nan if t.lower() in BLANKS else float(t.translate(marks)) for t in texts]


def round_below(value: float) -> float:
    """The largest 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return max(step * power for step in (1, 2, 5) if step == 1 or step * power <= value)
