"""The interface that every learner implements, and the predictor that a fit produces."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, ClassVar, Protocol

import numpy as np

from ..core.arrays import Doubles
from ..core.errors import InputError
from ..core.job import Job
from ..core.names import quote_names
from ..raster.source import Values
from ..stats.metrics import roc_auc
from .learners.catalogue import CATALOGUE, LearnerEntry, import_member
from .search import Hyperparameters, Range, Split, random_search
from .training_table import TrainingTable

MAX_TREES = 20_000
RESERVED_FOR_THE_PLUGIN = ("n_jobs", "random_state", "verbose", "warm_start", "oob_score")


class Predictor(Protocol):
    """A fitted function from a model's columns to scores.

    It must be a dataclass whose fields are all numpy arrays, since a model file stores those only.
    """

    log_odds: ClassVar[bool]
    """Whether the margins are log-odds. Otherwise they are susceptibility itself."""

    def margins(self, columns: Values) -> Values:
        """Compute the raw score of each cell, from an array of columns x cells."""

    def check(self, columns: int) -> None:
        """Raise ValueError if the arrays are damaged, or are not for this many columns."""


def susceptibility(predictor: Predictor, columns: Values) -> Values:
    """Compute each cell's susceptibility, from 0 to 1, from an array of columns x cells."""
    if not predictor.log_odds:
        return predictor.margins(columns).clip(0, 1)
    with np.errstate(over="ignore"):
        return np.float32(1) / (np.float32(1) + np.exp(-predictor.margins(columns)))


def are_finite_doubles(arrays: Sequence[Doubles], shapes: Sequence[tuple[int, ...]]) -> bool:
    """Tell whether each array is finite, float64 and of its shape, for `Predictor.check`."""
    return all(
        array.dtype == np.float64 and array.shape == shape and np.isfinite(array).all()
        for array, shape in zip(arrays, shapes, strict=True)
    )


@dataclass(frozen=True)
class Fit:
    """The result of fitting a learner."""

    predictor: Predictor
    importances: Doubles
    """The importance of each column, on any scale. A factor's is the sum over its columns."""
    export: Callable[[], dict[str, bytes]] = dict
    """Makes the files, by name, from which the learner's own library can load the fit."""
    class_tables: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    """For a bivariate model: by factor name, the counts and weights of each class."""


