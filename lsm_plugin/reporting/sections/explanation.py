"""The section on which factors drive a model, by their SHAP values."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...core.language import tr, tr_noop
from ...explanation.explain import Explanation, FactorEffect
from ..document import Cell, Element, Figure, Heading, Number, Paragraph, Table
from ..figures.maps import MapContext
from ..figures.shap_charts import beeswarm_chart, dependence_chart
from .base import Cite, ResultSection, Stage

SHAP = (
    "Lundberg et al. (2020). From local explanations to global understanding with explainable AI "
    "for trees."
)
MAX_CHARTED_FACTORS = 12


class ExplanationSection(ResultSection):
    """The results of `explain`."""

    title = tr_noop("What drives the model")
    stage = Stage.MODEL
    findings: Explanation

    def is_consistent(self) -> bool:
        return all(len(factor.values) == len(factor.shap) > 0 for factor in self.findings.factors)

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings, factors = self.findings, self.findings.factors
        yield Paragraph(
            tr(
                "A SHAP value is how far one factor moves the prediction at one place. These are "
                "for {rows:,} samples, in {unit} ({method}). A sample's values, added to the base "
                "value of {base:.3f}, give its prediction.",
                rows=findings.rows,
                unit=findings.unit,
                method=findings.method,
                base=findings.base,
            )
        )
        caption = tr("Each factor's importance, and its SHAP values")
        yield Figure(caption, partial(beeswarm_chart, factors, findings.unit))
        yield self._importance_table()
        yield Heading(tr("How each factor acts"))
        charted = factors[:MAX_CHARTED_FACTORS]
        for start in range(0, len(charted), 2):
            draw = partial(dependence_chart, charted[start : start + 2], findings.unit)
            yield Figure(tr("SHAP value against the factor's value"), draw)
        yield from (_class_table(factor) for factor in factors if factor.classes)

    def _importance_table(self) -> Table:
        factors = self.findings.factors
        header = [tr("Factor"), tr("Mean |SHAP|")]
        rows: list[list[Cell]] = [
            [factor.name, Number(factor.importance, ".3f")] for factor in factors
        ]
        if check := self.findings.check:
            header.append(tr("Without collinear factors"))
            for row, factor in zip(rows, factors, strict=True):
                row.append(Number(check.importances.get(factor.name), ".3f"))
        return Table(tr("The importance of each factor"), header, rows)

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "The model was explained by the SHAP values ({method}) of {rows:,} samples "
                "{cited}.",
                method=self.findings.method,
                rows=self.findings.rows,
                cited=cite(SHAP),
            )
        )


def _class_table(factor: FactorEffect) -> Table:
    return Table(
        tr("The effect of each class of '{factor}'", factor=factor.name),
        (factor.name, tr("Samples"), tr("Mean SHAP in the class"), tr("Mean |SHAP| of its column")),
        [
            (
                effect.label,
                Number(effect.rows),
                Number(effect.mean if effect.rows else None, "+.3f"),
                Number(effect.importance, ".3f"),
            )
            for effect in sorted(factor.classes, key=lambda effect: effect.mean, reverse=True)
        ],
    )
