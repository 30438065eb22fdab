"""On gentle ground a slope in percent stays below 90, and only the heights can give it away."""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

from ..raster.align import align
from ..raster.file import close_files
from ..raster.grid import Window
from ..raster.source import Source
from .kind_signs import plain_words

HEIGHTS = re.compile(r"\b(dem|dtm|dgm|mde|mdt|mnt|nmt|srtm|elev\w*|altitud\w*|heights?|quota)\b")
REACH = 24  # cells around the place that is compared
PLACES = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.75), (0.25, 0.75), (0.75, 0.25))
FEWEST_CELLS = 100
SAME_GROUND = 0.8  # correlation
# Of the heights' own slope in percent. Degrees are at most 0.57 of it.
LEAST_RATIO, MOST_RATIO = 0.8, 1.25


def heights_among(layers: Iterable[Source]) -> Source | None:
    """The first band that is named as a DEM."""
    for layer in layers:
        for index, name in enumerate(layer.names):
            words = plain_words(name)
            if HEIGHTS.search(words) and len(words.split()) <= 2 and "slope" not in words:
                return layer.pick([index])
    return None


def is_percent_of(slope: Source, heights: Source) -> bool:
    """Whether the band follows the heights' own slope in percent."""
    grid = slope.grid
    # A coarser DEM is gentler, and would make degrees look like percent.
    if min(heights.grid.cell_metres) > MOST_RATIO * min(grid.cell_metres):
        return False
    heights = align(heights, grid, may_miss=True)
    try:
        for down, across in PLACES:
            window = Window(int(down * grid.height), int(across * grid.width), 1, 1).grown(REACH)
            own = 100 * np.hypot(*np.gradient(heights.read(window)[0], *grid.cell_metres[::-1]))
            given = slope.read(window)[0]
            both = (own > 0) & (given > 0)
            own, given = own[both], given[both]
            if len(own) >= FEWEST_CELLS and np.ptp(own) > 0 and np.ptp(given) > 0:
                alike = LEAST_RATIO < np.median(given / own) < MOST_RATIO
                return bool(alike and np.corrcoef(own, given)[0, 1] > SAME_GROUND)
    finally:
        close_files()
    return False
