"""Fitting a learner to several subsets of a table, selecting and tuning inside each subset."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..core import choices
from ..core.arrays import Mask
from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.executor import parallel_map
from ..core.job import Job
from ..core.language import tr
from ..core.names import quote_names
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.source import Values
from .factors import Factor, is_continuous_trigger
from .learner import Fit, learner_named, susceptibility
from .learners.catalogue import CATALOGUE, PUBLISHED_LEARNER
from .search import INNER_FOLDS, Hyperparameters, Split, inner_splits
from .selection import kept_factors
from .training_table import TrainingTable

MAX_DRAWS_IN_A_FOLD = 4  # more draws steady the final map, but barely change a fold's AUC


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """How to get from a training table to a predictor. Model files store the fields by name."""

    learner: str = PUBLISHED_LEARNER
    """A word of the catalogue."""
    tuning: str = "random"
    """'none', 'random' or 'bayesian'."""
    hyperparameters: Hyperparameters = field(default_factory=dict)
    """Those that the user fixed. Tuning varies only the others."""
    search_settings: int = choices.SEARCH_SETTINGS
    """The most candidates that tuning tries."""
    inner_folds: str = "spatial"
    """Whether tuning scores its candidates on 'spatial' or on 'random' folds."""
    selection: str = "none"
    """The method of factor selection, or 'none'."""
    seed: int = choices.SEED

    @property
    def is_bayesian(self) -> bool:
        """Whether tuning is Bayesian. A learner that lacks that gets a random search instead."""
        return self.tuning == "bayesian" and CATALOGUE[self.learner].bayesian_tuning

    def candidates(self) -> list[Hyperparameters]:
        """List the settings of a random search; without tuning, the one setting to use."""
        count = self.search_settings if self.tuning != "none" else 0
        return learner_named(self.learner).candidates(self.hyperparameters, count, self.seed)

    @property
    def settings_tried(self) -> int:
        """The number of candidates that tuning tries; 1 without tuning."""
        return self.search_settings if self.is_bayesian else len(self.candidates())

    @property
    def fits_per_split(self) -> int:
        """The most fits that one training set needs. Trials may stop early, or share trees."""
        if self.settings_tried <= 1:
            return 1
        return 1 + INNER_FOLDS * learner_named(self.learner).fits_in_a_search(self.settings_tried)


@dataclass(frozen=True)
class SubsetModel:
    """The model of one subset of a table, with the choices that were made inside that subset."""

    factors: list[int]
    """The indices of the table's factors that were selected."""
    settings: Hyperparameters
    fit: Fit

    def predict(self, rows: TrainingTable) -> Values:
        """Compute the susceptibility of rows that have all the factors of the original table."""
        return susceptibility(self.fit.predictor, rows.with_factors(self.factors).table.T)


@serial_blas()
def fit_subsets(
    recipe: Recipe,
    rows: TrainingTable,
    subsets: Sequence[Mask],
    grid: Grid,
    *,
    block_metres: float,
    job: Job,
) -> list[SubsetModel]:
    """Select factors, tune and fit on each subset of the rows, seeing no row outside it.

    Parameters
    ----------
    subsets
        The training rows of each model. One that holds all rows is the final model, which alone
        uses every draw of stable points and can be exported.
    block_metres
        The side of the blocks for tuning on spatial folds; 0 chooses it.

    Raises
    ------
    InputError
        If the learner refuses the hyperparameters, or cannot take a trigger among the factors.
    """
    learner = learner_named(recipe.learner)
    learner.check(recipe.hyperparameters)
    refuse_triggers(recipe.learner, rows.factors)
    if recipe.selection != "none" and has_column_constraints(recipe.hyperparameters):
        raise InputError(
            "The constraints among the hyperparameters refer to columns by position, and a "
            "selection changes the columns in each fold. Name the factors (FACTORS) instead of "
            "selecting them."
        )
    selected = list(
        parallel_map(
            lambda subset: kept_factors(rows[subset], recipe.selection), subsets, job.local.quiet
        )
    )
    last_fold_draw = rows.draw_numbers[:MAX_DRAWS_IN_A_FOLD].max(initial=0)

    def training_table(number: int) -> TrainingTable:
        table = rows[subsets[number]].with_factors(selected[number])
        return table if subsets[number].all() else table[table.draws <= last_fold_draw]

    numbers = range(len(subsets))
    if recipe.settings_tried > 1:
        tuning, fitting = job.split(85, 15)
        searches = [
            inner_splits(
                training_table(number),
                grid,
                block_metres=block_metres,
                spatial=recipe.inner_folds == "spatial",
                seed=recipe.seed,
            )
            for number in numbers
        ]
        settings = _tune(recipe, searches, tuning)
    else:
        settings, fitting = recipe.candidates()[:1] * len(subsets), job

    def fit_subset(number: int) -> SubsetModel:
        fit = learner.fit(training_table(number).by_draw(), settings[number], recipe.seed, job)
        if not subsets[number].all():
            fit = replace(fit, export=dict)  # frees the library's copy of the model
        return SubsetModel(selected[number], settings[number], fit)

    return list(parallel_map(fit_subset, numbers, fitting))


def _tune(recipe: Recipe, searches: Sequence[Sequence[Split]], job: Job) -> list[Hyperparameters]:
    learner = learner_named(recipe.learner)
    if not recipe.is_bayesian:
        return learner.best_settings(searches, recipe.candidates(), recipe.seed, job)
    from .bayesian import bayesian_search  # only this needs Optuna

    def search(splits: Sequence[Split]) -> Hyperparameters:
        return bayesian_search(
            learner,
            splits,
            fixed=recipe.hyperparameters,
            trials=recipe.search_settings,
            seed=recipe.seed,
            job=job,
        )

    return list(parallel_map(search, searches, job))


def has_column_constraints(hyperparameters: Hyperparameters) -> bool:
    """Tell whether a hyperparameter refers to columns by position, so that none may be dropped."""
    return any(name.endswith(("_constraints", "_cst")) for name in hyperparameters)


def trigger_names(factors: Sequence[Band | Factor]) -> list[str]:
    """List the continuous triggers, such as rain, with which susceptibility must never fall."""
    return [factor.name for factor in factors if is_continuous_trigger(factor)]


def refuse_triggers(learner: str, factors: Sequence[Band | Factor]) -> None:
    """Raise InputError if the learner might map ground as safer under more of a trigger."""
    if (triggers := trigger_names(factors)) and not learner_named(learner).takes_triggers:
        raise InputError(
            "{learner} cannot promise that more of a trigger never makes ground safer. Choose "
            "another learner, such as 'auto' or 'xgboost', or leave out {triggers}.",
            learner=tr(CATALOGUE[learner].title),
            triggers=quote_names(triggers),
        )
