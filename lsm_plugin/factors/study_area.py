"""A study area drawn around an inventory of landslides."""

from dataclasses import replace

import numpy as np
import shapely

from ..core.errors import InputError
from ..raster.crs import transform_points
from ..raster.grid import Grid, refuse_antimeridian
from ..vector.antimeridian import wrap_longitudes
from ..vector.features import Features, extent_grid
from ..vector.geometry import convex_hull

QUARTER_CIRCLE_SEGMENTS = 30
HULL_SEGMENTS = 50  # along the hull's extent, since its sides bend when projected


def study_area(layer: Features, buffer_metres: float) -> shapely.Geometry:
    """Return the convex hull of the features, buffered in true metres, in the layer's CRS.

    Across the antimeridian, longitudes run on past 180°: from 179.9 to 180.1.

    Raises
    ------
    InputError
        If the result has no area, as that of one point without a buffer.
    """
    shapes = layer.shapes()[1]
    grid = extent_grid(shapes, layer)
    full_turn = grid.full_turn  # 360° in the CRS's units, if it is geographic
    if full_turn and grid.width * grid.cell_x > full_turn / 2:
        # Features that seem to span most of the globe lie on both sides of the antimeridian.
        shifted_grid = replace(grid, west=grid.west + full_turn / 2)
        shapes = wrap_longitudes(layer, shifted_grid).shapes()[1]
        grid = extent_grid(shapes, layer)
    area = _buffer_in_metres(convex_hull(shapes), buffer_metres, grid)
    if full_turn:
        # Projecting has wrapped the longitudes, so bring each back next to the features.
        area = shapely.transform(
            area, lambda xy: xy - np.round((xy[:, :1] - grid.middle_x) / full_turn) * [full_turn, 0]
        )
        refuse_antimeridian(*area.bounds[::2], may_run_on=True)
    if area.is_empty:
        raise InputError(
            "The features of layer '{layer}' enclose no area. Give a buffer above 0.",
            layer=layer.name,
        )
    return area


def _buffer_in_metres(hull: shapely.Geometry, metres: float, grid: Grid) -> shapely.Geometry:
    if grid.true_to_scale:
        return hull.buffer(metres / grid.metres_per_unit[0], quad_segs=QUARTER_CIRCLE_SEGMENTS)
    extent = max(grid.cell_x * grid.width, grid.cell_y * grid.height)
    local_crs = grid.local_crs()
    projected = _reproject(hull.segmentize(extent / HULL_SEGMENTS), grid.crs, local_crs)
    buffered = projected.buffer(metres, quad_segs=QUARTER_CIRCLE_SEGMENTS)
    return _reproject(buffered, local_crs, grid.crs)


def _reproject(shape: shapely.Geometry, source: str, target: str) -> shapely.Geometry:
    if shape.is_empty:
        return shape
    return shapely.transform(shape, lambda xy: transform_points(xy[:, 0], xy[:, 1], source, target))
