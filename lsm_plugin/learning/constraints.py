"""Asking a learner's library for a fit in which no trigger lowers susceptibility."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.arrays import Indices
from ..core.errors import InputError
from .factors import Factor, column_factor
from .search import Hyperparameters


def trigger_columns(factors: Sequence[Factor]) -> Indices:
    """Return the columns with which susceptibility must never fall."""
    return np.flatnonzero([factors[index].is_monotone for index in column_factor(factors)])


def with_rising_triggers(
    hyperparameters: Hyperparameters, name: str, factors: Sequence[Factor]
) -> Hyperparameters:
    """Return the settings with 1 for each trigger in the list of monotone constraints.

    Parameters
    ----------
    name
        What the library calls that list. The user's constraints on other columns are kept.

    Raises
    ------
    InputError
        If the user's own constraints make a trigger fall, or are not a list of signs.
    """
    triggers, factor_of = trigger_columns(factors), column_factor(factors)
    if not len(triggers):
        return hyperparameters
    signs = _parse_signs(hyperparameters.get(name), name, len(factor_of))
    for column in triggers:
        if signs[column] < 0:
            raise InputError(
                "The hyperparameter {name} makes susceptibility fall with the trigger '{factor}', "
                "but more of a trigger never makes ground safer. Give it 1 or 0.",
                name=name,
                factor=factors[factor_of[column]].name,
            )
        signs[column] = 1
    return hyperparameters | {name: signs}


def _parse_signs(value: object, name: str, columns: int) -> list[int]:
    """Read a list, or XGBoost's text '(1,0,-1)'. Columns beyond its end are unconstrained."""
    signs = () if value is None else value
    if isinstance(signs, str):
        signs = signs.strip("()[] ").replace(",", " ").split()
    if (
        not isinstance(signs, (list, tuple))
        or len(signs) > columns
        or any(str(sign) not in ("-1", "0", "1") for sign in signs)
    ):
        raise InputError(
            "The hyperparameter {name} is {value}. Give a list with -1, 0 or 1 for each of the "
            "{count} columns.",
            name=name,
            value=value,
            count=columns,
        )
    return [*map(int, signs), *[0] * (columns - len(signs))]
