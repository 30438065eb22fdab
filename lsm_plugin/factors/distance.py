"""Distance to features, measured to the geometry itself, on or off the grid."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..core.errors import InputError
from ..core.job import Job
from ..raster.bands import Band
from ..raster.grid import Grid, Window, transform_points
from ..raster.source import Derived, Source, Values
from ..raster.vectors import POLYGON, Burner, Features, parts
from .distance_kernel import Doubles, nearest_distance

BUNDLE = 64  # segments that share a bounding box
LATTICE = 16  # cells between exactly projected centres
STRAIGHT = 32  # cells; a longer side is divided, since it bends when projected
FARTHEST = 500_000.0  # metres


def distance(layer: Features, grid: Grid, job: Job, name: str = "") -> Source:
    """Metres from each cell's centre to the nearest feature; 0 inside a polygon."""
    shapes = [part for _, shape in layer.shapes() for part in parts(shape)]
    if not shapes:
        raise InputError(
            "Layer '{layer}' has no features with a geometry. Check its filter and selection.",
            layer=layer.name,
        )
    job.check_cancelled()
    plane = _Plane(grid, None if grid.true_to_scale else grid.local_plane())
    segments = _Segments.of(shapes, plane)
    if segments.gap(*plane.outline()) > FARTHEST:
        raise InputError(
            "Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.",
            layer=layer.name,
            limit=FARTHEST / 1000,
        )
    polygons = Burner.of([shape for shape in shapes if shape.GetDimension() == POLYGON], grid)

    def measure(window: Window) -> Values:
        x, y = plane.centres(window)
        out = np.empty((1, *window.shape), np.float32)
        nearest_distance(x, y, segments.near(_rim(x), _rim(y)), out[0])
        if len(polygons.near(window)):
            out[0][polygons.indices(window) >= 0] = 0
        return out

    name = name.strip() or f"distance_to_{layer.name}"
    band = Band(name, unit="m", source=layer.source or layer.name)
    return Derived(layer.name, grid, (band,), measure, ())


@dataclass(frozen=True)
class _Plane:
    """Metres on a plane: the grid's own, or a local one where the grid is not true to scale."""

    grid: Grid
    crs: str | None

    def project(self, x: Doubles, y: Doubles) -> Doubles:
        if self.crs:
            return transform_points(x, y, self.grid.crs, self.crs).T
        return np.array([x - self.grid.west, y - self.grid.north]) * self.grid.metres_per_unit[0]

    def outline(self) -> Doubles:
        west, south, east, north = self.grid.bounds
        return self.project(np.array([west, west, east, east]), np.array([south, north] * 2))

    def centres(self, window: Window) -> tuple[Doubles, Doubles]:
        if not self.crs:
            x, y = self.grid.centres(window.rows, window.columns)
            across, down = self.project(x, x)[0], self.project(y, y)[1]
            return np.broadcast_to(across, window.shape), np.broadcast_to(
                down[:, None], window.shape
            )
        rows, above, down = _lattice(window.rows)
        columns, before, across = _lattice(window.columns)
        x, y = self.grid.centres(*np.meshgrid(rows, columns, indexing="ij"))
        nodes = self.project(x.ravel(), y.ravel()).reshape(2, *x.shape)
        lines = nodes[:, :, before] + across * np.diff(nodes, axis=2)[:, :, before]
        cells = np.diff(lines, axis=1).take(above, axis=1)
        cells *= down[:, None]
        cells += lines.take(above, axis=1)
        return cells[0], cells[1]


def _lattice(cells: NDArray[np.int64]) -> tuple[NDArray, NDArray, Doubles]:
    """The nodes around some rows or columns, the node before each, and its share of the way on."""
    before, past = np.divmod(cells, LATTICE)
    return np.arange(before[0], before[-1] + 2) * LATTICE, before - before[0], past / LATTICE


@dataclass(frozen=True)
class _Segments:
    bundles: Doubles
    """Bundles x BUNDLE x the kernel's five numbers."""
    low: Doubles
    high: Doubles

    @classmethod
    def of(cls, shapes: list[ogr.Geometry], plane: _Plane) -> _Segments:
        vertices: list[tuple[float, float]] = []
        ends = []
        for shape in shapes:
            if plane.crs:
                shape.Segmentize(STRAIGHT * plane.grid.cell_x)
            for line in shape if shape.GetDimension() == POLYGON else (shape,):
                points = line.GetPoints(2) or []
                vertices += points * 2 if len(points) == 1 else points
                ends.append(len(vertices) - 1)
        projected = plane.project(*np.array(vertices).T).T
        starts = np.delete(np.arange(len(vertices)), ends)
        pairs = np.stack([projected[starts], projected[starts + 1]], axis=1)
        pairs = pairs[np.isfinite(pairs).all(axis=(1, 2))]
        # Sorted in strips, so that a bundle's segments lie together.
        strip = 128 * max(plane.grid.cell_metres)
        pairs = pairs[np.lexsort((pairs[:, 0, 0], pairs[:, 0, 1] // strip))]
        pairs = np.concatenate([pairs, np.repeat(pairs[-1:], -len(pairs) % BUNDLE, axis=0)])
        step = pairs[:, 1] - pairs[:, 0]
        squared = np.square(step).sum(axis=1)
        per_length = np.divide(1, squared, out=np.zeros_like(squared), where=squared > 1e-18)
        table = np.column_stack([pairs[:, 0], step, per_length]).reshape(-1, BUNDLE, 5)
        corners = pairs.reshape(-1, 2 * BUNDLE, 2)
        return cls(table, corners.min(axis=1), corners.max(axis=1))

    def gap(self, x: Doubles, y: Doubles) -> float:
        return float(self._gaps(*_box(x, y)).min(initial=np.inf))

    def near(self, x: Doubles, y: Doubles) -> Doubles:
        """The segments of every bundle that may be nearest to one of these points."""
        low, high = _box(x, y)
        first = self.bundles[:, 0, :2]
        enough = np.hypot(*np.maximum(first - low, high - first).T).min()
        return self.bundles[self._gaps(low, high) <= enough].reshape(-1, 5)

    def _gaps(self, low: Doubles, high: Doubles) -> Doubles:
        return np.hypot(*np.maximum(np.maximum(self.low - high, low - self.high), 0).T)


def _rim(values: Doubles) -> Doubles:
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def _box(x: Doubles, y: Doubles) -> tuple[Doubles, Doubles]:
    return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])
