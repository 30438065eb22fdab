"""Selecting factors: by their association with the landslides, or by their collinearity.

Pearson's correlation, ANOVA and symmetrical uncertainty each score the factors, and drop the lowest
of six Jenks groups of scores. The variance inflation factor (VIF) instead drops collinear factors.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Indices
from ..core.language import tr, tr_noop
from ..stats.breaks import jenks_breaks
from ..stats.collinearity import drop_collinear, variance_inflation
from ..stats.histogram import Histogram
from .binning import Bins
from .factors import first_columns
from .training_table import TrainingTable

SCORE_GROUPS = 6
ENTROPY_BINS = 10  # for the symmetrical uncertainty of a continuous factor
VIF_LIMIT = 10.0
SLOPE_NAME = re.compile(
    r"(slope|pendenza|nachylenie|spadek|pendiente|pente|(hang)?neigung|declividade)"
    r"[ _]?(angle|deg|degrees)?"
)
WELL_KNOWN = ("elevation", "elev", "dem", "aspect", "plan_curvature", "profile_curvature", "twi")
ASSOCIATION_METHODS = ("pearson", "anova", "su")
METHOD_TITLES = {
    "pearson": tr_noop("Pearson's correlation"),
    "anova": tr_noop("ANOVA"),
    "su": tr_noop("symmetrical uncertainty"),
    "vif": tr_noop("variance inflation above {limit:g}"),
}


@dataclass(frozen=True)
class FactorScore:
    """How one factor fares under each method."""

    name: str
    scores: dict[str, float]
    """By method: the absolute correlation, ANOVA's F, symmetrical uncertainty and the VIF."""
    normalised: dict[str, float]
    """The first three scores, as shares of the best factor's."""
    dropped_by: list[str]
    """The methods that would drop the factor."""


@dataclass(frozen=True, kw_only=True)
class Selection:
    """The findings of `select`. Results files store the fields by name."""

    result_kind: ClassVar[str] = "selection"

    verdict: str
    method: str
    kept: list[str]
    """The factors that the method keeps, in the stack's order."""
    factors: list[FactorScore]
    """All factors, from the best to the worst by the method."""
    names: list[str]
    """All factors, in the stack's order."""
    correlation: list[list[float]]
    """Between factors, in the order of `names`; of several columns, the strongest of any two."""


def kept_factors(rows: TrainingTable, method: str) -> list[int]:
    """Return the indices of the factors that a method keeps, in ascending order."""
    all_factors = list(range(len(rows.factors)))
    if method == "none":
        return all_factors
    if method == "vif":
        correlation, column_factor = _correlation_for_vif(rows)
        names = [factor.name for factor in rows.factors]
        preferred = order_by_preference(names, _association(rows, "pearson"))
        if not len(column_factor):
            return all_factors
        dropped = drop_collinear(correlation, column_factor, VIF_LIMIT, preferred)
        return [index for index in all_factors if index not in dropped]
    scores = _association(rows, method)
    histogram = Histogram.exact(scores)
    if len(histogram.counts) < SCORE_GROUPS:
        return all_factors
    return np.flatnonzero(scores > jenks_breaks(histogram, SCORE_GROUPS)[0]).tolist()


def order_by_preference(names: Sequence[str], correlations: NDArray) -> list[int]:
    """Order factors from the first to keep, among near copies, to the last. Returns indices.

    Slope comes first, and then the other terrain factors that every study knows. Among equals, the
    one with the higher absolute correlation with the landslides comes first.
    """

    def rank(index: int) -> tuple[bool, bool, float]:
        name = names[index].lower()
        # Rounded, so that the earlier of two exact copies stays.
        correlation = round(float(correlations[index]), 5)
        return not SLOPE_NAME.fullmatch(name), name not in WELL_KNOWN, -correlation

    return sorted(range(len(names)), key=rank)


