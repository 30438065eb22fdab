from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ....lsm_plugin.core import choices
from ...framework import parameters as p
from ...framework import shared
from ...framework.base import Algorithm

if TYPE_CHECKING:
    from ...framework.run import Run


class Explain(Algorithm):
    """Shows which factors drive a model, and how, by SHAP values at its samples. A SHAP value is
    how much one factor raises or lowers one prediction. The report has each factor's importance, a
    beeswarm plot, and a dependence plot for each factor. A categorical factor is shown as a whole,
    and also class by class.

    In log-odds the values are exact for all learners but the SVM. In probability they are estimated
    against background samples, which is slower. A random forest's values are always exact, and in
    probability.

    Collinear factors share their importance, so the ranking is checked against that of a model
    refitted without them.
    """

    title = "Explain a model (SHAP)"
    keywords = "shap, importance"

    def declare(self) -> Iterator[Any]:
        yield p.model_file()
        yield shared.stack()
        yield from shared.samples()
        yield p.choice(
            "SCALE",
            "Scale",
            "For trees, log-odds are exact and probabilities an estimate.",
            choices.SHAP_SCALES,
            "logodds",
        )
        yield from p.advanced(
            p.number(
                "ROWS",
                "Samples to explain",
                "0 explains 4,000 samples, or 200 for an SVM.",
                default=0,
                least=0,
                most=200_000,
            ),
            p.number(
                "BACKGROUND",
                "Background samples",
                "The reference for estimated values. 0 uses 200 samples, or 20 for an SVM.",
                default=0,
                least=0,
                most=5000,
            ),
            p.flag("VIF_CHECK", "Check the ranking without collinear factors", "Refits the model."),
            shared.seed(),
        )
        yield from p.report_outputs()
        yield p.text_out("RANKING", "The factors, most important first")
        yield p.number_out("SPEARMAN", "Rank correlation with the model without collinear factors")

    def execute(self, run: Run) -> dict[str, Any]:
        from ....lsm_plugin.explanation.explain import ExplainSettings, explain
        from ....lsm_plugin.reporting.results import Result
        from ....lsm_plugin.sampling.points import Points

        model, stack = run.model_and_stack()
        points = Points.of(run.features("SAMPLES", stack.grid, attributes=True), run.text("LABEL"))
        settings = ExplainSettings(
            scale=run.choice("SCALE"),
            rows=run.integer("ROWS"),
            background=run.integer("BACKGROUND"),
            check_collinearity=run.flag("VIF_CHECK"),
            seed=run.integer("SEED"),
        )
        findings = explain(model, stack, points, settings, run.job)
        run.out.write_findings(Result(findings, model.subject))
        return {
            "RANKING": ",".join(factor.name for factor in findings.factors),
            "SPEARMAN": findings.check and findings.check.spearman,
        }
