"""Which factors drive a model, and how, by the SHAP values of its samples.

A SHAP value is one factor's contribution to one prediction (Lundberg et al. 2020). Results files
store the fields of the findings by name.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

from ..core.arrays import Doubles, Indices
from ..core.executor import parallel_map
from ..core.job import Job
from ..core.language import tr
from ..learning.exact_shap import ExactShap, exact_shap
from ..learning.factors import Encoder, Factor
from ..learning.fitting import has_column_constraints
from ..learning.learner import Predictor, learner_named, susceptibility
from ..learning.model import Model
from ..learning.monotone import constrained_like
from ..learning.selection import kept_factors
from ..learning.training_table import TrainingTable, rows_for_model
from ..raster.source import Source, Values
from ..sampling.points import Points

DEFAULT_ROWS, DEFAULT_BACKGROUND = 4000, 200
SLOW_ROWS, SLOW_BACKGROUND = 200, 20  # an SVM's prediction costs a hundred of XGBoost's
PERMUTED_AT_ONCE = 50  # rows between steps of the progress bar
PLOTTED_ROWS = 1000
LEADING_FACTORS = 3  # that the verdict names
COMPARED_FACTORS = 8  # at the top of two rankings
STABLE_RANKING = 0.8  # the least Spearman correlation at which a ranking holds


@dataclass(frozen=True, kw_only=True)
class ExplainSettings:
    """The user's choices for `explain`."""

    scale: str = "logodds"
    """'logodds' or 'probability'. A model without log-odds is always explained in probability."""
    rows: int = 0
    """The number of samples to explain; 0 chooses it."""
    background: int = 0
    """The number of samples that estimated values are measured against; 0 chooses it."""
    check_collinearity: bool = True
    """Whether to compare the ranking with that of a refit without collinear factors."""
    seed: int


@dataclass(frozen=True)
class ClassEffect:
    """The effect of one class of a categorical factor."""

    label: str
    rows: int
    """The number of explained samples in this class."""
    mean: float
    """The factor's mean SHAP value in this class."""
    importance: float
    """The mean absolute SHAP value of the class's own column."""


@dataclass(frozen=True)
class FactorEffect:
    """The effect of one factor, with the points of its dependence plot."""

    name: str
    kind: str
    unit: str
    importance: float
    """The mean absolute SHAP value, after summing the factor's columns."""
    classes: list[ClassEffect]
    """Empty unless the factor is categorical."""
    values: list[float]
    """The factor at some of the samples: its value, its direction in degrees, or its index in
    `classes`. -1 is flat ground, or a class that training never met."""
    shap: list[float]
    """The SHAP value at the same samples."""


@dataclass(frozen=True)
class CollinearityCheck:
    """How the ranking compares with that of a model refitted without the collinear factors."""

    dropped: list[str]
    """The factors that the refit does without."""
    spearman: float | None
    """The rank correlation of the other factors' importances; None if they do not vary."""
    top: int
    overlap: int
    """How many factors are among the first `top` of both rankings."""
    importances: dict[str, float]
    """Those of the refit, largest first."""


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The findings of `explain`."""

    result_kind: ClassVar[str] = "explanation"

    verdict: str
    unit: str
    """The unit of the SHAP values, translated."""
    method: str
    """Whether they are exact or estimated, in words."""
    rows: int
    """The number of samples explained."""
    base: float
    """With a sample's SHAP values, this adds up to its prediction."""
    factors: list[FactorEffect]
    """Most important first."""
    check: CollinearityCheck | None


class _ShapValues(NamedTuple):
    values: Values
    """Columns x explained rows."""
    base: float


