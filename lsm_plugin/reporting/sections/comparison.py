"""The section that compares learners, samples and sets of factors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.language import tr, tr_noop
from ...workflows.comparison import Comparison, ComparisonRun, Contrast
from ..document import Cell, Element, Figure, Heading, Number, Paragraph, Table
from ..figures.comparison_charts import contrast_chart, critical_difference_chart
from ..figures.maps import MapContext
from .base import Cite, ResultSection, Stage
from .cells import mean_and_deviation

DEMSAR = "Demšar (2006). Statistical Comparisons of Classifiers over Multiple Data Sets."
MEASURES = ("auc", "f1", "kappa")


class ComparisonSection(ResultSection):
    """The results of `compare`."""

    title = tr_noop("Model study")
    stage = Stage.MODEL
    findings: Comparison

    def is_consistent(self) -> bool:
        runs = self.findings.trials
        has_scores = all(
            key in run.spatial and key in run.random for run in runs for key in MEASURES
        )
        return has_scores and all(
            len(contrast.levels) == len(contrast.trials) > 0
            and all(0 <= index < len(runs) for index in contrast.trials)
            for contrast in self.findings.contrasts
        )

    def elements(self, maps: MapContext) -> Iterator[Element]:
        for contrast in self.findings.contrasts:
            runs = [self.findings.trials[index] for index in contrast.trials]
            yield from _contrast_blocks(contrast, runs)
        yield Heading(tr("Every combination"))
        yield Paragraph(
            tr(
                "Each comparison above starts from the first row of this table, and varies one "
                "thing. The best of many combinations is a little flattered by being picked."
            ),
            "note",
        )
        yield _table_of_all(self.findings.trials)

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "{count} combinations of learner, samples and factors were validated on shared "
                "folds, and compared by Friedman's and Nemenyi's tests {cited}.",
                count=len(self.findings.trials),
                cited=cite(DEMSAR),
            )
        )


def _contrast_blocks(contrast: Contrast, runs: Sequence[ComparisonRun]) -> Iterator[Element]:
    names = contrast.levels
    yield Heading(contrast.title.capitalize())
    yield Table(
        tr("Accuracy in cross-validation"),
        ("", tr("Spatial AUC"), "F1", tr("Kappa"), tr("Random AUC"), tr("Optimism gap")),
        [
            (
                name,
                *(mean_and_deviation(run.spatial[key]) for key in MEASURES),
                mean_and_deviation(run.random["auc"]),
                Number(run.optimism_gap, "+.3f"),
            )
            for name, run in zip(names, runs, strict=True)
        ],
    )
    if runs[0].events:
        yield _events_table(names, runs)
    yield Figure(tr("AUC in each fold, and mean ROC curves"), partial(contrast_chart, names, runs))
    if test := contrast.friedman:
        yield Paragraph(
            tr(
                "Friedman's test on the spatial folds: χ² = {chi_square:.2f}, p = {p:.2g}.",
                chi_square=test.chi_square,
                p=test.p,
            )
        )
        caption = tr("Nemenyi's critical-difference diagram")
        yield Figure(caption, partial(critical_difference_chart, names, test))


def _events_table(names: Sequence[str], runs: Sequence[ComparisonRun]) -> Table:
    events = [event.name for event in runs[0].events]
    rows: list[Sequence[Cell]] = []
    for name, run in zip(names, runs, strict=True):
        auc_by_event = {event.name: event.auc for event in run.events}
        scores = [*map(auc_by_event.get, events), run.auc_events]
        rows.append((name, *(Number(auc, ".3f") for auc in scores)))
    return Table(
        tr("Accuracy on events that the model had not seen"),
        (tr("AUC on the event left out"), *events, tr("Mean")),
        rows,
    )


def _table_of_all(runs: Sequence[ComparisonRun]) -> Table:
    design = (
        tr("Learner"),
        tr("Strategy"),
        tr("Ratio"),
        tr("Factors"),
        tr("Seed"),
        tr("Blocks (m)"),
    )
    scores = (tr("Spatial AUC"), tr("Slope alone"), tr("Kappa"), tr("Random AUC"))
    rows: list[Sequence[Cell]] = [
        (
            run.learner,
            run.strategy,
            Number(run.ratio or None, "g"),
            run.factors,
            Number(run.seed, "d"),
            Number(run.block_metres),
            mean_and_deviation(run.spatial["auc"]),
            Number(run.auc_slope, ".3f"),
            Number(run.spatial["kappa"].mean, ".3f"),
            Number(run.random["auc"].mean, ".3f"),
        )
        for run in runs
    ]
    return Table(tr("The settings and accuracy of each combination"), design + scores, rows, "wide")
