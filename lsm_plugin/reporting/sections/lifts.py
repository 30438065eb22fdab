"""The section on a map's lift against footprints. Other tests use its functions too."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ...core.language import tr, tr_noop
from ...validation.lift import FootprintTest, LiftResults
from ...validation.measure import Lift
from ..document import NO_VALUE, Cell, Element, Figure, Heading, Number, Numbers, Paragraph, Table
from ..figures.lift_charts import block_map, footprints_chart, groups_chart, lift_chart
from ..figures.maps import MapContext
from ..references import EMILIA_ROMAGNA_STUDY
from ..standing import ClassTest
from .base import Cite, ResultSection, Stage
from .cells import class_labels, one_for_each_class, shares

CLIFFORD = (
    "Clifford, Richardson and Hémon (1989). Assessing the significance of the correlation between "
    "two spatial processes."
)
OUTCOME_WORDS = {
    "better": tr_noop("better"),
    "chance": tr_noop("chance"),
    "worse": tr_noop("worse"),
    "inconclusive": tr_noop("inconclusive"),
}
# By `ClassTest.training_landslides`.
INDEPENDENCE = {
    "all": tr_noop(
        "This test used the training inventory, so it misses any landslides that nobody mapped."
    ),
    "some": tr_noop("This test overlaps the training inventory, so it is only partly independent."),
    "event": tr_noop("This test did not use the training inventory, but it shows the same event."),
    "none": tr_noop("This test did not use the training inventory."),
    "": tr_noop("It is not recorded whether this test used the training inventory."),
}


class LiftsSection(ResultSection):
    """The results of `lift`, or a test in `map`. The first footprint decides."""

    title = tr_noop("Test against footprints")
    stage = Stage.TESTS
    tests_map = True
    findings: LiftResults

    def is_consistent(self) -> bool:
        tests = self.findings.footprints
        return bool(tests) and all(map(is_test_consistent, tests))

    @property
    def heading(self) -> str:
        if all(test.training_landslides == "all" for test in self.findings.footprints):
            return tr("Test against the training landslides")
        return super().heading

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings = self.findings
        first, *others = findings.footprints
        yield _lift_table(findings.footprints)
        yield Paragraph(
            tr(
                "The base rate is the share of the observed ground in High and Very high. The "
                "capture is the share of the disturbed cells in those classes. Lift is capture "
                "divided by base rate, so chance gives 1. Raw figures are for all observed ground, "
                "and masked ones only for ground that can slide. The interval comes from "
                "{resamples} resamples of blocks.",
                resamples=findings.resamples,
            ),
            "note",
        )
        if others:
            caption = tr("The lift against each footprint, raw and masked")
            yield Figure(caption, partial(footprints_chart, findings.footprints))
        if findings.blocks:
            yield from _local_lifts(findings)
        if findings.groups:
            yield Figure(tr("The lift in each group"), partial(groups_chart, findings))
            yield _group_table(findings)

        # The section opens with the verdict on the first footprint, so that is not repeated.
        yield Heading(first.footprint)
        yield _footprint_figure(first)
        if not findings.class_free_curves:
            yield Paragraph(
                tr(
                    "This curve is drawn through the five classes. Give the susceptibility map for "
                    "one that does not depend on their breaks."
                ),
                "note",
            )
        yield _share_table(first)
        yield from _resampling_note(first)
        for test in others:
            yield Heading(test.footprint)
            yield Paragraph(test.verdict)
            yield _footprint_figure(test)
            yield from _resampling_note(test)

    def class_tests(self) -> list[ClassTest]:
        return [class_test_of(self.findings.footprints[0], self.findings.basis)]

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        first, *others = self.findings.footprints
        lift = first.deciding_lift
        if lift.low is None:
            yield tr(
                "'{footprint}' could not test the map: {doubt}.",
                footprint=first.footprint,
                doubt=lift.doubt,
            )
            return
        sentences = [*_lift_sentences(first), *_fairness_sentences(first, self.findings.basis)]
        if others:
            outcomes = Counter(test.deciding_lift.outcome for test in others)
            sentences.append(
                tr(
                    "The first footprint decides. Of the others, {better} passed, {failed} did "
                    "not, and {open} were inconclusive.",
                    better=outcomes["better"],
                    failed=outcomes["chance"] + outcomes["worse"],
                    open=outcomes["inconclusive"],
                )
            )
        yield " ".join(sentences)

    def methods(self, cite: Cite) -> Iterator[Element]:
        tests = self.findings.footprints
        sentences = [
            tr(
                "The map was tested against {footprints} by its lift: the share of the disturbed "
                "cells in High and Very high, divided by the share of the observed ground in those "
                "classes {cited}.",
                footprints=", ".join(f"'{test.footprint}'" for test in tests),
                cited=cite(EMILIA_ROMAGNA_STUDY),
            )
        ]
        if block_metres := tests[0].deciding_lift.block_metres:
            sentences.append(
                tr(
                    "Its interval comes from {count} resamples of {metres:,.0f} m blocks, widened "
                    "for their number and their correlation {cited}.",
                    count=self.findings.resamples,
                    metres=block_metres,
                    cited=cite(CLIFFORD),
                )
            )
        yield Paragraph(" ".join(sentences))


def is_lift_consistent(lift: Lift) -> bool:
    """Check that a lift has a known outcome, counts for each class, and a whole interval if any."""
    has_counts = one_for_each_class(lift.cells_by_class, lift.disturbed_by_class)
    with_interval = (
        lift.lift,
        lift.high,
        lift.resampled_median,
        lift.range_metres,
        lift.block_metres,
    )
    is_whole = lift.low is None or None not in with_interval
    return has_counts and is_whole and lift.outcome in OUTCOME_WORDS


def is_test_consistent(test: FootprintTest) -> bool:
    """Check both lifts of a test, and its word for how independent it is."""
    lifts = filter(None, (test.raw, test.masked))
    return test.training_landslides in INDEPENDENCE and all(map(is_lift_consistent, lifts))


def class_test_of(test: FootprintTest, basis: str) -> ClassTest:
    """Reduce the test against one footprint to what the headline weighs."""
    gain = test.slope.gain if test.slope else None
    return ClassTest(
        outcome=test.deciding_lift.outcome,
        beats_slope=gain.low > 0 if gain else None,
        basis=basis,
        training_landslides=test.training_landslides,
    )


def lift_cells(lift: Lift) -> tuple[Cell, Cell]:
    """Return the cells for a lift and for its 95% interval."""
    interval = NO_VALUE if lift.low is None else Numbers("{}–{}", (lift.low, lift.high), ".2f")
    return Number(lift.lift, ".2f"), interval


def outcome_word(lift: Lift) -> str:
    """Say in one word how a lift compares with chance."""
    return tr(OUTCOME_WORDS[lift.outcome])


def _lift_sentences(test: FootprintTest) -> Iterator[str]:
    lift, slope = test.deciding_lift, test.slope
    if test.training_landslides == "all":
        disturbed_ground = tr("the area of the mapped landslides")
    else:
        disturbed_ground = tr("the ground that '{footprint}' marks", footprint=test.footprint)
    yield tr(
        "High and Very high cover {base_rate:.0%} of the {ground} and hold {capture:.0%} of "
        "{disturbed_ground}. That is {lift:.2f} times what chance would give.",
        base_rate=lift.base_rate,
        ground=tr("tested slopes") if test.masked else tr("tested ground"),
        capture=lift.capture,
        disturbed_ground=disturbed_ground,
        lift=lift.lift,
    )
    if slope:
        yield tr(
            "An equal area of the steepest ground holds {capture:.0%}, which is {lift:.2f} times "
            "what chance would give.",
            capture=slope.capture,
            lift=slope.lift,
        )
    if lift.doubt:
        yield tr("That settles nothing, since {doubt}.", doubt=lift.doubt)
    elif slope and slope.gain:
        yield tr(
            "The map's advantage over slope alone is the difference between those two ratios: "
            "{value:+.2f} (95% interval {low:+.2f} to {high:+.2f}).",
            value=slope.gain.value,
            low=slope.gain.low,
            high=slope.gain.high,
        )
    median = lift.median_block_lift
    if lift.outcome == "better" and median is not None and median <= 1:
        yield tr("The map works for the region as a whole, but not in most places in it.")


def _fairness_sentences(test: FootprintTest, basis: str) -> Iterator[str]:
    yield tr(INDEPENDENCE[test.training_landslides])
    if basis == "out_of_fold":
        yield tr("Each place was mapped by a model that had not seen it.")
    elif class_test_of(test, basis).is_in_sample:
        yield tr("The map was made from those landslides, so this test does not count.")
    elif not test.training_landslides:
        yield tr("If the map was made from that event, this test flatters it.")


def _lift_table(tests: Sequence[FootprintTest]) -> Table:
    rows: list[Sequence[Cell]] = []
    for test in tests:
        rows.append((test.footprint, tr("Raw"), *_lift_row(test.raw)))
        if test.masked:
            rows.append(("", tr("Masked"), *_lift_row(test.masked)))
        if test.slope:
            capture, lift = Number(test.slope.capture, ".1%"), Number(test.slope.lift, ".2f")
            rows.append(("", tr("Slope alone"), "", "", capture, lift, "", "", ""))
    header = (
        *(tr("Footprint"), tr("Ground"), tr("Observed"), tr("Base rate"), tr("Capture")),
        *(tr("Lift"), tr("95% interval"), tr("Median block"), tr("Verdict")),
    )
    return Table(tr("The lift against each footprint"), header, rows)


def _lift_row(lift: Lift) -> Sequence[Cell]:
    return (
        Number(lift.coverage, ".0%"),
        Number(lift.base_rate, ".1%"),
        Number(lift.capture, ".1%"),
        *lift_cells(lift),
        Number(lift.median_block_lift, ".2f"),
        outcome_word(lift),
    )


def _local_lifts(findings: LiftResults) -> Iterator[Element]:
    test = findings.footprints[0]
    outcomes = Counter(block.outcome for block in findings.blocks)
    sentences = [
        tr(
            "Against '{footprint}', the map is better than chance in {better} of {count} blocks, "
            "worse in {worse}, and has too little evidence in {sparse}.",
            footprint=test.footprint,
            better=outcomes["better"],
            count=len(findings.blocks),
            worse=outcomes["worse"] + outcomes["missed"],
            sparse=outcomes["sparse"],
        )
    ]
    if quantiles := test.deciding_lift.block_quantiles:
        sentences.append(
            tr(
                "The 10th, 50th and 90th percentiles of the blocks' lifts are {quantiles}.",
                quantiles=_quantiles_cell(quantiles),
            )
        )
    yield Heading(tr("Where the map can be trusted"))
    yield Paragraph(" ".join(sentences))
    yield Figure(tr("The lift in each block"), partial(block_map, findings))
    yield Paragraph(
        tr(
            "The lift of each block uses that block's own base rate. A number is bold if its 95% "
            "interval does not include 1. The percentiles are over the blocks with ten or more "
            "disturbed cells."
        ),
        "note",
    )


def _quantiles_cell(quantiles: Sequence[float] | None) -> Cell:
    return Numbers(" / ".join(["{}"] * len(quantiles)), quantiles, ".2f") if quantiles else NO_VALUE


def _group_table(findings: LiftResults) -> Table:
    header = (
        *(tr("Group"), tr("Cells"), tr("Disturbed"), tr("Base rate"), tr("Lift")),
        *(tr("Blocks"), tr("Their lifts: 10th, 50th, 90th percentile")),
    )
    rows = [
        (
            group.name,
            Number(group.cells),
            Number(group.disturbed),
            Number(group.base_rate, ".1%"),
            Number(group.lift, ".2f"),
            Number(len(group.block_lifts)),
            _quantiles_cell(group.block_quantiles),
        )
        for group in findings.groups
    ]
    return Table(tr("The lift in each group"), header, rows)


def _footprint_figure(test: FootprintTest) -> Figure:
    caption = tr("Shares by class, the capture curve and the resampled lifts")
    return Figure(caption, partial(lift_chart, test))


def _share_table(test: FootprintTest) -> Table:
    header = [tr("Class"), tr("Ground"), tr("Disturbed")]
    columns = [test.raw.cells_by_class, test.raw.disturbed_by_class]
    if test.masked:
        header += [tr("Ground, masked"), tr("Disturbed, masked")]
        columns += [test.masked.cells_by_class, test.masked.disturbed_by_class]
    rows: list[Sequence[Cell]] = list(zip(class_labels(), *map(shares, columns), strict=True))
    rows.append((tr("Cells"), *(Number(sum(counts)) for counts in columns)))
    return Table(
        tr("The share of the ground and of the disturbed cells in each class"), header, rows
    )


def _resampling_note(test: FootprintTest) -> Iterator[Paragraph]:
    lift = test.deciding_lift
    if lift.blocks:
        note = tr(
            "The test resampled {blocks} blocks of {block_metres:,.0f} m. They hold unequal shares "
            "of the evidence, and count as {effective_blocks:,.0f} equal blocks. The range of "
            "autocorrelation is {range_metres:,.0f} m. The median of the resampled lifts is "
            "{resampled_median:.2f}.",
            blocks=lift.blocks,
            block_metres=lift.block_metres,
            effective_blocks=lift.effective_blocks,
            range_metres=lift.range_metres,
            resampled_median=lift.resampled_median,
        )
        yield Paragraph(note, "note")
