"""The ground around an inventory."""

from dataclasses import replace

import numpy as np
import shapely

from ..core.errors import InputError
from ..raster.grid import refuse_antimeridian, transform_points
from ..vector.antimeridian import in_grid_longitudes
from ..vector.features import Features, convex_hull, grid_over

ARC = 30  # sides of a quarter circle
PIECES = 50  # along the hull's extent; its sides bend when projected


def study_area(layer: Features, buffer_metres: float) -> shapely.Geometry:
    """The convex hull, widened by true metres, in the layer's CRS.

    Across 180°, longitudes run on: from 179.9 to 180.1.
    """
    shapes = layer.shapes()[1]
    grid = grid_over(shapes, layer)
    if (turn := grid.full_turn) and grid.width * grid.cell_x > turn / 2:
        shapes = in_grid_longitudes(layer, replace(grid, west=grid.west + turn / 2)).shapes()[1]
        grid = grid_over(shapes, layer)
    hull = convex_hull(shapes)
    if grid.true_to_scale:
        area = hull.buffer(buffer_metres / grid.metres_per_unit[0], quad_segs=ARC)
    else:
        plane = grid.local_plane()
        hull = hull.segmentize(max(grid.cell_x * grid.width, grid.cell_y * grid.height) / PIECES)
        area = _moved(
            _moved(hull, grid.crs, plane).buffer(buffer_metres, quad_segs=ARC), plane, grid.crs
        )
    if turn:
        area = shapely.transform(
            area, lambda xy: xy - np.round((xy[:, :1] - grid.middle_x) / turn) * [turn, 0]
        )
        refuse_antimeridian(*area.bounds[::2], may_run_on=True)
    if area.is_empty:
        raise InputError(
            "The features of layer '{layer}' enclose no ground. Give a buffer.", layer=layer.name
        )
    return area


def _moved(shape: shapely.Geometry, source: str, target: str) -> shapely.Geometry:
    if shape.is_empty:
        return shape
    return shapely.transform(shape, lambda xy: transform_points(xy[:, 0], xy[:, 1], source, target))
