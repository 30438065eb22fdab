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
# Such as '0,5, 1,5': decimal commas, and commas between the numbers too.
COMMAS_TWICE = re.compile(r"[-+]?\d+,\d+(,\s+[-+]?\d+,\d+)+")
_GROUP_GAP = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")


def parse_number(text: object, *, thousands: bool = True) -> float | None:
    """The finite number in `text`, written with a decimal point or a decimal comma.

    None if there is none, and for such as '1,234', whose comma may mark decimals or thousands. With
    `thousands=False`, for what never reaches a thousand (degrees, seconds), that comma is decimal.
    A lone point is always decimal.
    """
    tidy = _tidy(text)
    if thousands and has_unclear_comma(tidy):
        return None
    if _WITH_COMMA.fullmatch(tidy) and ("," in tidy or tidy.count(".") > 1):
        number = _value(tidy, point=False)
    elif _WITH_POINT.fullmatch(tidy):
        number = _value(tidy, point=True)
    else:
        return None
    return number if math.isfinite(number) else None


def has_unclear_comma(text: object) -> bool:
    """Whether `text` is such as '1,234', which is either about one or over a thousand."""
    return bool(re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", _tidy(text)))


def refuse_unclear_comma(text: object, where: str) -> None:
    """Ask what is meant by such as '1,234'. `where` is the parameter, or the text around it."""
    if has_unclear_comma(text):
        raise InputError(
            "In '{text}', the comma may mark thousands or decimals. Write the number "
            "without it, or with a point.",
            text=where,
        )


def parse_numbers(text: str) -> list[float] | None:
    """A list between commas, or between semicolons or spaces if it has decimal commas.

    None if any of it is not a number.
    """
    text = text.strip(" \t\n,;")
    if ";" in text:
        words = text.split(";")
    elif re.search(r"\d\s+[-+.\d]", text) or COMMAS_TWICE.fullmatch(text):
        words = re.split(r",?\s+", text)
    elif re.search(r"\d,0\d", text):  # 1,000 and 2,05 are not lists
        words = [text]
    else:
        words = text.split(",")
    words = [word for word in words if word.strip()]
    # 0,5 or 0,125 in the same list shows what its commas are.
    decimal = any("," in word and not has_unclear_comma(word) for word in words)
    numbers = [parse_number(word, thousands=not decimal) for word in words]
    return None if None in numbers else [number for number in numbers if number is not None]


def _tidy(text: object) -> str:
    return _GROUP_GAP.sub("", str(text).strip()).replace("−", "-")


def _value(text: str, *, point: bool) -> float:
    return float(text.replace(",", "") if point else text.replace(".", "").replace(",", "."))


def column_numbers(values: Sequence[object], field: str, layer: str) -> list[float]:
    """NaN for a blank. The column as a whole tells whether a comma is decimal."""
    texts = ["" if value is None else re.sub(r"\s", "", _tidy(value)) for value in values]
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
    return [math.nan if t.lower() in BLANKS else _value(t, point=point) for t in texts]


def round_below(value: float) -> float:
    """The largest 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return max(step * power for step in (1, 2, 5) if step == 1 or step * power <= value)
