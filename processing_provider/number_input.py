"""Numbers that users type into parameters."""

from typing import Any

from qgis.core import QgsProcessingParameterNumber

from ..lsm_plugin.core.errors import InputError
from ..lsm_plugin.core.numbers import parse_number, parse_numbers, refuse_unclear_comma


def checked_number(definition: QgsProcessingParameterNumber, raw: Any) -> float:
    """0 if it is not set. Inside a model nothing else checks a number's range."""
    if raw is None:
        return 0.0
    refuse_unclear_comma(raw, f"{definition.name()}={raw}")
    value = parse_number(raw)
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
    values = parse_numbers(text)
    if values is None or not all(least <= value <= most for value in values):
        raise InputError(
            "{name} is '{text}'. List numbers from {least:g} to {most:g}, comma-separated.",
            name=name,
            text=text,
            least=least,
            most=most,
        )
    return list(dict.fromkeys(values))
