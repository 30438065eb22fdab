"""The lift test: does an event's disturbance gather in the map's High and Very high classes?

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
section 3.7.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..core.job import Job
from ..core.names import unused_name
from ..raster.align import align
from ..raster.source import Source
from .block_composition import block_composition
from .bootstrap import LiftSettings
from .curves import Curve, marked_histogram
from .footprint_overlay import FootprintOverlay
from .independence import use_of_training_landslides
from .lift_verdict import describe_agreement, describe_baseline, describe_basis, describe_lift
from .local_lifts import BlockLift, GroupLift, block_lifts, group_lifts
from .measure import Lift
from .slope_baseline import SlopeBaseline, slope_baseline


@dataclass(frozen=True, kw_only=True)
class FootprintTest:
    """A map tested against one footprint. Written to results files."""

    footprint: str
    """The footprint's name."""
    verdict: str
    raw: Lift
    """The lift on all observed ground."""
    masked: Lift | None
    """The lift inside the domain, if there is one."""
    curve: Curve | None
    """The capture curve, or None if no cell is disturbed."""
    slope: SlopeBaseline | None
    """Slope alone, on the same cells as the deciding lift."""
    training_landslides: str
    """How far the footprint repeats them; see `use_of_training_landslides`."""

    @property
    def deciding_lift(self) -> Lift:
        """The lift that decides the verdict."""
        return self.masked or self.raw


@dataclass(frozen=True, kw_only=True)
class LiftResults:
    """A map tested against one or more footprints. Written to results files."""

    result_kind: ClassVar[str] = "lifts"

    verdict: str
    """On the first footprint."""
    basis: str
    """How the map was made: 'fitted', 'out_of_fold', or empty for another program's map."""
    resamples: int
    class_free_curves: bool
    """Whether the capture curves come from the map's values, and not from its five classes."""
    footprints: list[FootprintTest]
    blocks: list[BlockLift]
    """Each block's own lift against the first footprint."""
    groups: list[GroupLift]
    """Each group's own lift against the first footprint."""
    metres_per_unit: list[float]
    """The length of a unit of x and of y in the blocks' bounds."""


def lift(
    classes: Source,
    footprints: Sequence[Source],
    *,
    domain: Source | None,
    susceptibility: Source | None,
    settings: LiftSettings,
    job: Job,
    groups: Source | None = None,
    slope: Source | None = None,
) -> LiftResults:
    """Measure how far the disturbed cells of each footprint gather in High and Very high.

    Every layer but `susceptibility` must be on the grid of `classes`.

    Parameters
    ----------
    classes
        The map under test, with codes from 1 to 5.
    footprints
        Masks of disturbed ground. The first decides the verdict.
    domain
        A mask of the ground to test. Without one, all observed ground is tested.
    susceptibility
        The values behind the classes, for capture curves that do not depend on the breaks.
    groups
        Classes such as lithology, each of which gets a lift of its own.
    slope
        Slope, to put a map of slope alone to the same test.

    Raises
    ------
    InputError
        If a layer holds values that it should not, or has no cell in common with the map.
    """
    classes.require_one_band()
    if susceptibility:
        susceptibility = align(susceptibility.require_one_band(), classes.grid)
    testing, grouping = job.split(len(footprints), bool(groups))
    overlays: list[FootprintOverlay] = []
    tests: list[FootprintTest] = []
    for footprint, step in testing.each(footprints):
        counting, scoring = step.split(1, bool(susceptibility) + bool(slope))
        overlay = FootprintOverlay.of(
            classes, footprint, domain=domain, settings=settings, job=counting
        )
        name = unused_name(footprint.name, (test.footprint for test in tests))
        overlays.append(overlay)
        tests.append(_test(overlay, name, susceptibility=susceptibility, slope=slope, job=scoring))

    by_block, by_group = _local_lifts(overlays[0], groups, grouping)
    sentences = [tests[0].verdict, describe_basis(classes)]
    if len(tests) > 1:
        sentences.append(describe_agreement([test.deciding_lift for test in tests]))
    return LiftResults(
        verdict=" ".join(sentences),
        basis=classes.bands[0].basis,
        resamples=settings.resamples,
        class_free_curves=susceptibility is not None,
        footprints=tests,
        blocks=by_block,
        groups=by_group,
        metres_per_unit=list(classes.grid.metres_per_unit),
    )


def _test(
    overlay: FootprintOverlay,
    name: str,
    *,
    susceptibility: Source | None,
    slope: Source | None,
    job: Job,
) -> FootprintTest:
    curving, comparing = job.split(2, 3)
    curve = _capture_curve(overlay, susceptibility, curving)
    baseline = slope_baseline(overlay, slope, comparing) if slope else None
    return FootprintTest(
        footprint=name,
        verdict=describe_lift(overlay, name, describe_baseline(baseline)),
        raw=overlay.raw,
        masked=overlay.masked,
        curve=curve,
        slope=baseline,
        training_landslides=use_of_training_landslides(
            overlay.classes, overlay.footprint, job.quiet
        ),
    )


def _capture_curve(
    overlay: FootprintOverlay, susceptibility: Source | None, job: Job
) -> Curve | None:
    if susceptibility:
        histogram = marked_histogram(susceptibility, overlay.footprint, overlay.domain, job)
        return Curve.capture(histogram) if histogram.marked.any() else None
    cells = np.array(overlay.deciding_lift.cells_by_class)
    disturbed = np.array(overlay.deciding_lift.disturbed_by_class)
    return Curve.of(cells, disturbed) if disturbed.any() else None


def _local_lifts(
    overlay: FootprintOverlay, groups: Source | None, job: Job
) -> tuple[list[BlockLift], list[GroupLift]]:
    bootstrap = overlay.bootstrap
    if bootstrap is None:
        return [], []
    if groups is None:
        return block_lifts(overlay, bootstrap, None), []
    group_cells = block_composition(groups, overlay, bootstrap, job)[0]
    return block_lifts(overlay, bootstrap, group_cells), group_lifts(
        overlay, bootstrap, group_cells
    )
