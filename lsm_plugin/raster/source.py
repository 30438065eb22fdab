"""Anything that can be read a window at a time: a file, a burnt layer, or a function of others.

Sources are immutable descriptions. Nothing is computed until the tile runner reads them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.names import listed, match_names
from .bands import Band
from .grid import Grid, Window

Values = NDArray[np.float32]

NO_CODE = 255
"""In byte codes: no data."""
NOT_A_CODE = 254
"""In byte codes: a value that is fractional or does not fit."""


@dataclass(frozen=True)
class Source:
    name: str
    """The layer, as messages call it."""
    grid: Grid
    bands: tuple[Band, ...]

    def read(self, window: Window) -> Values:
        """A new array of bands x rows x columns, NaN where there is no data or no grid."""
        raise NotImplementedError

    def read_codes(self, window: Window) -> NDArray[np.uint8]:
        """The first band as bytes, for masks and classes."""
        values = self.read(window)[0]
        codes = np.where((values >= 0) & (values < NOT_A_CODE), values, NOT_A_CODE).astype(np.uint8)
        codes[codes != values] = NOT_A_CODE
        codes[np.isnan(values)] = NO_CODE
        return codes

    def pick(self, indices: Sequence[int]) -> Source:
        """The same source with only some of its bands."""
        bands = tuple(self.bands[index] for index in indices)
        chosen = list(indices)
        return Derived(self.name, self.grid, bands, lambda _, values: values[chosen], (self,))

    @property
    def names(self) -> list[str]:
        return [band.name for band in self.bands]

    def find(self, name: str) -> int | None:
        found, unknown = match_names(name, self.names)
        return self.names.index(found[0]) if len(found) == 1 and not unknown else None

    def named(self, text: str) -> Source:
        """The bands that comma-separated text lists, in band order; all if it lists none."""
        found, unknown = match_names(text, self.names)
        if unknown:
            raise InputError(
                "Layer '{layer}' has no factor {unknown}. Choose from {known}.",
                layer=self.name,
                unknown=listed(unknown),
                known=listed(self.names),
            )
        return self.pick(sorted(map(self.names.index, found))) if found else self

    def single(self, chooser: str = "") -> Source:
        """`chooser` is the parameter that picks a band, if there is one."""
        if len(self.bands) != 1 and chooser:
            raise InputError(
                "Layer '{layer}' has several bands. Choose one ({name}).",
                layer=self.name,
                name=chooser,
            )
        if len(self.bands) != 1:
            raise InputError(
                "Layer '{layer}' has {count} bands where one is expected. "
                "Take the right one out with 'Rearrange bands'.",
                layer=self.name,
                count=len(self.bands),
            )
        return self


@dataclass(frozen=True)
class Derived(Source):
    """`function(window, *values)` of other sources on the same grid.

    The function gets each input grown by `halo` cells, may overwrite it, and returns the window.
    """

    function: Callable[..., Values]
    inputs: tuple[Source, ...]
    halo: int = 0

    def read(self, window: Window) -> Values:
        inside = window.overlap(self.grid.whole)
        if inside == window:
            grown = window.grown(self.halo)
            return self.function(window, *(source.read(grown) for source in self.inputs))
        values = blank(len(self.bands), window)
        if inside:
            values[(slice(None), *inside.within(window))] = self.read(inside)
        return values


def held(name: str, grid: Grid, bands: tuple[Band, ...], values: NDArray) -> Source:
    """A small array of bands x rows x columns."""

    def cut(window: Window) -> Values:
        return values[(slice(None), *window.within(grid.whole))].astype(np.float32)

    return Derived(name, grid, bands, cut, ())


def read_in_pieces(
    read: Callable[[Window], Values], source: Source, window: Window, side: int
) -> Values:
    """A window, put together from squares that lie where they do whatever the window."""
    values = blank(len(source.bands), window)
    for row in range(window.row // side * side, window.row + window.height, side):
        for column in range(window.column // side * side, window.column + window.width, side):
            piece = Window(row, column, side, side).overlap(source.grid.whole)
            if piece and (shared := piece.overlap(window)):
                part = read(piece)[(slice(None), *shared.within(piece))]
                values[(slice(None), *shared.within(window))] = part
    return values


def blank(bands: int, window: Window) -> Values:
    return np.full((bands, *window.shape), np.nan, np.float32)
