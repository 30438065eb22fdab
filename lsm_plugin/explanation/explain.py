"""What drives a model, by SHAP at its samples."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

from ..core.executor import in_order
from ..core.job import Job
from ..core.language import tr
from ..learning.factors import Encoder, Factor
from ..learning.fitting import counts_columns, learner_named
from ..learning.learner import Predictor, susceptibility
from ..learning.model import Model
from ..learning.monotone import as_trained
from ..learning.selection import kept_factors
from ..learning.training_table import TrainingTable, model_rows
from ..raster.source import Source, Values
from ..sampling.points import Points
from .shap_map import ExactShap

ROWS, BACKGROUND = 4000, 200
SVM_ROWS, SVM_BACKGROUND = 200, 20  # each of its predictions costs a hundred of XGBoost's
PLOTTED = 1000
TOP = 8


@dataclass(frozen=True, kw_only=True)
class ExplainSettings:
    scale: str = "logodds"
    rows: int = 0
    background: int = 0
    """With `rows`: 0 is as in the paper, or fewer for an SVM."""
    check: bool = True
    seed: int


@dataclass(frozen=True)
class ClassEffect:
    label: str
    rows: int
    mean: float
    """The factor's mean SHAP value in this class."""
    importance: float
    """The mean absolute SHAP value of the class's own column."""


@dataclass(frozen=True)
class FactorEffect:
    name: str
    kind: str
    unit: str
    importance: float
    """The mean absolute SHAP value, after summing the factor's columns."""
    classes: list[ClassEffect]
    values: list[float]
    """At some of the rows: the amount, the direction, or the class's place in `classes`."""
    shap: list[float]


@dataclass(frozen=True)
class PrunedCheck:
    dropped: list[str]
    spearman: float | None
    top: int
    overlap: int
    importances: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Explanation:
    result_kind: ClassVar[str] = "explanation"

    verdict: str
    unit: str
    method: str
    rows: int
    base: float
    factors: list[FactorEffect]
    """Most important first."""
    check: PrunedCheck | None


def explain(
    model: Model, stack: Source, points: Points, settings: ExplainSettings, job: Job
) -> Explanation:
    rows = model_rows(Encoder.of(model.factors, stack), points, job.part(0, 0.05))
    slow = model.learner == "svm"
    rng = np.random.default_rng(settings.seed)
    one_draw = np.flatnonzero(
        rows.draws <= rows.draws[rows.draws > 0].min(initial=rows.draws.max())
    )
    explained = np.sort(rng.permutation(one_draw)[: settings.rows or (SVM_ROWS if slow else ROWS)])
    background = rng.permutation(one_draw)[
        : settings.background or (SVM_BACKGROUND if slow else BACKGROUND)
    ]
    in_probability = settings.scale == "probability" or not model.predictor.log_odds

    def shap_of(
        predictor: Predictor, rows: TrainingTable, training: Values, job: Job
    ) -> tuple[Values, float, str]:
        table = rows.table[explained]
        if in_probability != predictor.log_odds and (
            exact := ExactShap.of(predictor, training, np.arange(table.shape[1]))
        ):
            parts = np.split(table, range(exact.chunk, len(table), exact.chunk))
            return (
                np.hstack(list(in_order(lambda part: exact.values(part.T), parts, job))),
                exact.base,
                tr("exact"),
            )
        found = _by_permutation(
            predictor, table, rows.table[background], in_probability, settings.seed, job
        )
        return *found, tr("permutation, against {count} background rows", count=len(background))

    shap, base, method = shap_of(
        model.predictor, rows, model.training["table"], job.part(0.05, 0.5)
    )
    effects = _effects(rows[explained], shap)
    check = None
    if settings.check and counts_columns(model.record["hyperparameters"]):
        job.warn("The ranking is not checked, since the model's constraints need all its columns.")
    elif settings.check:
        pruned, again = rows.keeping(kept_factors(rows, "vif")), effects
        if len(pruned.factors) < len(rows.factors):
            fit = learner_named(model.learner).fit(
                as_trained(pruned, model).by_draw(),
                model.record["hyperparameters"],
                settings.seed,
                job,
            )
            again = _effects(
                pruned[explained], shap_of(fit.predictor, pruned, pruned.table, job.part(0.6, 1))[0]
            )
        check = _compare(effects, again)
    unit = tr("probability") if in_probability else tr("log-odds")
    return Explanation(
        verdict=_verdict(effects, unit, check),
        unit=unit,
        method=method,
        rows=len(explained),
        base=base,
        factors=effects,
        check=check,
    )


