"""Line segments, indexed for finding the nearest one to each cell."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from ..raster.plane import Plane, box_around
from ..raster.source import Values
from ..raster.window import Window
from .distance_kernel import SEGMENT_ROWS, nearest_distance

BUNDLE_SIZE = 64  # segments that share a bounding box
STRIP_CELLS = 128  # the height of the strips in which segments are sorted into bundles


@dataclass(frozen=True)
class Segments:
    """Segments in metres on a plane, in bundles, so that a window can skip the far ones."""

    plane: Plane
    bundles: Doubles
    """Bundles x BUNDLE_SIZE x the five numbers that `nearest_distance` takes for a segment."""
    low: Doubles
    high: Doubles
    """With `low`, each bundle's bounding box: its least and its greatest x and y."""

    @classmethod
    def of(cls, vertices: Doubles, first: NDArray, second: NDArray, plane: Plane) -> Segments:
        """Index the segments between pairs of vertices, but for any that cannot be projected.

        Parameters
        ----------
        vertices
            A row of x and a row of y, in the grid's CRS.
        first, second
            The indices of each segment's two ends. For a point they are the same.
        """
        projected = plane.project(*vertices)
        finite = np.isfinite(projected.sum(axis=0))
        kept = np.flatnonzero(finite[first] & finite[second])
        # Sorted in strips, so that a bundle's segments lie together.
        x, y = projected[:, first[kept]]
        kept = kept[np.lexsort((x, y // (STRIP_CELLS * max(plane.grid.cell_metres))))]
        # Copies of the last segment fill the last bundle.
        kept = np.concatenate([kept, np.repeat(kept[-1:], -len(kept) % BUNDLE_SIZE)])
        start = projected.take(first[kept], axis=1)
        end = projected.take(second[kept], axis=1)
        squared_length = np.square(end - start).sum(axis=0)
        inverse = np.divide(
            1, squared_length, out=np.zeros_like(squared_length), where=squared_length > 1e-18
        )
        table = np.column_stack([*start, *(end - start), inverse])
        return cls(
            plane,
            bundles=table.reshape(-1, BUNDLE_SIZE, SEGMENT_ROWS),
            low=np.minimum(start, end).reshape(2, -1, BUNDLE_SIZE).min(axis=2).T,
            high=np.maximum(start, end).reshape(2, -1, BUNDLE_SIZE).max(axis=2).T,
        )

    def distances(self, window: Window) -> Values:
        """Compute the distance in metres from each cell's centre to the nearest segment."""
        x, y = self.plane.centres(window)
        low, high = box_around(x, y)
        # No cell is farther from its nearest segment than the farthest corner is from any vertex.
        vertices = self.bundles[:, 0, :2]
        upper_bound = np.hypot(*np.maximum(vertices - low, high - vertices).T).min()
        near = self.bundles[self.distances_to_box(low, high) <= upper_bound].reshape(
            -1, SEGMENT_ROWS
        )
        metres = np.empty(window.shape, np.float32)
        nearest_distance(x, y, near.T.copy(), metres)
        return metres

    def distances_to_box(self, low: Doubles, high: Doubles) -> Doubles:
        """Compute the distance in metres from each bundle's box to the box with these corners."""
        return np.hypot(*np.maximum(np.maximum(self.low - high, low - self.high), 0).T)
