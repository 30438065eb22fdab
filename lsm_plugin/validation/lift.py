"""Does disturbance that the model never saw fall on the map's high ground?

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
section 3.7.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..core.job import Job
from ..core.language import tr, tr_noop
from ..core.names import unused_name
from ..raster.align import align
from ..raster.source import Source
from .block_composition import block_composition
from .bootstrap import LiftSettings
from .curves import Curve, marked_values
from .footprint_overlay import FootprintOverlay
from .independence import use_of_training_landslides
from .local import BlockLift, GroupLift, block_lifts, group_lifts
from .measure import OUTCOMES, Lift
from .slope_baseline import SlopeBaseline, describe_baseline, slope_baseline

FINDINGS = {
    "better": tr_noop("The map is better than chance against '{footprint}'."),
    "chance": tr_noop("The map cannot be told from chance against '{footprint}'."),
    "worse": tr_noop("The map is worse than chance against '{footprint}'."),
    "inconclusive": tr_noop("The test is inconclusive against '{footprint}': {doubt}."),
}
BASES = {
    "out_of_fold": tr_noop("Each block was mapped by a model that never saw it."),
    "fitted": tr_noop(
        "If this footprint shows the event that the model was trained on, the lift is in-sample "
        "and flatters the map: test the out-of-fold map instead."
    ),
    "": tr_noop(
        "If the map was made from the event that this footprint shows, the lift is in-sample and "
        "flatters it."
    ),
}
WELL_OBSERVED = 0.9


@dataclass(frozen=True, kw_only=True)
class FootprintTest:
    footprint: str
    verdict: str
    raw: Lift
    masked: Lift | None
    curve: Curve | None
    """The share of disturbed cells against the share of ground, from the highest value down."""
    slope: SlopeBaseline | None
    """On the same ground as the headline."""
    training_landslides: str
    """As `use_of_training_landslides` finds."""

    @property
    def headline(self) -> Lift:
        return self.masked or self.raw


@dataclass(frozen=True, kw_only=True)
class Lifts:
    result_kind: ClassVar[str] = "lifts"

    verdict: str
    basis: str
    resamples: int
    class_free_curves: bool
    footprints: list[FootprintTest]
    blocks: list[BlockLift]
    """With `groups`: against the first footprint."""
    groups: list[GroupLift]
    metres_per_unit: list[float]
    """Of the blocks' x and y."""


def lift(
    classes: Source,
    footprints: Sequence[Source],
    domain: Source | None,
    susceptibility: Source | None,
    settings: LiftSettings,
    job: Job,
    *,
    groups: Source | None = None,
    slope: Source | None = None,
) -> Lifts:
    """Measure how far the disturbed cells of each footprint gather in High + Very high.

    Footprints and domain are masks, and groups are classes. They and the slope, which is scored on
    the same test, are on the grid of `classes`.
    """
    classes.single()
    values = susceptibility and align(susceptibility.single(), classes.grid)
    share, tests = 1 / (len(footprints) + bool(groups)), list[FootprintTest]()
    for n, footprint in enumerate(footprints):
        part = job.part(n * share, (n + 1) * share)
        trial = FootprintOverlay.of(
            classes, footprint, domain, settings, part.part(0, 0.5 if values else 1)
        )
        name = unused_name(footprint.name, (test.footprint for test in tests))
        curve = _capture_curve(trial, values, part.part(0.5, 0.7))
        baseline = slope_baseline(trial, slope, part.part(0.7, 1)) if slope else None
        beside_slope = f" {describe_baseline(baseline)}" if trial.bootstrap else ""
        tests.append(
            FootprintTest(
                footprint=name,
                verdict=describe(trial, name) + beside_slope,
                raw=trial.raw,
                masked=trial.masked,
                curve=curve,
                slope=baseline,
                training_landslides=use_of_training_landslides(classes, footprint, part.quiet),
            )
        )
        if n == 0:
            first = trial
    blocks, by_group = [], []
    if bootstrap := first.bootstrap:
        makeup = (
            block_composition(groups, first, bootstrap, job.part(1 - share, 1))[0]
            if groups
            else None
        )
        blocks = block_lifts(first, bootstrap, makeup)
        by_group = group_lifts(first, bootstrap, makeup) if makeup else []
    return Lifts(
        verdict=f"{tests[0].verdict} {basis_of(classes)}{_agreement(tests)}",
        basis=classes.bands[0].basis,
        resamples=settings.resamples,
        class_free_curves=values is not None,
        footprints=tests,
        blocks=blocks,
        groups=by_group,
        metres_per_unit=list(classes.grid.metres_per_unit),
    )


def basis_of(classes: Source) -> str:
    return tr(BASES.get(classes.bands[0].basis, BASES[""]))


def describe(trial: FootprintOverlay, name: str) -> str:
    main = trial.headline
    text = [tr(FINDINGS[main.outcome], footprint=name, doubt=main.doubt)]
    if main.low is not None:
        text.append(
            tr(
                "High + Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of "
                "its disturbed cells: a lift of {lift:.2f}, where chance is 1 (95% interval "
                "{low:.2f} to {high:.2f}).",
                ground=tr("landslide-relevant ground") if trial.masked else tr("observed ground"),
                **vars(main),
            )
        )
    if (median := main.median_block_lift) is not None:
        misleading = main.outcome == "better" and median <= 1
        text.append(
            tr(
                "In the median block the lift is {lift:.2f}, so in most places the map does no "
                "better than chance.",
                lift=median,
            )
            if misleading
            else tr("In the median block the lift is {lift:.2f}.", lift=median)
        )
    if trial.masked and trial.raw.lift is not None:
        text.append(
            tr(
                "Without the mask the lift is {lift:.2f} ({outcome}).",
                lift=trial.raw.lift,
                outcome=tr(OUTCOMES[trial.raw.outcome]),
            )
        )
    if main.coverage < WELL_OBSERVED:
        text.append(tr("Only {share:.0%} of the ground was observed.", share=main.coverage))
    return " ".join(text)


def _capture_curve(trial: FootprintOverlay, values: Source | None, job: Job) -> Curve | None:
    cells, disturbed = np.array([trial.headline.cells_by_class, trial.headline.disturbed_by_class])
    if values:
        histogram = marked_values(values, trial.footprint, trial.domain, job)
        cells, disturbed = histogram.counts, histogram.marked
    return Curve.of(cells, disturbed) if disturbed.any() else None


def _agreement(tests: Sequence[FootprintTest]) -> str:
    if len(tests) == 1:
        return ""
    return " " + tr(
        "The map is better than chance against {better} of the {count} footprints.",
        better=sum(test.headline.outcome == "better" for test in tests),
        count=len(tests),
    )
