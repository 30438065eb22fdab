"""Sources: rasters that are read one window at a time, so that they need not fit in memory.

A source may be a file, a rasterised vector layer, or a function of other sources. It is an
immutable description, and nothing is computed until it is read, normally by the tile runner.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes
from ..core.errors import InputError
from ..core.names import match_names, quote_names
from .bands import Band
from .grid import Grid
from .window import Window

Values = NDArray[np.float32]
"""The values of raster cells, with NaN for no data."""

NO_CODE = 255
"""The byte that stands for no data, where masks and classes are read or written as bytes."""
NOT_A_CODE = 254
"""The byte that stands for any value that is not a whole number from 0 to 253."""


@dataclass(frozen=True)
class Source:
    """A raster with named bands, whose cells are read or computed on demand.

    A subclass implements `read`. For most purposes `Derived` serves, and no subclass is needed.
    """

    name: str
    """The layer's name, as messages to the user give it."""
    grid: Grid
    """Where the cells lie. All bands share it."""
    bands: tuple[Band, ...]
    """What each band means, in the order of the arrays that `read` returns."""

    def read(self, window: Window) -> Values:
        """Return the cells of a window as float32, with the shape (bands, rows, columns).

        The window may reach beyond the grid. Cells off the grid or without data are NaN. The array
        is new, so the caller may overwrite it. Several threads may read at once, and a cell has
        the same value whichever window it is read in.
        """
        raise NotImplementedError

    def read_codes(self, window: Window) -> Bytes:
        """Return the first band of a mask or of classes as bytes, with the shape (rows, columns).

        Cells without data are `NO_CODE`, and values that do not fit are `NOT_A_CODE`.
        """
        values = self.read(window)[0]
        codes = np.where((values >= 0) & (values < NOT_A_CODE), values, NOT_A_CODE).astype(np.uint8)
        codes[codes != values] = NOT_A_CODE
        codes[np.isnan(values)] = NO_CODE
        return codes

    @property
    def band_names(self) -> list[str]:
        """The names of the bands."""
        return [band.name for band in self.bands]

    def band_index(self, name: str) -> int | None:
        """Return the index of the band that a user means by `name`, or None if there is none."""
        matches, unknown = match_names(name, self.band_names)
        return self.band_names.index(matches[0]) if len(matches) == 1 and not unknown else None

    def select_bands(self, indices: Sequence[int]) -> Source:
        """Return a source with only the bands at `indices`, which count from 0, in that order."""
        bands = tuple(self.bands[index] for index in indices)
        selection = list(indices)
        return Derived(self.name, self.grid, bands, lambda _, values: values[selection], (self,))

    def select_named_bands(self, text: str) -> Source:
        """Return a source with only the bands that a user has listed in `text`, between commas.

        The bands keep their order in this source. Empty text selects all of them.

        Raises
        ------
        InputError
            If a name matches no band.
        """
        matches, unknown = match_names(text, self.band_names)
        if unknown:
            raise InputError(
                "Layer '{layer}' has no factor {unknown}. Choose from {known}.",
                layer=self.name,
                unknown=quote_names(unknown),
                known=quote_names(self.band_names),
            )
        return self.select_bands(sorted(map(self.band_names.index, matches))) if matches else self

    def require_one_band(self, band_parameter: str = "") -> Source:
        """Return this source if it has exactly one band, and otherwise raise an `InputError`.

        `band_parameter` names the algorithm's parameter for choosing a band, if it has one. The
        message then points the user to it.
        """
        if len(self.bands) == 1:
            return self
        if band_parameter:
            raise InputError(
                "Layer '{layer}' has several bands. Choose one ({name}).",
                layer=self.name,
                name=band_parameter,
            )
        raise InputError(
            "Layer '{layer}' has {count} bands where one is expected. "
            "Take the right one out with 'Rearrange bands'.",
            layer=self.name,
            count=len(self.bands),
        )


@dataclass(frozen=True)
class Derived(Source):
    """A source whose cells are computed, window by window, from other sources on the same grid.

    Examples
    --------
    The rise from each cell's western neighbour to its eastern one needs a halo of one cell::

        def rise(window: Window, heights: Values) -> Values:
            return heights[:, 1:-1, 2:] - heights[:, 1:-1, :-2]

        Derived(dem.name, dem.grid, (Band("rise", unit="m"),), rise, (dem,), halo=1)
    """

    function: Callable[..., Values]
    """Called as `function(window, *arrays)`, with an array for each input, which it may overwrite.

    It returns the cells of `window`, without the halo, as a float32 array of the shape (bands,
    rows, columns). The window always lies on the grid. The function runs on several threads at
    once, or on a cluster's workers, so it must not change anything outside itself.
    """
    inputs: tuple[Source, ...]
    """The sources that are read for `function`. They must already be aligned to `grid`."""
    halo: int = 0
    """The margin, in cells, that the inputs' arrays have on each side. Off the grid it is NaN."""

    def read(self, window: Window) -> Values:
        on_grid = window.intersection(self.grid.whole)
        if on_grid == window:
            with_halo = window.grown(self.halo)
            return self.function(window, *(source.read(with_halo) for source in self.inputs))
        values = nodata_array(len(self.bands), window)
        if on_grid:
            values[(..., *on_grid.slices_in(window))] = self.read(on_grid)
        return values


def array_source(name: str, grid: Grid, bands: tuple[Band, ...], values: NDArray) -> Source:
    """Make a source of an array in memory, whose shape is (bands, rows, columns)."""

    def read(window: Window) -> Values:
        return values[(..., *window.slices_in(grid.whole))].astype(np.float32)

    return Derived(name, grid, bands, read, ())


def nodata_array(bands: int, window: Window) -> Values:
    """Return an array of NaN for a window, with the shape (bands, rows, columns)."""
    return np.full((bands, *window.shape), np.nan, np.float32)


def read_in_pieces(
    read: Callable[[Window], Values], source: Source, window: Window, *, side: int
) -> Values:
    """Assemble a window of `source` from fixed squares of `side` cells, each computed by `read`.

    The squares are counted from the grid's corner, whatever the window. So the result does not
    depend on the size of the tiles, even where the values from `read` depend on its square.
    """
    values = nodata_array(len(source.bands), window)
    for piece in window.covering_blocks(side, side, limit=source.grid.whole):
        if shared := piece.intersection(window):
            values[(..., *shared.slices_in(window))] = read(piece)[(..., *shared.slices_in(piece))]
    return values
