"""One footprint laid over a map's classes: the starting point of every test of a lift."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..core.arrays import Bytes, Doubles, Mask
from ..core.job import Job
from ..mapping.codes import read_classes, read_mask
from ..raster.source import NO_CODE, Source
from ..raster.window import Window
from .bootstrap import BlockBootstrap, LiftSettings
from .lift_terms import terms_by_class
from .measure import Lift, measure_lift
from .overlap import OverlapCounts, count_footprint


class OverlayCells(NamedTuple):
    """The cells of an overlay in one window."""

    classes: Bytes
    """1 to 5, or NO_CODE."""
    disturbed: Bytes
    """0, 1 or NO_CODE."""
    tested: Mask
    """The cells that count in the deciding lift: classified, observed and inside the domain."""


@dataclass(frozen=True, kw_only=True)
class FootprintOverlay:
    """The layers of a test, all on one grid, with their counts and lifts."""

    classes: Source
    footprint: Source
    domain: Source | None
    settings: LiftSettings
    raw: Lift
    """The lift on all observed ground."""
    masked: Lift | None
    """The lift inside the domain, if there is one."""
    raw_counts: OverlapCounts
    deciding_counts: OverlapCounts
    bootstrap: BlockBootstrap | None
    """The blocks of the deciding lift, or None if there was nothing to test."""

    @classmethod
    def of(
        cls,
        classes: Source,
        footprint: Source,
        *,
        domain: Source | None,
        settings: LiftSettings,
        job: Job,
    ) -> FootprintOverlay:
        """Count the footprint's cells by class, and measure the raw and the masked lift."""
        raw_counts, masked_counts = count_footprint(
            classes, footprint, domain, block_metres=settings.block_metres, job=job
        )
        raw, bootstrap = measure_lift(raw_counts, settings)
        masked = None
        if masked_counts:
            masked, bootstrap = measure_lift(masked_counts, settings)
        return cls(
            classes=classes,
            footprint=footprint,
            domain=domain,
            settings=settings,
            raw=raw,
            masked=masked,
            raw_counts=raw_counts,
            deciding_counts=masked_counts or raw_counts,
            bootstrap=bootstrap,
        )

    @property
    def deciding_lift(self) -> Lift:
        """The lift that decides the verdict."""
        return self.masked or self.raw

    @property
    def terms(self) -> Doubles:
        """The four terms of the deciding lift, for each square."""
        return terms_by_class(self.deciding_counts.counts)

    def read(self, window: Window) -> OverlayCells:
        """Read the cells behind the counts, for statistics that need another pass."""
        classes = read_classes(self.classes, window)
        disturbed = read_mask(self.footprint, window)
        tested = (classes != NO_CODE) & (disturbed != NO_CODE)
        if self.domain:
            tested &= read_mask(self.domain, window) == 1
        return OverlayCells(classes, disturbed, tested)
