"""The promise that more of a trigger never lowers susceptibility: asking for it, and testing it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from .factors import Factor, owners_of
from .fitting import refuse_triggers
from .learner import Settings, susceptibility
from .model import Model
from .training_table import TrainingTable

PROBED_ROWS, PROBED_LEVELS = 500, 64
FAR = 10  # times the training range
ROUNDING = 1e-6


def trigger_columns(factors: Sequence[Factor]) -> NDArray[np.intp]:
    return np.flatnonzero([factors[owner].rises for owner in owners_of(factors)])


def with_rising_triggers(settings: Settings, name: str, factors: Sequence[Factor]) -> Settings:
    """The settings, with 1 for each trigger in the library's list of constraints, called `name`.

    Raises
    ------
    InputError
        If the user's own constraints make a trigger fall, or are no list.
    """
    triggers, owners = trigger_columns(factors), owners_of(factors)
    if not len(triggers):
        return settings
    signs = _signs(settings.get(name), name, len(owners))
    for column in triggers:
        if signs[column] < 0:
            raise InputError(
                "The hyperparameter {name} makes susceptibility fall with the trigger '{factor}', "
                "but more of a trigger never makes ground safer. Give it 1 or 0.",
                name=name,
                factor=factors[owners[column]].name,
            )
        signs[column] = 1
    return settings | {name: signs}


def _signs(given: object, name: str, columns: int) -> list[int]:
    """From a list, or from XGBoost's text '(1,0,-1)'. Columns beyond its end are free."""
    words = given.strip("()[] ").replace(",", " ").split() if isinstance(given, str) else given
    words = () if words is None else words
    if (
        not isinstance(words, (list, tuple))
        or len(words) > columns
        or any(str(word) not in ("-1", "0", "1") for word in words)
    ):
        raise InputError(
            "The hyperparameter {name} is {value}. Give a list with -1, 0 or 1 for each of the "
            "{count} columns.",
            name=name,
            value=given,
            count=columns,
        )
    return [*map(int, words), *[0] * (columns - len(words))]


def never_falls_with(model: Model, factor: Factor) -> bool:
    """Whether more of this amount never lowers susceptibility, at a sample of the training rows.

    The model itself is asked, since a file does not say whether its learner was held to that.
    """
    table, column = model.training["table"], model.columns.index(factor.name)
    levels = np.unique(np.quantile(table[:, column], np.linspace(0, 1, PROBED_LEVELS)))
    # An SVM may rise all through its training range, and falls back beyond it.
    reach = FAR * np.ptp(levels)
    probes = table[:: -(-len(table) // PROBED_ROWS)].T.copy()
    highest = np.zeros(probes.shape[1], np.float32)
    for level in (levels[0] - reach, *levels, levels[-1] + reach):
        probes[column] = level
        values = susceptibility(model.predictor, probes)
        if np.any(values < highest - ROUNDING):
            return False
        highest = np.maximum(highest, values)
    return True


def as_trained(rows: TrainingTable, model: Model) -> TrainingTable:
    """The rows for refitting a model. One from before triggers were held to rise is refitted so."""
    if all(never_falls_with(model, factor) for factor in model.factors if factor.rises):
        refuse_triggers(model.learner, rows.factors)  # its library may be older here
        return rows
    return replace(rows, factors=[replace(each, role="conditioning") for each in rows.factors])
