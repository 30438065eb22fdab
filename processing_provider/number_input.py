"""Numbers that users type into parameters."""

import math
from typing import Any

from qgis.core import QgsProcessingParameterNumber

from ..lsm_plugin.core.errors import InputError


def checked_number(definition: QgsProcessingParameterNumber, raw: Any) -> float:
    """0 if it is not set. Inside a model nothing else checks a number's range."""
    try:
        value = 0.0 if raw is None else float(raw)
    except (TypeError, ValueError):
        value = math.nan
    if raw is not None and not definition.minimum() <= value <= definition.maximum():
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
    try:
        values = [
            float(word.replace(",", "."))
            for word in text.split(";" if ";" in text else ",")
            if word.strip()
        ]
    except ValueError:
        values = [math.nan]
    if not all(least <= value <= most for value in values):
        raise InputError(
            "{name} is '{text}'. List numbers from {least:g} to {most:g}, comma-separated.",
            name=name,
            text=text,
            least=least,
            most=most,
        )
    return list(dict.fromkeys(values))
