"""Cross-validation whose scores are kept on disk, so that a long comparison can resume."""

from __future__ import annotations

import itertools
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Mask
from ..core.digest import digest
from ..core.job import Job
from ..core.resume import write_atomically
from ..learning.accuracy import (
    EventTest,
    Scores,
    event_tests,
    fold_scores,
    slope_auc,
    summarise_folds,
)
from ..learning.baseline import FoldTest
from ..learning.fitting import Recipe, fit_subsets
from ..learning.training_table import TrainingTable
from ..raster.grid import Grid
from ..raster.source import Values
from ..stats.metrics import roc_points

Scheme = Sequence[tuple[Mask, Mask]]
"""One way to cross-validate: the training rows and the test rows of each fold."""


@dataclass(frozen=True, kw_only=True)
class SchemeScores:
    """The scores of one scheme, in plain values that JSON can hold."""

    folds: list[Any]
    """Each fold's metrics."""
    auc_slope: float | None
    """The mean AUC of slope alone, if there is a slope."""
    roc: list[float]
    """The mean true-positive rate, at evenly spaced false-positive rates."""
    events: list[dict[str, Any]]

    @property
    def scores(self) -> Scores:
        """Each metric's mean and deviation over the folds."""
        return summarise_folds(self.folds) or {}

    @property
    def event_tests(self) -> list[EventTest]:
        return [EventTest(**event) for event in self.events]

    @property
    def auc_events(self) -> float | None:
        """The mean AUC of the events, if there are any."""
        return float(np.mean([test.auc for test in self.event_tests])) if self.events else None


@dataclass(frozen=True, kw_only=True)
class CachedValidation:
    """One recipe on one training table."""

    recipe: Recipe
    rows: TrainingTable
    slope: Values | None
    """The slope at each row, for the baseline."""
    grid: Grid
    folder: Path
    """Where finished scores are kept."""

    def scores(
        self, schemes: Sequence[Scheme], block_metres: float, job: Job
    ) -> list[SchemeScores]:
        """Fit and score each scheme, unless an earlier run did so on the same data and settings."""
        splits = [split for scheme in schemes for split in scheme]
        arrays = (*self.rows.arrays().values(), self.slope, *itertools.chain(*splits))
        version = job.provenance.get("version")
        key = digest(asdict(self.recipe), self.rows.factors, block_metres, version, *arrays)
        path = self.folder / f"{key}.json"
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, ValueError):
            pass
        else:
            job.info(
                "Resuming: one combination with {learner} was done before.",
                learner=self.recipe.learner,
            )
            return [SchemeScores(**scheme) for scheme in stored]

        training_sets = [training for training, _ in splits]
        fits = fit_subsets(
            self.recipe, self.rows, training_sets, self.grid, block_metres=block_metres, job=job
        )
        tests = (
            FoldTest(
                self.rows[test],
                fit.predict(self.rows[test]),
                None if self.slope is None else self.slope[test],
            )
            for fit, (_, test) in zip(fits, splits, strict=True)
        )
        scores = [_score(list(itertools.islice(tests, len(scheme)))) for scheme in schemes]
        write_atomically(path, json.dumps([asdict(scheme) for scheme in scores]).encode())
        return scores


def _score(tests: Sequence[FoldTest]) -> SchemeScores:
    curves = [roc_points(test.rows.labels, test.predicted, test.rows.weights) for test in tests]
    with_events = [test for test in tests if test.rows.events.max() >= 0]
    slope_aucs = [auc for test in tests if (auc := slope_auc(test)) is not None]
    return SchemeScores(
        folds=[fold_scores(test.rows, test.predicted) for test in tests],
        auc_slope=float(np.mean(slope_aucs)) if slope_aucs else None,
        roc=np.mean(curves, axis=0).round(4).tolist() if tests else [],
        events=[asdict(event) for event in event_tests(with_events)],
    )
