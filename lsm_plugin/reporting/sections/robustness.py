"""The section on the controls, which look for other explanations of a lift than skill."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ...core.language import tr, tr_noop
from ...validation.robustness import DECISIVE, Robustness
from ..document import Cell, Element, Figure, Heading, Label, Number, Numbers, Paragraph, Table
from ..figures.lift_charts import controls_chart
from ..figures.maps import MapContext
from ..references import EMILIA_ROMAGNA_STUDY
from ..standing import ClassTest
from .base import Cite, ResultSection, Stage
from .lifts import is_lift_consistent, lift_cells, outcome_word

MAX_CONTRASTS = 15


class RobustnessSection(ResultSection):
    """The results of `robustness`."""

    title = tr_noop("Robustness of the lift")
    stage = Stage.TESTS
    tests_map = True
    findings: Robustness

    def is_consistent(self) -> bool:
        findings = self.findings
        lifts = [
            findings.masked,
            *(step.masked for step in findings.sweep),
            *(variant.found for variant in findings.masks + findings.block_sizes),
        ]
        names_its_checks = all(key in findings.checks for key in findings.failed)
        return bool(findings.sweep) and names_its_checks and all(map(is_lift_consistent, lifts))

    def elements(self, maps: MapContext) -> Iterator[Element]:
        findings = self.findings
        yield Table(
            tr("The result of each check"),
            (tr("Check"), tr("Result"), tr("Verdict")),
            [
                (check.title, check.result, _marked_verdict(check.verdict, check.holds))
                for check in findings.checks.values()
            ],
            "sentences",
        )
        note = tr(
            "Brackets hold 95% intervals. Disturbed means a change {threshold}.",
            threshold=findings.threshold,
        )
        yield Paragraph(note, "note")
        yield Heading(tr("Thresholds"))
        caption = tr("The lift at each threshold, and within each slope decile")
        yield Figure(caption, partial(controls_chart, findings))
        yield _threshold_table(findings)
        yield Heading(tr("Masks and blocks"))
        yield _variant_table(findings)
        yield Heading(tr("Slope deciles"))
        yield _decile_table(findings)
        yield from _detection_blocks(findings)
        if findings.contrasts:
            yield from _contrast_blocks(findings)

    def class_tests(self) -> list[ClassTest]:
        slope_check = self.findings.checks.get("slope_only")
        test = ClassTest(
            outcome=self.findings.masked.outcome,
            beats_slope=slope_check.holds if slope_check else None,
            basis=self.findings.basis,
            training_landslides=self.findings.training_landslides,
        )
        return [test]

    def summary(self, sections: Sequence[ResultSection]) -> Iterator[str]:
        if any(section.kind == "lifts" for section in sections):
            yield " ".join(_control_sentences(self.findings))
        else:  # nothing else on the page gives the lift, so the whole verdict is needed
            yield self.findings.verdict

    def methods(self, cite: Cite) -> Iterator[Element]:
        yield Paragraph(
            tr(
                "Ground with a change {threshold} was taken as disturbed. The lift was then "
                "measured again with other thresholds, masks and block sizes, and compared with "
                "that of terrain alone {cited}.",
                threshold=self.findings.threshold,
                cited=cite(EMILIA_ROMAGNA_STUDY),
            )
        )


def _control_sentences(findings: Robustness) -> Iterator[str]:
    if findings.masked.outcome != "better":
        yield tr(
            "In the test of robustness the map was not shown to be better than chance, so the "
            "further checks had nothing to confirm."
        )
        return
    checks = findings.checks
    made = sum(checks[key].holds is not None for key in DECISIVE if key in checks)
    if findings.failed:
        yield tr(
            "The result was checked in {made} ways for other explanations than a good map. It "
            "failed {count} of these checks: {titles}.",
            made=made,
            count=len(findings.failed),
            titles="; ".join(checks[key].title for key in findings.failed),
        )
    else:
        yield tr(
            "The result was checked in {made} ways for other explanations than a good map, and "
            "passed every check.",
            made=made,
        )
    if made < len(DECISIVE):
        yield tr("{count} of the checks could not be made.", count=len(DECISIVE) - made)


def _marked_verdict(verdict: str, holds: bool | None) -> Cell:
    if holds is None:
        return verdict
    return Label(f"✓ {verdict}", tone="good") if holds else Label(f"✗ {verdict}", tone="bad")


def _threshold_table(findings: Robustness) -> Table:
    header = (
        *(tr("Change"), tr("Disturbed cells"), tr("Raw lift")),
        *(tr("Masked lift"), tr("95% interval"), tr("Verdict")),
    )
    rows = [
        (
            Numbers("> {}" if step.above else "< {}", [step.threshold], "+.2f"),
            Number(sum(step.masked.disturbed_by_class)),
            Number(step.raw.lift, ".2f"),
            *lift_cells(step.masked),
            outcome_word(step.masked),
        )
        for step in findings.sweep
    ]
    return Table(tr("The lift at each threshold of change"), header, rows)


def _variant_table(findings: Robustness) -> Table:
    header = (
        *(tr("Variant"), tr("Base rate"), tr("Capture"), tr("Lift")),
        *(tr("95% interval"), tr("Blocks"), tr("Verdict")),
    )
    rows = [
        (
            variant.name,
            Number(variant.found.base_rate, ".1%"),
            Number(variant.found.capture, ".1%"),
            *lift_cells(variant.found),
            Number(variant.found.blocks),
            outcome_word(variant.found),
        )
        for variant in findings.masks + findings.block_sizes
    ]
    return Table(tr("The lift with other masks and block sizes"), header, rows)


def _decile_table(findings: Robustness) -> Table:
    return Table(
        tr("The lift within each tenth of the ground, from the gentlest to the steepest"),
        (tr("Slope up to (°)"), tr("Cells"), tr("Disturbed"), tr("Base rate"), tr("Lift")),
        [
            (
                Number(decile.up_to, ".1f"),
                Number(decile.cells),
                Number(decile.disturbed),
                Number(decile.base_rate, ".1%"),
                Number(decile.lift, ".2f"),
            )
            for decile in findings.deciles
        ],
    )


def _detection_blocks(findings: Robustness) -> Iterator[Element]:
    yield Heading(tr("Which landslides the footprint finds"))
    for caption, grouping, groups in (
        (tr("Landslides by size"), tr("Size (cells)"), findings.by_size),
        (tr("Landslides by type"), tr("Type"), findings.by_type),
    ):
        header = (grouping, tr("Landslides"), tr("Found"), tr("Recall"), tr("In High + Very high"))
        rows = [
            (
                group.name,
                Number(group.landslides),
                Number(group.detected),
                Number(group.recall, ".1%"),
                Number(group.capture, ".1%"),
            )
            for group in groups
        ]
        if rows:
            yield Table(caption, header, rows)
    yield Paragraph(
        tr(
            "Only landslides that were observed inside the domain are counted. A landslide is "
            "found if any of its cells there is disturbed."
        ),
        "note",
    )


def _contrast_blocks(findings: Robustness) -> Iterator[Element]:
    dividing_lift = Number(findings.contrast_at, ".2f")
    header = (
        tr("Mean in the block"),
        f"{tr('Lift')} ≤ {dividing_lift}",
        f"{tr('Lift')} > {dividing_lift}",
        tr("Rank correlation with lift"),
        "p",
    )
    rows = [
        (
            contrast.name,
            Number(contrast.low, ".1%" if contrast.is_share else ".4g"),
            Number(contrast.high, ".1%" if contrast.is_share else ".4g"),
            Number(contrast.correlation, "+.2f"),
            Number(contrast.p, ".2g"),
        )
        for contrast in findings.contrasts[:MAX_CONTRASTS]
    ]
    yield Heading(tr("Blocks of low and of high lift"))
    yield Table(tr("How the factors differ between those blocks"), header, rows)
    yield Paragraph(
        tr(
            "Each p is multiplied by the number of comparisons made. The lift of a block cannot "
            "exceed 1 divided by its base rate, so blocks that are mostly High have low lifts."
        ),
        "note",
    )
