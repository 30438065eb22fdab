"""Parses numbers as people write them, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Sequence

from .errors import InputError

BLANKS = ("", "-", "na", "n/a", "#n/a", "nan", "null", "none")
# In these two templates, {0} is the mark between thousands and {1} is the decimal mark.
_GROUPED = r"[+-]?[1-9]\d{{0,2}}(\{0}\d{{3}})+(\{1}\d+)?"
_PLAIN = r"[+-]?(\d+\{1}?\d*|\{1}\d+)([eE][+-]?\d+)?"
_DECIMAL_POINT, _DECIMAL_COMMA = (
    re.compile(f"{_GROUPED}|{_PLAIN}".format(*marks)) for marks in (",.", ".,")
)
# Such as '0,5, 1,5': decimal commas, and commas between the numbers too.
COMMA_LIST_OF_COMMA_DECIMALS = re.compile(r"[-+]?\d+,\d+(,\s+[-+]?\d+,\d+)+")
_GROUP_GAP = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")


def parse_number(text: object, *, thousands: bool = True) -> float | None:
    """Return the finite number in `text`, written with a decimal point or a decimal comma.

    The result is None if there is no number, and for a text such as '1,234', whose comma may mark
    decimals or thousands. A lone point is always decimal.

    Parameters
    ----------
    thousands
        False for a quantity that never reaches a thousand, such as degrees or seconds. The comma in
        '1,234' is then decimal.
    """
    plain = _normalise(text)
    if thousands and has_unclear_comma(plain):
        return None
    if _DECIMAL_COMMA.fullmatch(plain) and ("," in plain or plain.count(".") > 1):
        number = _to_float(plain, point=False)
    elif _DECIMAL_POINT.fullmatch(plain):
        number = _to_float(plain, point=True)
    else:
        return None
    return number if math.isfinite(number) else None


def has_unclear_comma(text: object) -> bool:
    """Tell whether `text` is like '1,234', which is either about one or over a thousand."""
    return bool(re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", _normalise(text)))


def refuse_unclear_comma(text: object, where: str) -> None:
    """Raise an InputError for a number like '1,234'. The message quotes `where`, its context."""
    if has_unclear_comma(text):
        raise InputError(
            "In '{text}', the comma may mark thousands or decimals. Write the number "
            "without it, or with a point.",
            text=where,
        )


def parse_numbers(text: str) -> list[float] | None:
    """Parse a list of numbers. Return None if any item is not a number.

    Items are separated by commas, or by semicolons or spaces if they have decimal commas.
    """
    text = text.strip(" \t\n,;")
    if ";" in text:
        words = text.split(";")
    elif re.search(r"\d\s+[-+.\d]", text) or COMMA_LIST_OF_COMMA_DECIMALS.fullmatch(text):
        words = re.split(r",?\s+", text)
    elif re.search(r"\d,0\d", text):  # 1,000 and 2,05 are not lists
        words = [text]
    else:
        words = text.split(",")
    words = [word for word in words if word.strip()]
    # 0,5 or 0,125 in the same list shows what its commas are.
    commas_are_decimal = any("," in word and not has_unclear_comma(word) for word in words)
    numbers = [parse_number(word, thousands=not commas_are_decimal) for word in words]
    return None if None in numbers else [number for number in numbers if number is not None]


def _normalise(text: object) -> str:
    return _GROUP_GAP.sub("", str(text).strip()).replace("−", "-")


def _to_float(text: str, *, point: bool) -> float:
    return float(text.replace(",", "") if point else text.replace(".", "").replace(",", "."))


def parse_column(values: Sequence[object], field: str, layer: str) -> list[float]:
    """Parse a field's values as numbers, with NaN for blanks.

    The column as a whole tells whether its decimal mark is a point or a comma.

    Raises
    ------
    InputError
        If a value is no number, if the marks are mixed, or if they could be read either way.
    """
    texts = ["" if value is None else re.sub(r"\s", "", _normalise(value)) for value in values]
    filled = [text for text in texts if text.lower() not in BLANKS]
    fits_point = all(map(_DECIMAL_POINT.fullmatch, filled))
    fits_comma = all(map(_DECIMAL_COMMA.fullmatch, filled))
    if not fits_point and not fits_comma:
        misfits = [text for text in filled if not _DECIMAL_POINT.fullmatch(text)]
        non_numbers = [text for text in misfits if not _DECIMAL_COMMA.fullmatch(text)]
        raise InputError(
            "Field '{field}' of layer '{layer}' holds '{value}', which is not a number written "
            "like the others. Correct it, or leave it empty.",
            field=field,
            layer=layer,
            value=(non_numbers or misfits)[0],
        )
    # The point in 1.234 is decimal, unless the column also has text such as '980'.
    has_hundreds = any(
        isinstance(value, str) and re.fullmatch(r"\s*\d{3}\s*", value) for value in values
    )
    with_marks = (text for text in filled if "," in text or (has_hundreds and "." in text))
    if fits_point and fits_comma and (ambiguous := next(with_marks, None)):
        raise InputError(
            "Field '{field}' of layer '{layer}' holds '{value}', whose comma or point could mark "
            "decimals or thousands. Write the numbers with a decimal point and no thousands mark.",
            field=field,
            layer=layer,
            value=ambiguous,
        )
    return [
        math.nan if text.lower() in BLANKS else _to_float(text, point=fits_point) for text in texts
    ]


def round_down_125(value: float) -> float:
    """Round a positive number down to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return max(step * power for step in (1, 2, 5) if step == 1 or step * power <= value)
