"""Telling real zeros from a collar: the padding that clipping leaves around a raster's data."""

from __future__ import annotations

from typing import Literal

import numpy as np

from ...core.arrays import Floats, Indices, Mask
from ...core.job import Job
from ...raster.file import close_files
from ...raster.runner import scan_tiles
from ...raster.source import Source
from ...raster.window import Window

ZeroLayout = Literal["collar", "edge", "patches"]

THUMBNAIL_SIDE = 512  # cells
# Zeros are a collar only within all of these limits.
MAX_ENCLOSED_SHARE = 0.02  # of the zeros are enclosed by data
MIN_BORDER_SHARE = 0.75  # of the raster's outermost cells are zeros
MIN_BODY_SHARE = 0.95  # of the data lies in one connected body
MIN_BODY_SPAN = 0.5  # of the raster's height, and of its width, is spanned by that body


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
    is_zero = cells == 0
    is_data = ~is_zero & ~np.isnan(cells)
    enclosed_zeros = is_zero & ndimage.binary_fill_holes(is_data)
    if enclosed_zeros.sum() > MAX_ENCLOSED_SHARE * is_zero.sum():
        return "patches"
    bodies, body_count = ndimage.label(is_data, np.ones((3, 3)))
    if not body_count:
        return "edge"
    largest_body = bodies == np.bincount(bodies[is_data]).argmax()
    span = min(largest_body.any(axis=0).mean(), largest_body.any(axis=1).mean())
    is_collar = (
        largest_body.sum() >= MIN_BODY_SHARE * is_data.sum()
        and span >= MIN_BODY_SPAN
        and _outermost(is_zero).mean() >= MIN_BORDER_SHARE
    )
    return "collar" if is_collar else "edge"


def _outermost(cells: Mask) -> Mask:
    return np.concatenate([cells[0], cells[-1], cells[:, 0], cells[:, -1]])


def _thumbnail(band: Source, job: Job) -> Floats:
    """Evenly spaced rows and columns, with the first and the last, so that a thin collar shows."""
    rows, columns = (
        np.linspace(0, size - 1, min(size, THUMBNAIL_SIDE)).round().astype(int)
        for size in (band.grid.height, band.grid.width)
    )

    def sample(tile: Window) -> tuple[tuple[Indices, ...], Floats]:
        down = np.flatnonzero((rows >= tile.row) & (rows < tile.row + tile.height))
        across = np.flatnonzero((columns >= tile.column) & (columns < tile.column + tile.width))
        in_tile = np.ix_(rows[down] - tile.row, columns[across] - tile.column)
        return np.ix_(down, across), band.read(tile)[0][in_tile]

    thumbnail = np.empty((len(rows), len(columns)), np.float32)
    try:
        for in_thumbnail, values in scan_tiles(sample, band.grid, job.local.quiet):
            thumbnail[in_thumbnail] = values
    finally:
        close_files()  # this thread outlives the run, and would keep them locked
    return thumbnail
