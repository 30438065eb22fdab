"""The section on which ground is like that which the model was trained on."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...mapping.applicability import Applicability
from ..document import Element, Figure, Number, Paragraph, Table
from ..figures.drawing import BLUE, GREY, ORANGE, Chart, label_as_percent, new_chart
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage

MEYER_PEBESMA = (
    "Meyer and Pebesma (2021). Predicting into unknown space? Estimating the area of applicability "
    "of spatial prediction models."
)
SMALLEST_LISTED_SHARE = 0.01


class ApplicabilitySection(ResultSection):
    """The results of `applicability`."""

    title = tr_noop("Area of applicability")
    stage = Stage.USE
    findings: Applicability

    def is_consistent(self) -> bool:
        findings = self.findings
        return len(findings.training_shares) == len(findings.map_shares) == len(findings.edges) - 1

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield from maps.raster_figure(self.files.get("MASK"), tr("The area of applicability"))
        yield Figure(tr("The dissimilarity of the map's cells and of the test points"), self._chart)
        if self.findings.beyond:
            yield Table(
                tr("The factors that put ground outside the area of applicability"),
                (tr("Factor beyond its training range"), tr("Share of the area that is outside")),
                [
                    (factor, Number(share, ".0%"))
                    for factor, share in self.findings.beyond.items()
                    if share >= SMALLEST_LISTED_SHARE
                ],
            )
        note = tr(
            "A dissimilarity of 1 is the mean distance between two training points. The threshold "
            "is {threshold:.3f}.",
            threshold=self.findings.threshold,
        )
        yield Paragraph(note, "note")

    def limits(self) -> Iterator[str]:
        yield self.findings.verdict

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "The area of applicability holds the cells with a dissimilarity index up to "
                "{threshold:.3f} {cited}.",
                threshold=self.findings.threshold,
                cited=cite(MEYER_PEBESMA),
            )
        )

    def _chart(self) -> Chart:
        findings = self.findings
        chart, (axes,) = new_chart(1, height=2.8)
        for heights, label, colour in (
            (findings.training_shares, tr("Test points in cross-validation"), GREY),
            (findings.map_shares, tr("Cells of the map"), BLUE),
        ):
            axes.stairs(heights, findings.edges, fill=True, alpha=0.6, color=colour, label=label)
        axes.axvline(findings.threshold, color=ORANGE, label=tr("Threshold"))
        label_as_percent(axes.yaxis)
        axes.set_xlabel(tr("Dissimilarity; the last bar holds all above it"))
        axes.legend(frameon=False)
        return chart
