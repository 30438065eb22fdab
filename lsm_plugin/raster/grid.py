"""Where the cells of a raster lie, and how large they are on the ground."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray
from osgeo import osr

from ..core.arrays import Doubles, Integers
from ..core.errors import InputError
from .crs import same_crs, spatial_reference, transform_points
from .window import Window

Bounds = tuple[float, float, float, float]
"""West, south, east, north."""

ROUNDING = 0.01  # of a cell; a smaller difference between two positions is a rounding error
MAX_DISTORTION = 0.01  # a projection that stretches lengths by less counts as true to scale
BOUNDS_POINTS = 11  # along each side, to follow edges that curve in another CRS
MAX_LATITUDE = 100  # degrees; the outer cells of a global raster may overhang the poles


@dataclass(frozen=True)
class Grid:
    """The position and size of a north-up raster's cells.

    Rows run from north to south, and columns from west to east. Coordinates and cell sizes are in
    the units of `crs`, which may be degrees or feet. For lengths on the ground, use the members
    whose names say metres.
    """

    height: int
    """The number of rows."""
    width: int
    """The number of columns."""
    west: float
    """The x of the first column's outer edge."""
    north: float
    """The y of the first row's outer edge."""
    cell_x: float
    """The width of a cell."""
    cell_y: float
    """The height of a cell. Unlike in GDAL's geotransform, it is positive."""
    crs: str
    """The coordinate reference system, as WKT."""

    # Cells and windows

    @property
    def whole(self) -> Window:
        """The window that covers the whole grid."""
        return Window(0, 0, self.height, self.width)

    def tiles(self, side: int) -> list[Window]:
        """Split the grid into squares of `side` cells, row by row, cut off at its edges."""
        return [
            Window(row, column, min(side, self.height - row), min(side, self.width - column))
            for row in range(0, self.height, side)
            for column in range(0, self.width, side)
        ]

    def centres(self, rows: NDArray, columns: NDArray) -> tuple[NDArray, NDArray]:
        """Return the x and y of the centres of cells. Rows and columns may be fractional."""
        return self.west + (columns + 0.5) * self.cell_x, self.north - (rows + 0.5) * self.cell_y

    def cells_at(self, x: NDArray, y: NDArray) -> tuple[Integers, Integers]:
        """Return the rows and columns of the cells under points.

        A point that is off the grid gets -1 or one past the last index, and NaN gets -1.
        """

        def index(position: NDArray, size: int) -> Integers:
            return np.clip(np.nan_to_num(np.floor(position), nan=-1), -1, size).astype(np.int64)

        return (
            index((self.north - y) / self.cell_y, self.height),
            index((x - self.west) / self.cell_x, self.width),
        )

    def window_over(self, bounds: Bounds) -> Window:
        """Return the smallest window that covers `bounds`. It may reach beyond the grid."""
        west, south, east, north = bounds
        row = math.floor((self.north - north) / self.cell_y + ROUNDING)
        column = math.floor((west - self.west) / self.cell_x + ROUNDING)
        end_row = math.ceil((self.north - south) / self.cell_y - ROUNDING)
        end_column = math.ceil((east - self.west) / self.cell_x - ROUNDING)
        return Window(row, column, end_row - row, end_column - column)

    def offset_in(self, other: Grid) -> tuple[int, int] | None:
        """Return the row and column that this grid's first cell has in `other`.

        Returns None if the cells of the two grids do not coincide, so that values would have to be
        resampled.
        """
        row = (other.north - self.north) / other.cell_y
        column = (self.west - other.west) / other.cell_x
        misfit_in_cells = max(
            abs(row - round(row)),
            abs(column - round(column)),
            abs(self.cell_x / other.cell_x - 1) * self.width,
            abs(self.cell_y / other.cell_y - 1) * self.height,
        )
        if misfit_in_cells > ROUNDING or not same_crs(self.crs, other.crs):
            return None
        return round(row), round(column)

    # Related grids

    def subgrid(self, window: Window) -> Grid:
        """Return the grid of the cells in `window`, which may reach beyond this grid."""
        return replace(
            self,
            height=window.height,
            width=window.width,
            west=self.west + window.column * self.cell_x,
            north=self.north - window.row * self.cell_y,
        )

    def subdivided(self, parts: int) -> Grid:
        """Return the same extent with each cell split into `parts` by `parts` cells."""
        return replace(
            self,
            height=self.height * parts,
            width=self.width * parts,
            cell_x=self.cell_x / parts,
            cell_y=self.cell_y / parts,
        )

    def with_cell_metres(self, metres: float) -> Grid:
        """Return a grid over the same extent whose cells are `metres` square at its middle.

        The CRS and the north-west corner stay. The last row and column may overhang.
        """
        metres_per_x, metres_per_y = self.metres_per_unit
        cell_x, cell_y = metres / metres_per_x, metres / metres_per_y
        return replace(
            self,
            height=max(1, math.ceil(self.height * self.cell_y / cell_y - ROUNDING)),
            width=max(1, math.ceil(self.width * self.cell_x / cell_x - ROUNDING)),
            cell_x=cell_x,
            cell_y=cell_y,
        )

    # Position

    @property
    def geotransform(self) -> tuple[float, ...]:
        """The six numbers by which GDAL places a raster."""
        return self.west, self.cell_x, 0.0, self.north, 0.0, -self.cell_y

    @property
    def bounds(self) -> Bounds:
        """The outer edges of the grid: west, south, east, north."""
        south = self.north - self.height * self.cell_y
        return self.west, south, self.west + self.width * self.cell_x, self.north

    @property
    def middle_x(self) -> float:
        """The x that lies halfway between the west and east edges."""
        return self.west + self.width * self.cell_x / 2

    @property
    def middle_degrees(self) -> Doubles:
        """The longitude and latitude of the grid's middle, to within half a cell."""
        x, y = self.centres(np.array([self.height / 2]), np.array([self.width / 2]))
        return np.degrees(self.lon_lat_radians(x, y))[:, 0]

    @property
    def full_turn(self) -> float:
        """The change in x once round the globe: 360 in degrees, or 0 if the grid is projected."""
        return _full_turn(self.crs)

    def bounds_in(self, crs: str) -> Bounds | None:
        """Return the box around the grid in another CRS, or None if that CRS does not reach it."""
        return self.bounds if same_crs(self.crs, crs) else _bounding_box(self._points_in(crs))

    def bounds_near(self, other: Grid) -> Bounds | None:
        """Return the box around the grid in the CRS of `other`, without a jump at 180°.

        If the grid has to be transformed to degrees, its longitudes are numbered to lie near those
        of `other`, and may pass 180°. Otherwise this is the same as `bounds_in`.
        """
        turn = other.full_turn
        if not turn or same_crs(self.crs, other.crs):
            return self.bounds_in(other.crs)
        points = self._points_in(other.crs)
        if len(points):
            middle = points[len(points) // 2, 0]
            middle -= turn * round((middle - other.middle_x) / turn)
            points[:, 0] -= turn * np.round((points[:, 0] - middle) / turn)
        return _bounding_box(points)

    def lon_lat_radians(self, x: NDArray, y: NDArray) -> Doubles:
        """Convert points to longitudes and latitudes in radians, with the shape (2, points)."""
        geographic = spatial_reference(self.crs).CloneGeogCS()
        points = transform_points(x, y, self.crs, geographic.ExportToWkt())
        return points.T * geographic.GetAngularUnits()

    def _points_in(self, crs: str) -> Doubles:
        """Transform a mesh of points over the grid, and drop those that `crs` does not reach."""
        west, south, east, north = self.bounds
        x, y = np.meshgrid(
            np.linspace(west, east, BOUNDS_POINTS), np.linspace(south, north, BOUNDS_POINTS)
        )
        points = transform_points(x.ravel(), y.ravel(), self.crs, crs)
        return points[np.isfinite(points).all(axis=1)]

    # Lengths on the ground

    @cached_property
    def true_to_scale(self) -> bool:
        """Whether lengths in the CRS are lengths on the ground, to within `MAX_DISTORTION`.

        This is never so in degrees or in Mercator.
        """
        reference = spatial_reference(self.crs)
        if reference.IsLocal():
            return True
        if reference.IsGeographic() or reference.GetAttrValue("PROJECTION").startswith("Mercator"):
            return False
        nominal = np.array([[self.cell_x], [self.cell_y]]) * reference.GetLinearUnits()
        measured = self._measure_cells(rows=np.linspace(0, self.height - 1, 3))
        return not np.any(np.abs(measured / nominal - 1) > MAX_DISTORTION)

    @cached_property
    def cell_metres_by_row(self) -> Doubles:
        """The width and height in metres of a cell in each row, with the shape (2, rows)."""
        if self.true_to_scale:
            unit = spatial_reference(self.crs).GetLinearUnits()
            return np.repeat([[self.cell_x * unit], [self.cell_y * unit]], self.height, axis=1)
        return self._measure_cells(self.whole.rows)

    @property
    def cell_metres(self) -> tuple[float, float]:
        """The width and height in metres of the middle cell."""
        width, height = self.cell_metres_by_row[:, self.height // 2]
        return float(width), float(height)

    @property
    def metres_per_unit(self) -> tuple[float, float]:
        """The metres on the ground for one unit of x and one of y, at the middle of the grid."""
        width, height = self.cell_metres
        return width / self.cell_x, height / self.cell_y

    def local_crs(self) -> str:
        """Return a CRS in metres that is true to scale around the grid's middle, as WKT.

        It is an oblique stereographic projection on the grid's own datum.
        """
        longitude, latitude = self.middle_degrees
        plane = osr.SpatialReference()
        plane.CopyGeogCSFrom(spatial_reference(self.crs))
        plane.SetOS(latitude, longitude, 1, 0, 0)
        return plane.ExportToWkt()

    def cell_vectors(self, rows: NDArray, columns: NDArray) -> Doubles:
        """Compute the vectors that cross the given cells, in Earth-centred coordinates in metres.

        The shape is (2, 3, cells): first the vector from the left edge to the right and that from
        the top edge to the bottom, and then their X, Y and Z.
        """
        reference = spatial_reference(self.crs)
        radius = reference.GetSemiMajor()
        squared_eccentricity = 1 - (reference.GetSemiMinor() / radius) ** 2

        def geocentric(down: float = 0, across: float = 0) -> Doubles:
            longitude, latitude = self.lon_lat_radians(*self.centres(rows + down, columns + across))
            normal_radius = radius / np.sqrt(1 - squared_eccentricity * np.sin(latitude) ** 2)
            from_axis = normal_radius * np.cos(latitude)
            z = normal_radius * (1 - squared_eccentricity) * np.sin(latitude)
            return np.array([from_axis * np.cos(longitude), from_axis * np.sin(longitude), z])

        with np.errstate(invalid="ignore"):
            left_to_right = geocentric(across=0.5) - geocentric(across=-0.5)
            top_to_bottom = geocentric(down=0.5) - geocentric(down=-0.5)
        return np.array([left_to_right, top_to_bottom])

    def _measure_cells(self, rows: NDArray) -> Doubles:
        """Measure the width and height in metres of the middle cell of each given row."""
        middle_column = np.full(len(rows), self.width // 2)
        return np.linalg.norm(self.cell_vectors(rows, middle_column), axis=1)


@lru_cache(maxsize=64)
def _full_turn(crs: str) -> float:
    reference = spatial_reference(crs)
    return round(math.tau / reference.GetAngularUnits(), 6) if reference.IsGeographic() else 0


def _bounding_box(points: Doubles) -> Bounds | None:
    if not len(points):
        return None
    west, south = points.min(axis=0)
    east, north = points.max(axis=0)
    return west, south, east, north


def refuse_antimeridian(west: float, east: float, *, may_run_on: bool = False) -> None:
    """Raise an `InputError` if the area between two longitudes, in degrees, crosses 180°.

    With `may_run_on`, longitudes that pass 180° without a jump are accepted, such as 179.9 to
    180.1. An area that is more than 180° wide is always taken to have jumped.
    """
    margin = 0.001  # degrees; a tile that ends at 180° may overhang by half a cell
    runs_on = any(west + margin < antimeridian < east - margin for antimeridian in (-180, 180))
    if east - west > 180 or (runs_on and not may_run_on):
        raise InputError(
            "The area crosses 180° of longitude, which this step cannot handle in degrees. Process "
            "each side separately, or use a projected CRS."
        )


def refuse_false_degrees(grid: Grid, name: str) -> None:
    """Raise an `InputError` if the layer `name` claims degrees but has impossible latitudes."""
    _, south, _, north = grid.bounds
    if spatial_reference(grid.crs).IsGeographic() and max(abs(south), abs(north)) > MAX_LATITUDE:
        raise InputError(
            "Layer '{layer}' has a coordinate system in degrees, but its coordinates are not "
            "degrees. Set its true CRS in the layer's properties.",
            layer=name,
        )
