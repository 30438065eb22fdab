"""Numbers that users type into parameters."""

from typing import Any

from qgis.core import Qgis, QgsProcessingContext, QgsProcessingParameterNumber

from ...lsm_plugin.core.errors import InputError
from ...lsm_plugin.core.numbers import (
    COMMAS_TWICE,
    has_unclear_comma,
    parse_number,
    parse_numbers,
    refuse_unclear_comma,
)


class NumberParameter(QgsProcessingParameterNumber):
    """QGIS's own, which would turn 0,5 away before the algorithm saw it."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        if isinstance(value, str) and has_unclear_comma(value):
            return True  # `checked_number` says what to write instead
        number = parse_number(value) if isinstance(value, str) else None
        return super().checkValueIsAcceptable(value if number is None else number, context)


def checked_number(definition: QgsProcessingParameterNumber, raw: Any) -> float:
    """0 if it is not set. Inside a model nothing else checks a number's range."""
    if raw is None:
        return 0.0
    if thousands := definition.maximum() >= 1000:
        refuse_unclear_comma(raw, f"{definition.name()}={raw}")
    value = parse_number(raw, thousands=thousands)
    is_whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
    if (
        is_whole
        and thousands
        and has_unclear_comma(str(raw).replace(".", ","))
        and isinstance(raw, str)
    ):
        raise InputError(
            "{name} is '{value}'. Write this whole number without a point.",
            name=definition.name(),
            value=raw,
        )
    if value is None or not definition.minimum() <= value <= definition.maximum():
        raise InputError(
            "{name} is '{value}'. Give a number from {least:g} to {most:g}.",
            name=definition.name(),
            value=raw,
            least=definition.minimum(),
            most=definition.maximum(),
        )
    return value


def listed_numbers(name: str, text: str, least: float, most: float) -> list[float]:
    """A list between commas, or between semicolons if it has decimal commas."""
    # Nothing tells whether '1,5, 2,5' is two numbers or four.
    values = None if COMMAS_TWICE.fullmatch(text) else parse_numbers(text)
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