@dataclass(frozen=True, kw_only=True)
class _Explainer:
    """Computes the SHAP values of a model, or of a refit of it, always at the same rows."""

    model: Model
    explained: Indices
    background: Indices
    in_probability: bool
    seed: int

    @classmethod
    def of(cls, model: Model, rows: TrainingTable, settings: ExplainSettings) -> _Explainer:
        is_slow = model.entry.slow_predictions
        row_count = settings.rows or (SLOW_ROWS if is_slow else DEFAULT_ROWS)
        background_count = settings.background or (
            SLOW_BACKGROUND if is_slow else DEFAULT_BACKGROUND
        )
        first_draw = rows.draw_numbers.min(initial=rows.draws.max())
        candidates = np.flatnonzero(rows.draws <= first_draw)
        rng = np.random.default_rng(settings.seed)
        return cls(
            model=model,
            explained=np.sort(rng.permutation(candidates)[:row_count]),
            background=rng.permutation(candidates)[:background_count],
            in_probability=settings.scale == "probability" or not model.predictor.log_odds,
            seed=settings.seed,
        )

    @property
    def is_exact(self) -> bool:
        """Exact values exist only on the scale of the predictor's own margins."""
        on_own_scale = self.in_probability != self.model.predictor.log_odds
        return on_own_scale and bool(self.model.entry.exact_shap)

    def shap_values(
        self, rows: TrainingTable, job: Job, refit: Predictor | None = None
    ) -> _ShapValues:
        """Explain the model, or else a `refit` of it to these rows."""
        predictor, table = refit or self.model.predictor, rows.table[self.explained]
        if not self.is_exact:
            return self._estimate(predictor, table, rows.table[self.background], job)
        method = exact_shap(
            self.model.entry,
            predictor,
            groups=np.arange(table.shape[1]),
            read_table=lambda: rows.table if refit else self.model.training.table,
        )
        return _compute_exactly(method, table, job)

    def _estimate(
        self, predictor: Predictor, table: Values, background: Values, job: Job
    ) -> _ShapValues:
        import shap  # seconds to import, and exact values do without it

        def predict(rows: NDArray) -> Doubles:
            job.check_cancelled()
            columns = np.ascontiguousarray(rows.T, np.float32)
            if self.in_probability:
                return susceptibility(predictor, columns).astype(np.float64)
            return predictor.margins(columns).astype(np.float64)

        masker = shap.maskers.Independent(
            background.astype(np.float64), max_samples=len(background)
        )
        explainer = shap.PermutationExplainer(predict, masker, seed=self.seed)
        # One order and its reverse for each row: exact for pairs of factors, and it adds up.
        evaluations = 2 * table.shape[1] + 1
        batches = []
        for first in range(0, len(table), PERMUTED_AT_ONCE):
            job.progress(first / len(table))
            batch = table[first : first + PERMUTED_AT_ONCE].astype(np.float64)
            batches.append(explainer(batch, max_evals=evaluations, silent=True))
        values = np.vstack([batch.values for batch in batches]).T
        return _ShapValues(values, float(batches[0].base_values[0]))


def explain(
    model: Model, stack: Source, points: Points, settings: ExplainSettings, job: Job
) -> Explanation:
    """Rank a model's factors by their mean absolute SHAP value at a sample of the points.

    The values are exact where the learner offers that on the chosen scale. Otherwise they are
    estimated by permutation, against background samples.
    """
    rows = rows_for_model(Encoder.of(model.factors, stack), points, job.quiet)
    explainer = _Explainer.of(model, rows, settings)
    explaining, checking = job.split(1, int(settings.check_collinearity))
    shap = explainer.shap_values(rows, explaining)
    effects = _ranked_effects(rows[explainer.explained], shap.values)
    check = None
    if settings.check_collinearity and _can_be_refitted(model, job):
        check = _check_collinearity(explainer, rows, effects, checking)
    unit = tr("probability") if explainer.in_probability else tr("log-odds")
    estimated = tr("permutation, against {count} background rows", count=len(explainer.background))
    return Explanation(
        verdict=_verdict(effects, unit, check),
        unit=unit,
        method=tr("exact") if explainer.is_exact else estimated,
        rows=len(explainer.explained),
        base=shap.base,
        factors=effects,
        check=check,
    )


def _compute_exactly(method: ExactShap, table: Values, job: Job) -> _ShapValues:
    chunks = np.split(table, range(method.chunk_size, len(table), method.chunk_size))
    values = parallel_map(lambda chunk: method.values(chunk.T), chunks, job)
    return _ShapValues(np.hstack(list(values)), method.base)


def _ranked_effects(rows: TrainingTable, shap: Values) -> list[FactorEffect]:
    effects = [
        _factor_effect(factor, rows.columns_of(index), shap[rows.column_factor == index])
        for index, factor in enumerate(rows.factors)
    ]
    return sorted(effects, key=lambda effect: -effect.importance)


