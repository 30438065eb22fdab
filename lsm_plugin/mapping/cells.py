"""Applying a function of a model's columns to every cell that has all the model's factors."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..core.arrays import Indices, Mask
from ..core.errors import InputError
from ..core.job import Job
from ..learning.factors import Encoder
from ..raster.source import Values
from ..raster.window import Window

CHUNK_SIZE = 16_384  # cells whose columns fit the processor's cache


class Chunk(NamedTuple):
    """A run of a tile's cells, encoded for a model."""

    cells: Indices
    """Those that have every factor, as indices into the flattened tile. There may be none."""
    columns: Values
    """The model's columns at those cells, as columns x cells."""
    missing: Mask | None
    """Factors x all the run's cells: where a value is lacking. None if none is."""


def encoded_chunks(
    encoder: Encoder, values: Values, job: Job, chunk_size: int = CHUNK_SIZE
) -> Iterator[Chunk]:
    """Encode a tile of `encoder.stack` a few cells at a time, looking at the cancel button."""
    values = values.reshape(len(encoder.factors), -1)
    for first in range(0, values.shape[1], chunk_size):
        job.check_cancelled()
        chunk = values[:, first : first + chunk_size]
        cells, missing = np.arange(first, first + chunk.shape[1]), None
        if np.isnan(chunk.min()):
            missing = np.isnan(chunk)
            complete = ~missing.any(axis=0)
            chunk, cells = chunk.compress(complete, axis=1), cells[complete]
        yield Chunk(cells, encoder.columns(chunk), missing)


def apply_to_cells(
    encoder: Encoder,
    tile: Window,
    function: Callable[[Values], Values],
    *,
    layers: int,
    job: Job,
    chunk_size: int = CHUNK_SIZE,
) -> Values:
    """Read a tile, and apply a function to the model's columns at its cells.

    Parameters
    ----------
    function
        Gives an array of `layers` x cells, from one of columns x cells.

    Returns
    -------
    An array of layers x rows x columns of the tile, with NaN where a cell lacks a factor.
    """
    result = np.full((layers, tile.shape[0] * tile.shape[1]), np.nan, np.float32)
    for chunk in encoded_chunks(encoder, encoder.stack.read(tile), job, chunk_size):
        if len(chunk.cells):
            result[:, chunk.cells] = function(chunk.columns)
    return result.reshape(layers, *tile.shape)


def require_mapped_cells(cells: int, layer: str) -> None:
    """Raise InputError if the count of mapped cells is 0."""
    if not cells:
        raise InputError(
            "No cell of layer '{layer}' has all of the model's factors. Check their coverage.",
            layer=layer,
        )
