"""A cache for raster files that are stored in strips of whole rows, and not in tiles.

To read one tile of such a file, GDAL decodes the whole width of its rows. So the file is decoded
in slabs, which are a few rows high and many tiles wide. The threads share that work, and each slab
is kept for the neighbouring tiles.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock

from .source import Values
from .window import Window

MIN_SLAB_ROWS = 64
CACHE_SIZE = 1.5  # times the number of slabs that one window needs


@dataclass
class _Slab:
    window: Window
    lock: Lock = field(default_factory=Lock)
    """Held by the thread that is decoding the slab."""
    values: Values | None = None
    """None until the slab is decoded."""


class StripCache:
    """The most recently used slabs of one file, shared by all threads."""

    def __init__(self, whole: Window, strip_rows: int) -> None:
        self._whole = whole
        self._strip_rows = strip_rows
        self._lock = Lock()
        self._slabs: dict[Hashable, dict[Window, _Slab]] = {}
        self._tallest_window = 0

    def __reduce__(self) -> tuple:
        # A cluster's worker gets an empty cache: locks cannot be sent, and slabs are large.
        return StripCache, (self._whole, self._strip_rows)

    def read(
        self, window: Window, *, decode: Callable[[Window], Values], key: Hashable, into: Values
    ) -> None:
        """Fill the array `into` with the cells of a window that lies wholly on the grid.

        `decode` reads a slab from the file. `key` identifies the bands that it reads, since every
        selection of a file's bands shares this cache.
        """
        pending = self._slabs_over(window, key)
        # First take the slabs that no other thread is decoding, and then wait for the rest.
        for blocking in (False, True):
            busy = []
            for slab in pending:
                if not slab.lock.acquire(blocking):
                    busy.append(slab)
                    continue
                try:
                    if slab.values is None:
                        slab.values = decode(slab.window)
                finally:
                    slab.lock.release()
                if shared := slab.window.intersection(window):
                    cells = slab.values[(..., *shared.slices_in(slab.window))]
                    into[(..., *shared.slices_in(window))] = cells
            pending = busy

    def _slabs_over(self, window: Window, key: Hashable) -> list[_Slab]:
        """Return the slabs that cover a window, and drop the least recently used of the others."""
        height = math.ceil(MIN_SLAB_ROWS / self._strip_rows) * self._strip_rows
        with self._lock:
            self._tallest_window = max(self._tallest_window, window.height)
            width = _slab_width(self._tallest_window)
            blocks = window.covering_blocks(height, width, limit=self._whole)
            cache = self._slabs.setdefault(key, {})
            for block in blocks:
                cache[block] = cache.pop(block, _Slab(block))  # the most recent come last
            for stale_block in list(cache)[: -int(CACHE_SIZE * len(blocks))]:
                del cache[stale_block]
            return [cache[block] for block in blocks]


def _slab_width(tile_height: int) -> int:
    """Choose narrow slabs for small tiles, which mean that the job holds many bands at once."""
    if tile_height >= 1000:
        return 16_384
    return 4096 if tile_height >= 500 else 1024
