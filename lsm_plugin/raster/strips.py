"""Files stored in strips, where reading one tile decodes the whole width of its rows.

Threads share that work, and what it yields is kept for the tiles beside it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock

from .grid import Window
from .source import Values

ROWS = 64  # of a slab, at least
SPANS = (16_384, 4096, 1024)  # columns of a slab, for large, usual and small tiles
KEPT = 1.5  # times the slabs that one window needs


@dataclass
class _Slab:
    window: Window
    lock: Lock = field(default_factory=Lock)
    values: Values | None = None


class Strips:
    def __init__(self, whole: Window, strip_rows: int) -> None:
        self._whole, self._strip_rows = whole, strip_rows
        self._lock, self._slabs = Lock(), dict[object, dict[Window, _Slab]]()
        self._tallest = 0

    def __reduce__(self) -> tuple:
        return Strips, (self._whole, self._strip_rows)

    def read(
        self, decode: Callable[[Window], Values], bands: object, window: Window, into: Values
    ) -> None:
        """`bands` tells apart what different `decode`s give."""
        waiting = self._covering(bands, window)
        for blocking in (False, True):  # first those that no other thread is at
            busy = []
            for slab in waiting:
                if not slab.lock.acquire(blocking):
                    busy.append(slab)
                    continue
                try:
                    if slab.values is None:
                        slab.values = decode(slab.window)
                finally:
                    slab.lock.release()
                shared = slab.window.overlap(window) or window
                into[(..., *shared.within(window))] = slab.values[
                    (..., *shared.within(slab.window))
                ]
            waiting = busy

    def _covering(self, bands: object, window: Window) -> list[_Slab]:
        rows = -(-ROWS // self._strip_rows) * self._strip_rows
        with self._lock:
            # Tiles are the smaller, the more bands a job holds at once.
            self._tallest = max(self._tallest, window.height)
            span = SPANS[(self._tallest < 1000) + (self._tallest < 500)]
            kept, found = self._slabs.setdefault(bands, {}), []
            for top in range(window.row // rows * rows, window.row + window.height, rows):
                for left in range(window.column // span * span, window.column + window.width, span):
                    place = Window(top, left, rows, span).overlap(self._whole) or window
                    kept[place] = kept.pop(place, _Slab(place))  # the newest come last
                    found.append(kept[place])
            for place in list(kept)[: -int(KEPT * len(found))]:
                del kept[place]
        return found
