"""One footprint set against a map's classes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes, Doubles
from ..core.job import Job
from ..mapping.codes import read_codes
from ..raster.classes import CLASSES
from ..raster.grid import Window
from ..raster.source import NO_CODE, Source
from .bootstrap import Bootstrap, LiftSettings, lift_fields
from .measure import Lift, measure_lift
from .overlap import Counted, count_footprint


@dataclass(frozen=True)
class FootprintOverlay:
    classes: Source
    footprint: Source
    domain: Source | None
    settings: LiftSettings
    raw: Lift
    masked: Lift | None
    raw_counted: Counted
    counted: Counted
    """With `bootstrap`: of the headline."""
    bootstrap: Bootstrap | None

    @classmethod
    def of(
        cls,
        classes: Source,
        footprint: Source,
        domain: Source | None,
        settings: LiftSettings,
        job: Job,
    ) -> FootprintOverlay:
        everywhere, inside = count_footprint(classes, footprint, domain, settings.block_metres, job)
        raw, bootstrap = measure_lift(everywhere, settings)
        masked = None
        if inside:
            masked, bootstrap = measure_lift(inside, settings)
        counted = inside or everywhere
        return cls(
            classes, footprint, domain, settings, raw, masked, everywhere, counted, bootstrap
        )

    @property
    def headline(self) -> Lift:
        return self.masked or self.raw

    @property
    def fields(self) -> Doubles:
        return lift_fields(self.counted.counts)

    def read(self, tile: Window) -> tuple[Bytes, Bytes, NDArray[np.bool_]]:
        """Classes, footprint, and which cells count in the headline."""
        classes, seen = read_codes(self.classes, tile, CLASSES), read_codes(self.footprint, tile, 1)
        counts = (classes != NO_CODE) & (seen != NO_CODE)
        if self.domain:
            counts &= read_codes(self.domain, tile, 1) == 1
        return classes, seen, counts
