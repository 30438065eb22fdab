"""Vector layers, and burning them onto a grid."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..core.arrays import Doubles, Indices
from ..core.errors import InputError
from ..core.names import listed, match_names
from ..raster.align import memory_raster
from ..raster.bands import Band
from ..raster.grid import Grid, Window, refuse_false_degrees
from ..raster.source import Derived, Source, Values
from .geometry import POLYGON, Shapes, envelopes, fill_outlines, parse_wkb, parts, repair

# How the WKB of points and polygons starts, single or multiple.
_WKB_WITHOUT_LINES = {bytes([1, kind, 0, 0, 0]) for kind in (1, 3, 4, 6)}
_EXTENT_CELLS = 100  # along each side of a grid that only stands for an extent


@dataclass(frozen=True)
class Features:
    """A vector layer in memory, already in the CRS of any grid that it will be used with."""

    name: str
    """The layer, as messages call it."""
    geometries: Sequence[bytes]
    """Each feature's WKB, in 2D and without curves. It is empty for a feature without one."""
    attributes: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The fields that were read, each with a value for every feature."""
    source: str = ""
    """The file or table that the layer came from, if that is known."""
    crs: str = ""
    """As WKT. Empty if it is unknown."""

    def shapes(self) -> tuple[Indices, Shapes]:
        """Return the index and geometry of each feature that has one, with polygons made valid."""
        with np.errstate(invalid="ignore"):
            shapes = parse_wkb(self.geometries)
            for index in np.flatnonzero(shapely.is_missing(shapes)).tolist():
                if wkb := self.geometries[index]:  # shapely refuses an unclosed ring, for one
                    shapes[index] = repair(wkb)
        indices = np.flatnonzero(np.isfinite(shapely.bounds(shapes)).all(axis=1))
        shapes = shapes[indices]
        invalid = (shapely.get_dimensions(shapes) == POLYGON) & ~shapely.is_valid(shapes)
        shapes[invalid] = [repair(polygon.wkb) for polygon in shapes[invalid]]
        kept = ~shapely.is_missing(shapes)
        return indices[kept], shapes[kept]

    def parts(self) -> tuple[Indices, Shapes]:
        """Split multipart features. Return each part's feature index, and the parts."""
        indices, shapes = self.shapes()
        shape_of_part, pieces = parts(shapes)
        return indices[shape_of_part], pieces

    def points(self) -> tuple[Indices, Doubles, Doubles]:
        """Return each point's feature index, x and y. Refuses a layer that is not of points."""
        indices, points = self.parts()
        if not len(points) or shapely.get_dimensions(points).any():
            raise InputError(
                "Layer '{layer}' is not a layer of points. Choose one that is, or load the table "
                "as delimited text with its X and Y fields as geometry.",
                layer=self.name,
            )
        return indices, shapely.get_x(points), shapely.get_y(points)

    def polygons(self) -> tuple[Indices, Shapes]:
        """Return each single polygon's feature index, and the polygons. Closed lines count too.

        Raises
        ------
        InputError
            If the layer has none.
        """
        indices, pieces = self.filled().parts()
        is_polygon = shapely.get_dimensions(pieces) == POLYGON
        if not is_polygon.any():
            raise InputError(
                "Layer '{layer}' has no polygons. Choose a polygon layer, "
                "and check its filter and selection.",
                layer=self.name,
            )
        return indices[is_polygon], pieces[is_polygon]

    def column(self, name: str) -> Sequence[object]:
        """Return a field's values, whatever the case of its name. Refuses an unknown field."""
        matches, unknown = match_names(name, self.attributes)
        if len(matches) != 1 or unknown:
            raise InputError(
                "Layer '{layer}' has no field '{field}'. Choose from {fields}.",
                layer=self.name,
                field=name,
                fields=listed(self.attributes),
            )
        return self.attributes[matches[0]]

    def only(self, rows: Sequence[int]) -> Features:
        """Return a layer of the features with these indices, with their attributes."""
        columns = {name: [values[n] for n in rows] for name, values in self.attributes.items()}
        return replace(self, geometries=[self.geometries[n] for n in rows], attributes=columns)

    def filled(self) -> Features:
        """Turn closed lines into the areas that they outline. Without any, return this object."""
        rows = [n for n, wkb in enumerate(self.geometries) if wkb[:5] not in _WKB_WITHOUT_LINES]
        indices, shapes = Features(self.name, [self.geometries[n] for n in rows]).shapes()
        areas = {
            rows[index]: area.wkb
            for index, shape in zip(indices, shapes, strict=True)
            if (area := fill_outlines(shape)) is not None
        }
        if not areas:
            return self
        geometries = [areas.get(row, wkb) for row, wkb in enumerate(self.geometries)]
        return replace(self, geometries=geometries)


