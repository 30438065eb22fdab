"""Vector layers, and burning them onto a grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..core.arrays import Indices
from ..core.errors import InputError
from ..core.names import listed, match_names
from ..raster.align import memory_raster
from ..raster.bands import Band
from ..raster.grid import Grid, Window, refuse_false_degrees
from ..raster.source import Derived, Source, Values

LINE, POLYGON = 1, 2  # dimensions
OPEN_GAP = 0.05  # of its length: an outline walked with a GPS ends near its start
Shapes = NDArray[np.object_]
"""Of shapely's geometries."""
# How the WKB of points and polygons starts, single or multiple.
_NO_LINES = {bytes([1, kind, 0, 0, 0]) for kind in (1, 3, 4, 6)}


@dataclass(frozen=True)
class Features:
    """A layer's features, already in the CRS of any grid that they will meet."""

    name: str
    geometries: Sequence[bytes]
    """Flat, straight-sided WKB; empty for a feature without a geometry."""
    attributes: Mapping[str, Sequence[object]] = field(default_factory=dict)
    source: str = ""
    crs: str = ""

    def shapes(self) -> tuple[Indices, Shapes]:
        """Index and geometry of each feature that has one. Invalid polygons are repaired."""
        stored = np.array([wkb or None for wkb in self.geometries], object)
        with np.errstate(invalid="ignore"):
            shapes = shapely.from_wkb(stored, on_invalid="ignore")
            for index in np.flatnonzero(shapely.is_missing(shapes) & stored.astype(bool)):
                shapes[index] = _repaired(stored[index])
        indices = np.flatnonzero(np.isfinite(shapely.bounds(shapes)).all(axis=1))
        shapes = shapes[indices]
        invalid = (shapely.get_dimensions(shapes) == POLYGON) & ~shapely.is_valid(shapes)
        shapes[invalid] = [_repaired(polygon.wkb) for polygon in shapes[invalid]]
        kept = ~shapely.is_missing(shapes)
        return indices[kept], shapes[kept]

    def parts(self) -> tuple[Indices, Shapes]:
        """Each point, line and polygon, and the index of its feature."""
        indices, shapes = self.shapes()
        owners, pieces = parts(shapes)
        return indices[owners], pieces

    def column(self, name: str) -> Sequence[object]:
        found, unknown = match_names(name, self.attributes)
        if len(found) != 1 or unknown:
            raise InputError(
                "Layer '{layer}' has no field '{field}'. Choose from {fields}.",
                layer=self.name,
                field=name,
                fields=listed(self.attributes),
            )
        return self.attributes[found[0]]

    def points(self) -> tuple[NDArray[np.intp], NDArray[np.float64], NDArray[np.float64]]:
        """Each point's feature, x and y."""
        indices, points = self.parts()
        if not len(points) or shapely.get_dimensions(points).any():
            raise InputError(
                "Layer '{layer}' is not a layer of points. Choose one that is, or load the table "
                "as delimited text with its X and Y fields as geometry.",
                layer=self.name,
            )
        return indices, shapely.get_x(points), shapely.get_y(points)

    def only(self, rows: Sequence[int]) -> Features:
        """Those features, with their attributes."""
        columns = {name: [values[n] for n in rows] for name, values in self.attributes.items()}
        return replace(self, geometries=[self.geometries[n] for n in rows], attributes=columns)

    def filled(self) -> Features:
        """With closed lines as the areas that they outline; itself if it has none."""
        geometries = list(self.geometries)
        others = [n for n, wkb in enumerate(geometries) if wkb[:5] not in _NO_LINES]
        indices, shapes = Features(self.name, [geometries[n] for n in others]).shapes()
        areas = {
            others[index]: area.wkb
            for index, shape in zip(indices, shapes, strict=True)
            if (area := _outlined(shape)) is not None
        }
        filled = [areas.get(n, wkb) for n, wkb in enumerate(geometries)]
        return replace(self, geometries=filled) if areas else self

    def polygons(self) -> tuple[Indices, Shapes]:
        """Each single polygon, and the index of its feature. A closed line is one too."""
        indices, pieces = self.filled().parts()
        found = shapely.get_dimensions(pieces) == POLYGON
        if not found.any():
            raise InputError(
                "Layer '{layer}' has no polygons. Choose a polygon layer, "
                "and check its filter and selection.",
                layer=self.name,
            )
        return indices[found], pieces[found]


def _repaired(wkb: bytes) -> shapely.Geometry | None:
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        shape = ogr.CreateGeometryFromWkb(wkb)
        if shape is None:
            return None
        shape.CloseRings()
        whole = shape.MakeValid(["METHOD=STRUCTURE"])
        # A polygon without area still marks a place.
        whole = shape.GetBoundary() if whole is None or whole.IsEmpty() else whole
    return (
        None
        if whole is None or whole.IsEmpty()
        else shapely.from_wkb(bytes(whole.ExportToWkb()), on_invalid="ignore")
    )


