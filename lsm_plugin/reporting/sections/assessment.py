"""The section on a map's test against an inventory, cell by cell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...core.language import tr, tr_noop
from ...validation.assess import Assessment
from ..document import Cell, Element, Figure, Heading, Number, Paragraph, Table
from ..figures.drawing import Chart, new_chart, plot_curve
from ..figures.maps import MapContext
from ..standing import ClassTest
from .base import Cite, ResultSection, Stage
from .cells import class_labels, left_out_table, measure_name, one_for_each_class, shares
from .lifts import INDEPENDENCE, class_test_of, is_test_consistent

# The rows of the confusion matrix are the classes, and its columns what happened.
CONFUSION_KEYS = (("true_positive", "false_positive"), ("false_negative", "true_negative"))


class AssessmentSection(ResultSection):
    """The results of `assess`. Those of release 0.1.0 have no `test`."""

    title = tr_noop("Test against an inventory")
    stage = Stage.TESTS
    tests_map = True
    findings: Assessment

    def is_consistent(self) -> bool:
        findings = self.findings
        return (
            one_for_each_class(findings.cells_by_class, findings.landslide_cells_by_class)
            and all(key in findings.confusion for row in CONFUSION_KEYS for key in row)
            and (not findings.test or is_test_consistent(findings.test))
        )

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings = self.findings
        yield Paragraph(
            tr(
                "{count:,} landslides of '{inventory}' are assessed. The area under the ROC curve "
                "is {roc:.3f}, and under the rate curve {rate:.3f}.",
                count=findings.landslides,
                inventory=findings.inventory,
                roc=findings.roc.area,
                rate=findings.rate.area,
            )
        )
        yield Figure(tr("ROC and rate curves"), self._curves_chart)
        yield self._class_table()
        yield Heading(tr("With High + Very high as positive"))
        yield self._confusion_table()
        yield Table(
            tr("Measures of accuracy"),
            [measure_name(key) for key in findings.measures],
            [[Number(score, ".3f") for score in findings.measures.values()]],
        )
        yield Paragraph(
            tr(
                "Every cell counts here, and few are landslides, so precision, F1 and kappa are "
                "far lower than on balanced samples."
            ),
            "note",
        )
        yield from left_out_table(findings.dropped)

    def class_tests(self) -> list[ClassTest]:
        test = self.findings.test
        return [class_test_of(test, self.findings.basis)] if test else []

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        test = self.findings.test
        independence = INDEPENDENCE[test.training_landslides if test else ""]
        yield f"{self.findings.verdict} {tr(independence)}"

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "The map was compared, cell by cell, with {landslides:,} landslides of "
                "'{inventory}'.",
                landslides=self.findings.landslides,
                inventory=self.findings.inventory,
            )
        )

    def _class_table(self) -> Table:
        columns: dict[str, Sequence[Cell]] = {
            tr("Class"): class_labels(),
            tr("Cells"): list(map(Number, self.findings.cells_by_class)),
            tr("Share of ground"): shares(self.findings.cells_by_class),
            tr("Landslide cells"): list(map(Number, self.findings.landslide_cells_by_class)),
            tr("Share of landslide cells"): shares(self.findings.landslide_cells_by_class),
        }
        rows = list(zip(*columns.values(), strict=True))
        return Table(tr("The ground and the landslides in each class"), list(columns), rows)

    def _confusion_table(self) -> Table:
        labels = (tr("High + Very high"), tr("Lower classes"))
        return Table(
            tr("Confusion matrix"),
            (tr("Cells"), tr("Landslides"), tr("Other ground")),
            [
                (label, *(Number(self.findings.confusion[key]) for key in keys))
                for label, keys in zip(labels, CONFUSION_KEYS, strict=True)
            ],
        )

    def _curves_chart(self) -> Chart:
        chart, (roc, rate) = new_chart(2, height=3.8)
        plot_curve(
            roc,
            self.findings.roc,
            title=tr("ROC curve"),
            xlabel=tr("Stable cells flagged"),
            ylabel=tr("Landslide cells flagged"),
        )
        plot_curve(
            rate,
            self.findings.rate,
            title=tr("Rate curve"),
            xlabel=tr("Ground, most susceptible first"),
            ylabel=tr("Landslide cells"),
        )
        return chart