def grid_over(shapes: Shapes, layer: Features) -> Grid:
    """Make a coarse grid over some of a layer's shapes, to ask for their scale or their bounds.

    Raises
    ------
    InputError
        If there are no shapes, or the layer has no CRS, or one in degrees that cannot be right.
    """
    if not len(shapes) or not layer.crs:
        raise InputError(
            "Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and "
            "selection, and set its CRS in the layer's properties.",
            layer=layer.name,
        )
    west, south, east, north = shapely.total_bounds(shapes)
    # A single point still needs cells with a size.
    cell_x = max((east - west) / _EXTENT_CELLS, 1e-7)
    cell_y = max((north - south) / _EXTENT_CELLS, 1e-7)
    grid = Grid(_EXTENT_CELLS, _EXTENT_CELLS, west, north, cell_x, cell_y, layer.crs)
    refuse_false_degrees(grid, layer.name)
    return grid


def inner_points(shapes: Shapes) -> Doubles:
    """Find a point that lies on each shape, as a row of x and a row of y.

    For a shape without polygons, it is the first point, or the middle of the first line.
    """
    points = shapely.point_on_surface(shapes)
    without_area = np.flatnonzero(shapely.get_dimensions(shapes) < POLYGON)
    shape_of_part, pieces = parts(shapes[without_area])
    first_parts = pieces[np.unique(shape_of_part, return_index=True)[1]]
    is_line = shapely.length(first_parts) > 0
    first_parts[is_line] = shapely.line_interpolate_point(
        first_parts[is_line], 0.5, normalized=True
    )
    points[without_area] = shapely.centroid(first_parts)
    return shapely.get_coordinates(points).T


def convex_hull(shapes: Shapes) -> shapely.Geometry:
    """Compute the convex hull of all the shapes together."""
    # One line through every vertex is quicker to hull than as many points.
    vertices = shapely.get_coordinates(shapes)
    return shapely.linestrings(np.vstack([vertices, vertices[:1]])).convex_hull


@dataclass(frozen=True)
class Burner:
    """Rasterises shapes onto a grid, a window at a time. Later shapes cover earlier ones."""

    grid: Grid
    shapes: Shapes
    """In the grid's CRS."""
    extents: Doubles
    """The shapes' `envelopes`."""

    @classmethod
    def of(cls, shapes: Shapes, grid: Grid) -> Burner:
        """Prepare shapes for burning. Nothing is burnt until a window is asked for."""
        return cls(grid, shapes, envelopes(shapes))

    def near(self, window: Window) -> Indices:
        """Return the indices of the shapes whose bounding box meets a window."""
        west, south, east, north = self.grid.part(window).bounds
        left, right, bottom, top = self.extents
        return np.flatnonzero((left <= east) & (right >= west) & (bottom <= north) & (top >= south))

    def indices(self, window: Window, *, all_touched: bool = False) -> NDArray[np.int32]:
        """Return for each cell the index of the shape over its centre, or -1.

        With `all_touched`, a shape also has the cells that it only touches.
        """
        near = self.near(window)
        if not len(near):
            return np.full(window.shape, -1, np.int32)
        canvas = memory_raster(self.grid.part(window), data_type=gdal.GDT_Int32)
        _dataset, layer = memory_layer(ogr.wkbUnknown)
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
    """Prepare a layer's polygons for burning. Refuses a layer without any on the grid."""
    _, polygons = area.polygons()
    burner = Burner.of(polygons, grid)
    require_overlap(burner, area.name)
    return burner


def require_overlap(burner: Burner, layer: str) -> None:
    """Refuse the named layer if none of its shapes lies on the grid."""
    if not len(burner.near(burner.grid.whole)):
        raise InputError(
            "No feature of layer '{layer}' lies on the raster. "
            "Check that it covers the study area and that its CRS is right.",
            layer=layer,
        )


def clipped(source: Source, area: Burner) -> Source:
    """Return a source with no data in the cells whose centre is outside an area."""

    def clip(window: Window, values: Values) -> Values:
        values[:, area.indices(window) < 0] = np.nan
        return values

    return Derived(source.name, source.grid, source.bands, clip, (source,))


def burnt(name: str, band: Band, burner: Burner, values: Sequence[float]) -> Source:
    """Make a source with each shape's value on its cells, and no data between the shapes."""
    value_of_shape = np.array([*values, np.nan], np.float32)  # the index -1 takes the NaN

    def burn(window: Window) -> Values:
        return value_of_shape[burner.indices(window)][None]

    return Derived(name, burner.grid, (band,), burn, ())


def memory_layer(shape: int) -> tuple[gdal.Dataset, ogr.Layer]:
    """Create an OGR layer in memory, of an OGR geometry type, with the integer field 'number'.

    The layer lives only as long as the caller keeps its dataset.
    """
    # GDAL 3.11 renamed the driver.
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"
    dataset = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = dataset.CreateLayer("shapes", geom_type=shape)
    layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
    return dataset, layer