def _outlined(shape: shapely.Geometry) -> shapely.Geometry | None:
    """With its closed lines filled, where one inside another is a hole; None if it has none."""
    pieces = [shape]
    if shape.geom_type != "LineString":
        found = parts(np.array([shape]))[1]
        is_line = shapely.get_dimensions(found) == LINE
        joined = (
            shapely.line_merge(shapely.multilinestrings(found[is_line])) if any(is_line) else None
        )
        pieces = [*found[~is_line], *shapely.get_parts(joined)]
    areas, rest = [], []
    for piece in pieces:
        area = None
        if piece.geom_type == "LineString" and len(xy := shapely.get_coordinates(piece)) > 3:
            is_closed = np.hypot(*(xy[0] - xy[-1])) <= OPEN_GAP * piece.length
            area = shapely.polygons(xy) if is_closed else None
        if area is not None and not area.is_valid:
            area = _repaired(area.wkb)
        if area is not None and area.area:
            areas.append(area)
        else:
            rest.append(piece)
    if not areas:
        return None
    whole, *smaller = sorted(areas, key=lambda area: -area.area)
    for area in smaller:
        whole = whole - area if shapely.contains_properly(whole, area) else whole | area
    return shapely.geometrycollections([whole, *rest]) if rest else whole


def parts(shapes: Shapes) -> tuple[Indices, Shapes]:
    """The points, lines and polygons that geometries are made of, and whose each is."""
    owners = np.arange(len(shapes))
    while np.any(shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT):
        shapes, inner = shapely.get_parts(shapes, return_index=True)
        owners = owners[inner]
    whole = ~shapely.is_empty(shapes)
    return owners[whole], shapes[whole]


def envelopes(shapes: Shapes) -> NDArray[np.float64]:
    """West, east, south and north of each shape, as four rows."""
    return shapely.bounds(shapes).reshape(-1, 4).T[[0, 2, 1, 3]]


def inner_points(shapes: Shapes) -> NDArray[np.float64]:
    """A row of x and a row of y. Of lines, it is the middle of the first."""
    points = shapely.point_on_surface(shapes)
    others = np.flatnonzero(shapely.get_dimensions(shapes) < POLYGON)
    owners, pieces = parts(shapes[others])
    first = pieces[np.unique(owners, return_index=True)[1]]
    lines = shapely.length(first) > 0
    first[lines] = shapely.line_interpolate_point(first[lines], 0.5, normalized=True)
    points[others] = shapely.centroid(first)
    return shapely.get_coordinates(points).T


def convex_hull(shapes: Shapes) -> shapely.Geometry:
    # One line through every vertex is quicker to hull than as many points.
    vertices = shapely.get_coordinates(shapes)
    return shapely.linestrings(np.vstack([vertices, vertices[:1]])).convex_hull


def grid_over(shapes: Shapes, layer: Features) -> Grid:
    """The shapes' extent, as a grid that can be asked for its scale and its bounds elsewhere."""
    if not len(shapes) or not layer.crs:
        raise InputError(
            "Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and "
            "selection, and set its CRS in the layer's properties.",
            layer=layer.name,
        )
    left, right, bottom, top = envelopes(shapes)
    width, height = (
        max(size / 100, 1e-7) for size in (right.max() - left.min(), top.max() - bottom.min())
    )
    grid = Grid(100, 100, left.min(), top.max(), width, height, layer.crs)
    refuse_false_degrees(grid, layer.name)
    return grid


def memory_layer(shape: int) -> tuple[gdal.Dataset, ogr.Layer]:
    """With one field, 'number'. It lives as long as its dataset."""
    # GDAL 3.11 renamed the driver.
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"
    store = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = store.CreateLayer("shapes", geom_type=shape)
    layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
    return store, layer


@dataclass(frozen=True)
class Burner:
    """Burns shapes a window at a time. Later shapes cover earlier ones."""

    grid: Grid
    shapes: Shapes
    extents: NDArray[np.float64]

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid) -> Burner:
        return cls(grid, shapes, envelopes(shapes))

    def near(self, window: Window) -> NDArray[np.intp]:
        west, south, east, north = self.grid.part(window).bounds
        left, right, bottom, top = self.extents
        return np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south))

    def indices(self, window: Window, *, all_touched: bool = False) -> NDArray[np.int32]:
        """For each cell, the shape over its centre (or touching it), or -1."""
        near = self.near(window)
        if not len(near):
            return np.full(window.shape, -1, np.int32)
        canvas = memory_raster(self.grid.part(window), data_type=gdal.GDT_Int32)
        _store, layer = memory_layer(ogr.wkbUnknown)
        # One feature, with each shape's number as its height, spares a Python call for each shape.
        numbered = shapely.geometrycollections(shapely.force_3d(self.shapes[near], near + 1))
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(numbered.wkb))
        layer.CreateFeature(feature)
        with gdal.quiet_errors():  # about having no CRS: both are in the grid's
            options = ["BURN_VALUE_FROM=Z", f"ALL_TOUCHED={all_touched}"]
            gdal.RasterizeLayer(canvas, [1], layer, burn_values=[0], options=options)
        return canvas.GetRasterBand(1).ReadAsArray() - 1


def area_burner(area: Features, grid: Grid) -> Burner:
    burner = Burner.of(area.polygons()[1], grid)
    require_overlap(burner, area.name)
    return burner


def require_overlap(burner: Burner, layer: str) -> None:
    if not len(burner.near(burner.grid.whole)):
        raise InputError(
            "No feature of layer '{layer}' lies on the raster. "
            "Check that it covers the study area and that its CRS is right.",
            layer=layer,
        )


def clipped(source: Source, area: Burner) -> Source:
    """The source, with no data outside the area."""

    def clip(window: Window, values: Values) -> Values:
        values[:, area.indices(window) < 0] = np.nan
        return values

    return Derived(source.name, source.grid, source.bands, clip, (source,))


def burnt(name: str, band: Band, burner: Burner, values: Sequence[float]) -> Source:
    """Each shape's value, and no data between them."""
    table = np.array([*values, np.nan], np.float32)
    return Derived(name, burner.grid, (band,), lambda w: table[burner.indices(w)][None], ())
