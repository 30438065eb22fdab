"""Where a factor's zeros lie, which tells a fill value from a real zero."""

from __future__ import annotations

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.file import close_files
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Source, Values

ZeroLayout = Literal["collar", "edge", "patches"]

THUMBNAIL_SIDE = 512  # cells
MOST_INSIDE = 0.02  # of the zeros, away from the edge
LEAST_RIM = 0.75  # of the raster's rim, that a collar takes
LEAST_BODY = 0.95  # of the data, in one piece
LEAST_SPAN = 0.5  # of the raster's height and width, that this piece spans


def zero_layout(band: Source, job: Job) -> ZeroLayout:
    """Tell how the zeros of a single band lie. This reads the whole band.

    Returns
    -------
    layout
        'collar' if they surround one large body of data, as clipping leaves them. 'patches' if
        they also occur within the data. 'edge' otherwise, which may be a fill or real ground.
    """
    from scipy import ndimage

    cells = _thumbnail(band, job)
    zeros = cells == 0
    empty = zeros | np.isnan(cells)
    outside = ~ndimage.binary_fill_holes(~empty)
    if np.count_nonzero(zeros & ~outside) > MOST_INSIDE * zeros.sum():
        return "patches"
    bodies, count = ndimage.label(~empty, np.ones((3, 3)))
    if not count:
        return "edge"
    body = bodies == np.bincount(bodies[~empty]).argmax()
    span = min(body.any(axis=0).mean(), body.any(axis=1).mean())
    is_clipped = body.sum() >= LEAST_BODY * np.count_nonzero(~empty) and span >= LEAST_SPAN
    return "collar" if is_clipped and _rim(zeros).mean() >= LEAST_RIM else "edge"


def _rim(cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])


def _thumbnail(band: Source, job: Job) -> Values:
    """Evenly spaced rows and columns, with the first and the last, so that a thin collar shows."""
    rows, columns = (
        np.linspace(0, size - 1, min(size, THUMBNAIL_SIDE)).round().astype(int)
        for size in (band.grid.height, band.grid.width)
    )

    def sample(tile: Window) -> tuple[tuple[NDArray[np.intp], ...], Values]:
        down = np.flatnonzero((rows >= tile.row) & (rows < tile.row + tile.height))
        across = np.flatnonzero((columns >= tile.column) & (columns < tile.column + tile.width))
        in_tile = np.ix_(rows[down] - tile.row, columns[across] - tile.column)
        return np.ix_(down, across), band.read(tile)[0][in_tile]

    cells = np.empty((len(rows), len(columns)), np.float32)
    try:
        for places, values in scan(sample, band.grid, job.here.quiet):
            cells[places] = values
    finally:
        close_files()  # this thread outlives the run, and would keep them locked
    return cells