class Learner:
    """A way to fit a predictor. A subclass must define `fit`, and may refine the rest."""

    defaults: Mapping[str, Any] = MappingProxyType({})
    """The hyperparameters that are used without tuning."""
    search_space: Mapping[str, Sequence[Any]] = MappingProxyType({})
    """The values that a random search tries, each from the likeliest to win to the least."""
    scored_together: tuple[str, ...] = ()
    """Hyperparameters whose values one trial can score at once, such as the number of trees."""

    def __init__(self, entry: LearnerEntry) -> None:
        self.entry = entry

    @property
    def title(self) -> str:
        """The learner's name for people, untranslated."""
        return self.entry.title

    @property
    def takes_triggers(self) -> bool:
        """Whether, with the installed libraries, no fit falls as a trigger rises."""
        return self.entry.takes_triggers

    def fit(
        self, draws: Sequence[TrainingTable], hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Fit:
        """Fit one predictor that averages over the draws of stable points."""
        raise NotImplementedError

    def check(self, hyperparameters: Hyperparameters) -> None:
        """Raise InputError if the user's hyperparameters cannot be used."""
        self.refuse_unknown(hyperparameters, list(self.defaults))

    def candidates(self, fixed: Hyperparameters, count: int, seed: int) -> list[Hyperparameters]:
        """Draw up to `count` settings from the search space, keeping those that are `fixed`.

        A count of 0 gives the defaults alone.
        """
        if not count:
            return [{**self.defaults, **fixed}]
        space = {name: values for name, values in self.search_space.items() if name not in fixed}
        grid = [
            dict(zip(space, values, strict=True)) for values in itertools.product(*space.values())
        ]
        chosen = np.random.default_rng(seed).permutation(len(grid))[:count]
        return [{**self.defaults, **grid[index], **fixed} for index in sorted(chosen)]

    def fits_in_a_search(self, candidate_count: int) -> int:
        """Return the most fits that a search makes on each of its splits."""
        return candidate_count

    def best_settings(
        self,
        searches: Sequence[Sequence[Split]],
        candidates: Sequence[Hyperparameters],
        seed: int,
        job: Job,
    ) -> list[Hyperparameters]:
        """Choose the best candidate in each search, which is one training set's inner splits."""
        return random_search(
            lambda splits, group, to_beat: self.trial(splits, group, to_beat, seed, job),
            searches,
            candidates,
            self.scored_together,
            job,
        )

    def ranges(self, rows: TrainingTable) -> dict[str, Range]:
        """Return the hyperparameters that Bayesian tuning varies, if the entry offers it."""
        raise NotImplementedError

    def trial(
        self,
        splits: Sequence[Split],
        candidates: Sequence[Hyperparameters],
        auc_to_beat: float,
        seed: int,
        job: Job,
    ) -> list[float]:
        """Compute each candidate's mean AUC over the splits.

        A subclass may stop early on a candidate that will clearly not reach `auc_to_beat`, and
        give it minus infinity.
        """

        def auc(split: Split, hyperparameters: Hyperparameters) -> float:
            margins = self.rough_fit(split.train, hyperparameters, seed, job).margins(
                split.test.table.T
            )
            return roc_auc(split.test.labels, margins, split.test.weights)

        return [
            float(np.mean([auc(split, settings) for split in splits])) for settings in candidates
        ]

    def rough_fit(
        self, rows: TrainingTable, hyperparameters: Hyperparameters, seed: int, job: Job
    ) -> Predictor:
        """Fit for a trial, which needs only the order of the margins and not their scale."""
        return self.fit([rows], hyperparameters, seed, job).predictor

    def refuse_unknown(self, hyperparameters: Hyperparameters, known: Sequence[str]) -> None:
        """Raise InputError if a hyperparameter's name is not among the known ones."""
        if unknown := sorted(set(hyperparameters) - set(known)):
            raise InputError(
                "{learner} does not take the hyperparameter {unknown} here. Choose from {known}.",
                learner=self.title,
                unknown=quote_names(unknown),
                known=quote_names(known),
            )

    def library_error(self, hyperparameters: Hyperparameters, error: Exception) -> InputError:
        """Turn the library's complaint about the hyperparameters into a message for the user."""
        return InputError(
            "{learner} refused the hyperparameters {settings}: {reason}. Correct them.",
            learner=self.title,
            settings=hyperparameters,
            reason=str(error).splitlines()[0].rstrip("."),
        )


def learner_named(word: str) -> Learner:
    """Return the learner with this word in the catalogue.

    Its library is imported only now, since each takes about a second.
    """
    entry = CATALOGUE[word]
    return import_member(entry.learner)(entry)


def parse_hyperparameters(text: str) -> Hyperparameters:
    """Read the user's hyperparameters from a JSON object. Raises InputError for any other text."""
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


def settable_parameters(estimator: Any) -> list[str]:
    """List the parameters of a scikit-learn estimator that the user may set."""
    return [name for name in estimator.get_params() if name not in RESERVED_FOR_THE_PLUGIN]


def check_tree_count(hyperparameters: Hyperparameters) -> None:
    """Raise InputError unless `n_estimators` is absent or a sensible whole number."""
    trees = hyperparameters.get("n_estimators", 1)
    if type(trees) is not int or not 1 <= trees <= MAX_TREES:
        raise InputError(
            "n_estimators is {value}. Give a whole number from 1 to {limit:,}.",
            value=trees,
            limit=MAX_TREES,
        )
