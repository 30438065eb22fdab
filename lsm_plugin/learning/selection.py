"""Choosing factors by their tie to the landslides, or by their independence of each other."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.language import tr, tr_noop
from ..stats.breaks import jenks_breaks
from ..stats.collinearity import inflation, prune
from ..stats.histogram import Histogram
from .binning import Bins
from .training_table import TrainingTable

GROUPS = 6
BINS = 10
VIF_LIMIT = 10.0
SLOPE = re.compile(
    r"(slope|pendenza|nachylenie|spadek|pendiente|pente|(hang)?neigung|declividade)"
    r"[ _]?(angle|deg|degrees)?"
)
WELL_KNOWN = ("elevation", "elev", "dem", "aspect", "plan_curvature", "profile_curvature", "twi")
TITLES = {
    "pearson": tr_noop("Pearson's correlation"),
    "anova": tr_noop("ANOVA"),
    "su": tr_noop("symmetrical uncertainty"),
    "vif": tr_noop("variance inflation above {limit:g}"),
}


@dataclass(frozen=True)
class FactorScore:
    name: str
    scores: dict[str, float]
    """By method: |r|, F, symmetrical uncertainty and VIF."""
    normalised: dict[str, float]
    """The first three, as shares of the best factor's."""
    dropped_by: list[str]


@dataclass(frozen=True, kw_only=True)
class Selection:
    result_kind: ClassVar[str] = "selection"

    verdict: str
    method: str
    kept: list[str]
    factors: list[FactorScore]
    """Ranked."""
    names: list[str]
    correlation: list[list[float]]
    """In the order of `names`. For factors of several columns, the strongest of any two."""


def kept_factors(rows: TrainingTable, method: str) -> list[int]:
    everything = range(len(rows.factors))
    if method == "none":
        return list(everything)
    if method == "vif":
        correlation, owners = _without_reference_classes(rows)
        preferred = by_preference([each.name for each in rows.factors], _scores(rows, "pearson"))
        dropped = prune(correlation, owners, VIF_LIMIT, preferred) if len(owners) else {}
        return [index for index in everything if index not in dropped]
    scores = _scores(rows, method)
    histogram = Histogram.exact(scores)
    if len(histogram.counts) < GROUPS:
        return list(everything)
    return np.flatnonzero(scores > jenks_breaks(histogram, GROUPS)[0]).tolist()


def by_preference(names: Sequence[str], ties: NDArray) -> list[int]:
    """The factors, from the first to keep among near copies to the last.

    Slope comes first, and then the other terrain factors that every study knows. Among equals, it
    is the one with the higher of `ties`, its absolute correlation with the landslides.
    """

    def rank(index: int) -> tuple[bool, bool, float]:
        name = names[index].lower()
        # Rounded, so that the earlier of two exact copies stays.
        return not SLOPE.fullmatch(name), name not in WELL_KNOWN, -round(float(ties[index]), 5)

    return sorted(range(len(names)), key=rank)


def select(rows: TrainingTable, method: str) -> Selection:
    names = [factor.name for factor in rows.factors]
    scores = {each: _scores(rows, each) for each in ("pearson", "anova", "su")}
    vif = inflation(*_without_reference_classes(rows))
    kept = {each: kept_factors(rows, each) for each in TITLES}
    factors = [
        FactorScore(
            name,
            {each: float(values[index]) for each, values in scores.items()}
            | {"vif": vif.get(index, 1.0)},
            {each: float(values[index] / (values.max() or 1)) for each, values in scores.items()},
            [each for each in TITLES if index not in kept[each]],
        )
        for index, name in enumerate(names)
    ]
    factors.sort(key=lambda factor: factor.scores[method], reverse=method != "vif")
    dropped = [factor.name for factor in factors if method in factor.dropped_by]
    verdict = tr(
        "By {method}, {kept} of {count} factors are kept.",
        method=tr(TITLES[method], limit=VIF_LIMIT),
        kept=len(names) - len(dropped),
        count=len(names),
    )
    if dropped:
        verdict += " " + tr("These can go: {factors}.", factors=", ".join(dropped))
    if method != "vif" and len(names) < GROUPS:
        verdict += " " + tr("They are too few to form six groups.")
    return Selection(
        verdict=verdict,
        method=method,
        kept=[names[index] for index in kept[method]],
        factors=factors,
        names=names,
        correlation=_between_factors(rows).tolist(),
    )


def _correlation(table: NDArray) -> NDArray[np.float64]:
    """0 for a constant column."""
    centred = table - table.mean(axis=0, dtype=np.float64)
    centred /= np.linalg.norm(centred, axis=0).clip(1e-300)
    return centred.T @ centred


def _scores(rows: TrainingTable, method: str) -> NDArray[np.float64]:
    """Class codes are no amounts, so a factor of several columns scores as its best one."""
    if method == "su":
        return np.array([_uncertainty(rows, index) for index in range(len(rows.factors))])
    with_label = np.abs(_correlation(np.column_stack([rows.table, rows.labels]))[-1, :-1])
    best = np.maximum.reduceat(with_label, np.unique(rows.owners, return_index=True)[1])
    return (
        best
        if method == "pearson"
        else best**2 * (len(rows.labels) - 2) / (1 - best**2).clip(1e-12)
    )


def _uncertainty(rows: TrainingTable, index: int) -> float:
    def entropy(codes: NDArray) -> float:
        shares = np.unique(codes, return_counts=True)[1] / len(codes)
        return float(-(shares * np.log(shares)).sum())

    columns = rows.table[:, rows.owners == index]
    classes = Bins.of(rows.factors[index], columns, BINS).classes(columns)
    apart = entropy(classes) + entropy(rows.labels)
    return 2 * (apart - entropy(2 * classes + rows.labels)) / apart


def _without_reference_classes(rows: TrainingTable) -> tuple[NDArray[np.float64], NDArray]:
    """The correlation of the columns that vary, less each category's commonest class."""
    used = np.ptp(rows.table, axis=0) > 0
    for index, factor in enumerate(rows.factors):
        if factor.kind == "categorical":
            own = np.flatnonzero(rows.owners == index)
            used[own[rows.table[:, own].sum(axis=0).argmax()]] = False
    return _correlation(rows.table[:, used]), rows.owners[used]


def _between_factors(rows: TrainingTable) -> NDArray[np.float64]:
    matrix, firsts = _correlation(rows.table), np.unique(rows.owners, return_index=True)[1]
    highest, lowest = (
        f.reduceat(f.reduceat(matrix, firsts, 0), firsts, 1) for f in (np.maximum, np.minimum)
    )
    return np.where(highest >= -lowest, highest, lowest)
