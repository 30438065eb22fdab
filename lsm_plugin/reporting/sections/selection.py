"""The section on how the factors were ranked, and which were dropped."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...core.language import tr, tr_noop
from ...core.subject import Subject
from ...learning.selection import Selection
from ..document import Element, Figure, Heading, Number, Paragraph, Table
from ..figures.drawing import BLUE, GREY, MAX_ROWS, Chart, label_rows, new_chart, shorten
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage

SOUTHERN_POLAND_STUDY = (
    "The Impact of Feature Selection on XGBoost Performance in Landslide Susceptibility Mapping "
    "Using an Extended Set of Features: A Case Study from Southern Poland."
)
SCORE_FORMATS = {"pearson": ".3f", "anova": ",.1f", "su": ".4f", "vif": ".3g"}
CHARTED_METHODS = {
    "pearson": tr_noop("Pearson"),
    "anova": tr_noop("ANOVA"),
    "su": tr_noop("Symmetrical uncertainty"),
}


class SelectionSection(ResultSection):
    """The results of `select`."""

    title = tr_noop("Factor selection")
    stage = Stage.SAMPLES
    findings: Selection

    def is_consistent(self) -> bool:
        findings = self.findings
        size = len(findings.names)
        return [len(row) for row in findings.correlation] == [size] * size and all(
            factor.scores.keys() >= SCORE_FORMATS.keys()
            and factor.normalised.keys() >= CHARTED_METHODS.keys()
            for factor in findings.factors
        )

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield Figure(tr("Each factor's score by the three methods"), self._ranking_chart)
        yield Table(
            tr("The scores of each factor"),
            (tr("Factor"), "|r|", "F", tr("Symmetrical uncertainty"), tr("VIF"), tr("Dropped by")),
            [
                (
                    factor.name,
                    *(Number(factor.scores[key], form) for key, form in SCORE_FORMATS.items()),
                    ", ".join(factor.dropped_by),
                )
                for factor in self.findings.factors
            ],
        )
        yield Paragraph(
            tr(
                "Pearson's |r|, ANOVA's F and symmetrical uncertainty each score one factor at a "
                "time, and drop the lowest of six Jenks groups of scores. The first two see only "
                "straight-line relations, and score a factor of several columns by its best one. "
                "The variance inflation factor (VIF) is computed with all factors present."
            ),
            "note",
        )
        yield Heading(tr("Correlation between factors"))
        yield Figure(tr("The correlation matrix"), self._correlation_chart)

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "Factors were ranked by the method '{method}', and {count} were kept {cited}.",
                method=self.findings.method,
                count=len(self.findings.kept),
                cited=cite(SOUTHERN_POLAND_STUDY),
            )
        )

    def difference_from(self, subject: Subject) -> str:
        kept_other_factors = (
            subject.model is not None
            and subject.factors is not None
            and set(subject.factors) != set(self.findings.kept)
        )
        return super().difference_from(subject) or ("model" if kept_other_factors else "")

    def _ranking_chart(self) -> Chart:
        factors = self.findings.factors
        chart, panels = new_chart(len(CHARTED_METHODS), height=0.25 * len(factors) + 1.2)
        for axes, (method, title) in zip(panels, CHARTED_METHODS.items(), strict=True):
            scores = [factor.normalised[method] for factor in factors]
            colours = [GREY if method in factor.dropped_by else BLUE for factor in factors]
            axes.barh(range(len(factors)), scores, color=colours)
            label_rows(axes, [factor.name if axes is panels[0] else "" for factor in factors])
            axes.set_title(tr(title), fontsize="medium")
        chart.supxlabel(tr("Share of the best factor's score; grey is dropped"), fontsize="medium")
        return chart

    def _correlation_chart(self) -> Chart:
        names, matrix = self.findings.names, np.array(self.findings.correlation)
        chart, (axes,) = new_chart(1, height=min(7.5, 0.4 * len(names) + 2.5))
        image = axes.imshow(matrix, cmap="RdBu_r", vmin=-1, vmax=1)
        chart.colorbar(image, label="Pearson's r", shrink=0.7)
        label_rows(axes, names)
        labels = [shorten(name) for name in names]
        axes.set_xticks(range(len(names)), labels, rotation=50, ha="right", rotation_mode="anchor")
        if len(names) <= MAX_ROWS:  # with more, the numbers do not fit
            for (row, column), r in np.ndenumerate(matrix):
                colour = "white" if abs(r) > 0.6 else "black"
                axes.text(
                    column, row, f"{r:.2f}", ha="center", va="center", fontsize=7, color=colour
                )
        return chart
