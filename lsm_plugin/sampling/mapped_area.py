"""The outline of the ground that a model learned from, small enough to travel with its maps."""

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import Delaunay, QhullError

from ..raster.grid import Grid
from ..vector.features import Shapes, parts

MOST_VERTICES = 2000
MOST_POINTS = 3000
ALL_OF_IT = 0.995  # of the raster
WIDEST_GAP = 12  # times the usual distance between neighbouring samples


def outline_of(polygons: Shapes, grid: Grid) -> shapely.Geometry:
    """Join the polygons on the grid, and simplify them: by half a cell, or as far as needed."""
    frame = shapely.box(*grid.bounds)
    whole = shapely.union_all(shapely.intersection(shapely.make_valid(polygons), frame))
    tolerance = grid.cell_x / 2
    outline = whole.buffer(0).simplify(tolerance)
    while shapely.get_num_coordinates(outline) > MOST_VERTICES:
        tolerance *= 2
        # Growing and shrinking merges specks, which simplifying alone would keep.
        merged = outline.buffer(tolerance, quad_segs=1).buffer(-tolerance, quad_segs=1)
        outline = merged.simplify(tolerance, preserve_topology=False).buffer(0)
    return outline


def outline_around(x: NDArray, y: NDArray, grid: Grid) -> shapely.Geometry:
    """Infer the mapped area from its samples: their alpha shape, with a margin and no holes.

    Unlike a convex hull, it keeps apart areas that were mapped apart.
    """
    places = np.unique(np.column_stack([x, y]), axis=0)
    places = places[np.random.default_rng(0).permutation(len(places))[:MOST_POINTS]]
    try:
        corners = places[Delaunay(places - places[0]).simplices]
    except QhullError:  # all on one line
        return shapely.multipoints(places).convex_hull.buffer(grid.cell_x)
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2)
    usual = float(np.median(sides))
    triangles = shapely.polygons(corners[sides.max(axis=1) <= WIDEST_GAP * usual])
    patches = shapely.get_parts(shapely.coverage_union_all(triangles))
    filled = shapely.polygons(shapely.get_exterior_ring(patches))
    return outline_of(shapely.buffer(filled, usual / 2, quad_segs=2), grid)


def mapped_area_edge(wkt: str, grid: Grid) -> list[shapely.LinearRing]:
    """The rings to draw on a map; none if the area covers all of it, or nothing of it."""
    frame = shapely.box(*grid.bounds)
    area = shapely.make_valid(shapely.from_wkt(wkt or "POLYGON EMPTY")).intersection(frame)
    if not 0 < area.area < ALL_OF_IT * frame.area:
        return []
    return list(shapely.get_rings(parts(np.array([area]))[1]))
