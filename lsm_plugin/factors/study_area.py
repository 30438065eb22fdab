"""The ground around an inventory."""

from osgeo import ogr

from ..core.errors import InputError
from ..raster.grid import refuse_antimeridian, spatial_reference, transformation
from ..raster.vectors import Features, convex_hull, grid_over

PIECES = 50  # along the hull's extent; its sides bend when projected


def study_area(layer: Features, buffer_metres: float) -> ogr.Geometry:
    """The convex hull, widened by true metres, in the layer's CRS."""
    shapes = [shape for _, shape in layer.shapes()]
    grid = grid_over(shapes, layer)
    hull = convex_hull(shapes)
    if grid.true_to_scale:
        area = hull.Buffer(buffer_metres / grid.metres_per_unit[0])
    else:
        plane = grid.local_plane()
        hull.Segmentize(max(grid.cell_x * grid.width, grid.cell_y * grid.height) / PIECES)
        hull.Transform(transformation(grid.crs, plane))
        area = hull.Buffer(buffer_metres)
        area.Transform(transformation(plane, grid.crs))
    if spatial_reference(grid.crs).IsGeographic():
        refuse_antimeridian(*area.GetEnvelope()[:2])
    if area.IsEmpty():
        raise InputError(
            "The features of layer '{layer}' enclose no ground. Give a buffer.", layer=layer.name
        )
    return area