def select(rows: TrainingTable, method: str) -> Selection:
    """Score the factors by every method, and say which of them `method` keeps."""
    names = [factor.name for factor in rows.factors]
    associations = {other: _association(rows, other) for other in ASSOCIATION_METHODS}
    vif = variance_inflation(*_correlation_for_vif(rows))
    kept_by = {other: kept_factors(rows, other) for other in METHOD_TITLES}

    def score(index: int) -> FactorScore:
        return FactorScore(
            name=names[index],
            scores={other: float(scores[index]) for other, scores in associations.items()}
            | {"vif": vif.get(index, 1.0)},
            normalised={
                other: float(scores[index] / (scores.max() or 1))
                for other, scores in associations.items()
            },
            dropped_by=[other for other, kept in kept_by.items() if index not in kept],
        )

    ranked = sorted(
        map(score, range(len(names))),
        key=lambda factor: factor.scores[method],
        reverse=method in ASSOCIATION_METHODS,
    )
    return Selection(
        verdict=_verdict(ranked, method),
        method=method,
        kept=[names[index] for index in kept_by[method]],
        factors=ranked,
        names=names,
        correlation=_correlation_between_factors(rows).tolist(),
    )


def _verdict(factors: Sequence[FactorScore], method: str) -> str:
    dropped = [factor.name for factor in factors if method in factor.dropped_by]
    sentences = [
        tr(
            "By {method}, {kept} of {count} factors are kept.",
            method=tr(METHOD_TITLES[method], limit=VIF_LIMIT),
            kept=len(factors) - len(dropped),
            count=len(factors),
        )
    ]
    if dropped:
        sentences.append(tr("These can be left out: {factors}.", factors=", ".join(dropped)))
    if method in ASSOCIATION_METHODS and len(factors) < SCORE_GROUPS:
        sentences.append(
            tr("This method drops the weakest of six groups, so it needs at least six factors.")
        )
    return " ".join(sentences)


def _correlation(table: NDArray) -> Doubles:
    """The correlation matrix of the columns. Unlike numpy's, it is 0 for a constant column."""
    centred = table - table.mean(axis=0, dtype=np.float64)
    centred /= np.linalg.norm(centred, axis=0).clip(1e-300)
    return centred.T @ centred


def _association(rows: TrainingTable, method: str) -> Doubles:
    """Score each factor's association with the labels.

    Class codes are not quantities, so for Pearson and ANOVA a factor scores as its best column.
    """
    if method == "su":
        return np.array([_symmetrical_uncertainty(rows, i) for i in range(len(rows.factors))])
    by_column = np.abs(_correlation(np.column_stack([rows.table, rows.labels]))[-1, :-1])
    r = np.maximum.reduceat(by_column, first_columns(rows.factors))
    if method == "pearson":
        return r
    return r**2 * (len(rows.labels) - 2) / (1 - r**2).clip(1e-12)  # ANOVA's F for two groups


def _symmetrical_uncertainty(rows: TrainingTable, factor: int) -> float:
    """Twice the mutual information of the binned factor and the labels, over their entropies."""

    def entropy(codes: NDArray) -> float:
        shares = np.unique(codes, return_counts=True)[1] / len(codes)
        return float(-(shares * np.log(shares)).sum())

    columns = rows.columns_of(factor)
    classes = Bins.of(rows.factors[factor], columns, ENTROPY_BINS).classes(columns)
    separate = entropy(classes) + entropy(rows.labels)
    joint = entropy(2 * classes + rows.labels)
    return 2 * (separate - joint) / separate


def _correlation_for_vif(rows: TrainingTable) -> tuple[Doubles, Indices]:
    """The correlation of the columns that vary, and the factor of each.

    One-hot columns add up to 1, so each categorical factor's commonest class is left out.
    """
    used = np.ptp(rows.table, axis=0) > 0
    for index, first in enumerate(first_columns(rows.factors)):
        if rows.factors[index].kind == "categorical":
            used[first + rows.columns_of(index).sum(axis=0).argmax()] = False
    return _correlation(rows.table[:, used]), rows.column_factor[used]


def _correlation_between_factors(rows: TrainingTable) -> Doubles:
    matrix, firsts = _correlation(rows.table), first_columns(rows.factors)
    highest, lowest = (
        extreme.reduceat(extreme.reduceat(matrix, firsts, 0), firsts, 1)
        for extreme in (np.maximum, np.minimum)
    )
    return np.where(highest >= -lowest, highest, lowest)
