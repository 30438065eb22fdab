"""What training asks of a learner."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..core.names import listed
from ..raster.source import Values
from ..stats.metrics import roc_auc
from .training_table import TrainingTable

Settings = dict[str, Any]
"""Hyperparameters, in the library's own names."""

MAX_TREES = 20_000


class Predictor(Protocol):
    """A dataclass of plain arrays, which is all that a model file stores of it."""

    log_odds: ClassVar[bool]
    """Otherwise the margins are susceptibility itself."""

    def margins(self, columns: Values) -> Values:
        """For columns x cells."""

    def check(self, columns: int) -> None:
        """Raise ValueError if the arrays are damaged."""


def susceptibility(predictor: Predictor, columns: Values) -> Values:
    if not predictor.log_odds:
        return predictor.margins(columns).clip(0, 1)
    with np.errstate(over="ignore"):
        return np.float32(1) / (np.float32(1) + np.exp(-predictor.margins(columns)))


@dataclass(frozen=True)
class Fit:
    predictor: Predictor
    importances: NDArray[np.float64]
    """For each column, on any scale."""
    export: Callable[[], dict[str, bytes]] = dict
    """Makes the files, by name, in which the learner's own library can read the fit."""
    tables: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """By factor, a row for each class, where the model is such tables."""


@dataclass(frozen=True)
class Split:
    train: TrainingTable
    test: TrainingTable


@dataclass(frozen=True)
class Range:
    """Whole numbers if `low` is one."""

    low: float
    high: float
    usual: float
    logarithmic: bool = False


class Learner:
    title: str
    defaults: Mapping[str, Any]
    space: Mapping[str, Sequence[Any]]
    """What a search tries. Each setting's values run from the likeliest to win to the least."""
    shared: tuple[str, ...] = ()
    """Settings whose values one trial can score together."""
    takes_triggers = False
    """Whether every fit and trial keeps susceptibility from falling as a trigger rises."""

    def check(self, settings: Settings) -> None:
        raise NotImplementedError

    def candidates(self, fixed: Settings, count: int, seed: int) -> list[Settings]:
        """`count` settings from the space, with `fixed` held; 0 gives the defaults."""
        if not count:
            return [{**self.defaults, **fixed}]
        space = {name: values for name, values in self.space.items() if name not in fixed}
        grid = [
            dict(zip(space, values, strict=True)) for values in itertools.product(*space.values())
        ]
        chosen = np.random.default_rng(seed).permutation(len(grid))[:count]
        return [{**self.defaults, **grid[index], **fixed} for index in sorted(chosen)]

    def fits_in_a_search(self, options: int) -> int:
        """On each split, at most."""
        return options

    def best_settings(
        self, searches: Sequence[Sequence[Split]], options: Sequence[Settings], seed: int, job: Job
    ) -> list[Settings]:
        """The winner of each search."""
        from .search import in_waves, of_one_draw

        return in_waves(self, list(map(of_one_draw, searches)), options, seed, job)

    def ranges(self, rows: TrainingTable) -> dict[str, Range]:
        """What Bayesian tuning varies."""
        raise NotImplementedError

    def fit(self, draws: Sequence[TrainingTable], settings: Settings, seed: int, job: Job) -> Fit:
        """One model for each draw, averaged."""
        raise NotImplementedError

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Settings],
        bar: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """Each candidate's mean AUC, or minus infinity once it clearly will not pass `bar`."""

        def score(split: Split, settings: Settings) -> float:
            predictor = self.rough_fit(split.train, settings, seed, job)
            return roc_auc(
                split.test.labels, predictor.margins(split.test.table.T), split.test.weights
            )

        return [float(np.mean([score(s, settings) for s in splits])) for settings in candidates]

    def rough_fit(self, rows: TrainingTable, settings: Settings, seed: int, job: Job) -> Predictor:
        """For a trial, which needs only the order of the margins."""
        return self.fit([rows], settings, seed, job).predictor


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


def refuse_foreign(settings: Settings, estimator: Any, learner: str) -> None:
    """For a scikit-learn estimator: its settings, but for those that the plugin must set."""
    ours = ("n_jobs", "random_state", "verbose", "warm_start", "oob_score")
    refuse_unknown(settings, [name for name in estimator.get_params() if name not in ours], learner)


def check_tree_count(settings: Settings) -> None:
    trees = settings.get("n_estimators", 1)
    if type(trees) is not int or not 1 <= trees <= MAX_TREES:
        raise InputError(
            "n_estimators is {value}. Give a whole number from 1 to {limit:,}.",
            value=trees,
            limit=MAX_TREES,
        )


def rejected(learner: str, settings: Settings, error: Exception) -> InputError:
    return InputError(
        "{learner} refused the hyperparameters {settings}: {reason}. Correct them.",
        learner=learner,
        settings=settings,
        reason=str(error).splitlines()[0].rstrip("."),
    )
