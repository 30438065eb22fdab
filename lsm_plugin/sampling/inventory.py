"""Mapped landslides on a grid. One that covers no cell's centre takes the cell under it."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from osgeo import ogr

from ..core.errors import InputError
from ..core.job import Job
from ..raster.bands import Band
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import Derived, Source, Values
from ..raster.vectors import POLYGON, Burner, Features, convex_hull, envelopes, parts

NO_GEOMETRY = "without a geometry"
DUPLICATE = "with the same geometry as another"
OFF_THE_MAP = "off the raster"

DISSOLVED_SPREAD = 1000.0  # metres
DISSOLVED_RATIO = 10.0  # the spread over the size of the median part
MOSTLY_MAPPED = 0.5  # of the raster, for the hull
MAX_MARGIN = 500.0  # metres


@dataclass(frozen=True)
class Inventory:
    """Landslides, largest first, so that a small one shows on top of a large one."""

    name: str
    burner: Burner
    features: NDArray[np.int64]
    """Each landslide's index in the layer."""
    rows: NDArray[np.int64]
    columns: NDArray[np.int64]
    """With `rows`, the cell under a point inside each landslide."""
    dropped: Counter[str]

    @classmethod
    def of(cls, layer: Features, grid: Grid, job: Job, *, may_be_empty: bool = False) -> Inventory:
        dropped = Counter({NO_GEOMETRY: len(layer.geometries)})
        found: dict[bytes, tuple[ogr.Geometry, int]] = {}
        for index, whole in layer.shapes():
            dropped[NO_GEOMETRY] -= 1
            for shape in _landslides_in(whole, grid):
                job.check_cancelled()
                key = bytes(shape.ExportToWkb())
                dropped[DUPLICATE] += key in found
                found.setdefault(key, (shape, index))
        # The geometry breaks ties, so that the order of features does not matter.
        ordered = [found[key] for key in sorted(found, key=lambda k: (-_area(found[k][0]), k))]
        near = Burner(grid, (), envelopes([shape for shape, _ in ordered])).near(grid.whole)
        dropped[OFF_THE_MAP] = len(ordered) - len(near)
        if not len(near) and (ordered or not may_be_empty):
            raise InputError(
                "None of the {count:,} features of layer '{layer}' lies on the raster. "
                "Check the layer's CRS, geometry, filter and selection.",
                count=len(layer.geometries),
                layer=layer.name,
            )
        shapes = [ordered[index][0] for index in near]
        x, y = np.array([_inner_point(shape) for shape in shapes]).reshape(-1, 2).T
        features = np.array([ordered[index][1] for index in near], np.int64)
        return cls(layer.name, Burner.of(shapes, grid), features, *grid.cells_at(x, y), +dropped)

    @property
    def grid(self) -> Grid:
        return self.burner.grid

    def anchored_in(self, window: Window) -> tuple[NDArray, tuple[NDArray, NDArray]]:
        """The landslides whose inner point is in the window, and its place there."""
        found = np.flatnonzero(window.holds(self.rows, self.columns))
        return found, (self.rows[found] - window.row, self.columns[found] - window.column)

    def hull(self) -> tuple[ogr.Geometry, float]:
        """The ground presumed mapped: the convex hull with a margin, and that margin in metres."""
        hull = convex_hull(map(ogr.CreateGeometryFromWkb, self.burner.geometries))
        margin = min(MAX_MARGIN, 0.05 * _diagonal(hull, self.grid))
        margin = max(margin, 5 * max(self.grid.cell_metres))
        return hull.Buffer(margin / max(self.grid.metres_per_unit), 4), margin

    def warn_of_unmapped_ground(self, job: Job) -> None:
        west, south, east, north = self.grid.bounds
        share = self.hull()[0].GetArea() / ((east - west) * (north - south))
        if share < MOSTLY_MAPPED:
            job.warn(
                "The landslides of '{layer}' span {share:.0%} of the raster, and all the rest "
                "counts as stable. If it was not searched for landslides, give the mapped area.",
                layer=self.name,
                share=share,
            )

    def as_mask(self, job: Job) -> Source:
        """1 on landslide cells and 0 elsewhere."""
        too_small = np.ones(len(self.features) + 1, bool)

        def owners(tile: Window) -> NDArray[np.int32]:
            indices = self.burner.indices(tile)
            return np.unique(indices[indices >= 0])

        for seen in scan(owners, self.grid, job, wanted=lambda t: len(self.burner.near(t)) > 0):
            too_small[seen] = False

        def burn(window: Window) -> Values:
            mask = self.burner.indices(window) >= 0
            anchored, cells = self.anchored_in(window)
            mask[tuple(axis[too_small[anchored]] for axis in cells)] = True
            return mask[None].astype(np.float32)

        return Derived(self.name, self.grid, (Band(self.name, role="validation"),), burn, ())


def _landslides_in(shape: ogr.Geometry, grid: Grid) -> list[ogr.Geometry]:
    """A feature is one landslide, unless it is many small parts far apart: a dissolved layer."""
    pieces = parts(shape)
    if len(pieces) > 1:
        typical = np.median([_diagonal(piece, grid) for piece in pieces])
        if _diagonal(shape, grid) < max(DISSOLVED_SPREAD, DISSOLVED_RATIO * typical):
            return [shape]
    return pieces


def _diagonal(shape: ogr.Geometry, grid: Grid) -> float:
    west, east, south, north = shape.GetEnvelope()
    per_x, per_y = grid.metres_per_unit
    return math.hypot((east - west) * per_x, (north - south) * per_y)


def _area(shape: ogr.Geometry) -> float:
    return shape.GetArea() if shape.GetDimension() == POLYGON else 0.0


def _inner_point(shape: ogr.Geometry) -> tuple[float, float]:
    if shape.GetDimension() == POLYGON:
        return shape.PointOnSurface().GetPoint_2D()
    piece = parts(shape)[0]
    length = piece.Length() if piece.GetDimension() else 0
    return (piece.Value(length / 2) if length else piece).GetPoint_2D()
