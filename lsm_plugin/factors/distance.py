"""Distance to features, measured to the geometry itself, on or off the grid."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.job import Job
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.plane import Doubles, Plane, box_around
from ..raster.source import Derived, Source, Values
from ..raster.vectors import POLYGON, Burner, Features, Shapes
from .distance_kernel import nearest_distance

BUNDLE = 64  # segments that share a bounding box
STRAIGHT = 32  # cells; a longer side is divided, since it bends when projected
FARTHEST = 500_000.0  # metres


def distance(layer: Features, grid: Grid, job: Job, name: str = "") -> Source:
    """Metres from each cell's centre to the nearest feature; 0 inside a polygon."""
    shapes = layer.parts()[1]
    if not len(shapes):
        raise InputError(
            "Layer '{layer}' has no features with a geometry. Check its filter and selection.",
            layer=layer.name,
        )
    plane = Plane.of(grid)
    segments = Segments.of(*_vertices(shapes, plane), plane)
    job.check_cancelled()
    refuse_far(segments.gaps(*plane.outline()), layer.name)
    polygons = Burner.of(shapes[shapely.get_dimensions(shapes) == POLYGON], grid)

    def measure(window: Window) -> Values:
        metres = segments.distances(window)
        if len(polygons.near(window)):
            metres[polygons.indices(window) >= 0] = 0
        return metres[None]

    name = name.strip() or f"distance_to_{layer.name}"
    band = Band(name, unit="m", source=layer.source or layer.name, product="distance")
    return Derived(layer.name, grid, (band,), measure, ())


def refuse_far(gaps: Doubles, layer: str) -> None:
    if not np.any(gaps < FARTHEST):
        raise InputError(
            "Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.",
            layer=layer,
            limit=FARTHEST / 1000,
        )


def _vertices(shapes: Shapes, plane: Plane) -> tuple[Doubles, NDArray, NDArray]:
    """All vertices, and the first and second of each segment. A point is both."""
    areas = shapely.get_dimensions(shapes) == POLYGON
    lines = np.concatenate([shapes[~areas], shapely.get_rings(shapes[areas])])
    if plane.crs:
        long = shapely.length(lines) > 0
        lines[long] = shapely.segmentize(lines[long], STRAIGHT * plane.grid.cell_x)
    vertices, line = shapely.get_coordinates(lines, return_index=True)
    joined, lone = (
        np.flatnonzero(line[1:] == line[:-1]),
        np.flatnonzero(np.bincount(line)[line] == 1),
    )
    return vertices.T, np.append(joined, lone), np.append(joined + 1, lone)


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
