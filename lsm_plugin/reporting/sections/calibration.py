"""The section on the threshold of change that best separates landslides from other ground."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.language import tr, tr_noop
from ...validation.calibrate import Calibration
from ..document import Element, Figure, Number, Paragraph, Table
from ..figures.drawing import BLUE, GREY, ORANGE, Chart, label_as_percent, new_chart, plot_curve
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage


class CalibrationSection(ResultSection):
    """The results of `calibrate`."""

    title = tr_noop("Calibration of the threshold")
    stage = Stage.FOOTPRINT
    findings: Calibration

    def is_consistent(self) -> bool:
        findings = self.findings
        return (
            len(findings.inside.shares) == len(findings.outside.shares) == len(findings.edges) - 1
        )

    def elements(self, maps: MapContext) -> Iterator[Element]:
        yield Figure(tr("Change inside and outside the landslides, and the ROC curve"), self._chart)
        yield self._rate_table()
        note = tr(
            "The test blocks alone would have chosen {swapped_threshold:.3g}. Youden's threshold "
            "weighs misses and false alarms alike. Landslides are rare, so a stricter one gives a "
            "purer footprint.",
            swapped_threshold=self.findings.swapped_threshold,
        )
        yield Paragraph(note, "note")
        yield self._change_table()

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "Youden's threshold of change, {threshold:.3g}, was fitted on half of the "
                "{block_metres:,.0f} m blocks and tested on the others.",
                threshold=self.findings.threshold,
                block_metres=self.findings.block_metres,
            )
        )

    def _rate_table(self) -> Table:
        header = (
            *("", tr("Threshold"), tr("Landslide cells found")),
            *(tr("Other ground marked"), tr("Youden's J"), tr("Precision")),
        )
        rows = [
            (
                label,
                Number(rates.threshold, ".3g"),
                Number(rates.recall, ".1%"),
                Number(rates.false_alarms, ".1%"),
                Number(rates.youden, ".3f"),
                Number(rates.precision, ".1%"),
            )
            for label, rates in (
                (tr("Fitting blocks"), self.findings.fitted),
                (tr("Test blocks"), self.findings.tested),
                (tr("Test blocks, at the default"), self.findings.usual),
            )
        ]
        return Table(tr("How well the threshold finds the landslides"), header, rows)

    def _change_table(self) -> Table:
        quartiles = (tr("Lower quartile"), tr("Median"), tr("Upper quartile"))
        return Table(
            tr("Change inside and outside the landslides"),
            (tr("Change"), tr("Cells"), tr("Mean"), *quartiles),
            [
                (
                    label,
                    Number(change.cells),
                    *(Number(value, ".3f") for value in (change.mean, *change.quartiles)),
                )
                for label, change in (
                    (tr("Landslides"), self.findings.inside),
                    (tr("Other ground"), self.findings.outside),
                )
            ],
        )

    def _chart(self) -> Chart:
        findings = self.findings
        chart, (histogram, roc) = new_chart(2, height=3.6)
        for change, label, colour in (
            (findings.outside, tr("Other ground"), GREY),
            (findings.inside, tr("Landslides"), ORANGE),
        ):
            histogram.stairs(
                change.shares, findings.edges, fill=True, alpha=0.6, color=colour, label=label
            )
        histogram.axvline(findings.threshold, color=BLUE, label=tr("Youden's threshold"))
        histogram.axvline(
            findings.usual.threshold, color="black", linestyle=":", label=tr("The default")
        )
        label_as_percent(histogram.yaxis)
        histogram.set(xlabel=tr("Change"), ylabel=tr("Share of the cells"))
        histogram.legend(frameon=False, fontsize="small")
        plot_curve(
            roc,
            findings.roc,
            title=tr("ROC curve on the test blocks"),
            xlabel=tr("Other ground marked"),
            ylabel=tr("Landslide cells found"),
        )
        roc.plot(findings.tested.false_alarms, findings.tested.recall, "o", color=BLUE)
        return chart
