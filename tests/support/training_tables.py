"""Training tables made in memory, and probing how a predictor responds."""

import numpy as np
from helpers import CELL, NORTH, WEST
from lsm.lsm_plugin.learning.factors import Factor
from lsm.lsm_plugin.learning.learner import susceptibility
from lsm.lsm_plugin.learning.training_table import TrainingTable

FEW_TREES = {"xgboost": {"n_estimators": 30}, "forest": {"n_estimators": 10}}


def continuous(name, role="conditioning"):
    return Factor(name, "continuous", "", role, ())


def trigger(name):
    return continuous(name, "trigger")


def table_of(table, labels, factors=None):
    """One draw, with each row in a group and a cell of its own. By default all is continuous."""
    count = len(labels)
    rows, columns = np.divmod(np.random.default_rng(0).permutation(10_000)[:count], 100)
    return TrainingTable(
        table=np.float32(table),
        labels=labels,
        x=WEST + (columns + 0.5) * CELL,
        y=NORTH - (rows + 0.5) * CELL,
        groups=np.arange(count),
        draws=np.zeros(count, np.int64),
        weights=np.ones(count),
        events=np.full(count, -1),
        factors=factors or [continuous(f"f{n}") for n in range(table.shape[1])],
    )


def responses(predictor, table, column):
    """Levels x rows, from well below the column's values to well above them."""
    low, high = table[:, column].min(), table[:, column].max()
    levels = np.linspace(1.5 * low - high / 2, 1.5 * high - low / 2, 120)
    probes = np.tile(table[:100].T, len(levels))
    probes[column] = levels.repeat(100)
    return susceptibility(predictor, probes).reshape(-1, 100)


def worst_fall(predictor, table, column):
    values = responses(predictor, table, column)
    return (np.maximum.accumulate(values) - values).max()
