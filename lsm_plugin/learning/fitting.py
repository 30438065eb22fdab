"""Selection, tuning and fitting, each inside its own training rows."""

from __future__ import annotations

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..core import choices
from ..core.arrays import Mask
from ..core.blas import serial_blas
from ..core.errors import InputError
from ..core.executor import in_order
from ..core.job import Job
from ..core.language import tr
from ..core.names import listed
from ..raster.bands import Band
from ..raster.grid import Grid
from ..raster.source import Values
from .factors import Factor
from .learner import Fit, Learner, Settings, susceptibility
from .search import INNER_FOLDS, inner_splits, of_one_draw
from .selection import kept_factors
from .training_table import TrainingTable

DRAWS_IN_A_FOLD = 4  # more steady the final map, but barely change a fold's AUC
LEARNERS = {
    "xgboost": ("boosting", "Boosting"),
    "logistic": ("logistic", "Logistic"),
    "forest": ("random_forest", "Bagging"),
    "svm": ("svm", "Svm"),
    "evidence": ("bivariate", "Evidence"),
    "frequency": ("bivariate", "Frequency"),
    "auto": ("blend", "Blend"),
}


def counts_columns(settings: Settings) -> bool:
    return any(name.endswith(("_constraints", "_cst")) for name in settings)


def learner_named(name: str) -> Learner:
    """Imported only now, since each library takes about a second."""
    module, kind = LEARNERS[name]
    return getattr(importlib.import_module(f".learners.{module}", __package__), kind)()


def trigger_names(factors: Sequence[Band | Factor]) -> list[str]:
    """The amounts that susceptibility must not fall with. Classes and directions have no 'more'."""
    return [each.name for each in factors if (each.role, each.kind) == ("trigger", "continuous")]


def refuse_triggers(learner: str, factors: Sequence[Band | Factor]) -> None:
    """Refuse a learner that might map ground as safer under more of a trigger among the factors."""
    if (triggers := trigger_names(factors)) and not learner_named(learner).takes_triggers:
        raise InputError(
            "{learner} cannot promise that more of a trigger never makes ground safer. Choose "
            "another learner, such as 'auto' or 'xgboost', or leave out {triggers}.",
            learner=tr(learner_named(learner).title),
            triggers=listed(triggers),
        )


@dataclass(frozen=True, kw_only=True)
class Recipe:
    learner: str = "xgboost"
    tuning: str = "random"
    hyperparameters: Settings = field(default_factory=dict)
    """Held fixed; a search varies only the others."""
    search_settings: int = choices.SEARCH_SETTINGS
    inner_folds: str = "spatial"
    selection: str = "none"
    seed: int = choices.SEED

    @property
    def is_bayesian(self) -> bool:
        """Other learners have so few settings that all are tried."""
        return self.tuning == "bayesian" and self.learner == "xgboost"

    def options(self) -> list[Settings]:
        count = self.search_settings if self.tuning != "none" else 0
        return learner_named(self.learner).candidates(self.hyperparameters, count, self.seed)

    @property
    def settings_tried(self) -> int:
        return self.search_settings if self.is_bayesian else len(self.options())

    @property
    def fits_per_split(self) -> int:
        """At most: trials stop early, and share their trees."""
        tried = self.settings_tried
        return 1 + INNER_FOLDS * learner_named(self.learner).fits_in_a_search(tried) * (tried > 1)


@dataclass(frozen=True)
class Fitted:
    factors: list[int]
    settings: Settings
    fit: Fit

    def predict(self, rows: TrainingTable) -> Values:
        return susceptibility(self.fit.predictor, rows.keeping(self.factors).table.T)


@serial_blas()
def fit_each(
    recipe: Recipe,
    rows: TrainingTable,
    subsets: Sequence[Mask],
    grid: Grid,
    block_metres: float,
    job: Job,
) -> list[Fitted]:
    """A model for each subset of the rows, which sees nothing of the others."""
    learner, seed = learner_named(recipe.learner), recipe.seed
    learner.check(recipe.hyperparameters)
    refuse_triggers(recipe.learner, rows.factors)
    if recipe.selection != "none" and counts_columns(recipe.hyperparameters):
        raise InputError(
            "XGBoost's constraints count columns, which a selection changes in each fold. "
            "Name the factors (FACTORS) instead of selecting them."
        )
    kept = list(
        in_order(
            lambda subset: kept_factors(rows[subset], recipe.selection),
            subsets,
            job.here.part(0, 0.02),
        )
    )

    last_draw = np.unique(np.append(rows.draws, 0))[: DRAWS_IN_A_FOLD + 1].max()

    def training(number: int) -> TrainingTable:
        own = rows[subsets[number]].keeping(kept[number])
        return own if subsets[number].all() else own[own.draws <= last_draw]

    chosen, searched = recipe.options()[:1] * len(subsets), 0.02
    if recipe.settings_tried > 1:
        spatial, searched = recipe.inner_folds == "spatial", 0.85
        inner = [
            inner_splits(training(n), grid, block_metres, spatial, seed)
            for n in range(len(subsets))
        ]
        if recipe.is_bayesian:
            from .bayesian import tuned

            fixed, trials = recipe.hyperparameters, recipe.search_settings
            chosen = list(
                in_order(
                    lambda s: tuned(learner, of_one_draw(s), fixed, trials, seed, job),
                    inner,
                    job.part(0.02, searched),
                )
            )
        else:
            chosen = learner.best_settings(inner, recipe.options(), seed, job.part(0.02, searched))

    def fit(number: int) -> Fitted:
        final = subsets[number].all()
        draws = training(number).by_draw()
        fitted = learner.fit(draws, chosen[number], seed, job)
        return Fitted(
            kept[number], chosen[number], fitted if final else replace(fitted, export=dict)
        )

    return list(in_order(fit, range(len(subsets)), job.part(searched, 1)))
