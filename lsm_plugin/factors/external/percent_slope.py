"""Recognising a slope in percent by comparing it with a DEM.

On gentle ground a slope in percent stays below 90, so its values alone could pass for degrees.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

import numpy as np

from ...raster.align import align
from ...raster.file import close_files
from ...raster.source import Source
from ...raster.window import Window
from .name_hints import plain_words

DEM_NAME = re.compile(r"\b(dem|dtm|dgm|mde|mdt|mnt|nmt|srtm|elev\w*|altitud\w*|heights?|quota)\b")
PROBE_PLACES = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.75), (0.25, 0.75), (0.75, 0.25))
"""Shares of the grid's height and width. The first place with enough sloping cells decides."""
PROBE_RADIUS = 24  # cells
MIN_CELLS = 100
MIN_CORRELATION = 0.8
# The band over the DEM's slope in percent. For a band in degrees, that is at most 0.57.
MIN_RATIO, MAX_RATIO = 0.8, 1.25


def find_dem_band(layers: Iterable[Source]) -> Source | None:
    """Return the first band whose name says that it is a DEM, if any."""
    for layer in layers:
        for index, name in enumerate(layer.band_names):
            words = plain_words(name)
            if DEM_NAME.search(words) and len(words.split()) <= 2 and "slope" not in words:
                return layer.select_bands([index])
    return None


def is_slope_in_percent(slope: Source, dem: Source) -> bool:
    """Tell whether a band matches the DEM's slope in percent, in both size and pattern."""
    grid = slope.grid
    # A coarser DEM is gentler, and would make degrees look like percent.
    if min(dem.grid.cell_metres) > MAX_RATIO * min(grid.cell_metres):
        return False
    dem = align(dem, grid, may_miss=True)
    cell_width, cell_height = grid.cell_metres
    try:
        for down, across in PROBE_PLACES:
            centre = Window(int(down * grid.height), int(across * grid.width), 1, 1)
            window = centre.grown(PROBE_RADIUS)
            percent = 100 * np.hypot(*np.gradient(dem.read(window)[0], cell_height, cell_width))
            values = slope.read(window)[0]
            sloping = (percent > 0) & (values > 0)
            percent, values = percent[sloping], values[sloping]
            if len(percent) >= MIN_CELLS and np.ptp(percent) > 0 and np.ptp(values) > 0:
                same_size = MIN_RATIO < np.median(values / percent) < MAX_RATIO
                return bool(same_size and np.corrcoef(percent, values)[0, 1] > MIN_CORRELATION)
    finally:
        close_files()
    return False
