"""Operations on arrays of shapely geometries, and the repair of broken ones."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from osgeo import gdal, ogr

from ..core.arrays import Doubles, Indices

Shapes = NDArray[np.object_]
"""An array of shapely geometries."""
LINE, POLYGON = 1, 2  # as `shapely.get_dimensions` gives them
MAX_OUTLINE_GAP = 0.05  # of its length: an outline walked with a GPS only ends near its start


def parse_wkb(geometries: Sequence[bytes]) -> Shapes:
    """Parse WKB geometries. One that is empty, or that shapely cannot read, gives None."""
    with np.errstate(invalid="ignore"):
        stored = np.array([wkb or None for wkb in geometries], object)
        return shapely.from_wkb(stored, on_invalid="ignore")


def repair(wkb: bytes) -> shapely.Geometry | None:
    """Close a geometry's rings and make it valid. Return None if nothing is left of it."""
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        shape = ogr.CreateGeometryFromWkb(wkb)
        if shape is None:
            return None
        shape.CloseRings()
        valid = shape.MakeValid(["METHOD=STRUCTURE"])
        if valid is None or valid.IsEmpty():
            valid = shape.GetBoundary()  # a polygon without area still marks a place
    if valid is None or valid.IsEmpty():
        return None
    return shapely.from_wkb(bytes(valid.ExportToWkb()), on_invalid="ignore")


def fill_outlines(shape: shapely.Geometry) -> shapely.Geometry | None:
    """Turn a shape's closed lines into areas, or return None if it has none.

    An outline inside another is a hole. The shape's other parts stay as they are.
    """
    areas, other_parts = [], []
    for piece in _parts_with_lines_merged(shape):
        area = _outlined_area(piece)
        if area is not None and area.area:
            areas.append(area)
        else:
            other_parts.append(piece)
    if not areas:
        return None
    filled, *smaller = sorted(areas, key=lambda area: -area.area)
    for area in smaller:
        filled = filled - area if shapely.contains_properly(filled, area) else filled | area
    return shapely.geometrycollections([filled, *other_parts]) if other_parts else filled


def _parts_with_lines_merged(shape: shapely.Geometry) -> list[shapely.Geometry]:
    if shape.geom_type == "LineString":
        return [shape]
    _, pieces = split_parts(np.array([shape]))
    is_line = shapely.get_dimensions(pieces) == LINE
    if not is_line.any():
        return list(pieces)
    merged = shapely.line_merge(shapely.multilinestrings(pieces[is_line]))
    return [*pieces[~is_line], *shapely.get_parts(merged)]


def _outlined_area(piece: shapely.Geometry) -> shapely.Geometry | None:
    if piece.geom_type != "LineString":
        return None
    vertices = shapely.get_coordinates(piece)
    if len(vertices) < 4:
        return None
    if np.hypot(*(vertices[0] - vertices[-1])) <= MAX_OUTLINE_GAP * piece.length:
        area = shapely.polygons(vertices)
        return area if area.is_valid else repair(area.wkb)
    return None


def split_parts(shapes: Shapes) -> tuple[Indices, Shapes]:
    """Split shapes into single points, lines and polygons, however deeply they are nested.

    Returns the index of each part's shape, and the parts. Empty parts are left out.
    """
    shape_of_part = np.arange(len(shapes))
    while np.any(shapely.get_type_id(shapes) >= shapely.GeometryType.MULTIPOINT):
        shapes, parent = shapely.get_parts(shapes, return_index=True)
        shape_of_part = shape_of_part[parent]
    kept = ~shapely.is_empty(shapes)
    return shape_of_part[kept], shapes[kept]


def envelopes(shapes: Shapes) -> Doubles:
    """Return the shapes' bounding boxes as four rows, in OGR's order: west, east, south, north."""
    return shapely.bounds(shapes).reshape(-1, 4).T[[0, 2, 1, 3]]


def inner_points(shapes: Shapes) -> Doubles:
    """Find a point that lies on each shape, as a row of x and a row of y.

    For a shape without polygons, it is the first point, or the middle of the first line.
    """
    points = shapely.point_on_surface(shapes)
    without_area = np.flatnonzero(shapely.get_dimensions(shapes) < POLYGON)
    shape_of_part, pieces = split_parts(shapes[without_area])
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
