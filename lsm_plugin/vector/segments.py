"""Line segments, indexed for finding the nearest one to each cell."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..raster.grid import Window
from ..raster.plane import Plane, box_around
from ..raster.source import Values
from .distance_kernel import nearest_distance

BUNDLE = 64  # segments that share a bounding box


@dataclass(frozen=True)
class Segments:
    plane: Plane
    bundles: Doubles
    """Bundles x BUNDLE x the kernel's five numbers."""
    low: Doubles
    high: Doubles

    @classmethod
    def of(cls, vertices: Doubles, first: NDArray, second: NDArray, plane: Plane) -> Segments:
        """`vertices` is a row of x and a row of y, in the grid's CRS."""
        projected = plane.project(*vertices)
        reachable = np.isfinite(projected.sum(axis=0))
        kept = np.flatnonzero(reachable[first] & reachable[second])
        # Sorted in strips, so that a bundle's segments lie together.
        x, y = projected[:, first[kept]]
        kept = kept[np.lexsort((x, y // (128 * max(plane.grid.cell_metres))))]
        kept = np.concatenate([kept, np.repeat(kept[-1:], -len(kept) % BUNDLE)])
        start, end = (projected.take(each[kept], axis=1) for each in (first, second))
        squared = np.square(end - start).sum(axis=0)
        per_length = np.divide(1, squared, out=np.zeros_like(squared), where=squared > 1e-18)
        table = np.column_stack([*start, *(end - start), per_length]).reshape(-1, BUNDLE, 5)
        low = np.minimum(start, end).reshape(2, -1, BUNDLE).min(axis=2).T
        return cls(plane, table, low, np.maximum(start, end).reshape(2, -1, BUNDLE).max(axis=2).T)

    def distances(self, window: Window) -> Values:
        x, y = self.plane.centres(window)
        low, high = box_around(x, y)
        first = self.bundles[:, 0, :2]
        enough = np.hypot(*np.maximum(first - low, high - first).T).min()
        out = np.empty(window.shape, np.float32)
        near = self.bundles[self.gaps(low, high) <= enough].reshape(-1, 5)
        nearest_distance(x, y, near.T.copy(), out)
        return out

    def gaps(self, low: Doubles, high: Doubles) -> Doubles:
        """From each bundle's box to another."""
        return np.hypot(*np.maximum(np.maximum(self.low - high, low - self.high), 0).T)
