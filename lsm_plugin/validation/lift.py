"""Does disturbance that the model never saw fall on the map's high ground?

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
section 3.7.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core import choices
from ..core.errors import InputError
from ..core.job import Job
from ..raster.align import align
from ..raster.source import Source
from .bootstrap import Lift, measure_lift
from .curves import Curve, marked_values
from .overlap import Squares, count_overlap

FINDINGS = {
    "better": "The map is better than chance",
    "chance": "The map cannot be told from chance",
    "worse": "The map is worse than chance",
    "inconclusive": "The test is inconclusive",
}
BASES = {
    "out_of_fold": "Each block was mapped by a model that never saw it.",
    "fitted": "If this footprint shows the event that the model was trained on, the lift is "
    "in-sample and flatters the map: test the out-of-fold map instead.",
    "": "If the map was made from the event that this footprint shows, the lift is in-sample "
    "and flatters it.",
}


@dataclass(frozen=True, kw_only=True)
class LiftSettings:
    block_metres: float = 0
    """0 chooses the size."""
    resamples: int = choices.RESAMPLES
    seed: int = choices.SEED


@dataclass(frozen=True, kw_only=True)
class FootprintTest:
    footprint: str
    verdict: str
    raw: Lift
    masked: Lift | None
    curve: Curve | None
    """The share of disturbed cells against the share of ground, from the highest value down."""

    @property
    def headline(self) -> Lift:
        return self.masked or self.raw


@dataclass(frozen=True, kw_only=True)
class Lifts:
    verdict: str
    basis: str
    resamples: int
    class_free_curves: bool
    footprints: list[FootprintTest]


def lift(
    classes: Source,
    footprints: Sequence[Source],
    domain: Source | None,
    susceptibility: Source | None,
    settings: LiftSettings,
    job: Job,
) -> Lifts:
    """Footprints and domain are masks on the grid of `classes`."""
    classes.single()
    values = susceptibility and align(susceptibility.single(), classes.grid)
    share = 1 / len(footprints)
    tests = [
        _test(classes, footprint, domain, values, settings, job.part(n * share, (n + 1) * share))
        for n, footprint in enumerate(footprints)
    ]
    basis = classes.bands[0].basis
    return Lifts(
        verdict=f"{tests[0].verdict} {BASES.get(basis, BASES[''])}",
        basis=basis,
        resamples=settings.resamples,
        class_free_curves=values is not None,
        footprints=tests,
    )


def _test(
    classes: Source,
    footprint: Source,
    domain: Source | None,
    values: Source | None,
    settings: LiftSettings,
    job: Job,
) -> FootprintTest:
    grid, counting = classes.grid, job.part(0, 0.5 if values else 1)
    whole = Squares.over(grid, grid.whole, settings.block_metres)
    counts = count_overlap(classes, footprint, domain, whole, counting)

    def measure(masked: bool) -> Lift:
        def chosen(counts: NDArray[np.int64]) -> NDArray[np.int64]:
            return counts[..., 1, :] if masked else counts[..., 0, :] + counts[..., 1, :]

        squares, tally = whole, chosen(counts)
        if not tally.any():
            raise InputError(
                "Layers '{classes}' and '{other}' have no cell with data in common. "
                "Check their extents, CRSs and nodata values.",
                classes=classes.name,
                other=domain.name if masked and domain else footprint.name,
            )
        window = whole.window_around(tally.sum(axis=(2, 3)) > 0)
        closer = Squares.over(grid, window, settings.block_metres)
        # Ground that fills a small part of the raster needs finer squares.
        if closer.metres < whole.metres / 2:
            squares = closer
            tally = chosen(count_overlap(classes, footprint, domain, closer, counting.part(1, 1)))
        return measure_lift(
            tally, squares.metres, settings.block_metres, settings.resamples, settings.seed
        )

    raw, masked = measure(False), measure(True) if domain else None
    headline = masked or raw
    cells, disturbed = np.array([headline.cells_by_class, headline.disturbed_by_class])
    if values:
        histogram = marked_values(values, footprint, domain, job.part(0.5, 1))
        cells, disturbed = histogram.counts, histogram.marked
    return FootprintTest(
        footprint=footprint.name,
        verdict=_verdict(footprint.name, raw, masked),
        raw=raw,
        masked=masked,
        curve=Curve.of(cells, disturbed) if disturbed.any() else None,
    )


def _verdict(name: str, raw: Lift, masked: Lift | None) -> str:
    main = masked or raw
    text = f"{FINDINGS[main.outcome]} against '{name}'" + (
        f": {main.doubt}." if main.doubt else "."
    )
    if main.low is not None:
        ground = "landslide-relevant ground" if masked else "observed ground"
        text += (
            f" High + Very high cover {main.base_rate:.1%} of the {ground} and hold"
            f" {main.capture:.1%} of its disturbed cells: a lift of {main.lift:.2f}, where chance"
            f" is 1 (95% interval {main.low:.2f} to {main.high:.2f})."
        )
    if main.median_block_lift is not None:
        text += f" In the median block the lift is {main.median_block_lift:.2f}"
        misleading = main.outcome == "better" and main.median_block_lift <= 1
        text += ", so in most places the map does no better than chance." if misleading else "."
    if masked and raw.lift is not None:
        text += f" Without the mask the lift is {raw.lift:.2f} ({raw.outcome})."
    return text
