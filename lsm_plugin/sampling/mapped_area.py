"""The outline of the area that a model was trained on, simple enough to be stored with its maps."""

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import Delaunay, QhullError

from ..raster.grid import Grid
from ..vector.geometry import Shapes, split_parts

MAX_VERTICES = 2000
MAX_POINTS = 3000  # samples that are triangulated
MAX_EDGE_RATIO = 12  # a longer edge, over the median one, spans a gap between mapped areas
WHOLE_RASTER_SHARE = 0.995  # an area that covers so much of the raster has no edge to draw


def simplified_outline(polygons: Shapes, grid: Grid) -> shapely.Geometry:
    """Dissolve polygons, clip them to a grid, and simplify them by half a cell or as needed."""
    frame = shapely.box(*grid.bounds)
    dissolved = shapely.union_all(shapely.intersection(shapely.make_valid(polygons), frame))
    tolerance = grid.cell_x / 2
    outline = dissolved.buffer(0).simplify(tolerance)
    while shapely.get_num_coordinates(outline) > MAX_VERTICES:
        tolerance *= 2
        # Growing and shrinking merges specks, which simplifying alone would keep.
        merged = outline.buffer(tolerance, quad_segs=1).buffer(-tolerance, quad_segs=1)
        outline = merged.simplify(tolerance, preserve_topology=False).buffer(0)
    return outline


def outline_from_samples(x: NDArray, y: NDArray, grid: Grid) -> shapely.Geometry:
    """Infer the mapped area from its samples: their alpha shape, with a margin and no holes.

    That is their Delaunay triangles without the very long ones. Unlike a convex hull, it keeps
    apart areas that were mapped apart.
    """
    points = np.unique(np.column_stack([x, y]), axis=0)
    points = points[np.random.default_rng(0).permutation(len(points))[:MAX_POINTS]]
    try:
        corners = points[Delaunay(points - points[0]).simplices]
    except QhullError:  # all on one line
        return shapely.multipoints(points).convex_hull.buffer(grid.cell_x)
    edges = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2)
    median_edge = float(np.median(edges))
    triangles = shapely.polygons(corners[edges.max(axis=1) <= MAX_EDGE_RATIO * median_edge])
    patches = shapely.get_parts(shapely.coverage_union_all(triangles))
    without_holes = shapely.polygons(shapely.get_exterior_ring(patches))
    return simplified_outline(shapely.buffer(without_holes, median_edge / 2, quad_segs=2), grid)


def mapped_area_edge(wkt: str, grid: Grid) -> list[shapely.LinearRing]:
    """Return the rings of a stored outline, to draw, unless it covers all or none of the grid."""
    frame = shapely.box(*grid.bounds)
    area = shapely.make_valid(shapely.from_wkt(wkt or "POLYGON EMPTY")).intersection(frame)
    if not 0 < area.area < WHOLE_RASTER_SHARE * frame.area:
        return []
    _, polygons = split_parts(np.array([area]))
    return list(shapely.get_rings(polygons))
