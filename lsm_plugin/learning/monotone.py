"""Testing whether a trained model never falls as a factor rises.

Release 0.1.0 did not constrain triggers, and a model file does not say whether its learner did.
So the model itself is probed.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from .factors import Factor
from .fitting import refuse_triggers
from .learner import susceptibility
from .model import Model
from .training_table import TrainingTable

PROBED_ROWS, PROBED_LEVELS = 500, 64
FAR_OUTSIDE = 10  # times the training range
ROUNDING = 1e-6  # of susceptibility


def never_falls_with(model: Model, factor: Factor) -> bool:
    """Tell whether raising a continuous factor never lowers susceptibility, at sampled rows."""
    table, column = model.training.table, model.columns.index(factor.name)
    levels = np.unique(np.quantile(table[:, column], np.linspace(0, 1, PROBED_LEVELS)))
    # An SVM may rise all through its training range, and falls back beyond it.
    far = FAR_OUTSIDE * np.ptp(levels)
    probes = table[:: math.ceil(len(table) / PROBED_ROWS)].T.copy()
    highest = np.zeros(probes.shape[1], np.float32)
    for level in (levels[0] - far, *levels, levels[-1] + far):
        probes[column] = level
        values = susceptibility(model.predictor, probes)
        if np.any(values < highest - ROUNDING):
            return False
        highest = np.maximum(highest, values)
    return True


def constrained_like(model: Model, rows: TrainingTable) -> TrainingTable:
    """Prepare rows for refitting a model: triggers are constrained only if the model's were.

    Raises InputError if they were, but the installed library is too old to constrain them.
    """
    if all(never_falls_with(model, factor) for factor in model.factors if factor.is_monotone):
        refuse_triggers(model.learner, rows.factors)
        return rows
    return replace(rows, factors=[replace(factor, role="conditioning") for factor in rows.factors])
