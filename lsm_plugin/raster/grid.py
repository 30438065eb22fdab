"""Where cells lie, and how large they are on the ground."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import osr

from ..core.errors import InputError

Bounds = tuple[float, float, float, float]
"""West, south, east, north."""

ROUNDING = 0.01  # cells; grids closer than this are the same grid
MAX_DISTORTION = 0.01  # a projection that stretches lengths by less is taken at its word


class Window(NamedTuple):
    row: int
    column: int
    height: int
    width: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def rows(self) -> NDArray[np.int64]:
        return np.arange(self.row, self.row + self.height, dtype=np.int64)

    @property
    def columns(self) -> NDArray[np.int64]:
        return np.arange(self.column, self.column + self.width, dtype=np.int64)

    def grown(self, cells: int) -> Window:
        return Window(
            self.row - cells, self.column - cells, self.height + 2 * cells, self.width + 2 * cells
        )

    def overlap(self, other: Window) -> Window | None:
        row, column = max(self.row, other.row), max(self.column, other.column)
        height = min(self.row + self.height, other.row + other.height) - row
        width = min(self.column + self.width, other.column + other.width) - column
        return Window(row, column, height, width) if height > 0 and width > 0 else None

    def within(self, outer: Window) -> tuple[slice, slice]:
        """Where this window lies in an array that covers `outer`."""
        row, column = self.row - outer.row, self.column - outer.column
        return slice(row, row + self.height), slice(column, column + self.width)

    def holds(self, rows: NDArray, columns: NDArray) -> NDArray[np.bool_]:
        return (
            (rows >= self.row)
            & (rows < self.row + self.height)
            & (columns >= self.column)
            & (columns < self.column + self.width)
        )


def spatial_reference(crs: str) -> osr.SpatialReference:
    reference = osr.SpatialReference(crs)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


@lru_cache(maxsize=64)
def same_crs(first: str, second: str) -> bool:
    """Whether two systems agree on the horizontal."""
    if first == second:
        return True
    one, other = spatial_reference(first), spatial_reference(second)
    one.StripVertical()
    other.StripVertical()
    return bool(one.IsSame(other))


def transformation(source: str, target: str) -> osr.CoordinateTransformation:
    return osr.CoordinateTransformation(spatial_reference(source), spatial_reference(target))


def transform_points(x: NDArray, y: NDArray, source: str, target: str) -> NDArray[np.float64]:
    """Rows of x, y in the target system; infinite where that is not defined."""
    with osr.ExceptionMgr(useExceptions=False):
        points = transformation(source, target).TransformPoints(np.column_stack([x, y]))
    return np.array(points)[:, :2]


@dataclass(frozen=True)
class Grid:
    """A north-up grid. Lengths are in the units of `crs` (WKT) unless a name says metres."""

    height: int
    width: int
    west: float
    north: float
    cell_x: float
    cell_y: float
    crs: str

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.height, self.width)

    @property
    def geotransform(self) -> tuple[float, ...]:
        return self.west, self.cell_x, 0.0, self.north, 0.0, -self.cell_y

    @property
    def bounds(self) -> Bounds:
        south = self.north - self.height * self.cell_y
        return self.west, south, self.west + self.width * self.cell_x, self.north

    @property
    def middle_x(self) -> float:
        return self.west + self.width * self.cell_x / 2

    @property
    def full_turn(self) -> float:
        """360 for a grid in degrees; 0 for a projected one."""
        return _full_turn(self.crs)

    def part(self, window: Window) -> Grid:
        return replace(
            self,
            height=window.height,
            width=window.width,
            west=self.west + window.column * self.cell_x,
            north=self.north - window.row * self.cell_y,
        )

    def tiles(self, side: int) -> list[Window]:
        return [
            Window(row, column, min(side, self.height - row), min(side, self.width - column))
            for row in range(0, self.height, side)
            for column in range(0, self.width, side)
        ]

    def centres(self, rows: NDArray, columns: NDArray) -> tuple[NDArray, NDArray]:
        return self.west + (columns + 0.5) * self.cell_x, self.north - (rows + 0.5) * self.cell_y

    def cells_at(self, x: NDArray, y: NDArray) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Rows and columns under points; -1 or one past the end for those off the grid."""

        def index(position: NDArray, size: int) -> NDArray[np.int64]:
            return np.clip(np.nan_to_num(np.floor(position), nan=-1), -1, size).astype(np.int64)

        return (
            index((self.north - y) / self.cell_y, self.height),
            index((x - self.west) / self.cell_x, self.width),
        )

    def window_over(self, bounds: Bounds) -> Window:
        """The cells that cover `bounds`, whether or not they lie on the grid."""
        west, south, east, north = bounds
        row = math.floor((self.north - north) / self.cell_y + ROUNDING)
        column = math.floor((west - self.west) / self.cell_x + ROUNDING)
        last_row = math.ceil((self.north - south) / self.cell_y - ROUNDING)
        last_column = math.ceil((east - self.west) / self.cell_x - ROUNDING)
        return Window(row, column, last_row - row, last_column - column)

    def bounds_in(self, crs: str) -> Bounds | None:
        """The grid's extent in another system, if that system reaches it."""
        return self.bounds if same_crs(self.crs, crs) else _around(self._points_in(crs))

    def bounds_on(self, other: Grid) -> Bounds | None:
        """As `bounds_in`, but projected longitudes run on across 180°, near those of `other`."""
        if not (turn := other.full_turn) or same_crs(self.crs, other.crs):
            return self.bounds_in(other.crs)
        points = self._points_in(other.crs)
        if len(points):
            middle = points[len(points) // 2, 0]
            middle -= turn * round((middle - other.middle_x) / turn)
            points[:, 0] -= turn * np.round((points[:, 0] - middle) / turn)
        return _around(points)

    def _points_in(self, crs: str) -> NDArray[np.float64]:
        west, south, east, north = self.bounds
        x, y = np.meshgrid(np.linspace(west, east, 11), np.linspace(south, north, 11))
        points = transform_points(x.ravel(), y.ravel(), self.crs, crs)
        return points[np.isfinite(points).all(axis=1)]

    def offset_in(self, other: Grid) -> tuple[int, int] | None:
        """Row and column of this grid's first cell in `other`, if their cells coincide."""
        row = (other.north - self.north) / other.cell_y
        column = (self.west - other.west) / other.cell_x
        misfit = max(
            abs(row - round(row)),
            abs(column - round(column)),
            abs(self.cell_x / other.cell_x - 1) * self.width,
            abs(self.cell_y / other.cell_y - 1) * self.height,
        )
        if misfit > ROUNDING or not same_crs(self.crs, other.crs):
            return None
        return round(row), round(column)

    def divided(self, parts: int) -> Grid:
        """Each cell as so many along a side."""
        return replace(
            self,
            height=self.height * parts,
            width=self.width * parts,
            cell_x=self.cell_x / parts,
            cell_y=self.cell_y / parts,
        )

    def with_cell_metres(self, metres: float) -> Grid:
        """The same extent in cells that are `metres` square at its middle."""
        per_x, per_y = self.metres_per_unit
        cell_x, cell_y = metres / per_x, metres / per_y
        return replace(
            self,
            height=max(1, math.ceil(self.height * self.cell_y / cell_y - ROUNDING)),
            width=max(1, math.ceil(self.width * self.cell_x / cell_x - ROUNDING)),
            cell_x=cell_x,
            cell_y=cell_y,
        )

    @cached_property
    def true_to_scale(self) -> bool:
        """Whether map lengths serve as ground lengths: not in degrees, nor in Mercator."""
        reference = spatial_reference(self.crs)
        if reference.IsLocal():
            return True
        if reference.IsGeographic() or reference.GetAttrValue("PROJECTION").startswith("Mercator"):
            return False
        nominal = np.array([[self.cell_x], [self.cell_y]]) * reference.GetLinearUnits()
        measured = self._measure_cells(np.linspace(0, self.height - 1, 3))
        return not np.any(np.abs(measured / nominal - 1) > MAX_DISTORTION)

    @cached_property
    def row_metres(self) -> NDArray[np.float64]:
        """Width and height of a cell on the ground, for each row: shape (2, height)."""
        if self.true_to_scale:
            unit = spatial_reference(self.crs).GetLinearUnits()
            return np.repeat([[self.cell_x * unit], [self.cell_y * unit]], self.height, axis=1)
        return self._measure_cells(self.whole.rows)

    @property
    def cell_metres(self) -> tuple[float, float]:
        """Width and height of the middle cell on the ground."""
        width, height = self.row_metres[:, self.height // 2]
        return float(width), float(height)

    @property
    def metres_per_unit(self) -> tuple[float, float]:
        width, height = self.cell_metres
        return width / self.cell_x, height / self.cell_y

    @property
    def middle_degrees(self) -> NDArray[np.float64]:
        """Longitude and latitude."""
        x, y = self.centres(np.array([self.height / 2]), np.array([self.width / 2]))
        return np.degrees(self.radians(x, y))[:, 0]

    def local_plane(self) -> str:
        """A system in metres that is true to scale around the grid's middle."""
        longitude, latitude = self.middle_degrees
        plane = osr.SpatialReference()
        plane.CopyGeogCSFrom(spatial_reference(self.crs))
        plane.SetOS(latitude, longitude, 1, 0, 0)
        return plane.ExportToWkt()

    def radians(self, x: NDArray, y: NDArray) -> NDArray[np.float64]:
        """Longitudes and latitudes."""
        geographic = spatial_reference(self.crs).CloneGeogCS()
        points = transform_points(x, y, self.crs, geographic.ExportToWkt())
        return points.T * geographic.GetAngularUnits()

    def _measure_cells(self, rows: NDArray) -> NDArray[np.float64]:
        return np.linalg.norm(self.chords(rows, np.full(len(rows), self.width // 2)), axis=1)

    def chords(self, rows: NDArray, columns: NDArray) -> NDArray[np.float64]:
        """The steps across and down some cells, in geocentric metres: shape (2, 3, cells)."""
        reference = spatial_reference(self.crs)
        radius = reference.GetSemiMajor()
        squared_eccentricity = 1 - (reference.GetSemiMinor() / radius) ** 2

        def on_ellipsoid(down: float, across: float) -> NDArray[np.float64]:
            longitude, latitude = self.radians(*self.centres(rows + down, columns + across))
            normal = radius / np.sqrt(1 - squared_eccentricity * np.sin(latitude) ** 2)
            parallel = normal * np.cos(latitude)
            up = normal * (1 - squared_eccentricity) * np.sin(latitude)
            return np.array([parallel * np.cos(longitude), parallel * np.sin(longitude), up])

        with np.errstate(invalid="ignore"):
            chords = [
                on_ellipsoid(0, 0.5) - on_ellipsoid(0, -0.5),
                on_ellipsoid(0.5, 0) - on_ellipsoid(-0.5, 0),
            ]
        return np.array(chords)


@lru_cache(maxsize=64)
def _full_turn(crs: str) -> float:
    reference = spatial_reference(crs)
    return round(math.tau / reference.GetAngularUnits(), 6) if reference.IsGeographic() else 0


def _around(points: NDArray[np.float64]) -> Bounds | None:
    if not len(points):
        return None
    (west, south), (east, north) = points.min(axis=0), points.max(axis=0)
    return west, south, east, north


def refuse_antimeridian(west: float, east: float, *, may_run_on: bool = False) -> None:
    """`may_run_on` accepts longitudes that pass 180° without a jump, as from 179.9 to 180.1."""
    margin = 0.001  # a tile that ends at 180° may overhang by half a cell
    runs_on = any(west + margin < seam < east - margin for seam in (-180, 180))
    if east - west > 180 or (runs_on and not may_run_on):
        raise InputError(
            "The area crosses 180° of longitude, which cannot be done in degrees. Take each side "
            "by itself, or keep to a projected CRS."
        )


def refuse_false_degrees(grid: Grid, name: str) -> None:
    if spatial_reference(grid.crs).IsGeographic() and max(map(abs, grid.bounds[1::2])) > 100:
        raise InputError(
            "Layer '{layer}' has a coordinate system in degrees, but its coordinates are not "
            "degrees. Set its true CRS in the layer's properties.",
            layer=name,
        )