def _by_permutation(
    predictor: Predictor,
    table: Values,
    background: Values,
    in_probability: bool,
    seed: int,
    job: Job,
) -> tuple[Values, float]:
    import shap  # seconds to import, and the exact ways do without it

    def output(rows: NDArray) -> NDArray[np.float64]:
        job.check_cancelled()
        columns = np.ascontiguousarray(rows.T, np.float32)
        return (
            susceptibility(predictor, columns) if in_probability else predictor.margins(columns)
        ).astype(np.float64)

    masker = shap.maskers.Independent(background.astype(np.float64), max_samples=len(background))
    explainer, parts = shap.PermutationExplainer(output, masker, seed=seed), []
    for first in range(0, len(table), 50):
        job.progress(first / len(table))
        # One order and its reverse for each row: exact for pairs of factors, and it adds up.
        parts.append(
            explainer(
                table[first : first + 50].astype(np.float64),
                max_evals=2 * table.shape[1] + 1,
                silent=True,
            )
        )
    return np.vstack([part.values for part in parts]).T, float(parts[0].base_values[0])


def _effects(rows: TrainingTable, shap: Values) -> list[FactorEffect]:
    effects = [
        _effect(factor, rows.table[:, rows.owners == i], shap[rows.owners == i])
        for i, factor in enumerate(rows.factors)
    ]
    return sorted(effects, key=lambda effect: -effect.importance)


def _effect(factor: Factor, columns: Values, shap: Values) -> FactorEffect:
    summed, values, classes = shap.sum(axis=0), columns[:, 0], []
    if factor.kind == "circular":
        values = np.where(columns.any(axis=1), np.degrees(np.arctan2(*columns.T)) % 360, -1)
    elif factor.kind == "categorical":
        values = np.where(columns.any(axis=1), columns.argmax(axis=1), -1)
        classes = [
            ClassEffect(
                label,
                int(own.sum()),
                float(summed[own > 0].sum() / max(1, own.sum())),
                float(np.abs(part).mean()),
            )
            for label, own, part in zip(factor.categories, columns.T, shap, strict=True)
        ]
    shown = np.unique(np.linspace(0, len(values) - 1, PLOTTED).astype(int))
    return FactorEffect(
        factor.name,
        factor.kind,
        factor.unit,
        float(np.abs(summed).mean()),
        classes,
        values[shown].tolist(),
        summed[shown].tolist(),
    )


def _compare(whole: list[FactorEffect], pruned: list[FactorEffect]) -> PrunedCheck:
    after = {effect.name: effect.importance for effect in pruned}
    pairs = np.array(
        [(effect.importance, after[effect.name]) for effect in whole if effect.name in after]
    )
    top = min(TOP, len(after))
    return PrunedCheck(
        dropped=[effect.name for effect in whole if effect.name not in after],
        spearman=float(spearmanr(*pairs.T)[0]) if np.ptp(pairs, axis=0).all() else None,
        top=top,
        overlap=len({effect.name for effect in whole[:top]} & set(list(after)[:top])),
        importances=after,
    )


def _verdict(effects: list[FactorEffect], unit: str, check: PrunedCheck | None) -> str:
    leaders = ", ".join(f"{effect.name} ({effect.importance:.3g})" for effect in effects[:3])
    text = [
        tr(
            "The model leans most on {factors}, by mean absolute SHAP value in {unit}.",
            factors=leaders,
            unit=unit,
        )
    ]
    if check and not check.dropped:
        text.append(tr("No factor is collinear enough to blur that ranking."))
    elif check and check.spearman is not None:
        text.append(
            tr(
                "Refitted without the collinear {factors}, the ranking {outcome}: Spearman "
                "{spearman:.2f}, and {overlap} of the top {top} stay.",
                factors=", ".join(check.dropped),
                outcome=tr("holds")
                if check.spearman >= 0.8
                else tr("changes, so do not lean on it"),
                **vars(check),
            )
        )
    if check and (blurred := [each.name for each in effects[:3] if each.name in check.dropped]):
        text.append(
            tr(
                "That check is of the other factors: the credit of {factors} cannot be told from "
                "that of its collinear partners.",
                factors=", ".join(blurred),
            )
        )
    return " ".join([*text, tr("SHAP describes the model, not the causes of landslides.")])
