"""A map's values against a mask, without classes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..mapping.codes import read_codes
from ..raster.distribution import distribution
from ..raster.grid import Window
from ..raster.source import NO_CODE, Source, Values
from ..stats.histogram import Histogram
from ..stats.metrics import curve_area, curve_points


@dataclass(frozen=True)
class Curve:
    area: float
    x: list[float]
    y: list[float]

    @classmethod
    def of(cls, x_counts: NDArray, y_counts: NDArray) -> Curve:
        return cls(curve_area(x_counts, y_counts), *curve_points(x_counts, y_counts))


def marked_values(values: Source, mask: Source, domain: Source | None, job: Job) -> Histogram:
    """The values of the observed cells in the domain, marked where the mask is 1."""

    def read(tile: Window) -> tuple[Values, NDArray[np.bool_]]:
        layer, codes = values.read(tile)[0], read_codes(mask, tile, 1)
        layer[codes == NO_CODE] = np.nan
        if domain:
            layer[read_codes(domain, tile, 1) != 1] = np.nan
        return layer, codes == 1

    return distribution(read, values.grid, job)
