"""What training asks of a learner."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..raster.source import Values
from .rows import Rows

Settings = dict[str, Any]
"""Hyperparameters, in the library's own names."""


class Predictor(Protocol):
    """A dataclass of plain arrays, which is all that a model file stores of it."""

    def margins(self, columns: Values) -> Values:
        """Log-odds for columns x cells."""

    def check(self, columns: int) -> None:
        """Raise ValueError if the arrays are damaged."""


def susceptibility(predictor: Predictor, columns: Values) -> Values:
    with np.errstate(over="ignore"):
        return np.float32(1) / (np.float32(1) + np.exp(-predictor.margins(columns)))


@dataclass(frozen=True)
class Fit:
    predictor: Predictor
    importances: NDArray[np.float64]
    """For each column, on any scale."""
    export: Callable[[], dict[str, bytes]] = dict
    """Makes the files, by name, in which the learner's own library can read the fit."""


@dataclass(frozen=True)
class Split:
    train: Rows
    test: Rows


class Learner(Protocol):
    title: str
    defaults: Settings
    space: Mapping[str, Sequence[Any]]
    """What a search tries. Each setting's values run from the likeliest to win to the least."""
    shared: str
    """A setting whose values one trial can score together, or ''."""

    def check(self, settings: Settings) -> None: ...

    def fit(self, draws: Sequence[Rows], settings: Settings, seed: int, job: Job) -> Fit:
        """One model for each draw, averaged in log-odds."""

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Settings],
        bar: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """Each candidate's mean AUC, or minus infinity once it clearly will not pass `bar`."""


def parse_settings(text: str) -> Settings:
    try:
        settings = json.loads(text or "{}")
        json.dumps(settings, allow_nan=False)
    except ValueError:
        settings = None
    if not isinstance(settings, dict):
        raise InputError(
            "The hyperparameters {text} are not a JSON object. Write them as {example}.",
            text=text,
            example='{"max_depth": 6, "learning_rate": 0.05}',
        )
    return settings


def refuse_unknown(settings: Settings, known: Sequence[str], learner: str) -> None:
    if unknown := sorted(set(settings) - set(known)):
        raise InputError(
            "{learner} does not take the hyperparameter {unknown} here. Choose from {known}.",
            learner=learner,
            unknown=listed(unknown),
            known=listed(known),
        )


def rejected(learner: str, settings: Settings, error: Exception) -> InputError:
    return InputError(
        "{learner} refused the hyperparameters {settings}: {reason}. Correct them.",
        learner=learner,
        settings=settings,
        reason=str(error).splitlines()[0].rstrip("."),
    )
