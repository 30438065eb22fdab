"""A function of a model's columns, for every cell that has its factors."""

from collections.abc import Callable

import numpy as np

from ..core.errors import InputError
from ..core.job import Job
from ..learning.factors import Encoder
from ..raster.grid import Window
from ..raster.source import Values

CHUNK = 16_384  # cells whose columns fit the processor's cache


def over_cells(
    encoder: Encoder,
    tile: Window,
    function: Callable[[Values], Values],
    layers: int,
    job: Job,
    chunk: int = CHUNK,
) -> Values:
    """`function` gives layers x cells, from columns x cells."""
    values = encoder.stack.read(tile).reshape(len(encoder.factors), -1)
    out = np.full((layers, values.shape[1]), np.nan, np.float32)
    cells = np.flatnonzero(~np.isnan(values).any(axis=0))
    for first in range(0, len(cells), chunk):
        job.check_cancelled()
        part = cells[first : first + chunk]
        out[:, part] = function(encoder.columns(values.take(part, axis=1)))
    return out.reshape(layers, *tile.shape)


def require_mapped_cells(cells: int, layer: str) -> None:
    if not cells:
        raise InputError(
            "No cell of layer '{layer}' has all of the model's factors. Check their coverage.",
            layer=layer,
        )
