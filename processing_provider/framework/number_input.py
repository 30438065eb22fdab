"""Reads the numbers that users type into parameters, with a decimal point or a decimal comma."""

from typing import Any

from qgis.core import Qgis, QgsProcessingContext, QgsProcessingParameterNumber

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.numbers import (
    COMMA_LIST_OF_COMMA_DECIMALS,
    has_unclear_comma,
    parse_number,
    parse_numbers,
    refuse_unclear_comma,
)


class NumberParameter(QgsProcessingParameterNumber):
    """A number parameter that accepts '0,5', which QGIS's own would refuse."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        if isinstance(value, str) and has_unclear_comma(value):
            return True  # `read_number` says what to write instead
        number = parse_number(value) if isinstance(value, str) else None
        return super().checkValueIsAcceptable(value if number is None else number, context)


def read_number(definition: QgsProcessingParameterNumber, raw: Any) -> float:
    """Parse a parameter's raw value and check its range. Return 0 if it is not set.

    Inside a graphical model, nothing else checks the range.
    """
    if raw is None:
        return 0.0
    may_have_thousands = definition.maximum() >= 1000
    if may_have_thousands:
        refuse_unclear_comma(raw, f"{definition.name()}={raw}")
        is_whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
        # '10.000' is ten thousand to an Italian, and would be read as ten.
        if is_whole and isinstance(raw, str) and has_unclear_comma(raw.replace(".", ",")):
            raise InputError(
                "{name} is '{value}'. Write this whole number without a point.",
                name=definition.name(),
                value=raw,
            )
    value = parse_number(raw, thousands=may_have_thousands)
    if value is None or not definition.minimum() <= value <= definition.maximum():
        raise InputError(
            "{name} is '{value}'. Give a number from {least:g} to {most:g}.",
            name=definition.name(),
            value=raw,
            least=definition.minimum(),
            most=definition.maximum(),
        )
    return value


def read_number_list(name: str, text: str, least: float, most: float) -> list[float]:
    """Parse the text of the parameter `name` as distinct numbers from `least` to `most`."""
    # Nothing tells whether '1,5, 2,5' is two numbers or four.
    values = None if COMMA_LIST_OF_COMMA_DECIMALS.fullmatch(text) else parse_numbers(text)
    if values is None or not all(least <= value <= most for value in values):
        raise InputError(
            "{name} is '{text}'. List numbers from {least:g} to {most:g}, between commas, or "
            "between semicolons if they have decimal commas.",
            name=name,
            text=text,
            least=least,
            most=most,
        )
    return list(dict.fromkeys(values))