def _factor_effect(factor: Factor, columns: Values, column_shap: Values) -> FactorEffect:
    """`columns` is rows x the factor's columns, and `column_shap` the other way round."""
    shap = column_shap.sum(axis=0)
    values, classes = columns[:, 0], []
    if factor.kind == "circular":
        values = np.where(columns.any(axis=1), np.degrees(np.arctan2(*columns.T)) % 360, -1)
    elif factor.kind == "categorical":
        values = np.where(columns.any(axis=1), columns.argmax(axis=1), -1)
        classes = [
            ClassEffect(
                label=label,
                rows=int(in_class.sum()),
                mean=float(shap[in_class > 0].sum() / max(1, in_class.sum())),
                importance=float(np.abs(class_shap).mean()),
            )
            for label, in_class, class_shap in zip(
                factor.categories, columns.T, column_shap, strict=True
            )
        ]
    plotted = np.unique(np.linspace(0, len(values) - 1, PLOTTED_ROWS).astype(int))
    return FactorEffect(
        name=factor.name,
        kind=factor.kind,
        unit=factor.unit,
        importance=float(np.abs(shap).mean()),
        classes=classes,
        values=values[plotted].tolist(),
        shap=shap[plotted].tolist(),
    )


def _can_be_refitted(model: Model, job: Job) -> bool:
    if not model.has_training:
        job.warn("The ranking is not checked, since the model was not trained on samples.")
        return False
    if has_column_constraints(model.hyperparameters):
        job.warn("The ranking is not checked, since the model's constraints need all its columns.")
        return False
    return True


def _check_collinearity(
    explainer: _Explainer, rows: TrainingTable, effects: list[FactorEffect], job: Job
) -> CollinearityCheck:
    model, pruned = explainer.model, rows.with_factors(kept_factors(rows, "vif"))
    if len(pruned.factors) == len(rows.factors):
        return _compare_rankings(effects, effects)
    draws = constrained_like(model, pruned).by_draw()
    refit = learner_named(model.learner).fit(draws, model.hyperparameters, explainer.seed, job)
    shap = explainer.shap_values(pruned, job, refit.predictor)
    return _compare_rankings(effects, _ranked_effects(pruned[explainer.explained], shap.values))


def _compare_rankings(full: list[FactorEffect], pruned: list[FactorEffect]) -> CollinearityCheck:
    after = {effect.name: effect.importance for effect in pruned}
    pairs = np.array(
        [(effect.importance, after[effect.name]) for effect in full if effect.name in after]
    )
    top = min(COMPARED_FACTORS, len(after))
    return CollinearityCheck(
        dropped=[effect.name for effect in full if effect.name not in after],
        spearman=float(spearmanr(*pairs.T)[0]) if np.ptp(pairs, axis=0).all() else None,
        top=top,
        overlap=len({effect.name for effect in full[:top]} & set(list(after)[:top])),
        importances=after,
    )


def _verdict(effects: list[FactorEffect], unit: str, check: CollinearityCheck | None) -> str:
    leaders = effects[:LEADING_FACTORS]
    ranking = tr(
        "The model leans most on {factors}, by mean absolute SHAP value in {unit}.",
        factors=", ".join(f"{effect.name} ({effect.importance:.3g})" for effect in leaders),
        unit=unit,
    )
    on_check = _on_collinearity(check, leaders) if check else []
    caveat = tr("SHAP describes the model, not the causes of landslides.")
    return " ".join([ranking, *on_check, caveat])


def _on_collinearity(check: CollinearityCheck, leaders: list[FactorEffect]) -> list[str]:
    if not check.dropped:
        return [tr("No factor is collinear enough to blur that ranking.")]
    sentences = []
    if check.spearman is not None:
        holds = check.spearman >= STABLE_RANKING
        sentences.append(
            tr(
                "When the model is refitted without the collinear {factors}, the ranking "
                "{outcome}: the two rankings have a Spearman correlation of {spearman:.2f}, and "
                "share {overlap} of their top {top} factors.",
                factors=", ".join(check.dropped),
                outcome=tr("holds") if holds else tr("changes, so do not lean on it"),
                spearman=check.spearman,
                overlap=check.overlap,
                top=check.top,
            )
        )
    if dropped_leaders := [effect.name for effect in leaders if effect.name in check.dropped]:
        sentences.append(
            tr(
                "That check does not cover {factors}, whose importance cannot be separated from "
                "that of the factors that it is collinear with.",
                factors=", ".join(dropped_leaders),
            )
        )
    return sentences
